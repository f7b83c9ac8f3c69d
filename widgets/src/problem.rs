//! What is wrong with an author's widget, where, and what to do about it.

use carom_widgets_core::authoring;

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
    pub(crate) fn from_core(problem: authoring::Problem) -> Self {
        let place = match problem.place {
            authoring::Place::Name => Place::Name,
            authoring::Place::Key(line) => Place::Key(line),
            authoring::Place::Value(line) => Place::Value(line),
            authoring::Place::Mistake(index) => Place::Mistake(index),
        };
        Self { place, within: problem.within, message: problem.message, hint: problem.hint }
    }

    pub(crate) fn all_from_core(problems: Vec<authoring::Problem>) -> Vec<Self> {
        problems.into_iter().map(Self::from_core).collect()
    }
}
