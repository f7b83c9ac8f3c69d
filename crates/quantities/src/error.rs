//! What is wrong with an author's text. Only the build makes these.

use crate::dimension::Dimension;
use crate::typed::LONGEST;
use crate::{Unit, Unreadable};

/// One fault in a question or a plot.
#[derive(Clone, Debug, PartialEq)]
pub struct Error<'a> {
    pub part: Part,
    /// The slice of that part's text that is at fault.
    pub token: &'a str,
    pub message: String,
    pub hint: String,
    /// When the token is an unknown name, those that it might have been meant for.
    pub known: Vec<String>,
}

/// Which of the author's texts an error is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Given,
    Unit,
    Answer,
    Tolerance,
    Mistake(usize),
    X,
    Y,
    Range,
}

impl<'a> Error<'a> {
    pub(crate) fn new(token: &'a str, message: impl Into<String>, hint: impl Into<String>) -> Self {
        let (message, hint) = (message.into(), hint.into());
        Self { part: Part::Given, token, message, hint, known: Vec::new() }
    }

    pub(crate) fn within(self, part: Part) -> Self {
        Self { part, ..self }
    }

    pub(crate) fn unreadable(token: &'a str, why: Unreadable) -> Self {
        let example = "write a number and then its unit, such as `-1.64 m/s`";
        let (message, hint): (String, String) = match why {
            Unreadable::Empty => ("a value is missing".into(), example.into()),
            Unreadable::TooLong => {
                (format!("a value is over the limit of {LONGEST} bytes"), example.into())
            }
            Unreadable::Number => (format!("`{token}` is not a number"), example.into()),
            Unreadable::Extreme => (
                format!("`{token}` is not a finite number, or is too small to hold"),
                "keep values between 1e-300 and 1e300, and do not divide by zero".into(),
            ),
            Unreadable::Unit => (
                format!("cannot read the unit in `{token}`"),
                "write a unit like `kg·m/s`, `m/s^2` or `J/(kg K)`".into(),
            ),
            Unreadable::UnknownUnit(word) => (
                format!("unknown unit `{word}`"),
                "use SI symbols, in their own letter case, such as `kg`, `kJ` or `m/s`".into(),
            ),
            Unreadable::Ambiguous([one, other]) | Unreadable::AmbiguousUnit([one, other]) => (
                format!("`{token}` could be read in two ways"),
                format!(
                    "write `{}` or `{}`",
                    one.trim(),
                    other.trim().replace("ms⁻¹", "millisecond^-1")
                ),
            ),
        };
        Self::new(token, message, hint)
    }
}

/// A dimension, for a message: "in m/s" or "a plain number".
pub(crate) fn kind(dimension: Dimension) -> String {
    match dimension {
        Dimension::NONE => "a plain number".to_owned(),
        _ => format!("in {}", Unit::everyday_label(dimension)),
    }
}

/// Keeps what went right, and adds what went wrong to `errors`.
pub(crate) fn note<'a, T>(
    errors: &mut Vec<Error<'a>>,
    part: Part,
    result: Result<T, Error<'a>>,
) -> Option<T> {
    result.map_err(|error| errors.push(error.within(part))).ok()
}
