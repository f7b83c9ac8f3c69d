//! One impact between two pieces, at a point or along a flat side.

use super::State;
use super::impulse::{Impulse, Response};
use super::pair::{Pair, TOUCH_WORK, Touch};
use crate::{Vector, net};

/// What it costs to solve for the impulse at one point, in a run's units of work.
const SOLVE_WORK: u64 = 4;

#[derive(Clone, Copy)]
pub(super) struct Laws {
    pub restitution: f64,
    pub friction: f64,
    /// A speed so low that it counts as rest.
    pub rest: f64,
}

impl Laws {
    pub(super) fn is_elastic(self) -> bool {
        self.restitution == 1.0 && self.friction == 0.0
    }
}

pub(super) struct Strike {
    pub point: Vector,
    pub normal: Vector,
    pub approach: f64,
    /// On the first piece.
    pub impulse: Impulse,
    /// Whether it is part of a lasting contact, and no impact of its own.
    pub is_press: bool,
    /// Whether it leaves turning pieces in the skin, and too slow to climb out.
    pub is_feeble: bool,
    pub after: [State; 2],
}

impl Strike {
    /// What the pieces do to each other now, if anything.
    pub(super) fn between(pair: &Pair, laws: Laws, work: &mut u64) -> Option<Self> {
        *work += TOUCH_WORK + SOLVE_WORK;
        let touch = pair.touches().find(|touch| pair.strikes(touch))?;
        let single = Self::at(pair, &touch, touch.point, laws);
        let along = |other: &Touch| touch.normal.cross(other.point.minus(touch.point)).abs();
        let mut farthest = touch;
        for other in pair.touches() {
            *work += TOUCH_WORK;
            if other.gap <= pair.skin && along(&other) > along(&farthest) {
                farthest = other;
            }
        }
        let is_flat = along(&farthest) > 1e-2 * pair.size();
        Some(if is_flat { single.spread(pair, &touch, farthest.point, laws, work) } else { single })
    }

    /// Moves the impulse towards the far end of a flat contact, to its centre of pressure.
    ///
    /// There both ends rebound alike, so the relative spin is reversed and scaled by `e`.
    fn spread(self, pair: &Pair, touch: &Touch, far: Vector, laws: Laws, work: &mut u64) -> Self {
        let span = far.minus(touch.point);
        let spin = pair.poses[0].state.spin - pair.poses[1].state.spin;
        let e = if self.is_press { 1.0 } else { laws.restitution };
        // How much too fast the far end is left closing.
        let excess = |strike: &Self| {
            let after = net(strike.after[0].spin, -strike.after[1].spin);
            -net(after, e * spin) * span.cross(touch.normal)
        };
        if excess(&self) <= 0.0 {
            return self;
        }
        let mut best = self;
        let (mut low, mut high) = (0.0, 1.0);
        for _ in 0..54 {
            *work += SOLVE_WORK;
            let middle = 0.5 * (low + high);
            let strike = Self::at(pair, touch, touch.point.plus(span, middle), laws);
            let excess = excess(&strike);
            if strike.impulse.normal > 0.0 {
                best = strike;
            }
            if excess == 0.0 {
                break;
            }
            if excess > 0.0 {
                low = middle;
            } else {
                high = middle;
            }
        }
        best
    }

    fn at(pair: &Pair, touch: &Touch, point: Vector, laws: Laws) -> Self {
        let normal = touch.normal;
        let tangent = normal.left();
        let levers = pair.levers(point, normal);
        let moments = pair.moments(point, tangent);
        let slip = pair.speed(tangent, moments);
        let response = Response {
            approach: -pair.speed(normal, levers),
            slip: if slip.abs() <= pair.noise { 0.0 } else { slip },
            normal: pair.give(levers, levers, 1.0),
            tangential: pair.give(moments, moments, 1.0),
            coupling: pair.give(levers, moments, 0.0),
        };

        // Pieces that have sunk into the skin must part fast enough to climb out of it.
        let is_sunk = touch.gap < -0.5 * pair.skin && response.approach > 0.0;
        let escape = if is_sunk { 0.5 * touch.gentle } else { 0.0 };
        let e = if is_sunk { (escape / response.approach).min(1.0) } else { 0.0 };
        let mut impulse = response.impulse(laws.restitution.max(e), laws.friction);
        if is_sunk {
            response.lift(&mut impulse, escape);
        }

        let push = (normal * impulse.normal).plus(tangent, impulse.tangential);
        let after = [0, 1].map(|side| {
            let sign = if side == 0 { 1.0 } else { -1.0 };
            let twist = net(levers[side] * impulse.normal, moments[side] * impulse.tangential);
            let pose = &pair.poses[side];
            pose.piece.pushed(pose.state, push * sign, twist * sign)
        });
        let is_feeble = is_sunk && touch.bend > 0.0 && response.parting(&impulse) < 0.02 * escape;
        let is_press = touch.approach <= touch.gentle;
        Self { point, normal, approach: response.approach, impulse, is_press, is_feeble, after }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sandbox::piece::Piece;
    use crate::sandbox::{Body, Part, Shape, Wall};

    #[test]
    fn the_search_for_a_centre_of_pressure_counts_as_work() {
        let (position, velocity) = (Vector::new(0.0, 0.05), Vector::new(0.0, -1.0));
        let start = State { position, velocity, ..State::default() };
        let shape = Shape::Rod { length: 1.0, width: 0.1 };
        let rod = Piece::body(Part::Body(0), &Body { shape, mass: 1.0, fixed: false, start }, 0.0);
        let ledge = Wall { from: Vector::new(-0.2, 0.0), to: Vector::new(5.0, 0.0) };
        let ledge = Piece::wall(Part::Wall(0), ledge, 0.0);
        let laws = Laws { restitution: 1.0, friction: 0.0, rest: 0.0 };
        let mut work = 0;
        let strike = Strike::between(&Pair::at(&rod, &ledge, 0.0, 0.0), laws, &mut work).unwrap();
        assert!(strike.point.x.abs() < 1e-9);
        assert!(work > 30 * SOLVE_WORK, "{work}");
    }
}
