//! A reader's notation: products with no `*`, and functions with no brackets.
//!
//! Where paper would show how far a `/`, a power or a root reaches, a line of text does not. The parser
//! then reads on one way, and hands back the text bracketed in each way, for its caller to choose.

mod factors;
mod functions;
mod words;

use super::parse::Parser;
use super::{Expr, Fault};
use crate::cursor::Cursor;
use crate::formula::Operation;
use crate::unit::is_unit_letter;

/// What a reader's letters can stand for.
#[derive(Clone, Copy)]
pub(crate) struct Vocabulary<'k> {
    pub names: &'k [&'k str],
    /// Whether the question has a use for this function. If not, `asin x` may be `a sin x`.
    pub expects: &'k dyn Fn(Operation) -> bool,
    pub units: Units,
    /// What `log` is, with no base.
    pub log: Operation,
    /// A root, a power or an argument may end after any factor, even past a `/`, as in `√L/g`.
    pub is_elastic: bool,
}

/// Which letters after a number are its unit. A degree sign always is.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Units {
    None,
    UnlessNames,
    All,
}

pub(crate) enum Written<'a> {
    Clear(Expr<'a>),
    /// The text again in two or more ways, each of which settles one doubt.
    Doubtful(Vec<String>),
}

/// What the parser keeps while it reads a reader's text.
pub(super) struct Paper<'k> {
    vocabulary: Vocabulary<'k>,
    /// The ways to settle the first doubt.
    ways: Vec<String>,
    within: Within,
}

/// The innermost pair of marks around the cursor.
#[derive(Clone, Copy, PartialEq)]
enum Within {
    Brackets,
    /// The next `|` that can close does so.
    Bars,
    /// A comma is no decimal mark.
    Arguments,
}

/// Reads text that has been through [`super::tidy`].
pub(crate) fn parse_written<'a>(
    text: &'a str,
    vocabulary: Vocabulary,
) -> Result<Written<'a>, Fault<'a>> {
    let is_known = |name: &str| vocabulary.names.contains(&name);
    let paper = Paper { vocabulary, ways: Vec::new(), within: Within::Brackets };
    let mut parser = Parser::new(text, &is_known, Some(paper));
    let expr = parser.whole();
    match parser.paper {
        // A decimal comma is a doubt, and also stops the parser.
        Some(Paper { ways, .. }) if !ways.is_empty() => Ok(Written::Doubtful(ways)),
        _ => expr.map(Written::Clear),
    }
}

impl<'a> Parser<'a, '_> {
    fn is_within(&self, within: Within) -> bool {
        self.paper.as_ref().is_some_and(|paper| paper.within == within)
    }

    fn is_elastic(&self) -> bool {
        self.paper.as_ref().is_some_and(|paper| paper.vocabulary.is_elastic)
    }

    fn inside<T>(&mut self, within: Within, read: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.paper.as_mut().map(|paper| std::mem::replace(&mut paper.within, within));
        let read = read(self);
        if let Some((paper, outer)) = self.paper.as_mut().zip(outer) {
            paper.within = outer;
        }
        read
    }

    /// How far the cursor is into the text, in bytes.
    fn place(&self) -> usize {
        self.text.len() - self.cursor.rest.len()
    }

    /// The text with brackets around each of `stretches`, which nest, and come outermost first.
    fn bracketed(&self, stretches: &[[usize; 2]]) -> String {
        let mut text = self.text.to_owned();
        for [_, end] in stretches {
            text.insert(*end, ')');
        }
        for [start, _] in stretches.iter().rev() {
            text.insert(*start, '(');
        }
        text
    }

    fn doubt(&mut self, ways: Vec<String>) {
        if let Some(paper) = self.paper.as_mut().filter(|paper| paper.ways.is_empty()) {
            paper.ways = ways;
        }
    }

    /// Whether the `e` at the cursor starts a power of ten. It does not in `2e - 1`, nor if it is a name.
    pub(super) fn is_written_exponent(&self) -> bool {
        let Some((letter, rest)) = self.cursor.rest.split_at_checked(1) else { return false };
        let digits = rest.strip_prefix(['+', '-']).unwrap_or(rest);
        digits.starts_with(|it: char| it.is_ascii_digit()) && !self.knows(letter)
    }

    /// Passes over the unit of the number before the cursor.
    pub(super) fn written_unit(&mut self) -> &'a str {
        let start = self.cursor;
        if self.cursor.eat("°") {
            return self.cursor.since(start);
        }
        let units = self.paper.as_ref().map_or(Units::None, |paper| paper.vocabulary.units);
        if units != Units::None {
            let unit = self.unit_text();
            let mut words = unit.split(|it| !is_unit_letter(it)).filter(|word| !word.is_empty());
            if units == Units::All || words.any(|word| self.word_at(Cursor::new(word)).is_none()) {
                return unit;
            }
        }
        self.cursor = start;
        ""
    }
}
