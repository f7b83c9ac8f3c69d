//! Looking ahead for a closing delimiter, in time that stays in step with the lesson's length.

use std::collections::HashMap;
use std::ops::Range;

use super::blocks::interrupts_lazily;
use super::definitions::Definitions;
use super::line::{Line, line_end};
use super::opening::{Fence, Opening, opening};
use super::{Leaf, Scanner};
use crate::lesson::Excerpt;

/// How far something may run on from the line where it starts.
#[derive(Clone, Copy)]
pub(super) enum Reach {
    /// To the end of the paragraph, as markdown sees it.
    Paragraph,
    /// The same, but a line may start with `-`, `+`, `>` or `=`.
    InlineMath,
    /// Over blank lines too, up to a heading or a fence.
    DisplayMath,
}

/// Answers to earlier searches. Without them, many openers with no closer would each read to the end.
#[derive(Default)]
pub(super) struct Memory {
    /// For each needle, where its last search began and what it found.
    searches: HashMap<String, (usize, Option<usize>)>,
    /// For each reach, the end of the last line that it could get to.
    barriers: [Option<usize>; 3],
    /// For each reach, the lines that it has last got through.
    passed: [Option<Passed>; 3],
    /// Where each run of backticks starts, by its length.
    backticks: Option<HashMap<usize, Vec<usize>>>,
    /// Up to here, environments are nested past the limit, and their ends are not looked for.
    pub too_nested_until: usize,
    /// Up to here, lines have been read as a table once, and are not tried again.
    pub no_table_until: usize,
    /// What the source may define, once a citation has had to know.
    pub definitions: Option<Definitions>,
    /// The last line end that was looked for: where from, and where it is.
    line: Range<usize>,
}

struct Passed {
    /// From the end of the first line to that of the last.
    ends: Range<usize>,
    /// What was open then. With anything else open, the same lines may stop it.
    state: (usize, Leaf),
}

impl<'a> Scanner<'a> {
    /// Where `needle` next is, from `from` on.
    pub(super) fn find(&mut self, needle: &str, from: usize) -> Option<usize> {
        match self.memory.searches.get(needle) {
            Some(&(began, found)) if began <= from && found.is_none_or(|found| found >= from) => {
                found
            }
            _ => {
                let found =
                    memchr::memmem::find(self.source.as_bytes().get(from..)?, needle.as_bytes())
                        .map(|at| from + at);
                self.memory.searches.insert(needle.to_owned(), (from, found));
                found
            }
        }
    }

    /// Where the next run of exactly `length` backticks starts, after the one at `from`.
    pub(super) fn find_backticks(&mut self, length: usize, from: usize) -> Option<usize> {
        let (source, first) = (self.source, self.content_start);
        let runs = self.memory.backticks.get_or_insert_with(|| {
            let mut runs = HashMap::<_, Vec<_>>::new();
            let mut at = first;
            while let Some(start) = source[at..].find('`').map(|offset| at + offset) {
                at = source.len() - source[start..].trim_start_matches('`').len();
                runs.entry(at - start).or_default().push(start);
            }
            runs
        });
        let starts = runs.get(&length)?;
        starts.get(starts.partition_point(|start| *start <= from)).copied()
    }

    pub(super) fn end_of_line(&mut self, at: usize) -> usize {
        if !self.memory.line.contains(&at) {
            self.memory.line = at..line_end(self.source, at) + 1;
        }
        self.memory.line.end - 1
    }

    /// Whether what starts at `from` may run on to `to`.
    pub(super) fn reaches(&mut self, from: usize, to: usize, reach: Reach) -> bool {
        if self.memory.barriers[reach as usize].is_some_and(|barrier| (from..to).contains(&barrier))
        {
            return false;
        }
        let first = self.end_of_line(from);
        if first >= to {
            return true;
        }
        let state = (self.containers.0.len(), self.leaf);
        let known = self.memory.passed[reach as usize].as_ref();
        let known = known.filter(|known| known.state == state && known.ends.contains(&first));
        let mut end = known.map_or(first, |known| known.ends.end);
        while end < to {
            let Some(line) = self.continuation(end, reach) else {
                self.memory.barriers[reach as usize] = Some(end);
                return false;
            };
            end = line.end;
        }
        self.memory.passed[reach as usize] = Some(Passed { ends: first..end, state });
        true
    }

    /// The end of the last line that is within reach of `from`.
    pub(super) fn paragraph_end(&mut self, from: usize, reach: Reach) -> usize {
        let mut end = self.end_of_line(from);
        while let Some(line) = self.continuation(end, reach) {
            end = line.end;
        }
        end
    }

    /// The line after `end`, past its quote marks and indents, if it is within reach.
    pub(super) fn continuation(&self, end: usize, reach: Reach) -> Option<Line<'a>> {
        let mut line = (end < self.source.len() && self.leaf != Leaf::Heading)
            .then(|| Line::starting(self.source, end + 1))?;
        let inside = self.containers.enter(&mut line) == self.containers.0.len();
        let closes_directive = Fence::closing(&line)
            .is_some_and(|fence| self.containers.closed_by(fence).is_some())
            || self.containers.ended_at(line.content_start()).is_some();
        let within = match (reach, opening(&line, true)) {
            _ if closes_directive => false,
            (Reach::DisplayMath, Some(Opening::Heading)) => false,
            // In TeX, `~~~` is three spaces.
            (Reach::DisplayMath, Some(Opening::Fence(fence))) => {
                let info = line.content()[fence.length..].trim();
                let follows_blank =
                    self.source[..end].trim_end_matches([' ', '\t', '>']).ends_with('\n');
                let may_be_code = if info.is_empty() {
                    follows_blank
                } else {
                    info.chars().all(char::is_alphabetic)
                };
                fence.mark == b'~' && !may_be_code
            }
            (Reach::DisplayMath, _) => inside || !line.is_blank(),
            _ if line.is_blank() || self.leaf == Leaf::Table => false,
            _ if !inside => !interrupts_lazily(&line),
            _ if matches!(self.leaf, Leaf::Html(_)) => true,
            (Reach::InlineMath, Some(Opening::Item(_) | Opening::Quote)) => {
                !line.content().starts_with(|c: char| c.is_ascii_digit())
            }
            (Reach::InlineMath, Some(Opening::Rule)) => line.content().trim_end().len() == 1,
            (_, opening) => opening.is_none(),
        };
        within.then_some(line)
    }

    /// A stretch of the source, without the quote marks and indents of its later lines.
    pub(super) fn excerpt(&self, span: Range<usize>) -> Excerpt {
        let mut excerpt = Excerpt::default();
        let mut start = span.start;
        while let Some(end) = self.source[start..span.end].find('\n').map(|at| start + at + 1) {
            excerpt.copy(self.source, start..end);
            let mut line = Line::starting(self.source, end);
            self.containers.enter(&mut line);
            start = line.at.min(span.end);
        }
        excerpt.copy(self.source, start..span.end);
        excerpt
    }
}
