//! The numbers that all the parts of a question share, and drawing them afresh.

use serde::{Deserialize, Serialize};

use super::{Answer, Dice};
use crate::given::{self, MOST};
use crate::{Given, Reference};

/// How many sets of numbers one seed may try.
const SETS_TRIED: usize = 200;
/// How many seeds are tried in search of other answers.
const SEEDS_TRIED: usize = 40;

/// A question's givens, with the values that it is showing. A named answer is one more given.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Numbers {
    pub(crate) givens: Vec<Given>,
    /// One for each given, in its own unit.
    pub(crate) values: Vec<f64>,
    /// Set their values to mark against what the widgets show now.
    pub references: Vec<Reference>,
}

impl Numbers {
    /// Each given, with its value now.
    pub fn givens(&self) -> impl Iterator<Item = (&Given, f64)> {
        let variables = self.variables();
        self.givens.iter().zip(&self.values).zip(variables).map(|((given, &value), si)| {
            (given, if given.is_worked_out() { given.unit.count(si) } else { value })
        })
    }

    /// Whether there is any range to draw from.
    pub fn vary(&self) -> bool {
        self.givens.iter().any(Given::varies)
    }

    /// What formulas are evaluated with, in SI.
    pub fn variables(&self) -> Vec<f64> {
        let mut variables = vec![0.0; MOST];
        for reference in &self.references {
            variables.push(reference.unit.to_si(reference.value));
        }
        given::fill(&self.givens, &self.values, &mut variables);
        variables
    }

    /// Draws the numbers of this `seed`: if it can, ones that tell each mistake from its answer.
    ///
    /// Readers store seeds and teachers hand them out, so a seed's numbers must never change.
    pub fn draw(&mut self, seed: u32, answers: &[&Answer]) {
        let mut dice = Dice::new(seed.into());
        let mut best = (usize::MAX, self.values.clone());
        for _ in 0..SETS_TRIED {
            for (given, value) in self.givens.iter().zip(&mut self.values) {
                *value = given.span.nth(dice.below(given.span.count()));
            }
            let variables = self.variables();
            let confusions = answers.iter().map(|answer| answer.confusions(&variables)).sum();
            if confusions < best.0 && answers.iter().all(|it| it.value(&variables).is_finite()) {
                best = (confusions, self.values.clone());
            }
            if best.0 == 0 {
                break;
            }
        }
        self.values = best.1;
    }

    /// Draws numbers that change as many of the `answers` as it can, and gives their seed.
    pub fn draw_other(&mut self, entropy: u64, answers: &[&Answer]) -> u32 {
        let (old_values, old_variables) = (self.values.clone(), self.variables());
        let mut dice = Dice::new(entropy);
        let mut best = (usize::MAX, 0);
        for _ in 0..SEEDS_TRIED {
            let seed = dice.seed();
            self.draw(seed, answers);
            let variables = self.variables();
            let stays = |answer: &&&Answer| {
                answer.rubric.is_near(answer.value(&variables), answer.value(&old_variables), 2.0)
            };
            let repeats =
                answers.iter().filter(stays).count() + usize::from(self.values == old_values);
            if repeats < best.0 {
                best = (repeats, seed);
            }
            if repeats == 0 {
                break;
            }
        }
        self.draw(best.1, answers);
        best.1
    }
}
