//! What the course around a widget or a question gives it.

use std::ops::Range;
use std::sync::Arc;

use carom_quantities::Constants;

use super::label;

/// What checking may draw on, besides the directive itself.
#[derive(Clone)]
#[non_exhaustive]
pub struct Context<'a> {
    pub constants: Constants,
    /// Typesets a label's TeX to markup that holds MathML. It reports its own failures.
    pub typeset: &'a dyn Fn(&str) -> Option<String>,
    /// `None` outside a course.
    pub files: Option<&'a dyn DataSource>,
}

/// The course's data files.
pub trait DataSource {
    /// The text of the file that an option names. If there is none, the author has been told why.
    fn read(&self, path: &str) -> Option<Arc<str>>;

    /// Whether the file that was last read is published whole, whatever is shown of it.
    fn is_published(&self) -> bool;

    /// Reports an error at some bytes of the text that was last read.
    fn blame(&self, span: Range<usize>, message: &str, hint: &str);
}

impl Default for Context<'_> {
    fn default() -> Self {
        Self { constants: Constants::default(), typeset: &|_| None, files: None }
    }
}

impl Context<'_> {
    /// `text` with its `$…$` set, for [`Node::label`](crate::markup::Node::label).
    pub fn label(&self, text: &str) -> String {
        label::with_math_set(text, self.typeset)
    }
}
