//! A grader's marks in a markdown file, as a notebook that was saved as text still has them.

use std::collections::BTreeMap;
use std::ops::Range;

use super::Builder;
use super::extract::lines_of;
use crate::lesson::{Kind, Node, Secret, SecretStretch, walk};
use crate::parse::graders;
use crate::problem::Problem;

const PARTS: [&str; 2] = [graders::SOLUTION, "MARK SCHEME"];

impl Builder<'_> {
    /// Marks each stretch from `BEGIN SOLUTION` to `END SOLUTION` in the `text` that gave these `nodes`.
    pub(super) fn mark_graded_prose(&mut self, text: &str, nodes: &[Node]) {
        for part in PARTS.into_iter().filter(|part| text.contains(part)) {
            // Marks in a block of code are that block's own.
            let code = self.ends_of_code(nodes);
            let is_in_code = |at| code.range(..=at).next_back().is_some_and(|(_, end)| at < *end);
            let mut open = None;
            for (at, line) in lines_of(text) {
                let Some(offset) = line.find(part) else { continue };
                let line_end = at + line.trim_end().len();
                match graders::opens(line, part).filter(|_| !is_in_code(at + offset)) {
                    Some(true) => open = open.or(Some(at..line_end)),
                    Some(false) => {
                        let Some(begin) = open.take() else { continue };
                        self.mark_solution(begin.start..line_end, None);
                    }
                    None => {}
                }
            }
            if let Some(begin) = open {
                let doubt = graders::unclosed(part, self.span(begin.clone()));
                self.mark_solution(begin.start..text.len(), Some(doubt));
            }
        }
    }

    fn mark_solution(&mut self, range: Range<usize>, doubt: Option<Problem>) {
        let span = self.span(range);
        self.manuscript.stretches.push(SecretStretch { span, secret: Secret::Solution, doubt });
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
