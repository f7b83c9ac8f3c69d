//! Trying a question over the ranges of its givens, before any reader does.

use super::{Answer, Dice, Numbers, NumericSource};
use crate::{Error, Given, Note, Part};

/// Up to this many sets of numbers, every one is tried.
const EVERY: u64 = 20_000;
const SAMPLES: u64 = 4_000;

/// The sets of numbers to try. Samples favour the ends of each range, zero and equal values, since
/// that is where formulas break.
fn trials(givens: Vec<Given>) -> impl Iterator<Item = Vec<f64>> {
    let total = givens.iter().fold(1_u64, |total, given| total.saturating_mul(given.span.count()));
    let mut dice = Dice::new(0);
    let first = givens.iter().map(Given::start).collect();
    let rest = (0..if total <= EVERY { total } else { SAMPLES }).map(move |mut index| {
        let mut values: Vec<f64> = Vec::new();
        for Given { span, .. } in &givens {
            let count = span.count();
            values.push(match dice.below(8) {
                _ if total <= EVERY => span.nth(index % count),
                0 => span.min,
                1 => span.nth(count - 1),
                2 => span.nearest(0.0),
                3 if !values.is_empty() => {
                    span.nearest(values[dice.below(values.len() as u64) as usize])
                }
                _ => span.nth(dice.below(count)),
            });
            index /= count;
        }
        values
    });
    std::iter::once(first).chain(rest)
}

/// What one mistake has been, for any of the numbers tried so far.
#[derive(Clone, Copy, Default)]
struct Seen {
    finite: bool,
    apart: bool,
}

impl Numbers {
    /// Finds what goes wrong for some numbers or for all, and settles on those to show first.
    /// An error comes with the index of its answer, unless it is in the givens.
    pub(super) fn try_out<'a>(
        &mut self,
        given: &'a str,
        answers: &[(&Answer, NumericSource<'a>)],
    ) -> Result<(), Vec<(Option<usize>, Error<'a>)>> {
        let unseen = |(answer, _): &(&Answer, _)| vec![Seen::default(); answer.mistakes.len()];
        let mut seen: Vec<_> = answers.iter().map(unseen).collect();
        let mut first = (usize::MAX, Vec::new());
        for values in trials(self.givens.clone()) {
            self.values = values;
            let variables = self.variables();
            let mut confusions = 0;
            for (index, (answer, source)) in answers.iter().enumerate() {
                let right = answer.value(&variables);
                if !right.is_finite() {
                    let error = self.not_finite("the answer", source.answer);
                    return Err(vec![(Some(index), error.within(Part::Answer))]);
                }
                for (mistake, seen) in answer.mistake_values(&variables).zip(&mut seen[index]) {
                    seen.finite |= mistake.is_finite();
                    seen.apart |= mistake.is_finite() && !answer.rubric.is_same(mistake, right);
                }
                confusions += answer.confusions(&variables);
            }
            if let Some((broken, _)) =
                self.givens.iter().zip(&variables).find(|it| !it.1.is_finite())
            {
                return Err(vec![(None, self.not_finite(&format!("`{}`", broken.name), given))]);
            }
            let as_asked = |(given, value): (&Given, &f64)| given.at.is_none_or(|at| at == *value);
            if confusions < first.0 && self.givens.iter().zip(&self.values).all(as_asked) {
                first = (confusions, self.values.clone());
            }
        }
        self.values = first.1;

        let mut errors = Vec::new();
        for (index, ((answer, source), seen)) in answers.iter().zip(&seen).enumerate() {
            let idle = self.idle_mistakes(answer, source.mistakes, seen);
            errors.extend(idle.into_iter().map(|error| (Some(index), error)));
        }
        if errors.is_empty() { Ok(()) } else { Err(errors) }
    }

    /// A note for each of the mistakes of `answer`, whose `texts` these are, that is outside its
    /// tolerance and yet always marked right.
    pub fn passing_mistakes(&self, answer: &Answer, texts: &[&str]) -> Vec<Note> {
        let mut numbers = self.clone();
        let mut notes = Vec::new();
        for (formula, text) in answer.mistakes.iter().zip(texts) {
            let always_passes = trials(self.givens.clone()).all(|values| {
                numbers.values = values;
                let variables = numbers.variables();
                let mistake = answer.unit().count(formula.evaluate(&variables));
                answer.rubric.passes(mistake, answer.value(&variables))
            });
            if always_passes {
                let message = "a reader who makes this mistake is marked right, since it passes for the answer rounded";
                let hint =
                    "give a :tolerance: that tells the two apart, or more figures in :sigfigs:";
                notes.push(Note::new(text, message, hint));
            }
        }
        notes
    }

    /// The mistakes whose explanations no reader would ever see.
    fn idle_mistakes<'a>(
        &self,
        answer: &Answer,
        texts: &[&'a str],
        seen: &[Seen],
    ) -> Vec<Error<'a>> {
        let mut errors = Vec::new();
        for (index, text) in texts.iter().enumerate() {
            let error = if !seen[index].finite {
                self.not_finite("this mistake", text)
            } else if !seen[index].apart {
                let hint = "a reader who makes it is marked right: change the numbers, or tighten :tolerance:";
                Error::new(
                    text,
                    "this mistake always equals the answer, within the tolerance",
                    hint,
                )
            } else if answer.mistakes[..index].contains(&answer.mistakes[index]) {
                Error::new(
                    text,
                    "this mistake is the same as an earlier one",
                    "join their explanations",
                )
            } else {
                continue;
            };
            errors.push(error.within(Part::Mistake(index)));
        }
        errors
    }

    /// The numbers that were drawn, to end a message with.
    pub(crate) fn when(&self) -> String {
        let drawn = self.givens().filter(|(given, _)| given.varies());
        let drawn =
            drawn.map(|(given, value)| format!("{} = {value} {}", given.name, given.unit.label));
        let drawn: Vec<_> = drawn.map(|text| text.trim_end().to_owned()).collect();
        if drawn.is_empty() { String::new() } else { format!(" when {}", drawn.join(", ")) }
    }

    fn not_finite<'a>(&self, what: &str, token: &'a str) -> Error<'a> {
        let hint = "look for a division by zero or the root of a negative number, and keep the ranges clear of it";
        Error::new(token, format!("{what} is not a finite number{}", self.when()), hint)
    }
}
