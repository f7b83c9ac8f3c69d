//! Seeded tables that are hard to run: crowded, touching, lined up, and of very unlike masses.

use carom_physics::Vector;
use carom_physics::sandbox::{Body, Shape, State, Table, Wall};
use fastrand::Rng;

pub(crate) fn between(rng: &mut Rng, low: f64, high: f64) -> f64 {
    low + (high - low) * rng.f64()
}

pub(crate) fn one_of<const N: usize>(rng: &mut Rng, values: [f64; N]) -> f64 {
    values[rng.usize(..N)]
}

/// Draws numbers either freely, or from the round values that people type, which make bodies touch and line up.
struct Dice {
    rng: Rng,
    is_round: bool,
}

impl Dice {
    fn number(&mut self, low: f64, high: f64, step: f64) -> f64 {
        let value = between(&mut self.rng, low, high);
        if self.is_round { (value / step).round() * step } else { value }
    }

    fn vector(&mut self, most: f64, step: f64) -> Vector {
        Vector::new(self.number(-most, most, step), self.number(-most, most, step))
    }

    fn body(&mut self, decades: f64, has_rods: bool) -> Body {
        let shape = if has_rods && self.rng.bool() {
            let width = one_of(&mut self.rng, [0.0, 0.0, 0.2]);
            Shape::Rod { length: self.number(0.3, 1.2, 0.2), width }
        } else {
            Shape::Disc { radius: self.number(0.05, 0.3, 0.1) }
        };
        let start = State {
            position: self.vector(0.9, 0.1),
            velocity: self.vector(2.0, 1.0) * one_of(&mut self.rng, [0.0, 1.0, 1.0]),
            angle: self.number(-180.0, 180.0, 45.0).to_radians(),
            spin: self.number(-10.0, 10.0, 5.0) * one_of(&mut self.rng, [0.0, 1.0]),
        };
        Body { shape, mass: libm::exp10(self.number(0.0, decades, 1.0)), fixed: false, start }
    }
}

/// About 2 m across. An open one has no box, wall or fixed body. Masses differ by up to `decades` powers of ten.
pub(crate) fn random_table(seed: u64, is_open: bool, decades: f64) -> Table {
    let mut rng = Rng::with_seed(seed);
    let mut dice = Dice { is_round: rng.bool(), rng: rng.fork() };
    let mut table = Table {
        restitution: one_of(&mut rng, [0.0, 0.0, 0.1, 0.5, 0.9, 1.0, 1.0]),
        friction: one_of(&mut rng, [0.0, 0.0, 0.0, 0.1, 0.5, 2.0]),
        ..Table::default()
    };
    if !is_open {
        table.enclosure = (rng.u8(..4) > 0).then_some(Vector::new(2.0, 2.0));
        for _ in 0..rng.u8(..4) {
            table.walls.push(Wall { from: dice.vector(1.0, 0.2), to: dice.vector(1.0, 0.2) });
        }
    }
    let has_rods = rng.u8(..4) > 0;
    for _ in 0..rng.u8(2..40) {
        let body = Body { fixed: !is_open && rng.u8(..8) == 0, ..dice.body(decades, has_rods) };
        table.bodies.push(body);
        if table.obstacle(table.bodies.len() - 1).is_some() {
            table.bodies.pop();
        }
    }
    table
}
