//! Going from one impact to the next.

use carom_physics::sandbox::Impact;
use carom_widgets_core::authored::History;
use carom_widgets_core::number;

use super::Sandbox;
use crate::run::{Run, SLICE};

/// As shares of the run. Impacts this close are at one instant, and a moment this soon after one shows it.
const SAME_INSTANT: f64 = 1e-12;
const JUST_AFTER: f64 = 2e-4;
/// The same as a share of the time since the impact before, or else a gas would always be at one.
const JUST_AFTER_IN_A_CROWD: f64 = 0.02;

pub(super) enum Direction {
    Back,
    Forward,
}

/// The impacts that have only just happened at this moment, if any have.
pub(crate) fn at_hand(run: &Run, elapsed: f64) -> &[Impact] {
    let impacts = run.impacts_until(elapsed);
    let Some(last) = impacts.last() else { return &[] };
    let instant = SAME_INSTANT * run.duration();
    let (earlier, latest) =
        impacts.split_at(impacts.partition_point(|it| it.time < last.time - instant));
    let gap = earlier.last().map_or(f64::INFINITY, |it| last.time - it.time);
    let allowance = (JUST_AFTER * run.duration()).min(JUST_AFTER_IN_A_CROWD * gap);
    if elapsed - last.time <= allowance.max(instant) { latest } else { &[] }
}

/// The shortest value of the time that shows the impacts at this `instant`, and no later one.
fn value_for(run: &Run, instant: f64) -> f64 {
    let (unit, start) = (&run.plan.time.unit, run.plan.span()[0]);
    let wanted = run.impacts_until(instant + SAME_INSTANT * run.duration()).len();
    let exact = unit.from_si(start + instant);
    let coarsest = number::magnitude(unit.from_si(run.duration()));
    let mut values = (0..16).flat_map(|figures| {
        let step = number::shift(1.0, coarsest - figures);
        [number::snap(exact, step), number::snap(exact + step, step)]
    });
    let shows_them = |value: &f64| {
        let elapsed = unit.to_si(*value) - start;
        run.impacts_until(elapsed).len() == wanted && !at_hand(run, elapsed).is_empty()
    };
    values.find(shows_them).unwrap_or(exact)
}

impl Sandbox {
    /// Stops at the next impact in this `direction`, or else at that end of the run.
    pub(super) fn step(&mut self, direction: Direction) {
        if !self.run().is_complete() {
            self.player.extend_history(|run| run.work(SLICE));
        }
        let (run, elapsed) = (self.run(), self.elapsed());
        let passed = run.impacts_until(elapsed).len();
        let all = run.impacts_until(f64::INFINITY);
        let (impact, end) = match direction {
            Direction::Back => (all[..passed - at_hand(run, elapsed).len()].last(), run.span()[0]),
            Direction::Forward => (all.get(passed), run.span()[1]),
        };
        // The impact that is wanted may lie in a slice that is yet to come.
        if !run.knows(impact.map_or(end - run.span()[0], |it| it.time).max(elapsed)) {
            return;
        }
        let end = carom_quantities::to_figures(run.plan.time.unit.from_si(end), 15);
        self.player.show(impact.map_or(end, |impact| value_for(run, impact.time)));
    }
}
