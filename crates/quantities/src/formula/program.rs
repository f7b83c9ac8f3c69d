//! Many formulas as one flat list of instructions on registers, for a solver that evaluates them a million times.

use serde::{Deserialize, Serialize};

use super::Formula;
use super::Operation::{self, *};
use crate::decimal::sum;

/// The place of a value in a [`Machine`].
pub type Register = usize;

/// What a [`Compiler`](super::Compiler) has made of some formulas.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Program {
    pub(super) registers: usize,
    pub(super) numbers: Vec<(Register, f64)>,
    /// Works out all that depends on the fixed inputs alone.
    pub(super) setup: Routine,
}

/// The instructions that some values need, and where they leave those values.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Routine {
    pub(super) instructions: Vec<Instruction>,
    /// The formulas of the instructions that have no operation. Their variables are registers.
    pub(super) sums: Vec<Formula>,
    pub(super) outputs: Vec<Register>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Instruction {
    /// `None` adds up the sum whose index is the first operand.
    pub operation: Option<Operation>,
    pub operands: [Register; 3],
    pub target: Register,
}

/// A program's registers. The first hold its fixed inputs, and the next its moving ones.
#[derive(Clone, Debug)]
pub struct Machine {
    registers: Vec<f64>,
    /// How fast each register changes, while that is being worked out.
    slopes: Vec<f64>,
    first_moving: Register,
    work: u64,
}

/// About how many additions a function such as a sine is worth.
const FUNCTION_WORK: u64 = 8;

impl Program {
    pub fn start(&self, fixed: &[f64]) -> Machine {
        let mut registers = fixed.to_vec();
        registers.resize(self.registers, 0.0);
        for &(register, number) in &self.numbers {
            registers[register] = number;
        }
        let mut machine =
            Machine { registers, slopes: Vec::new(), first_moving: fixed.len(), work: 0 };
        machine.run(&self.setup, &[], &mut []);
        machine
    }
}

impl Machine {
    pub fn set(&mut self, register: Register, value: f64) {
        self.registers[register] = value;
    }

    /// How many operations it has done, roughly.
    pub fn work(&self) -> u64 {
        self.work
    }

    /// Works out the `outputs` of `routine` for these `moving` inputs.
    pub fn run(&mut self, routine: &Routine, moving: &[f64], outputs: &mut [f64]) {
        let registers = &mut self.registers[..];
        registers[self.first_moving..][..moving.len()].copy_from_slice(moving);
        let mut work = routine.instructions.len() as u64;
        for instruction in &routine.instructions {
            let [first, second, third] = instruction.operands;
            let Some(operation) = instruction.operation else {
                registers[instruction.target] =
                    routine.sums[first].evaluate_counting(registers, &mut work);
                continue;
            };
            let (a, b) = (registers[first], registers[second]);
            registers[instruction.target] = match operation {
                Multiply => a * b,
                Add => sum(a, b),
                Subtract => sum(a, -b),
                Divide => a / b,
                Negate => -a,
                _ => {
                    work += FUNCTION_WORK;
                    operation.apply([a, b, registers[third]])
                }
            };
        }
        for (output, &register) in outputs.iter_mut().zip(&routine.outputs) {
            *output = registers[register];
        }
        self.work += work;
    }

    /// Works out how fast the outputs of `routine` change, as the `moving` inputs change at `velocity`.
    pub fn run_slopes(
        &mut self,
        routine: &Routine,
        moving: &[f64],
        velocity: &[f64],
        outputs: &mut [f64],
    ) {
        self.run(routine, moving, &mut []);
        self.slopes.resize(self.registers.len(), 0.0);
        self.slopes[self.first_moving..][..velocity.len()].copy_from_slice(velocity);
        for &Instruction { operation, operands, target } in &routine.instructions {
            self.slopes[target] = match operation {
                Some(operation) => {
                    let of = |all: &[f64]| [all[operands[0]], all[operands[1]], all[operands[2]]];
                    slope(operation, of(&self.registers), of(&self.slopes), self.registers[target])
                }
                None => self.slope_of_sum(&routine.sums[operands[0]]),
            };
        }
        for (output, &register) in outputs.iter_mut().zip(&routine.outputs) {
            *output = self.slopes[register];
        }
        self.work += 3 * routine.instructions.len() as u64;
    }

    fn slope_of_sum(&mut self, formula: &Formula) -> f64 {
        let relative =
            |register: Register| (self.slopes[register] / self.registers[register]).abs();
        let fastest = formula.slots().map(relative).filter(|it| it.is_finite()).fold(0.0, f64::max);
        let nudge = if fastest > 0.0 { NUDGE / fastest } else { NUDGE };
        let mut change = 0.0;
        for offset in [nudge, -nudge] {
            let mut registers = self.registers.clone();
            for (register, slope) in registers.iter_mut().zip(&self.slopes) {
                *register += offset * slope;
            }
            change += formula.evaluate_counting(&registers, &mut self.work) / (2.0 * offset);
        }
        change
    }
}

/// The relative change over which a slope is taken, where it has no rule.
const NUDGE: f64 = 1e-5;

/// How fast `value`, which is `operation` of `operands`, changes as they change at `slopes`.
fn slope(operation: Operation, operands: [f64; 3], slopes: [f64; 3], value: f64) -> f64 {
    let ([a, b, _], [da, db, dc]) = (operands, slopes);
    match operation {
        _ if slopes == [0.0; 3] || operation.compares() => 0.0,
        Sign | Floor | Ceil | Round | Not | And | Or => 0.0,
        Negate => -da,
        Add => da + db,
        Subtract => da - db,
        Multiply => da * b + a * db,
        Divide => (da - value * db) / b,
        Abs if a == 0.0 => da.abs(),
        Abs => a.signum() * da,
        Min if a == b => da.min(db),
        Max if a == b => da.max(db),
        Min | Max if value == a => da,
        Min | Max => db,
        Mod => da - db * libm::floor(a / b),
        Hypot if value == 0.0 => Hypot.apply([da, db, 0.0]),
        Hypot => (a * da + b * db) / value,
        Sqrt => 0.5 * da / value,
        Sin => libm::cos(a) * da,
        Cos => -libm::sin(a) * da,
        Exp => value * da,
        Atan2 => (b * da - a * db) / (a * a + b * b),
        If if a != 0.0 => db,
        If => dc,
        _ => {
            let mut total = 0.0;
            for (index, speed) in slopes.into_iter().enumerate().filter(|it| it.1 != 0.0) {
                let nudge = NUDGE * if operands[index] == 0.0 { 1.0 } else { operands[index] };
                for offset in [nudge, -nudge] {
                    let mut near = operands;
                    near[index] += offset;
                    total += speed * operation.apply(near) / (2.0 * offset);
                }
            }
            total
        }
    }
}
