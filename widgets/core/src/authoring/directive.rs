//! The `:key: value` lines of a question or a plot, and where in them a fault lies.

use carom_quantities::{Error, Note, Part};

use super::problem::{Place, Problem};

pub struct Directive<'a> {
    pub options: &'a [(&'a str, &'a str)],
    /// The argument of each mistake.
    pub mistakes: &'a [&'a str],
}

impl<'a> Directive<'a> {
    /// Keys that are not `known`, that come twice and are not `repeatable`, or that have no value
    /// and are not `switches`.
    pub fn stray_keys(
        &self,
        known: &[&str],
        repeatable: &[&str],
        switches: &[&str],
    ) -> Vec<Problem> {
        let problems = self.options.iter().enumerate().filter_map(|(line, &(key, value))| {
            let place = Place::Key(line);
            if !known.contains(&key) {
                Some(Problem::unknown(place, "option", key, known))
            } else if self.line(key) != Some(line) && !repeatable.contains(&key) {
                let hint = "keep one of the two, or join lists with `;`";
                Some(Problem::new(place, format!("`{key}` is given twice"), hint))
            } else {
                let is_empty = value.trim().is_empty() && !switches.contains(&key);
                is_empty.then(|| {
                    Problem::new(
                        place,
                        format!("`{key}` has no value"),
                        "write it on the same line",
                    )
                })
            }
        });
        problems.collect()
    }

    pub fn line(&self, key: &str) -> Option<usize> {
        self.options.iter().position(|option| option.0 == key)
    }

    pub fn value(&self, key: &str) -> Option<&'a str> {
        self.line(key).map(|line| self.options[line].1.trim())
    }

    pub fn problems(&self, errors: Vec<Error>) -> Vec<Problem> {
        errors.into_iter().map(|error| self.problem(error)).collect()
    }

    /// Places the notes that came of reading this directive's own texts, each once.
    pub fn notes(&self, notes: &[Note]) -> Vec<Problem> {
        let mut problems = Vec::new();
        for note in notes {
            let options = self.options.iter().zip(0..).map(|(it, line)| (Place::Value(line), it.1));
            let mistakes = self.mistakes.iter().zip(0..).map(|(it, at)| (Place::Mistake(at), *it));
            let found = options.chain(mistakes).find_map(|it| Some((it.0, note.within(it.1)?)));
            let (place, within) = found.map_or((Place::Name, None), |it| (it.0, Some(it.1)));
            let problem = Problem { within, ..Problem::new(place, &note.message, &note.hint) };
            if !problems.contains(&problem) {
                problems.push(problem);
            }
        }
        problems
    }

    fn problem(&self, Error { part, token, message, hint, known }: Error) -> Problem {
        let option = |key| {
            self.line(key).map_or((Place::Name, ""), |it| (Place::Value(it), self.options[it].1))
        };
        let (place, text) = match part {
            // The default, which also stands for the options that have no `Part` of their own.
            Part::Given => {
                let holds =
                    |it: &&(&str, &str)| it.1.as_bytes().as_ptr_range().contains(&token.as_ptr());
                option(self.options.iter().find(holds).map_or("given", |it| it.0))
            }
            Part::Unit => option("unit"),
            Part::Answer => option("answer"),
            Part::Tolerance => option("tolerance"),
            Part::X => option("x"),
            Part::Y => option("y"),
            Part::Range => option("y-range"),
            Part::Mistake(index) => (Place::Mistake(index), self.mistakes[index]),
        };
        let known: Vec<_> = known.iter().map(String::as_str).collect();
        let hint =
            if known.is_empty() { hint } else { Problem::unknown(place, "", token, &known).hint };
        let start = token.as_ptr().addr().wrapping_sub(text.as_ptr().addr());
        let within = (start < text.len() && !token.is_empty()).then(|| start..start + token.len());
        Problem { within, ..Problem::new(place, message, hint) }
    }
}
