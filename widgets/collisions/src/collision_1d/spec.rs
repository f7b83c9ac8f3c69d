//! The parameters, readings and equations of `collision-1d`.

use carom_physics::{Carts, CartsOutcome};
use carom_widgets_core::range::Range;
use carom_widgets_core::spec::{
    CHARTS, Domain, Equation, FRAME_SWITCH, PLAYBACK, Parameter, READINGS, Reading, Role, Spec,
    WORKING,
};
use carom_widgets_core::values::Values;

use crate::impact::{self, variable};
use crate::pair::FRAMES;

pub(crate) const NAME: &str = "collision-1d";

pub(super) fn spec() -> Spec {
    Spec {
        name: NAME.to_owned(),
        parameters: vec![
            impact::mass("m1", "m_1", 2.0),
            impact::mass("m2", "m_2", 3.0),
            Parameter {
                variable: variable("u1", "u_1", "m/s"),
                domain: Domain::Any,
                range: Range { min: -10.0, max: 10.0, step: 0.1 },
                default: 4.0,
            },
            Parameter {
                variable: variable("u2", "u_2", "m/s"),
                domain: Domain::Any,
                range: Range { min: -10.0, max: 10.0, step: 0.1 },
                default: -1.0,
            },
            impact::restitution(0.8),
        ],
        readings: vec![
            impact::collides(),
            Reading::signed(variable("v1", "v_1", "m/s"), Role::Headline),
            Reading::signed(variable("v2", "v_2", "m/s"), Role::Headline),
            Reading::signed(variable("p_before", "p", "kg·m/s"), Role::Listed),
            Reading::signed(variable("p_after", "p′", "kg·m/s"), Role::Listed),
            impact::energy("ke_before", "K", Role::Listed),
            impact::energy("ke_after", "K′", Role::Listed),
            impact::energy("ke_lost", "K_lost", Role::Headline),
            impact::impulse(Role::Listed),
            Reading::never_negative(variable("mu", "μ", "kg"), Role::Listed),
            Reading::signed(variable("v_cm", "v_cm", "m/s"), Role::Listed),
        ],
        sums: vec![impact::ENERGY_SUM],
        working: vec![
            Equation::new("mu", "[ m1 * m2 / m1 + m2 ]"),
            Equation::new("v_cm", "[ m1 * u1 + m2 * u2 / m1 + m2 ]"),
            Equation::new("impulse", "( 1 + e ) * mu * ( u1 − u2 )"),
            Equation::new("v1", "u1 − [ impulse / m1 ]"),
            Equation::new("v2", "u2 + [ impulse / m2 ]"),
            Equation::new("ke_lost", "[ 1 / 2 ] * mu * ( 1 − e ² ) * ( u1 − u2 ) ²"),
        ],
        frames: FRAMES.to_vec(),
        parts: vec!["timeline", "cm", "outcome", "results", "momentum", "energy", "fixed", "share"],
        panels: vec![CHARTS, READINGS, WORKING, FRAME_SWITCH, "contact", PLAYBACK],
        charts: vec!["momentum", "energy"],
        has_trails: false,
    }
}

pub(super) fn carts(values: &Values) -> Carts {
    Carts {
        m1: values.get("m1"),
        m2: values.get("m2"),
        u1: values.get("u1"),
        u2: values.get("u2"),
        e: values.get("e"),
    }
}

pub(super) fn readings(outcome: &CartsOutcome) -> Values {
    Values::of(&[
        ("collides", outcome.collides.into()),
        ("v1", outcome.v1),
        ("v2", outcome.v2),
        ("p_before", outcome.p_before),
        ("p_after", outcome.p_after),
        ("ke_before", outcome.ke_before),
        ("ke_after", outcome.ke_after),
        ("ke_lost", outcome.ke_lost),
        ("impulse", outcome.impulse),
        ("mu", outcome.reduced_mass),
        ("v_cm", outcome.v_cm),
    ])
}
