//! A piece of a formula with its dimension, and the rules by which pieces combine.

use super::Operation::{self, *};
use super::factors::Factors;
use super::temperature::{Temperature, names_difference};
use super::turns::Turns;
use super::{Formula, Step};
use crate::dimension::Dimension;
use crate::error::kind;
use crate::{Error, Given, Quantity, Unit};

/// How the names of torques start, in lower case.
const TORQUE_NAMES: [&str; 4] = ["tau", "τ", "torque", "moment"];

#[derive(Clone, Debug)]
pub(crate) struct Term {
    pub formula: Formula,
    pub dimension: Dimension,
    /// The power of angle in it, as far as that can be followed.
    pub angle: i32,
    /// Nothing in it has a unit or makes an angle, so its number could be in any unit.
    pub is_bare: bool,
    /// It was written in degrees, so a bare number added to it was surely meant in degrees too.
    pub in_degrees: bool,
    pub temperature: Temperature,
    pub turns: Turns,
    /// If it has the dimension of an energy, it is a torque.
    pub is_torque: bool,
    pub factors: Factors,
}

impl Term {
    pub(crate) fn new(step: Step, unit: &Unit) -> Self {
        Self {
            formula: Formula(vec![step]),
            dimension: unit.dimension,
            angle: unit.angle,
            is_bare: unit.is_plain(),
            in_degrees: unit.label == "°",
            temperature: Temperature::of(unit),
            turns: match step {
                Step::Number(value) => Turns::of_number(value, unit),
                _ => Turns::of(unit),
            },
            is_torque: unit.is_torque(),
            factors: Factors::of(unit.dimension),
        }
    }

    pub(crate) fn of(Quantity { value, unit }: &Quantity) -> Self {
        Self::new(Step::Number(unit.to_si(*value)), unit)
    }

    /// The variable at `slot`, which holds `given`.
    pub(crate) fn of_given(slot: usize, given: &Given) -> Self {
        let Given { name, unit, span, formula, .. } = given;
        let turns = if given.is_worked_out() {
            let numbers = formula.0.iter().filter_map(|step| match step {
                Step::Number(value) => Some(*value),
                _ => None,
            });
            Turns::of_worked_out(numbers, unit)
        } else if given.varies() {
            Turns::of(unit)
        } else {
            Turns::of_number(span.min, unit)
        };
        let temperature = Temperature::of_named(name, unit, unit.to_si(span.min));
        Self { turns, temperature, ..Self::new(Step::Variable(slot), unit) }
    }

    /// Takes in what its `name` says of its kind.
    pub(crate) fn called(mut self, name: &str) -> Self {
        if (self.dimension == Dimension::TEMPERATURE || self.is_bare) && names_difference(name) {
            self.make_difference();
        }
        let lower = name.to_lowercase();
        self.is_torque |= TORQUE_NAMES.iter().any(|start| lower.starts_with(start));
        self
    }

    /// As a mistake for `answer`, which is in `unit`. It is a figure that a reader might write
    /// there, so `f` in place of `2 * pi * f` is not put right by converting it.
    pub(crate) fn mistaken_for(mut self, answer: &Self, unit: &Unit) -> Self {
        if self.turns.counts() != answer.turns.counts() && !unit.counts_revolutions() {
            self.turns = Turns::of(unit);
        }
        if unit.is_difference {
            self.make_difference();
        }
        self
    }

    /// Takes 30 °C for a change of 30 K.
    pub(crate) fn make_difference(&mut self) {
        self.add(-self.temperature.offset().unwrap_or(0.0));
        self.temperature = Temperature::DIFFERENCE;
    }

    pub(crate) fn scale(&mut self, factor: f64) {
        if factor != 1.0 {
            self.formula.0.splice(..0, [Step::Apply(Multiply), Step::Number(factor)]);
        }
    }

    pub(crate) fn add(&mut self, amount: f64) {
        if amount != 0.0 {
            self.formula.0.splice(..0, [Step::Apply(Add), Step::Number(amount)]);
        }
    }

    /// Its value, if no variable can change it.
    pub(crate) fn constant(&self) -> Option<f64> {
        self.formula.is_constant().then(|| self.formula.evaluate(&[]))
    }

    /// A bare zero is zero in any unit.
    pub(crate) fn is_zero(&self) -> bool {
        self.is_bare && self.constant() == Some(0.0)
    }

    /// Takes its number to be a count of `unit`.
    pub(crate) fn counted_in(self, unit: &Unit) -> Self {
        let number = |value| Self::new(Step::Number(value), unit);
        let formula = Formula::join(Step::Apply(Multiply), [&self, &number(unit.scale)]);
        let scaled = Self { formula, ..number(0.0) };
        Self { formula: Formula::join(Step::Apply(Add), [&scaled, &number(unit.zero)]), ..scaled }
    }

    /// `operation` on `operands`, as written at `token`.
    pub(super) fn apply<'a>(
        operation: Operation,
        mut operands: Vec<Self>,
        token: &'a str,
    ) -> Result<Self, Error<'a>> {
        if let [.., a, b] = &mut operands[..] {
            Turns::reconcile(operation, a, b);
        }
        let (a, b) = (&operands[0], &operands[operands.len() - 1]);
        let (dimension, angle) = match operation {
            Negate | Abs => (a.dimension, a.angle),
            Sign => (Dimension::NONE, 0),
            Add | Subtract | Min | Max | Mod | Hypot => alike(a, b, token)?,
            If => alike(&operands[1], b, token)?,
            Less | AtMost | Greater | AtLeast | Equal | Unequal => {
                alike(a, b, token).map(|_| (Dimension::NONE, 0))?
            }
            And | Or => {
                let role = format!("each side of `{token}`");
                (plain(a, &role, token).and(plain(b, &role, token))?, 0)
            }
            Atan2 => alike(a, b, token).map(|_| (Dimension::NONE, 1))?,
            Multiply => (a.dimension.times(b.dimension, 1), a.angle + b.angle),
            Divide => (a.dimension.times(b.dimension, -1), a.angle - b.angle),
            Sqrt => (raised(a, Some(0.5), token)?, 0),
            Cbrt => (raised(a, Some(1.0 / 3.0), token)?, 0),
            Power => (plain(b, "a power", token).and_then(|_| raised(a, b.constant(), token))?, 0),
            Root => {
                plain(b, "the degree of a root", token)?;
                (raised(a, b.constant().map(f64::recip), token)?, 0)
            }
            Log | Binomial => {
                let role = format!("each argument of `{token}`");
                (plain(a, &role, token).and(plain(b, &role, token))?, 0)
            }
            Asin | Acos | Atan | Asec | Acsc | Acot => {
                (plain(a, &format!("the argument of `{token}`"), token)?, 1)
            }
            _ => (plain(a, &format!("the argument of `{token}`"), token)?, 0),
        };
        let is_bare = angle == 0 && operands.iter().all(|operand| operand.is_bare);
        let in_degrees =
            angle == 1 && dimension == Dimension::NONE && operands.iter().any(|it| it.in_degrees);
        let formula = Formula::join(Step::Apply(operation), &operands);
        let a = if operation == If { &operands[1] } else { a };
        Ok(Self {
            formula,
            dimension,
            angle,
            is_bare,
            in_degrees,
            temperature: Temperature::after(operation, a, b),
            turns: Turns::after(operation, a, b, dimension),
            is_torque: is_torque(operation, a, b, angle),
            factors: Factors::after(operation, a, b, dimension),
        })
    }
}

/// A torque through an angle is work. An inertia times rad/s², or a power over rad/s, is a torque.
fn is_torque(operation: Operation, a: &Term, b: &Term, angle: i32) -> bool {
    let is_spin_up =
        |it: &Term| it.angle == 1 && it.dimension == Dimension::RATE.times(Dimension::RATE, 1);
    match operation {
        Multiply | Divide if a.is_torque || b.is_torque => angle == 0,
        Multiply => angle == 1 && (is_spin_up(a) || is_spin_up(b)),
        Divide => angle == -1 && b.dimension == Dimension::RATE,
        _ => a.is_torque || b.is_torque,
    }
}

/// The dimension and angle that two terms share.
fn alike<'a>(a: &Term, b: &Term, token: &'a str) -> Result<(Dimension, i32), Error<'a>> {
    for (one, other) in [(a, b), (b, a)] {
        if other.is_zero() {
            return Ok((one.dimension, one.angle));
        }
        if let Some(number) = other.constant().filter(|_| one.in_degrees && other.is_bare) {
            let message =
                format!("`{token}` has an angle on one side and a plain number on the other");
            return Err(Error::new(token, message, format!("write `{number}°` or `{number} rad`")));
        }
    }
    if a.dimension == b.dimension {
        return Ok((a.dimension, a.angle.max(b.angle)));
    }
    let (left, right) = (kind(a.dimension), kind(b.dimension));
    Err(Error::new(
        token,
        format!("mismatched dimensions: one side of `{token}` is {left} and the other is {right}"),
        "check the formula, and give each constant its unit, as in `9.8 m/s^2`",
    ))
}

fn plain<'a>(term: &Term, role: &str, token: &'a str) -> Result<Dimension, Error<'a>> {
    if term.dimension == Dimension::NONE {
        return Ok(Dimension::NONE);
    }
    let label =
        if term.dimension.is_whole() { term.factors.label() } else { term.dimension.label() };
    let hint = if term.factors.lacks_brackets() {
        "`/` divides only by what comes next: put a product in brackets, as in `t / (R * C)`"
            .to_owned()
    } else if term.dimension == Dimension::of([0, -3, 0, 0, 0, 1, 0]) {
        "divide it by a concentration, as in `log10(c / (1 M))`".to_owned()
    } else if term.dimension.size() <= 2 {
        format!("divide it by something of the same kind, such as `(1 {})`", term.dimension.label())
    } else {
        "its units must cancel: look for a factor that is missing, or upside down".to_owned()
    };
    let message =
        format!("mismatched dimensions: {role} must be a plain number, but is in {label}");
    Err(Error::new(token, message, hint))
}

fn raised<'a>(base: &Term, power: Option<f64>, token: &'a str) -> Result<Dimension, Error<'a>> {
    if base.dimension == Dimension::NONE {
        return Ok(Dimension::NONE);
    }
    power.and_then(|power| base.dimension.raised(power)).ok_or_else(|| {
        Error::new(
            token,
            format!(
                "mismatched dimensions: a value {} cannot have this power",
                kind(base.dimension)
            ),
            "the power of something with a unit must be a fixed number, such as 2, -1 or 1/2",
        )
    })
}
