//! An answer that is an expression, as a key gives it.

use carom_quantities::{Algebra, Finding};
use carom_widgets_core::wording::Wording;

use super::typed::words;
use crate::check::Question;
use crate::form::escape;
use crate::text::{given_text, math_html};

/// No reader may write so much, so there is no use in expanding further.
const LONGEST: usize = 2000;

/// The author's formula as a reader could write it, and then the value of each given in it.
pub(super) fn html(
    question: &Question,
    part: usize,
    algebra: &Algebra,
    wording: &Wording,
) -> String {
    let (typed, numbers) = (&question.typed.parts[part], &question.marking.numbers);
    let expansions = std::iter::successors(Some(typed.answer.clone()), |it| expanded(it, question));
    let mut expansions = expansions.take(question.typed.definitions.len() + 1);
    let formula = expansions.find(|it| algebra.mark(it, numbers) == Finding::Right);
    let formula = formula.unwrap_or_else(|| typed.answer.clone());
    let mut html = match algebra.read(&formula, wording.mark(), numbers) {
        Ok(notation) => math_html(&notation),
        Err(_) => format!("<code>{}</code>", escape(&formula)),
    };
    if typed.is_up_to_constant {
        html.push_str(" + <var>C</var>");
    }
    let is_variable = |name: &str| question.typed.parts[..=part].iter().any(|it| it.declares(name));
    for (given, value) in question.givens().filter(|(given, _)| !is_variable(&given.name)) {
        if words(&formula).any(|(_, word)| word == given.name) {
            let text = escape(&given_text(given, value, wording));
            html += &format!(", <var>{}</var>\u{a0}=\u{a0}{text}", escape(&given.name));
        }
    }
    html
}

/// With each earlier part's name, and each given that is worked out, written as its own formula.
fn expanded(formula: &str, question: &Question) -> Option<String> {
    let (mut text, mut copied) = (String::new(), 0);
    for (start, word) in words(formula) {
        if let Some((_, meaning)) = question.typed.definitions.iter().find(|it| it.0 == word) {
            text.extend([&formula[copied..start], "(", meaning, ")"]);
            copied = start + word.len();
        }
    }
    (copied > 0 && text.len() < LONGEST).then(|| text + &formula[copied..])
}
