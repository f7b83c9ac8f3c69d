//! Splitting text into rows and cells at one delimiter.
//!
//! This drives the `csv` crate's engine, since the crate itself does not tell where a cell is.

use std::ops::Range;

use csv_core::{ReadFieldResult, ReaderBuilder};

use crate::fault::Fault;
use crate::sheet::{Cell, MOST_COLUMNS, MOST_ROWS, Row};

/// The rows that hold anything, up to the first fault.
pub(crate) struct Records {
    pub rows: Vec<Row>,
    pub fault: Option<Fault>,
}

/// Reads `text` from `start` on. A `delimiter` of a space stands for any run of them.
pub(crate) fn split(text: &str, start: usize, delimiter: u8) -> Records {
    let mut rows = Vec::new();
    let fault = read_rows(text, start, delimiter, &mut rows).err();
    Records { rows, fault }
}

fn read_rows(text: &str, mut at: usize, delimiter: u8, rows: &mut Vec<Row>) -> Result<(), Fault> {
    let mut reader = ReaderBuilder::new().delimiter(delimiter).build();
    let mut unquoted = vec![0; text.len() + 1];
    let mut row = Row::default();
    loop {
        // The engine would take a quote after a space for text.
        let is_padding = |it: char| it == ' ' || it == '\n' && row.cells.is_empty();
        let start = text.len() - text[at..].trim_start_matches(is_padding).len();
        row.follows_gap |= text[at..start].contains('\n');
        let (mut result, length, written) =
            reader.read_field(&text.as_bytes()[start..], &mut unquoted);
        at = start + length;
        let ends_at_mark = result != ReadFieldResult::InputEmpty && length > 0;
        if result == ReadFieldResult::InputEmpty {
            result = reader.read_field(&[], &mut unquoted[written..]).0;
        }
        let ReadFieldResult::Field { record_end } = result else { return Ok(()) };

        let typed = text[start..at - usize::from(ends_at_mark)].trim_end();
        let span = start..start + typed.len();
        check_quotes(typed, &span)?;
        let cell = Cell { text: String::from_utf8_lossy(&unquoted[..written]).trim().into(), span };
        if row.cells.len() < MOST_COLUMNS {
            row.cells.push(cell);
        } else if !cell.text.is_empty() {
            let message = format!("this row is over the limit of {MOST_COLUMNS} columns");
            return Err(Fault::new(cell.span, message, "put each quantity down a column"));
        }
        if record_end {
            let ended = std::mem::take(&mut row);
            row.follows_gap = ended.reach() == 0;
            keep(ended, rows)?;
        }
    }
}

fn keep(row: Row, rows: &mut Vec<Row>) -> Result<(), Fault> {
    if row.reach() == 0 {
        return Ok(());
    }
    // The header and a title are not held against the limit.
    if rows.len() >= MOST_ROWS + MOST_ROWS / 100 {
        let message = format!("this file is over the limit of {MOST_ROWS} rows");
        return Err(Fault::new(row.span(), message, "keep every tenth row, or average them"));
    }
    rows.push(row);
    Ok(())
}

/// A quote that is never closed takes the rows below it into one cell.
fn check_quotes(typed: &str, span: &Range<usize>) -> Result<(), Fault> {
    let is_closed = typed.ends_with('"') && typed.matches('"').count().is_multiple_of(2);
    if typed.starts_with('"') && typed.contains('\n') && !is_closed {
        let hint = "end the cell with `\"`, or take this one out";
        return Err(Fault::new(span.start..span.start + 1, "this quote is never closed", hint));
    }
    Ok(())
}
