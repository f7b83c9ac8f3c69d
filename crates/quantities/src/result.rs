//! The unit in which a formula's result is shown, and the doubts about it.

use crate::dimension::Dimension;
use crate::error::kind;
use crate::formula::{COLDEST_USUAL, Counts, Term};
use crate::scope::Scope;
use crate::{Error, Note, Unit};

pub(crate) const SAY_DIFFERENCE: &str =
    "for a change in temperature, write its unit as `Δ°C` or `delta°C`";

fn unit(label: &str) -> Unit {
    Unit::read(label, None).unwrap_or_default()
}

impl Scope<'_> {
    fn units_in_use(&self) -> impl Iterator<Item = &Unit> {
        self.references.iter().map(|it| &it.unit).chain(self.givens.iter().map(|it| &it.unit))
    }

    /// The unit to show `term` in when the author names none: one in use already, or else SI.
    pub(crate) fn unit_for<'a>(&self, term: &Term, token: &'a str) -> Result<Unit, Error<'a>> {
        if !term.dimension.is_whole() {
            let message = format!("mismatched dimensions: the result is {}", kind(term.dimension));
            return Err(Error::new(token, message, "no unit has such a power; check the roots"));
        }
        let in_use = |suits: &dyn Fn(&Unit) -> bool| {
            self.units_in_use().find(|it| it.dimension == term.dimension && suits(it)).cloned()
        };
        let or_si = |found: Option<Unit>| found.unwrap_or_else(|| Unit::si(term.dimension));
        let is_alike = |it: &Unit| it.angle == term.angle && it.zero == 0.0;
        Ok(match term.dimension {
            Dimension::NONE if term.angle == 1 => in_use(&is_alike).unwrap_or_else(|| unit("°")),
            Dimension::NONE => Unit::default(),
            Dimension::RATE => match term.turns.counts() {
                Some(Counts::Turns) => in_use(&Unit::counts_cycles).unwrap_or_else(|| unit("Hz")),
                Some(Counts::Radians) => {
                    in_use(&|it| it.angle == 1).unwrap_or_else(|| unit("rad/s"))
                }
                None => or_si(in_use(&|it| it.angle == 0 && !it.counts_cycles())),
            },
            Dimension::TEMPERATURE if term.temperature.is_difference() => {
                or_si(in_use(&|it| it.zero == 0.0)).as_difference()
            }
            Dimension::TEMPERATURE => or_si(in_use(&|it| is_alike(it) && !it.is_difference)),
            Dimension::ENERGY if term.is_torque => {
                in_use(&Unit::is_torque).unwrap_or_else(|| unit("N m"))
            }
            _ => or_si(in_use(&|it| is_alike(it) && it.label != "N·m")),
        })
    }

    /// As [`Scope::unit_for`], but a temperature stays on the scale that it came from. 1% of its
    /// kelvin would pass 47 °C for 50 °C.
    pub(crate) fn unit_for_answer<'a>(
        &self,
        term: &Term,
        token: &'a str,
    ) -> Result<Unit, Error<'a>> {
        let is_point = term.dimension == Dimension::TEMPERATURE
            && term.temperature.points.is_none_or(|points| points == 1.0);
        let zero = term.temperature.zero.filter(|_| is_point);
        let scale = ["°C", "°F"].map(unit).into_iter().find(|it| Some(it.zero) == zero);
        scale.map_or_else(|| self.unit_for(term, token), Ok)
    }

    /// `unit` as the unit of `term`, with notes on what is left open. The author may have `chosen` it.
    pub(crate) fn settle(&mut self, term: &Term, unit: Unit, chosen: bool, token: &str) -> Unit {
        if chosen {
            self.doubt_pound(&unit, token);
        }
        let doubt = doubt_of_temperature(term, &unit).or(doubt_of_turns(term, &unit, chosen));
        self.notes.extend(doubt.map(|(message, hint)| Note::new(token, message, hint)));
        if term.temperature.is_difference() { unit.as_difference() } else { unit }
    }

    /// Notes a `unit`, as the author wrote it, whose pound was probably meant as a force.
    pub(crate) fn doubt_pound(&mut self, unit: &Unit, token: &str) {
        if unit.has_doubtful_pound() {
            let message = format!("the pound in {} is taken as a mass", unit.label());
            let hint = "write `lbf` for the pound of force, or `lbm` to say that it is a mass";
            self.notes.push(Note::new(token, message, hint));
        }
    }
}

fn doubt_of_temperature(term: &Term, unit: &Unit) -> Option<(String, &'static str)> {
    if term.dimension != Dimension::TEMPERATURE || term.temperature.is_difference() {
        return None;
    }
    let label = unit.label();
    let is_conversion = term.constant().is_some_and(|kelvin| kelvin >= COLDEST_USUAL);
    let message = match (term.temperature.points, term.temperature.zero) {
        _ if term.temperature.adds_up_points() => {
            "this adds up temperatures that are each counted from absolute zero".to_owned()
        }
        (_, None) if unit.zero != 0.0 && !is_conversion => {
            format!(
                "this is shown in {label} as a point on the scale, though no such point went into it"
            )
        }
        _ => return None,
    };
    Some((message, SAY_DIFFERENCE))
}

fn doubt_of_turns(term: &Term, unit: &Unit, chosen: bool) -> Option<(String, &'static str)> {
    if !chosen && unit.is_plain_rate() {
        let message = format!("this is in {}, which may count turns or radians", unit.label());
        let hint = "say which of `Hz`, `rad/s` and `1/s`: after a named value as `in Hz`, or for an answer or a curve as `:unit: Hz`";
        Some((message, hint))
    } else if unit.counts_cycles() && term.turns.is_hertz_times_pi() {
        let message = format!(
            "this looks like an angular frequency, but its figure is shown in {}",
            unit.label()
        );
        Some((message, "show it in `rad/s`, or leave out the 2π"))
    } else if term.turns.is_time_of_radian(term.dimension) {
        let message =
            "revolutions are turned into radians here, so `1 / n` is the time of a radian";
        Some((message.to_owned(), "for the time of a turn, write `1 rev / n` or `2 * pi / n`"))
    } else if term.turns.has_stray_pi(term.dimension) {
        let message = "revolutions are turned into radians here, and there is a π as well";
        Some((
            message.to_owned(),
            "if that π is meant to convert them, leave it out: `n * r` is a speed",
        ))
    } else if !term.is_bare && term.turns.factor_to(unit).is_none() {
        let (taken, hint) = if unit.counts_cycles() {
            ("turns", "if it counts radians, divide it by `(2 * pi)`")
        } else {
            ("radians", "if it counts turns, multiply it by `1 rev`")
        };
        Some((
            format!("this is taken to count {taken} before it is shown in {}", unit.label()),
            hint,
        ))
    } else {
        None
    }
}

/// Makes `term` a value that can be shown in `unit`, which `owner` has. If the author `named` the
/// unit, a formula that has no units in it is a count of that one.
pub(crate) fn fit<'a>(
    mut term: Term,
    unit: &Unit,
    named: bool,
    owner: &str,
    token: &'a str,
) -> Result<Term, Error<'a>> {
    // A ratio that is worked out is a fraction of one, and not of a hundred.
    let is_ratio = unit.label == "%" && term.constant().is_none();
    if term.is_bare && named && !is_ratio || term.is_zero() && unit.zero == 0.0 {
        return Ok(term.counted_in(unit));
    }
    let lacks_degrees = unit.label == "°" && term.is_bare;
    if term.dimension == unit.dimension && !lacks_degrees {
        term.scale(term.turns.factor_to(unit).unwrap_or(1.0));
        // A difference and a point that share an axis in °C each keep their own figure.
        if term.temperature.is_difference() {
            term.add(unit.zero);
        } else if unit.is_difference && unit.label != "K" {
            term.make_difference();
        }
        return Ok(term);
    }
    let wanted = if unit.is_plain() { kind(unit.dimension) } else { format!("in {}", unit.label) };
    let hint = if unit.label == "lb" || term.dimension.times(unit.dimension, -1).is_per_gravity() {
        "check the formula for a mass in place of a weight; the pound of force is `lbf`"
    } else {
        "check the formula, and give each number its unit, as in `9.8 m/s^2`"
    };
    let message =
        format!("mismatched dimensions: this is {}, but {owner} is {wanted}", kind(term.dimension));
    Err(Error::new(token, message, hint))
}
