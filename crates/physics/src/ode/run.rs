//! A whole run: steps, and the instants between them.

use super::accuracy::Accuracy;
use super::field::Field;
use super::instant::{Events, Instant};
use super::linear::are_finite;
use super::scan::Scanner;
use super::stepper::Stepper;
use super::trajectory::Segment;
use super::{Ending, Equations, MOST_EVENTS, MOST_STEPS, Trajectory};

/// So many instants in a row with next to no time between them are a pile-up.
const MOST_CROWDED: usize = 200;
/// A run is repeated when a state proves far smaller than was expected, and each run can gain twelve decades or so.
const MOST_RUNS: usize = 5;

/// Solves from the point `start`, which is the time and then the states, until the time `end`.
///
/// `tolerance` bounds each step's error in each state, relative to that state's size. The work is bounded too,
/// and a run that cannot go on ends early with its reason.
pub fn solve(equations: &mut dyn Equations, start: &[f64], end: f64, tolerance: f64) -> Trajectory {
    let mut run = Run::new(equations, start, end, Accuracy::new(start, tolerance), 0);
    run.finish();
    for _ in 1..MOST_RUNS {
        let Some(accuracy) = run.stepper.accuracy.revised() else { break };
        let Run { field, trajectory: rougher, .. } = run;
        run = Run::new(field.equations, start, end, accuracy, field.work);
        run.finish();
        if run.trajectory.ending == Ending::TooManySteps && rougher.ending == Ending::TooManySteps {
            return rougher;
        }
    }
    run.trajectory
}

struct Run<'a> {
    field: Field<'a>,
    stepper: Stepper,
    scanner: Scanner,
    events: Events,
    trajectory: Trajectory,
    end: f64,
    /// How many of the latest instants each came straight after the one before.
    crowded: usize,
}

impl<'a> Run<'a> {
    fn new(
        equations: &'a mut dyn Equations,
        start: &[f64],
        end: f64,
        accuracy: Accuracy,
        work: u64,
    ) -> Self {
        let events = Events::new(equations.events());
        let field = Field::new(equations, start[0], end, work);
        let trajectory = Trajectory {
            first: start.to_vec(),
            segments: Vec::new(),
            last: start.to_vec(),
            events: Vec::new(),
            ending: Ending::Complete,
            last_event: None,
        };
        Self {
            stepper: Stepper::new(start, end, accuracy),
            scanner: Scanner::new(start.len(), field.sides.len(), field.moment),
            field,
            events,
            trajectory,
            end,
            crowded: 0,
        }
    }

    fn finish(&mut self) {
        self.trajectory.ending = self.go().err().unwrap_or(Ending::Complete);
        self.trajectory.last_event = self.events.last;
    }

    fn go(&mut self) -> Result<(), Ending> {
        let start = self.trajectory.first.clone();
        if !are_finite(&start) {
            return Err(Ending::Undefined);
        } else if start[0] >= self.end {
            return Ok(());
        }
        let mut instant = Instant::first(&mut self.field, &mut self.events, &start);
        let outcome = instant.settle();
        self.trajectory.last = instant.point;
        if self.events.count > 0 {
            self.trajectory.events.push(start[0]);
        }
        outcome?;
        self.stepper.restart(&mut self.field, &self.trajectory.last);
        let mut instants = 0;
        while self.trajectory.end() < self.end {
            instants += usize::from(self.step()?);
            if self.trajectory.segments.len() >= MOST_STEPS {
                return Err(Ending::TooManySteps);
            } else if instants >= MOST_EVENTS {
                return Err(Ending::TooManyEvents);
            } else if self.crowded >= MOST_CROWDED {
                return Err(Ending::PileUp);
            }
        }
        Ok(())
    }

    /// Takes one step, and says whether a surface cut it short.
    fn step(&mut self) -> Result<bool, Ending> {
        let (segment, until, failure) = match self.stepper.advance(&mut self.field) {
            Ok(segment) => (segment, self.stepper.point()[0], None),
            Err(failure) => {
                let segment = self.stepper.last_stretch();
                let until = self.end.min(segment.start + segment.length);
                (segment, until, Some(failure))
            }
        };
        let mut crossing = None;
        if !self.field.sides.is_empty() && are_finite(&segment.terms) {
            self.field.look_ahead(self.stepper.point());
            crossing = self.scanner.scan(&mut self.field, &segment, until);
        }
        let Some(crossing) = crossing else {
            if let Some(failure) = failure {
                return Err(failure);
            } else if self.field.is_exhausted() {
                return Err(Ending::TooManySteps);
            }
            self.trajectory.last.copy_from_slice(self.stepper.point());
            if !self.field.holds.is_empty() {
                self.field.press_home(&mut self.trajectory.last);
                self.stepper.correct(&mut self.field, &self.trajectory.last);
            }
            if until == self.end {
                segment.sharpen(&mut self.trajectory.last);
            }
            self.trajectory.segments.push(segment);
            return Ok(false);
        };

        let size = self.trajectory.first.len();
        let earlier = (self.events.count, self.field.holds.len());
        let mut instant = Instant::at(&mut self.field, &mut self.events, &segment, &crossing, size);
        let outcome = instant.settle();
        self.trajectory.last = instant.point;
        self.note_instant(&segment, earlier != (self.events.count, self.field.holds.len()));
        self.trajectory.segments.push(segment);
        outcome?;
        self.stepper.restart(&mut self.field, &self.trajectory.last);
        Ok(true)
    }

    /// Records the instant that has cut `segment` short. If it `is_event`, more happened than a switch in the rates.
    fn note_instant(&mut self, segment: &Segment, is_event: bool) {
        let time = self.trajectory.end();
        let is_crowded = time - segment.start <= 1e-11 * time.abs().max(1e-3 * segment.length);
        self.crowded = if is_crowded { self.crowded + 1 } else { 0 };
        if is_event && self.trajectory.events.last() != Some(&time) {
            self.trajectory.events.push(time);
        }
    }
}
