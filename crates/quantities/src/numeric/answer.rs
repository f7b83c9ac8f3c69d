//! The answer to a question, or to one of its parts.

use serde::{Deserialize, Serialize};

use super::Numbers;
use crate::formula::Formula;
use crate::rubric::Rubric;
use crate::{Mark, Unit};

/// A checked answer and its mistakes, as formulas of a question's [`Numbers`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    pub(super) rubric: Rubric,
    pub(super) formula: Formula,
    pub(super) mistakes: Vec<Formula>,
    /// If it has a name, the index of the given that stands for it in later answers.
    pub(super) given: Option<usize>,
}

impl Answer {
    /// The unit that it is worked out in.
    pub fn unit(&self) -> &Unit {
        &self.rubric.unit
    }

    /// The count of significant figures that it demands.
    pub fn figures(&self) -> Option<u8> {
        self.rubric.figures
    }

    /// Its value with these `numbers`, in [`Answer::unit`].
    pub fn value_with(&self, numbers: &Numbers) -> f64 {
        self.value(&numbers.variables())
    }

    /// Has later answers take `typed` for this one, and says whether they can: it must have a
    /// name, and `typed` must be a quantity of its kind.
    pub fn carry(&self, typed: &str, decimal_mark: char, numbers: &mut Numbers) -> bool {
        let quantity = self.rubric.read(typed, decimal_mark).ok();
        let value = quantity.and_then(|it| it.unit.convert(it.value, self.unit()));
        let Some((index, value)) = self.given.zip(value) else { return false };
        numbers.givens[index].formula = Formula::default();
        numbers.values[index] = value;
        true
    }

    pub(super) fn value(&self, variables: &[f64]) -> f64 {
        self.unit().count(self.formula.evaluate(variables))
    }

    pub(super) fn mistake_values(&self, variables: &[f64]) -> impl Iterator<Item = f64> {
        self.mistakes.iter().map(|mistake| self.unit().count(mistake.evaluate(variables)))
    }

    /// How many mistakes cannot be told from it.
    pub(super) fn confusions(&self, variables: &[f64]) -> usize {
        let right = self.value(variables);
        self.mistake_values(variables).filter(|it| self.rubric.is_confused(*it, right)).count()
    }

    pub(super) fn mark(&self, typed: &str, decimal_mark: char, variables: &[f64]) -> Mark {
        let mistakes: Vec<_> = self.mistake_values(variables).collect();
        self.rubric.mark(typed, decimal_mark, self.value(variables), &mistakes)
    }
}
