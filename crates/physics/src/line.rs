//! Two bodies that collide on a line.

use crate::net;

/// Two carts on a level, frictionless track. Body 1 starts on the left.
///
/// The impact is instantaneous, no outside impulse acts, and the carts separate at `e` times the
/// speed at which they approached:
///
/// ```text
/// mu = m1·m2/(m1+m2)    J = (1+e)·mu·(u1−u2)    v1 = u1 − J/m1    v2 = u2 + J/m2
/// ke_lost = ½·mu·(1−e²)·(u1−u2)²
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Carts {
    pub m1: f64,
    pub m2: f64,
    pub u1: f64,
    pub u2: f64,
    /// The coefficient of restitution, from 0 to 1.
    pub e: f64,
}

/// What becomes of two [`Carts`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct CartsOutcome {
    /// False if the cart behind is not the faster one. Then nothing changes.
    pub collides: bool,
    pub v1: f64,
    pub v2: f64,
    /// The impulse on body 2. Body 1 takes the opposite.
    pub impulse: f64,
    pub reduced_mass: f64,
    /// The velocity of the centre of mass, before and after.
    pub v_cm: f64,
    pub p_before: f64,
    pub p_after: f64,
    pub ke_before: f64,
    pub ke_after: f64,
    pub ke_lost: f64,
}

impl Carts {
    pub fn solve(self) -> CartsOutcome {
        let Self { m1, m2, u1, u2, e } = self;
        let (share1, share2) = (1.0 / (1.0 + m2 / m1), 1.0 / (1.0 + m1 / m2));
        let reduced_mass = m1.min(m2) * share1.max(share2);
        let v_cm = net(share1 * u1, share2 * u2);
        let collides = u1 > u2;
        let approach = if collides { u1 - u2 } else { 0.0 };
        // Measured from the centre of mass, a cart that sticks to a wall keeps all its digits.
        let (v1, v2) = if collides {
            (net(v_cm, -e * share2 * approach), net(v_cm, e * share1 * approach))
        } else {
            (u1, u2)
        };
        CartsOutcome {
            collides,
            v1,
            v2,
            impulse: (1.0 + e) * reduced_mass * approach,
            reduced_mass,
            v_cm,
            p_before: net(m1 * u1, m2 * u2),
            p_after: net(m1 * v1, m2 * v2),
            ke_before: 0.5 * (m1 * u1 * u1 + m2 * u2 * u2),
            ke_after: 0.5 * (m1 * v1 * v1 + m2 * v2 * v2),
            ke_lost: 0.5 * reduced_mass * (1.0 - e * e) * approach * approach,
        }
    }
}
