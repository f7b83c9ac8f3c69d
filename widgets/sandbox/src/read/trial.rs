//! Setting the table up at its defaults and at the ends of its ranges.

use std::sync::Arc;

use carom_quantities::Given;
use carom_widgets_core::authoring::trials::setting;
use carom_widgets_core::authoring::{Problem, Report};

use super::Sources;
use super::faults::Trial;
use crate::edits::Edits;
use crate::plan::Plan;
use crate::run::{Run, SLICE};

const MOST_NOTES: usize = 3;

/// Gives the plan its framing. Gives the author's own run and the notes, or the error at the defaults.
pub(super) fn try_out(
    plan: &mut Plan,
    sources: &Sources,
    report: &Report,
) -> Result<(Run, Vec<Problem>), Problem> {
    let shared = Arc::new(plan.clone());
    let trial = |values: &[f64]| Trial {
        run: Run::new(shared.clone(), shared.slots(values), &Edits::default()),
        sources,
        report,
    };
    let defaults: Vec<_> = plan.givens.iter().map(Given::start).collect();
    let mut first = trial(&defaults);
    if let Some(problem) = first.flaw() {
        return Err(problem);
    }
    while !first.run.is_complete() {
        first.run.work(SLICE);
    }
    let cut_short = first.cut_short();
    if let Some(problem) = first.missing_result().filter(|_| cut_short.is_none()) {
        return Err(problem);
    }

    let ranges = plan.givens.iter().enumerate().filter(|(_, given)| given.varies());
    let ends = ranges.flat_map(|(index, given)| [(index, given.span.min), (index, given.span.max)]);
    let failures = ends.filter_map(|(index, end)| {
        let mut values = defaults.clone();
        values[index] = end;
        let problem = trial(&values).flaw()?;
        let given = &plan.givens[index];
        let message = format!("with {}, {}", setting(given, end), problem.message);
        let hint = format!("narrow the range of `{}`, or {}", given.name, problem.hint);
        Some(Problem { message, hint, ..problem })
    });
    let notes =
        cut_short.into_iter().chain(first.empty_view()).chain(failures.take(MOST_NOTES)).collect();
    plan.home = Some(first.run.framing);
    Ok((first.run, notes))
}
