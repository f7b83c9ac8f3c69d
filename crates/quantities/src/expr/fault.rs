//! Why a text is not a formula, and how that is put to an author.

use super::names::{FUNCTIONS, SUM, starts_name};
use super::parse::{DEEPEST, LONGEST};
use crate::{Error, Unreadable};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Fault<'a> {
    pub kind: FaultKind,
    pub token: &'a str,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum FaultKind {
    TooLong,
    TooDeep,
    /// The token stands where this should.
    Unexpected(Wanted),
    /// The text ends where this should be.
    Unfinished(Wanted),
    Unclosed,
    UnknownFunction,
    /// A reader's word cannot be split into known names. An author's names are found later.
    UnknownName,
    NeedsBrackets,
    Arguments {
        wanted: usize,
        found: usize,
    },
    /// A sum does not start with a name for its index.
    NoIndex,
    Number(Unreadable),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Wanted {
    Operand,
    Operator,
    OperatorOrBracket,
}

impl FaultKind {
    pub(crate) fn at(self, token: &str) -> Fault<'_> {
        Fault { kind: self, token }
    }
}

impl Wanted {
    fn in_words(self) -> &'static str {
        match self {
            Self::Operand => "a number, a name or `(`",
            Self::Operator => "an operator",
            Self::OperatorOrBracket => "an operator or `)`",
        }
    }

    fn hint(self, found: &str) -> String {
        match found.chars().next().unwrap_or_default() {
            ',' => "in a formula, decimals take a point".to_owned(),
            '\\' | '{' | '$' => {
                "this is not TeX: write `sqrt(x)`, `a / b` and `x^(n + 1)`".to_owned()
            }
            '=' => "to compare two values, write `<`, `>` or `==`".to_owned(),
            '&' | '|' | '!' => {
                "join tests with `and`, `or` and `not`; a size is `abs(x)`".to_owned()
            }
            first if self != Self::Operand && (first == '(' || starts_name(first)) => format!(
                "to multiply, write `* {found}`; a unit is written in SI symbols after a number"
            ),
            _ => "the operators are + - * / ^ < <= > >= == and or not".to_owned(),
        }
    }
}

impl<'a> From<Fault<'a>> for Error<'a> {
    fn from(Fault { kind, token }: Fault<'a>) -> Self {
        let (message, hint) = match kind {
            FaultKind::TooLong => (
                format!("the formula is over the limit of {LONGEST} characters"),
                "name its parts in :given:, as in `M = m1 + m2`".to_owned(),
            ),
            FaultKind::TooDeep => (
                format!("the formula is over the limit of {DEEPEST} levels of nesting"),
                "name its parts in :given:".to_owned(),
            ),
            FaultKind::Unexpected(wanted) => {
                (format!("expected {}, but found `{token}`", wanted.in_words()), wanted.hint(token))
            }
            FaultKind::Unfinished(wanted) => (
                format!("the formula ends where {} should be", wanted.in_words()),
                "finish it, as in `m1 * u1`".to_owned(),
            ),
            FaultKind::Unclosed => ("this `(` is never closed".to_owned(), "add a `)`".to_owned()),
            FaultKind::UnknownFunction => {
                let names = FUNCTIONS.iter().map(|function| function.0).chain([SUM]);
                let known = names.map(str::to_owned).collect();
                return Self {
                    known,
                    ..Self::new(token, format!("unknown function `{token}`"), "")
                };
            }
            FaultKind::UnknownName => (format!("unknown name `{token}`"), String::new()),
            FaultKind::NeedsBrackets => {
                (format!("`{token}` needs brackets"), format!("write `{token}(x)`"))
            }
            FaultKind::Arguments { found: 1, .. } if matches!(token, "max" | "min") => (
                format!("`{token}` takes two arguments or more, not 1"),
                "it compares values at one moment; a model keeps a run's peak in a state, as in `:when: y' < 0 then top = max(top, y)`".to_owned(),
            ),
            FaultKind::Arguments { wanted, found } => {
                let counts = ["one argument", "two arguments", "three arguments", "four arguments"];
                (
                    format!("`{token}` takes {}, not {found}", counts[wanted - 1]),
                    "commas separate arguments; decimals take a point".to_owned(),
                )
            }
            FaultKind::NoIndex => (
                "a sum starts with a name for its index".to_owned(),
                "write it like `sum(k, 1, N, 1 / k^2)`".to_owned(),
            ),
            FaultKind::Number(why) => return Self::unreadable(token, why),
        };
        Self::new(token, message, hint)
    }
}
