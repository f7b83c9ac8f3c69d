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

use self::ball::Value;
use self::bind::Bound;
use self::compare::Comparison;
use self::evaluate::Budget;
use self::sample::{ENOUGH, Point, Variable};
use crate::Numbers;
use crate::dimension::Dimension;
use crate::formula::{Formula, Operation, Step};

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
    /// A reader may not use it here: it is another part's, or is worked out from the variables.
    is_private: bool,
    is_in_answer: bool,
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

    /// The variables, and then the givens and constants that the answer is written in.
    pub fn symbols(&self) -> impl Iterator<Item = Notation> {
        let others = self.symbols.iter().skip(self.variables.len());
        let used = others.filter(|it| it.is_in_answer && !it.is_private && !it.name.contains('.'));
        self.variables().chain(used.map(|symbol| Notation::name(&symbol.name)))
    }

    /// How [`Algebra::mark`] reads `text`.
    pub fn read(
        &self,
        text: &str,
        decimal_mark: char,
        numbers: &Numbers,
    ) -> Result<Notation, Unclear> {
        self.interpret(text, decimal_mark, self.logs()[0], numbers).map(|it| it.notation)
    }

    pub fn mark(&self, text: &str, numbers: &Numbers) -> Finding {
        let [usual, other] = self.logs();
        let typed = match self.interpret(text, '.', usual, numbers) {
            Ok(interpretation) => interpretation.bound,
            Err(why) => return Finding::Unclear(why),
        };
        let mut budget = Budget::MARKING;
        let points = sample::points(&self.variables, &self.answer, numbers, &mut budget);
        if points.len() < ENOUGH || budget.is_spent() {
            return Finding::NoAnswer;
        }
        let finding = self.judge(&typed, &points, numbers, &mut budget);
        if finding != Finding::Right
            && text.contains("log")
            && let Ok(retyped) = self.interpret(text, '.', other, numbers)
            && self.judge(&retyped.bound, &points, numbers, &mut budget) == Finding::Right
        {
            return Finding::Right;
        }
        finding
    }

    /// What a bare `log` may mean, the likelier first. Chemists and mathematicians differ.
    fn logs(&self) -> [Operation; 2] {
        let is_common = self.answer.0.contains(&Step::Apply(Operation::Log10));
        if is_common {
            [Operation::Log10, Operation::Ln]
        } else {
            [Operation::Ln, Operation::Log10]
        }
    }

    fn judge(
        &self,
        typed: &Bound,
        points: &[Point],
        numbers: &Numbers,
        budget: &mut Budget,
    ) -> Finding {
        let overruns = budget.overruns;
        let values = sample::values(&typed.formula, points, budget);
        if budget.is_spent() {
            return Finding::Unclear(Unclear::TooMuchWork);
        }
        let matches =
            |target: &[Value]| self.compare(points, target, &values).agrees(self.tolerance);
        if matches(&sample::answers(points)) {
            // With nothing but variables in the answer, equal values prove that the dimensions fit.
            let is_sound = self.fits(typed) || !self.has_measures && self.tolerance == 0.0;
            return if is_sound { Finding::Right } else { Finding::Misfit(Misfit::BareNumber) };
        } else if budget.overruns > overruns {
            return Finding::Unclear(Unclear::TooMuchWork);
        }
        // A mistake may well have the wrong dimension, and its explanation says more than that.
        let is_made =
            |mistake| matches(&sample::values(mistake, points, budget)) && !budget.is_spent();
        if let Some(index) = self.mistakes.iter().position(is_made) {
            return Finding::Mistake(index);
        }
        match self.misfit(typed) {
            Some(misfit) => Finding::Misfit(misfit),
            None => Finding::Wrong(self.flaw(points, &typed.formula, &values, numbers, budget)),
        }
    }

    /// Has later answers take `text` for this one, if it has a name and `text` is of its kind.
    pub fn carry(&self, text: &str, numbers: &mut Numbers) {
        let typed = self.interpret(text, '.', self.logs()[0], numbers).ok();
        if let Some((slot, typed)) = self.slot.zip(typed.filter(|it| self.fits(&it.bound))) {
            numbers.givens[slot].formula = typed.bound.formula;
        }
    }

    /// A number that changes whenever other `numbers` make this another expression.
    pub fn signature(&self, numbers: &Numbers) -> u64 {
        let mut budget = Budget::AUTHOR;
        let points = sample::points(&self.variables, &self.answer, numbers, &mut budget);
        points.iter().fold(0, |sum, point| sum.rotate_left(7) ^ point.answer.float().to_bits())
    }

    fn compare(&self, points: &[Point], target: &[Value], typed: &[Value]) -> Comparison {
        let comparison = Comparison::new(points, target, typed);
        if self.is_up_to_constant { comparison.without_constant() } else { comparison }
    }
}
