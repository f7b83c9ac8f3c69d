//! One step of Radau IIA, of order 5, for stiff problems.

use super::accuracy::Accuracy;
use super::coefficients::{ALPHA, BETA, FROM_STAGES, GAMMA, NODES, TO_STAGES};
use super::field::Field;
use super::linear::{Matrix, add, are_finite, uneven, zeros};
use super::stepper::{Attempt, Step};
use super::trajectory::Segment;

const MOST_ITERATIONS: usize = 7;
/// Newton's method goes on until it is within this share of the error that is allowed.
const NEWTON_SHARE: f64 = 1e-3;
/// If each iteration shrinks the error by less than this, the Jacobian is worth taking afresh.
const SLOW: f64 = 0.01;

#[derive(Default)]
pub(super) struct Implicit {
    /// By columns. It is empty when it has to be taken afresh.
    jacobian: Vec<f64>,
    /// The size of its largest eigenvalue, roughly.
    fastest_rate: f64,
    /// The length of step that the two matrices are for.
    factored_for: f64,
    real: Matrix,
    /// A complex matrix, with the real and imaginary part of each unknown side by side.
    complex: Matrix,
    /// The step before, whose continuation is the first guess at the next.
    previous: Option<Segment>,
}

impl Implicit {
    /// Drops all that it knows, since the motion has changed.
    pub(super) fn forget(&mut self) {
        self.jacobian.clear();
        self.previous = None;
    }

    pub(super) fn attempt(
        &mut self,
        field: &mut Field,
        accuracy: &mut Accuracy,
        step: &mut Step,
    ) -> Attempt {
        let is_fresh = self.jacobian.is_empty();
        if is_fresh {
            self.take_jacobian(field, accuracy, step);
        }
        if is_fresh || (self.factored_for / step.length - 1.0).abs() > 1e-6 {
            field.work += self.factor(step.from.len(), step.length) as u64;
        }
        // The error is judged by that of the dense output, whose order is 3. The steps' ends are far better.
        let leniency = (0.1 / libm::cbrt(accuracy.tolerance)).max(1.0);
        let mut unavoidable = accuracy.jitter.clone();
        self.real.solve(&mut unavoidable);

        let solved = self.solve_stages(field, accuracy, step, leniency, &unavoidable);
        let Some((changes, contraction)) = solved else {
            if !is_fresh {
                self.jacobian.clear();
            }
            return Attempt::Failed;
        };
        write_terms(step, &changes);
        let segment = step.segment();
        let mut error = 0.0;
        // At the start of a step a stiff state has no error to see, however poorly it is interpolated.
        for (fraction, weight) in [(0.0, 1.0), (0.4, 3.0)] {
            let errors = self.errors(field, step, &segment, fraction);
            error = (weight * accuracy.norm(&errors, &step.to, leniency, &unavoidable)).max(error);
            if error > 1.0 {
                return Attempt::Inaccurate(error);
            }
            accuracy.record(&errors, 1.0 / leniency, &unavoidable);
        }
        field.rates(&step.to, &mut step.end_rates);
        if !are_finite(&step.end_rates) {
            return Attempt::Failed;
        }
        self.previous = Some(segment);
        if contraction > SLOW {
            self.jacobian.clear();
        }
        Attempt::Kept { error, stiffness: step.length * self.fastest_rate }
    }

    fn take_jacobian(&mut self, field: &mut Field, accuracy: &Accuracy, step: &Step) {
        let size = step.from.len();
        self.jacobian = zeros(size * size);
        let mut point = step.from.clone();
        for (index, column) in self.jacobian.chunks_exact_mut(size).enumerate() {
            point[index] += 1e-8 * accuracy.sizes[index];
            let nudge = point[index] - step.from[index];
            field.rates(&point, column);
            point[index] = step.from[index];
            for (entry, rate) in column.iter_mut().zip(&step.rates) {
                let slope = (*entry - rate) / nudge;
                *entry = if slope.is_finite() { slope } else { 0.0 };
            }
        }
        // By powers of the matrix, two at a time so that an oscillation's pair of eigenvalues is seen.
        let mut vector = uneven(&accuracy.sizes);
        vector[0] = 0.0;
        let mut growths = [0.0; 2];
        for round in 0..6 {
            let mut product = zeros(size);
            for (column, part) in self.jacobian.chunks_exact(size).zip(&vector) {
                add(&mut product, *part, column);
            }
            let ratios = product.iter().zip(&accuracy.sizes).map(|(part, size)| part.abs() / size);
            let growth = ratios.fold(f64::MIN_POSITIVE, f64::max);
            growths[round % 2] = growth;
            vector.fill(0.0);
            add(&mut vector, 1.0 / growth, &product);
        }
        self.fastest_rate = libm::sqrt(growths[0] * growths[1]);
    }

    /// Gives the number of operations taken.
    fn factor(&mut self, size: usize, length: f64) -> usize {
        (self.real, self.complex) = (Matrix::new(size), Matrix::new(2 * size));
        for row in 0..size {
            for column in 0..size {
                let entry = -self.jacobian[column * size + row];
                let diagonal = if row == column { 1.0 / length } else { 0.0 };
                *self.real.entry(row, column) = entry + GAMMA * diagonal;
                *self.complex.entry(2 * row, 2 * column) = entry + ALPHA * diagonal;
                *self.complex.entry(2 * row + 1, 2 * column + 1) = entry + ALPHA * diagonal;
            }
            *self.complex.entry(2 * row, 2 * row + 1) = BETA / length;
            *self.complex.entry(2 * row + 1, 2 * row) = -BETA / length;
        }
        self.factored_for = length;
        (self.real.factor() + self.complex.factor()) / 2
    }

    /// How far the point moves to each of the three stages, in a row, and how fast Newton's method closed in.
    fn solve_stages(
        &self,
        field: &mut Field,
        accuracy: &Accuracy,
        step: &mut Step,
        leniency: f64,
        unavoidable: &[f64],
    ) -> Option<(Vec<f64>, f64)> {
        let size = step.from.len();
        let mut changes = zeros(3 * size);
        for (change, node) in changes.chunks_exact_mut(size).zip([NODES[0], NODES[1], 1.0]) {
            if let Some(previous) = &self.previous {
                previous.read(step.from[0] + node * step.length, change);
                add(change, -1.0, &step.from);
            }
            change[0] = node * step.length;
        }
        let (mut rates, mut real, mut complex) = (zeros(3 * size), zeros(size), zeros(2 * size));
        let (mut largest, mut last_norm) = (zeros(size), f64::INFINITY);
        for iteration in 0..MOST_ITERATIONS {
            for (change, rates) in changes.chunks_exact(size).zip(rates.chunks_exact_mut(size)) {
                step.to.copy_from_slice(&step.from);
                add(&mut step.to, 1.0, change);
                field.rates(&step.to, rates);
            }
            for index in 1..size {
                let of_stages =
                    |row: &[f64]| [row[index], row[size + index], row[2 * size + index]];
                let [a, b, c] = transform(&FROM_STAGES, of_stages(&changes));
                let wanted = transform(&FROM_STAGES, of_stages(&rates));
                real[index] = wanted[0] - GAMMA * a / step.length;
                complex[2 * index] = wanted[1] - (ALPHA * b + BETA * c) / step.length;
                complex[2 * index + 1] = wanted[2] - (ALPHA * c - BETA * b) / step.length;
            }
            (real[0], complex[0], complex[1]) = (0.0, 0.0, 0.0);
            self.real.solve(&mut real);
            self.complex.solve(&mut complex);
            field.work += (3 * size * size) as u64;
            for index in 1..size {
                let solved = [real[index], complex[2 * index], complex[2 * index + 1]];
                largest[index] = 0.0;
                for (stage, correction) in transform(&TO_STAGES, solved).into_iter().enumerate() {
                    changes[stage * size + index] += correction;
                    largest[index] += correction.abs() / 3.0;
                }
            }
            let norm = accuracy.norm(&largest, &step.to, NEWTON_SHARE * leniency, unavoidable);
            let contraction = norm / last_norm;
            let is_closing = contraction < 0.9;
            if norm <= 1.0 || iteration > 0 && is_closing && norm * contraction < 1.0 - contraction
            {
                return Some((changes, contraction));
            } else if !is_closing {
                break;
            }
            last_norm = norm;
        }
        None
    }

    /// The errors that follow from how far the polynomial is from obeying the equations at one place.
    fn errors(&self, field: &mut Field, step: &Step, segment: &Segment, fraction: f64) -> Vec<f64> {
        let size = step.from.len();
        let mut errors = step.rates.clone();
        if fraction > 0.0 {
            let mut point = zeros(size);
            segment.read(segment.start + fraction * segment.length, &mut point);
            field.rates(&point, &mut errors);
        }
        let slopes = [1.0, 1.0 - 2.0 * fraction, fraction * (2.0 - 3.0 * fraction)];
        for (term, slope) in segment.terms[size..].chunks_exact(size).zip(slopes) {
            add(&mut errors, -slope / segment.length, term);
        }
        errors[0] = 0.0;
        self.real.solve(&mut errors);
        errors
    }
}

fn transform(matrix: &[[f64; 3]; 3], [a, b, c]: [f64; 3]) -> [f64; 3] {
    let row = |row: &[f64; 3]| row[0] * a + row[1] * b + row[2] * c;
    [row(&matrix[0]), row(&matrix[1]), row(&matrix[2])]
}

/// Writes the step's end, and the cubic through its start and its three stages.
fn write_terms(step: &mut Step, changes: &[f64]) {
    let size = step.from.len();
    step.terms = zeros(4 * size);
    for index in 0..size {
        let whole = changes[2 * size + index];
        let bulge = |stage: usize| {
            (changes[stage * size + index] / NODES[stage] - whole) / (1.0 - NODES[stage])
        };
        let skew = (bulge(1) - bulge(0)) / (NODES[1] - NODES[0]);
        step.to[index] = step.from[index] + whole;
        step.terms[index] = step.from[index];
        step.terms[size + index] = whole;
        step.terms[2 * size + index] = bulge(0) - NODES[0] * skew;
        step.terms[3 * size + index] = skew;
    }
}
