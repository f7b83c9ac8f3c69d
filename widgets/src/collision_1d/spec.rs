//! The parameters, readings and equations of `collision-1d`.

use carom_physics::Carts;

use crate::spec::Shown::{Headline, Listed};
use crate::spec::{Domain, Parameter, Reading, Spec};

pub(super) const U1: usize = 2;
pub(super) const U2: usize = 3;
pub(super) const E: usize = 4;

pub(super) static SPEC: Spec = Spec {
    name: "collision-1d",
    parameters: &[
        Parameter::mass("m1", "m_1", 2.0),
        Parameter::mass("m2", "m_2", 3.0),
        Parameter::new(["u1", "u_1", "m/s"], Domain::Any, [-10.0, 10.0, 0.1], 4.0),
        Parameter::new(["u2", "u_2", "m/s"], Domain::Any, [-10.0, 10.0, 0.1], -1.0),
        Parameter::restitution(0.8),
    ],
    readings: &[
        Reading::COLLIDES,
        Reading::new(["v1", "v_1", "m/s"], Headline),
        Reading::new(["v2", "v_2", "m/s"], Headline),
        Reading::new(["p_before", "p", "kg·m/s"], Listed),
        Reading::new(["p_after", "p′", "kg·m/s"], Listed),
        Reading::new(["ke_before", "K", "J"], Listed),
        Reading::new(["ke_after", "K′", "J"], Listed),
        Reading::new(["ke_lost", "K_lost", "J"], Headline),
        Reading::new(["impulse", "J", "N·s"], Listed),
        Reading::new(["mu", "μ", "kg"], Listed),
        Reading::new(["v_cm", "v_cm", "m/s"], Listed),
    ],
    sums: &[["ke_before", "ke_after", "ke_lost"]],
    working: &[
        ("mu", "[ m1 * m2 / m1 + m2 ]"),
        ("v_cm", "[ m1 * u1 + m2 * u2 / m1 + m2 ]"),
        ("impulse", "( 1 + e ) * mu * ( u1 − u2 )"),
        ("v1", "u1 − [ impulse / m1 ]"),
        ("v2", "u2 + [ impulse / m2 ]"),
        ("ke_lost", "[ 1 / 2 ] * mu * ( 1 − e ² ) * ( u1 − u2 ) ²"),
    ],
    parts: &["timeline", "cm", "outcome", "results", "momentum", "energy", "fixed", "share"],
    panels: &["working", "frames", "contact", "readings", "playback"],
};

pub(super) fn carts(values: &[f64]) -> Carts {
    Carts { m1: values[0], m2: values[1], u1: values[U1], u2: values[U2], e: values[E] }
}

pub(super) fn measure(values: &[f64]) -> Vec<f64> {
    let outcome = carts(values).solve();
    vec![
        outcome.collides.into(),
        outcome.v1,
        outcome.v2,
        outcome.p_before,
        outcome.p_after,
        outcome.ke_before,
        outcome.ke_after,
        outcome.ke_lost,
        outcome.impulse,
        outcome.reduced_mass,
        outcome.v_cm,
    ]
}
