//! From a reader's tree to a formula and its dimension.
//!
//! An author's formula stops at its first mismatch, with a message. A reader's must still be
//! evaluated, since it may be a named mistake, and its page carries no messages for authors.

use std::f64::consts::{E, PI};

use super::Symbol;
use super::ball::{Ball, Value};
use super::evaluate::Budget;
use crate::dimension::Dimension;
use crate::expr::{Expr, Node};
use crate::formula::Operation::{self, *};
use crate::formula::{Formula, Step};

/// Any plain number will do for the constant in `ln(Cx)`, so long as it is no special one.
const ARBITRARY: f64 = 1.37;

/// A way in which an expression's own dimensions clash.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Clash {
    Unlike,
    NotPlain,
    /// `ln(V2) - ln(V1)` is sound as a whole, though each half is not.
    Logarithm,
}

pub(super) struct Bound {
    pub formula: Formula,
    /// A bare zero has none, and so fits any.
    pub dimension: Option<Dimension>,
    pub clash: Option<Clash>,
}

pub(super) fn bind(expr: &Expr, symbols: &[Symbol], known: &[Value]) -> Bound {
    let mut binder = Binder { symbols, known, steps: Vec::new(), indices: Vec::new(), clash: None };
    let dimension = binder.add(expr, true);
    Bound { formula: Formula(binder.steps), dimension, clash: binder.clash }
}

struct Binder<'a> {
    symbols: &'a [Symbol],
    /// The values of the slots. The variables have none.
    known: &'a [Value],
    steps: Vec<Step>,
    indices: Vec<&'a str>,
    clash: Option<Clash>,
}

impl<'a> Binder<'a> {
    /// Adds the steps of `expr`, which `is_term` if it is only added to the rest of the answer.
    fn add(&mut self, expr: &'a Expr, is_term: bool) -> Option<Dimension> {
        let plain = Some(Dimension::NONE);
        let (step, dimension) = match &expr.node {
            Node::Number(number, _) => {
                let is_zero = number.value == 0.0 && number.unit.is_plain();
                let value = number.unit.to_si(number.value);
                (Step::Number(value), (!is_zero).then_some(number.unit.dimension))
            }
            Node::Pi => (Step::Number(PI), plain),
            Node::Name(name) => {
                let index = self.indices.iter().rposition(|index| index == name);
                match (index, self.symbols.iter().find(|symbol| symbol.name == *name)) {
                    (Some(depth), _) => (Step::Index(depth), plain),
                    (_, Some(symbol)) => (symbol.step, Some(symbol.dimension)),
                    _ if name == "e" => (Step::Number(E), plain),
                    // What is left is the constant of an integral.
                    _ if is_term => (Step::Number(0.0), None),
                    _ => (Step::Number(ARBITRARY), plain),
                }
            }
            Node::Apply(operation, operands) => return self.apply(*operation, operands, is_term),
            Node::Sum(index, parts) => {
                self.steps.push(Step::Sum);
                for end in &parts[..2] {
                    let dimension = self.add(end, false);
                    self.demand_plain(dimension, Clash::NotPlain);
                }
                self.indices.push(index);
                let dimension = self.add(&parts[2], false);
                self.indices.pop();
                return dimension;
            }
        };
        self.steps.push(step);
        dimension
    }

    fn apply(
        &mut self,
        operation: Operation,
        operands: &'a [Expr],
        is_term: bool,
    ) -> Option<Dimension> {
        self.steps.push(Step::Apply(operation));
        let is_term = is_term && matches!(operation, Add | Subtract | Negate);
        let mut dimensions = [None; 3];
        let mut last_start = 0;
        for (dimension, operand) in dimensions.iter_mut().zip(operands) {
            last_start = self.steps.len();
            *dimension = self.add(operand, is_term);
        }
        let [a, b, c] = dimensions;
        let plain = Some(Dimension::NONE);
        match operation {
            Negate | Abs => a,
            Sign => plain,
            Add | Subtract | Min | Max | Mod | Hypot => self.alike(a, b),
            If => self.alike(b, c),
            Multiply => Some(a?.times(b?, 1)),
            Divide => Some(a?.times(b?, -1)),
            Sqrt => self.raised(a?, 0.5),
            Cbrt => self.raised(a?, 1.0 / 3.0),
            Power | Root => {
                self.demand_plain(b, Clash::NotPlain);
                if a? == Dimension::NONE {
                    return plain;
                }
                let power = Formula(self.steps[last_start..].to_vec());
                let mut budget = Budget::POWER;
                let power = budget.evaluate(&power, self.known).map_or(f64::NAN, Ball::float);
                self.raised(a?, if operation == Root { 1.0 / power } else { power })
            }
            _ if operation.takes_alike() => {
                self.alike(a, b);
                plain
            }
            _ => {
                let is_log = matches!(operation, Ln | Log10 | Log);
                self.demand_plain(a, if is_log { Clash::Logarithm } else { Clash::NotPlain });
                self.demand_plain(b, Clash::NotPlain);
                plain
            }
        }
    }

    fn note(&mut self, clash: Clash) {
        if matches!(self.clash, None | Some(Clash::Logarithm)) {
            self.clash = Some(clash);
        }
    }

    fn demand_plain(&mut self, dimension: Option<Dimension>, clash: Clash) {
        if dimension.is_some_and(|it| it != Dimension::NONE) {
            self.note(clash);
        }
    }

    fn alike(&mut self, a: Option<Dimension>, b: Option<Dimension>) -> Option<Dimension> {
        if a.zip(b).is_some_and(|(a, b)| a != b) {
            self.note(Clash::Unlike);
        }
        a.or(b)
    }

    fn raised(&mut self, base: Dimension, power: f64) -> Option<Dimension> {
        let raised = base.raised(power);
        if raised.is_none() {
            self.note(Clash::NotPlain);
        }
        raised
    }
}
