//! A file's rows and cells, whichever delimiter its spreadsheet chose.

use std::ops::Range;

use crate::fault::Fault;
use crate::number::is_number;
use crate::records::{self, Records};

pub const MOST_BYTES: usize = 4 << 20;
pub const MOST_ROWS: usize = 10_000;
pub(crate) const MOST_COLUMNS: usize = 200;

/// The delimiter is told from this many lines.
const SAMPLED_LINES: usize = 200;
/// Of two that do as well, the earlier is taken.
const DELIMITERS: [u8; 5] = *b"\t;,| ";

#[derive(Clone, Debug, Default)]
pub struct Cell {
    /// Without its quotes, or the space around it.
    pub text: String,
    pub span: Range<usize>,
}

#[derive(Clone, Debug, Default)]
pub struct Row {
    pub cells: Vec<Cell>,
    pub(crate) follows_gap: bool,
}

#[derive(Debug)]
pub struct Sheet {
    /// Those that hold anything.
    pub rows: Vec<Row>,
    pub(crate) delimiter: u8,
}

/// Refuses a file that is too large, or is a spreadsheet's own and no text.
pub fn check_bytes(bytes: &[u8]) -> Result<(), Fault> {
    const ZIP: &[u8] = b"PK\x03\x04";
    const OLD_EXCEL: &[u8] = b"\xd0\xcf\x11\xe0";
    if bytes.starts_with(ZIP) || bytes.starts_with(OLD_EXCEL) {
        let message =
            "this is a spreadsheet's workbook (such as .xlsx or .ods), and not a CSV file";
        return Err(Fault::new(0..0, message, "open it, and use Save As with the type CSV"));
    }
    if bytes.len() > MOST_BYTES {
        let message = format!("this data file is over the limit of {} MiB", MOST_BYTES >> 20);
        return Err(Fault::new(0..0, message, "keep only the rows and columns that are shown"));
    }
    Ok(())
}

impl Row {
    pub fn span(&self) -> Range<usize> {
        let ends = self.cells.first().zip(self.cells.last());
        ends.map_or(0..0, |(first, last)| first.span.start..last.span.end)
    }

    /// How many columns there are up to its last cell that holds anything.
    pub fn reach(&self) -> usize {
        self.cells.iter().rposition(|cell| !cell.text.is_empty()).map_or(0, |last| last + 1)
    }

    pub(crate) fn filled(&self) -> impl Iterator<Item = &Cell> {
        self.cells.iter().filter(|cell| !cell.text.is_empty())
    }

    pub fn is_all_numbers(&self) -> bool {
        self.filled().all(Cell::is_number)
    }

    pub(crate) fn has_numbers(&self) -> bool {
        self.cells.iter().any(Cell::is_number)
    }

    /// Whether it is a `# remark`, which a spreadsheet's `#N/A` and `#DIV/0!` are not.
    pub(crate) fn is_comment(&self) -> bool {
        let first = self.cells.first().map_or("", |cell| &cell.text);
        first.starts_with('#') && first != "#N/A" && !first.ends_with(['!', '?'])
    }
}

impl Cell {
    pub fn is_number(&self) -> bool {
        is_number(&self.text)
    }
}

impl Sheet {
    /// Lines of `text` end with `\n`. Unless a `delimiter` is given, the text says or shows which it has.
    pub fn read(text: &str, delimiter: Option<u8>) -> Result<Self, Fault> {
        let (start, declared) = declared_delimiter(text);
        let delimiter = delimiter.or(declared).unwrap_or_else(|| likeliest_delimiter(text));
        let Records { mut rows, fault } = records::split(text, start, delimiter);
        if let Some(fault) = fault {
            return Err(fault);
        }
        if rows.is_empty() {
            let hint = "its first row names the columns, and the values follow";
            return Err(Fault::new(0..0, "there is no data here", hint));
        }
        if delimiter == b' ' {
            rows.iter_mut().for_each(rejoin_words);
        }
        Ok(Self { rows, delimiter })
    }

    /// The index of the table's first row, below any title or remarks.
    pub fn start(&self) -> usize {
        let mut reaches: Vec<_> = self.rows.iter().map(Row::reach).collect();
        reaches.sort_unstable();
        let width = reaches[reaches.len() / 2];
        let is_title =
            |row: &Row| width > 1 && (row.reach() == 1 || row.is_comment() && row.reach() != width);
        let first = self.rows.iter().position(|row| !is_title(row)).unwrap_or(0);
        // A block of remarks such as `Date,2 May` is told by the gap and the header below it.
        let Some(gap) = (first + 1..reaches.len() - 1).find(|&it| self.rows[it].follows_gap) else {
            return first;
        };
        let is_header = !self.rows[gap].has_numbers() && self.rows[gap + 1].has_numbers();
        let are_remarks = self.rows[first..gap].iter().all(|row| row.reach() < width.max(3));
        if is_header && are_remarks && self.rows[gap].reach() >= width { gap } else { first }
    }
}

/// Excel's `sep=;` line: where it ends, and what it names.
fn declared_delimiter(text: &str) -> (usize, Option<u8>) {
    let line = text.split_inclusive('\n').next().unwrap_or_default();
    match line.trim_start_matches('"').as_bytes().split_at_checked(4) {
        Some((key, [mark, ..]))
            if key.eq_ignore_ascii_case(b"sep=") && DELIMITERS.contains(mark) =>
        {
            (line.len(), Some(*mark))
        }
        _ => (0, None),
    }
}

/// Counting marks would be fooled by decimal commas, so the split that leaves the most numbers whole wins.
fn likeliest_delimiter(text: &str) -> u8 {
    let end = text.match_indices('\n').nth(SAMPLED_LINES).map_or(text.len(), |(end, _)| end);
    let splits = DELIMITERS.map(|mark| (mark, records::split(&text[..end], 0, mark)));
    let split_rows = |(mark, records): &(u8, Records)| {
        // Any sentence has spaces, so they part only rows of numbers.
        let is_split = |row: &&Row| {
            row.cells.len() > 1 && (*mark != b' ' || row.reach() > 1 && row.is_all_numbers())
        };
        let rows = records.rows.iter().filter(is_split);
        let numbers = rows.clone().flat_map(Row::filled).filter(|cell| cell.is_number());
        (numbers.map(|cell| cell.text.len()).sum::<usize>(), rows.count())
    };
    let scores = splits.each_ref().map(split_rows);
    let most_rows = scores.iter().map(|score| score.1).max().unwrap_or(0);
    let likely = DELIMITERS.into_iter().zip(scores).filter(|(_, score)| score.1 * 2 >= most_rows);
    likely.fold((b',', (0, 0)), |best, next| if next.1 > best.1 { next } else { best }).0
}

/// Where spaces part the cells, `L (m)` is still one heading, and the `#` before it is none.
fn rejoin_words(row: &mut Row) {
    let mut cells: Vec<Cell> = Vec::new();
    for cell in row.cells.drain(..).filter(|cell| !cell.text.is_empty()) {
        let goes_on = |last: &Cell| {
            let is_open =
                last.text.matches(['(', '[']).count() > last.text.matches([')', ']']).count();
            let is_unit = cell.text.starts_with(['(', '[']) && !last.text.ends_with([')', ']']);
            is_open || is_unit || last.text == "#" || cell.text == "/" || last.text.ends_with(" /")
        };
        match cells.last_mut() {
            Some(last) if goes_on(last) => {
                last.text.extend([" ", &cell.text]);
                last.span.end = cell.span.end;
            }
            _ => cells.push(cell),
        }
    }
    row.cells = cells;
}
