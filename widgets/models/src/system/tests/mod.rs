//! Models as an author writes them, against closed forms and published values.

mod errors;
mod events;
mod fuzz;
mod language;
mod properties;
mod published;

use carom_physics::ode::Ending;
use carom_quantities::Constants;
use carom_widgets_core::authoring::Problem;

use super::read::Read;
use super::{Solution, System, read};

/// `text` has one `key: value` to a line.
fn lines(text: &str) -> Vec<(&str, &str)> {
    let lines = text.lines().filter_map(|line| line.split_once(':'));
    lines.map(|(key, value)| (key.trim(), value.trim())).collect()
}

fn try_read(text: &str) -> Result<Read, Vec<Problem>> {
    read(&lines(text), &Constants::default())
}

struct Run {
    system: System,
    solution: Solution,
}

#[track_caller]
fn run(text: &str) -> Run {
    let system = try_read(text).map(|read| read.system).unwrap();
    Run { solution: system.solve(&system.defaults()), system }
}

impl System {
    fn slot(&self, name: &str) -> Option<usize> {
        self.variables.iter().find(|it| it.name == name).map(|it| it.slot)
    }
}

impl Run {
    fn at(&self, name: &str, time: f64) -> f64 {
        self.solution.at(time)[self.system.slot(name).unwrap()]
    }

    fn last(&self, name: &str) -> f64 {
        self.at(name, f64::INFINITY)
    }

    fn ending(&self) -> Ending {
        self.solution.ending().0
    }

    fn steps(&self) -> usize {
        self.solution.trajectory.steps().len()
    }

    fn least(&self, name: &str) -> f64 {
        let slot = self.system.slot(name).unwrap();
        self.solution.samples(4000).iter().map(|slots| slots[slot]).fold(f64::INFINITY, f64::min)
    }
}

#[track_caller]
fn near(found: f64, wanted: f64, within: f64) {
    assert!((found - wanted).abs() <= within, "{found:e} is not within {within:e} of {wanted:e}");
}

/// Within a share of the value that is wanted.
#[track_caller]
fn close(found: f64, wanted: f64, share: f64) {
    near(found, wanted, share * wanted.abs());
}
