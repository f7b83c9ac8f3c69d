//! Places the discs of a gas, the same way every time.

use std::f64::consts::TAU;

use super::pair::Pair;
use super::piece::Piece;
use super::{Body, Fault, MOST_BODIES, Part, Shape, State, Table};
use crate::Vector;

/// Random places tried for each disc, before the gas counts as crowded.
const TRIES: usize = 20;
/// Bounds the work on a box that is nearly all taken up by other bodies.
const MOST_SITES: f64 = 20_000.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gas {
    pub count: usize,
    pub mass: f64,
    pub radius: f64,
    pub speed: f64,
}

impl Table {
    /// Adds a gas to the bodies, clear of them and of the walls. On a fault, nothing is added.
    ///
    /// The discs go in pairs with opposite velocities, and an odd number starts with three at 120°. So a gas of
    /// two or more does not drift.
    pub fn scatter(&mut self, gas: Gas) -> Result<(), Fault> {
        self.check_numbers()?;
        let size = self.enclosure.ok_or(Fault::GasNeedsEnclosure)?;
        if gas.count > MOST_BODIES - self.bodies.len() {
            return Err(Fault::TooManyBodies);
        }
        let start = State { velocity: Vector::new(gas.speed, 0.0), ..State::default() };
        let disc =
            Body { shape: Shape::Disc { radius: gas.radius }, mass: gas.mass, fixed: false, start };
        if !disc.is_valid() {
            return Err(Fault::Invalid(Part::Body(self.bodies.len())));
        }
        let mut room = Room {
            span: size - Vector::new(2.0, 2.0) * gas.radius,
            obstacles: self.pieces(),
            probe: Piece::body(Part::Enclosure, &disc, size.bound()),
            random: Random(1),
        };
        let places = room.at_random(gas.count).or_else(|| room.on_lattice(gas.count));
        let trio = if gas.count % 2 == 1 { 3 } else { 0 };
        let mut velocity = Vector::ZERO;
        for (index, position) in places.ok_or(Fault::GasDoesNotFit)?.into_iter().enumerate() {
            let fresh = Vector::unit(TAU * room.random.fraction()) * gas.speed;
            velocity = match index {
                0 => fresh,
                _ if index < trio => (velocity * -0.5).plus(velocity.left(), 0.75_f64.sqrt()),
                _ if (index - trio) % 2 == 0 => fresh,
                _ => -velocity,
            };
            self.bodies.push(Body { start: State { position, velocity, ..start }, ..disc });
        }
        Ok(())
    }
}

struct Room {
    /// The size of the rectangle that the centres must stay in.
    span: Vector,
    obstacles: Vec<Piece>,
    probe: Piece,
    random: Random,
}

impl Room {
    fn is_clear(&mut self, place: Vector) -> bool {
        self.probe.leg.state.position = place;
        self.span.x.min(self.span.y) >= 0.0
            && !self.obstacles.iter().any(|obstacle| Pair::overlaps(&self.probe, obstacle))
    }

    /// The place at these fractions of the way across and up.
    fn place(&self, across: f64, up: f64) -> Vector {
        Vector::new((across - 0.5) * self.span.x, (up - 0.5) * self.span.y)
    }

    fn at_random(&mut self, count: usize) -> Option<Vec<Vector>> {
        let diameter = 2.0 * self.probe.radius;
        let mut places: Vec<Vector> = Vec::new();
        for _ in 0..TRIES * (count + 10) {
            let (across, up) = (self.random.fraction(), self.random.fraction());
            let place = self.place(across, up);
            let is_apart = |other: &Vector| other.minus(place).norm() > diameter;
            if places.len() < count && places.iter().all(is_apart) && self.is_clear(place) {
                places.push(place);
            }
        }
        (places.len() == count).then_some(places)
    }

    /// Random discs jam when they cover half the floor. A crowd goes on the widest lattice that holds it.
    fn on_lattice(&mut self, count: usize) -> Option<Vec<Vector>> {
        let diameter = 2.0 * self.probe.radius;
        let closest = diameter.max((self.span.x * self.span.y / MOST_SITES).sqrt());
        let closest = closest.max(self.span.bound() / MOST_SITES);
        for looseness in [1.3, 1.2, 1.1, 1.05, 1.02, 1.005, 1.0] {
            for is_staggered in [true, false] {
                let mut places = self.sites(closest * looseness, is_staggered);
                if places.len() >= count {
                    while places.len() > count {
                        places.swap_remove((self.random.fraction() * places.len() as f64) as usize);
                    }
                    return Some(places);
                }
            }
        }
        None
    }

    /// The clear sites of a triangular or square lattice, stretched to fill the room.
    fn sites(&mut self, spacing: f64, is_staggered: bool) -> Vec<Vector> {
        let (pitch, rise) = if is_staggered { (0.5, 0.75_f64.sqrt()) } else { (1.0, 1.0) };
        let steps = |length: f64, step: f64| (length / (step * spacing) + 1e-9) as usize;
        let (columns, rows) = (steps(self.span.x, pitch), steps(self.span.y, rise));
        let fraction =
            |step: usize, steps: usize| if steps == 0 { 0.5 } else { step as f64 / steps as f64 };
        let mut sites = Vec::new();
        for row in 0..=rows {
            for column in 0..=columns {
                let place = self.place(fraction(column, columns), fraction(row, rows));
                if (!is_staggered || (row + column) % 2 == 0) && self.is_clear(place) {
                    sites.push(place);
                }
            }
        }
        sites
    }
}

/// A linear congruential generator with Knuth's constants. It is ours so that no update of a library moves a gas
/// that a link or a lesson relies on.
struct Random(u64);

impl Random {
    /// From 0 up to 1.
    fn fraction(&mut self) -> f64 {
        self.0 =
            self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 11) as f64 / (1_u64 << 53) as f64
    }
}
