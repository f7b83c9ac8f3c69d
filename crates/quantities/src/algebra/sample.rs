//! The points at which two expressions are compared. They are the same on every machine.

use serde::{Deserialize, Serialize};

use super::ball::{Ball, Gap, Value};
use super::evaluate::Budget;
use crate::formula::Formula;
use crate::numeric::Dice;
use crate::{Numbers, Span};

const WANTED: usize = 160;
/// The fewest that a verdict can rest on.
pub(super) const ENOUGH: usize = 16;
const MOST_TRIES: usize = 4_000;
/// With no value in this many tries, too few would be found in the rest.
const MOST_IN_VAIN: usize = 1_000;
/// How many tries in a row share the values of the variables that are held.
const GROUP: usize = 8;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Variable {
    pub slot: usize,
    pub range: Range,
    /// An added constant may depend on it, as on `a` in an integral over `x`.
    pub is_held: bool,
}

/// In SI.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Range {
    Positive,
    Between(f64, f64),
    Steps(Span),
}

pub(super) struct Point {
    pub slots: Vec<Value>,
    pub answer: Ball,
    /// Points of one group differ only in variables that are not held.
    pub group: usize,
}

impl Range {
    /// Most draws are spread evenly. The rest crowd in on zero and the ends, where a difference can
    /// hide, but never fall on them: `x²/x` is as good as `x`.
    fn draw(self, dice: &mut Dice) -> f64 {
        const FINE: u64 = 1 << 52;
        let fraction = (dice.below(FINE) as f64 + 0.5) / FINE as f64;
        let decades = |count: f64| libm::pow(10.0, count * (fraction - 1.0));
        match (self, dice.below(10)) {
            (Self::Steps(span), _) => span.nth(dice.below(span.count())),
            (Self::Positive, 0..6) => 10.0 * decades(2.0),
            (Self::Positive, _) => 1e3 * decades(6.0),
            (Self::Between(min, max), 0) => min + (max - min) * decades(4.0),
            (Self::Between(min, max), 1) => max - (max - min) * decades(4.0),
            (Self::Between(min, max), 2 | 3) if min > 0.0 => max * decades(libm::log10(max / min)),
            (Self::Between(min, max), 2) if min < 0.0 && max >= 0.0 => min * decades(4.0),
            (Self::Between(min, max), 3) if min <= 0.0 && max > 0.0 => max * decades(4.0),
            (Self::Between(min, max), _) => min + (max - min) * fraction,
        }
    }

    fn nearest_whole(self, value: f64) -> f64 {
        let whole = libm::ceil(value);
        match self {
            Self::Positive => whole,
            Self::Between(_, max) if whole <= max => whole,
            _ => value,
        }
    }
}

/// Points at which `answer` has a value.
pub(super) fn points(
    variables: &[Variable],
    answer: &Formula,
    numbers: &Numbers,
    budget: &mut Budget,
) -> Vec<Point> {
    let found = search(variables, answer, numbers, false, budget);
    // `(-1)^n`, and a sum to `n`, have values only at whole numbers.
    if found.len() < ENOUGH { search(variables, answer, numbers, true, budget) } else { found }
}

fn search(
    variables: &[Variable],
    answer: &Formula,
    numbers: &Numbers,
    is_whole: bool,
    budget: &mut Budget,
) -> Vec<Point> {
    let mut slots = fixed_slots(variables, numbers);
    let is_grouped = variables.iter().any(|variable| variable.is_held);
    let mut dice = Dice::new(0);
    let mut points = Vec::new();
    for attempt in 0..MOST_TRIES {
        for variable in variables.iter().filter(|it| !it.is_held || attempt % GROUP == 0) {
            let value = variable.range.draw(&mut dice);
            slots[variable.slot] = match variable.range {
                Range::Steps(_) => Ball::worked_out(value),
                range if is_whole => Ball::exact(range.nearest_whole(value)),
                _ => Ball::exact(value),
            };
        }
        work_out(variables, numbers, &mut slots, budget);
        if let Ok(answer) = budget.evaluate(answer, &slots) {
            let group = if is_grouped { attempt / GROUP } else { 0 };
            points.push(Point { slots: slots.clone(), answer, group });
        }
        if points.len() == WANTED
            || budget.is_spent()
            || points.is_empty() && attempt == MOST_IN_VAIN
        {
            break;
        }
    }
    points
}

pub(super) fn values(formula: &Formula, points: &[Point], budget: &mut Budget) -> Vec<Value> {
    points.iter().map(|point| budget.evaluate(formula, &point.slots)).collect()
}

pub(super) fn answers(points: &[Point]) -> Vec<Value> {
    points.iter().map(|point| Ok(point.answer)).collect()
}

/// The value of each slot, if no variable can change it.
pub(super) fn fixed_slots(variables: &[Variable], numbers: &Numbers) -> Vec<Value> {
    let mut slots: Vec<_> = numbers.variables().into_iter().map(Ball::worked_out).collect();
    for variable in variables {
        slots[variable.slot] = Err(Gap::Unsure);
    }
    let mut budget = Budget::AUTHOR;
    work_out(variables, numbers, &mut slots, &mut budget);
    slots
}

/// A given that is worked out, as a named part is, may depend on the variables.
fn work_out(variables: &[Variable], numbers: &Numbers, slots: &mut [Value], budget: &mut Budget) {
    for (slot, given) in numbers.givens.iter().enumerate() {
        if given.is_worked_out() && variables.iter().all(|variable| variable.slot != slot) {
            slots[slot] = budget.evaluate(&given.formula, slots);
        }
    }
}

impl Point {
    /// Its slots, with one variable as it is at the `other` point.
    pub(super) fn moved(
        &self,
        slot: usize,
        other: &Self,
        variables: &[Variable],
        numbers: &Numbers,
        budget: &mut Budget,
    ) -> Vec<Value> {
        let mut slots = self.slots.clone();
        slots[slot] = other.slots[slot];
        work_out(variables, numbers, &mut slots, budget);
        slots
    }
}
