//! Showing that an expression can be marked, before any reader tries.

use super::read::LONGEST;
use super::sample::{self, ENOUGH, Point};
use super::{Algebra, AlgebraSource, Finding, Unclear};
use crate::formula::Formula;
use crate::{Error, Given, Numbers, Part};

/// How many sets of numbers are drawn, besides the first, the ends and the nearest to zero.
const DRAWS: u32 = 6;

impl Algebra {
    /// Finds an answer that has too few values or that would be refused, and mistakes that could
    /// never be shown.
    pub fn prove<'a>(&self, source: AlgebraSource<'a>, numbers: &Numbers) -> Vec<Error<'a>> {
        let sets = sets_of(numbers);
        let points = |numbers| sample::points(&self.variables, &self.answer, numbers);
        let points: Vec<_> = sets.iter().map(points).collect();
        for (numbers, points) in sets.iter().zip(&points) {
            if let Some((fault, hint)) = self.fault(source.answer, numbers, points) {
                let message = format!("{fault}{}", numbers.when());
                return vec![Error::new(source.answer, message, hint).within(Part::Answer)];
            }
        }
        let always_equal = |target: &Formula, mistake| {
            points.iter().all(|points| self.compare(points, target, mistake).agrees(self.tolerance))
        };
        let errors = self.mistakes.iter().enumerate().filter_map(|(index, mistake)| {
            let can_match =
                |points: &Vec<Point>| self.compare(points, mistake, mistake).agrees(0.0);
            let (message, hint) = if !points.iter().any(can_match) {
                ("this mistake has no value where the answer has one", LOOK)
            } else if always_equal(&self.answer, mistake) {
                let hint =
                    "a reader who makes it is marked right: widen the ranges, or take it out";
                ("this mistake always equals the answer", hint)
            } else if self.mistakes[..index].iter().any(|earlier| always_equal(earlier, mistake)) {
                ("this mistake is the same as an earlier one", "join their explanations")
            } else {
                return None;
            };
            Some(Error::new(source.mistakes[index], message, hint).within(Part::Mistake(index)))
        });
        errors.collect()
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
