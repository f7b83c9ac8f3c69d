//! Functions and roots, with or without their brackets: `sin 2x`, `sin^2 x`, `log_2 x`, `√2`.

use super::Within;
use super::factors::{Neighbour, Start, times};
use crate::expr::parse::{Parsed, Parser};
use crate::expr::{Expr, Fault, Node};
use crate::formula::Operation::{self, *};

#[rustfmt::skip]
const INVERSES: [(Operation, Operation); 9] = [
    (Sin, Asin), (Cos, Acos), (Tan, Atan), (Sec, Asec), (Csc, Acsc), (Cot, Acot),
    (Sinh, Asinh), (Cosh, Acosh), (Tanh, Atanh),
];

fn is_minus_one(expr: &Expr) -> bool {
    let is = |expr: &Expr, value| matches!(&expr.node, Node::Number(it, _) if it.value == value);
    is(expr, -1.0) || matches!(&expr.node, Node::Apply(Negate, operands) if is(&operands[0], 1.0))
}

impl<'a> Parser<'a, '_> {
    pub(super) fn root(&mut self, sign: &'a str) -> Parsed<'a> {
        self.cursor.skip_spaces();
        let start = self.place();
        let inside = if self.cursor.peek() == '(' {
            self.written_atom()?
        } else {
            let first = self.signed_factor()?;
            self.with_tight_factors(first, start)?
        };
        Ok(match sign {
            "∛" | "cbrt" => Expr::apply(Cbrt, vec![inside], sign),
            "∜" => Expr::apply(Root, vec![inside, Expr::number(4.0, "4")], sign),
            _ => Expr::apply(Sqrt, vec![inside], sign),
        })
    }

    /// Reads what follows the `name` of a function.
    pub(super) fn applied(&mut self, mut operation: Operation, name: &'a str) -> Parsed<'a> {
        if matches!(operation, Sqrt | Cbrt) {
            return self.root(if operation == Sqrt { "√" } else { "∛" });
        }
        let is_log = name.eq_ignore_ascii_case("log");
        let base = if is_log { self.base()? } else { None };
        if let Some(paper) = self.paper.as_ref().filter(|_| is_log) {
            operation = paper.vocabulary.log;
        }
        let mut power = self.power_of_function()?;
        let inverse = INVERSES.iter().find(|pair| pair.0 == operation);
        if let Some(inverse) = inverse.filter(|_| power.as_ref().is_some_and(is_minus_one)) {
            (operation, power) = (inverse.1, None);
        }
        let takes_list = operation.arity() > 1 || base.is_none() && matches!(name, "log" | "lg");
        let applied = if takes_list && let Some(open) = self.token(&["("]) {
            self.inside(Within::Arguments, |parser| parser.call(operation, name, open))?
        } else if let Some(base) = base {
            Expr::apply(Log, vec![self.argument(operation)?, base], name)
        } else {
            Expr::apply(operation, vec![self.argument(operation)?], name)
        };
        Ok(match power {
            Some(power) => Expr::apply(Power, vec![applied, power], name),
            None => applied,
        })
    }

    /// That of a logarithm: `_2`, `_b`, `₂`, or the `2` of `log2(x)`.
    fn base(&mut self) -> Result<Option<Expr<'a>>, Fault<'a>> {
        let start = self.cursor;
        let lowered = self.cursor.run(|it| matches!(it, '₀'..='₉'));
        if !lowered.is_empty() {
            let digits = lowered.chars().map(|digit| f64::from(digit as u32 - '₀' as u32));
            let value = digits.fold(0.0, |value, digit| value * 10.0 + digit);
            return Ok(Some(Expr::number(value, self.cursor.since(start))));
        }
        let is_marked = self.cursor.eat("_");
        if is_marked || start.rest.starts_with("2(") {
            return self.nested(Self::written_atom).map(Some);
        }
        Ok(None)
    }

    fn power_of_function(&mut self) -> Result<Option<Expr<'a>>, Fault<'a>> {
        if !self.cursor.eat_any(&["^", "**"]) {
            return Ok(self.raised_number());
        }
        let minus = self.token(&["-"]);
        let power = self.nested(Self::written_atom)?;
        Ok(Some(match minus {
            Some(token) => Expr::apply(Negate, vec![power], token),
            None => power,
        }))
    }

    /// With no brackets it runs to the next function. It surely holds what is written close together,
    /// and what follows a bare number, as in `sin 2π(x - t)`. Any more is in doubt.
    fn argument(&mut self, operation: Operation) -> Parsed<'a> {
        self.cursor.skip_spaces();
        if matches!(self.cursor.peek(), '(' | '|') {
            return self.written_atom();
        }
        let start = self.place();
        let mut argument = self.signed_factor()?;
        let mut sure_end = None;
        let is_inside = |next: &Neighbour| next.start != Start::Function;
        // `ln 2` and `sin 30°` are whole in themselves, as `sin 2` seldom is.
        let is_coefficient = |argument: &Expr, text: &str| {
            argument.names().is_empty() && !matches!(operation, Ln | Log10) && !text.contains('°')
        };
        if self.is_elastic() {
            let may_end = !is_coefficient(&argument, &self.text[start..self.place()]);
            return self.doubt_every_reach(start, may_end, is_inside).map(|()| argument);
        }
        while let Some(next) = self.neighbour().filter(is_inside) {
            let is_coefficient = is_coefficient(&argument, &self.text[start..self.place()]);
            let is_close = next.start.is_simple() && !next.is_spaced;
            if !is_coefficient && !is_close || self.text[..self.place()].ends_with('°') {
                sure_end.get_or_insert(self.place());
            }
            argument = times(argument, self.factor()?);
        }
        if let Some(end) = sure_end {
            self.doubt_reach(start, end);
        }
        Ok(argument)
    }
}
