//! Drawing one version of a question after another, each as unlike those before it as the ranges allow.

use std::collections::HashMap;

use carom_quantities::{Dice, to_figures};

use super::Printed;
use crate::check::Question;
use crate::marking::Kind;

/// How many draws are tried for each version so far, in search of one that has been used less.
const TRIES_PER_VERSION: usize = 40;
const MOST_TRIES: usize = 4000;

impl Question {
    /// Its first `count` versions. They depend on nothing but the question, its `lesson` and the `seed`.
    pub fn versions(&self, lesson: &str, seed: u64, count: usize) -> Vec<Printed> {
        let name = lesson.bytes().chain([0]).chain(self.key.bytes());
        let mix = |mixed: u64, byte: u8| Dice::new(mixed ^ u64::from(byte)).below(u64::MAX);
        let mut dice = Dice::new(name.fold(Dice::new(seed).below(u64::MAX), mix));
        let (mut identities, mut answers) = (HashMap::new(), HashMap::new());
        // Uses only grow, so a search need not look for fewer than the last one found.
        let mut fewest = (0, 0);
        let mut versions = Vec::new();
        for version in 1..=count {
            let uses = |it: &Printed| -> (usize, usize) {
                let of_identity = identities.get(&it.identity()).copied().unwrap_or(0);
                (of_identity, answers.get(&it.rough_answers()).copied().unwrap_or(0))
            };
            let mut best = self.drawn(&mut dice);
            let mut best_uses = uses(&best);
            let tries = if self.has_other_forms() { version * TRIES_PER_VERSION } else { 0 };
            for _ in 0..tries.min(MOST_TRIES) {
                if best_uses <= fewest {
                    break;
                }
                let other = self.drawn(&mut dice);
                if uses(&other) < best_uses {
                    (best_uses, best) = (uses(&other), other);
                }
            }
            fewest = fewest.max(best_uses);
            *identities.entry(best.identity()).or_insert(0) += 1;
            *answers.entry(best.rough_answers()).or_insert(0) += 1;
            versions.push(best);
        }
        versions
    }

    fn has_other_forms(&self) -> bool {
        let is_shuffled = |kind: &Kind| matches!(kind, Kind::Choice(it) if it.shuffled > 1);
        self.marking.numbers.vary() || self.marking.parts.iter().any(is_shuffled)
    }

    fn drawn(&self, dice: &mut Dice) -> Printed {
        let mut question = self.clone();
        let answers: Vec<_> = self.marking.parts.iter().filter_map(Kind::numeric).collect();
        if self.marking.numbers.vary() {
            question.marking.numbers.draw(dice.seed(), &answers);
        }
        let order = |kind: &Kind| {
            let Kind::Choice(choices) = kind else { return Vec::new() };
            let mut order: Vec<_> = (0..choices.right.len()).collect();
            order[..choices.shuffled].sort_by_cached_key(|_| dice.seed());
            order
        };
        Printed { question, orders: self.marking.parts.iter().map(order).collect() }
    }
}

impl Printed {
    /// What a neighbour could copy: each number to two figures, and the places of the right choices.
    fn rough_answers(&self) -> Vec<u64> {
        let marking = &self.question.marking;
        let mut answers = Vec::new();
        for (kind, order) in marking.parts.iter().zip(&self.orders) {
            match kind {
                Kind::Numeric(answer) => {
                    answers.push(to_figures(answer.value_with(&marking.numbers), 2).to_bits());
                }
                Kind::Choice(it) => answers.extend(order.iter().map(|at| u64::from(it.right[*at]))),
                Kind::Expression(_) => {}
            }
        }
        answers
    }
}
