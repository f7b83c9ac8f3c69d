//! Questions whose answers are expressions, as the crate's callers see them.

mod authors;
mod marking;
mod notation;
mod properties;

use carom_quantities::{Algebra, AlgebraSource, Constants, Draft, Error, Finding, Numbers};

struct Question {
    algebra: Algebra,
    numbers: Numbers,
}

/// `lines` are the options, and each mistake as a `:mistake:`. The course has `g`, `c` and `e`.
fn check(lines: &str) -> Result<Question, Vec<Error<'_>>> {
    let values = |key: &'static str| lines.lines().filter_map(move |line| line.strip_prefix(key));
    let mistakes: &[&str] = values(":mistake: ").collect::<Vec<_>>().leak();
    let mut source = AlgebraSource::default();
    source.answer = values(":answer: ").next().unwrap();
    source.variables = values(":variables: ").next();
    source.up_to = values(":up-to: ").next();
    source.tolerance = values(":tolerance: ").next();
    source.mistakes = mistakes;

    let mut constants = Constants::default();
    for (name, value) in [("g", "9.81 m/s^2"), ("c", "3e8 m/s"), ("e", "1.6e-19 C")] {
        constants.add(name, value).unwrap();
    }
    let outside = |_: &str| Ok((-3.5, "m/s".to_owned()));
    let mut draft =
        Draft::new(values(":given: ").next().unwrap_or_default(), &outside, &constants)?;
    let algebra = draft.expression(source)?;
    let numbers = draft.finish(&[]).unwrap();
    let errors = algebra.prove(source, &numbers);
    if errors.is_empty() { Ok(Question { algebra, numbers }) } else { Err(errors) }
}

fn question(lines: &str) -> Question {
    check(lines).unwrap_or_else(|errors| panic!("{lines}: {errors:?}"))
}

fn asking(variables: &str, answer: &str) -> Question {
    question(&format!(":variables: {variables}\n:answer: {answer}"))
}

impl Question {
    fn mark(&self, typed: &str) -> Finding {
        self.algebra.mark(typed, &self.numbers)
    }
}
