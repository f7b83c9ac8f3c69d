//! Running a model at its defaults and at the ends of its ranges, and explaining what goes wrong.

use carom_physics::ode::{self, Ending};
use carom_widgets_core::authoring::Problem;
use carom_widgets_core::authoring::trials::{NO_VALUE, setting};

use super::Report;
use super::definition::Kind;
use super::{Checked, Model};
use crate::system::{Solution, System};

/// A run that fails may have used all the work that it is allowed, so only a few are waited for.
const MOST_FAILURES: usize = 3;
/// A let is looked at so many times before it is said never to have a value.
const LOOKS: usize = 40;

/// Gives the notes, or the error at the defaults.
pub(super) fn try_out(
    system: &System,
    model: &Model,
    report: &Report,
) -> Result<Vec<Problem>, Problem> {
    let trial = |values: &[f64]| Trial { model, report, solution: system.solve(values) };
    let defaults = system.defaults();
    let first = trial(&defaults);
    if let Some(problem) = first.problem() {
        // A pile-up is where the model's own time runs out, and all before it is right.
        let is_sound = first.solution.ending().0 == Ending::PileUp
            && first.solution.end() > first.solution.start();
        return if is_sound { Ok(vec![problem]) } else { Err(problem) };
    }
    let ranges = system.givens.iter().enumerate().filter(|(_, given)| given.varies());
    let ends = ranges.flat_map(|(index, given)| [(index, given.span.min), (index, given.span.max)]);
    let failures =
        ends.filter(|&(index, end)| end != defaults[index]).filter_map(|(index, end)| {
            let mut values = defaults.clone();
            values[index] = end;
            let problem = trial(&values).problem()?;
            let given = &system.givens[index];
            let message = format!("with {}, {}", setting(given, end), problem.message);
            let hint = format!("narrow the range of `{}`, or {}", given.name, problem.hint);
            Some(Problem { message, hint, ..problem })
        });
    Ok(first.idle_event().into_iter().chain(failures.take(MOST_FAILURES)).collect())
}

struct Trial<'t> {
    model: &'t Model<'t>,
    report: &'t Report<'t>,
    solution: Solution,
}

impl Trial<'_> {
    fn problem(&self) -> Option<Problem> {
        let end = self
            .model
            .time
            .as_ref()
            .map(|time| setting(time, time.unit.from_si(self.solution.end())));
        let end = end.unwrap_or_default();
        let last_event =
            self.solution.trajectory.last_event().map(|event| self.model.events[event].token);
        let of_events = |message: String, hint: &str| {
            let rates = self.report.values("rate");
            Some(self.report.problem(last_event.or(rates.first().copied())?, message, hint))
        };
        match self.solution.ending().0 {
            Ending::Complete | Ending::Stopped => self.missing_reading(),
            Ending::BlowsUp | Ending::Undefined => Some(self.breakdown(&end)),
            Ending::Endless => of_events(
                format!("at {end}, events set one another off without end"),
                "make sure that what an event does cannot make its own test true again, through other events",
            ),
            Ending::PileUp => of_events(
                format!("events pile up at {end}, and the run ends there"),
                "end the run before then, with `stop` or a shorter :time:",
            ),
            Ending::TooManyEvents => of_events(
                format!("by {end} the run has reached its limit of {} events", ode::MOST_EVENTS),
                "shorten :time:",
            ),
            _ => Some(self.report.problem(
                self.report.values("time").first()?,
                format!("by {end} the run has reached its limit of {} steps, or of their work", ode::MOST_STEPS),
                "shorten :time:, or loosen :tolerance:; if friction has brought something to rest by then, turn it off below a small speed",
            )),
        }
    }

    /// An event whose test is true all along, in a run in which no event happens.
    fn idle_event(&self) -> Option<Problem> {
        if self.solution.trajectory.last_event().is_some() {
            return None;
        }
        let samples = self.solution.samples(LOOKS);
        let mut events = self.model.events.iter();
        let event = events.find(|it| samples.iter().all(|slots| it.test.evaluate(slots) > 0.0))?;
        let hint =
            "an event happens when its test turns from false to true; check the start values";
        Some(self.report.problem(
            event.token,
            "this test is true from the start, so its event never happens",
            hint,
        ))
    }

    /// A result that has no value, or a let that never has one.
    fn missing_reading(&self) -> Option<Problem> {
        let samples = self.solution.samples(LOOKS);
        let is_missing = |value: &&Checked| {
            matches!(value.definition.kind, Kind::Let | Kind::Result)
                && samples.iter().all(|slots| !slots[value.slot].is_finite())
        };
        let value = &self.model.values.iter().find(is_missing)?.definition;
        Some(self.report.problem(
            value.text,
            format!("`{}` has no finite value", value.name),
            NO_VALUE,
        ))
    }

    /// Blames a formula for the run's not getting past its `end`.
    fn breakdown(&self, end: &str) -> Problem {
        let (trajectory, states) = (&self.solution.trajectory, self.model.of_kind(Kind::Start));
        let last = self.solution.at(trajectory.end());
        let blame = |value: &Checked, fault: &str, hint: &str| {
            let message = format!("`{}` {fault} at {end}", value.definition.name);
            self.report.problem(value.definition.text, message, hint)
        };
        if let Some(value) = self.source_of_failure(&last) {
            let is_direction = value.definition.text.replace(' ', "").contains("/abs(");
            let hint = if is_direction {
                "write `sign(v)` for `v / abs(v)`, which has no value at 0"
            } else {
                NO_VALUE
            };
            return blame(value, "has no finite value", hint);
        } else if let Some(event) = trajectory.last_event().map(|event| &self.model.events[event])
            && event.assignments.iter().any(|(_, formula)| !formula.evaluate(&last).is_finite())
        {
            let message = format!("at {end}, this event leaves a state with no finite value");
            return self.report.problem(event.token, message, NO_VALUE);
        }
        let rate_of =
            |state: &Checked| self.model.rate_of(state).map_or(0.0, |rate| last[rate.slot]);
        if trajectory.ending() == Ending::Undefined {
            let mut beyond = trajectory.at(trajectory.end());
            let moment = 1e-9 * (trajectory.end() - self.solution.start());
            let rates = [1.0].into_iter().chain(states.iter().map(|state| rate_of(state)));
            beyond.iter_mut().zip(rates).for_each(|(part, rate)| *part += moment * rate);
            if let Some(value) = self.source_of_failure(&self.solution.slots(&beyond)) {
                let hint =
                    "stop the run there with :when:, or guard the formula, as in `sqrt(max(h, 0))`";
                return blame(value, "stops having a value", hint);
            }
        }
        let hint = "check its signs and look for a division by something that reaches zero; to end the run first, use :when: with `stop`";
        let midway = self.solution.at(self.solution.start() / 2.0 + trajectory.end() / 2.0);
        let growth = |it: &&Checked| (last[it.slot] / midway[it.slot].abs().max(1e-300)).abs();
        let rates = self.model.of_kind(Kind::Rate).into_iter();
        match rates.max_by(|one, other| growth(one).total_cmp(&growth(other))) {
            Some(rate) => blame(rate, "blows up: it grows without limit", hint),
            None => self.report.problem("", format!("the run blows up at {end}"), hint),
        }
    }

    /// Where a state or a rate that has no finite value in `slots` gets that from.
    fn source_of_failure(&self, slots: &[f64]) -> Option<&Checked<'_>> {
        let failed = || self.model.values.iter().filter(|it| !slots[it.slot].is_finite());
        let mut value =
            failed().find(|it| matches!(it.definition.kind, Kind::Start | Kind::Rate))?;
        while let Some(used) = failed().find(|it| value.formula.slots().any(|slot| slot == it.slot))
        {
            value = used;
        }
        Some(value)
    }
}
