//! From text to an [`Expr`].

use super::names::{self, RESERVED, SUM, function, name, with_plain_primes};
use super::written::Paper;
use super::{Expr, Fault, FaultKind, Node, Wanted};
use crate::cursor::Cursor;
use crate::formula::Operation::{self, *};
use crate::unit::{is_rare_symbol, is_symbol, is_unit_letter};
use crate::{Quantity, Unit, typed};

pub(super) const LONGEST: usize = 1000;
pub(super) const DEEPEST: usize = 50;

/// The operators of each level, loosest first. A longer spelling comes before its own start.
#[rustfmt::skip]
const LEVELS: [&[(&str, Operation)]; 5] = [
    &[("or", Or)],
    &[("and", And)],
    &[
        ("<=", AtMost), ("≤", AtMost), (">=", AtLeast), ("≥", AtLeast), ("<", Less), (">", Greater),
        ("==", Equal), ("!=", Unequal), ("≠", Unequal),
    ],
    &[("+", Add), ("-", Subtract)],
    &[("*", Multiply), ("×", Multiply), ("·", Multiply), ("/", Divide)],
];

/// The level of the comparisons, which is what `not` takes.
const COMPARISON: usize = 2;

/// The level of products, from which on a reader's notation is its own.
const PRODUCT: usize = 4;

pub(super) type Parsed<'a> = Result<Expr<'a>, Fault<'a>>;

/// `is_known` tells a name from a unit or a function that is spelt the same.
pub(crate) fn parse<'a>(text: &'a str, is_known: &dyn Fn(&str) -> bool) -> Parsed<'a> {
    if text.chars().count() > LONGEST {
        return Err(FaultKind::TooLong.at(text));
    }
    Parser::new(text, is_known, None).whole()
}

pub(super) struct Parser<'a, 'k> {
    pub text: &'a str,
    pub cursor: Cursor<'a>,
    is_known: &'k dyn Fn(&str) -> bool,
    /// Those of the sums that the cursor is inside.
    pub indices: Vec<&'a str>,
    depth: usize,
    /// Only for a reader's text.
    pub paper: Option<Paper<'k>>,
}

impl<'a, 'k> Parser<'a, 'k> {
    pub(super) fn new(
        text: &'a str,
        is_known: &'k dyn Fn(&str) -> bool,
        paper: Option<Paper<'k>>,
    ) -> Self {
        Self { text, cursor: Cursor::new(text), is_known, indices: Vec::new(), depth: 0, paper }
    }

    pub(super) fn whole(&mut self) -> Parsed<'a> {
        let expr = self.level(0)?;
        if self.cursor.is_done() { Ok(expr) } else { Err(self.unexpected(Wanted::Operator)) }
    }

    pub(super) fn knows(&self, name: &str) -> bool {
        self.indices.contains(&name) || (self.is_known)(name)
    }

    /// Passes over one of `spellings`, and gives it as it was typed. A word must be a whole one.
    pub(super) fn token(&mut self, spellings: &[&str]) -> Option<&'a str> {
        self.cursor.attempt(|ahead| {
            ahead.skip_spaces();
            let start = *ahead;
            let word = name(ahead);
            let found =
                if word.is_empty() { ahead.eat_any(spellings) } else { spellings.contains(&word) };
            found.then(|| ahead.since(start))
        })
    }

    /// Every way to nest passes through here.
    pub(super) fn nested(&mut self, read: impl FnOnce(&mut Self) -> Parsed<'a>) -> Parsed<'a> {
        if self.depth > DEEPEST {
            return Err(FaultKind::TooDeep.at(self.cursor.rest));
        }
        self.depth += 1;
        let expr = read(self);
        self.depth -= 1;
        expr
    }

    pub(super) fn level(&mut self, level: usize) -> Parsed<'a> {
        if level == PRODUCT && self.paper.is_some() {
            return self.written_product();
        }
        let Some(operators) = LEVELS.get(level) else { return self.signed() };
        if level == COMPARISON
            && !self.knows("not")
            && let Some(token) = self.token(&["not"])
        {
            let test = self.nested(|parser| parser.level(COMPARISON))?;
            return Ok(Expr::apply(Not, vec![test], token));
        }
        let mut left = self.level(level + 1)?;
        while let Some((token, operation)) =
            operators.iter().find_map(|&(spelling, it)| Some((self.token(&[spelling])?, it)))
        {
            left = Expr::apply(operation, vec![left, self.level(level + 1)?], token);
        }
        Ok(left)
    }

    fn signed(&mut self) -> Parsed<'a> {
        self.nested(|parser| {
            if let Some(token) = parser.token(&["-"]) {
                Ok(Expr::apply(Negate, vec![parser.signed()?], token))
            } else if parser.cursor.eat("+") {
                parser.signed()
            } else {
                parser.power()
            }
        })
    }

    fn power(&mut self) -> Parsed<'a> {
        self.cursor.skip_spaces();
        let base = self.atom()?;
        let base = self.with_factorial(base);
        let start = self.cursor;
        if let Some(power) = self.cursor.superscript() {
            let token = self.cursor.since(start);
            Ok(Expr::apply(Power, vec![base, Expr::number(power.into(), token)], token))
        } else if let Some(token) = self.token(&["^", "**"]) {
            Ok(Expr::apply(Power, vec![base, self.signed()?], token))
        } else {
            Ok(base)
        }
    }

    /// A second `!` is left as a fault, since `n!!` is not the factorial of `n!`.
    pub(super) fn with_factorial(&mut self, operand: Expr<'a>) -> Expr<'a> {
        let start = self.cursor;
        if start.peek() != '!' || start.rest.starts_with("!=") {
            return operand;
        }
        self.cursor.advance();
        Expr::apply(Factorial, vec![operand], self.cursor.since(start))
    }

    fn atom(&mut self) -> Parsed<'a> {
        if let Some(open) = self.token(&["("]) {
            let inner = self.level(0)?;
            return self.close(open).map(|()| inner);
        } else if matches!(self.cursor.peek(), '0'..='9' | '.') {
            return self.quantity();
        }
        let token = name(&mut self.cursor);
        let is_function = token == SUM || function(token).is_some();
        let named = Expr { node: Node::Name(with_plain_primes(token)), token };
        if token.is_empty() {
            Err(self.unexpected(Wanted::Operand))
        } else if RESERVED.contains(&token) {
            Ok(Expr { node: Node::Pi, token })
        } else if self.knows(token) && !is_function {
            Ok(named)
        } else if let Some(open) = self.token(&["("]) {
            if token == SUM {
                return self.sum(token, open);
            }
            self.call(function(token).ok_or(FaultKind::UnknownFunction.at(token))?, token, open)
        } else if !self.knows(token) && is_function {
            Err(FaultKind::NeedsBrackets.at(token))
        } else {
            Ok(named)
        }
    }

    fn arguments(&mut self, open: &'a str) -> Result<Vec<Expr<'a>>, Fault<'a>> {
        let mut arguments = vec![self.level(0)?];
        while self.cursor.eat(",") {
            arguments.push(self.level(0)?);
        }
        self.close(open).map(|()| arguments)
    }

    pub(super) fn call(
        &mut self,
        mut operation: Operation,
        name: &'a str,
        open: &'a str,
    ) -> Parsed<'a> {
        let mut arguments = self.arguments(open)?;
        if matches!(name, "log" | "lg") && arguments.len() == 2 {
            operation = Log;
        } else if operation == Root && arguments.len() == 1 {
            operation = Sqrt;
        }
        while matches!(operation, Min | Max | Hypot) && arguments.len() > 2 {
            let last_two = arguments.split_off(arguments.len() - 2);
            arguments.push(Expr::apply(operation, last_two, name));
        }
        let (wanted, found) = (operation.arity(), arguments.len());
        if found != wanted {
            return Err(FaultKind::Arguments { wanted, found }.at(name));
        }
        Ok(Expr::apply(operation, arguments, name))
    }

    pub(super) fn sum(&mut self, token: &'a str, open: &'a str) -> Parsed<'a> {
        self.cursor.skip_spaces();
        let index = name(&mut self.cursor);
        if !names::is_name(index) || RESERVED.contains(&index) || !self.cursor.eat(",") {
            return Err(FaultKind::NoIndex.at(token));
        }
        self.indices.push(index);
        let arguments = self.arguments(open)?;
        self.indices.pop();
        let found = arguments.len() + 1;
        let parts = arguments.try_into();
        let parts = parts.map_err(|_| FaultKind::Arguments { wanted: 4, found }.at(token))?;
        Ok(Expr { node: Node::Sum(index.to_owned(), parts), token })
    }

    pub(super) fn close(&mut self, open: &'a str) -> Result<(), Fault<'a>> {
        if self.cursor.eat(")") {
            Ok(())
        } else if self.cursor.is_done() {
            Err(FaultKind::Unclosed.at(open))
        } else {
            Err(self.unexpected(Wanted::OperatorOrBracket))
        }
    }

    /// A number, and the unit that follows it if there is one.
    pub(super) fn quantity(&mut self) -> Parsed<'a> {
        let start = self.cursor;
        let is_digit = |character: char| character.is_ascii_digit();
        let whole = self.cursor.run(is_digit);
        let has_point = self.cursor.peek() == '.' && self.cursor.eat(".");
        let decimals = if has_point { self.cursor.run(is_digit) } else { String::new() };
        if whole.is_empty() && decimals.is_empty() {
            self.cursor = start;
            return Err(self.unexpected(Wanted::Operand));
        }
        // In `2 e - 1`, the `e` is no exponent.
        let tight = matches!(self.cursor.peek(), 'e' | 'E');
        let tight = tight && (self.paper.is_none() || self.is_written_exponent());
        let power = tight.then(|| typed::exponent(&mut self.cursor)).flatten().unwrap_or(0);
        let value = typed::decimal(&(whole + &decimals), power - decimals.len() as i32)
            .map_err(|why| FaultKind::Number(why).at(self.cursor.since(start)))?;
        let written = if self.paper.is_some() { self.written_unit() } else { self.unit_text() };
        let token = self.cursor.since(start);
        let unit = Unit::read(written, None).map_err(|why| FaultKind::Number(why).at(token))?;
        Ok(Expr { node: Node::Number(Quantity { value, unit }, written), token })
    }

    /// Passes over as much as belongs to a unit. The `t` of `2 m / t` does not, if it is a name.
    pub(super) fn unit_text(&mut self) -> &'a str {
        let start = self.cursor;
        loop {
            let mut ahead = self.cursor;
            let is_first = ahead.rest.len() == start.rest.len();
            let tight = matches!(ahead.peek(), '/' | '·');
            let joined = if is_first {
                self.starts_with_reciprocal_unit() && ahead.eat("/")
            } else {
                ahead.eat_any(&["/", "·", "*"])
            };
            let spaced = ahead.skip_spaces();
            if let Some(after) = self.after_bracketed_unit(ahead) {
                ahead = after;
            } else {
                let mut whole_name = ahead;
                let name = name(&mut whole_name);
                let word = ahead.run(is_unit_letter);
                let is_factor = if joined {
                    spaced || !tight || is_rare_symbol(name)
                } else {
                    !is_first && self.paper.is_some()
                };
                // Even with no value, the `e` of `V/e` or `2 e^t` and the `G` of `kg * G` are names.
                let is_constant = match name {
                    "e" => {
                        joined || !is_first || { whole_name }.eat_any(&["^", "**", "²", "³", "⁻"])
                    }
                    "G" => joined && (spaced || !tight),
                    _ => false,
                };
                let is_name = is_constant || is_factor && self.knows(name);
                let is_call = joined && whole_name.peek() == '(';
                if !is_symbol(&word) || name.len() > word.len() || is_name || is_call {
                    return self.cursor.since(start);
                }
            }
            ahead.power();
            self.cursor = ahead;
        }
    }

    /// Whether a slash after an author's number may begin its unit, as in `0.2 /s` and `3/min`.
    ///
    /// The one letter of `1/m` or `1/T` is more likely a given that was forgotten, so it needs the space.
    fn starts_with_reciprocal_unit(&self) -> bool {
        let mut ahead = self.cursor;
        let is_apart = ahead.skip_spaces();
        if self.paper.is_some() || !ahead.eat("/") {
            return false;
        }
        let is_attached = !ahead.skip_spaces();
        let name = name(&mut ahead);
        !self.knows(name) && (is_apart && is_attached || name == "s" || name.chars().count() > 1)
    }

    /// `(kg K)` is a unit. `(m * s)` is one only if it is not a formula of known names.
    fn after_bracketed_unit(&self, start: Cursor<'a>) -> Option<Cursor<'a>> {
        let (inside, rest) = start.rest.strip_prefix('(')?.split_once(')')?;
        let words = || inside.split(|it| !is_unit_letter(it)).filter(|word| !word.is_empty());
        let is_unit = words().next().is_some()
            && words().all(is_symbol)
            && !inside.contains('(')
            && Unit::read(inside, None).is_ok();
        let is_formula = || {
            let is_known = |name: &str| self.knows(name);
            parse(inside, &is_known).is_ok_and(|it| it.names().into_iter().any(is_known))
        };
        (is_unit && !is_formula()).then(|| Cursor::new(rest))
    }

    pub(super) fn unexpected(&mut self, wanted: Wanted) -> Fault<'a> {
        self.cursor.skip_spaces();
        let start = self.cursor;
        if name(&mut self.cursor).is_empty() {
            self.cursor.advance();
        }
        match self.cursor.since(start) {
            "" => FaultKind::Unfinished(wanted).at(self.text),
            token => FaultKind::Unexpected(wanted).at(token),
        }
    }
}
