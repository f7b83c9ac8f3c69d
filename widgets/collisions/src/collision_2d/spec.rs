//! The parameters, readings and equations of `collision-2d`.

use carom_physics::{Discs, DiscsOutcome, Vector};
use carom_widgets_core::range::Range;
use carom_widgets_core::spec::{
    CHARTS, Domain, Equation, FRAME_SWITCH, PLAYBACK, Parameter, READINGS, Reading, Role, Spec,
    WORKING,
};
use carom_widgets_core::values::Values;

use crate::impact::{self, variable};
use crate::pair::FRAMES;

pub(crate) const NAME: &str = "collision-2d";

pub(super) fn spec() -> Spec {
    Spec {
        name: NAME.to_owned(),
        parameters: vec![
            impact::mass("m1", "m_1", 3.0),
            impact::mass("m2", "m_2", 2.0),
            Parameter {
                variable: variable("u1", "u_1", "m/s"),
                domain: Domain::NotNegative,
                range: Range { min: 0.0, max: 10.0, step: 0.1 },
                default: 4.0,
            },
            Parameter {
                variable: variable("u2", "u_2", "m/s"),
                domain: Domain::NotNegative,
                range: Range { min: 0.0, max: 10.0, step: 0.1 },
                default: 3.0,
            },
            impact::direction("theta", 100.0),
            impact::restitution(1.0),
            Parameter {
                variable: variable("b", "b", ""),
                domain: Domain::Between { min: -1.0, max: 1.0, rule: impact::OFFSET_RULE },
                range: Range { min: -1.0, max: 1.0, step: 0.01 },
                default: 0.0,
            },
        ],
        readings: vec![
            impact::collides(),
            Reading::signed(variable("v1x", "v_1x", "m/s"), Role::Headline),
            Reading::signed(variable("v1y", "v_1y", "m/s"), Role::Headline),
            Reading::signed(variable("v2x", "v_2x", "m/s"), Role::Headline),
            Reading::signed(variable("v2y", "v_2y", "m/s"), Role::Headline),
            Reading::signed(variable("px_before", "p_x", "kg·m/s"), Role::Listed),
            Reading::signed(variable("py_before", "p_y", "kg·m/s"), Role::Listed),
            Reading::signed(variable("px_after", "p′_x", "kg·m/s"), Role::Listed),
            Reading::signed(variable("py_after", "p′_y", "kg·m/s"), Role::Listed),
            impact::energy("ke_before", "K", Role::Listed),
            impact::energy("ke_after", "K′", Role::Listed),
            impact::energy("ke_lost", "K_lost", Role::Listed),
            impact::impulse(Role::Listed),
            Reading::never_negative(variable("mu", "μ", "kg"), Role::Listed),
            Reading::signed(variable("dux", "Δu_x", "m/s"), Role::Working),
            Reading::signed(variable("duy", "Δu_y", "m/s"), Role::Working),
            Reading::signed(variable("du", "Δu", "m/s"), Role::Working),
            Reading::signed(variable("approach", "Δu_n", "m/s"), Role::Working),
            Reading::signed(variable("nx", "n_x", ""), Role::Working),
            Reading::signed(variable("ny", "n_y", ""), Role::Working),
        ],
        sums: vec![impact::ENERGY_SUM],
        working: vec![
            Equation::new("mu", "[ m1 * m2 / m1 + m2 ]"),
            Equation::new("dux", "u1 − u2 * cos theta"),
            Equation::new("duy", "− u2 * sin theta"),
            Equation::new("du", "( dux ² + duy ² ) √"),
            Equation::new("approach", "du * ( 1 − b ² ) √"),
            Equation::new("nx", "[ dux * ( 1 − b ² ) √ − b * duy / du ]"),
            Equation::new("ny", "[ duy * ( 1 − b ² ) √ + b * dux / du ]"),
            Equation::new("impulse", "( 1 + e ) * mu * approach"),
            Equation::new("v1x", "u1 − [ impulse * nx / m1 ]"),
            Equation::new("v1y", "− [ impulse * ny / m1 ]"),
            Equation::new("v2x", "u2 * cos theta + [ impulse * nx / m2 ]"),
            Equation::new("v2y", "u2 * sin theta + [ impulse * ny / m2 ]"),
            Equation::new("ke_lost", "[ 1 / 2 ] * mu * ( 1 − e ² ) * approach ²"),
        ],
        frames: FRAMES.to_vec(),
        parts: vec![
            "timeline", "legend", "cm", "presets", "outcome", "results", "momentum", "energy",
            "fixed", "share",
        ],
        panels: vec![CHARTS, READINGS, WORKING, FRAME_SWITCH, PLAYBACK],
        charts: vec!["momentum", "energy"],
        has_trails: true,
    }
}

pub(super) fn discs(values: &Values) -> Discs {
    Discs {
        m1: values.get("m1"),
        m2: values.get("m2"),
        u1: Vector::new(values.get("u1"), 0.0),
        u2: Vector::polar(values.get("u2"), values.get("theta")),
        e: values.get("e"),
        b: values.get("b"),
    }
}

pub(super) fn readings(discs: &Discs, outcome: &DiscsOutcome) -> Values {
    let relative = discs.u1 - discs.u2;
    Values::of(&[
        ("collides", outcome.collides.into()),
        ("v1x", outcome.v1.x),
        ("v1y", outcome.v1.y),
        ("v2x", outcome.v2.x),
        ("v2y", outcome.v2.y),
        ("px_before", outcome.p_before.x),
        ("py_before", outcome.p_before.y),
        ("px_after", outcome.p_after.x),
        ("py_after", outcome.p_after.y),
        ("ke_before", outcome.ke_before),
        ("ke_after", outcome.ke_after),
        ("ke_lost", outcome.ke_lost),
        ("impulse", outcome.impulse),
        ("mu", outcome.reduced_mass),
        ("dux", relative.x),
        ("duy", relative.y),
        ("du", relative.length()),
        ("approach", outcome.approach),
        ("nx", outcome.normal.x),
        ("ny", outcome.normal.y),
    ])
}
