//! MyST's `+++`, which parts two cells of text and shows nothing.

use super::line::Line;
use super::{Leaf, Scanner};
use crate::dialect::Dialect;

impl Scanner<'_> {
    /// Reads the line if it is such a break.
    pub(super) fn cell_break(&mut self, line: Line) -> bool {
        let Some(rest) = line.content().strip_prefix("+++").filter(|_| line.indent() < 4) else {
            return false;
        };
        let metadata = rest.trim_start_matches('+').trim();
        let stands_alone = self.leaf == Leaf::Nothing
            && self.lines_after(line.end).next().is_none_or(|next| next.is_blank());
        let is_break = match metadata {
            "" => stands_alone || self.dialect == Dialect::Myst,
            _ => metadata.starts_with("{\"") && metadata.ends_with('}'),
        };
        if is_break {
            self.note_hidden_cell(line);
            self.write_marker(None);
        }
        is_break
    }
}
