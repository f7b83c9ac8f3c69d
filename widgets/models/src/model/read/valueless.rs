//! Finding a formula of a drawing that never has a value, since its shape or curve would just be missing.

use carom_quantities::Formula;
use carom_widgets_core::authoring::{Place, Problem};

use super::terms::Written;
use crate::model::budget::{Budget, MOST_SHAPES, RUN_WORK};
use crate::model::run::CURVE_POINTS;
use crate::model::shape::{Measure, Shape};

/// Those of one line's formulas that have had no value so far.
struct Search<'w> {
    lacking: Vec<&'w Written>,
    budget: Budget,
}

impl<'w> Search<'w> {
    fn new(formulas: impl IntoIterator<Item = &'w Written>) -> Self {
        Self { lacking: formulas.into_iter().collect(), budget: Budget::new(0, RUN_WORK) }
    }

    fn look(&mut self, slots: &[f64]) {
        self.lacking.retain(|it| !self.budget.evaluate(&it.formula, slots).is_finite());
    }

    fn is_over(&self) -> bool {
        self.lacking.is_empty() || self.budget.check().is_err()
    }

    /// A search that was cut short proves nothing.
    fn problem(&self, line: usize, text: &str) -> Option<Problem> {
        self.budget.check().ok()?;
        let (within, token) = self.lacking.iter().find_map(|it| {
            let within = it.within(text)?;
            Some((within.clone(), &text[within]))
        })?;
        let hint = if token.contains("sum(") {
            "a formula's sums may have 10,000 terms in all; look for a division by zero too"
        } else {
            "look for a division by zero, or the root or logarithm of a negative number; if that is meant, give the shape an `if`"
        };
        let message = format!("`{token}` has no finite value, so it cannot be drawn");
        Some(Problem { within: Some(within), ..Problem::new(Place::Value(line), message, hint) })
    }
}

/// For a graph or a view, whose `text` is at `line`.
pub(super) fn in_formulas(
    formulas: &[Written],
    samples: &[Vec<f64>],
    line: usize,
    text: &str,
) -> Option<Problem> {
    let mut search = Search::new(formulas);
    samples.iter().for_each(|slots| search.look(slots));
    search.problem(line, text)
}

/// A shape is judged only where its `if` shows it.
pub(super) fn in_shape(
    shape: &Shape,
    formulas: &[Written],
    samples: &[Vec<f64>],
    line: usize,
    text: &str,
) -> Option<Problem> {
    let mut search = Search::new(formulas);
    let mut repeats = Budget::new(0, RUN_WORK);
    let mut is_ever_shown = false;
    let test = shape.measures.iter().find(|it| it.0 == Measure::Shown).map(|it| &it.1);
    for slots in samples {
        repeats.shapes = MOST_SHAPES;
        let outcome = shape.repeat(0, &mut slots.clone(), &mut repeats, &mut |slots, budget| {
            let sweep = shape.sweep.as_ref();
            let ends = sweep.map(|it| [&it.first, &it.last].map(|end| budget.evaluate(end, slots)));
            for index in 0..=sweep.map_or(0, |_| CURVE_POINTS) {
                if search.is_over() {
                    return;
                } else if let Some((sweep, [first, last])) = sweep.zip(ends) {
                    sweep.set(slots, first + (last - first) * index as f64 / CURVE_POINTS as f64);
                }
                if test.is_none_or(|test| budget.evaluate(test, slots) > 0.0) {
                    is_ever_shown = true;
                    search.look(slots);
                }
            }
        });
        if outcome.is_err() || search.is_over() {
            return None;
        }
    }
    if is_ever_shown {
        return search.problem(line, text);
    }
    // A range with no value has no repeats to look at.
    let outermost = shape.repeats.first().filter(|_| test.is_none())?;
    let ends: [&Formula; 2] = [&outermost.first, &outermost.last];
    let mut search = Search::new(formulas.iter().filter(|it| ends.contains(&&it.formula)));
    samples.iter().for_each(|slots| search.look(slots));
    search.problem(line, text)
}
