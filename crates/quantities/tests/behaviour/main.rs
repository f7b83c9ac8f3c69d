//! The crate as its callers see it.

mod answers;
mod curves;
mod formulas;
mod kinds;
mod marks;
mod namespaces;
mod properties;
mod questions;
mod released;
mod rounding;
mod units;

use carom_quantities::{Constants, Draft, Error, Numeric, NumericSource};

fn source(answer: &str) -> NumericSource<'_> {
    NumericSource { answer, ..NumericSource::default() }
}

/// Checks a question in a lesson whose one widget has `bounce.v1`.
fn check(source: NumericSource<'_>) -> Result<Numeric, Vec<Error<'_>>> {
    Numeric::new(source, &|name| match name {
        "bounce.v1" => Ok((-3.5, "m/s".to_owned())),
        _ => Err(("no such widget".to_owned(), String::new())),
    })
}

fn question(answer: &str) -> Numeric {
    check(source(answer)).unwrap_or_else(|errors| panic!("{answer}: {errors:?}"))
}

/// A question with a course's `constants`, and the value of its `:sigfigs:` if it has one.
fn drafted(source: NumericSource, constants: &Constants, figures: Option<&str>) -> Numeric {
    let given = source.given.unwrap_or_default();
    let mut draft = Draft::new(given, &|_| unreachable!(), constants).unwrap();
    let mut answer = draft.answer(source).unwrap();
    if let Some(figures) = figures {
        answer.demand_figures(figures).unwrap();
    }
    Numeric::asking(&answer, draft.finish(&[(&answer, source)]).unwrap())
}

fn close(a: f64, b: f64) -> bool {
    (a - b).abs() <= 1e-9 * a.abs().max(b.abs())
}
