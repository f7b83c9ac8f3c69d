//! Showing that an expression can be marked, before any reader tries.

use super::ball::Value;
use super::evaluate::Budget;
use super::read::LONGEST;
use super::sample::{self, ENOUGH, Point};
use super::{Algebra, AlgebraSource, Finding, Unclear};
use crate::{Error, Given, Numbers, Part};

/// How many sets of numbers are drawn, besides the first, the ends and the nearest to zero.
const DRAWS: u32 = 6;

/// The points for one set of numbers, and the values there of the answer and then of each mistake.
struct Trial {
    points: Vec<Point>,
    values: Vec<Vec<Value>>,
}

impl Algebra {
    /// Finds an answer that has too few values or that would be refused, and mistakes that could
    /// never be shown.
    pub fn prove<'a>(&self, source: AlgebraSource<'a>, numbers: &Numbers) -> Vec<Error<'a>> {
        let trials = sets_of(numbers).into_iter().map(|numbers| self.trial(source, &numbers));
        let trials = match trials.collect::<Result<Vec<_>, _>>() {
            Ok(trials) => trials,
            Err(error) => return vec![error],
        };
        let are_equal = |Trial { points, values }: &Trial, one: usize, other: usize| {
            self.compare(points, &values[one], &values[other]).agrees(self.tolerance)
        };
        let always_equal = |one, other| trials.iter().all(|trial| are_equal(trial, one, other));
        let errors = (0..self.mistakes.len()).filter_map(|index| {
            let (message, hint) = if !trials.iter().any(|it| are_equal(it, index + 1, index + 1)) {
                ("this mistake has no value where the answer has one", LOOK)
            } else if always_equal(0, index + 1) {
                let hint =
                    "a reader who makes it is marked right: widen the ranges, or take it out";
                ("this mistake always equals the answer", hint)
            } else if (1..=index).any(|earlier| always_equal(earlier, index + 1)) {
                ("this mistake is the same as an earlier one", "join their explanations")
            } else {
                return None;
            };
            Some(Error::new(source.mistakes[index], message, hint).within(Part::Mistake(index)))
        });
        errors.collect()
    }

    fn trial<'a>(&self, source: AlgebraSource<'a>, numbers: &Numbers) -> Result<Trial, Error<'a>> {
        let too_much = |token, what: &str| {
            let message = format!("{what} too much work to mark{}", numbers.when());
            Error::new(
                token,
                message,
                "keep the sums to about 300 terms in all, or give a closed form",
            )
        };
        let mut budget = Budget::AUTHOR;
        let points = sample::points(&self.variables, &self.answer, numbers, &mut budget);
        if budget.is_spent() {
            return Err(too_much(source.answer, "the answer is").within(Part::Answer));
        } else if let Some((fault, hint)) = self.fault(source.answer, numbers, &points) {
            let message = format!("{fault}{}", numbers.when());
            return Err(Error::new(source.answer, message, hint).within(Part::Answer));
        }
        let mut values = vec![sample::answers(&points)];
        for (index, mistake) in self.mistakes.iter().enumerate() {
            values.push(sample::values(mistake, &points, &mut budget));
            if budget.is_spent() {
                let error = too_much(source.mistakes[index], "with this mistake, the question is");
                return Err(error.within(Part::Mistake(index)));
            }
        }
        Ok(Trial { points, values })
    }

    fn fault(
        &self,
        answer: &str,
        numbers: &Numbers,
        points: &[Point],
    ) -> Option<(String, &'static str)> {
        if points.len() < ENOUGH {
            return Some((
                "the answer has a value in too little of its variables' ranges".into(),
                LOOK,
            ));
        }
        let sharp = points.iter().filter(|point| point.answer.is_sharp()).count();
        if sharp < ENOUGH / 2
            && points.iter().filter(|it| it.answer.may_be_zero()).count() + sharp < points.len()
        {
            let hint =
                "its terms almost cancel: choose ranges in which they do not, or rearrange it";
            return Some(("the answer is lost in rounding error".into(), hint));
        }
        // The author, unlike a reader, may use the names of earlier parts.
        let mut open = self.clone();
        open.symbols.iter_mut().for_each(|symbol| symbol.is_private = false);
        let hint = "put brackets around each number that has a unit, or name it in :given:";
        match open.mark(answer, numbers) {
            Finding::Right => None,
            Finding::Unclear(Unclear::TooLong) => Some((
                format!("the answer is over a reader's limit of {LONGEST} characters"),
                "ask for it in parts",
            )),
            _ => Some(("a reader who typed this answer would not be marked right".into(), hint)),
        }
    }
}

const LOOK: &str =
    "look for a division by zero or the root of a negative number, and keep the ranges clear of it";

fn sets_of(numbers: &Numbers) -> Vec<Numbers> {
    let mut sets = vec![numbers.clone()];
    if numbers.vary() {
        for target in [f64::MIN, 0.0, f64::MAX] {
            let nearest =
                |given: &Given| given.span.nearest(target.clamp(given.span.min, given.span.max));
            sets.push(Numbers {
                values: numbers.givens.iter().map(nearest).collect(),
                ..numbers.clone()
            });
        }
        for seed in 0..DRAWS {
            let mut drawn = numbers.clone();
            drawn.draw(seed, &[]);
            sets.push(drawn);
        }
    }
    sets
}
