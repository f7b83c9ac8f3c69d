//! Reading an author's formula, and checking its dimensions on the way.

use std::f64::consts::{E, PI};

use super::Operation::{self, *};
use super::{Step, Term};
use crate::cursor::Cursor;
use crate::scope::Scope;
use crate::unit::{is_symbol, is_unit_letter};
use crate::{Error, Unit, typed};

const LONGEST: usize = 1000;
const DEEPEST: usize = 50;

#[rustfmt::skip]
const FUNCTIONS: [(&str, Operation); 28] = [
    ("sqrt", Sqrt), ("cbrt", Cbrt), ("abs", Abs), ("sign", Sign),
    ("exp", Exp), ("ln", Ln), ("log", Ln), ("log10", Log10),
    ("sin", Sin), ("cos", Cos), ("tan", Tan), ("sinh", Sinh), ("cosh", Cosh), ("tanh", Tanh),
    ("asin", Asin), ("acos", Acos), ("atan", Atan), ("atan2", Atan2),
    ("arcsin", Asin), ("arccos", Acos), ("arctan", Atan),
    ("floor", Floor), ("ceil", Ceil), ("round", Round),
    ("min", Min), ("max", Max), ("mod", Mod), ("if", If),
];

/// Names that an author cannot give to a value.
pub(crate) const RESERVED: [&str; 2] = ["pi", "π"];

/// The operators of each level, loosest first. A longer spelling comes before its own start.
const LEVELS: [&[(&str, Operation)]; 3] = [
    &[("<=", AtMost), ("≤", AtMost), (">=", AtLeast), ("≥", AtLeast), ("<", Less), (">", Greater)],
    &[("+", Add), ("-", Subtract)],
    &[("*", Multiply), ("×", Multiply), ("·", Multiply), ("/", Divide)],
];

fn starts_name(character: char) -> bool {
    character.is_alphabetic() || character == '_'
}

fn continues_name(character: char) -> bool {
    starts_name(character) || matches!(character, '0'..='9' | '₀'..='₉')
}

pub(crate) fn is_name(text: &str) -> bool {
    text.starts_with(starts_name) && text.chars().all(continues_name)
}

pub(crate) fn parse<'a>(text: &'a str, scope: &mut Scope) -> Result<Term, Error<'a>> {
    if text.chars().count() > LONGEST {
        let message = format!("the formula is over the limit of {LONGEST} characters");
        return Err(Error::new(text, message, "name its parts in :given:, as in `M = m1 + m2`"));
    }
    let mut parser = Parser { text, cursor: Cursor::new(text), scope, depth: 0 };
    let term = parser.level(0)?;
    if parser.cursor.is_done() { Ok(term) } else { Err(parser.unexpected("an operator")) }
}

struct Parser<'a, 's, 'o> {
    text: &'a str,
    cursor: Cursor<'a>,
    scope: &'s mut Scope<'o>,
    depth: usize,
}

type Parsed<'a> = Result<Term, Error<'a>>;

impl<'a> Parser<'a, '_, '_> {
    /// Passes over one of `spellings`, and gives it as it was typed.
    fn token(&mut self, spellings: &[&str]) -> Option<&'a str> {
        let start = self.cursor;
        self.cursor.eat_any(spellings).then(|| self.cursor.since(start).trim_start())
    }

    fn level(&mut self, level: usize) -> Parsed<'a> {
        let Some(operators) = LEVELS.get(level) else { return self.signed() };
        let mut left = self.level(level + 1)?;
        while let Some((token, operation)) =
            operators.iter().find_map(|&(spelling, it)| Some((self.token(&[spelling])?, it)))
        {
            left = Term::apply(operation, vec![left, self.level(level + 1)?], token)?;
        }
        Ok(left)
    }

    /// Every way to nest passes through here.
    fn signed(&mut self) -> Parsed<'a> {
        if self.depth > DEEPEST {
            let message = format!("the formula is over the limit of {DEEPEST} levels of nesting");
            return Err(Error::new(self.cursor.rest, message, "name its parts in :given:"));
        }
        self.depth += 1;
        let term = if let Some(token) = self.token(&["-"]) {
            Term::apply(Negate, vec![self.signed()?], token)
        } else if self.cursor.eat("+") {
            self.signed()
        } else {
            self.power()
        };
        self.depth -= 1;
        term
    }

    fn power(&mut self) -> Parsed<'a> {
        self.cursor.skip_spaces();
        let start = self.cursor;
        // `e^x` is the exponential. Any other `e` is more likely a restitution that was not given.
        let mut ahead = start;
        if !self.scope.has("e") && ahead.eat("e") && ahead.eat_any(&["^", "**"]) {
            self.cursor = ahead;
            let power = self.signed()?;
            if power.constant().is_none() {
                return Term::apply(Power, vec![number(E), power], ahead.since(start));
            }
            self.cursor = start;
        }
        let base = self.atom()?;
        let start = self.cursor;
        if let Some(power) = self.cursor.superscript() {
            Term::apply(Power, vec![base, number(power.into())], self.cursor.since(start))
        } else if let Some(token) = self.token(&["^", "**"]) {
            Term::apply(Power, vec![base, self.signed()?], token)
        } else {
            Ok(base)
        }
    }

    fn atom(&mut self) -> Parsed<'a> {
        if let Some(open) = self.token(&["("]) {
            let inner = self.level(0)?;
            return self.close(open).map(|()| inner);
        } else if matches!(self.cursor.peek(), '0'..='9' | '.') {
            return self.quantity();
        }
        let name = name(&mut self.cursor);
        if name.is_empty() {
            Err(self.unexpected("a number, a name or `(`"))
        } else if RESERVED.contains(&name) {
            Ok(Term { is_bare: false, ..number(PI) })
        } else if self.scope.has(name) && !FUNCTIONS.iter().any(|it| it.0 == name) {
            self.scope.term(name)
        } else if let Some(open) = self.token(&["("]) {
            self.call(name, open)
        } else if !self.scope.has(name) && FUNCTIONS.iter().any(|it| it.0 == name) {
            Err(Error::new(name, format!("`{name}` needs brackets"), format!("write `{name}(x)`")))
        } else {
            self.scope.term(name)
        }
    }

    fn call(&mut self, name: &'a str, open: &'a str) -> Parsed<'a> {
        let Some(&(_, operation)) = FUNCTIONS.iter().find(|function| function.0 == name) else {
            let known = FUNCTIONS.iter().map(|function| function.0.to_owned()).collect();
            return Err(Error {
                known,
                ..Error::new(name, format!("unknown function `{name}`"), "")
            });
        };
        let mut arguments = vec![self.level(0)?];
        while self.cursor.eat(",") {
            arguments.push(self.level(0)?);
        }
        self.close(open)?;
        while matches!(operation, Min | Max) && arguments.len() > 2 {
            let last_two = arguments.split_off(arguments.len() - 2);
            arguments.push(Term::apply(operation, last_two, name)?);
        }
        if arguments.len() != operation.arity() {
            let wanted =
                ["one argument", "two arguments", "three arguments"][operation.arity() - 1];
            let message = format!("`{name}` takes {wanted}, not {}", arguments.len());
            return Err(Error::new(
                name,
                message,
                "commas separate arguments; decimals take a point",
            ));
        }
        Term::apply(operation, arguments, name)
    }

    fn close(&mut self, open: &'a str) -> Result<(), Error<'a>> {
        if self.cursor.eat(")") {
            Ok(())
        } else if self.cursor.is_done() {
            Err(Error::new(open, "this `(` is never closed", "add a `)`"))
        } else {
            Err(self.unexpected("an operator or `)`"))
        }
    }

    /// A number, and the unit that follows it if there is one.
    fn quantity(&mut self) -> Parsed<'a> {
        let start = self.cursor;
        let is_digit = |character: char| character.is_ascii_digit();
        let whole = self.cursor.run(is_digit);
        let has_point = self.cursor.peek() == '.' && self.cursor.eat(".");
        let decimals = if has_point { self.cursor.run(is_digit) } else { String::new() };
        if whole.is_empty() && decimals.is_empty() {
            self.cursor = start;
            return Err(self.unexpected("a number, a name or `(`"));
        }
        // In `2 e - 1`, the `e` is no exponent.
        let tight = matches!(self.cursor.peek(), 'e' | 'E');
        let power = tight.then(|| typed::exponent(&mut self.cursor)).flatten().unwrap_or(0);
        let value = typed::decimal(&(whole + &decimals), power - decimals.len() as i32)
            .map_err(|why| Error::unreadable(self.cursor.since(start), why))?;
        let written = self.unit_text();
        let token = self.cursor.since(start);
        self.scope.check_not_names(written, token)?;
        let unit = Unit::read(written, None).map_err(|why| Error::unreadable(token, why))?;
        Ok(Term::new(Step::Number(unit.to_si(value)), &unit))
    }

    /// Passes over as much as belongs to a unit. The `t` of `2 m / t` does not, if it is a name.
    fn unit_text(&mut self) -> &'a str {
        let start = self.cursor;
        loop {
            let mut ahead = self.cursor;
            let is_first = ahead.rest.len() == start.rest.len();
            let tight = matches!(ahead.peek(), '/' | '·');
            let joined = !is_first && ahead.eat_any(&["/", "·", "*"]);
            let spaced = ahead.skip_spaces();
            let mut whole_name = ahead;
            let name = name(&mut whole_name);
            let word = ahead.run(is_unit_letter);
            let is_name = joined && (spaced || !tight) && self.scope.has(name);
            let is_call = joined && whole_name.peek() == '(';
            if !is_symbol(&word) || name.len() > word.len() || is_name || is_call {
                return self.cursor.since(start);
            }
            ahead.power();
            self.cursor = ahead;
        }
    }

    fn unexpected(&mut self, wanted: &str) -> Error<'a> {
        self.cursor.skip_spaces();
        let start = self.cursor;
        if name(&mut self.cursor).is_empty() {
            self.cursor.advance();
        }
        let token = self.cursor.since(start);
        let hint = match start.peek() {
            _ if token.is_empty() => {
                let message = format!("the formula ends where {wanted} should be");
                return Error::new(self.text, message, "finish it, as in `m1 * u1`");
            }
            ',' => "in a formula, decimals take a point".to_owned(),
            '\\' | '{' | '$' => {
                "this is not TeX: write `sqrt(x)`, `a / b` and `x^(n + 1)`".to_owned()
            }
            first if wanted.contains("operator") && (first == '(' || starts_name(first)) => {
                format!(
                    "to multiply, write `* {token}`; a unit is written in SI symbols after a number"
                )
            }
            _ => "the operators are + - * / ^ < <= > >=".to_owned(),
        };
        Error::new(token, format!("expected {wanted}, but found `{token}`"), hint)
    }
}

fn number(value: f64) -> Term {
    Term::new(Step::Number(value), &Unit::default())
}

/// Passes over a name, such as `m1` or `bounce.v1`. It is empty if there is none.
fn name<'a>(cursor: &mut Cursor<'a>) -> &'a str {
    let start = *cursor;
    let mut ahead = start;
    while starts_name(ahead.peek()) {
        ahead.run(continues_name);
        *cursor = ahead;
        if ahead.advance() != '.' {
            break;
        }
    }
    cursor.since(start)
}
