//! Predict, then watch: the reader's guess at one reading, and what it shows about their thinking.

use carom_quantities::{Quantity, Unreadable};

use crate::fault::Fault;
use crate::number;
use crate::range::Range;
use crate::values::Values;

/// The label of the one misconception that any signed reading can reveal.
pub const DROPPED_SIGN: &str = "mistake-sign";

/// A guess counts as a value if it is within this fraction of it.
const TOLERANCE: f64 = 0.05;

/// How near a finger can get, as a fraction of the size of the set-up's own quantities.
const DRAG_ALLOWANCE: f64 = 1.0 / 40.0;
/// A wrong guess is close if it is within this fraction.
const CLOSE: f64 = 0.2;

/// A wrong way to think, and the readings that it leads to.
pub struct Misconception {
    /// The key of its explanation, and the label of the place in a course that mends it.
    pub label: &'static str,
    pub readings: Values,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Guess {
    pub value: f64,
    /// How far from their intent the reader may have landed: something for a drag, nothing if typed.
    pub allowance: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Verdict {
    Right,
    /// The misconception with this label.
    Mistake(&'static str),
    /// Negative, for something that never is.
    Impossible,
    Close,
    Wrong,
}

impl Guess {
    pub(crate) fn typed(value: f64) -> Self {
        Self { value, allowance: 0.0 }
    }

    /// `scale` is the size of the set-up's own quantities of its kind.
    pub(crate) fn dragged(value: f64, scale: f64) -> Self {
        Self { value, allowance: scale * DRAG_ALLOWANCE }
    }

    fn is_near(self, value: f64) -> bool {
        (self.value - value).abs() <= (TOLERANCE * value.abs()).max(self.allowance) * (1.0 + 1e-9)
    }

    /// `theories` are each a misconception's label, and the value that it gives.
    pub(crate) fn judge(
        self,
        truth: f64,
        is_signed: bool,
        theories: &[(&'static str, f64)],
    ) -> Verdict {
        if self.is_near(truth) && self.value * truth >= 0.0 {
            return Verdict::Right;
        }
        if !is_signed && self.value < 0.0 {
            return Verdict::Impossible;
        }
        if self.is_near(-truth) {
            return Verdict::Mistake(DROPPED_SIGN);
        }
        let held = theories.iter().find(|(_, value)| self.is_near(*value) && *value != truth);
        let is_close = (self.value - truth).abs() <= CLOSE * truth.abs();
        held.map_or(if is_close { Verdict::Close } else { Verdict::Wrong }, |(label, _)| {
            Verdict::Mistake(label)
        })
    }
}

/// What dragging can reach, for a set-up whose own quantities are of this `scale`.
pub(crate) fn range(scale: f64) -> Range {
    let step = number::shift(1.0, number::magnitude(scale / 2.0) - 1);
    Range { min: -3.0 * scale, max: 3.0 * scale, step }
}

/// Reads a guess as a count of `unit`, which a bare number is taken to be in.
pub(crate) fn read(text: &str, unit: &str, mark: char) -> Result<f64, Fault> {
    match Quantity::read_guess(text, mark, unit) {
        Ok(value) => value.ok_or(Fault::WrongUnit),
        Err(Unreadable::Ambiguous(_)) => Err(Fault::Ambiguous),
        Err(Unreadable::Extreme) => Err(Fault::Extreme),
        Err(Unreadable::Unit | Unreadable::UnknownUnit(_) | Unreadable::AmbiguousUnit(_)) => {
            Err(Fault::WrongUnit)
        }
        Err(Unreadable::Empty | Unreadable::TooLong | Unreadable::Number) => Err(Fault::NotANumber),
    }
}
