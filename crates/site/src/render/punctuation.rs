//! Keeps punctuation on the line of the formula that it touches.
//!
//! A formula is a row of boxes, and a browser will break a line on either side of a box, even before a full stop.

use std::ops::Range;

use carom_tex::Style;

use crate::lesson::{Kind, Node};

const OPENING: &str = "([{\"'‘“„«‹¿¡（［「『\u{a0}\u{202f}";
const CLOSING: &str = ".,;:!?)]}\"'’”»›…%-、。，．；：！？）］」』\u{a0}\u{202f}";
/// A longer run, such as a line of dots, must be free to break.
const MOST_MARKS: usize = 4;

const BOX: &str = r#"</span><span class="katex-base">"#;
/// Browsers disagree on the edges of a part that may wrap, but all break at a space that may.
const BOX_AFTER_BREAK: &str = r#"</span><span class="math-break"></span><span class="katex-base">"#;

/// Follows the siblings that are written, one by one.
#[derive(Default)]
pub(super) struct Punctuation {
    /// Where the last node starts in the HTML, if it was text.
    text_start: Option<usize>,
    /// The last node, with the marks that open it, if it was a formula.
    formula: Option<Formula>,
}

struct Formula {
    marks_start: usize,
    place: Range<usize>,
}

impl Punctuation {
    /// `node` has just been written, from `start` to the end of `html`.
    pub(super) fn note(&mut self, node: &Node, start: usize, html: &mut String) {
        let (is_text, length) = (matches!(node.kind, Kind::Text(_)), html.len() - start);
        let closing = if is_text { length_of_marks(html[start..].chars(), CLOSING) } else { 0 };
        self.bind(closing, html);
        let start = html.len() - length + closing;
        if is_inline_formula(node) {
            let before = &html[self.text_start.unwrap_or(start)..start];
            let marks_start = start - length_of_marks(before.chars().rev(), OPENING);
            self.formula = Some(Formula { marks_start, place: start..html.len() });
        }
        self.text_start = is_text.then_some(start);
    }

    pub(super) fn finish(mut self, html: &mut String) {
        self.bind(0, html);
    }

    /// Wraps the waiting formula with its opening marks, and the `closing` bytes that follow it.
    fn bind(&mut self, closing: usize, html: &mut String) {
        let Some(Formula { marks_start, place }) = self.formula.take() else { return };
        let whole = marks_start..place.end + closing;
        if whole != place && html[place].contains(r#"class="katex""#) {
            let inner = html[whole.clone()].replace(BOX, BOX_AFTER_BREAK);
            html.replace_range(whole, &format!(r#"<span class="punctuated">{inner}</span>"#));
        }
    }
}

fn length_of_marks(text: impl Iterator<Item = char>, marks: &str) -> usize {
    text.take(MOST_MARKS).take_while(|it| marks.contains(*it)).map(char::len_utf8).sum()
}

fn is_inline_formula(node: &Node) -> bool {
    match &node.kind {
        Kind::Math(math) => math.style != Style::Display,
        Kind::Styled(_, nodes) => matches!(&nodes[..], [only] if is_inline_formula(only)),
        _ => false,
    }
}
