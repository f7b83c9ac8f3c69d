//! The lines of a cell, each with its place in the notebook's file.

use serde_json::value::RawValue;

use crate::decode::tidy;
use crate::parse::graders::OpenParts;
use crate::source::{CellPlace, width_in_json};

pub(super) struct Line {
    pub text: String,
    pub place: CellPlace,
}

/// What a student may see of a cell.
pub(super) struct Lines {
    pub kept: Vec<Line>,
    /// Whether any of it is the teacher's own, which its outputs may show too.
    pub is_cut: bool,
}

/// Goes through the file once, from its start.
pub(super) struct Reader<'a> {
    unread: &'a str,
    line: usize,
    column: usize,
    /// The teacher's own that have not ended yet.
    pub open_parts: OpenParts<CellPlace>,
}

impl<'a> Reader<'a> {
    pub(super) fn new(file: &'a str) -> Self {
        Self { unread: file, line: 1, column: 1, open_parts: OpenParts::new() }
    }

    /// Where a cell's source starts. `part` is a slice of the file, and no earlier than the last.
    pub(super) fn place(&mut self, cell: usize, part: &RawValue) -> CellPlace {
        let distance = part.get().as_ptr().addr() - self.unread.as_ptr().addr();
        let (passed, unread) = self.unread.split_at(distance);
        self.unread = unread;
        match passed.rsplit_once('\n') {
            Some((above, last)) => {
                self.line += 1 + above.matches('\n').count();
                self.column = 1 + last.chars().count();
            }
            None => self.column += passed.chars().count(),
        }
        CellPlace { cell, line_in_cell: None, line: self.line, column: self.column }
    }

    /// `None` if the source is not text.
    pub(super) fn lines(&mut self, cell: usize, source: &RawValue) -> Option<Lines> {
        let strings: Vec<&RawValue> =
            serde_json::from_str(source.get()).unwrap_or_else(|_| vec![source]);
        let mut lines = Vec::<Line>::new();
        for string in strings {
            let mut place = self.place(cell, string);
            place.column += '"'.len_utf8();
            for text in serde_json::from_str::<String>(string.get()).ok()?.split_inclusive('\n') {
                place.line_in_cell = Some(lines.len() + 1);
                match lines.last_mut().filter(|line| !line.text.ends_with('\n')) {
                    Some(unfinished) => unfinished.text.push_str(&tidy(text.into())),
                    None => lines.push(Line { text: tidy(text.into()), place }),
                }
                place.column += width_in_json(text);
            }
        }
        let (was_open, count) = (self.open_parts.outermost().is_some(), lines.len());
        lines.retain(|line| self.open_parts.is_for_students(&line.text, line.place));
        let is_cut = was_open || lines.len() < count;
        Some(Lines { kept: lines, is_cut })
    }
}
