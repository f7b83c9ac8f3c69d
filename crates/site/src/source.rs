//! The files that a lesson was read from, and places in them.

use std::ops::Range;
use std::sync::Arc;

/// One of a lesson's [`Sources`]. It means nothing to any other lesson, so each is parsed alone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct FileId(u32);

/// Some bytes of one file's decoded text.
///
/// A file holds at most 16 MiB, so its offsets fit in 32 bits, which keeps the tree's nodes small.
/// Where the parser has rewritten text, a span's end is only near the truth: never slice by it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Span {
    pub file: FileId,
    start: u32,
    end: u32,
}

impl Span {
    pub(crate) fn new(file: FileId, range: Range<usize>) -> Self {
        let offset = |at: usize| u32::try_from(at).unwrap_or(u32::MAX);
        Self { file, start: offset(range.start), end: offset(range.end.max(range.start)) }
    }

    pub(crate) fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    /// From the start of this span to the end of a later one.
    pub(crate) fn through(self, last: Self) -> Self {
        Self { end: self.end.max(last.end), ..self }
    }
}

/// A bare range is in the first file: the one being read, where there is only one.
impl From<Range<usize>> for Span {
    fn from(range: Range<usize>) -> Self {
        Self::new(FileId::default(), range)
    }
}

/// A lesson's own file, and then any whose text it takes in.
#[derive(Default)]
pub(crate) struct Sources {
    files: Vec<Source>,
    /// If the first is a notebook's transcript, where its text from each offset on is in the notebook.
    pub cell_places: Vec<(usize, CellPlace)>,
}

/// A place in a notebook. All count from 1.
#[derive(Clone, Copy)]
pub(crate) struct CellPlace {
    pub cell: usize,
    /// `None` for the cell as a whole, and its outputs.
    pub line_in_cell: Option<usize>,
    pub line: usize,
    pub column: usize,
}

/// How many characters some text takes up inside a string of JSON.
pub(crate) fn width_in_json(text: &str) -> usize {
    serde_json::Value::from(text).to_string().chars().count() - "\"\"".len()
}

pub(crate) struct Source {
    /// Relative to the course folder.
    pub path: String,
    pub text: Arc<str>,
}

impl Sources {
    pub(crate) fn add(&mut self, source: Source) -> FileId {
        self.files.reserve_exact(1);
        self.files.push(source);
        FileId(self.files.len() as u32 - 1)
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (FileId, &Source)> {
        (0..).map(FileId).zip(&self.files)
    }

    pub(crate) fn text(&self, file: FileId) -> &Arc<str> {
        &self.files[file.0 as usize].text
    }

    /// The line that a span starts on, from 1.
    pub(crate) fn line_of(&self, span: Span) -> usize {
        if let Some(place) = self.cell_place(span) {
            return place.line;
        }
        let text = self.text(span.file).as_bytes();
        1 + memchr::memchr_iter(b'\n', &text[..span.range().start.min(text.len())]).count()
    }

    /// Where a span starts, if it is in a notebook.
    pub(crate) fn cell_place(&self, span: Span) -> Option<CellPlace> {
        /// Past this a column helps nobody, and counting to many would be slow.
        const FURTHEST_COLUMN: usize = 2000;
        let at = span.range().start;
        let passed = self.cell_places.partition_point(|(start, _)| *start <= at);
        let (start, place) =
            self.cell_places[..passed].last().filter(|_| span.file == FileId::default())?;
        let before = self.text(span.file).get(*start..at.min(start + FURTHEST_COLUMN));
        let before = before.filter(|_| place.line_in_cell.is_some()).unwrap_or_default();
        Some(CellPlace { column: place.column + width_in_json(before), ..*place })
    }

    /// In bytes.
    pub(crate) fn length(&self) -> usize {
        self.files.iter().map(|source| source.text.len()).sum()
    }
}
