//! A sheet as named columns of numbers.

use std::ops::Range;

use crate::fault::{Fault, quoted};
use crate::heading::{Heading, Likeness, bracketed_end};
use crate::number::{Mark, Readings, is_missing, looks_like_value};
use crate::sheet::{Cell, Row, Sheet};

/// A header is looked for among this many rows.
const DEEPEST_HEADER: usize = 100;
/// A message lists no more columns.
const MOST_LISTED: usize = 12;
/// What a row that sums up the others starts with. `Max` and `Min` are people's names too.
#[rustfmt::skip]
const SUMMARIES: [&str; 19] = [
    "total", "totals", "subtotal", "grand total", "sum", "mean", "average", "avg", "median", "stdev",
    "std dev", "standard deviation", "summe", "gesamt", "mittelwert", "suma", "promedio", "somme", "moyenne",
];

#[derive(Debug)]
pub struct Table {
    pub headings: Vec<Heading>,
    pub rows: Vec<Row>,
    /// How many rows of totals or means were left out.
    pub summaries: usize,
    /// How many rows of values were left out for the `#` that they start with.
    pub commented: usize,
    header: Range<usize>,
    delimiter: u8,
    /// The names that it was opened for.
    wanted: Vec<String>,
}

#[derive(Debug)]
pub struct Column {
    /// Its heading's, or else the one that every cell has. Empty if there is none.
    pub unit: String,
    /// One for each row. `None` where nothing was measured.
    pub values: Vec<Option<f64>>,
}

impl Table {
    /// Its header is the row that has the most of the `wanted` names, and what is above that is a title.
    pub fn of(sheet: Sheet, wanted: &[&str]) -> Result<Self, Fault> {
        let score = |row: &Row| {
            let headings: Vec<_> = row.cells.iter().map(Heading::of).collect();
            let fits = |heading: &&Heading| wanted.iter().any(|it| heading.likeness(it).is_some());
            if row.filled().count() > 1 { headings.iter().filter(fits).count() } else { 0 }
        };
        let scores: Vec<_> = sheet.rows.iter().take(DEEPEST_HEADER).map(score).collect();
        let best = scores.iter().copied().max().filter(|&best| best > 0);
        let first = scores.iter().position(|&it| Some(it) == best).unwrap_or_else(|| sheet.start());
        let mut rows = sheet.rows.into_iter().skip(first).peekable();
        let header = rows.next().unwrap_or_default();
        if header.is_all_numbers() {
            let hint = "put a row above the numbers, such as `L (m),T (s)`";
            return Err(Fault::new(header.span(), "no header names the columns", hint));
        }
        let mut table = Self {
            headings: header.cells.iter().map(Heading::of).collect(),
            rows: Vec::new(),
            summaries: 0,
            commented: 0,
            header: header.span(),
            delimiter: sheet.delimiter,
            wanted: wanted.iter().map(|&name| name.to_owned()).collect(),
        };
        if let Some(units) = rows.next_if(|row| table.holds_units(row)) {
            table.take_units(&units);
        }
        // Files that were joined repeat their header.
        let is_header =
            |row: &Row| row.filled().map(|it| &it.text).eq(header.filled().map(|it| &it.text));
        table.rows = rows.filter(|row| !is_header(row)).collect();
        table.drop_remarks();
        // Where most rows are means, those are the data.
        let summaries = table.rows.iter().filter(|row| is_summary(row)).count();
        if summaries * 2 < table.rows.len() {
            table.rows.retain(|row| !is_summary(row));
            table.summaries = summaries;
        }
        table.check_rows()?;
        Ok(table)
    }

    fn drop_remarks(&mut self) {
        // Among rows that start `1` and `2`, a `#3` has been struck out. Otherwise it is a label.
        let starts_with_value = |row: &Row| {
            !row.is_comment() && row.cells.first().is_some_and(|it| looks_like_value(&it.text))
        };
        let has_labels = !self.rows.iter().any(starts_with_value);
        let width = self.headings.iter().filter(|it| !it.name.is_empty()).count();
        let holds_values = |row: &Row| {
            let rest = || row.filled().skip(1).map(|cell| looks_like_value(&cell.text));
            rest().any(|it| it) && (row.cells.len() >= width || rest().all(|it| it))
        };
        let is_labelled = |row: &Row| has_labels && is_numbered(row) && holds_values(row);
        let remarks = self.rows.extract_if(.., |row| is_remark(row) && !is_labelled(row));
        self.commented = remarks.filter(holds_values).count();
    }

    fn holds_units(&self, row: &Row) -> bool {
        let agrees = |(heading, cell): (&Heading, &Cell)| {
            heading.unit.is_empty() || cell.text.is_empty() || unit_in(cell) == heading.unit
        };
        self.headings.iter().zip(&row.cells).all(agrees)
            && !row.is_comment()
            && row.filled().all(|cell| cell.text == "[1]" || !looks_like_value(&cell.text))
            && !row.filled().all(|cell| is_missing(&cell.text))
    }

    fn take_units(&mut self, row: &Row) {
        for (heading, cell) in
            self.headings.iter_mut().zip(&row.cells).filter(|it| it.0.unit.is_empty())
        {
            heading.unit = unit_in(cell).to_owned();
            heading.span = cell.span.clone();
        }
    }

    fn check_rows(&self) -> Result<(), Fault> {
        if self.rows.is_empty() {
            let hint = "put each measurement on a row of its own";
            return Err(Fault::new(
                self.header.clone(),
                "there are no rows below this header",
                hint,
            ));
        }
        let width = self.headings.len();
        let has_strays = |row: &&Row| row.cells.iter().skip(width).any(Cell::is_number);
        let Some(row) = self.rows.iter().find(has_strays) else { return Ok(()) };
        let message = format!("this row has {} cells, but the header has {width}", row.reach());
        let hint = match self.delimiter {
            b',' => {
                "a decimal comma or a thousands comma splits its number: put it in quotes, or part the cells with `;`"
            }
            _ => "give every column a heading",
        };
        Err(Fault::new(row.span(), message, hint))
    }

    /// The index of the column that `name` stands for.
    pub fn find(&self, name: &str) -> Result<Option<usize>, Fault> {
        // A column `T` is not the `t` that is missing, if `T` is wanted too.
        let is_claimed = |heading: &Heading, likeness| {
            let is_closer =
                |other: &String| heading.likeness(other).is_some_and(|it| it < Likeness::LastWord);
            likeness >= Likeness::LastWord && self.wanted.iter().any(is_closer)
        };
        let fits = self.headings.iter().enumerate().filter_map(|(index, heading)| {
            Some((heading.likeness(name).filter(|&it| !is_claimed(heading, it))?, index))
        });
        let mut fits: Vec<_> = fits.collect();
        fits.sort_unstable();
        match fits[..] {
            [(best, _), (next, index), ..] if best == next => {
                let message = format!("two columns could be {}", quoted(name));
                Err(Fault::new(self.headings[index].span.clone(), message, "rename one"))
            }
            _ => Ok(fits.first().map(|fit| fit.1)),
        }
    }

    /// The columns' names, for a hint.
    pub fn names(&self) -> String {
        listed(self.headings.iter())
    }

    /// The names of the columns that it was not opened for. Empty if there are none.
    pub fn unwanted_names(&self) -> String {
        let wanted: Vec<_> = self.wanted.iter().filter_map(|name| self.find(name).ok()?).collect();
        let others = self.headings.iter().enumerate().filter(|it| !wanted.contains(&it.0));
        listed(others.map(|it| it.1))
    }

    /// Where a cell is, or its row if that ends before it.
    pub fn span(&self, row: usize, column: usize) -> Range<usize> {
        let row = &self.rows[row];
        row.cells.get(column).map_or_else(|| row.span(), |cell| cell.span.clone())
    }

    /// Reads a column. Unless its decimal `mark` is given, the numbers themselves show it.
    pub fn column(&self, index: usize, mark: Option<Mark>) -> Result<Column, Fault> {
        let cell = |row| Row::value_at(row, index);
        let cells: Vec<_> = self.rows.iter().map(cell).collect();
        let likely = mark.or_else(|| self.likely_mark(cells.iter().flatten().copied()));
        // A stray `3.125` among decimal commas is a slip more often than it is 3125.
        let is_grouped = |mark: Mark| {
            cells.iter().flatten().any(|cell| {
                mark.finds_thousands_in(&cell.text)
                    && Readings::of(&cell.text).evidence() == Some(mark)
            })
        };
        let allows_thousands = mark.is_some() || likely.is_some_and(is_grouped);
        let mut units = cells.iter().flatten().map(|cell| Readings::of(&cell.text).unit);
        let shared = units.next().filter(|&first| units.all(|unit| unit == first));
        let unit = match self.headings[index].unit.as_str() {
            "" => shared.unwrap_or_default(),
            unit => unit,
        };
        let read = |cell: &Cell| {
            let readings = Readings::of(&cell.text);
            if !readings.unit.is_empty() && readings.unit != unit {
                return Err(not_a_number(cell, &self.headings[index]));
            }
            match (readings.with_point, readings.with_comma) {
                (Some(one), Some(other)) if one != other => {
                    let sure =
                        likely.filter(|it| allows_thousands || !it.finds_thousands_in(&cell.text));
                    sure.and_then(|it| readings.with(it)).ok_or_else(|| ambiguous(cell))
                }
                (one, other) => {
                    one.or(other).ok_or_else(|| not_a_number(cell, &self.headings[index]))
                }
            }
        };
        let values = cells.iter().map(|cell| cell.map(read).transpose());
        Ok(Column { values: values.collect::<Result<_, _>>()?, unit: unit.to_owned() })
    }

    /// The mark of a number such as `1,234`: that of its column, or its file, or its delimiter's custom.
    fn likely_mark<'a>(&self, column: impl Iterator<Item = &'a Cell> + Clone) -> Option<Mark> {
        let mut marks = marks_shown(column.clone());
        if marks.is_empty() {
            marks = marks_shown(self.rows.iter().flat_map(Row::filled).filter(|it| it.is_number()));
        }
        let has = |mark: char| column.clone().any(|cell| cell.text.contains(mark));
        match marks[..] {
            [only] => Some(only),
            [] if self.delimiter == b';' => (!has('.')).then_some(Mark::Comma),
            [] => (!has(',')).then_some(Mark::Point),
            _ => None,
        }
    }
}

impl Row {
    /// Its cell in that column, if it holds a value.
    fn value_at(&self, column: usize) -> Option<&Cell> {
        self.cells.get(column).filter(|cell| !is_missing(&cell.text))
    }
}

fn listed<'a>(headings: impl Iterator<Item = &'a Heading>) -> String {
    let named = headings.filter(|heading| !heading.name.is_empty());
    named.take(MOST_LISTED).map(|it| quoted(&it.name)).collect::<Vec<_>>().join(", ")
}

/// A cell of a row of units, without its brackets.
fn unit_in(cell: &Cell) -> &str {
    bracketed_end(&cell.text).filter(|it| it.0.is_empty()).map_or(&*cell.text, |it| it.1).trim()
}

/// Whether it starts as `#12` does.
fn is_numbered(row: &Row) -> bool {
    let label = row.cells.first().and_then(|cell| cell.text.strip_prefix('#'));
    label.is_some_and(|number| number.parse::<u32>().is_ok())
}

fn is_summary(row: &Row) -> bool {
    let first = row.filled().next().map_or("", |cell| cell.text.trim_end_matches([':', '.']));
    SUMMARIES.iter().any(|word| first.eq_ignore_ascii_case(word))
}

/// A comment, or words alone on their row.
fn is_remark(row: &Row) -> bool {
    let is_words =
        |cell: &Cell| !cell.text.starts_with(|it: char| it.is_ascii_digit() || "+-−.".contains(it));
    row.is_comment() || row.filled().count() == 1 && row.filled().all(is_words)
}

fn marks_shown<'a>(cells: impl Iterator<Item = &'a Cell>) -> Vec<Mark> {
    let shown: Vec<_> = cells.filter_map(|cell| Readings::of(&cell.text).evidence()).collect();
    [Mark::Point, Mark::Comma].into_iter().filter(|mark| shown.contains(mark)).collect()
}

fn ambiguous(cell: &Cell) -> Fault {
    let message = format!(
        "{} could be read in two ways: with a decimal mark, or a mark between thousands",
        quoted(&cell.text)
    );
    Fault::new(cell.span.clone(), message, "give the plot `:decimal: point` or `:decimal: comma`")
}

fn not_a_number(cell: &Cell, heading: &Heading) -> Fault {
    let text = &cell.text;
    let starts_with_digit = text.starts_with(|it: char| it.is_ascii_digit());
    let hint = if text.starts_with('#') && text.ends_with(['!', '?', '#']) {
        "mend the spreadsheet's formula, and save the file again"
    } else if text.contains('±') || text.contains("+/-") {
        "give the uncertainty a column of its own"
    } else if starts_with_digit && text.contains([':', '/', '-']) {
        "write a date, a time or a fraction as a plain number, such as seconds from the start"
    } else if looks_like_value(text) {
        "write the number alone, with its unit in the heading"
    } else {
        "leave a cell empty if it has no value, or start the row with `#` to leave it out"
    };
    let message =
        format!("{} in the column {} is not a number", quoted(text), quoted(&heading.name));
    Fault::new(cell.span.clone(), message, hint)
}
