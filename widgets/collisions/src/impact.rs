//! What every simulator of an impact shares: its vocabulary, its rules and its sentences.

use carom_widgets_core::model::Model;
use carom_widgets_core::moment::Moment;
use carom_widgets_core::prediction::Misconception;
use carom_widgets_core::range::Range;
use carom_widgets_core::spec::{Domain, Parameter, Reading, Role, Sum, Variable};
use carom_widgets_core::values::Values;
use carom_widgets_core::wording::Wording;

pub(crate) const RESTITUTION_RULE: &str = "restitution";
pub(crate) const OFFSET_RULE: &str = "offset";
pub(crate) const PEG_RULE: &str = "past_the_end";

pub(crate) const ENERGY_SUM: Sum = Sum { total: "ke_before", parts: ["ke_after", "ke_lost"] };

/// The impulse, in N·s, whose blow is half as hard as the hardest.
const MIDDLING_IMPULSE: f64 = 6.0;

pub(crate) fn variable(name: &str, symbol: &str, unit: &str) -> Variable {
    Variable::named(name).written(symbol).measured_in(unit)
}

pub(crate) fn mass(name: &str, symbol: &str, default: f64) -> Parameter {
    let range = Range { min: 0.1, max: 20.0, step: 0.1 };
    Parameter { variable: variable(name, symbol, "kg"), domain: Domain::Positive, range, default }
}

pub(crate) fn restitution(default: f64) -> Parameter {
    Parameter {
        variable: Variable::named("e"),
        domain: Domain::Between { min: 0.0, max: 1.0, rule: RESTITUTION_RULE },
        range: Range { min: 0.0, max: 1.0, step: 0.01 },
        default,
    }
}

pub(crate) fn direction(name: &str, default: f64) -> Parameter {
    let range = Range { min: 0.0, max: 360.0, step: 1.0 };
    Parameter { variable: variable(name, "θ", "°"), domain: Domain::Angle, range, default }
}

/// Whether there is an impact at all.
pub(crate) fn collides() -> Reading {
    Reading::never_negative(Variable::named("collides").written(""), Role::Flag)
}

pub(crate) fn energy(name: &str, symbol: &str, role: Role) -> Reading {
    Reading::never_negative(variable(name, symbol, "J"), role)
}

pub(crate) fn impulse(role: Role) -> Reading {
    Reading::never_negative(variable("impulse", "J", "N·s"), role)
}

/// How hard an `impulse` looks and sounds, from 0 to 1, if there is one.
pub(crate) fn blow(impulse: f64) -> Option<f64> {
    (impulse > 0.0).then(|| impulse / (impulse + MIDDLING_IMPULSE))
}

/// The belief that the impact keeps all the kinetic energy.
pub(crate) fn keeps_energy(model: &dyn Model, values: &Values) -> Misconception {
    Misconception { label: "mistake-energy", readings: model.readings(&values.with("e", 1.0)) }
}

/// The belief that the bodies stick.
pub(crate) fn sticks(model: &dyn Model, values: &Values) -> Misconception {
    Misconception { label: "mistake-stick", readings: model.readings(&values.with("e", 0.0)) }
}

/// For an author whose `value` breaks a `rule`: what is wrong, and what to do.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn explain(rule: &str, value: f64, values: &Values) -> (String, String) {
    let (message, hint) = match rule {
        OFFSET_RULE => {
            ("`b` must be between -1 and 1", "at ±1 the bodies only just graze".to_owned())
        }
        PEG_RULE => {
            let half = carom_widgets_core::number::exact(values.get("length") / 2.0);
            ("`a` is past the end of the rod", format!("keep it within ±{half} m, half the length"))
        }
        _ if value < 0.0 => (
            "restitution must be between 0 and 1",
            "below 0, the bodies would pass through each other".to_owned(),
        ),
        _ => (
            "restitution must be between 0 and 1",
            "above 1, the bodies would gain energy".to_owned(),
        ),
    };
    (message.to_owned(), hint)
}

/// The keys of the phrases for a velocity along one line.
pub(crate) struct Directions {
    pub negative: &'static str,
    pub none: &'static str,
    pub positive: &'static str,
}

impl Directions {
    pub(crate) fn phrase(&self, velocity: f64, unit: &str, wording: &Wording) -> String {
        let key = match velocity {
            0.0 => self.none,
            ..0.0 => self.negative,
            _ => self.positive,
        };
        wording.fill(key, &[("speed", &wording.measure(velocity.abs(), unit))])
    }
}

/// `sentence`, and then one on the kinetic energy that was `lost`.
pub(crate) fn with_loss(sentence: String, lost: f64, moment: Moment) -> String {
    let wording = moment.wording;
    let loss = match lost {
        0.0 => wording.get("outcome.no_loss").to_owned(),
        _ => wording
            .fill("outcome.loss", &[("energy", &moment.text_of("ke_lost").unwrap_or_default())]),
    };
    sentence + " " + &loss
}
