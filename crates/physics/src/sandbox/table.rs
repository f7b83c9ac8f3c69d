//! What is on the table at the start, and whether that can be run.

use super::MOST_BODIES;
use super::pair::Pair;
use super::piece::Piece;
use crate::Vector;

/// Within these, no product of the solver's overflows.
const SMALLEST: f64 = 1e-40;
const LARGEST: f64 = 1e40;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Disc {
        radius: f64,
    },
    /// Along +x at an angle of 0. Its ends are round, its length is from tip to tip, and its width may be 0.
    Rod {
        length: f64,
        width: f64,
    },
}

/// Where a body is and how it moves, in m, m/s, rad and rad/s.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct State {
    pub position: Vector,
    pub velocity: Vector,
    pub angle: f64,
    pub spin: f64,
}

impl State {
    /// After moving freely for this long.
    pub(super) fn after(self, time: f64) -> Self {
        let position = self.position.plus(self.velocity, time);
        Self { position, angle: self.angle + self.spin * time, ..self }
    }

    /// How fast this moves past another, along a line with these moments about their centres.
    pub(super) fn speed_past(&self, other: &Self, direction: Vector, moments: [f64; 2]) -> f64 {
        self.velocity.minus(other.velocity).inner(direction) + self.spin * moments[0]
            - other.spin * moments[1]
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Body {
    pub shape: Shape,
    pub mass: f64,
    /// A fixed body never moves: its mass, velocity and spin are ignored.
    pub fixed: bool,
    pub start: State,
}

impl Body {
    /// The moment of inertia about the centre. A rod's width does not enter.
    pub fn inertia(&self) -> f64 {
        match self.shape {
            Shape::Disc { radius } => 0.5 * self.mass * radius * radius,
            Shape::Rod { length, .. } => self.mass * length * length / 12.0,
        }
    }

    pub(super) fn is_valid(&self) -> bool {
        let State { position, velocity, angle, spin } = self.start;
        let has_size = match self.shape {
            Shape::Disc { radius } => is_positive(radius),
            Shape::Rod { length, width } => is_positive(length) && (0.0..=length).contains(&width),
        };
        has_size
            && (self.fixed || is_positive(self.mass))
            && position.bound() + velocity.bound() + angle.abs() + spin.abs() <= LARGEST
    }
}

fn is_positive(value: f64) -> bool {
    (SMALLEST..=LARGEST).contains(&value)
}

/// A thin segment, which is solid from both sides and at its ends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wall {
    pub from: Vector,
    pub to: Vector,
}

/// Something on the table, by its place in [`Table::bodies`] or [`Table::walls`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Body(usize),
    Wall(usize),
    Enclosure,
}

/// Why a table cannot be run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    TooManyBodies,
    /// A size or mass is not positive, a rod is wider than it is long, or a number is beyond 10^±40.
    Invalid(Part),
    /// Restitution is not from 0 to 1, or friction is negative.
    Coefficients,
    /// This body overlaps an earlier body or a wall, or is not all inside the enclosure.
    Overlap(usize, Part),
    GasNeedsEnclosure,
    GasDoesNotFit,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    pub bodies: Vec<Body>,
    pub walls: Vec<Wall>,
    /// The width and height of a box centred on the origin. With none, the plane is open.
    pub enclosure: Option<Vector>,
    pub restitution: f64,
    pub friction: f64,
}

impl Default for Table {
    fn default() -> Self {
        Self { bodies: vec![], walls: vec![], enclosure: None, restitution: 1.0, friction: 0.0 }
    }
}

impl Table {
    pub fn check(&self) -> Result<(), Fault> {
        self.check_numbers()?;
        let pieces = self.pieces();
        for body in 0..self.bodies.len() {
            if let Some(part) = self.overlapped(&pieces, body, body) {
                return Err(Fault::Overlap(body, part));
            }
        }
        Ok(())
    }

    /// What this body overlaps. Touching is no overlap, and a fixed body may stand in anything else that is fixed.
    pub fn obstacle(&self, body: usize) -> Option<Part> {
        self.overlapped(&self.pieces(), body, self.bodies.len())
    }

    pub(super) fn check_numbers(&self) -> Result<(), Fault> {
        if self.bodies.len() > MOST_BODIES {
            return Err(Fault::TooManyBodies);
        }
        if !(0.0..=1.0).contains(&self.restitution) || !(0.0..=LARGEST).contains(&self.friction) {
            return Err(Fault::Coefficients);
        }
        if self.enclosure.is_some_and(|size| !is_positive(size.x) || !is_positive(size.y)) {
            return Err(Fault::Invalid(Part::Enclosure));
        }
        if let Some(body) = self.bodies.iter().position(|body| !body.is_valid()) {
            return Err(Fault::Invalid(Part::Body(body)));
        }
        let is_valid = |wall: &Wall| wall.from.bound() + wall.to.bound() <= LARGEST;
        match self.walls.iter().position(|wall| !is_valid(wall)) {
            Some(wall) => Err(Fault::Invalid(Part::Wall(wall))),
            None => Ok(()),
        }
    }

    /// The bodies, then the walls, then the sides of the enclosure.
    pub(super) fn pieces(&self) -> Vec<Piece> {
        let extent = self.enclosure.map_or(0.0, Vector::bound);
        let mut pieces = Vec::new();
        for (index, body) in self.bodies.iter().enumerate() {
            pieces.push(Piece::body(Part::Body(index), body, extent));
        }
        for (index, wall) in self.walls.iter().enumerate() {
            pieces.push(Piece::wall(Part::Wall(index), *wall, extent));
        }
        if let Some(size) = self.enclosure {
            // The sides run on past the corners, so that nothing meets their ends.
            let across = Vector::new(size.x, 0.0);
            let up = Vector::new(0.0, size.y);
            for (out, along) in [(-across, up), (across, up), (-up, across), (up, across)] {
                let wall = Wall { from: (-along).plus(out, 0.5), to: along.plus(out, 0.5) };
                pieces.push(Piece::wall(Part::Enclosure, wall, extent));
            }
        }
        pieces
    }

    /// What a body overlaps, among the walls and the first `bodies` bodies.
    fn overlapped(&self, pieces: &[Piece], body: usize, bodies: usize) -> Option<Part> {
        let piece = pieces.get(body)?;
        let walls = &pieces[self.bodies.len()..];
        let Vector { x, y } = piece.leg.state.position;
        let is_outside = |size: Vector| 2.0 * x.abs() > size.x || 2.0 * y.abs() > size.y;
        if !piece.is_fixed() && self.enclosure.is_some_and(is_outside) {
            return Some(Part::Enclosure);
        }
        let others = pieces[..bodies].iter().chain(walls);
        others
            .filter(|other| !(piece.is_fixed() && other.is_fixed()))
            .find(|other| other.part != piece.part && Pair::overlaps(piece, other))
            .map(|other| other.part)
    }
}
