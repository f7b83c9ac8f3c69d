//! Choosing the length of each step, and the method that takes it.

use super::Ending;
use super::accuracy::Accuracy;
use super::explicit::Explicit;
use super::field::Field;
use super::implicit::Implicit;
use super::linear::zeros;
use super::trajectory::Segment;

/// Free fall has no error to limit its steps, which could then pass over a brief force.
const FEWEST_STEPS: f64 = 50.0;
/// The first step's share of the run.
const FIRST_STEP: f64 = 1e-6;
/// A step this many times the fastest time scale is limited by that, and not by the motion that there is.
const STIFF: f64 = 2.0;
/// A stiff step this long shows that the method is worth its cost.
const VERY_STIFF: f64 = 20.0;
/// The tolerance of a step that cannot be any shorter.
const LAST_RESORT: f64 = 1e-5;
/// So many steps must call for the other method before it is taken up.
const PATIENCE: usize = 10;

/// The step that is being tried. A method reads the first three fields and writes the rest.
pub(super) struct Step {
    pub from: Vec<f64>,
    pub rates: Vec<f64>,
    pub length: f64,
    pub to: Vec<f64>,
    pub end_rates: Vec<f64>,
    /// As in a [`Segment`].
    pub terms: Vec<f64>,
}

impl Step {
    pub(super) fn segment(&self) -> Segment {
        Segment { start: self.from[0], length: self.length, terms: self.terms.clone() }
    }
}

/// An `error` is a multiple of what is allowed.
pub(super) enum Attempt {
    /// `stiffness` is the step's length over the problem's fastest time scale.
    Kept {
        error: f64,
        stiffness: f64,
    },
    Inaccurate(f64),
    Failed,
}

pub(super) struct Stepper {
    pub accuracy: Accuracy,
    step: Step,
    end: f64,
    span: f64,
    next_length: f64,
    /// When the motion was last taken up.
    restarted: f64,
    explicit: Explicit,
    implicit: Implicit,
    is_stiff: bool,
    steps: usize,
    /// How many more steps have lately called for the other method than did not.
    votes: usize,
    /// The votes that it takes to turn to the stiff method, which grow with each turn until one proves useful.
    patience: usize,
}

impl Stepper {
    pub(super) fn new(start: &[f64], end: f64, accuracy: Accuracy) -> Self {
        let (size, span) = (start.len(), end - start[0]);
        let step = Step {
            from: zeros(size),
            rates: zeros(size),
            length: 0.0,
            to: zeros(size),
            end_rates: zeros(size),
            terms: Vec::new(),
        };
        Self {
            accuracy,
            step,
            end,
            span,
            next_length: FIRST_STEP * span,
            restarted: f64::NEG_INFINITY,
            explicit: Explicit::new(size),
            implicit: Implicit::default(),
            is_stiff: false,
            steps: 0,
            votes: 0,
            patience: PATIENCE,
        }
    }

    /// Where the last step ended.
    pub(super) fn point(&self) -> &[f64] {
        &self.step.from
    }

    /// Goes on from `point`, which is all but where the last step ended.
    pub(super) fn correct(&mut self, field: &mut Field, point: &[f64]) {
        self.step.from.copy_from_slice(point);
        field.rates(point, &mut self.step.rates);
    }

    /// Takes up the motion from `point`, where it or its rates may have jumped.
    pub(super) fn restart(&mut self, field: &mut Field, point: &[f64]) {
        self.correct(field, point);
        self.accuracy.reach(point);
        self.accuracy.jitter.fill(0.0);
        self.implicit.forget();
        // A step that is far longer than the time between events would blur the small motion between them.
        let suited = (8.0 * (point[0] - self.restarted)).max(0.01 * self.next_length);
        self.next_length = self.next_length.min(suited).max(100.0 * self.shortest());
        self.restarted = point[0];
    }

    /// A shorter step would be lost in the rounding of the time.
    fn shortest(&self) -> f64 {
        (4.0 * f64::EPSILON * self.step.from[0].abs()).max(1e-40 * self.span)
    }

    /// Takes one step, as long as the tolerance allows.
    pub(super) fn advance(&mut self, field: &mut Field) -> Result<Segment, Ending> {
        let time = self.step.from[0];
        let mut rejections = 0;
        loop {
            if field.is_exhausted() {
                return Err(Ending::TooManySteps);
            } else if rejections == 1 || rejections == 0 && self.steps % 16 == 15 {
                self.accuracy.measure_jitter(field, &self.step.from, &self.step.rates);
            }
            let length = self.next_length.min(self.span / FEWEST_STEPS).max(self.shortest());
            let until = if time + 1.01 * length < self.end { time + length } else { self.end };
            self.step.length = until - time;
            // A jump in a rate, as from `floor`, can be placed no better than the shortest step places it.
            let tolerance = self.accuracy.tolerance;
            if length <= self.shortest() {
                self.accuracy.tolerance = tolerance.max(LAST_RESORT);
            }
            let attempt = if self.is_stiff {
                self.implicit.attempt(field, &mut self.accuracy, &mut self.step)
            } else {
                self.explicit.attempt(field, &mut self.accuracy, &mut self.step)
            };
            self.accuracy.tolerance = tolerance;
            let factor = match attempt {
                Attempt::Kept { error, stiffness } => {
                    let factor = self.growth(error).min(if rejections > 0 { 1.0 } else { 6.0 });
                    // A stiff step of the same length can use the same matrices.
                    let is_same = self.is_stiff && (1.0..1.2).contains(&factor);
                    self.next_length = if is_same { length } else { length * factor };
                    return Ok(self.keep(until, stiffness));
                }
                Attempt::Inaccurate(error) => self.growth(error).max(0.1),
                Attempt::Failed => 0.3,
            };
            if length <= self.shortest() {
                return Err(self.failure(field));
            }
            self.next_length = length * factor;
            rejections += 1;
        }
    }

    /// How much longer a step could have been, for the `error` that it made.
    fn growth(&self, error: f64) -> f64 {
        let fourth_root = libm::sqrt(libm::sqrt(error));
        0.85 / if self.is_stiff { fourth_root } else { libm::sqrt(fourth_root) }
    }

    fn keep(&mut self, until: f64, stiffness: f64) -> Segment {
        let step = &mut self.step;
        let terms = std::mem::take(&mut step.terms);
        let segment = Segment { start: step.from[0], length: step.length, terms };
        std::mem::swap(&mut step.from, &mut step.to);
        std::mem::swap(&mut step.rates, &mut step.end_rates);
        step.from[0] = until;
        self.accuracy.reach(&step.from);
        self.choose_method(stiffness);
        segment
    }

    fn choose_method(&mut self, stiffness: f64) {
        let has_far_to_go = self.end - self.step.from[0] > 100.0 * self.step.length;
        // At a tight tolerance, stiffness costs accuracy well before it costs stability.
        let threshold =
            STIFF.min(18.0 * libm::sqrt(libm::sqrt(libm::sqrt(self.accuracy.tolerance))));
        let (wants_other, needed) = match self.is_stiff {
            true => (stiffness < threshold / 2.0, PATIENCE),
            false => (stiffness > threshold && has_far_to_go, self.patience),
        };
        self.steps += 1;

        if self.is_stiff && stiffness > VERY_STIFF {
            self.patience = PATIENCE;
        }
        self.votes = if wants_other { self.votes + 1 } else { self.votes.saturating_sub(1) };
        if self.votes >= needed {
            if !self.is_stiff {
                self.patience *= 2;
            }
            (self.is_stiff, self.votes) = (!self.is_stiff, 0);
            self.implicit.forget();
        }
    }

    /// Why no step can be taken.
    fn failure(&self, field: &mut Field) -> Ending {
        let mut beyond = self.step.from.clone();
        let last_stretch = self.last_stretch();
        last_stretch.read(last_stretch.start + last_stretch.length, &mut beyond);
        let is_undefined = |rates: &[f64]| rates.iter().any(|rate| rate.is_nan());
        let is_huge = self.step.from.iter().chain(&self.step.rates).any(|it| it.abs() > 1e290);
        if !is_huge && (is_undefined(&self.step.rates) || is_undefined(&field.rates_at(&beyond))) {
            Ending::Undefined
        } else {
            Ending::BlowsUp
        }
    }

    /// A very short straight line on from where no step can be taken. An event may lie on it, as when a tank
    /// empties and its rate has no value past that.
    pub(super) fn last_stretch(&self) -> Segment {
        let length = 1e3 * self.shortest();
        let mut terms = self.step.from.clone();
        terms.extend(self.step.rates.iter().map(|rate| rate * length));
        Segment { start: self.step.from[0], length, terms }
    }
}
