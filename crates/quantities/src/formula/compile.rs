//! From formulas to a [`Program`]. What they share is worked out once, and what is fixed is worked out beforehand.

use std::collections::HashMap;

use super::Operation::{self, *};
use super::program::{Instruction, Program, Register, Routine};
use super::{Formula, Step, length};

/// What a register holds.
enum Node {
    Input,
    Number(f64),
    Apply(Operation, [Register; 3]),
    /// Its variables are registers.
    Sum(Formula),
    /// The sign of the first register less the second, which whoever runs the program sets.
    Side(Register, Register),
}

/// Where a value is kept, by how its comparisons are decided.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Compiled {
    /// By their values, as usual.
    pub live: Register,
    /// By the registers that [`Compiler::surfaces`] lists, which hold their sides. `sign`, `abs`, `min` and
    /// `max` count as comparisons.
    pub latched: Register,
}

impl From<Register> for Compiled {
    fn from(register: Register) -> Self {
        Self { live: register, latched: register }
    }
}

/// Gathers formulas into one [`Program`].
pub struct Compiler {
    /// Each comes after those that it reads.
    nodes: Vec<Node>,
    is_moving: Vec<bool>,
    numbers: HashMap<u64, Register>,
    applications: HashMap<(u8, [Register; 3]), Register>,
    sides: HashMap<(Register, Register), Register>,
    /// The sides that some routine reads.
    used_sides: Vec<Register>,
}

impl Compiler {
    /// The first registers are so many `fixed` inputs, and the next so many `moving` ones.
    pub fn new(fixed: usize, moving: usize) -> Self {
        Self {
            nodes: (0..fixed + moving).map(|_| Node::Input).collect(),
            is_moving: (0..fixed + moving).map(|register| register >= fixed).collect(),
            numbers: HashMap::new(),
            applications: HashMap::new(),
            sides: HashMap::new(),
            used_sides: Vec::new(),
        }
    }

    fn push(&mut self, node: Node) -> Register {
        let is_moving =
            matches!(node, Node::Side(..)) || node.reads().into_iter().any(|it| self.is_moving[it]);
        self.is_moving.push(is_moving);
        self.nodes.push(node);
        self.nodes.len() - 1
    }

    pub fn number(&mut self, value: f64) -> Register {
        let known = self.numbers.get(&value.to_bits()).copied();
        let register = known.unwrap_or_else(|| self.push(Node::Number(value)));
        self.numbers.insert(value.to_bits(), register);
        register
    }

    /// Adds `formula`, whose variables are the values in `slots`.
    pub fn add(&mut self, formula: &Formula, slots: &[Compiled]) -> Compiled {
        // Backwards, each operand is met before its operation.
        let mut stack: Vec<Compiled> = Vec::new();
        for piece in pieces(&formula.0).into_iter().rev() {
            let value = match piece[0] {
                Step::Number(value) => self.number(value).into(),
                Step::Variable(slot) => slots[slot],
                Step::Apply(operation) => {
                    let operands = stack.drain(stack.len() - operation.arity()..).rev();
                    let (live, latched): (Vec<_>, Vec<_>) =
                        operands.map(|it| (it.live, it.latched)).unzip();
                    let latched = self.latch(operation, &live, &latched);
                    Compiled { live: self.apply(operation, &live), latched }
                }
                Step::Sum | Step::Index(_) => {
                    let in_registers = |step: &Step| match step {
                        Step::Variable(slot) => Step::Variable(slots[*slot].live),
                        other => *other,
                    };
                    self.push(Node::Sum(Formula(piece.iter().map(in_registers).collect()))).into()
                }
            };
            stack.push(value);
        }
        stack.pop().unwrap_or_else(|| self.number(f64::NAN).into())
    }

    fn apply(&mut self, operation: Operation, operands: &[Register]) -> Register {
        if let (Power, &[base, power]) = (operation, operands)
            && let Node::Number(power) = self.nodes[power]
            && [0.5, 1.5, 2.0, 3.0, 4.0].contains(&power)
        {
            let mut product = if power.fract() == 0.0 { base } else { self.apply(Sqrt, &[base]) };
            for _ in 1..power.ceil() as usize {
                product = self.apply(Multiply, &[product, base]);
            }
            return product;
        }
        let operands = [0, 1, 2].map(|index| *operands.get(index).unwrap_or(&operands[0]));
        let key = (operation as u8, operands);
        let known = self.applications.get(&key).copied();
        let register = known.unwrap_or_else(|| self.push(Node::Apply(operation, operands)));
        self.applications.insert(key, register);
        register
    }

    fn latch(&mut self, operation: Operation, live: &[Register], latched: &[Register]) -> Register {
        let is_moving = live.iter().any(|it| self.is_moving[*it]);
        let has_corner = matches!(operation, Abs | Min | Max);
        if !is_moving || !(operation.compares() || operation == Sign || has_corner) {
            return self.apply(operation, latched);
        }
        let zero = self.number(0.0);
        let side = self.side(live[0], live.get(1).copied().unwrap_or(zero));
        let [above, below] = match operation {
            Sign => return side,
            Abs => [latched[0], self.apply(Negate, latched)],
            Max => [latched[0], latched[1]],
            Min => [latched[1], latched[0]],
            _ => return self.apply(operation, &[side, zero]),
        };
        let is_above = self.apply(Greater, &[side, zero]);
        self.apply(If, &[is_above, above, below])
    }

    /// `a > b`, `b < a` and `sign(a - b)` all share one side.
    fn side(&mut self, left: Register, right: Register) -> Register {
        let zero = self.number(0.0);
        match self.nodes[left] {
            Node::Apply(Subtract, [from, taken, _]) if right == zero => {
                return self.side(from, taken);
            }
            Node::Apply(Negate, [negated, ..]) if right == zero => return self.side(zero, negated),
            _ => {}
        }
        if right != zero && (left == zero || left > right) {
            let reversed = self.side(right, left);
            return self.apply(Negate, &[reversed]);
        }
        let known = self.sides.get(&(left, right)).copied();
        let register = known.unwrap_or_else(|| self.push(Node::Side(left, right)));
        self.sides.insert((left, right), register);
        register
    }

    /// The routine that gives these `outputs`.
    pub fn routine(&mut self, outputs: Vec<Register>) -> Routine {
        let mut is_needed = vec![false; self.nodes.len()];
        outputs.iter().for_each(|register| is_needed[*register] = true);
        for (register, node) in self.nodes.iter().enumerate().rev() {
            if is_needed[register] {
                node.reads().into_iter().for_each(|read| is_needed[read] = true);
                if matches!(node, Node::Side(..)) && !self.used_sides.contains(&register) {
                    self.used_sides.push(register);
                }
            }
        }
        Routine { outputs, ..self.instructions(|it| is_needed[it] && self.is_moving[it]) }
    }

    /// The registers of the sides that the routines so far read, and a routine that gives the left less the right
    /// of each.
    pub fn surfaces(&mut self) -> (Vec<Register>, Routine) {
        let sides = self.used_sides.clone();
        let mut gaps = Vec::new();
        for &side in &sides {
            if let Node::Side(left, right) = self.nodes[side] {
                gaps.push(self.apply(Subtract, &[left, right]));
            }
        }
        (sides, self.routine(gaps))
    }

    fn instructions(&self, is_wanted: impl Fn(Register) -> bool) -> Routine {
        let mut routine = Routine::default();
        for (target, node) in self.nodes.iter().enumerate().filter(|it| is_wanted(it.0)) {
            let (operation, operands) = match node {
                Node::Apply(operation, operands) => (Some(*operation), *operands),
                Node::Sum(formula) => {
                    routine.sums.push(formula.clone());
                    (None, [routine.sums.len() - 1; 3])
                }
                _ => continue,
            };
            routine.instructions.push(Instruction { operation, operands, target });
        }
        routine
    }

    pub fn finish(self) -> Program {
        let numbers = self.nodes.iter().enumerate().filter_map(|(register, node)| match node {
            Node::Number(value) => Some((register, *value)),
            _ => None,
        });
        Program {
            registers: self.nodes.len(),
            numbers: numbers.collect(),
            setup: self.instructions(|register| !self.is_moving[register]),
        }
    }
}

impl Node {
    fn reads(&self) -> Vec<Register> {
        match self {
            Self::Apply(_, operands) => operands.to_vec(),
            Self::Sum(formula) => formula.slots().collect(),
            _ => Vec::new(),
        }
    }
}

/// Each step on its own, but for a sum, which is taken whole.
fn pieces(mut steps: &[Step]) -> Vec<&[Step]> {
    let mut pieces = Vec::new();
    while let Some(first) = steps.first() {
        let (piece, rest) = steps.split_at(if *first == Step::Sum { length(steps) } else { 1 });
        pieces.push(piece);
        steps = rest;
    }
    pieces
}
