//! What is wrong with a formula, and where.

use std::ops::Range;

/// Something wrong with a formula.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// Bytes of the text that was given.
    pub span: Range<usize>,
    pub message: String,
    pub hint: String,
}

impl Problem {
    pub(crate) fn new(
        span: Range<usize>,
        message: impl Into<String>,
        hint: impl Into<String>,
    ) -> Self {
        Self { span, message: message.into(), hint: hint.into() }
    }
}

pub(crate) type Result<T, E = Problem> = std::result::Result<T, E>;
