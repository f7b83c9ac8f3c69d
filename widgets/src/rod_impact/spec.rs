//! The parameters, readings and equations of `rod-impact`.

use carom_physics::Rod;

use crate::spec::Shown::{Headline, Listed, Working};
use crate::spec::{Domain, Parameter, Reading, Spec};

pub(super) const LENGTH: usize = 1;
pub(super) const A: usize = 2;
pub(super) const VY: usize = 3;
pub(super) const E: usize = 5;
/// The point that angular momentum is taken about, measured from the peg in rod lengths.
pub(super) const PIVOT_X: usize = 6;
pub(super) const PIVOT_Y: usize = 7;

pub(super) static SPEC: Spec = Spec {
    name: "rod-impact",
    parameters: &[
        Parameter::new(["m", "m", "kg"], Domain::Positive, [0.1, 10.0, 0.1], 1.0),
        Parameter::new(["length", "ℓ", "m"], Domain::Positive, [0.2, 3.0, 0.1], 1.0),
        Parameter::new(["a", "a", "m"], Domain::WithinHalf(LENGTH), [-0.5, 0.5, 0.01], 0.4),
        Parameter::new(["vy", "v_y", "m/s"], Domain::Any, [-5.0, 5.0, 0.1], -2.0),
        Parameter::new(["omega", "ω", "rad/s"], Domain::Any, [-10.0, 10.0, 0.1], 0.0),
        Parameter::restitution(0.5),
        Parameter::new(["pivot_x", "x", "ℓ"], Domain::Probe, [-1.0, 1.0, 0.05], 0.0),
        Parameter::new(["pivot_y", "y", "ℓ"], Domain::Probe, [-0.25, 0.25, 0.05], 0.0),
    ],
    readings: &[
        Reading::COLLIDES,
        Reading::new(["u_before", "u", "m/s"], Listed),
        Reading::new(["u_after", "u′", "m/s"], Headline),
        Reading::new(["vy_after", "v′_y", "m/s"], Headline),
        Reading::new(["omega_after", "ω′", "rad/s"], Headline),
        Reading::new(["impulse", "J", "N·s"], Headline),
        Reading::new(["m_eff", "m_eff", "kg"], Listed),
        Reading::new(["l_before", "L", "kg·m²/s"], Listed),
        Reading::new(["l_after", "L′", "kg·m²/s"], Listed),
        Reading::new(["l_orbital", "L′_orbital", "kg·m²/s"], Listed),
        Reading::new(["l_spin", "L′_spin", "kg·m²/s"], Listed),
        Reading::new(["ke_before", "K", "J"], Listed),
        Reading::new(["ke_after", "K′", "J"], Listed),
        Reading::new(["ke_lost", "K_lost", "J"], Listed),
        Reading::new(["inertia", "I", "kg·m²"], Working),
    ],
    sums: &[
        ["ke_before", "ke_after", "ke_lost"],
        ["l_after", "l_orbital", "l_spin"],
        ["l_before", "l_orbital", "l_spin"],
    ],
    working: &[
        ("inertia", "[ m * length ² / 12 ]"),
        ("u_before", "vy + a * omega"),
        ("m_eff", "[ m * inertia / inertia + m * a ² ]"),
        ("impulse", "− ( 1 + e ) * m_eff * u_before"),
        ("vy_after", "vy + [ impulse / m ]"),
        ("omega_after", "omega + [ a * impulse / inertia ]"),
        ("u_after", "− e * u_before"),
        ("l_after", "− m * a * vy_after + inertia * omega_after"),
    ],
    parts: &["timeline", "legend", "outcome", "results", "fixed", "share"],
    panels: &["working", "angular-momentum", "energy", "readings", "playback"],
};

pub(super) fn rod(values: &[f64]) -> Rod {
    let (m, length, a) = (values[0], values[LENGTH], values[A]);
    Rod { m, length, a, vy: values[VY], omega: values[4], e: values[E] }
}

pub(super) fn measure(values: &[f64]) -> Vec<f64> {
    let rod = rod(values);
    let outcome = rod.solve();
    let about_peg = outcome.after.angular_momentum(rod.a);
    vec![
        outcome.collides.into(),
        outcome.u_before,
        outcome.u_after,
        outcome.after.vy,
        outcome.after.omega,
        outcome.impulse,
        outcome.effective_mass,
        rod.angular_momentum(rod.a).total,
        about_peg.total,
        about_peg.orbital,
        about_peg.spin,
        rod.kinetic_energy(),
        outcome.after.kinetic_energy(),
        outcome.ke_lost,
        rod.inertia(),
    ]
}
