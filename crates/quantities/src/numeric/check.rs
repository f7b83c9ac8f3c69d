//! Turning an author's options into a question's numbers and answers.

use super::{Answer, Numbers, Numeric};
use crate::algebra::Declared;
use crate::error::note;
use crate::formula::Term;
use crate::given::MOST;
use crate::rubric::Rubric;
use crate::scope::{Scope, fit};
use crate::{Constants, Error, Given, Note, Outside, Part, Unit, given};

/// The most named mistakes of one answer.
pub(crate) const MOST_MISTAKES: usize = 32;

/// A numeric question as its author wrote it.
#[derive(Clone, Copy, Debug, Default)]
pub struct NumericSource<'a> {
    pub answer: &'a str,
    pub given: Option<&'a str>,
    pub unit: Option<&'a str>,
    pub tolerance: Option<&'a str>,
    pub mistakes: &'a [&'a str],
}

/// A question that is being read: its givens, and then each of its answers in turn.
pub struct Draft<'a, 'o> {
    given: &'a str,
    pub(crate) scope: Scope<'o>,
    /// How many of the scope's givens are from `:given:`.
    pub(crate) own_givens: usize,
    pub(crate) declared: Declared,
}

impl<'a, 'o> Draft<'a, 'o> {
    /// Reads the value of `:given:`.
    pub fn new(
        given: &'a str,
        outside: Outside<'o>,
        constants: &Constants,
    ) -> Result<Self, Vec<Error<'a>>> {
        let mut scope = Scope::new(Some(outside)).with(constants);
        let errors = given::read_all(given, &mut scope, 2);
        let draft =
            Self { given, own_givens: scope.givens.len(), scope, declared: Declared::default() };
        if errors.is_empty() { Ok(draft) } else { Err(errors) }
    }

    /// Reads all of `source` but its givens.
    pub fn answer(&mut self, source: NumericSource<'a>) -> Result<Answer, Vec<Error<'a>>> {
        self.answer_called("", source)
    }

    /// As [`Draft::answer`], for one whose `name` may tell its kind, as `dT` does.
    pub fn answer_called(
        &mut self,
        name: &str,
        source: NumericSource<'a>,
    ) -> Result<Answer, Vec<Error<'a>>> {
        let (scope, mut errors) = (&mut self.scope, Vec::new());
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
            let term = term.called(name);
            let chosen = named.clone().or(written);
            let is_chosen = chosen.is_some();
            let unit = chosen.map_or_else(|| scope.unit_for_answer(&term, source.answer), Ok)?;
            let unit = scope.settle(&term, unit, is_chosen, source.answer);
            Ok((fit(term, &unit, named.is_some(), ":unit:", source.answer)?, unit))
        });
        let answer = note(&mut errors, Part::Answer, answer);
        let unit = answer.as_ref().map(|answer| &answer.1);
        let mut mistakes = Vec::new();
        let noted = scope.notes.len();
        for (index, text) in source.mistakes.iter().enumerate() {
            let term = scope.read(text).and_then(|(term, _)| match &answer {
                Some((answer, unit)) => {
                    fit(term.mistaken_for(answer, unit), unit, named.is_some(), "the answer", text)
                }
                None => Ok(term),
            });
            mistakes.extend(note(&mut errors, Part::Mistake(index), term).map(|term| term.formula));
        }
        // A mistake is meant to be doubtful.
        scope.notes.truncate(noted);
        let rubric = unit.and_then(|unit| {
            let rubric = Rubric::new(unit.clone(), named.is_some(), source.tolerance);
            note(&mut errors, Part::Tolerance, rubric)
        });
        match (answer, rubric) {
            (Some((Term { formula, .. }, _)), Some(rubric)) if errors.is_empty() => {
                Ok(Answer { rubric, formula, mistakes, given: None })
            }
            _ => Err(errors),
        }
    }

    /// Lets the answers that are read after this one use it by `name`.
    pub fn name(&mut self, answer: &mut Answer, name: &'a str) -> Result<(), Error<'a>> {
        given::check_name(name, &self.scope)?;
        if self.scope.givens.len() == MOST {
            let message = format!("there are more givens and names than the limit of {MOST}");
            return Err(Error::new(name, message, "write constants into the formulas"));
        }
        answer.given = Some(self.scope.givens.len());
        let given = Given::fixed(name, 0.0, answer.unit().clone());
        self.scope.givens.push(Given { formula: answer.formula.clone(), ..given });
        Ok(())
    }

    /// Whether a formula that is read now may use `name`.
    pub fn knows(&self, name: &str) -> bool {
        self.scope.has(name)
    }

    /// The doubts about what has been read since they were last taken.
    pub fn take_notes(&mut self) -> Vec<Note> {
        std::mem::take(&mut self.scope.notes)
    }

    /// Tries the `answers`, each with its source, over the ranges of the givens. An error comes
    /// with the index of its answer, unless it is in the givens.
    pub fn finish(
        self,
        answers: &[(&Answer, NumericSource<'a>)],
    ) -> Result<Numbers, Vec<(Option<usize>, Error<'a>)>> {
        let Scope { givens, references, .. } = self.scope;
        let values = givens.iter().map(Given::start).collect();
        let mut numbers = Numbers { givens, values, references };
        numbers.try_out(self.given, answers)?;
        self.declared.settle(&mut numbers);
        Ok(numbers)
    }
}

impl Answer {
    /// Accepts no unit but its own, as a question on converting needs.
    pub fn require_unit(&mut self) {
        self.rubric.requires_unit = true;
    }

    /// Demands the count of significant figures in `text`, the value of `:sigfigs:`.
    pub fn demand_figures<'a>(&mut self, text: &'a str) -> Result<(), Error<'a>> {
        self.rubric.demand_figures(text)
    }
}

impl Numeric {
    /// Checks a question, and tries it over the ranges of its givens.
    pub fn new<'a>(source: NumericSource<'a>, outside: Outside) -> Result<Self, Vec<Error<'a>>> {
        let mut draft =
            Draft::new(source.given.unwrap_or_default(), outside, &Constants::default())?;
        let answer = draft.answer(source)?;
        match draft.finish(&[(&answer, source)]) {
            Ok(numbers) => Ok(Self::asking(&answer, numbers)),
            Err(errors) => Err(errors.into_iter().map(|(_, error)| error).collect()),
        }
    }
}
