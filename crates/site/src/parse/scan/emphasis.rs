//! Asterisks that markdown would not pair, since it expects a space between words.

use std::ops::Range;

use super::references::FIRST_UNSPACED;
use super::{Find, Found, Leaf, Scanner};
use crate::dialect::Dialect;
use crate::html::split_while;

const LONGEST_PHRASE: usize = 1000;

impl Scanner<'_> {
    /// The run of asterisks at `at`, if punctuation is on one side of it, and on the other a formula or a
    /// script without spaces. Markdown would let such a run only open or only close, which may be the wrong one.
    pub(super) fn cramped_asterisks(&self, at: usize) -> Option<Range<usize>> {
        let (run, rest) = split_while(&self.source[at..], |byte| byte == b'*');
        if run.is_empty() || matches!(self.leaf, Leaf::Html(_)) {
            return None;
        }
        let before = self.character_before(at).filter(|c| !c.is_whitespace() && *c != '*')?;
        let after = rest.chars().next().filter(|c| !c.is_whitespace())?;
        let follows_math = (self.scanned.finds.last())
            .is_some_and(|find| find.span.end == at && matches!(find.found, Found::Math { .. }));
        let precedes_math = after == '$' || rest.starts_with(r"\(");
        let is_cramped = match (before.is_alphanumeric(), after.is_alphanumeric()) {
            (true, true) => false,
            (false, false) => follows_math || precedes_math,
            // Plain markdown keeps to CommonMark.
            _ if self.dialect == Dialect::Plain => false,
            // A lone asterisk may well be a times sign.
            _ => run.len() > 1 && before.max(after) >= FIRST_UNSPACED && self.has_twin(at, run),
        };
        is_cramped.then_some(at..at + run.len())
    }

    /// Whether a run of the same length is near the one at `at`, on its line.
    fn has_twin(&self, at: usize, run: &str) -> bool {
        let start = self.source.ceil_char_boundary(at.saturating_sub(LONGEST_PHRASE));
        let end = self.source.floor_char_boundary(at + run.len() + LONGEST_PHRASE);
        let before = self.source[start..at].rsplit('\n').take(1);
        let after = self.source[at + run.len()..end].lines().take(1);
        before.chain(after).flat_map(|text| text.split(|c| c != '*')).any(|other| other == run)
    }

    /// Copies a run between two empty holes. As if inside a word, it can then both open and close.
    pub(super) fn copy_as_in_word(&mut self, run: Range<usize>) {
        let nothing = |at| Find { found: Found::Comment, span: at..at };
        self.write_hole(nothing(run.start));
        self.copy(run.clone());
        self.write_hole(nothing(run.end));
    }
}
