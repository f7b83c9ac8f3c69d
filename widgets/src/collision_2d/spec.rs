//! The parameters, readings and equations of `collision-2d`.

use carom_physics::{Discs, Vector};

use crate::spec::Shown::{Headline, Listed, Working};
use crate::spec::{Domain, Parameter, Reading, Spec};

pub(super) const U1: usize = 2;
pub(super) const U2: usize = 3;
pub(super) const THETA: usize = 4;
pub(super) const E: usize = 5;
pub(super) const B: usize = 6;

pub(super) static SPEC: Spec = Spec {
    name: "collision-2d",
    parameters: &[
        Parameter::mass("m1", "m_1", 3.0),
        Parameter::mass("m2", "m_2", 2.0),
        Parameter::new(["u1", "u_1", "m/s"], Domain::NotNegative, [0.0, 10.0, 0.1], 4.0),
        Parameter::new(["u2", "u_2", "m/s"], Domain::NotNegative, [0.0, 10.0, 0.1], 3.0),
        Parameter::new(["theta", "θ", "°"], Domain::Angle, [0.0, 360.0, 1.0], 100.0),
        Parameter::restitution(1.0),
        Parameter::new(["b", "b", ""], Domain::Offset, [-1.0, 1.0, 0.01], 0.0),
    ],
    readings: &[
        Reading::COLLIDES,
        Reading::new(["v1x", "v_1x", "m/s"], Headline),
        Reading::new(["v1y", "v_1y", "m/s"], Headline),
        Reading::new(["v2x", "v_2x", "m/s"], Headline),
        Reading::new(["v2y", "v_2y", "m/s"], Headline),
        Reading::new(["px_before", "p_x", "kg·m/s"], Listed),
        Reading::new(["py_before", "p_y", "kg·m/s"], Listed),
        Reading::new(["px_after", "p′_x", "kg·m/s"], Listed),
        Reading::new(["py_after", "p′_y", "kg·m/s"], Listed),
        Reading::new(["ke_before", "K", "J"], Listed),
        Reading::new(["ke_after", "K′", "J"], Listed),
        Reading::new(["ke_lost", "K_lost", "J"], Listed),
        Reading::new(["impulse", "J", "N·s"], Listed),
        Reading::new(["mu", "μ", "kg"], Listed),
        Reading::new(["dux", "Δu_x", "m/s"], Working),
        Reading::new(["duy", "Δu_y", "m/s"], Working),
        Reading::new(["du", "Δu", "m/s"], Working),
        Reading::new(["approach", "Δu_n", "m/s"], Working),
        Reading::new(["nx", "n_x", ""], Working),
        Reading::new(["ny", "n_y", ""], Working),
    ],
    sums: &[["ke_before", "ke_after", "ke_lost"]],
    working: &[
        ("mu", "[ m1 * m2 / m1 + m2 ]"),
        ("dux", "u1 − u2 * cos theta"),
        ("duy", "− u2 * sin theta"),
        ("du", "( dux ² + duy ² ) √"),
        ("approach", "du * ( 1 − b ² ) √"),
        ("nx", "[ dux * ( 1 − b ² ) √ − b * duy / du ]"),
        ("ny", "[ duy * ( 1 − b ² ) √ + b * dux / du ]"),
        ("impulse", "( 1 + e ) * mu * approach"),
        ("v1x", "u1 − [ impulse * nx / m1 ]"),
        ("v1y", "− [ impulse * ny / m1 ]"),
        ("v2x", "u2 * cos theta + [ impulse * nx / m2 ]"),
        ("v2y", "u2 * sin theta + [ impulse * ny / m2 ]"),
        ("ke_lost", "[ 1 / 2 ] * mu * ( 1 − e ² ) * approach ²"),
    ],
    parts: &[
        "timeline", "playback", "legend", "cm", "presets", "outcome", "results", "momentum",
        "energy", "fixed", "share",
    ],
    panels: &["working", "frames", "readings"],
};

pub(super) fn discs(values: &[f64]) -> Discs {
    Discs {
        m1: values[0],
        m2: values[1],
        u1: Vector::new(values[U1], 0.0),
        u2: Vector::polar(values[U2], values[THETA]),
        e: values[E],
        b: values[B],
    }
}

pub(super) fn measure(values: &[f64]) -> Vec<f64> {
    let discs = discs(values);
    let (outcome, relative) = (discs.solve(), discs.u1 - discs.u2);
    vec![
        outcome.collides.into(),
        outcome.v1.x,
        outcome.v1.y,
        outcome.v2.x,
        outcome.v2.y,
        outcome.p_before.x,
        outcome.p_before.y,
        outcome.p_after.x,
        outcome.p_after.y,
        outcome.ke_before,
        outcome.ke_after,
        outcome.ke_lost,
        outcome.impulse,
        outcome.reduced_mass,
        relative.x,
        relative.y,
        relative.length(),
        outcome.approach,
        outcome.normal.x,
        outcome.normal.y,
    ]
}
