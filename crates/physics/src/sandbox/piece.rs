//! The one shape that the solver knows: all that is within a radius of a segment, its *core*.
//!
//! A disc's core is a point, and a wall has no radius.

use super::{Body, Leg, Part, Shape, State, Wall};
use crate::{Vector, net};

/// The skin of anything from 10 cm up, in metres.
const THICKEST_SKIN: f64 = 1e-7;

#[derive(Clone, Copy, Debug)]
pub(super) struct Piece {
    pub part: Part,
    /// Half the length of the core.
    pub half: f64,
    pub radius: f64,
    /// How far another piece may sink into this one.
    pub skin: f64,
    /// Zero if it is fixed, as are the next two.
    pub mass: f64,
    pub inverse_mass: f64,
    pub inverse_inertia: f64,
    /// Its present free motion.
    pub leg: Leg,
    /// The direction of the core at the start of the leg.
    axis: Vector,
}

/// A piece at one instant.
#[derive(Clone, Copy)]
pub(super) struct Pose<'a> {
    pub piece: &'a Piece,
    pub state: State,
    pub axis: Vector,
}

/// The skin must stay well above the rounding of a position, as far as `extent` from the origin.
fn skin(size: f64, extent: f64) -> f64 {
    (1e-6 * size).min(THICKEST_SKIN).max(1e-13 * (extent + size))
}

impl Piece {
    pub(super) fn body(part: Part, body: &Body, extent: f64) -> Self {
        let (length, width) = match body.shape {
            Shape::Disc { radius } => (2.0 * radius, 2.0 * radius),
            Shape::Rod { length, width } => (length, width),
        };
        let skin = skin(length, extent.max(body.start.position.bound()));
        // Cores never meet, even those of thin rods, so it is always plain which side of the other each is on.
        let radius = (0.5 * width).max(2.0 * skin);
        let if_free = |value: f64| if body.fixed { 0.0 } else { value };
        let velocity = if body.fixed { Vector::ZERO } else { body.start.velocity };
        let state = State { velocity, spin: if_free(body.start.spin), ..body.start };
        Self {
            part,
            half: (0.5 * length - radius).max(0.0),
            radius,
            skin,
            mass: if_free(body.mass),
            inverse_mass: if_free(1.0 / body.mass),
            inverse_inertia: if_free(1.0 / body.inertia()),
            leg: Leg { time: 0.0, state },
            axis: Vector::unit(state.angle),
        }
    }

    pub(super) fn wall(part: Part, wall: Wall, extent: f64) -> Self {
        let span = wall.to.minus(wall.from);
        let state = State { position: wall.from.plus(span, 0.5), ..State::default() };
        Self {
            part,
            half: 0.5 * span.norm(),
            radius: 0.0,
            skin: THICKEST_SKIN.max(skin(span.norm(), extent)),
            mass: 0.0,
            inverse_mass: 0.0,
            inverse_inertia: 0.0,
            leg: Leg { time: 0.0, state },
            axis: span.direction(),
        }
    }

    pub(super) fn is_fixed(&self) -> bool {
        self.mass == 0.0
    }

    /// How far it extends from its centre.
    pub(super) fn reach(&self) -> f64 {
        self.half + self.radius
    }

    /// The spin of its outline: a disc's spin does not move that.
    pub(super) fn turning(&self) -> f64 {
        if self.half == 0.0 { 0.0 } else { self.leg.state.spin }
    }

    pub(super) fn state(&self, time: f64) -> State {
        self.leg.state.after(time - self.leg.time)
    }

    pub(super) fn pose(&self, time: f64) -> Pose<'_> {
        let state = self.state(time);
        let axis = if self.turning() == 0.0 { self.axis } else { Vector::unit(state.angle) };
        Pose { piece: self, state, axis }
    }

    /// A state after an impulse with this moment about the centre. What cancels leaves exactly zero.
    pub(super) fn pushed(&self, state: State, impulse: Vector, moment: f64) -> State {
        let velocity = state.velocity + impulse * self.inverse_mass;
        State { velocity, spin: net(state.spin, moment * self.inverse_inertia), ..state }
    }

    pub(super) fn start_leg(&mut self, leg: Leg) {
        self.axis = self.pose(leg.time).axis;
        self.leg = leg;
    }
}

impl Pose<'_> {
    /// The end of the core on the side of this sign.
    pub(super) fn end(&self, side: f64) -> Vector {
        self.state.position.plus(self.axis, side * self.piece.half)
    }

    /// The centre and radius of the circle on which an end of the core goes round.
    pub(super) fn orbit(&self, end: Vector) -> (Vector, f64) {
        if self.piece.turning() == 0.0 {
            (end, 0.0)
        } else {
            (self.state.position, self.piece.half)
        }
    }

    /// The direction from the core to a point, the distance, and whether an end of the core is nearest.
    pub(super) fn towards(&self, point: Vector) -> (Vector, f64, bool) {
        let offset = point.minus(self.state.position);
        let along = offset.inner(self.axis);
        if along.abs() < self.piece.half {
            let across = self.axis.cross(offset);
            return (self.axis.left() * across.signum(), across.abs(), false);
        }
        let offset = offset.plus(self.axis, -self.piece.half.copysign(along));
        match offset.norm() {
            0.0 => (self.axis, 0.0, true),
            distance => (Vector::new(offset.x / distance, offset.y / distance), distance, true),
        }
    }

    /// Whether the ends of the other's core are on opposite sides of the line of this one.
    pub(super) fn divides(&self, other: &Pose) -> bool {
        let side = |end: f64| self.axis.cross(other.end(end).minus(self.state.position));
        let (first, second) = (side(-1.0), side(1.0));
        // Cores in one line differ in side by rounding alone.
        first * second < 0.0 && (first - second).abs() > 0.1 * self.piece.skin.min(other.piece.skin)
    }
}
