//! A doubt about an author's formula, which never fails a build. Only the build makes these.

use std::ops::Range;

/// Says which of two meanings was taken, and how to ask for the other.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Note {
    pub message: String,
    pub hint: String,
    /// Where its token is in memory, so that it can be found in whichever text it was cut from.
    addresses: Range<usize>,
}

impl Note {
    pub(crate) fn new(token: &str, message: impl Into<String>, hint: impl Into<String>) -> Self {
        let start = token.as_ptr().addr();
        Self { message: message.into(), hint: hint.into(), addresses: start..start + token.len() }
    }

    /// The bytes of `text` that it is about, if it was made by reading a slice of that very text.
    pub fn within(&self, text: &str) -> Option<Range<usize>> {
        let start = self.addresses.start.checked_sub(text.as_ptr().addr())?;
        (start < text.len()).then(|| start..start + self.addresses.len())
    }
}
