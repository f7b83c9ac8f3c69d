//! A formula's value at one point, with its rounding error.

use std::f64::consts::PI;

use super::ball::{Ball, Gap, Value};
use crate::formula::Operation::{self, *};
use crate::formula::{Formula, Step, length};

/// The most work for one value, in units of about one addition.
const MOST_FOR_ONE: usize = 10_000;

/// The work that may still be done, so that no formula can hang a page or a build.
pub(super) struct Budget {
    left: usize,
    /// How many values have been given up as too much work.
    pub overruns: usize,
}

impl Budget {
    /// For all that marking one answer takes.
    pub(super) const MARKING: Self = Self::of(2_000_000);
    /// For the author's answer and mistakes together, which leaves the reader as much again.
    pub(super) const AUTHOR: Self = Self::of(Self::MARKING.left / 2);
    /// For the power of a unit, which is worked out at every keystroke.
    pub(super) const POWER: Self = Self::of(200);

    const fn of(left: usize) -> Self {
        Self { left, overruns: 0 }
    }

    /// Once it is, every value is [`Gap::Unsure`].
    pub(super) fn is_spent(&self) -> bool {
        self.left == 0
    }

    pub(super) fn evaluate(&mut self, formula: &Formula, slots: &[Value]) -> Value {
        if self.is_spent() {
            return Err(Gap::Unsure);
        }
        let most = self.left.min(MOST_FOR_ONE);
        let mut evaluation =
            Evaluation { steps: &formula.0, slots, indices: Vec::new(), work: 0, most };
        let value = evaluation.next();
        self.overruns += usize::from(evaluation.work > most);
        self.left = self.left.saturating_sub(evaluation.work);
        value
    }
}

fn cost(step: Step) -> usize {
    match step {
        Step::Apply(Binomial) => 200,
        Step::Apply(Factorial) => 60,
        Step::Apply(Negate | Abs | Add | Subtract | Multiply | Divide) => 1,
        Step::Apply(Power | Root | Sqrt | Cbrt | Hypot) => 12,
        Step::Apply(_) => 6,
        _ => 1,
    }
}

struct Evaluation<'a> {
    /// Those not yet taken.
    steps: &'a [Step],
    slots: &'a [Value],
    indices: Vec<Ball>,
    work: usize,
    most: usize,
}

impl<'a> Evaluation<'a> {
    fn next(&mut self) -> Value {
        let (step, rest) = self.steps.split_first().ok_or(Gap::Unsure)?;
        self.steps = rest;
        self.work += cost(*step);
        match *step {
            Step::Number(value) => Ball::rounded(value),
            Step::Variable(slot) => *self.slots.get(slot).ok_or(Gap::Unsure)?,
            Step::Index(depth) => self.indices.get(depth).copied().ok_or(Gap::Unsure),
            Step::Sum => self.sum(),
            Step::Apply(operation) => {
                let mut operands = [Ok(Ball::ZERO); 3];
                for operand in operands.iter_mut().take(operation.arity()) {
                    *operand = self.next();
                }
                let [a, b, c] = operands;
                // Only a test can step around a gap.
                match operation {
                    If if a?.may_be_zero() => c,
                    If => b,
                    And if a?.may_be_zero() => Ok(Ball::ZERO),
                    Or if !a?.may_be_zero() => Ok(Ball::ONE),
                    _ => apply(operation, a?, b?),
                }
            }
        }
    }

    fn sum(&mut self) -> Value {
        let ends = [self.next(), self.next()];
        let (term, rest) = self.steps.split_at(length(self.steps));
        let total = self.total(ends, term);
        (self.steps, self.work) = (rest, self.work + 1);
        total
    }

    fn total(&mut self, [first, last]: [Value; 2], term: &'a [Step]) -> Value {
        let (first, last) = first?.whole().zip(last?.whole()).ok_or(Gap::Undefined)?;
        let mut total = Ball::ZERO;
        for offset in 0..(last - first + 1.0) as u32 {
            if self.work > self.most {
                return Err(Gap::Unsure);
            }
            self.indices.push(Ball::exact(first + f64::from(offset))?);
            (self.steps, self.work) = (term, self.work + 2);
            let value = self.next();
            self.indices.pop();
            total = total.plus(value?)?;
        }
        Ok(total)
    }
}

fn apply(operation: Operation, a: Ball, b: Ball) -> Value {
    let of = |operation, a| apply(operation, a, b);
    let one_over = |value: Value| Ball::ONE.over(value?);
    let root = |a: Ball, degree| a.power(one_over(degree)?);
    let truth = |is_true: bool| Ball::exact(is_true.into());
    let order = || a.minus(b).map(Ball::sign);
    // Past this, a float would overflow where a ball does not.
    let is_huge = a.float().abs() > 300.0;
    match operation {
        Negate => Ok(a.negated()),
        Abs => Ok(a.abs()),
        Sign => Ball::exact(a.sign()),
        Add => a.plus(b),
        Subtract => a.minus(b),
        Multiply => a.times(b),
        Divide => a.over(b),
        Power => a.power(b),
        Sqrt => a.power(Ball::exact(0.5)?),
        Cbrt => root(a, Ball::exact(3.0)),
        Root => root(a, Ok(b)),
        Hypot => of(Sqrt, a.times(a)?.plus(b.times(b)?)?),
        Exp => a.exp(),
        Ln => a.ln(),
        Log10 => a.ln()?.over(Ball::exact(10.0)?.ln()?),
        Log => a.ln()?.over(b.ln()?),
        Sin => a.through_odd(libm::sin),
        Cos => a.through(libm::cos),
        Tan => of(Sin, a)?.over(of(Cos, a)?),
        Sec => one_over(of(Cos, a)),
        Csc => one_over(of(Sin, a)),
        Cot => of(Cos, a)?.over(of(Sin, a)?),
        Asin => a.through_odd(libm::asin),
        Acos => a.through(libm::acos),
        Atan => a.through_odd(libm::atan),
        Asec => of(Acos, one_over(Ok(a))?),
        Acsc => of(Asin, one_over(Ok(a))?),
        Acot => of(Atan, one_over(Ok(a))?),
        Atan2 if b.may_be_zero() => Ball::rounded(a.sign() * PI / 2.0),
        Atan2 => {
            let turn = if b.sign() > 0.0 { 0.0 } else { PI.copysign(a.sign()) };
            of(Atan, a.over(b)?)?.plus(Ball::rounded(turn)?)
        }
        Sinh | Cosh if is_huge => {
            let half = if operation == Sinh { 0.5 * a.sign() } else { 0.5 };
            a.abs().exp()?.times(Ball::exact(half)?)
        }
        Sinh => a.through_odd(libm::sinh),
        Cosh => a.through(libm::cosh),
        Tanh => a.through_odd(libm::tanh),
        Sech => one_over(of(Cosh, a)),
        Csch => one_over(of(Sinh, a)),
        Coth => one_over(of(Tanh, a)),
        Asinh => a.through_odd(libm::asinh),
        Acosh => a.through(libm::acosh),
        Atanh => a.through_odd(libm::atanh),
        Floor | Ceil | Round => match a.whole() {
            Some(whole) => Ball::exact(whole),
            None if operation == Round => {
                of(Floor, a.abs().plus(Ball::exact(0.5)?)?)?.times(of(Sign, a)?)
            }
            None if a.error() < 1e-3 => Ball::exact(operation.apply([a.float(), 0.0, 0.0])),
            None => Err(Gap::Unsure),
        },
        Mod => a.minus(b.times(of(Floor, a.over(b)?)?)?),
        Min => Ok(if order()? < 0.0 { a } else { b }),
        Max => Ok(if order()? > 0.0 { a } else { b }),
        Factorial => a.factorial(),
        Binomial => a.factorial()?.over(b.factorial()?.times(a.minus(b)?.factorial()?)?),
        Less | AtMost | Greater | AtLeast | Equal | Unequal => {
            Ball::exact(operation.apply([order()?, 0.0, 0.0]))
        }
        Not => truth(a.may_be_zero()),
        And | Or | If => truth(!b.may_be_zero()),
    }
}
