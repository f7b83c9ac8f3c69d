//! Fitting a plot's first curve to its first points, and telling the author if that cannot be done.

use std::cell::RefCell;
use std::ops::Range;

use carom_data::{Failure, Observation};
use carom_widgets_core::authoring::{Directive, Place, Problem};
use carom_widgets_core::number;

use crate::plot::{Design, Fitted, X};

const BETTER_GUESS: &str =
    "give first guesses nearer to the truth: put them in :given: to see their curve";

/// Fixes the givens at `unknowns` at their best values.
pub(super) fn fit(
    design: &mut Design,
    unknowns: Range<usize>,
    directive: &Directive,
) -> Result<(), Problem> {
    let (series, starts) = (&design.series[0], design.starts());
    let is_weighted = series.is_weighted();
    let observations = series
        .points
        .iter()
        .map(|it| Observation { value: it.y, error: is_weighted.then_some(it.error) });
    let values = RefCell::new(starts.clone());
    let model = |parameters: &[f64], index: usize| {
        let mut values = values.borrow_mut();
        values[unknowns.clone()].copy_from_slice(parameters);
        design.height(0, &mut values, series.points[index].x)
    };
    let found =
        carom_data::fit(&model, &observations.collect::<Vec<_>>(), &starts[unknowns.clone()]);
    let found = found.map_err(|failure| explain(&failure, design, unknowns.clone(), directive))?;
    for (index, (value, error)) in unknowns.zip(found.parameters.into_iter().zip(found.errors)) {
        let given = &mut design.graph.givens[index];
        (given.span.min, given.span.max) = (value, value);
        let (error_name, error_unit) =
            (format!("{}_error", given.name), given.unit.as_difference());
        design.fitted.push(Fitted { given: index, error_name, error, error_unit });
    }
    Ok(())
}

fn explain(
    failure: &Failure,
    design: &Design,
    unknowns: Range<usize>,
    directive: &Directive,
) -> Problem {
    let (givens, points) = (&design.graph.givens, &design.series[0].points);
    let name = |index: &usize| format!("`{}`", givens[unknowns.start + index].name);
    let (message, hint) = match failure {
        Failure::TooFewPoints { needed } => (
            format!(
                "too few points to fit: this needs {needed} or more, and the data has {}",
                points.len()
            ),
            "measure more, or move a parameter from :fit: to :given:",
        ),
        Failure::Undefined(index) => {
            let (x, place) = (&givens[X], number::given(points[*index].x, '.'));
            let place = format!("{} = {place} {}", x.name, x.unit.label());
            (
                format!(
                    "with these first guesses, the curve has no finite value at {}",
                    place.trim_end()
                ),
                "look for a division by zero or the root of a negative number",
            )
        }
        Failure::NoEffect(index) => (
            format!(
                "the fit cannot find {}: the first curve does not depend on it at these points",
                name(index)
            ),
            "use it in the first formula of :y:, and do not guess 0 for what multiplies it",
        ),
        Failure::Indistinct(indices) => (
            format!(
                "the fit cannot tell {} apart: a change in one can be made up for by another",
                indices.iter().map(name).collect::<Vec<_>>().join(" and ")
            ),
            "fit one parameter in their place, or move one to :given:",
        ),
        Failure::NoConvergence => {
            ("the fit does not converge from these first guesses".to_owned(), BETTER_GUESS)
        }
    };
    Problem::new(directive.line("fit").map_or(Place::Name, Place::Value), message, hint)
}
