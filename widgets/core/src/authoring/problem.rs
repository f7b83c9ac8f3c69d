//! What is wrong with an author's widget, where, and what to do about it.

use crate::number;
use crate::range::Range;

/// One mistake in a widget's directive, or in a link or `{value}` that names it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub place: Place,
    /// The bytes at fault within that place's text, when it is not all of them.
    pub within: Option<std::ops::Range<usize>>,
    pub message: String,
    pub hint: String,
}

/// The token at fault. A number is an index into the options or settings that were given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Name,
    Key(usize),
    Value(usize),
    /// The argument of one of a question's mistakes.
    Mistake(usize),
}

impl Problem {
    pub fn new(place: Place, message: impl Into<String>, hint: impl Into<String>) -> Self {
        Self { place, within: None, message: message.into(), hint: hint.into() }
    }

    /// `name` is not among the `known` ones, which are each a `kind` of thing.
    pub fn unknown(place: Place, kind: &str, name: &str, known: &[&str]) -> Self {
        let lower = name.chars().take(64).collect::<String>().to_lowercase();
        let choices = format!("the choices are {}", known.join(", "));
        let hint = match similar::get_close_matches(lower.as_str(), known, 1, 0.75).first() {
            Some(near) => format!("did you mean `{near}`? ({choices})"),
            None if known.is_empty() => "this widget has none".to_owned(),
            None => choices,
        };
        Self::new(place, format!("unknown {kind} `{name}`"), hint)
    }

    /// The setting of a link at this `line` is beyond what its slider spans.
    pub fn outside(line: usize, key: &str, range: Range) -> Self {
        let (min, max) = (number::exact(range.min), number::exact(range.max));
        Self::new(
            Place::Value(line),
            format!("`{key}` is outside its control's range, {min} to {max}"),
            "a link cannot widen a slider; the widget's own value for it can",
        )
    }
}

pub fn in_source_order(mut problems: Vec<Problem>) -> Vec<Problem> {
    problems.sort_by_key(|problem| match problem.place {
        Place::Name | Place::Mistake(_) => 0,
        Place::Key(line) | Place::Value(line) => line,
    });
    problems
}
