//! The text of a node. Most is a stretch of its source, which it shares and does not copy.

use std::ops::{Deref, Range};
use std::sync::Arc;

#[derive(Clone)]
pub(crate) struct Text {
    whole: Arc<str>,
    start: u32,
    end: u32,
}

impl Text {
    /// `text`, shared with `source` if that has it at `start`.
    pub(crate) fn at(text: &str, source: &Arc<str>, start: usize) -> Self {
        let end = start + text.len();
        if source.get(start..end) == Some(text) {
            Self { whole: source.clone(), start: start as u32, end: end as u32 }
        } else {
            text.into()
        }
    }

    /// Adds `next` if it comes straight after this in the same source, and says whether it did.
    pub(crate) fn join(&mut self, next: &Self) -> bool {
        let follows = Arc::ptr_eq(&self.whole, &next.whole) && self.end == next.start;
        if follows {
            self.end = next.end;
        }
        follows
    }

    /// Drops all but these bytes of it.
    pub(crate) fn keep(&mut self, range: Range<usize>) {
        self.end = self.start + range.end as u32;
        self.start += range.start as u32;
    }
}

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        &self.whole[self.start as usize..self.end as usize]
    }
}

impl From<&str> for Text {
    fn from(text: &str) -> Self {
        Self { whole: text.into(), start: 0, end: text.len() as u32 }
    }
}

impl From<String> for Text {
    fn from(text: String) -> Self {
        text.as_str().into()
    }
}
