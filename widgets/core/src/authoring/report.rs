//! A directive's lines, and what has been found wrong in them.

use carom_quantities::Error;

use super::problem::{Place, Problem};

pub struct Report<'a> {
    lines: &'a [(&'a str, &'a str)],
    pub problems: Vec<Problem>,
}

impl<'a> Report<'a> {
    pub fn new(lines: &'a [(&'a str, &'a str)]) -> Self {
        Self { lines, problems: Vec::new() }
    }

    pub fn is_clean(&self) -> bool {
        self.problems.is_empty()
    }

    pub fn has(&self, key: &str) -> bool {
        self.lines.iter().any(|line| line.0 == key)
    }

    pub fn values(&self, key: &str) -> Vec<&'a str> {
        self.lines.iter().filter(|line| line.0 == key).map(|line| line.1.trim()).collect()
    }

    /// The value of an option that may be given only once.
    pub fn only_value(&mut self, key: &str) -> Option<&'a str> {
        let values = self.values(key);
        if let Some(second) = values.get(1) {
            self.add(second, format!("`{key}` is given twice"), "keep one of the two");
        }
        values.first().copied()
    }

    /// A problem at `token`, which is a slice of one of the lines' values.
    pub fn problem(
        &self,
        token: &str,
        message: impl Into<String>,
        hint: impl Into<String>,
    ) -> Problem {
        let found = self.lines.iter().enumerate().find_map(|(line, (_, text))| {
            let start = token.as_ptr().addr().checked_sub(text.as_ptr().addr())?;
            (start + token.len() <= text.len()).then_some((line, start))
        });
        let Some((line, start)) = found else { return Problem::new(Place::Name, message, hint) };
        let within = (!token.is_empty()).then(|| start..start + token.len());
        Problem { within, ..Problem::new(Place::Value(line), message, hint) }
    }

    pub fn add(&mut self, token: &str, message: impl Into<String>, hint: impl Into<String>) {
        self.problems.push(self.problem(token, message, hint));
    }

    pub fn add_at_key(&mut self, key: &str, message: String, hint: &str) {
        let place =
            self.lines.iter().position(|line| line.0 == key).map_or(Place::Name, Place::Key);
        self.problems.push(Problem::new(place, message, hint));
    }

    pub fn add_error(&mut self, Error { token, message, hint, known, .. }: Error) {
        let known: Vec<_> = known.iter().map(String::as_str).collect();
        let hint = match known[..] {
            [] => hint,
            _ => Problem::unknown(Place::Name, "", token, &known).hint,
        };
        self.add(token, message, hint);
    }
}
