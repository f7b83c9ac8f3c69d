//! The parameters, readings and equations of `rod-impact`.

use carom_physics::{Rod, RodOutcome};
use carom_widgets_core::range::Range;
use carom_widgets_core::spec::{
    Domain, Equation, PLAYBACK, Parameter, READINGS, Reading, Role, Spec, Sum, WORKING,
};
use carom_widgets_core::values::Values;

use crate::impact::{self, variable};

pub(crate) const NAME: &str = "rod-impact";

pub(super) fn spec() -> Spec {
    Spec {
        name: NAME.to_owned(),
        parameters: vec![
            Parameter {
                variable: variable("m", "m", "kg"),
                domain: Domain::Positive,
                range: Range { min: 0.1, max: 10.0, step: 0.1 },
                default: 1.0,
            },
            Parameter {
                variable: variable("length", "ℓ", "m"),
                domain: Domain::Positive,
                range: Range { min: 0.2, max: 3.0, step: 0.1 },
                default: 1.0,
            },
            Parameter {
                variable: variable("a", "a", "m"),
                domain: Domain::WithinHalf { of: "length", rule: impact::PEG_RULE },
                range: Range { min: -0.5, max: 0.5, step: 0.01 },
                default: 0.4,
            },
            Parameter {
                variable: variable("vy", "v_y", "m/s"),
                domain: Domain::Any,
                range: Range { min: -5.0, max: 5.0, step: 0.1 },
                default: -2.0,
            },
            Parameter {
                variable: variable("omega", "ω", "rad/s"),
                domain: Domain::Any,
                range: Range { min: -10.0, max: 10.0, step: 0.1 },
                default: 0.0,
            },
            impact::restitution(0.5),
            // The point that angular momentum is taken about, measured from the peg in rod lengths.
            Parameter {
                variable: variable("pivot_x", "x", "ℓ"),
                domain: Domain::Probe,
                range: Range { min: -1.0, max: 1.0, step: 0.05 },
                default: 0.0,
            },
            Parameter {
                variable: variable("pivot_y", "y", "ℓ"),
                domain: Domain::Probe,
                range: Range { min: -0.25, max: 0.25, step: 0.05 },
                default: 0.0,
            },
        ],
        readings: vec![
            impact::collides(),
            Reading::signed(variable("u_before", "u", "m/s"), Role::Listed),
            Reading::signed(variable("u_after", "u′", "m/s"), Role::Headline),
            Reading::signed(variable("vy_after", "v′_y", "m/s"), Role::Headline),
            Reading::signed(variable("omega_after", "ω′", "rad/s"), Role::Headline),
            impact::impulse(Role::Headline),
            Reading::never_negative(variable("m_eff", "m_eff", "kg"), Role::Listed),
            Reading::signed(variable("l_before", "L", "kg·m²/s"), Role::Listed),
            Reading::signed(variable("l_after", "L′", "kg·m²/s"), Role::Listed),
            Reading::signed(variable("l_orbital", "L′_orbital", "kg·m²/s"), Role::Listed),
            Reading::signed(variable("l_spin", "L′_spin", "kg·m²/s"), Role::Listed),
            impact::energy("ke_before", "K", Role::Listed),
            impact::energy("ke_after", "K′", Role::Listed),
            impact::energy("ke_lost", "K_lost", Role::Listed),
            Reading::never_negative(variable("inertia", "I", "kg·m²"), Role::Working),
        ],
        sums: vec![
            impact::ENERGY_SUM,
            Sum { total: "l_after", parts: ["l_orbital", "l_spin"] },
            Sum { total: "l_before", parts: ["l_orbital", "l_spin"] },
        ],
        working: vec![
            Equation::new("inertia", "[ m * length ² / 12 ]"),
            Equation::new("u_before", "vy + a * omega"),
            Equation::new("m_eff", "[ m * inertia / inertia + m * a ² ]"),
            Equation::new("impulse", "− ( 1 + e ) * m_eff * u_before"),
            Equation::new("vy_after", "vy + [ impulse / m ]"),
            Equation::new("omega_after", "omega + [ a * impulse / inertia ]"),
            Equation::new("u_after", "− e * u_before"),
            Equation::new("l_after", "− m * a * vy_after + inertia * omega_after"),
        ],
        frames: Vec::new(),
        parts: vec!["timeline", "legend", "outcome", "results", "fixed", "share"],
        panels: vec!["angular-momentum", "energy", READINGS, WORKING, PLAYBACK],
        charts: Vec::new(),
        has_trails: false,
    }
}

pub(super) fn rod(values: &Values) -> Rod {
    Rod {
        m: values.get("m"),
        length: values.get("length"),
        a: values.get("a"),
        vy: values.get("vy"),
        omega: values.get("omega"),
        e: values.get("e"),
    }
}

pub(super) fn readings(rod: &Rod, outcome: &RodOutcome) -> Values {
    let about_peg = outcome.after.angular_momentum(rod.a);
    Values::of(&[
        ("collides", outcome.collides.into()),
        ("u_before", outcome.u_before),
        ("u_after", outcome.u_after),
        ("vy_after", outcome.after.vy),
        ("omega_after", outcome.after.omega),
        ("impulse", outcome.impulse),
        ("m_eff", outcome.effective_mass),
        ("l_before", rod.angular_momentum(rod.a).total),
        ("l_after", about_peg.total),
        ("l_orbital", about_peg.orbital),
        ("l_spin", about_peg.spin),
        ("ke_before", rod.kinetic_energy()),
        ("ke_after", outcome.after.kinetic_energy()),
        ("ke_lost", outcome.ke_lost),
        ("inertia", rod.inertia()),
    ])
}
