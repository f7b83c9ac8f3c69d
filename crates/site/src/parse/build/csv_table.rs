//! `{csv-table}`: a table from a data file, or from rows typed in the lesson.
//!
//! Its faults are warnings, since a course that was written for another tool must still build.

use std::sync::Arc;

use carom_data::{Cell, Fault, Row, Sheet};
use pulldown_cmark::Alignment;

use super::Builder;
use super::csv_options::CsvOptions;
use crate::diagnostic::Level;
use crate::lesson::{Excerpt, Figure, Kind, Node, Nodes, Table, TargetKind, Word};
use crate::parse::comments;
use crate::parse::scan::Directive;
use crate::problem::Problem;
use crate::source::Span;

/// More would make a page that no phone lays out.
pub(super) const MOST_CELLS: usize = 20_000;
const EXTENSIONS: [&str; 7] = ["csv", "tsv", "txt", "dat", "xlsx", "xls", "ods"];

/// A table's rows, and how many of them make its header.
struct Rows {
    rows: Vec<Row>,
    header_rows: usize,
}

impl Builder<'_> {
    pub(super) fn csv_table(
        &mut self,
        directive: &Directive,
        body: Excerpt,
        span: Span,
        out: &mut Nodes,
    ) {
        let Directive { name, argument, attributes, .. } = directive;
        let mut problems = Vec::new();
        let body = comments::removed(body, &mut problems).trimmed();
        problems.into_iter().for_each(|problem| self.report(problem));

        let names_file = |word: &&Word| {
            let extension = word.text.rsplit_once('.').map_or("", |it| it.1);
            EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known))
        };
        let option = |key| attributes.option(key).map(Excerpt::to_word);
        let (file, title) = match option("file").or_else(|| option("url")) {
            Some(file) => (Some(file), Some(argument.clone())),
            None if names_file(&argument) => (Some(argument.clone()), None),
            None => (None, Some(argument.clone())),
        };
        let caption = title.filter(|it| !it.text.is_empty()).or_else(|| option("caption"));
        // Below a file's name, the body can only be a caption.
        let caption = caption.or_else(|| file.as_ref().map(|_| body.to_word())).unwrap_or_default();
        let label = attributes.label();
        let is_numbered = label.is_some() || !caption.text.is_empty();
        let target = is_numbered.then(|| self.numbered(TargetKind::Table, label, span));
        let caption = self.phrase(&caption);

        let options = self.csv_options(attributes);
        let mut inside = Nodes::new();
        let table = match file {
            Some(file) => self.table_in_file(&file, &options, span, &mut inside),
            None if body.text.is_empty() => {
                let hint =
                    "name a file, as in `:::{csv-table} results.csv`, or type the rows below";
                self.report(Problem::warning(
                    "data",
                    name.span.clone(),
                    "this table has no rows",
                    hint,
                ));
                None
            }
            None => self.table_in_body(&body, &options, &mut inside),
        };
        inside.extend(table.map(|table| Node::new(span, Kind::Table(Box::new(table)))));
        if !is_numbered {
            return out.append(&mut inside);
        }
        let figure = Figure { kind: TargetKind::Table, target, body: inside, caption };
        out.push(Node::new(span, Kind::Figure(Arc::new(figure))));
    }

    /// A file's cells are text, whatever they hold.
    fn table_in_file(
        &mut self,
        file: &Word,
        options: &CsvOptions,
        span: Span,
        out: &mut Nodes,
    ) -> Option<Table> {
        let place = self.span(file.span.clone());
        let opened = self.open_data(&file.text, place, Level::Warning, out)?;
        let rows = read(&opened.text, options, true);
        let rows =
            rows.map_err(|fault| self.blame_data(&opened, fault, place, Level::Warning)).ok()?;
        Some(self.table_of(rows, options, span, |_, cell| {
            vec![Node::new(span, Kind::Text(cell.text.as_str().into()))]
        }))
    }

    /// The author's own cells are markdown. Rows that cannot be read are kept as they were typed.
    fn table_in_body(
        &mut self,
        body: &Excerpt,
        options: &CsvOptions,
        out: &mut Nodes,
    ) -> Option<Table> {
        let span = self.span(body.to_word().span);
        let rows = read(&body.text, options, false).map_err(|Fault { span, message, hint }| {
            self.report(Problem::warning("data", body.origins.range(span), message, hint));
            out.extend(self.phrase(&body.to_word()));
        });
        Some(
            self.table_of(rows.ok()?, options, span, |builder, cell| {
                builder.typed_cell(body, cell)
            }),
        )
    }

    fn typed_cell(&mut self, source: &Excerpt, cell: &Cell) -> Nodes {
        let quote = usize::from(source.text[cell.span.clone()].starts_with('"'));
        let start = source.origins.range(cell.span.clone()).start + quote;
        self.phrase(&Word::at(&cell.text.replace('\n', " "), start))
    }

    fn table_of(
        &mut self,
        Rows { rows, header_rows }: Rows,
        options: &CsvOptions,
        span: Span,
        content: impl Fn(&mut Self, &Cell) -> Nodes,
    ) -> Table {
        let mut cells = Vec::from_iter(options.header.map(|header| self.typed_header(header)));
        let headers = cells.len() + header_rows;
        let width =
            rows.iter().map(Row::reach).chain(cells.iter().map(Vec::len)).max().unwrap_or(0);
        for row in &rows {
            cells.push(row.cells.iter().take(width).map(|cell| content(self, cell)).collect());
        }
        for row in &mut cells {
            row.resize(width, Nodes::new());
        }
        let header =
            if headers > 0 { joined(cells.drain(..headers), width, span) } else { Vec::new() };
        cells.insert(0, header);
        let alignments = (0..width).map(|column| alignment(&rows[header_rows..], column));
        Table { alignments: alignments.collect(), rows: cells }
    }

    fn typed_header(&mut self, header: &Excerpt) -> Vec<Nodes> {
        // Options lose their outer quotes, which leaves `Treat", "Price` of `"Treat", "Price"`.
        let is_cut =
            header.text.split_once('"').is_some_and(|it| it.1.trim_start().starts_with([',', ';']));
        let mut whole = Excerpt::default();
        if is_cut {
            whole.stand_in("\"", header.origins.range(0..0));
        }
        whole.append(header);
        whole.text.extend(is_cut.then_some('"'));
        let rows = Sheet::read(&whole.text, None).map(|sheet| sheet.rows).unwrap_or_default();
        rows.iter()
            .take(1)
            .flat_map(|row| &row.cells)
            .map(|it| self.typed_cell(&whole, it))
            .collect()
    }
}

/// Several rows of headings as one.
fn joined(rows: impl Iterator<Item = Vec<Nodes>>, width: usize, span: Span) -> Vec<Nodes> {
    let mut header = vec![Nodes::new(); width];
    for row in rows {
        for (heading, cell) in header.iter_mut().zip(row).filter(|it| !it.1.is_empty()) {
            if !heading.is_empty() {
                heading.push(Node::new(span, Kind::Text(" ".into())));
            }
            heading.extend(cell);
        }
    }
    header
}

fn read(text: &str, options: &CsvOptions, is_file: bool) -> Result<Rows, Fault> {
    let sheet = Sheet::read(text, options.delimiter)?;
    let start = if is_file { sheet.start() } else { 0 };
    let mut rows = sheet.rows;
    rows.drain(..start);
    let width = rows.iter().map(Row::reach).max().unwrap_or(1);
    if let Some(extra) = rows.get(MOST_CELLS / width) {
        let message = format!("this table is over the limit of {MOST_CELLS} cells");
        return Err(Fault::new(extra.span(), message, "link to the file, and show a part of it"));
    }
    let starts_with_header = is_file && options.header.is_none() && !rows[0].is_all_numbers();
    let header_rows = options.header_rows.unwrap_or(starts_with_header.into());
    if header_rows > rows.len() {
        let message =
            format!("`:header-rows:` is {header_rows}, but the table ends at row {}", rows.len());
        return Err(Fault::new(
            rows[rows.len() - 1].span(),
            message,
            "count only the rows of headings",
        ));
    }
    Ok(Rows { rows, header_rows })
}

/// Numbers line up on their last digits.
fn alignment(rows: &[Row], column: usize) -> Alignment {
    let cells =
        rows.iter().filter_map(|row| row.cells.get(column)).filter(|it| !it.text.is_empty());
    let numbers = cells.clone().filter(|cell| cell.is_number()).count();
    if numbers * 2 > cells.count() { Alignment::Right } else { Alignment::None }
}
