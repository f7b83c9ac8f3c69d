//! Finding room for a piece, so that no edit leaves bodies overlapping.

use carom_physics::Vector;
use carom_physics::sandbox::{MOST_BODIES, Table};
use carom_widgets_core::number;

use crate::piece::{Kind, Piece, Property};
use crate::run::Run;

/// A dragged piece stops at about this many places across the picture.
const STOPS_ACROSS: f64 = 200.0;
/// A new piece tries so many places, on a spiral from the middle of the picture.
const TRIES: u16 = 600;
const GOLDEN_ANGLE: f64 = 137.5;

/// The table without its gas, which is scattered afresh around the rest, and without one piece.
pub(super) struct Room(Table);

impl Room {
    pub(super) fn without(run: &Run, id: usize) -> Self {
        let mut table = run.plan.bare_table(&run.slots);
        table.bodies = run.present().filter(|it| it.0 != id).map(|it| it.1.body()).collect();
        Self(table)
    }

    pub(super) fn fits(&mut self, piece: &Piece) -> bool {
        self.0.bodies.push(piece.body());
        let obstacle = self.0.obstacle(self.0.bodies.len() - 1);
        self.0.bodies.pop();
        obstacle.is_none() && piece.width <= piece[Property::Size]
    }

    /// The piece at `target`, or else as near to that as it can come from where it is.
    pub(super) fn approach(&mut self, run: &Run, piece: Piece, mut target: Vector) -> Piece {
        if let Some(size) = self.0.enclosure {
            let free = size * 0.5 - piece.extent();
            target =
                Vector::new(target.x.max(-free.x).min(free.x), target.y.max(-free.y).min(free.y));
        }
        let back = piece.position() - target;
        let stops = libm::ceil(back.length() / grid(run)).min(2.0 * STOPS_ACROSS) as u16;
        let at_stop = |stop| {
            piece.moved_to(on_grid(run, target + back * (f64::from(stop) / f64::from(stops))))
        };
        (0..stops).map(at_stop).find(|it| self.fits(it)).unwrap_or(piece)
    }
}

fn grid(run: &Run) -> f64 {
    number::round_down(run.framing.width / STOPS_ACROSS)
}

fn on_grid(run: &Run, place: Vector) -> Vector {
    Vector::new(number::snap(place.x, grid(run)), number::snap(place.y, grid(run)))
}

/// A piece like the author's own, at rest at the origin.
pub(super) fn newcomer(run: &Run, kind: Kind) -> Piece {
    let moving = || run.authored.iter().filter(|it| !it.is_fixed);
    let gas = run.plan.gases.first().map(|it| 10.0 * it.mass.evaluate(&run.slots));
    let width = run.plan.home.unwrap_or(run.framing).width;
    let size = number::round_down(width / if kind == Kind::Disc { 20.0 } else { 4.0 });
    let mut piece = Piece { kind, ..Piece::default() };
    piece[Property::Mass] = moving().next().map(|it| it[Property::Mass]).or(gas).unwrap_or(1.0);
    piece[Property::Size] =
        moving().find(|it| it.kind == kind).map_or(size, |it| it[Property::Size]);
    piece
}

/// The id and the place for a new piece, if there is room for one.
pub(super) fn welcome(run: &Run, kind: Kind) -> Option<(usize, Piece)> {
    let is_free = |id: &usize| run.pieces.get(*id).is_none_or(|it| it.is_removed);
    let id =
        (run.authored.len()..).find(is_free).filter(|_| run.table.bodies.len() < MOST_BODIES)?;
    let piece = newcomer(run, kind);
    let free = run.framing.size() * 0.5 - piece.extent();
    let at_try = |index: u16| {
        let turn = GOLDEN_ANGLE * f64::from(index);
        let share = Vector::polar(libm::sqrt(f64::from(index) / f64::from(TRIES)), turn);
        let offset = Vector::new(share.x * free.x, share.y * free.y);
        piece.moved_to(on_grid(run, run.framing.centre() + offset))
    };
    let mut room = Room::without(run, id);
    // Clear ground first, where it is easy to see and to take hold of.
    for clearance in [2.0, 1.0] {
        let is_clear = |piece: &Piece| {
            let mut around = Piece { kind: Kind::Disc, ..*piece };
            around[Property::Size] = piece.reach() * clearance;
            room.fits(if clearance > 1.0 { &around } else { piece })
        };
        if let Some(piece) = (0..TRIES).map(at_try).find(is_clear) {
            return Some((id, piece));
        }
    }
    None
}
