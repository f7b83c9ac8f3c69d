//! One step of Dormand and Prince's method of order 8, for problems that are not stiff.

use super::accuracy::Accuracy;
use super::coefficients::{DENSE, ERRORS, STAGES};
use super::field::Field;
use super::linear::{add, are_finite, zeros};
use super::stepper::{Attempt, Step};

/// The stage whose point is the step's end.
const END: usize = 12;

pub(super) struct Explicit {
    /// The rates at each stage, in a row.
    stages: Vec<f64>,
    point: Vec<f64>,
    /// The point of the stage before [`END`], which is at the same time.
    rival: Vec<f64>,
    errors: [Vec<f64>; 2],
    unavoidable: Vec<f64>,
}

impl Explicit {
    pub(super) fn new(size: usize) -> Self {
        Self {
            stages: zeros(size * (STAGES.len() + 1)),
            point: zeros(size),
            rival: zeros(size),
            errors: [zeros(size), zeros(size)],
            unavoidable: zeros(size),
        }
    }

    pub(super) fn attempt(
        &mut self,
        field: &mut Field,
        accuracy: &mut Accuracy,
        step: &mut Step,
    ) -> Attempt {
        let size = step.from.len();
        self.stages[..size].copy_from_slice(&step.rates);
        for stage in 1..END {
            self.take_stage(stage, field, step);
        }
        self.rival.copy_from_slice(&self.point);
        self.take_stage(END, field, step);
        step.to.copy_from_slice(&self.point);
        step.end_rates.copy_from_slice(&self.stages[END * size..][..size]);

        self.unavoidable.fill(0.0);
        add(&mut self.unavoidable, step.length, &accuracy.jitter);
        let mut norms = [0.0; 2];
        for (order, errors) in self.errors.iter_mut().enumerate() {
            combine(errors, &ERRORS[order], &self.stages, step.length);
            norms[order] = accuracy.norm(errors, &step.to, 1.0, &self.unavoidable);
        }
        // The ratio of the two lower orders' errors tells how much better the eighth does.
        let [fifth, third] = norms;
        let share = fifth / libm::sqrt(fifth * fifth + 0.01 * third * third + f64::MIN_POSITIVE);
        let error = fifth * share;
        if error > 1.0 {
            return Attempt::Inaccurate(error);
        }
        self.write_terms(field, step);
        if error.is_nan() || !are_finite(&step.terms) {
            return Attempt::Failed;
        }
        accuracy.record(&self.errors[0], share, &self.unavoidable);
        Attempt::Kept { error, stiffness: step.length * self.fastest_rate(accuracy, step) }
    }

    fn take_stage(&mut self, stage: usize, field: &mut Field, step: &Step) {
        let size = step.from.len();
        combine(&mut self.point, STAGES[stage - 1], &self.stages, step.length);
        add(&mut self.point, 1.0, &step.from);
        field.rates(&self.point, &mut self.stages[stage * size..][..size]);
    }

    fn write_terms(&mut self, field: &mut Field, step: &mut Step) {
        for stage in END + 1..=STAGES.len() {
            self.take_stage(stage, field, step);
        }
        let size = step.from.len();
        step.terms = zeros(size * (4 + DENSE.len()));
        for index in 0..size {
            let change = step.to[index] - step.from[index];
            let [first, last] =
                [step.rates[index], step.end_rates[index]].map(|it| it * step.length);
            step.terms[index] = step.from[index];
            step.terms[size + index] = change;
            step.terms[2 * size + index] = first - change;
            step.terms[3 * size + index] = 2.0 * change - first - last;
        }
        for (term, weights) in step.terms[4 * size..].chunks_exact_mut(size).zip(&DENSE) {
            combine(term, weights, &self.stages, step.length);
        }
    }

    /// About how fast neighbouring solutions close in or part, from two points at the step's end.
    fn fastest_rate(&self, accuracy: &Accuracy, step: &Step) -> f64 {
        let size = step.from.len();
        let (mut apart, mut rates_apart) = (f64::MIN_POSITIVE, 0.0);
        for index in 1..size {
            let rival_rate = self.stages[(END - 1) * size + index];
            let scale = accuracy.sizes[index];
            apart = apart.max((step.to[index] - self.rival[index]).abs() / scale);
            rates_apart = ((step.end_rates[index] - rival_rate).abs() / scale).max(rates_apart);
        }
        rates_apart / apart
    }
}

/// Sets `total` to `length` times the weighted sum of the `stages`.
fn combine(total: &mut [f64], weights: &[f64], stages: &[f64], length: f64) {
    let size = total.len();
    for (index, total) in total.iter_mut().enumerate() {
        let mut sum = 0.0;
        let mut place = index;
        for weight in weights {
            sum += weight * stages[place];
            place += size;
        }
        *total = length * sum;
    }
}
