//! An author's simulation, as a session runs it.

use super::{History, Simulation, guess};
use crate::clock::{Stretch, Timeline};
use crate::fault::Fault;
use crate::model::Conditions;
use crate::simulator::engine::Engine;
use crate::spec::Spec;
use crate::values::Values;

/// In seconds. A run of about this length is shown at its own pace.
const LIFELIKE: std::ops::RangeInclusive<f64> = 0.5..=40.0;
/// No run is over sooner than this, in the reader's seconds.
const BRIEFEST: f64 = 2.5;
/// How long nanoseconds or years take to watch.
const USUAL: f64 = 10.0;

/// How many of the reader's seconds a run of so many `seconds` takes.
pub fn watching_time(seconds: f64) -> f64 {
    if LIFELIKE.contains(&seconds) { seconds.max(BRIEFEST) } else { USUAL }
}

pub(super) struct Script<S>(pub S);

impl<S: Simulation> Script<S> {
    /// Each in its own unit.
    pub(super) fn readings_at(&self, run: &S::History, seconds: f64) -> Values {
        let outputs = self.0.contents().outputs.iter().zip(run.readings(seconds));
        outputs.map(|(output, si)| (output.name.as_str(), output.unit.from_si(si))).collect()
    }
}

impl<S: Simulation> Engine for Script<S> {
    type Run = S::History;

    const MAY_BE_UNDEFINED: bool = true;

    fn spec(&self) -> Spec {
        self.0.spec()
    }

    fn run(&self, conditions: Conditions, held: Option<&Self::Run>) -> Self::Run {
        let givens = self.0.contents().givens.iter();
        let values = givens.map(|it| conditions.values.find(&it.name).unwrap_or(it.start()));
        self.0.run(&values.collect::<Vec<_>>(), held)
    }

    fn read_guess(&self, text: &str, unit: &str, mark: char) -> Result<f64, Fault> {
        guess::read(text, unit, &self.0.contents().guess_units, mark)
    }

    fn timeline(run: &Self::Run) -> Timeline {
        let [from, to] = run.span();
        let stretch = Stretch { from, to, watched: watching_time(to - from) };
        Timeline { stretches: if from < to { vec![stretch] } else { Vec::new() }, climax: to }
    }

    fn readings(&self, run: &Self::Run) -> Values {
        self.readings_at(run, run.span()[0])
    }
}

#[test]
fn nanoseconds_and_years_both_take_seconds_to_watch() {
    assert_eq!([1e-9, 1.0, 20.0, 3e7].map(watching_time), [10.0, 2.5, 20.0, 10.0]);
}
