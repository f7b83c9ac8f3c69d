//! Pandoc's simple and multiline tables, whose columns are runs of dashes under their headings.

use std::ops::Range;

use pulldown_cmark::Alignment;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::grid_tables::{Grid, MOST_COLUMNS};
use super::line::Line;
use super::opening::{Fence, Opening, opening};
use super::{Leaf, Scanner, is_table_caption};
use crate::dialect::Dialect;

const MOST_HEAD_LINES: usize = 5;

impl<'a> Scanner<'a> {
    /// A multiline table starts with dashes, and has blank lines between its rows.
    pub(super) fn dashed_table(&mut self, first: Line<'a>) -> Option<usize> {
        if self.dialect != Dialect::Quarto || !self.may_start_table(first) || first.is_blank() {
            return None;
        }
        let is_multiline = is_dashes(&first);
        let mut below = self.lines_after(first.end);
        let mut head = Vec::from_iter((!is_multiline).then_some(first));
        let rule = loop {
            let line = below.next().filter(|line| !line.is_blank())?;
            if is_dashes(&line) {
                break line;
            }
            // A lone `#` heads a column of numbers.
            let is_block = opens_block(&line) && !line.content().starts_with("# ");
            if !is_multiline || head.len() == MOST_HEAD_LINES || is_block {
                return None;
            }
            head.push(line);
        };
        let columns = runs(text_of(self.source, rule));
        if head.is_empty() || !(2..=MOST_COLUMNS).contains(&columns.len()) || columns[0].len() < 2 {
            return None;
        }
        let alignments = columns.iter().map(|it| alignment(text_of(self.source, head[0]), it));
        let alignments = alignments.collect();
        let mut rows = vec![head];
        let (mut end, mut starts_row, mut is_closed) = (rule.end, true, !is_multiline);
        for line in below {
            let is_after_table = line.is_blank() || is_table_caption(line.content());
            if opens_block(&line) || is_after_table && !is_multiline {
                break;
            }
            end = line.end;
            if is_dashes(&line) {
                is_closed = true;
                break;
            }
            match rows.last_mut() {
                _ if line.is_blank() => {}
                Some(row) if !starts_row => row.push(line),
                _ => rows.push(vec![line]),
            }
            starts_row = line.is_blank() || !is_multiline;
        }
        self.memory.no_table_until = end;
        if !is_closed || rows.len() == 1 {
            return None;
        }
        let cells = |lines: &Vec<Line>| {
            let cell =
                |column| lines.iter().map(|it| cut(self.source, *it, &columns, column)).collect();
            (0..columns.len()).map(cell).collect()
        };
        let grid = Grid { alignments, has_head: true, rows: rows.iter().map(cells).collect() };
        self.write_table(grid, first.content_start()..end)
    }

    pub(super) fn may_start_table(&self, line: Line) -> bool {
        self.leaf == Leaf::Nothing
            && self.opaque_until <= line.at
            && self.memory.no_table_until <= line.at
    }
}

fn text_of<'a>(source: &'a str, line: Line) -> &'a str {
    &source[line.at..line.end]
}

fn is_dashes(line: &Line) -> bool {
    line.content().starts_with("--") && line.content().bytes().all(|byte| b"- ".contains(&byte))
}

/// Such a line may make what follows it private, which it could not do from inside a cell.
fn opens_block(line: &Line) -> bool {
    match opening(line, true) {
        Some(Opening::Fence(_) | Opening::Admonition | Opening::Html(_) | Opening::Heading) => true,
        Some(Opening::Quote) => line.content().contains("[!"),
        _ => Fence::closing(line).is_some(),
    }
}

/// Where each run of dashes is.
fn runs(rule: &str) -> Vec<Range<usize>> {
    let mut runs: Vec<Range<usize>> = Vec::new();
    for (at, _) in rule.match_indices('-') {
        match runs.last_mut() {
            Some(run) if run.end == at => run.end += 1,
            _ => runs.push(at..at + 1),
        }
    }
    runs
}

/// A column's text on one line. It reaches to the start of the next column's dashes.
fn cut(source: &str, line: Line, columns: &[Range<usize>], column: usize) -> Range<usize> {
    let text = text_of(source, line);
    let start_of = |column: usize| match columns.get(column) {
        _ if column == 0 => 0,
        Some(run) => boundary(text, &columns[column - 1], run),
        None => text.len(),
    };
    let cell = text[start_of(column)..start_of(column + 1)].trim_start();
    let end = line.at + start_of(column + 1);
    end - cell.len()..end
}

/// Where one column's text ends and the next one's starts. A word that overflows stays whole,
/// in the column whose dashes it starts under or after.
fn boundary(text: &str, left: &Range<usize>, right: &Range<usize>) -> usize {
    let at = offset_of(text, right.start);
    let word_start = text[..at].rfind([' ', '\t']).map_or(0, |space| space + 1);
    if word_start >= offset_of(text, left.end) {
        word_start
    } else {
        text[at..].find([' ', '\t']).map_or(text.len(), |space| at + space)
    }
}

/// The byte at which `text` has filled this `width` of an editor's screen.
fn offset_of(text: &str, width: usize) -> usize {
    let mut filled = 0;
    for (at, character) in text.char_indices() {
        if filled >= width {
            return at;
        }
        filled += character.width().unwrap_or(1);
    }
    text.len()
}

/// A heading is flush with its dashes on the side that its column keeps to.
fn alignment(head: &str, run: &Range<usize>) -> Alignment {
    let is_flush = |place| {
        let covering = head[..offset_of(head, place + 1)].chars().next_back();
        head.width() > place && covering != Some(' ')
    };
    match (is_flush(run.start), is_flush(run.end - 1)) {
        (true, _) => Alignment::None,
        (false, true) => Alignment::Right,
        (false, false) => Alignment::Center,
    }
}
