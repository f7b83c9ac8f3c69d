//! A question whose answer is a quantity: drawing its numbers and marking an answer.

mod check;
mod trial;

pub use check::NumericSource;

use serde::{Deserialize, Serialize};

use crate::formula::Formula;
use crate::given::{self, MOST};
use crate::rubric::Rubric;
use crate::{Given, Mark, Quantity, Reference, Unit, Unreadable};

/// A checked question, with the numbers that it is showing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Numeric {
    givens: Vec<Given>,
    /// One for each given, in its own unit.
    values: Vec<f64>,
    /// Set their values to mark against what the widgets show now.
    pub references: Vec<Reference>,
    rubric: Rubric,
    answer: Formula,
    mistakes: Vec<Formula>,
}

/// What an answer earns.
#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    Right,
    /// The author's mistake with this index.
    Mistake(usize),
    SignSlip,
    /// The digits are right, but the answer is 10 to this power times what it should be.
    PowerOfTen(i32),
    /// Wrong, but by no more than rounding too early would explain.
    Close,
    Wrong,
    MissingUnit,
    WrongUnit,
    Unreadable(Unreadable),
}

impl Numeric {
    /// The unit that the answer is worked out in.
    pub fn unit(&self) -> &Unit {
        &self.rubric.unit
    }

    /// Each given, with its value now.
    pub fn givens(&self) -> impl Iterator<Item = (&Given, f64)> {
        let variables = self.variables();
        self.givens.iter().zip(&self.values).zip(variables).map(|((given, &value), si)| {
            (given, if given.is_worked_out() { given.unit.count(si) } else { value })
        })
    }

    fn variables(&self) -> Vec<f64> {
        let mut variables = vec![0.0; MOST];
        for reference in &self.references {
            variables.push(reference.unit.to_si(reference.value));
        }
        given::fill(&self.givens, &self.values, &mut variables);
        variables
    }

    fn value_of(&self, formula: &Formula) -> f64 {
        self.rubric.unit.count(formula.evaluate(&self.variables()))
    }

    /// The right answer, in [`Numeric::unit`].
    pub fn answer(&self) -> f64 {
        self.value_of(&self.answer)
    }

    /// How many mistakes cannot be told from the answer with these numbers.
    fn confusions(&self) -> usize {
        let answer = self.answer();
        self.mistakes
            .iter()
            .filter(|it| self.rubric.is_near(self.value_of(it), answer, 2.0))
            .count()
    }

    /// Draws other numbers, and if it can, ones that tell each mistake from the answer.
    pub fn draw(&mut self, seed: u64) {
        let mut dice = Dice(seed);
        let (before, old_answer) = (self.values.clone(), self.answer());
        let mut best = (usize::MAX, before.clone());
        for _ in 0..200 {
            for (given, value) in self.givens.iter().zip(&mut self.values) {
                *value = given.span.nth(dice.below(given.span.count()));
            }
            let answer = self.answer();
            let flaws =
                self.confusions() + usize::from(self.rubric.is_near(answer, old_answer, 2.0));
            if flaws < best.0 && answer.is_finite() && self.values != before {
                best = (flaws, self.values.clone());
            }
            if best.0 == 0 {
                break;
            }
        }
        self.values = best.1;
    }

    /// Reads an answer as [`Numeric::mark`] does. It may start by naming itself, as in `v = 2 m/s`.
    pub fn read(&self, text: &str, decimal_mark: char) -> Result<Quantity, Unreadable> {
        self.rubric.read(text, decimal_mark)
    }

    pub fn mark(&self, text: &str, decimal_mark: char) -> Verdict {
        self.judge(text, decimal_mark).into()
    }

    /// As [`Numeric::mark`], but it tells more apart.
    pub fn judge(&self, text: &str, decimal_mark: char) -> Mark {
        let mistakes: Vec<_> = self.mistakes.iter().map(|it| self.value_of(it)).collect();
        self.rubric.mark(text, decimal_mark, self.answer(), &mistakes)
    }
}

/// SplitMix64, so that a seed gives the same numbers everywhere.
struct Dice(u64);

impl Dice {
    fn below(&mut self, count: u64) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        (mixed ^ (mixed >> 31)) % count.max(1)
    }
}
