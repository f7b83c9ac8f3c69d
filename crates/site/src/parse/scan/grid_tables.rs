//! Pandoc's tables that are drawn with `+---+`, and whose cells may hold several lines.

use std::collections::BTreeSet;
use std::ops::Range;

use pulldown_cmark::Alignment;

use super::Scanner;
use super::extensions::Extension;
use super::line::Line;
use crate::parse::comments;

/// Each cell is read from a copy of its lines, so the work grows with the number of columns.
pub(super) const MOST_COLUMNS: usize = 40;

#[derive(Default)]
pub(in crate::parse) struct Grid {
    pub alignments: Vec<Alignment>,
    pub has_head: bool,
    /// Where the lines of each cell are. A cell that spans others is in the first of its places.
    pub rows: Vec<Vec<Vec<Range<usize>>>>,
}

impl<'a> Scanner<'a> {
    pub(super) fn grid_table(&mut self, first: Line<'a>) -> Option<usize> {
        if !self.may_start_table(first) || !is_rule(first.content()) {
            return None;
        }
        let below =
            self.lines_after(first.end).take_while(|it| it.content().starts_with(['+', '|']));
        let lines: Vec<_> = std::iter::once(first).chain(below).collect();
        self.memory.no_table_until = lines.last()?.end;
        let last = lines.last().filter(|last| is_rule(last.content()))?;
        let grid = read(self.source, &lines).filter(|grid| !grid.rows.is_empty())?;
        self.write_table(grid, first.content_start()..last.end)
    }

    /// Gives where the table ends, unless its cells cannot be read each on its own.
    pub(super) fn write_table(&mut self, grid: Grid, span: Range<usize>) -> Option<usize> {
        if grid.rows.iter().flatten().any(|cell| leaves_comment_open(self.source, cell)) {
            return None;
        }
        self.write_extension(Extension::Grid(grid), span.clone());
        Some(span.end)
    }
}

fn is_rule(text: &str) -> bool {
    let inside = text.trim_end().strip_prefix('+').and_then(|rest| rest.strip_suffix('+'));
    inside.is_some_and(|inside| inside.split('+').all(is_edge))
}

fn is_edge(text: &str) -> bool {
    text.contains(['-', '=']) && text.bytes().all(|byte| b"-=:".contains(&byte))
}

/// Such a comment hides later cells too, which reading each on its own would publish.
fn leaves_comment_open(source: &str, cell: &[Range<usize>]) -> bool {
    let lines: Vec<_> = cell.iter().map(|line| &source[line.clone()]).collect();
    comments::is_left_open(&lines.join("\n"))
}

fn read(source: &str, lines: &[Line]) -> Option<Grid> {
    let rules = lines.iter().map(Line::content).filter(|text| is_rule(text));
    let corners: BTreeSet<_> =
        rules.flat_map(|text| text.match_indices('+')).map(|it| it.0).collect();
    let corners = Vec::from_iter(corners);
    let width = Some(corners.len() - 1).filter(|width| *width <= MOST_COLUMNS)?;
    let mut grid = Grid { alignments: vec![Alignment::None; width], ..Grid::default() };
    // The row of the cell that is open in each column.
    let mut open = vec![None; width];
    let mut starts_row = true;
    for (index, line) in lines.iter().enumerate() {
        let mut has_edge = false;
        for (column, place) in parts(*line, &corners)? {
            let text = &source[place.clone()];
            if is_edge(text) && source[..place.start].ends_with('+') {
                has_edge = true;
                open[column..]
                    .iter_mut()
                    .take(spanned(&corners, column, text))
                    .for_each(|it| *it = None);
                grid.has_head |= text.contains('=') && index > 0 && index + 1 < lines.len();
                if text.contains(':') {
                    grid.alignments[column] = alignment(text);
                }
                continue;
            }
            if open[column].is_none() && std::mem::take(&mut starts_row) {
                grid.rows.push(vec![Vec::new(); width]);
            }
            let row = *open[column].get_or_insert(grid.rows.len() - 1);
            grid.rows[row][column].push(place);
        }
        starts_row |= has_edge;
    }
    Some(grid)
}

/// How many columns an edge runs along.
fn spanned(corners: &[usize], column: usize, edge: &str) -> usize {
    corners[column..].iter().take_while(|corner| **corner <= corners[column] + edge.len()).count()
}

/// What lies between a line's walls, each with the column that it starts in.
fn parts(line: Line, corners: &[usize]) -> Option<Vec<(usize, Range<usize>)>> {
    let text = line.content().trim_end();
    let mut walls: Vec<_> = (text.char_indices().enumerate())
        .filter(|(_, (_, character))| matches!(character, '|' | '+'))
        .filter_map(|(place, (at, _))| Some((corners.binary_search(&place).ok()?, at)))
        .collect();
    let reaches_end = walls.last() == Some(&(corners.len() - 1, text.len() - 1));
    if !reaches_end {
        // Wide characters, or an edit, have pushed the bars out of line.
        walls = text.match_indices('|').map(|it| it.0).enumerate().collect();
        if walls.len() != corners.len() || !text.starts_with('|') || !text.ends_with('|') {
            return None;
        }
    }
    let start = line.content_start();
    Some(walls.windows(2).map(|it| (it[0].0, start + it[0].1 + 1..start + it[1].1)).collect())
}

fn alignment(edge: &str) -> Alignment {
    match (edge.starts_with(':'), edge.ends_with(':')) {
        (true, true) => Alignment::Center,
        (false, true) => Alignment::Right,
        _ => Alignment::Left,
    }
}
