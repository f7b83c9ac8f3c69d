//! `{csv-table}`: a table from a data file, or from rows typed in the lesson.

use std::sync::Arc;

use carom_data::{Cell, Fault, Row, Sheet};
use pulldown_cmark::Alignment;

use super::Builder;
use crate::lesson::{Excerpt, Figure, Kind, Node, Nodes, Table, TargetKind, Word};
use crate::parse::attributes::Attributes;
use crate::parse::comments;
use crate::parse::scan::Directive;
use crate::problem::Problem;
use crate::source::Span;

/// More would make a page that no phone lays out.
const MOST_CELLS: usize = 20_000;
const EXTENSIONS: [&str; 7] = ["csv", "tsv", "txt", "dat", "xlsx", "xls", "ods"];

/// A table's rows, and whether the first is its header.
struct Rows {
    rows: Vec<Row>,
    has_header: bool,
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
        let option = |key| value(attributes, key).map(Excerpt::to_word);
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

        let mut inside = Nodes::new();
        let table = match file {
            Some(file) => self.table_in_file(&file, attributes, span, &mut inside),
            None if body.text.is_empty() => {
                let hint =
                    "name a file, as in `:::{csv-table} results.csv`, or type the rows below";
                let place = self.span(name.span.clone());
                inside.push(self.error(Problem::error(
                    "data",
                    place,
                    "this table has no rows",
                    hint,
                )));
                None
            }
            None => self.table_in_body(&body, attributes, &mut inside),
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
        attributes: &Attributes,
        span: Span,
        out: &mut Nodes,
    ) -> Option<Table> {
        let place = self.span(file.span.clone());
        let opened = self.open_data(&file.text, place, out)?;
        let rows = read(&opened.text, attributes, true);
        let rows = rows.map_err(|fault| out.push(self.blame_data(&opened, fault, place))).ok()?;
        Some(self.table_of(rows, attributes, |_, cell| {
            vec![Node::new(span, Kind::Text(cell.text.as_str().into()))]
        }))
    }

    /// The author's own cells are markdown.
    fn table_in_body(
        &mut self,
        body: &Excerpt,
        attributes: &Attributes,
        out: &mut Nodes,
    ) -> Option<Table> {
        let rows = read(&body.text, attributes, false).map_err(|Fault { span, message, hint }| {
            let place = self.span(body.origins.range(span));
            out.push(self.error(Problem::error("data", place, message, hint)));
        });
        Some(self.table_of(rows.ok()?, attributes, |builder, cell| builder.typed_cell(body, cell)))
    }

    fn typed_cell(&mut self, source: &Excerpt, cell: &Cell) -> Nodes {
        let quote = usize::from(source.text[cell.span.clone()].starts_with('"'));
        let start = source.origins.range(cell.span.clone()).start + quote;
        self.phrase(&Word::at(&cell.text.replace('\n', " "), start))
    }

    fn table_of(
        &mut self,
        Rows { rows, has_header }: Rows,
        attributes: &Attributes,
        content: impl Fn(&mut Self, &Cell) -> Nodes,
    ) -> Table {
        let mut cells: Vec<Vec<Nodes>> = Vec::new();
        match value(attributes, "header") {
            Some(header) => cells.push(self.typed_header(header)),
            None if !has_header => cells.push(Vec::new()),
            None => {}
        }
        let width =
            rows.iter().map(Row::reach).chain(cells.iter().map(Vec::len)).max().unwrap_or(0);
        for row in &rows {
            cells.push(row.cells.iter().take(width).map(|cell| content(self, cell)).collect());
        }
        for row in cells.iter_mut().filter(|row| !row.is_empty()) {
            row.resize(width, Nodes::new());
        }
        let alignments =
            (0..width).map(|column| alignment(&rows[usize::from(has_header)..], column));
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

fn value<'a>(attributes: &'a Attributes, key: &str) -> Option<&'a Excerpt> {
    attributes.options.iter().find(|option| option.0.text == key).map(|option| &option.1)
}

fn read(text: &str, attributes: &Attributes, is_file: bool) -> Result<Rows, Fault> {
    let delimiter = value(attributes, "delim").and_then(|it| match it.text.as_str() {
        "tab" | "\\t" => Some(b'\t'),
        "space" => Some(b' '),
        other => other.bytes().next().filter(|_| other.len() == 1),
    });
    let sheet = Sheet::read(text, delimiter)?;
    let start = if is_file { sheet.start() } else { 0 };
    let mut rows = sheet.rows;
    rows.drain(..start);
    let width = rows.iter().map(Row::reach).max().unwrap_or(1);
    if let Some(extra) = rows.get(MOST_CELLS / width) {
        let message = format!("this table is over the limit of {MOST_CELLS} cells");
        return Err(Fault::new(extra.span(), message, "link to the file, and show a part of it"));
    }
    let has_header = match value(attributes, "header-rows") {
        Some(count) => count.text != "0",
        None => is_file && value(attributes, "header").is_none() && !rows[0].is_all_numbers(),
    };
    Ok(Rows { rows, has_header })
}

/// Numbers line up on their last digits.
fn alignment(rows: &[Row], column: usize) -> Alignment {
    let cells =
        rows.iter().filter_map(|row| row.cells.get(column)).filter(|it| !it.text.is_empty());
    let numbers = cells.clone().filter(|cell| cell.is_number()).count();
    if numbers * 2 > cells.count() { Alignment::Right } else { Alignment::None }
}
