//! Questions whose answers are quantities: the numbers that they share, and each answer.

mod answer;
mod check;
mod dice;
mod numbers;
mod trial;

pub use answer::Answer;
pub(crate) use check::MOST_MISTAKES;
pub use check::{Draft, NumericSource};
pub use dice::Dice;
pub use numbers::Numbers;

use serde::{Deserialize, Serialize};

use crate::{Given, Mark, Quantity, Reference, Unit, Unreadable};

/// One checked answer, with the numbers that its question is showing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Numeric {
    /// Without their references.
    numbers: Numbers,
    /// Set their values to mark against what the widgets show now.
    pub references: Vec<Reference>,
    answer: Answer,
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
    /// `answer` must have been checked with these `numbers`.
    #[doc(hidden)]
    pub fn asking(answer: &Answer, mut numbers: Numbers) -> Self {
        let references = std::mem::take(&mut numbers.references);
        Self { numbers, references, answer: answer.clone() }
    }

    fn numbers(&self) -> Numbers {
        Numbers { references: self.references.clone(), ..self.numbers.clone() }
    }

    /// The unit that the answer is worked out in.
    pub fn unit(&self) -> &Unit {
        &self.answer.rubric.unit
    }

    /// Each given, with its value now.
    pub fn givens(&self) -> impl Iterator<Item = (&Given, f64)> {
        let values: Vec<_> = self.numbers().givens().map(|(_, value)| value).collect();
        self.numbers.givens.iter().zip(values)
    }

    /// The right answer, in [`Numeric::unit`].
    pub fn answer(&self) -> f64 {
        self.answer.value(&self.numbers().variables())
    }

    /// Draws other numbers, and if it can, ones that tell each mistake from the answer.
    pub fn draw(&mut self, seed: u64) {
        let mut numbers = self.numbers();
        numbers.draw_other(seed, &[&self.answer]);
        self.numbers.values = numbers.values;
    }

    /// Reads an answer as [`Numeric::mark`] does. It may start by naming itself, as in `v = 2 m/s`.
    pub fn read(&self, text: &str, decimal_mark: char) -> Result<Quantity, Unreadable> {
        self.answer.rubric.read(text, decimal_mark)
    }

    pub fn mark(&self, text: &str, decimal_mark: char) -> Verdict {
        self.judge(text, decimal_mark).into()
    }

    /// As [`Numeric::mark`], but it tells more apart.
    #[doc(hidden)]
    pub fn judge(&self, text: &str, decimal_mark: char) -> Mark {
        self.answer.mark(text, decimal_mark, &self.numbers().variables())
    }
}
