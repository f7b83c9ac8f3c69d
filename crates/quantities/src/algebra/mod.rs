//! A question whose answer is an expression: reading one, and marking it by sampling.

mod ball;
mod bind;
mod check;
mod compare;
mod evaluate;
mod flaw;
mod notation;
mod proof;
mod read;
mod sample;
mod variables;

pub use check::AlgebraSource;
pub(crate) use check::Declared;
pub use flaw::{Flaw, Misfit};
pub use notation::Notation;
pub use read::Unclear;

use serde::{Deserialize, Serialize};

use self::compare::Comparison;
use self::sample::{ENOUGH, Point, Variable};
use crate::Numbers;
use crate::dimension::Dimension;
use crate::formula::{Formula, Step};

/// A checked expression to ask for. Its methods take the numbers that its question is showing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Algebra {
    variables: Vec<Variable>,
    /// All that has a name, starting with one for each variable.
    symbols: Vec<Symbol>,
    answer: Formula,
    /// An answer of a bare zero has none.
    dimension: Option<Dimension>,
    mistakes: Vec<Formula>,
    is_up_to_constant: bool,
    /// A fraction of the answer. Zero allows only for rounding error.
    tolerance: f64,
    /// Whether some fixed value in the answer has a dimension, as `g` or `3 m/s` has.
    has_measures: bool,
    /// If it has a name, the slot that stands for it in later answers.
    slot: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Symbol {
    name: String,
    dimension: Dimension,
    /// Its slot, or its value.
    step: Step,
    /// It is another part's name or variable, which a reader may not use here.
    is_private: bool,
}

/// What a typed expression earns.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Finding {
    Right,
    /// The author's mistake with this index.
    Mistake(usize),
    Wrong(Flaw),
    Misfit(Misfit),
    Unclear(Unclear),
    /// With the values that the question has now, its own answer is undefined.
    NoAnswer,
}

impl Algebra {
    /// The variables' names, set as math.
    pub fn variables(&self) -> impl Iterator<Item = Notation> {
        self.symbols.iter().take(self.variables.len()).map(|symbol| Notation::name(&symbol.name))
    }

    /// How [`Algebra::mark`] reads `text`.
    pub fn read(
        &self,
        text: &str,
        decimal_mark: char,
        numbers: &Numbers,
    ) -> Result<Notation, Unclear> {
        self.reading(text, decimal_mark, numbers).map(|reading| reading.notation)
    }

    pub fn mark(&self, text: &str, numbers: &Numbers) -> Finding {
        let typed = match self.reading(text, '.', numbers) {
            Ok(reading) => reading.bound,
            Err(why) => return Finding::Unclear(why),
        };
        let points = sample::points(&self.variables, &self.answer, numbers);
        if points.len() < ENOUGH {
            return Finding::NoAnswer;
        }
        let matches = |target| self.compare(&points, target, &typed.formula).agrees(self.tolerance);
        if matches(&self.answer) {
            // With nothing but variables in the answer, equal values prove that the dimensions fit.
            let is_sound = self.fits(&typed) || !self.has_measures && self.tolerance == 0.0;
            return if is_sound { Finding::Right } else { Finding::Misfit(Misfit::BareNumber) };
        }
        // A mistake may well have the wrong dimension, and its explanation says more than that.
        if let Some(index) = self.mistakes.iter().position(matches) {
            return Finding::Mistake(index);
        }
        match self.misfit(&typed) {
            Some(misfit) => Finding::Misfit(misfit),
            None => Finding::Wrong(self.flaw(&points, &typed.formula, numbers)),
        }
    }

    /// Has later answers take `text` for this one, if it has a name and `text` is of its kind.
    pub fn carry(&self, text: &str, numbers: &mut Numbers) {
        let reading = self.reading(text, '.', numbers).ok().filter(|it| self.fits(&it.bound));
        if let Some((slot, reading)) = self.slot.zip(reading) {
            numbers.givens[slot].formula = reading.bound.formula;
        }
    }

    /// A number that changes whenever other `numbers` make this another expression.
    pub fn signature(&self, numbers: &Numbers) -> u64 {
        let points = sample::points(&self.variables, &self.answer, numbers);
        points.iter().fold(0, |sum, point| sum.rotate_left(7) ^ point.answer.float().to_bits())
    }

    fn compare(&self, points: &[Point], target: &Formula, typed: &Formula) -> Comparison {
        let comparison = Comparison::new(points, target, typed);
        if self.is_up_to_constant { comparison.without_constant() } else { comparison }
    }
}
