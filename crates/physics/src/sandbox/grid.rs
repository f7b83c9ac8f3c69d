//! Square cells, so that a body need only watch those in the nine around it.
//!
//! The outer cells run on for ever. Walls, and bodies wider than a cell, are in none and are watched by all.

use super::State;
use super::piece::Piece;
use crate::Vector;

/// With fewer bodies, cells cost more than they save.
const FEWEST_BODIES: usize = 10;

#[derive(Clone, Debug)]
pub(super) struct Grid {
    corner: Vector,
    side: f64,
    columns: usize,
    rows: usize,
    /// The pieces in each cell, row by row.
    cells: Vec<Vec<usize>>,
    /// The cell of each piece.
    homes: Vec<Option<usize>>,
    /// The pieces that are in no cell.
    large: Vec<usize>,
}

impl Grid {
    pub(super) fn new(pieces: &[Piece], bodies: usize, enclosure: Option<Vector>) -> Self {
        let mut low = enclosure.map_or(Vector::new(f64::MAX, f64::MAX), |size| size * -0.5);
        let mut high = -low;
        for piece in &pieces[..bodies] {
            let Vector { x, y } = piece.leg.state.position;
            low = Vector::new(low.x.min(x), low.y.min(y));
            high = Vector::new(high.x.max(x), high.y.max(y));
        }
        let span = high.minus(low);
        let count = bodies as f64;
        let spacing = (span.x * span.y / count).sqrt().max(span.bound() / count);
        // With a margin, so that bodies that nearly touch are neighbours too.
        let width = |piece: &Piece| 2.02 * piece.reach();
        let widths = pieces[..bodies].iter().map(width);
        let side = widths.filter(|&width| width < 2.5 * spacing).fold(spacing, f64::max);
        let is_used = bodies >= FEWEST_BODIES;
        let cells_across = |length: f64| if is_used { (length / side) as usize + 1 } else { 1 };
        let (columns, rows) = (cells_across(span.x), cells_across(span.y));

        let cells = vec![Vec::new(); columns * rows];
        let homes = vec![None; pieces.len()];
        let mut grid = Self { corner: low, side, columns, rows, cells, homes, large: Vec::new() };
        for (index, piece) in pieces.iter().enumerate() {
            if is_used && index < bodies && width(piece) <= side {
                let offset = piece.leg.state.position.minus(low);
                let (column, row) = ((offset.x / side) as usize, (offset.y / side) as usize);
                grid.enter(index, row * columns + column);
            } else {
                grid.large.push(index);
            }
        }
        grid
    }

    pub(super) fn enter(&mut self, body: usize, cell: usize) {
        if let Some(old) = self.homes[body].replace(cell) {
            self.cells[old].retain(|&other| other != body);
        }
        self.cells[cell].push(body);
    }

    /// Visits every piece that a body could strike before either of them leaves its cell.
    pub(super) fn visit_neighbours(&self, body: usize, visit: &mut dyn FnMut(usize)) {
        let Some(cell) = self.homes[body] else {
            return (0..self.homes.len()).filter(|&other| other != body).for_each(visit);
        };
        let around = |middle: usize, count: usize| middle.saturating_sub(1)..count.min(middle + 2);
        for row in around(cell / self.columns, self.rows) {
            for column in around(cell % self.columns, self.columns) {
                for &other in &self.cells[row * self.columns + column] {
                    if other != body {
                        visit(other);
                    }
                }
            }
        }
        self.large.iter().copied().for_each(visit);
    }

    /// How long until a body in this state leaves its cell, and the cell that it then enters.
    pub(super) fn exit(&self, body: usize, state: &State) -> (f64, usize) {
        let mut exit = (f64::INFINITY, 0);
        let Some(cell) = self.homes[body] else { return exit };
        let offset = state.position.minus(self.corner);
        for (place, count, stride, offset, speed) in [
            (cell % self.columns, self.columns, 1, offset.x, state.velocity.x),
            (cell / self.columns, self.rows, self.columns, offset.y, state.velocity.y),
        ] {
            let (edge, next) = if speed > 0.0 && place + 1 < count {
                (place + 1, cell + stride)
            } else if speed < 0.0 && place > 0 {
                (place, cell - stride)
            } else {
                continue;
            };
            let wait = ((edge as f64 * self.side - offset) / speed).max(0.0);
            if wait < exit.0 {
                exit = (wait, next);
            }
        }
        exit
    }
}
