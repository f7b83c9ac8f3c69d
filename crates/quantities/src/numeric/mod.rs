//! A question whose answer is a quantity: drawing its numbers and marking an answer.

mod check;
mod trial;

pub use check::NumericSource;

use serde::{Deserialize, Serialize};

use crate::dimension::Dimension;
use crate::formula::Formula;
use crate::given::{self, MOST};
use crate::{Given, Quantity, Reference, Unit, Unreadable, magnitude, shift};

/// A checked question, with the numbers that it is showing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Numeric {
    givens: Vec<Given>,
    /// One for each given, in its own unit.
    values: Vec<f64>,
    /// Set their values to mark against what the widgets show now.
    pub references: Vec<Reference>,
    unit: Unit,
    answer: Formula,
    mistakes: Vec<Formula>,
    /// The tolerance is this fraction of the answer, plus `absolute` of its unit. One is zero.
    relative: f64,
    absolute: f64,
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
        &self.unit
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
        self.unit.count(formula.evaluate(&self.variables()))
    }

    /// The right answer, in [`Numeric::unit`].
    pub fn answer(&self) -> f64 {
        self.value_of(&self.answer)
    }

    /// Whether `value` is within so many `tolerances` of `target`.
    fn is_near(&self, value: f64, target: f64, tolerances: f64) -> bool {
        let tolerance = self.absolute + self.relative * target.abs();
        // The slack keeps a value exactly at the tolerance inside it, whatever unit it came in.
        let slack = 1e-12 * (target.abs() + tolerance);
        target.is_finite() && (value - target).abs() <= tolerance * tolerances + slack
    }

    /// How many mistakes cannot be told from the answer with these numbers.
    fn confusions(&self) -> usize {
        let answer = self.answer();
        self.mistakes.iter().filter(|it| self.is_near(self.value_of(it), answer, 2.0)).count()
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
            let flaws = self.confusions() + usize::from(self.is_near(answer, old_answer, 2.0));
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
        Quantity::read_answer(text, decimal_mark, &self.unit)
    }

    pub fn mark(&self, text: &str, decimal_mark: char) -> Verdict {
        let Quantity { value, unit } = match self.read(text, decimal_mark) {
            Ok(quantity) => quantity,
            Err(why) => return Verdict::Unreadable(why),
        };
        let answer = self.answer();
        if unit.is_plain() && !self.unit.is_plain() {
            let is_percentage = self.unit.dimension == Dimension::NONE && self.unit.angle == 0;
            if value == 0.0 && answer == 0.0 && self.unit.zero == 0.0 {
                return Verdict::Right;
            }
            // A fraction stands for a percentage, and a bare number for radians.
            let is_enough = if is_percentage {
                self.judge(value, answer) != Verdict::Right
            } else {
                self.unit.label == "rad"
            };
            if !is_enough {
                return Verdict::MissingUnit;
            }
        }
        unit.convert(value, &self.unit)
            .map_or(Verdict::WrongUnit, |value| self.judge(value, answer))
    }

    fn judge(&self, value: f64, answer: f64) -> Verdict {
        if self.is_near(value, answer, 1.0) {
            return Verdict::Right;
        }
        let mut nearest = (f64::INFINITY, None);
        for (index, mistake) in self.mistakes.iter().enumerate() {
            let mistake = self.value_of(mistake);
            if self.is_near(value, mistake, 1.0) && (value - mistake).abs() < nearest.0 {
                nearest = ((value - mistake).abs(), Some(index));
            }
        }
        // Scaled to the nearest power of ten: √10 is halfway to the next.
        let power = magnitude(value / answer * 3.162);
        // With a tolerance as wide as the answer, any digits at all would look right.
        let is_sharp = !self.is_near(answer * 1.25, answer, 1.0);
        match nearest.1 {
            Some(index) => Verdict::Mistake(index),
            None if is_sharp && self.is_near(-value, answer, 1.0) => Verdict::SignSlip,
            None if is_sharp && self.is_near(shift(value, -power), answer, 1.0) => {
                Verdict::PowerOfTen(power)
            }
            None if is_sharp && self.is_near(value, answer, 3.0) => Verdict::Close,
            None => Verdict::Wrong,
        }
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
