//! Marking one typed quantity, against values that have already been worked out.

mod check;
mod judge;
mod rounding;

use serde::{Deserialize, Serialize};

use crate::typed::Typed;
use crate::{Quantity, Unit, Unreadable, Verdict, to_figures};

/// The least default tolerance in °C or °F, where 1% of a figure near zero would be nothing.
const LEAST_DEGREES: f64 = 0.5;

/// How one numeric answer is marked: its unit, its tolerance and its figures.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Rubric {
    /// The unit of the answer, of each mistake and of the tolerance.
    pub unit: Unit,
    /// The tolerance is this fraction of the answer, plus `absolute` of its unit. One is zero.
    relative: f64,
    absolute: f64,
    /// The author gave no tolerance, so any correct rounding is right and a count is exact.
    is_default: bool,
    /// The count of significant figures that the author demands.
    pub(crate) figures: Option<u8>,
    /// No other unit of its kind will do.
    pub requires_unit: bool,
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
    /// It must be given in the answer's own unit before it can be marked.
    NeedsOwnUnit,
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
            Mark::WrongUnit | Mark::NeedsKelvin | Mark::NeedsOwnUnit => Self::WrongUnit,
            Mark::Unreadable(why) => Self::Unreadable(why),
        }
    }
}

impl Rubric {
    /// Whether `value` is within so many `tolerances` of `target`. Two counts must be equal.
    pub(crate) fn is_near(&self, value: f64, target: f64, tolerances: f64) -> bool {
        if self.is_count(target) && rounding::is_whole(value) {
            return (value - target).abs() < 0.5;
        }
        self.is_within(value, target, tolerances)
    }

    /// Whether a reader who makes this `mistake` might be marked right.
    pub(crate) fn is_confused(&self, mistake: f64, answer: f64) -> bool {
        let rounds_alike = self.is_default
            && !self.is_count(answer)
            && to_figures(mistake, 2) == to_figures(answer, 2);
        rounds_alike || self.is_near(mistake, answer, 2.0)
    }

    /// Whether `mistake` is the answer within the tolerance itself, with no help from any leniency.
    pub(crate) fn is_same(&self, mistake: f64, answer: f64) -> bool {
        Self { is_default: false, ..self.clone() }.is_within(mistake, answer, 1.0)
            && self.is_near(mistake, answer, 1.0)
    }

    /// Whether a reader who makes this `mistake`, and types it to the usual figures, is marked right.
    pub(crate) fn passes(&self, mistake: f64, answer: f64) -> bool {
        let (typed, fewest) = self.figures.map_or((3, 2), |count| (count, count));
        let may_round = self.figures.is_some() || self.is_default && !self.is_count(answer);
        self.is_near(mistake, answer, 1.0)
            || may_round
                && rounding::is_rounded_to(to_figures(mistake, typed.into()), fewest, answer)
    }

    fn is_within(&self, value: f64, target: f64, tolerances: f64) -> bool {
        let least = if self.is_default && self.unit.zero != 0.0 { LEAST_DEGREES } else { 0.0 };
        let tolerance = (self.absolute + self.relative * target.abs()).max(least);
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
        match Typed::read_answer(text, decimal_mark, &self.unit) {
            Ok(typed) => self.judge(&typed, answer, mistakes),
            Err(why) => Mark::Unreadable(why),
        }
    }
}
