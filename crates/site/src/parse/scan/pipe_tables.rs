//! Where other tools read a table of bars differently from GitHub.

use super::line::Line;
use super::{Leaf, Scanner};
use crate::dialect::Dialect;
use crate::problem::Problem;

impl Scanner<'_> {
    /// The row of dashes under a table's head. Pandoc lets the two differ in their columns.
    pub(super) fn table_rule(&mut self, line: Line) -> usize {
        let written = self.scanned.markdown.text.trim_end_matches('\n');
        let head = &written[written.rfind('\n').map_or(0, |end| end + 1)..];
        // What stands before the first bar may be the marks of a quote or a list.
        let unmarked =
            head.trim_start_matches(|c: char| " \t>-*+.)".contains(c) || c.is_ascii_digit());
        let head = if unmarked.starts_with('|') { unmarked } else { head };
        let columns = cells(&head.replace(r"\|", "")).count();
        let ruled = cells(line.content()).count();
        if columns == ruled || !head.contains('|') {
            return self.copy_line_as(Leaf::Table, line);
        }
        if self.dialect != Dialect::Quarto {
            let message = format!(
                "this is not read as a table, since its head has {columns} cells and this rule has {ruled}"
            );
            let hint = "give the rule one `---` for each cell above it";
            self.report(Problem::note("table", line.content_start()..line.end, message, hint));
            return self.copy_line_as(Leaf::Table, line);
        }
        let rules = cells(line.content()).chain(std::iter::repeat("-")).take(columns);
        let rule = format!("|{}|\n", rules.collect::<Vec<_>>().join("|"));
        self.containers.write_prefix(&mut self.scanned.markdown.text);
        self.scanned.markdown.stand_in(&rule, line.content_start()..line.end);
        self.leaf = Leaf::Table;
        line.end
    }
}

fn cells(row: &str) -> impl Iterator<Item = &str> {
    let row = row.trim();
    let row = row.strip_prefix('|').unwrap_or(row);
    row.strip_suffix('|').unwrap_or(row).split('|')
}
