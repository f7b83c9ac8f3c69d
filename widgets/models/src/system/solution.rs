//! A run that has been worked out, and can be read at any moment.

use std::cell::RefCell;

use carom_physics::ode::{self, Trajectory};
use carom_quantities::{Machine, Routine};

use super::Code;

/// The most operations that sampling may take, since a let may hold a long sum.
const MOST_SAMPLING_WORK: u64 = 30_000_000;
const FEWEST_SAMPLES: usize = 16;

/// A little more than `index`, by an amount that never repeats.
///
/// Evenly spaced samples can make a fast swing look like a slow one. Uneven ones make it look fast.
pub(crate) fn uneven(index: usize) -> f64 {
    const GOLDEN_RATIO: f64 = 1.618_033_988_749_895;
    const GREATEST_SHIFT: f64 = 0.4;
    let turns = index as f64 * GOLDEN_RATIO;
    index as f64 + GREATEST_SHIFT * (turns - libm::floor(turns))
}

/// Why a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ending(pub ode::Ending);

impl Ending {
    pub(crate) fn is_stop(self) -> bool {
        self.0 == ode::Ending::Stopped
    }

    /// The key of the sentence that tells a reader what went wrong, if anything did.
    pub(crate) fn key(self) -> Option<&'static str> {
        match self.0 {
            ode::Ending::Complete | ode::Ending::Stopped => None,
            ode::Ending::BlowsUp => Some("model.blows_up"),
            ode::Ending::Undefined => Some("model.no_value"),
            ode::Ending::PileUp | ode::Ending::Endless => Some("model.pile_up"),
            ode::Ending::TooManyEvents => Some("model.too_many_events"),
            _ => Some("model.too_many_steps"),
        }
    }
}

pub(crate) struct Solution {
    start: f64,
    pub(super) trajectory: Trajectory,
    /// Only scratch: no reading depends on those before it.
    machine: RefCell<Machine>,
    moment: Routine,
    /// The slots at the end. Every moment has the same results.
    last: Vec<f64>,
    /// How many operations one reading takes.
    reading_work: u64,
}

impl Solution {
    pub(super) fn new(
        code: &Code,
        mut machine: Machine,
        start: f64,
        trajectory: Trajectory,
    ) -> Self {
        let work = machine.work();
        let last = code.slots(&mut machine, &trajectory.at(trajectory.end()));
        let reading_work = machine.work() - work + 1;
        let (machine, moment) = (RefCell::new(machine), code.moment.clone());
        Self { start, trajectory, machine, moment, last, reading_work }
    }

    pub(crate) fn start(&self) -> f64 {
        self.start
    }

    /// It is early if an event stopped the run, or the run failed.
    pub(crate) fn end(&self) -> f64 {
        self.trajectory.end()
    }

    pub(crate) fn ending(&self) -> Ending {
        Ending(self.trajectory.ending())
    }

    /// The instants at which an event happened or something stuck or came loose, in order.
    pub(crate) fn events(&self) -> &[f64] {
        self.trajectory.events()
    }

    /// Every slot at `time`, after any event then. Past the end, they stay as they are.
    pub(crate) fn at(&self, time: f64) -> Vec<f64> {
        self.slots(&self.trajectory.at(time))
    }

    /// Every slot at `time`, before any event then.
    pub(crate) fn before(&self, time: f64) -> Vec<f64> {
        self.slots(&self.trajectory.before(time))
    }

    pub(super) fn slots(&self, point: &[f64]) -> Vec<f64> {
        let mut slots = self.last.clone();
        self.machine.borrow_mut().run(&self.moment, point, &mut slots);
        slots
    }

    /// The slots at no more than `most` moments, in order, from the start to the end.
    ///
    /// Half are spread about evenly in time, and half by the solver's steps, which crowd where the motion is quick.
    /// Both sides of each event are among them, if there is room.
    pub(crate) fn samples(&self, most: usize) -> Vec<Vec<f64>> {
        let (start, end) = (self.start, self.end());
        if start >= end {
            return vec![self.last.clone()];
        }
        let affordable = (MOST_SAMPLING_WORK / self.reading_work) as usize;
        let most = most.min(affordable.max(FEWEST_SAMPLES));
        let events = self.events();
        let stride = events.len().div_ceil((most / 4).max(1)).max(1);
        let spaces = most.saturating_sub(2 * events.len().div_ceil(stride) + 1).max(1) as f64;
        let mut events = events.iter().step_by(stride).peekable();

        let mut samples = vec![self.before(start)];
        let mut add = |time: f64| {
            let mut is_taken = false;
            while let Some(&event) = events.next_if(|event| **event <= time) {
                samples.extend([self.before(event), self.at(event)]);
                is_taken = event == time;
            }
            if !is_taken {
                samples.push(self.at(time));
            }
        };
        let steps = self.trajectory.steps();
        let share_of_step = 0.5 / steps.len() as f64;
        // How far along the samples each step starts and ends, and the next sample that is due.
        let (mut from, mut reached, mut due) = (start, 0.0, 1);
        for to in steps.skip(1).chain([end]) {
            let covered = spaces * (share_of_step + 0.5 * (to - from) / (end - start));
            while uneven(due) < (reached + covered).min(spaces) {
                add(from + (to - from) * (uneven(due) - reached) / covered);
                due += 1;
            }
            (from, reached) = (to, reached + covered);
        }
        add(end);
        samples
    }
}
