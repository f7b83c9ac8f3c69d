//! Turning an author's options into a question.

use super::Numeric;
use crate::error::note;
use crate::rubric::Rubric;
use crate::scope::{Scope, fit};
use crate::{Constants, Error, Given, Outside, Part, Unit, given};

/// The most named mistakes in one question.
const MOST_MISTAKES: usize = 32;

/// A numeric question as its author wrote it.
#[derive(Clone, Copy, Debug, Default)]
pub struct NumericSource<'a> {
    pub answer: &'a str,
    pub given: Option<&'a str>,
    pub unit: Option<&'a str>,
    pub tolerance: Option<&'a str>,
    pub mistakes: &'a [&'a str],
}

impl Numeric {
    /// Checks a question, and tries it over the ranges of its givens.
    pub fn new<'a>(source: NumericSource<'a>, outside: Outside) -> Result<Self, Vec<Error<'a>>> {
        Self::with_constants(source, outside, &Constants::default())
    }

    pub fn with_constants<'a>(
        source: NumericSource<'a>,
        outside: Outside,
        constants: &Constants,
    ) -> Result<Self, Vec<Error<'a>>> {
        let mut scope = Scope::new(Some(outside)).with(constants);
        let mut errors = given::read_all(source.given.unwrap_or_default(), &mut scope, 2);
        let named = source
            .unit
            .map(|text| Unit::read(text, None).map_err(|why| Error::unreadable(text, why)));
        let named = named.and_then(|unit| note(&mut errors, Part::Unit, unit));
        if let Some(extra) = source.mistakes.get(MOST_MISTAKES) {
            let message = format!("there are more mistakes than the limit of {MOST_MISTAKES}");
            errors.push(
                Error::new(extra, message, "keep the common ones")
                    .within(Part::Mistake(MOST_MISTAKES)),
            );
        }
        if !errors.is_empty() {
            return Err(errors);
        }

        let answer = scope.read(source.answer).and_then(|(term, written)| {
            let unit = named
                .clone()
                .or(written)
                .map_or_else(|| scope.unit_for(&term, source.answer), Ok)?;
            Ok((fit(term, &unit, named.is_some(), ":unit:", source.answer)?.formula, unit))
        });
        let answer = note(&mut errors, Part::Answer, answer);
        let unit = answer.as_ref().map(|answer| &answer.1);
        let mut mistakes = Vec::new();
        for (index, text) in source.mistakes.iter().enumerate() {
            let term = scope.read(text).and_then(|(term, _)| match unit {
                Some(unit) => fit(term, unit, named.is_some(), "the answer", text),
                None => Ok(term),
            });
            mistakes.extend(note(&mut errors, Part::Mistake(index), term).map(|term| term.formula));
        }
        let rubric = unit.and_then(|unit| {
            let rubric = Rubric::new(unit.clone(), named.is_some(), source.tolerance);
            note(&mut errors, Part::Tolerance, rubric)
        });
        let (Some((answer, _)), Some(rubric), true) = (answer, rubric, errors.is_empty()) else {
            return Err(errors);
        };

        let Scope { givens, references, .. } = scope;
        let values = givens.iter().map(Given::start).collect();
        let mut question = Self { givens, values, references, rubric, answer, mistakes };
        question.try_out(source)?;
        Ok(question)
    }

    /// Demands the count of significant figures in `text`, the value of `:sigfigs:`.
    pub fn demand_figures<'a>(&mut self, text: &'a str) -> Result<(), Error<'a>> {
        self.rubric.demand_figures(text)
    }
}
