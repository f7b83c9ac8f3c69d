//! A rod that strikes a fixed peg off centre.

use crate::net;

/// A uniform level rod (`I = m·length²/12`) that meets a fixed, smooth peg from above.
///
/// The impulse points up and is so brief that gravity adds nothing to it. Restitution acts at the
/// contact point, so the centre may go on falling:
///
/// ```text
/// u_before = vy + a·omega    1/m_eff = 1/m + a²/I    J = −(1+e)·m_eff·u_before
/// vy_after = vy + J/m        omega_after = omega + a·J/I
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rod {
    pub m: f64,
    pub length: f64,
    /// How far right of the rod's centre the peg is.
    pub a: f64,
    /// The velocity of the centre.
    pub vy: f64,
    /// The spin, in rad/s.
    pub omega: f64,
    /// The coefficient of restitution, from 0 to 1.
    pub e: f64,
}

/// What becomes of a [`Rod`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct RodOutcome {
    /// False if the contact point is not approaching the peg. Then nothing changes.
    pub collides: bool,
    /// The velocity of the contact point.
    pub u_before: f64,
    pub u_after: f64,
    pub impulse: f64,
    /// The mass that the peg feels.
    pub effective_mass: f64,
    /// The same rod with its new velocity and spin.
    pub after: Rod,
    pub ke_lost: f64,
}

/// Angular momentum about a point, in its two parts.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct AngularMomentum {
    /// From the centre's motion past the point.
    pub orbital: f64,
    /// From the rotation about the centre.
    pub spin: f64,
    pub total: f64,
}

impl Rod {
    pub fn solve(self) -> RodOutcome {
        let Self { m, length, a, vy, omega, e } = self;
        let lever = a / length;
        let felt = 1.0 / (1.0 + 12.0 * lever * lever);
        let u_before = net(vy, a * omega);
        let collides = u_before < 0.0;
        let approach = if collides { -u_before } else { 0.0 };
        let kick = (1.0 + e) * felt * approach;
        RodOutcome {
            collides,
            u_before,
            u_after: if collides { e * approach } else { u_before },
            impulse: m * kick,
            effective_mass: m * felt,
            after: Self {
                vy: net(vy, kick),
                omega: net(omega, 12.0 * lever * kick / length),
                ..self
            },
            ke_lost: 0.5 * m * felt * (1.0 - e * e) * approach * approach,
        }
    }

    /// The moment of inertia about the centre.
    pub fn inertia(self) -> f64 {
        self.m * self.length * self.length / 12.0
    }

    pub fn kinetic_energy(self) -> f64 {
        0.5 * (self.m * self.vy * self.vy + self.inertia() * self.omega * self.omega)
    }

    /// About a point `x` to the right of the centre. Its height does not matter, since the centre
    /// moves vertically.
    pub fn angular_momentum(self, x: f64) -> AngularMomentum {
        let (orbital, spin) = (-self.m * x * self.vy, self.inertia() * self.omega);
        AngularMomentum { orbital, spin, total: net(orbital, spin) }
    }
}
