//! The expression language of questions and plots, compiled to steps on a stack.

mod parse;
mod term;

pub(crate) use parse::{RESERVED, is_name, parse};
pub(crate) use term::Term;

use serde::{Deserialize, Serialize};

use crate::decimal::sum;

/// A checked formula. It takes and gives values in SI.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Formula(pub Vec<Step>);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Step {
    Number(f64),
    Variable(usize),
    Apply(Operation),
}

/// Ordered by how many values each takes: one, then two from `Add` on, then three for `If`.
#[rustfmt::skip]
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
pub(crate) enum Operation {
    Negate, Abs, Sign, Sqrt, Cbrt, Exp, Ln, Log10, Sin, Cos, Tan, Asin, Acos, Atan, Sinh, Cosh, Tanh,
    Floor, Ceil, Round,
    Add, Subtract, Multiply, Divide, Power, Atan2, Min, Max, Mod, Less, AtMost, Greater, AtLeast,
    If,
}

use Operation::*;

impl Operation {
    fn arity(self) -> usize {
        1 + usize::from(self >= Add) + usize::from(self == If)
    }

    fn apply(self, [a, b, c]: [f64; 3]) -> f64 {
        // A gap stays a gap, even through `max` or a comparison. Only `if` can step around one.
        if a.is_nan() || b.is_nan() && self != If {
            return f64::NAN;
        }
        // No float is a right angle, but cos(90°) has to be zero for an answer of zero to be right.
        let exact = |ratio: f64| if ratio.abs() < 4e-16 * a.abs() { 0.0 } else { ratio };
        match self {
            Negate => -a,
            Abs => a.abs(),
            Sign => f64::from(a > 0.0) - f64::from(a < 0.0),
            Sqrt => libm::sqrt(a),
            Cbrt => libm::cbrt(a),
            Exp => libm::exp(a),
            Ln => libm::log(a),
            Log10 => crate::to_figures(libm::log10(a), 15),
            Sin => exact(libm::sin(a)),
            Cos => exact(libm::cos(a)),
            Tan => exact(libm::sin(a)) / exact(libm::cos(a)),
            Asin => libm::asin(a),
            Acos => libm::acos(a),
            Atan => libm::atan(a),
            Sinh => libm::sinh(a),
            Cosh => libm::cosh(a),
            Tanh => libm::tanh(a),
            Floor => libm::floor(a),
            Ceil => libm::ceil(a),
            Round => libm::round(a),
            Add => sum(a, b),
            Subtract => sum(a, -b),
            Multiply => a * b,
            Divide => a / b,
            Power => libm::pow(a, b),
            Atan2 => libm::atan2(a, b),
            Min => a.min(b),
            Max => a.max(b),
            Mod => sum(a, -b * libm::floor(a / b)),
            Less => f64::from(sum(a, -b) < 0.0),
            AtMost => f64::from(sum(a, -b) <= 0.0),
            Greater => f64::from(sum(a, -b) > 0.0),
            AtLeast => f64::from(sum(a, -b) >= 0.0),
            If if a != 0.0 => b,
            If => c,
        }
    }
}

impl Formula {
    pub(crate) fn evaluate(&self, variables: &[f64]) -> f64 {
        let mut stack = Vec::with_capacity(8);
        for step in &self.0 {
            let value = match *step {
                Step::Number(value) => value,
                Step::Variable(index) => variables.get(index).copied().unwrap_or(f64::NAN),
                Step::Apply(operation) => {
                    let mut operands = [0.0; 3];
                    for operand in operands.iter_mut().take(operation.arity()).rev() {
                        *operand = stack.pop().unwrap_or(f64::NAN);
                    }
                    operation.apply(operands)
                }
            };
            stack.push(value);
        }
        stack.pop().unwrap_or(f64::NAN)
    }
}
