//! A question's numbers as text.

use carom_quantities::{Given, Notation, to_figures};
use carom_widgets_core::wording::Wording;
use carom_widgets_core::{markup, number};

/// These keep a reader who works on from a value well inside the usual tolerance.
const WORKED_OUT_FIGURES: i32 = 4;
/// All that are not rounding error.
const ALL_FIGURES: i32 = 14;

/// A given as the question's text shows it: in full if it was drawn, and rounded if worked out.
pub(crate) fn given_text(given: &Given, value: f64, wording: &Wording) -> String {
    let figures = if given.is_worked_out() { WORKED_OUT_FIGURES } else { ALL_FIGURES };
    quantity_text(to_figures(value, figures), given.unit.label(), wording)
}

pub(crate) fn quantity_text(value: f64, unit: &str, wording: &Wording) -> String {
    number::with_unit(&number::given(value, wording.mark()), unit)
}

/// What the part with this index is called: `(a)`, `(b)` and so on.
pub(crate) fn letter(part: usize, wording: &Wording) -> String {
    let letter = char::from(b'a' + (part % 26) as u8).to_string();
    wording.fill("question.part", &[("letter", &letter)])
}

/// The line of text is for a screen reader, and for a browser that has no MathML.
pub(crate) fn math_html(notation: &Notation) -> String {
    let mut html =
        r#"<span class="algebra" dir="ltr"><math displaystyle="true" aria-hidden="true">"#
            .to_owned();
    html.extend([&notation.mathml, r#"</math><span class="algebra-text">"#]);
    markup::escape(&notation.text, &mut html);
    html + "</span></span>"
}
