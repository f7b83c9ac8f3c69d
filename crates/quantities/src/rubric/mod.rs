//! Marking one typed quantity, against values that have already been worked out.

mod check;

use serde::{Deserialize, Serialize};

use crate::dimension::Dimension;
use crate::{Quantity, Unit, Unreadable, Verdict, magnitude, shift};

/// How one numeric answer is marked: its unit, its tolerance and its figures.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Rubric {
    /// The unit of the answer, of each mistake and of the tolerance.
    pub unit: Unit,
    /// The tolerance is this fraction of the answer, plus `absolute` of its unit. One is zero.
    relative: f64,
    absolute: f64,
    /// The count of significant figures that the author demands.
    figures: Option<u8>,
}

/// What a typed quantity earns. It tells more apart than a [`Verdict`] does.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Mark {
    Right,
    /// The author's mistake with this index.
    Mistake(usize),
    SignSlip,
    /// The digits are right, but the answer is 10 to this power times what it should be.
    PowerOfTen(i32),
    /// Wrong, but by no more than rounding too early would explain.
    Close,
    Wrong,
    /// The right value, but not to this count of significant figures.
    Figures(u8),
    MissingUnit,
    WrongUnit,
    /// Typed in °C or °F, it is wrong as a point on the scale and right as a difference.
    NeedsKelvin,
    Unreadable(Unreadable),
}

impl From<Mark> for Verdict {
    fn from(mark: Mark) -> Self {
        match mark {
            Mark::Right => Self::Right,
            Mark::Mistake(index) => Self::Mistake(index),
            Mark::SignSlip => Self::SignSlip,
            Mark::PowerOfTen(power) => Self::PowerOfTen(power),
            Mark::Close | Mark::Figures(_) => Self::Close,
            Mark::Wrong => Self::Wrong,
            Mark::MissingUnit => Self::MissingUnit,
            Mark::WrongUnit | Mark::NeedsKelvin => Self::WrongUnit,
            Mark::Unreadable(why) => Self::Unreadable(why),
        }
    }
}

impl Rubric {
    /// Whether `value` is within so many `tolerances` of `target`.
    pub(crate) fn is_near(&self, value: f64, target: f64, tolerances: f64) -> bool {
        let tolerance = self.absolute + self.relative * target.abs();
        // The slack keeps a value exactly at the tolerance inside it, whatever unit it came in.
        let slack = 1e-12 * (target.abs() + tolerance);
        target.is_finite() && (value - target).abs() <= tolerance * tolerances + slack
    }

    /// Reads an answer as [`Rubric::mark`] does.
    pub(crate) fn read(&self, text: &str, decimal_mark: char) -> Result<Quantity, Unreadable> {
        Quantity::read_answer(text, decimal_mark, &self.unit)
    }

    /// `answer` and `mistakes` are in [`Rubric::unit`].
    pub(crate) fn mark(
        &self,
        text: &str,
        decimal_mark: char,
        answer: f64,
        mistakes: &[f64],
    ) -> Mark {
        let Quantity { value, unit } = match self.read(text, decimal_mark) {
            Ok(quantity) => quantity,
            Err(why) => return Mark::Unreadable(why),
        };
        if unit.is_plain() && !self.unit.is_plain() {
            let is_percentage = self.unit.dimension == Dimension::NONE && self.unit.angle == 0;
            if value == 0.0 && answer == 0.0 && self.unit.zero == 0.0 {
                return Mark::Right;
            }
            // A fraction stands for a percentage, and a bare number for radians.
            let is_enough = if is_percentage {
                self.judge(value, answer, mistakes) != Mark::Right
            } else {
                self.unit.label == "rad"
            };
            if !is_enough {
                return Mark::MissingUnit;
            }
        }
        unit.convert(value, &self.unit)
            .map_or(Mark::WrongUnit, |value| self.judge(value, answer, mistakes))
    }

    fn judge(&self, value: f64, answer: f64, mistakes: &[f64]) -> Mark {
        if self.is_near(value, answer, 1.0) {
            return Mark::Right;
        }
        let mut nearest = (f64::INFINITY, None);
        for (index, &mistake) in mistakes.iter().enumerate() {
            if self.is_near(value, mistake, 1.0) && (value - mistake).abs() < nearest.0 {
                nearest = ((value - mistake).abs(), Some(index));
            }
        }
        // Scaled to the nearest power of ten: √10 is halfway to the next.
        let power = magnitude(value / answer * 3.162);
        // With a tolerance as wide as the answer, any digits at all would look right.
        let is_sharp = !self.is_near(answer * 1.25, answer, 1.0);
        match nearest.1 {
            Some(index) => Mark::Mistake(index),
            None if is_sharp && self.is_near(-value, answer, 1.0) => Mark::SignSlip,
            None if is_sharp && self.is_near(shift(value, -power), answer, 1.0) => {
                Mark::PowerOfTen(power)
            }
            None if is_sharp && self.is_near(value, answer, 3.0) => Mark::Close,
            None => Mark::Wrong,
        }
    }
}
