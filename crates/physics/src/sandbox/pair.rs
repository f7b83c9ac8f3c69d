//! Two pieces at one instant: where they are nearest, and whether they strike there.

use super::piece::{Piece, Pose};
use crate::Vector;

/// How far bodies may overlap at the start, in metres, so that rounded positions can touch.
const FORGIVEN: f64 = 9e-7;
/// What it costs to work out one [`Touch`], in a run's units of work.
pub(super) const TOUCH_WORK: u64 = 3;

pub(super) struct Pair<'a> {
    pub poses: [Pose<'a>; 2],
    pub skin: f64,
    /// A distance that rounding could account for.
    pub grain: f64,
    /// A speed that rounding could account for, or that is too low to matter.
    pub noise: f64,
}

/// An end of one core, and the nearest point of the other. Two pieces can only meet at one of these.
#[derive(Clone, Copy)]
pub(super) struct Touch {
    pub point: Vector,
    /// From the second piece into the first.
    pub normal: Vector,
    pub gap: f64,
    /// The speed at which the gap closes.
    pub approach: f64,
    /// A bound on how fast the approach can grow, while the other core turns through a radian.
    pub bend: f64,
    /// An approach no faster than this is a press, and not an impact.
    pub gentle: f64,
    /// Which piece the end belongs to.
    pub owner: usize,
    pub end: Vector,
}

impl<'a> Pair<'a> {
    /// `rest` is a speed so low that it cannot matter in this run.
    pub(super) fn at(first: &'a Piece, second: &'a Piece, time: f64, rest: f64) -> Self {
        let poses = [first.pose(time), second.pose(time)];
        let mut lengths = 0.0;
        let mut speeds = 0.0;
        for Pose { piece, state, .. } in &poses {
            lengths += state.position.bound() + piece.reach() + piece.half * state.angle.abs();
            speeds += state.velocity.bound() + piece.reach() * piece.turning().abs();
        }
        Self {
            poses,
            skin: first.skin.min(second.skin),
            grain: 1e-15 * (lengths + speeds * time),
            noise: 1e-14 * speeds + 0.1 * rest,
        }
    }

    /// Whether two pieces start inside each other.
    pub(super) fn overlaps(first: &Piece, second: &Piece) -> bool {
        let between = first.leg.state.position.minus(second.leg.state.position);
        if between.norm() > first.reach() + second.reach() {
            return false;
        }
        let pair = Pair::at(first, second, 0.0, 0.0);
        let [one, other] = &pair.poses;
        let forgiven = FORGIVEN.min(1e-3 * pair.size()).max(4.0 * pair.skin);
        let deepest = forgiven.min(0.999 * pair.thickness());
        pair.touches().any(|touch| touch.gap < -deepest)
            || (one.divides(other) && other.divides(one))
    }

    /// The reach of the smaller body.
    pub(super) fn size(&self) -> f64 {
        let [first, second] = self.poses.map(|pose| pose.piece);
        if second.radius == 0.0 { first.reach() } else { first.reach().min(second.reach()) }
    }

    /// The distance between the cores when the pieces touch.
    pub(super) fn thickness(&self) -> f64 {
        self.poses[0].piece.radius + self.poses[1].piece.radius
    }

    /// How far a lasting contact bounces. Large bodies rise above their skin, so that they press no more often.
    pub(super) fn hop(&self) -> f64 {
        self.skin.max(2e-7 * self.size())
    }

    pub(super) fn touches(&self) -> impl Iterator<Item = Touch> {
        let ends: &[(usize, f64)] = match (self.poses[0].piece.half, self.poses[1].piece.half) {
            (0.0, _) => &[(0, 0.0)],
            (_, 0.0) => &[(1, 0.0)],
            _ => &[(0, -1.0), (0, 1.0), (1, -1.0), (1, 1.0)],
        };
        ends.iter().map(|&(owner, side)| self.touch(owner, side))
    }

    fn touch(&self, owner: usize, side: f64) -> Touch {
        let (own, other) = (&self.poses[owner], &self.poses[1 - owner]);
        let end = own.end(side);
        let (outward, distance, is_round) = other.towards(end);
        let gap = distance - own.piece.radius - other.piece.radius;
        let point = end.plus(outward, -(own.piece.radius + 0.5 * gap));
        let normal = if owner == 0 { outward } else { -outward };
        let approach = -self.speed(normal, self.levers(point, normal));

        // The end's acceleration as the other core sees it: centrifugal, Coriolis, and its own.
        let (pivot, arm) = own.orbit(end);
        let spin = other.piece.turning().abs();
        let relative_spin = own.piece.turning() - other.piece.turning();
        let speed = own.state.velocity.minus(other.state.velocity).norm();
        let bend = spin * (spin * pivot.minus(other.state.position).bound() + 3.0 * speed)
            + relative_spin * relative_spin * arm;

        let mut gentle = 10.0 * self.noise + (8.0 * bend * self.hop()).sqrt();
        if is_round {
            // A graze that is no deeper than rounding is a miss.
            gentle += speed * (8.0 * self.grain / distance).sqrt().min(1e-3);
        }
        Touch { point, normal, gap, approach, bend, gentle, owner, end }
    }

    /// Whether the pieces push on each other here and now.
    pub(super) fn strikes(&self, touch: &Touch) -> bool {
        let is_impact = touch.gap <= self.grain && touch.approach > touch.gentle;
        is_impact || (touch.gap <= self.grain - self.skin && touch.approach > self.noise)
    }

    /// The moment about each centre of a unit force at a point.
    pub(super) fn moments(&self, point: Vector, direction: Vector) -> [f64; 2] {
        let moment = |pose: &Pose| point.minus(pose.state.position).cross(direction);
        [moment(&self.poses[0]), moment(&self.poses[1])]
    }

    /// The moments of a force along the normal. One that passes through a centre gives exactly no spin.
    pub(super) fn levers(&self, point: Vector, normal: Vector) -> [f64; 2] {
        let mut levers = self.moments(point, normal);
        for (lever, pose) in levers.iter_mut().zip(&self.poses) {
            if pose.piece.half == 0.0 || lever.abs() <= self.grain {
                *lever = 0.0;
            }
        }
        levers
    }

    /// How fast the first piece moves past the second, along a line with these moments.
    pub(super) fn speed(&self, direction: Vector, moments: [f64; 2]) -> f64 {
        self.poses[0].state.speed_past(&self.poses[1].state, direction, moments)
    }

    /// How much a unit impulse along one line changes the speed along another, from their moments and their angle.
    pub(super) fn give(&self, one: [f64; 2], other: [f64; 2], cosine: f64) -> f64 {
        let give = |side: usize| {
            let piece = self.poses[side].piece;
            piece.inverse_mass * cosine + piece.inverse_inertia * one[side] * other[side]
        };
        give(0) + give(1)
    }
}
