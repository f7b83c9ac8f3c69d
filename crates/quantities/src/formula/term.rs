//! A piece of a formula with its dimension, and the rules by which pieces combine.

use super::Operation::{self, *};
use super::{Formula, Step};
use crate::dimension::Dimension;
use crate::error::kind;
use crate::{Error, Quantity, Unit};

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
}

impl Term {
    pub(crate) fn new(step: Step, unit: &Unit) -> Self {
        Self {
            formula: Formula(vec![step]),
            dimension: unit.dimension,
            angle: unit.angle,
            is_bare: unit.is_plain(),
            in_degrees: unit.label == "°",
        }
    }

    pub(crate) fn of(Quantity { value, unit }: &Quantity) -> Self {
        Self::new(Step::Number(unit.to_si(*value)), unit)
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
        operands: Vec<Self>,
        token: &'a str,
    ) -> Result<Self, Error<'a>> {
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
            Asin | Acos | Atan => (plain(a, &format!("the argument of `{token}`"), token)?, 1),
            _ => (plain(a, &format!("the argument of `{token}`"), token)?, 0),
        };
        let is_bare = angle == 0 && operands.iter().all(|operand| operand.is_bare);
        let in_degrees =
            angle == 1 && dimension == Dimension::NONE && operands.iter().any(|it| it.in_degrees);
        let formula = Formula::join(Step::Apply(operation), &operands);
        Ok(Self { formula, dimension, angle, is_bare, in_degrees })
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
    let (kind, label) = (kind(term.dimension), Unit::si(term.dimension).label);
    Err(Error::new(
        token,
        format!("mismatched dimensions: {role} must be a plain number, but is {kind}"),
        format!("divide it by something of the same kind, such as `(1 {label})`"),
    ))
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
