//! A model's equations and events, and their solution: all of a model that has no pixels.
//!
//! Every named value has a *slot*, and is in SI there. The givens come first, and then the time.

mod motion;
#[cfg(not(target_arch = "wasm32"))]
mod read;
mod solution;
#[cfg(test)]
mod tests;

use std::ops::Range;

use carom_physics::ode;
use carom_quantities::{Given, Machine, Program, Register, Routine, Unit};
use serde::{Deserialize, Serialize};

use self::motion::Motion;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use self::read::{KEYS, read};
pub(crate) use self::solution::{Solution, uneven};

/// A checked model. A page carries this to the browser.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct System {
    pub givens: Vec<Given>,
    /// A diagram has none.
    pub time: Option<Given>,
    /// The states, lets and results, each kind in the order of writing.
    pub variables: Vec<Variable>,
    tolerance: f64,
    code: Code,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Variable {
    pub name: String,
    /// What the author calls it, if anything.
    pub label: String,
    pub unit: Unit,
    pub role: Role,
    pub slot: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Role {
    State,
    Let,
    Result,
}

/// The formulas, compiled. The givens are their fixed inputs, and the solver's point their moving ones.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Code {
    program: Program,
    /// The time and the states.
    point_size: usize,
    /// The point at which a run starts.
    start: Routine,
    /// Every slot before the results'.
    moment: Routine,
    results: Routine,
    result_slots: Range<usize>,
    rates: Routine,
    /// The rates with their comparisons decided by their values, and not by `sides`.
    live_rates: Routine,
    sides: Vec<Register>,
    gaps: Routine,
    events: Vec<Event>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Event {
    test: Routine,
    /// The point after it.
    outcome: Routine,
    stops: bool,
}

impl System {
    /// One value for each given, in its own unit.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn defaults(&self) -> Vec<f64> {
        self.givens.iter().map(Given::start).collect()
    }

    /// Whether one of its events ends the run.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn can_stop(&self) -> bool {
        self.code.events.iter().any(|event| event.stops)
    }

    /// The run for these `values` of the givens, each in its own unit. Its work is bounded.
    pub(crate) fn solve(&self, values: &[f64]) -> Solution {
        let (mut machine, start) = self.set_up(values);
        let end = self.time.as_ref().map_or(0.0, |time| time.unit.to_si(time.span.max));
        let mut motion = Motion { code: &self.code, machine: &mut machine };
        let trajectory = ode::solve(&mut motion, &start, end, self.tolerance);
        Solution::new(&self.code, machine, start[0], trajectory)
    }

    /// Every slot as the run would start, without solving. The results are as if it ended there.
    pub(crate) fn at_start(&self, values: &[f64]) -> Vec<f64> {
        self.at_start_counting(values, &mut 0)
    }

    /// The same, adding how many operations that took to `work`.
    pub(crate) fn at_start_counting(&self, values: &[f64], work: &mut u64) -> Vec<f64> {
        let (mut machine, start) = self.set_up(values);
        let slots = self.code.slots(&mut machine, &start);
        *work += machine.work();
        slots
    }

    fn set_up(&self, values: &[f64]) -> (Machine, Vec<f64>) {
        let mut givens = vec![0.0; self.givens.len()];
        Given::fill(&self.givens, values, &mut givens);
        let mut machine = self.code.program.start(&givens);
        let mut start = vec![0.0; self.code.point_size];
        machine.run(&self.code.start, &[], &mut start);
        (machine, start)
    }
}

/// For the benchmark: a function that solves the model in `lines`, and gives the states at its end.
#[cfg(not(target_arch = "wasm32"))]
pub fn solver(lines: &[(&str, &str)]) -> Option<impl Fn() -> Vec<f64> + use<>> {
    let system = read(lines, &carom_quantities::Constants::default()).ok()?.system;
    Some(move || {
        let slots = system.solve(&system.defaults()).at(f64::INFINITY);
        let states = system.variables.iter().filter(|it| it.role == Role::State);
        states.map(|state| slots[state.slot]).collect()
    })
}

impl Code {
    /// Every slot, if the run ended at `point`.
    fn slots(&self, machine: &mut Machine, point: &[f64]) -> Vec<f64> {
        let mut slots = vec![0.0; self.result_slots.end];
        machine.run(&self.moment, point, &mut slots);
        machine.run(&self.results, point, &mut slots[self.result_slots.start..]);
        slots
    }
}
