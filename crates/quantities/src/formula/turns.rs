//! Following through a formula whether a rate counts turns or radians.
//!
//! In SI a hertz is 1 and a revolution a second is 2π, so that `f * lambda` and `omega * r` are both
//! speeds. The 2π between the two is put in only where they meet, and never where the author may
//! have put it in already.

use std::f64::consts::{PI, TAU};

use super::Operation::{self, *};
use super::Term;
use crate::Unit;
use crate::dimension::Dimension;

/// What one of a rate's SI units stands for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Counts {
    Turns,
    Radians,
}

/// The powers in a term of the things that tell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Turns {
    hertz: f64,
    radians: f64,
    /// The part of `radians` that was written as revolutions.
    revolutions: f64,
    /// None if there is a π that may be a circle's and may be a conversion.
    pi: Option<f64>,
    /// It was a speed on the way, so `omega * r / lambda` may have changed what it counts.
    was_speed: bool,
    /// It is `1 / T`.
    is_per_period: bool,
}

/// The power of π in a number that is written in its place, such as 6.28.
fn power_of_pi(value: f64) -> f64 {
    let is_near = |multiple: f64| (value.abs() / multiple - 1.0).abs() < 1e-3;
    let multiples = [PI, TAU, TAU / 60.0];
    f64::from(multiples.iter().any(|it| is_near(*it)))
        - f64::from(multiples.iter().any(|it| is_near(it.recip())))
}

impl Turns {
    pub(crate) fn of(unit: &Unit) -> Self {
        Self {
            hertz: unit.counts_cycles().into(),
            radians: unit.angle.into(),
            revolutions: unit.counts_revolutions().into(),
            pi: Some(0.0),
            was_speed: false,
            is_per_period: false,
        }
    }

    /// Of a value that never changes.
    pub(crate) fn of_number(value: f64, unit: &Unit) -> Self {
        Self { pi: Some(if unit.is_plain() { power_of_pi(value) } else { 0.0 }), ..Self::of(unit) }
    }

    /// Of a value that is worked out from these `numbers`, among other things.
    pub(crate) fn of_worked_out(mut numbers: impl Iterator<Item = f64>, unit: &Unit) -> Self {
        let own = Self::of(unit);
        let has_pi = own.counts().is_none() && numbers.any(|it| power_of_pi(it) != 0.0);
        Self { pi: own.pi.filter(|_| !has_pi), ..own }
    }

    pub(crate) fn counts(self) -> Option<Counts> {
        match (self.hertz, self.radians, self.pi?) {
            (1.0, 0.0, 0.0) | (0.0, 1.0, -1.0) => Some(Counts::Turns),
            (0.0, 1.0, 0.0) | (1.0, 0.0, 1.0) | (1.0, 1.0, 0.0) => Some(Counts::Radians),
            _ if self.is_converted_twice() => Some(Counts::Radians),
            _ => None,
        }
    }

    /// `2 * pi * n` with `n` in rpm, whose value has a 2π in it already.
    fn is_converted_twice(self) -> bool {
        (self.hertz, self.radians, self.revolutions, self.pi) == (0.0, 1.0, 1.0, Some(1.0))
    }

    /// Whether revolutions have met a π that may have been meant to make radians of them.
    pub(crate) fn has_stray_pi(self, dimension: Dimension) -> bool {
        self.revolutions > 0.0
            && (self.pi.is_none() || self.is_converted_twice() && !dimension.is_only_time())
    }

    /// Whether it is like `2 * pi * f` with `f` in hertz.
    pub(crate) fn is_hertz_times_pi(self) -> bool {
        (self.hertz, self.radians, self.pi) == (1.0, 0.0, Some(1.0))
    }

    /// Whether it is like `1 / n` with `n` in rpm, which may have been meant as a period.
    pub(crate) fn is_time_of_radian(self, dimension: Dimension) -> bool {
        (self.radians, self.revolutions, self.pi) == (-1.0, -1.0, Some(0.0))
            && dimension == Dimension::TIME
            && !self.was_speed
    }

    /// What to multiply by to count as `unit` does. None if that cannot be told, and matters.
    pub(crate) fn factor_to(self, unit: &Unit) -> Option<f64> {
        let wanted = Self::of(unit).counts().filter(|_| unit.dimension.is_only_time());
        let Some(wanted) = wanted else { return Some(1.0) };
        let in_revolutions = unit.counts_revolutions();
        if self.is_converted_twice() {
            return Some(if wanted == Counts::Radians { 1.0 / TAU } else { 1.0 / (TAU * TAU) });
        }
        match self.counts() {
            None if in_revolutions && self.is_per_period => Some(TAU),
            None if in_revolutions && unit.dimension == Dimension::RATE && self.pi != Some(1.0) => {
                None
            }
            None => Some(1.0),
            Some(own) if own == wanted => Some(1.0),
            Some(_) if self.was_speed => None,
            Some(Counts::Turns) if self.pi == Some(0.0) || in_revolutions => Some(TAU),
            Some(Counts::Radians) if self.pi == Some(0.0) => Some(1.0 / TAU),
            // The author has converted it, and their `:unit:` only names the result.
            Some(_) => Some(1.0),
        }
    }

    /// Makes `a` and `b` count alike where `operation` needs that.
    pub(super) fn reconcile(operation: Operation, a: &mut Term, b: &mut Term) {
        if operation.takes_alike() && a.dimension == Dimension::RATE {
            let (turning, other) = match (a.turns.counts(), b.turns.counts()) {
                (Some(Counts::Turns), Some(Counts::Radians)) => (a, b),
                (Some(Counts::Radians), Some(Counts::Turns)) => (b, a),
                _ => return,
            };
            if [&turning, &other].iter().all(|it| it.turns.pi == Some(0.0) && !it.turns.was_speed) {
                turning.scale(TAU);
                turning.turns = other.turns;
            }
        }
    }

    /// Of `operation`, whose first and last values are `a` and `b`, and whose result has `dimension`.
    pub(super) fn after(operation: Operation, a: &Term, b: &Term, dimension: Dimension) -> Self {
        let none = Self::of(&Unit::default());
        let (left, right) = (a.turns, b.turns);
        let mut turns = match operation {
            Negate | Abs => left,
            Add | Subtract | Min | Max | Mod | Hypot | If => {
                match (left.counts(), right.counts()) {
                    (Some(one), Some(other)) if one == other => left,
                    _ if right == none => left,
                    _ if left == none || left == right => right,
                    _ if left.pi == Some(0.0) && right.pi == Some(0.0) => left,
                    _ => Self { pi: None, ..left },
                }
            }
            Multiply => left.times(right, 1.0),
            Divide => left.times(right, -1.0),
            Sqrt => none.times(left, 0.5),
            Power => b.constant().map_or(none, |power| none.times(left, power)),
            Asin | Acos | Atan | Atan2 => Self { radians: 1.0, ..none },
            _ => none,
        };
        turns.pi = turns.pi.filter(|power| *power == 0.0 || dimension.is_only_time());
        turns.was_speed |= dimension == Dimension::SPEED && turns.counts().is_some();
        let is_period = |it: &Term| (it.dimension, it.formula.0.len()) == (Dimension::TIME, 1);
        turns.is_per_period = match operation {
            Divide => a.is_bare && a.constant() == Some(1.0) && is_period(b),
            Power => is_period(a) && b.constant() == Some(-1.0),
            _ => false,
        };
        turns
    }

    /// Of `self × other^power`.
    fn times(self, other: Self, power: f64) -> Self {
        Self {
            hertz: self.hertz + other.hertz * power,
            radians: self.radians + other.radians * power,
            revolutions: self.revolutions + other.revolutions * power,
            pi: self.pi.zip(other.pi).map(|(own, other)| own + other * power),
            was_speed: self.was_speed || other.was_speed,
            is_per_period: false,
        }
    }
}
