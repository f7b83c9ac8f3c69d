//! Products, and the factors that they are made of.

use super::Within;
use super::words::{Word, starts_word};
use crate::expr::names::name;
use crate::expr::parse::{Parsed, Parser};
use crate::expr::{Expr, Fault, FaultKind, Node, Wanted};
use crate::formula::Operation::*;

/// What a factor starts with.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Start {
    Number,
    Pi,
    Name,
    Euler,
    Bracket,
    Root,
    Function,
}

impl Start {
    pub(super) fn is_simple(self) -> bool {
        matches!(self, Self::Number | Self::Pi | Self::Name)
    }
}

/// A factor that follows another with no operator between them.
#[derive(Clone, Copy)]
pub(super) struct Neighbour {
    pub start: Start,
    pub is_spaced: bool,
}

pub(super) fn times<'a>(left: Expr<'a>, right: Expr<'a>) -> Expr<'a> {
    Expr::apply(Multiply, vec![left, right], "")
}

impl<'a> Parser<'a, '_> {
    pub(in crate::expr) fn written_product(&mut self) -> Parsed<'a> {
        self.cursor.skip_spaces();
        let start = self.place();
        let mut product = self.signed_factor()?;
        loop {
            product = if self.eat_times() {
                times(product, self.signed_factor()?)
            } else if let Some(token) = self.token(&["/"]) {
                Expr::apply(Divide, vec![product, self.divisor(start)?], token)
            } else if self.neighbour().is_some() {
                times(product, self.factor()?)
            } else {
                return Ok(product);
            };
        }
    }

    /// `m.g` is a product.
    fn eat_times(&mut self) -> bool {
        let mut ahead = self.cursor;
        let is_dot = ahead.eat(".") && !ahead.peek().is_ascii_digit();
        self.cursor.eat_any(&["*", "×", "·"])
            || is_dot && self.cursor.eat(".")
            || self.is_at_cross() && self.cursor.eat("x")
    }

    /// Where `x` is no name, it is a times sign in `3x10^8` and in `R1 x R2`.
    fn is_at_cross(&self) -> bool {
        let mut ahead = self.cursor;
        let is_spaced = ahead.skip_spaces();
        if !ahead.eat("x") || self.knows("x") {
            return false;
        }
        let is_apart = ahead.skip_spaces() && is_spaced;
        let is_operand = ahead.peek().is_alphanumeric() || "(√".contains(ahead.peek());
        is_apart && is_operand || ahead.eat("10") && ahead.power().is_some()
    }

    pub(super) fn neighbour(&self) -> Option<Neighbour> {
        let mut ahead = self.cursor;
        let is_spaced = ahead.skip_spaces();
        let start = match ahead.peek() {
            '(' => Start::Bracket,
            '|' if !self.is_within(Within::Bars) => Start::Bracket,
            '√' | '∛' | '∜' => Start::Root,
            // `1 1/2` and `2 000` are no products.
            '0'..='9' if self.text[..self.place()].ends_with(|it: char| it.is_ascii_digit()) => {
                return None;
            }
            '0'..='9' => Start::Number,
            _ if self.is_at_cross() => return None,
            first if !starts_word(first) => return None,
            _ if matches!(name(&mut { ahead }), "and" | "or") => return None,
            _ => match self.word_at(ahead).map(|found| found.0) {
                Some(Word::Function(Sqrt | Cbrt)) => Start::Root,
                Some(Word::Function(_) | Word::Sum) => Start::Function,
                Some(Word::Pi) => Start::Pi,
                Some(Word::Euler) => Start::Euler,
                Some(Word::Name(_)) | None => Start::Name,
            },
        };
        Some(Neighbour { start, is_spaced })
    }

    /// In `1/2mv` the line may cover `2` or `2mv`. In `1/2π √x` it may also stop at the gap.
    fn divisor(&mut self, product_start: usize) -> Parsed<'a> {
        self.cursor.skip_spaces();
        let start = self.place();
        let mut divisor = self.signed_factor()?;
        let first_end = self.place();
        let mut gap = None;
        while let Some(next) = self.neighbour() {
            if next.is_spaced || !next.start.is_simple() {
                gap.get_or_insert(self.place());
            }
            divisor = times(divisor, self.factor()?);
        }
        if self.place() > first_end {
            let mut ways = vec![self.bracketed(&[[product_start, first_end]])];
            if let Some(gap) = gap.filter(|&gap| gap > first_end) {
                ways.push(self.bracketed(&[[product_start, gap], [start, gap]]));
            }
            ways.push(self.bracketed(&[[start, self.place()]]));
            self.doubt(ways);
        }
        Ok(divisor)
    }

    pub(super) fn signed_factor(&mut self) -> Parsed<'a> {
        if let Some(token) = self.token(&["-"]) {
            Ok(Expr::apply(Negate, vec![self.nested(Self::signed_factor)?], token))
        } else if self.cursor.eat("+") {
            self.nested(Self::signed_factor)
        } else {
            self.factor()
        }
    }

    pub(super) fn factor(&mut self) -> Parsed<'a> {
        self.nested(|parser| {
            let base = parser.written_atom()?;
            let base = parser.with_factorial(base);
            if let Some(power) = parser.raised_number() {
                return Ok(Expr::apply(Power, vec![base, power], ""));
            }
            let Some(token) = parser.token(&["^", "**"]) else { return Ok(base) };
            parser.cursor.skip_spaces();
            let start = parser.place();
            let mut power = parser.signed_factor()?;
            // `x^2y` is clear to everyone, but `e^2x` and `x^ny` are not.
            let is_euler =
                matches!(&base.node, Node::Name(name) if name == "e" && !parser.knows("e"));
            if is_euler || !power.names().is_empty() {
                power = parser.with_tight_factors(power, start)?;
            }
            Ok(Expr::apply(Power, vec![base, power], token))
        })
    }

    pub(super) fn raised_number(&mut self) -> Option<Expr<'a>> {
        let start = self.cursor;
        let power = self.cursor.superscript()?;
        Some(Expr::number(power.into(), self.cursor.since(start).trim_start()))
    }

    /// Goes on from `first`, which began at `start`, over factors that may or may not belong with it.
    pub(super) fn with_tight_factors(&mut self, mut first: Expr<'a>, start: usize) -> Parsed<'a> {
        let first_end = self.place();
        if self.text[start..].starts_with('(') || self.text[..first_end].ends_with(')') {
            return Ok(first);
        }
        let is_tight = |next: &Neighbour| next.start.is_simple() && !next.is_spaced;
        if self.is_elastic() {
            return self.doubt_every_reach(start, true, is_tight).map(|()| first);
        }
        while self.neighbour().as_ref().is_some_and(is_tight) {
            first = times(first, self.factor()?);
        }
        self.doubt_reach(start, first_end);
        Ok(first)
    }

    /// What began at `start` ends after any later factor that `is_inside`, or here if it `may_end`.
    pub(super) fn doubt_every_reach(
        &mut self,
        start: usize,
        may_end: bool,
        is_inside: fn(&Neighbour) -> bool,
    ) -> Result<(), Fault<'a>> {
        let mut ends = vec![self.place()];
        while self.neighbour().as_ref().is_some_and(is_inside)
            || self.cursor.peek() == '/' && self.cursor.eat("/")
        {
            self.signed_factor()?;
            ends.push(self.place());
        }
        if ends.len() > 1 {
            let ends = ends.into_iter().skip(usize::from(!may_end));
            self.doubt(ends.map(|end| self.bracketed(&[[start, end]])).collect());
        }
        Ok(())
    }

    /// What began at `start` ends either here or at `early_end`.
    pub(super) fn doubt_reach(&mut self, start: usize, early_end: usize) {
        if self.place() > early_end {
            self.doubt([self.place(), early_end].map(|end| self.bracketed(&[[start, end]])).into());
        }
    }

    pub(super) fn written_atom(&mut self) -> Parsed<'a> {
        self.cursor.skip_spaces();
        let start = self.cursor;
        if let Some(open) = self.token(&["("]) {
            let inner = self.inside(Within::Brackets, |parser| parser.level(0))?;
            return self.close(open).map(|()| inner);
        } else if let Some(bar) = self.token(&["|"]) {
            let inner = self.inside(Within::Bars, |parser| parser.level(0))?;
            self.token(&["|"]).ok_or(FaultKind::Unclosed.at(bar))?;
            return Ok(Expr::apply(Abs, vec![inner], bar));
        } else if let Some(sign) = self.token(&["√", "∛", "∜"]) {
            return self.root(sign);
        } else if matches!(start.peek(), '0'..='9' | '.') {
            self.check_comma()?;
            return self.quantity();
        } else if !starts_word(start.peek()) {
            return Err(self.unexpected(Wanted::Operand));
        }
        let Some((word, end)) = self.word_at(start) else { return Err(self.unknown_word()) };
        let token = end.since(start);
        let node = match word {
            Word::Name(name) => Node::Name(name.to_owned()),
            Word::Euler => Node::Name("e".to_owned()),
            Word::Pi => Node::Pi,
            Word::Function(operation) => {
                self.cursor = end;
                return self.applied(operation, token);
            }
            Word::Sum => {
                self.cursor = end;
                let open = self.token(&["("]).unwrap_or(token);
                return self.inside(Within::Arguments, |parser| parser.sum(token, open));
            }
        };
        self.cursor = end;
        Ok(Expr { node, token })
    }

    /// `0,5` is a half, and `1,500` may be either of two numbers.
    fn check_comma(&mut self) -> Result<(), Fault<'a>> {
        let mut ahead = self.cursor;
        let whole = ahead.run(|it| it.is_ascii_digit());
        let (before, comma) = self.text.split_at(self.text.len() - ahead.rest.len());
        let Some(after) = comma.strip_prefix(',') else { return Ok(()) };
        let decimals = after.bytes().take_while(u8::is_ascii_digit).count();
        if decimals == 0 || self.is_within(Within::Arguments) {
            return Ok(());
        }
        let mut ways = vec![[before, ".", after].concat()];
        if decimals == 3 && whole.len() <= 3 && !whole.starts_with('0') {
            ways.push([before, after].concat());
        }
        self.doubt(ways);
        Err(FaultKind::Unexpected(Wanted::Operator).at(&comma[..1]))
    }
}
