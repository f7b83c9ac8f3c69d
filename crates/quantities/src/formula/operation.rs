//! The operators and functions, and their arithmetic.

use serde::{Deserialize, Serialize};

use crate::decimal::sum;

/// Ordered by how many values each takes: one, then two from `Add` on, then three for `If`.
#[rustfmt::skip]
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
pub(crate) enum Operation {
    Negate, Abs, Sign, Sqrt, Cbrt, Exp, Ln, Log10, Sin, Cos, Tan, Asin, Acos, Atan, Sinh, Cosh, Tanh,
    Sec, Csc, Cot, Asec, Acsc, Acot, Sech, Csch, Coth, Asinh, Acosh, Atanh,
    Floor, Ceil, Round, Not, Factorial,
    Add, Subtract, Multiply, Divide, Power, Atan2, Min, Max, Mod, Hypot, Log, Root, Binomial, And, Or,
    Less, AtMost, Greater, AtLeast, Equal, Unequal,
    If,
}

use Operation::*;

impl Operation {
    pub(crate) fn compares(self) -> bool {
        matches!(self, Less | AtMost | Greater | AtLeast | Equal | Unequal)
    }

    /// Whether its two operands must have one dimension.
    pub(crate) fn takes_alike(self) -> bool {
        self.compares() || matches!(self, Add | Subtract | Min | Max | Mod | Hypot | Atan2)
    }

    pub(crate) fn arity(self) -> usize {
        1 + usize::from(self >= Add) + usize::from(self == If)
    }

    pub(crate) fn apply(self, [a, b, c]: [f64; 3]) -> f64 {
        // A gap stays a gap, even through `max` or a comparison. Only a test can step around one.
        let is_settled = self == If || self == And && a == 0.0 || self == Or && a != 0.0;
        if a.is_nan() || b.is_nan() && !is_settled {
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
            Sec => 1.0 / exact(libm::cos(a)),
            Csc => 1.0 / exact(libm::sin(a)),
            Cot => exact(libm::cos(a)) / exact(libm::sin(a)),
            Asec => libm::acos(1.0 / a),
            Acsc => libm::asin(1.0 / a),
            Acot => libm::atan(1.0 / a),
            Sech => 1.0 / libm::cosh(a),
            Csch => 1.0 / libm::sinh(a),
            Coth => 1.0 / libm::tanh(a),
            Asinh => libm::asinh(a),
            Acosh => libm::acosh(a),
            Atanh => libm::atanh(a),
            Factorial => falling(a, a),
            Binomial => libm::round(falling(a, b) / falling(b, b)),
            Log => crate::to_figures(libm::log(a) / libm::log(b), 15),
            Root if a < 0.0 && libm::floor(b / 2.0) * 2.0 + 1.0 == b => -libm::pow(-a, 1.0 / b),
            Root => libm::pow(a, 1.0 / b),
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
            Equal => f64::from(sum(a, -b) == 0.0),
            Unequal => f64::from(sum(a, -b) != 0.0),
            Hypot => libm::sqrt(a * a + b * b),
            Not => f64::from(a == 0.0),
            And => f64::from(a != 0.0 && b != 0.0),
            Or => f64::from(a != 0.0 || b != 0.0),
            If if a != 0.0 => b,
            If => c,
        }
    }
}

/// `top × (top − 1) × …`, to `count` factors. Both must be whole.
fn falling(top: f64, count: f64) -> f64 {
    if top != libm::floor(top) || count != libm::floor(count) || !(0.0..=170.0).contains(&count) {
        return f64::NAN;
    }
    (0..count as u8).map(|step| top - f64::from(step)).product()
}
