//! Two smooth bodies that collide in a plane.

use crate::{Carts, Vector};

/// Two smooth discs that do not spin.
///
/// The normal `n`, from body 1 to body 2 as they touch, is the direction of `Δu = u1 − u2` turned
/// counter-clockwise by `asin(b)`. Along it they collide as [`Carts`] do; across it nothing changes:
///
/// ```text
/// J = (1+e)·mu·(Δu·n)    v1 = u1 − J·n/m1    v2 = u2 + J·n/m2
/// ke_lost = ½·mu·(1−e²)·(Δu·n)²
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Discs {
    pub m1: f64,
    pub m2: f64,
    pub u1: Vector,
    pub u2: Vector,
    /// The coefficient of restitution along the normal, from 0 to 1.
    pub e: f64,
    /// How far off centre they meet, as a fraction of the sum of their radii, from −1 to 1.
    pub b: f64,
}

/// What becomes of two [`Discs`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct DiscsOutcome {
    /// False if the velocities are equal or the discs only graze. Then nothing changes.
    pub collides: bool,
    /// The unit vector from body 1 to body 2 as they touch.
    pub normal: Vector,
    /// The speed at which they close along the normal.
    pub approach: f64,
    pub v1: Vector,
    pub v2: Vector,
    /// The impulse on body 2, along the normal. Body 1 takes the opposite.
    pub impulse: f64,
    pub reduced_mass: f64,
    /// The velocity of the centre of mass, before and after.
    pub v_cm: Vector,
    pub p_before: Vector,
    pub p_after: Vector,
    pub ke_before: f64,
    pub ke_after: f64,
    pub ke_lost: f64,
}

impl Discs {
    pub fn solve(self) -> DiscsOutcome {
        let Self { m1, m2, u1, u2, e, b } = self;
        let relative = u1 - u2;
        let (along, squareness) = (relative.direction(), libm::sqrt((1.0 - b) * (1.0 + b)));
        let normal = along * squareness + along.left() * b;
        let approach = relative.length() * squareness;
        let head_on = Carts { m1, m2, u1: approach, u2: 0.0, e }.solve();

        let (share1, share2) = (head_on.reduced_mass / m2, head_on.reduced_mass / m1);
        let v_cm = u1 * share1 + u2 * share2;
        let sliding = normal.left() * (-b * relative.length());
        let relative_after = sliding - normal * (e * approach);
        let (v1, v2) = if head_on.collides {
            (v_cm + relative_after * share2, v_cm - relative_after * share1)
        } else {
            (u1, u2)
        };
        DiscsOutcome {
            collides: head_on.collides,
            normal,
            approach,
            v1,
            v2,
            impulse: head_on.impulse,
            reduced_mass: head_on.reduced_mass,
            v_cm,
            p_before: u1 * m1 + u2 * m2,
            p_after: v1 * m1 + v2 * m2,
            ke_before: 0.5 * (m1 * u1.dot(u1) + m2 * u2.dot(u2)),
            ke_after: 0.5 * (m1 * v1.dot(v1) + m2 * v2.dot(v2)),
            ke_lost: head_on.ke_lost,
        }
    }
}
