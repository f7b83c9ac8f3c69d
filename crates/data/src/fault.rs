//! What is wrong with a data file, and where.

use std::ops::Range;

/// In characters. A message quotes no more of a cell.
const LONGEST_QUOTE: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// Bytes of the file's text.
    pub span: Range<usize>,
    pub message: String,
    pub hint: String,
}

impl Fault {
    pub fn new(span: Range<usize>, message: impl Into<String>, hint: impl Into<String>) -> Self {
        Self { span, message: message.into(), hint: hint.into() }
    }
}

/// A cell's text, fit for a message.
pub(crate) fn quoted(text: &str) -> String {
    let start: String = text.chars().take(LONGEST_QUOTE).collect();
    let rest = if start.len() < text.len() { "…" } else { "" };
    format!("`{}{rest}`", start.replace(char::is_control, " "))
}
