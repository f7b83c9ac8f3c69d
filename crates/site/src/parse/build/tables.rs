//! Tables of bars, grids and lists, and the captions above or below them.

use std::ops::Range;
use std::sync::Arc;

use pulldown_cmark::{Alignment, Event, Tag};

use super::blocks::unwrapped;
use super::inlines::trim;
use super::stream::Stream;
use super::{Builder, Within};
use crate::lesson::{Figure, Kind, Node, Nodes, Table, TargetId, TargetKind, walk_mut};
use crate::parse::attributes::Attributes;
use crate::parse::scan::{self, Directive, Grid, Notation, is_table_caption, starts_table};
use crate::problem::Problem;
use crate::source::Span;

/// A grid may hold a grid, but each level reads its text again.
const DEEPEST_GRID: usize = 60;

impl Builder<'_> {
    pub(super) fn pipe_table(
        &mut self,
        alignments: Vec<Alignment>,
        span: Span,
        stream: &mut Stream,
        out: &mut Nodes,
    ) {
        let names = std::mem::take(&mut self.waiting_names);
        let above = self.caption_above.take();
        let mut rows = Vec::new();
        while let Some((Event::Start(_), row)) = stream.next() {
            let mut cells = Vec::with_capacity(alignments.len());
            let mut read = row.start;
            while let Some((Event::Start(_), cell)) = stream.next() {
                cells.push(self.body(stream));
                read = cell.end;
            }
            self.report_surplus(read.min(row.end)..row.end, stream);
            rows.push(cells);
        }
        self.add_table(Table { alignments, rows }, names, above, span, stream, out);
    }

    /// `rest` is what follows the last cell of a row that markdown has read.
    fn report_surplus(&mut self, rest: Range<usize>, stream: &Stream) {
        let is_empty = |c: char| c == '|' || c.is_whitespace();
        let text = &stream.markdown.text[rest.clone()];
        if !stream.restored(text).chars().all(is_empty) {
            let start = rest.end - text.trim_start_matches(is_empty).len();
            let place =
                stream.source_range(start..rest.start + text.trim_end_matches(is_empty).len());
            let message = "this row has more cells than the table's head, so this is left out";
            let hint = r"add a column to the head and its rule, or write a bar in a cell as `\|`";
            self.report(Problem::warning("table", place, message, hint));
        }
    }

    pub(super) fn grid_table(
        &mut self,
        grid: Grid,
        span: Span,
        stream: &mut Stream,
        out: &mut Nodes,
    ) {
        if self.within.depth > DEEPEST_GRID {
            let message = "this table is nested too deeply";
            return out.push(self.error(Problem::error("limit", span, message, "flatten it")));
        }
        let names = std::mem::take(&mut self.waiting_names);
        let above = self.caption_above.take();
        let mut rows = Vec::from_iter((!grid.has_head).then(Vec::new));
        for row in &grid.rows {
            rows.push(row.iter().map(|lines| self.grid_cell(lines, stream.source)).collect());
        }
        self.add_table(
            Table { alignments: grid.alignments, rows },
            names,
            above,
            span,
            stream,
            out,
        );
    }

    /// Reads a cell from a copy in which its lines keep their places, and all between them is space.
    fn grid_cell(&mut self, lines: &[Range<usize>], source: &str) -> Nodes {
        let Some(start) = lines.first().map(|first| first.start) else { return Nodes::new() };
        let typed =
            lines.iter().map(|line| &source[line.clone()]).filter(|it| !it.trim().is_empty());
        let indent = typed.map(|it| it.len() - it.trim_start_matches(' ').len()).min().unwrap_or(0);
        let offset = self.within.offset + start;
        let mut text = String::new();
        let mut breaks = Vec::new();
        for line in lines {
            let from = line.end.min(line.start + indent);
            let Some(typed) = source.get(from..line.end).map(str::trim_end) else { continue };
            if let Some(gap) = (from - start).checked_sub(text.len() + 1) {
                text.extend(std::iter::repeat_n(' ', gap).chain(['\n']));
            }
            let broken = typed.strip_suffix('\\').filter(|rest| !rest.ends_with('\\'));
            text.push_str(broken.unwrap_or(typed));
            breaks.extend(broken.map(|_| offset + text.len()));
        }
        let mut nodes = self.inside(Within { offset, ..self.within }, |builder| {
            let mut scanned = scan::blocks(
                &text,
                0,
                builder.latex_delimiters,
                builder.dialect,
                builder.has_bibliography(),
            );
            builder.adopt(&mut scanned);
            builder.body(&mut Stream::new(&text, &scanned.markdown, scanned.finds))
        });
        // The space at the ends of the lines is not the author's.
        walk_mut(&mut nodes, &mut |node| {
            let Range { start, end } = node.span.range();
            let next_break = breaks.get(breaks.partition_point(|at| *at < start));
            match &mut node.kind {
                Kind::LineBreak if next_break.is_none_or(|at| *at >= end) => {
                    node.kind = Kind::Text("\n".into());
                }
                Kind::Code(code) => {
                    code.text = code.text.lines().flat_map(|it| [it.trim_end(), "\n"]).collect();
                }
                _ => {}
            }
        });
        unwrapped(nodes)
    }

    /// Reads the paragraph at `range` of the markdown, if it is the caption of a table below it.
    pub(super) fn read_caption_above(
        &mut self,
        range: Range<usize>,
        stream: &mut Stream,
        out: &mut Nodes,
    ) -> bool {
        if !is_table_caption(&stream.markdown.text[range.start..]) {
            return false;
        }
        let end = stream.source_range(range).end;
        let below = stream.source.get(end..).unwrap_or_default();
        if !starts_table(below.trim_start_matches([' ', '\t', '\n', '>'])) {
            return false;
        }
        let names = std::mem::take(&mut self.waiting_names);
        let (caption, attributes) = self.title(stream);
        self.waiting_names = names;
        // It stays a paragraph if no table takes it.
        let Some(span) = caption.first().map(|first| first.span) else { return true };
        self.caption_above = Some((span, attributes));
        out.push(Node::new(span, Kind::Paragraph(caption)));
        true
    }

    fn add_table(
        &mut self,
        table: Table,
        names: Vec<TargetId>,
        above: Option<(Span, Attributes)>,
        span: Span,
        stream: &mut Stream,
        out: &mut Nodes,
    ) {
        let table = Node::new(span, Kind::Table(Box::new(table)));
        let opens_caption = |event: &Event, markdown: &str| {
            *event == Event::Start(Tag::Paragraph) && is_table_caption(markdown)
        };
        let (mut caption, attributes) = if let Some((place, attributes)) = above
            && let Some(Node { kind: Kind::Paragraph(caption), .. }) =
                out.pop_if(|it| it.span == place)
        {
            (caption, attributes)
        } else if stream.next_if(opens_caption).is_some() {
            self.title(stream)
        } else {
            return out.push(table);
        };
        if let Some(Node { kind: Kind::Text(text), span, .. }) = caption.first_mut() {
            let cut = text.find(':').map_or(0, |colon| colon + 1);
            text.keep(cut..text.len());
            let Range { start, end } = span.range();
            *span = Span::new(span.file, end.min(start + cut)..end);
        }
        self.waiting_names = names;
        let kind = TargetKind::Table;
        let target = self.numbered_if_named(kind, attributes.id, span);
        let figure = Figure { kind, target, body: vec![table], caption: trim(caption) };
        out.push(Node::new(span, Kind::Figure(Arc::new(figure))));
    }

    /// A list of rows, each of which is a list of cells.
    pub(super) fn list_table(
        &mut self,
        directive: Directive,
        span: Span,
        stream: &mut Stream,
    ) -> Kind {
        let Directive { name, notation, argument, attributes, .. } = directive;
        let kind = TargetKind::Table;
        let target = match argument.text.is_empty() {
            true => self.numbered_if_named(kind, attributes.label(), span),
            false => Some(self.numbered(kind, attributes.label(), span)),
        };
        let mut caption = self.phrase(&argument);
        let mut body = self.body(stream);
        // Quarto's has a head unless it says not, and its caption is its first paragraph.
        let is_quartos = notation == Notation::Div;
        if is_quartos && matches!(body.first(), Some(Node { kind: Kind::Paragraph(_), .. })) {
            caption = unwrapped(vec![body.remove(0)]);
        }
        let has_head = attributes.option("header-rows").map_or(is_quartos, |rows| rows.text != "0");
        let mut has_rows = false;
        for node in &mut body {
            let Some(mut rows) = rows_of(node) else { continue };
            let width = rows.iter().map(Vec::len).max().unwrap_or(0);
            if rows.len() * width <= super::csv_table::MOST_CELLS {
                rows.iter_mut().for_each(|row| row.resize(width, Nodes::new()));
            }
            rows.splice(..0, (!has_head).then(Vec::new));
            let alignments = vec![Alignment::None; width];
            node.kind = Kind::Table(Box::new(Table { alignments, rows }));
            has_rows = true;
        }
        if !has_rows {
            let message =
                "this is shown as it is, since it is not a list of rows that are lists of cells";
            let hint = "start each row with `* - `, and each further cell with `  - `";
            self.report(Problem::warning("table", name.span, message, hint));
        }
        Kind::Figure(Arc::new(Figure { kind, target, body, caption }))
    }
}

/// The cells of a list whose items each hold a list and nothing else.
fn rows_of(node: &Node) -> Option<Vec<Vec<Nodes>>> {
    fn items(node: &Node) -> Option<impl Iterator<Item = &Nodes>> {
        let Kind::List(list) = &node.kind else { return None };
        Some(list.items.iter().filter_map(|item| match &item.kind {
            Kind::Item(inside) => Some(inside),
            _ => None,
        }))
    }
    let cells = |row: &Nodes| {
        let mut cells = Vec::new();
        for list in row.iter().filter(|node| !node.is_blank()) {
            cells.extend(items(list)?.cloned().map(unwrapped));
        }
        Some(cells)
    };
    items(node)?.map(cells).collect()
}
