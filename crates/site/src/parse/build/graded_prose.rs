//! A grader's marks in a markdown file, as a notebook that was saved as text still has them.

use std::collections::BTreeMap;

use super::Builder;
use crate::lesson::{Kind, Node, SecretStretch, walk};
use crate::parse::graders::{self, Marked};

impl Builder<'_> {
    /// Marks each of a grader's private parts in the `text` that gave these `nodes`.
    pub(super) fn mark_graded_prose(&mut self, text: &str, nodes: &[Node]) {
        let cells = self.cells.typed.iter().filter(|span| span.file == self.within.file);
        let cells: BTreeMap<_, _> = cells.map(|it| (it.range().start, it.range().end)).collect();
        if cells.is_empty() && !text.contains("BEGIN") {
            return;
        }
        let code = self.ends_of_code(nodes);
        let counts = |at: usize, line: &str| {
            let last = at + line.trim_end().len() - 1;
            let is_in = |ends: &BTreeMap<usize, usize>| {
                ends.range(..=last).next_back().is_some_and(|(_, end)| last < *end)
            };
            // Marks in a block of code are that block's own, and prose may say "Begin solution".
            is_in(&cells) || !is_in(&code) && (line.contains("BEGIN") || line.contains("END"))
        };
        for Marked { range, secret, unclosed } in graders::marked(text, counts) {
            let begin = self.span(range.start..range.start);
            let doubt = unclosed.map(|part| graders::unclosed(part, begin));
            let span = self.span(range);
            self.manuscript.stretches.push(SecretStretch { span, secret, doubt });
        }
    }

    /// Where each block of code in the file being read ends, by its start.
    fn ends_of_code(&self, nodes: &[Node]) -> BTreeMap<usize, usize> {
        let mut ends = BTreeMap::new();
        walk(nodes, &mut |node| {
            if matches!(node.kind, Kind::Code(_)) && node.span.file == self.within.file {
                ends.insert(node.span.range().start, node.span.range().end);
            }
        });
        ends
    }
}
