//! A model's compiled formulas, as the solver asks for them.

use carom_physics::ode::Equations;
use carom_quantities::Machine;

use super::Code;

pub(super) struct Motion<'a> {
    pub code: &'a Code,
    pub machine: &'a mut Machine,
}

impl Motion<'_> {
    fn set_sides(&mut self, sides: &[f64]) {
        for (&register, &side) in self.code.sides.iter().zip(sides) {
            self.machine.set(register, side);
        }
    }
}

impl Equations for Motion<'_> {
    fn surfaces(&self) -> usize {
        self.code.sides.len()
    }

    fn events(&self) -> usize {
        self.code.events.len()
    }

    fn rates(&mut self, point: &[f64], sides: &[f64], rates: &mut [f64]) {
        self.set_sides(sides);
        self.machine.run(&self.code.rates, point, rates);
        // A step looks past a switch, where a branch such as that of `if(d > 0, d^1.5, 0)` may have no value.
        if !sides.is_empty() && rates.iter().any(|rate| rate.is_nan()) {
            self.machine.run(&self.code.live_rates, point, rates);
        }
    }

    fn gaps(&mut self, point: &[f64], gaps: &mut [f64]) {
        self.machine.run(&self.code.gaps, point, gaps);
    }

    fn slopes(&mut self, point: &[f64], velocity: &[f64], slopes: &mut [f64]) {
        self.machine.run_slopes(&self.code.gaps, point, velocity, slopes);
    }

    fn is_met(&mut self, event: usize, point: &[f64], sides: &[f64]) -> bool {
        self.set_sides(sides);
        let mut truth = [0.0];
        self.machine.run(&self.code.events[event].test, point, &mut truth);
        truth[0].abs() > 0.0
    }

    fn act(&mut self, event: usize, point: &mut [f64]) {
        let before = point.to_vec();
        self.machine.run(&self.code.events[event].outcome, &before, point);
    }

    fn stops(&self, event: usize) -> bool {
        self.code.events[event].stops
    }

    fn work(&self) -> u64 {
        self.machine.work()
    }
}
