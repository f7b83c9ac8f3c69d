//! From an [`Expr`] to a [`Term`]: finding its names, and checking its dimensions.

use std::f64::consts::{E, PI};

use super::Operation::{self, *};
use super::{Formula, MOST_TERMS, Step, Term};
use crate::dimension::Dimension;
use crate::expr::{Expr, Node};
use crate::result::SAY_DIFFERENCE;
use crate::scope::Scope;
use crate::{Error, Note, Unit};

type Checked<'a> = Result<Term, Error<'a>>;

pub(crate) fn check<'a>(expr: &Expr<'a>, scope: &mut Scope) -> Checked<'a> {
    Checker { scope, indices: Vec::new() }.term(expr)
}

struct Checker<'s, 'o> {
    scope: &'s mut Scope<'o>,
    /// Those of the sums around the present node, outermost first.
    indices: Vec<String>,
}

fn plain(step: Step) -> Term {
    Term::new(step, &Unit::default())
}

/// `F * r` is a torque where `F * d` is work.
fn names_arm(name: &str) -> bool {
    let stem = name.split(|it: char| !it.is_alphabetic()).next().unwrap_or_default();
    matches!(stem, "r" | "R" | "radius" | "arm" | "lever")
}

fn point_in_product(token: &str) -> Note {
    Note::new(
        token,
        "this temperature is in a product, so it is counted from absolute zero, as a gas law needs",
        "for a change in temperature, name it `dT` or write `Δ°C`; for a point, kelvin leaves no doubt",
    )
}

impl Checker<'_, '_> {
    /// A chain such as `a + b + …` is as deep as it is long, so its left side is walked in a loop.
    fn term<'a>(&mut self, expr: &Expr<'a>) -> Checked<'a> {
        let (mut first, mut chain) = (expr, Vec::new());
        while let Node::Apply(operation, operands) = &first.node
            && let [left @ Expr { node: Node::Apply(..), .. }, _] = &operands[..]
        {
            chain.push((*operation, operands, first.token));
            first = left;
        }
        let mut term = self.node(first)?;
        for (operation, operands, token) in chain.into_iter().rev() {
            let right = self.operand(&operands[1], operation.takes_alike())?;
            term = self.apply(operation, operands, vec![term, right], token)?;
        }
        Ok(term)
    }

    fn node<'a>(&mut self, expr: &Expr<'a>) -> Checked<'a> {
        match &expr.node {
            Node::Number(quantity, written) => {
                // Nobody multiplies by 0 or by 1, so after those it is a unit.
                if ![0.0, 1.0].contains(&quantity.value) {
                    self.scope.check_not_names(written, expr.token)?;
                }
                self.scope.doubt_pound(&quantity.unit, expr.token);
                Ok(Term::of(quantity))
            }
            Node::Pi => Ok(Term { is_bare: false, ..plain(Step::Number(PI)) }),
            Node::Name(name) => match self.indices.iter().rposition(|index| index == name) {
                Some(depth) => Ok(plain(Step::Index(depth))),
                None => self.scope.term(name, expr.token),
            },
            Node::Apply(operation, operands) => {
                let terms = self.operands(*operation, operands)?;
                self.apply(*operation, operands, terms, expr.token)
            }
            Node::Sum(index, parts) => self.sum(index, parts, expr.token),
        }
    }

    fn apply<'a>(
        &mut self,
        operation: Operation,
        operands: &[Expr<'a>],
        terms: Vec<Term>,
        token: &'a str,
    ) -> Checked<'a> {
        if matches!(operation, Multiply | Divide | Power | Sqrt) {
            let points =
                operands.iter().zip(&terms).filter(|it| it.1.temperature.offset().is_some());
            self.scope.notes.extend(points.map(|it| point_in_product(it.0.token)));
        }
        if let [left, right] = &terms[..]
            && operation.compares()
            && (left.temperature.clashes_with(right.temperature)
                || right.temperature.clashes_with(left.temperature))
        {
            let message =
                "this compares a point on a temperature scale with something that is not one";
            self.scope.notes.push(Note::new(token, message, SAY_DIFFERENCE));
        }
        if operation == Ln && token == "log" {
            let hint = "write `ln` for that, or `log10` as in a pH or a level in decibels";
            self.scope.notes.push(Note::new(token, "`log` is the natural logarithm", hint));
        }
        let is_moment = operation == Multiply
            && [(0, 1), (1, 0)].iter().any(|&(force, arm)| {
                (terms[force].dimension, terms[arm].dimension)
                    == (Dimension::FORCE, Dimension::LENGTH)
                    && matches!(operands[force].node, Node::Name(_))
                    && matches!(&operands[arm].node, Node::Name(name) if names_arm(name))
            });
        let term = Term::apply(operation, terms, token)?;
        Ok(Term { is_torque: term.is_torque || is_moment, ..term })
    }

    fn operands<'a>(
        &mut self,
        operation: Operation,
        operands: &[Expr<'a>],
    ) -> Result<Vec<Term>, Error<'a>> {
        if let [base, power] = operands
            && operation == Power
            && matches!(&base.node, Node::Name(name) if name == "e" && !self.scope.has("e"))
        {
            // `e^x` is the exponential. `e^2` is more likely a restitution that was not given.
            let power = self.term(power)?;
            let base =
                if power.constant().is_none() { plain(Step::Number(E)) } else { self.term(base)? };
            return Ok(vec![base, power]);
        }
        // In `y + 2 m` the other side's dimension shows whether a metre was meant.
        let is_number = |it: &Expr| matches!(it.node, Node::Number(..));
        let is_vouched_for = operation.takes_alike() && !operands.iter().all(is_number);
        operands.iter().map(|operand| self.operand(operand, is_vouched_for)).collect()
    }

    fn operand<'a>(&mut self, operand: &Expr<'a>, is_vouched_for: bool) -> Checked<'a> {
        match &operand.node {
            Node::Number(quantity, _) if is_vouched_for => Ok(Term::of(quantity)),
            _ => self.term(operand),
        }
    }

    fn sum<'a>(&mut self, index: &str, parts: &[Expr<'a>; 3], token: &'a str) -> Checked<'a> {
        let (first, last) = (self.term(&parts[0])?, self.term(&parts[1])?);
        if first.dimension != Dimension::NONE || last.dimension != Dimension::NONE {
            let message = "mismatched dimensions: a sum counts from one plain number to another";
            return Err(Error::new(token, message, "write it like `sum(k, 1, N, 1 / k^2)`"));
        }
        let count = first.constant().zip(last.constant()).map(|(first, last)| last - first + 1.0);
        if count.is_some_and(|count| count > MOST_TERMS as f64) {
            let message = format!("this sum is over the limit of {MOST_TERMS} terms");
            return Err(Error::new(token, message, "use fewer terms, or a closed form"));
        }
        self.indices.push(index.to_owned());
        let term = self.term(&parts[2])?;
        self.indices.pop();
        Ok(Term { formula: Formula::join(Step::Sum, [&first, &last, &term]), ..term })
    }
}
