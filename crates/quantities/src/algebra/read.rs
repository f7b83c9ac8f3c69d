//! Finding the one expression that a reader's text stands for.

use super::ball::Value;
use super::bind::{Bound, Clash, bind};
use super::{Algebra, Notation, sample};
use crate::Numbers;
use crate::expr::{Fault, FaultKind, Units, Vocabulary, Written, parse_written, tidy};
use crate::formula::Operation::{self, *};
use crate::formula::Step;

/// The most characters in a typed expression.
pub(super) const LONGEST: usize = 300;
/// The most times that one text is parsed, in looking for its readings.
const MOST_PARSES: usize = 64;

/// What readers call the constant of an integral.
pub(super) const ADDED_CONSTANTS: [&str; 8] = ["C", "c", "K", "k", "C1", "c1", "const", "constant"];

/// Why some text is not one expression.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Unclear {
    Empty,
    /// Over the limit of length, or of nesting.
    TooLong,
    /// It would take too long to work out, as a sum of thousands of terms would.
    TooMuchWork,
    /// These letters are not the question's symbols.
    UnknownSymbol(String),
    Unclosed,
    Unfinished,
    /// This cannot stand where it does.
    Unexpected(String),
    Equation,
    /// A number is too large or too small for a float.
    Extreme,
    /// The text again, with brackets that settle it each way.
    Ambiguous([String; 2]),
}

impl From<Fault<'_>> for Unclear {
    fn from(Fault { kind, token }: Fault) -> Self {
        match kind {
            FaultKind::TooLong | FaultKind::TooDeep => Self::TooLong,
            FaultKind::UnknownName | FaultKind::UnknownFunction => {
                Self::UnknownSymbol(token.to_owned())
            }
            FaultKind::Unclosed => Self::Unclosed,
            FaultKind::Unexpected(_) if token == ")" => Self::Unclosed,
            FaultKind::Unfinished(_) | FaultKind::NeedsBrackets => Self::Unfinished,
            FaultKind::Number(crate::Unreadable::Extreme) => Self::Extreme,
            _ => Self::Unexpected(token.to_owned()),
        }
    }
}

pub(super) struct Interpretation {
    pub bound: Bound,
    pub notation: Notation,
}

impl Algebra {
    pub(super) fn fits(&self, bound: &Bound) -> bool {
        matches!(bound.clash, None | Some(Clash::Logarithm))
            && bound.dimension.zip(self.dimension).is_none_or(|(own, wanted)| own == wanted)
    }

    pub(super) fn interpret(
        &self,
        text: &str,
        decimal_mark: char,
        log: Operation,
        numbers: &Numbers,
    ) -> Result<Interpretation, Unclear> {
        if text.chars().count() > LONGEST {
            return Err(Unclear::TooLong);
        }
        let tidied = tidy(text);
        let text = self.without_name(&tidied).trim();
        if text.is_empty() {
            return Err(Unclear::Empty);
        } else if text
            .replace("==", "")
            .split_once('=')
            .is_some_and(|it| !it.0.ends_with(['<', '>', '!']))
        {
            return Err(Unclear::Equation);
        }
        let public = self.symbols.iter().filter(|symbol| !symbol.is_private);
        let mut names: Vec<_> = public.map(|symbol| symbol.name.as_str()).collect();
        names.extend(ADDED_CONSTANTS.iter().filter(|_| self.is_up_to_constant));
        let known = sample::fixed_slots(&self.variables, numbers);
        let read = |units, is_elastic| {
            let expects = &|it| self.expects(it);
            let vocabulary = Vocabulary { names: &names, expects, units, log, is_elastic };
            let mut search =
                Search { algebra: self, vocabulary, known: &known, decimal_mark, parses: 0 };
            let found = search.settle(text);
            // A search that was cut short has not shown that any unusual reading fits.
            if is_elastic && search.parses > MOST_PARSES { Err(Unclear::TooLong) } else { found }
        };
        let is_settled = |reading: &Result<Interpretation, Unclear>| match reading {
            Ok(reading) => self.fits(&reading.bound),
            Err(why) => matches!(why, Unclear::Ambiguous(_)),
        };
        let plain = read(Units::None, false);
        if is_settled(&plain) {
            return plain;
        }
        // Letters are taken for units, and a root or a function for longer or shorter than usual,
        // only where that is what makes the dimensions right.
        let others = [(Units::UnlessNames, false), (Units::All, false), (Units::None, true)];
        let others = others.into_iter().filter(|it| self.has_measures || it.0 == Units::None);
        others.map(|(units, is_elastic)| read(units, is_elastic)).find(is_settled).unwrap_or(plain)
    }

    /// An answer may start by naming itself, as in `T = …` or `dy/dx = …`.
    fn without_name<'a>(&self, text: &'a str) -> &'a str {
        let Some((name, rest)) = text.split_once('=') else { return text };
        let (word, _) = name.split_once('(').unwrap_or((name, ""));
        let is_name = !name.trim_start().starts_with(|it: char| it.is_ascii_digit())
            && !name.contains(['+', '-', '*', '^', '²', '<', '>', '!'])
            && (!word.contains('/') || word.trim_start().starts_with(['d', '∂']));
        if is_name && !rest.starts_with('=') { rest } else { text }
    }

    /// Whether the answer or a mistake has a function of this kind.
    fn expects(&self, operation: Operation) -> bool {
        let kind = |operation| match operation {
            Acos | Atan | Asec | Acsc | Acot | Atan2 => Asin,
            Log10 | Log | Asinh | Acosh | Atanh => Ln,
            other => other,
        };
        let mut steps = self.mistakes.iter().chain([&self.answer]).flat_map(|formula| &formula.0);
        steps.any(|step| matches!(*step, Step::Apply(used) if kind(used) == kind(operation)))
    }
}

struct Search<'a> {
    algebra: &'a Algebra,
    vocabulary: Vocabulary<'a>,
    known: &'a [Value],
    decimal_mark: char,
    parses: usize,
}

impl Search<'_> {
    /// Of the ways to settle each doubt, takes the one whose dimensions fit. If none does, it takes
    /// one that is at least sound in itself, since that may be a named mistake.
    fn settle(&mut self, text: &str) -> Result<Interpretation, Unclear> {
        self.parses += 1;
        let ways = match parse_written(text, self.vocabulary)? {
            Written::Doubtful(ways) => ways,
            Written::Clear(expr) => {
                let bound = bind(&expr, &self.algebra.symbols, self.known);
                return Ok(Interpretation {
                    bound,
                    notation: Notation::of(&expr, self.decimal_mark),
                });
            }
        };
        if self.parses > MOST_PARSES {
            return Err(match &ways[..] {
                [one, .., other] => Unclear::Ambiguous([one.clone(), other.clone()]),
                _ => Unclear::TooLong,
            });
        }
        let mut fitting: Option<(&String, Result<Interpretation, Unclear>)> = None;
        let mut misfit: Option<Interpretation> = None;
        for way in &ways {
            match self.settle(way) {
                Ok(reading) if !self.algebra.fits(&reading.bound) => {
                    let is_sounder = |it: &Interpretation| {
                        it.bound.clash.is_some() && reading.bound.clash.is_none()
                    };
                    if misfit.as_ref().is_none_or(is_sounder) {
                        misfit = Some(reading);
                    }
                }
                settled @ (Ok(_) | Err(Unclear::Ambiguous(_))) => match fitting {
                    Some((first, _)) => {
                        return Err(Unclear::Ambiguous([first.clone(), way.clone()]));
                    }
                    None => fitting = Some((way, settled)),
                },
                Err(why) => return Err(why),
            }
        }
        fitting.map_or_else(|| misfit.ok_or(Unclear::Unfinished), |fitting| fitting.1)
    }
}
