//! Splitting a run of letters, such as `mgsinθ`, into the names and functions that make it up.

use crate::cursor::Cursor;
use crate::expr::names::{FUNCTIONS, SUM};
use crate::expr::parse::Parser;
use crate::expr::spelling::{after_name, extends_name};
use crate::expr::{Fault, FaultKind};
use crate::formula::Operation::{self, *};

/// Names in other languages' schoolbooks.
#[rustfmt::skip]
const ABROAD: [(&str, Operation); 8] = [
    ("sen", Sin), ("tg", Tan), ("cotg", Cot), ("ctg", Cot), ("senh", Sinh),
    ("arcsen", Asin), ("arctg", Atan), ("cotan", Cot),
];

/// How many further words must fit before one is taken. The limit keeps the search short.
const FORESIGHT: usize = 2;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Word<'n> {
    Name(&'n str),
    Pi,
    Euler,
    Function(Operation),
    Sum,
}

/// A word, and what follows it.
type Found<'n, 'a> = (Word<'n>, Cursor<'a>);

pub(super) fn starts_word(character: char) -> bool {
    character.is_alphabetic() || character == '_'
}

/// Whether what follows a function's name can be its argument.
fn has_argument(operation: Operation, name: &str, mut after: Cursor) -> bool {
    let is_tight = !after.skip_spaces();
    let next = after.peek();
    if operation.arity() > 1 {
        return next == '(';
    } else if is_tight && name == "log10" && next.is_ascii_digit() {
        return false;
    }
    next.is_alphanumeric() || "(|√∛∜^⁻_-.".contains(next)
}

impl<'a> Parser<'a, '_> {
    /// The word that `text` starts with. A loose spelling, such as `Sin` or `w` for ω, is a last resort.
    pub(super) fn word_at<'t>(&self, text: Cursor<'t>) -> Option<Found<'_, 't>> {
        self.longest(text, false, FORESIGHT).or_else(|| self.longest(text, true, FORESIGHT))
    }

    fn names_at<'t>(
        &self,
        text: Cursor<'t>,
        is_loose: bool,
    ) -> impl Iterator<Item = Found<'_, 't>> {
        let known = self.paper.iter().flat_map(|paper| paper.vocabulary.names.iter().copied());
        let names = self.indices.iter().copied().chain(known);
        let found = names
            .filter_map(move |name| Some((Word::Name(name), after_name(name, text, is_loose)?)));
        // `x2` is not twice `x`, but a symbol that the question lacks.
        found.filter(|(_, after)| !extends_name(after.peek()))
    }

    fn longest<'t>(
        &self,
        text: Cursor<'t>,
        is_loose: bool,
        foresight: usize,
    ) -> Option<Found<'_, 't>> {
        let after = |word: &str| {
            let (start, rest) = text.rest.split_at_checked(word.len())?;
            let is_word = start == word || is_loose && start.eq_ignore_ascii_case(word);
            is_word.then(|| Cursor::new(rest))
        };
        let fits = |after: Cursor<'t>| {
            foresight == 0
                || !after.peek().is_alphabetic()
                || self.longest(after, is_loose, foresight - 1).is_some()
        };
        let mut found: Vec<_> = self.names_at(text, is_loose).collect();
        let is_expected =
            |operation| self.paper.as_ref().is_some_and(|it| (it.vocabulary.expects)(operation));
        let names = found.len();
        for &(name, operation) in FUNCTIONS.iter().chain(&ABROAD) {
            let Some(end) = after(name).filter(|&end| has_argument(operation, name, end)) else {
                continue;
            };
            // `lg` may be `l` times `g`, and `acos` may be `a` times `cos`.
            let is_product = |&(_, rest): &Found<'_, 't>| {
                let next = || self.longest(rest, false, 0).filter(|it| it.0 != Word::Euler);
                rest.rest.len() > end.rest.len()
                    && next().is_some_and(|it| it.1.rest.len() <= end.rest.len())
            };
            if is_expected(operation) || !found[..names].iter().any(is_product) {
                found.push((Word::Function(operation), end));
            }
        }
        for (name, word) in [("pi", Word::Pi), ("π", Word::Pi), (SUM, Word::Sum)] {
            found.extend(
                after(name)
                    .filter(|end| word != Word::Sum || end.peek() == '(')
                    .map(|end| (word, end)),
            );
        }
        let after_e = text.rest.strip_prefix('e').map(Cursor::new);
        found.extend(after_e.filter(|end| !extends_name(end.peek())).map(|end| (Word::Euler, end)));

        // Of two as long, a call wins, then a name as it was spelt, then the first.
        let rank = |&(word, end): &Found<'_, 't>| {
            let tie = match word {
                Word::Function(_) | Word::Sum if end.peek() == '(' => 0,
                Word::Name(name) if name == end.since(text) => 1,
                _ => 2,
            };
            (end.rest.len(), tie)
        };
        while let Some(best) = (0..found.len()).min_by_key(|&index| rank(&found[index])) {
            let best = found.remove(best);
            if fits(best.1) {
                return Some(best);
            }
        }
        None
    }

    /// Blames the whole run of letters that the cursor is in.
    pub(super) fn unknown_word(&mut self) -> Fault<'a> {
        let start = self.text[..self.place()].trim_end_matches(starts_word).len();
        self.cursor.run(|it| starts_word(it) || extends_name(it));
        let token = &self.text[start..self.place()];
        let is_function = FUNCTIONS.iter().any(|function| function.0 == token);
        if is_function { FaultKind::NeedsBrackets } else { FaultKind::UnknownName }.at(token)
    }
}
