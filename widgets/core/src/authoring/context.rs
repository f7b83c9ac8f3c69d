//! What the course around a widget or a question gives it.

use carom_quantities::Constants;

use super::label;

/// What checking may draw on, besides the directive itself.
#[derive(Clone)]
#[non_exhaustive]
pub struct Context<'a> {
    pub constants: Constants,
    /// Typesets a label's TeX to markup that holds MathML. It reports its own failures.
    pub typeset: &'a dyn Fn(&str) -> Option<String>,
}

impl Default for Context<'_> {
    fn default() -> Self {
        Self { constants: Constants::default(), typeset: &|_| None }
    }
}

impl Context<'_> {
    /// `text` with its `$…$` set, for [`Node::label`](crate::markup::Node::label).
    pub fn label(&self, text: &str) -> String {
        label::with_math_set(text, self.typeset)
    }
}
