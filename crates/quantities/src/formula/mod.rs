//! Formulas that have been checked, as the steps that evaluate them.

mod check;
mod compile;
mod factors;
mod implied;
mod operation;
mod program;
mod temperature;
mod term;
mod turns;

pub(crate) use check::check;
pub use compile::{Compiled, Compiler};
pub(crate) use implied::implied;
pub(crate) use operation::Operation;
pub use program::{Machine, Program, Register, Routine};
pub(crate) use temperature::{COLDEST_USUAL, names_difference};
pub(crate) use term::Term;
pub(crate) use turns::Counts;

use serde::{Deserialize, Serialize};

use crate::decimal::sum;
use crate::scope::Scope;
use crate::{Error, expr};

/// A checked formula. It takes and gives values in SI.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Formula(pub(crate) Vec<Step>);

/// An operation comes before its operands, so evaluating needs no stack of its own.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Step {
    Number(f64),
    Variable(usize),
    Apply(Operation),
    /// Its operands are the index's first and last values, and the term.
    Sum,
    /// The index of a sum around this step, counted from the outermost.
    Index(usize),
}

/// The most terms that the sums in one formula may have together. Past that, it has no value.
const MOST_TERMS: usize = 10_000;

/// Reads and checks an author's formula.
pub(crate) fn parse<'a>(text: &'a str, scope: &mut Scope) -> Result<Term, Error<'a>> {
    check(&expr::parse(text, &|name| scope.has(name))?, scope)
}

impl Formula {
    /// `head`, applied to `operands`.
    fn join<'t>(head: Step, operands: impl IntoIterator<Item = &'t Term>) -> Self {
        let steps = operands.into_iter().flat_map(|operand| &operand.formula.0);
        Self([head].iter().chain(steps).copied().collect())
    }

    /// Its value in SI, given each variable's. It is NaN where it has none.
    pub fn evaluate(&self, variables: &[f64]) -> f64 {
        Evaluation::new(self, variables).next()
    }

    /// The same, adding about how many operations that took to `work`.
    pub fn evaluate_counting(&self, variables: &[f64], work: &mut u64) -> f64 {
        let mut evaluation = Evaluation::new(self, variables);
        let value = evaluation.next();
        *work += (3 * (1 + MOST_TERMS - evaluation.terms_left) * self.0.len()) as u64;
        value
    }

    /// The places of the variables that it reads.
    pub fn slots(&self) -> impl Iterator<Item = usize> {
        self.0.iter().filter_map(|step| match step {
            Step::Variable(slot) => Some(*slot),
            _ => None,
        })
    }

    /// Whether nothing outside it can change its value.
    fn is_constant(&self) -> bool {
        self.slots().next().is_none() && !self.0.iter().any(|step| matches!(step, Step::Index(_)))
    }

    /// Whether it has a comparison in it.
    pub fn compares(&self) -> bool {
        self.0.iter().any(|step| matches!(step, Step::Apply(operation) if operation.compares()))
    }
}

/// How many of `steps` make up the first value in them.
pub(crate) fn length(steps: &[Step]) -> usize {
    let mut wanted = 1;
    let last = steps.iter().position(|step| {
        wanted += match step {
            Step::Apply(operation) => operation.arity(),
            Step::Sum => 3,
            _ => 0,
        };
        wanted -= 1;
        wanted == 0
    });
    last.map_or(steps.len(), |last| last + 1)
}

struct Evaluation<'a> {
    /// Those not yet taken.
    steps: &'a [Step],
    variables: &'a [f64],
    indices: Vec<f64>,
    terms_left: usize,
}

impl<'a> Evaluation<'a> {
    fn new(formula: &'a Formula, variables: &'a [f64]) -> Self {
        Self { steps: &formula.0, variables, indices: Vec::new(), terms_left: MOST_TERMS }
    }

    fn next(&mut self) -> f64 {
        let Some((step, rest)) = self.steps.split_first() else { return f64::NAN };
        self.steps = rest;
        match *step {
            Step::Number(value) => value,
            Step::Variable(slot) => self.variables.get(slot).copied().unwrap_or(f64::NAN),
            Step::Index(depth) => self.indices.get(depth).copied().unwrap_or(f64::NAN),
            Step::Sum => self.sum(),
            Step::Apply(operation) => {
                let first = self.next();
                let second = if operation.arity() > 1 { self.next() } else { 0.0 };
                let third = if operation.arity() > 2 { self.next() } else { 0.0 };
                operation.apply([first, second, third])
            }
        }
    }

    fn sum(&mut self) -> f64 {
        let first = self.next();
        // A bound that is worked out may fall a rounding error short of a whole number.
        let count = libm::floor(self.next() - first + 1e-9) + 1.0;
        let (term, rest) = self.steps.split_at(length(self.steps));
        let mut total = 0.0;
        if count <= self.terms_left as f64 {
            self.terms_left -= count as usize;
            for offset in 0..count as usize {
                self.steps = term;
                self.indices.push(first + offset as f64);
                total = sum(total, self.next());
                self.indices.pop();
            }
        } else {
            total = f64::NAN;
        }
        self.steps = rest;
        total
    }
}
