//! Why a plot cannot be made, and where that is.

use carom_data::Fault;
use carom_quantities::Error;
use carom_widgets_core::authoring::{Directive, Place, Problem};

pub(super) enum Failure {
    InDirective(Vec<Problem>),
    InData(Fault),
    /// The site has told the author.
    Reported,
}

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Self {
        Self::InDirective(vec![problem])
    }
}

impl From<Fault> for Failure {
    fn from(fault: Fault) -> Self {
        Self::InData(fault)
    }
}

impl Failure {
    /// Each error is in the option that its token is a slice of, or else in the one that it names.
    pub(super) fn of(directive: &Directive, errors: Vec<Error>) -> Self {
        let places: Vec<_> =
            errors.iter().map(|error| at(directive, error.token, "", "")).collect();
        let problems =
            directive.problems(errors).into_iter().zip(places).map(|(problem, found)| match found
                .place
            {
                Place::Name => problem,
                place => Problem { place, within: found.within, ..problem },
            });
        Self::InDirective(problems.collect())
    }
}

/// A problem at `token`, which is a slice of one of the options' values.
pub(super) fn at(
    directive: &Directive,
    token: &str,
    message: impl Into<String>,
    hint: impl Into<String>,
) -> Problem {
    let found = directive.options.iter().enumerate().find_map(|(line, (_, value))| {
        let start = token.as_ptr().addr().checked_sub(value.as_ptr().addr())?;
        (start < value.len() && !token.is_empty())
            .then_some((Place::Value(line), start..start + token.len()))
    });
    let (place, within) = found.unzip();
    Problem { within, ..Problem::new(place.unwrap_or(Place::Name), message, hint) }
}
