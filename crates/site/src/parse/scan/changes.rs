//! CriticMarkup: `{++new++}`, `{--old--}`, `{~~old~>new~~}` and `{==marked==}`.

use super::latex_text::may_hide_text;
use super::lookahead::Reach;
use super::{Found, Leaf, Scanner};
use crate::lesson::Styling;

const LONGEST_CHANGE: usize = 2000;

impl Scanner<'_> {
    pub(super) fn change(&mut self, at: usize) -> Option<(Found, usize)> {
        let (closer, styling) = match self.source.get(at..at + 3)? {
            _ if matches!(self.leaf, Leaf::Html(_)) => return None,
            "{++" => ("++}", Styling::Inserted),
            "{--" => ("--}", Styling::Deleted),
            "{~~" => ("~~}", Styling::Deleted),
            "{==" => ("==}", Styling::Highlighted),
            _ => return None,
        };
        let start = at + 3;
        let close = self.find(closer, start).filter(|close| close - start < LONGEST_CHANGE)?;
        let inside = &self.source[start..close];
        // `{-----}` is a drawing.
        let is_change = inside.contains(|c: char| !closer.contains(c)) && !may_hide_text(inside);
        if !is_change || !self.reaches(at, close, Reach::Paragraph) {
            return None;
        }
        let parts = if closer == "~~}" {
            let arrow = start + inside.find("~>")?;
            vec![(styling, start..arrow), (Styling::Inserted, arrow + 2..close)]
        } else {
            vec![(styling, start..close)]
        };
        let parts = parts.into_iter().map(|(styling, span)| (styling, self.unbroken(span)));
        Some((Found::Change(parts.collect()), close + closer.len()))
    }
}
