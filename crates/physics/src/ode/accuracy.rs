//! How much error a step may make in each state.
//!
//! States in SI can be sixty decades apart, so each is measured against its own size.

use super::field::Field;
use super::linear::{moved, uneven, zeros};

/// A state keeps its relative accuracy until it has shrunk to this share of its greatest size.
const FLOOR: f64 = 1e-5;
/// The share of its size that a state is still credited with a step later, so that passing through zero is cheap.
const MEMORY: f64 = 0.8;
/// A relative change in the point that rounding could nearly account for.
const NUDGE: f64 = 1e-14;

pub(super) struct Accuracy {
    pub tolerance: f64,
    /// The size of each state, as it has been lately.
    pub sizes: Vec<f64>,
    /// How much rounding may change each rate. No step is short enough to do better.
    pub jitter: Vec<f64>,
    /// The greatest size that each state is expected to reach, since one that starts at zero has none yet.
    expected: Vec<f64>,
    peaks: Vec<f64>,
    /// The greatest error of any step in each state, of those that rounding does not explain.
    worst: Vec<f64>,
}

impl Accuracy {
    /// States that start at zero are expected to grow about as large as the others. [`Self::revised`] checks that.
    pub(super) fn new(start: &[f64], tolerance: f64) -> Self {
        let largest = start[1..].iter().fold(0.0, |largest, it| it.abs().max(largest));
        let guess = if largest > 0.0 { largest } else { 1.0 };
        let mut expected = start.to_vec();
        for size in &mut expected {
            *size = if *size == 0.0 { 0.01 * guess } else { size.abs() };
        }
        Self::expecting(expected, tolerance)
    }

    fn expecting(expected: Vec<f64>, tolerance: f64) -> Self {
        let none = || zeros(expected.len());
        Self { tolerance, sizes: none(), jitter: none(), peaks: none(), worst: none(), expected }
    }

    /// The accuracy for a second run, if some state stayed so small that its errors were too large for it.
    pub(super) fn revised(&self) -> Option<Self> {
        let mut expected = self.expected.clone();
        let mut is_needed = false;
        for (index, &peak) in self.peaks.iter().enumerate().skip(1) {
            if peak > 0.0 {
                is_needed |= FLOOR * expected[index] > peak
                    && self.worst[index] > 10.0 * self.tolerance * peak;
                expected[index] = expected[index].min(peak);
            }
        }
        is_needed.then(|| Self::expecting(expected, self.tolerance))
    }

    /// Notes that the motion has reached `point`.
    pub(super) fn reach(&mut self, point: &[f64]) {
        for (index, value) in point.iter().enumerate() {
            let peak = self.peaks[index].max(value.abs());
            let floor = FLOOR * peak.max(self.expected[index]);
            self.peaks[index] = peak;
            self.sizes[index] = value.abs().max(MEMORY * self.sizes[index]).max(floor);
        }
    }

    pub(super) fn measure_jitter(&mut self, field: &mut Field, point: &[f64], rates: &[f64]) {
        let nudge = uneven(point);
        let above = field.rates_at(&moved(point, NUDGE, &nudge));
        let below = field.rates_at(&moved(point, -NUDGE, &nudge));
        for (index, rate) in rates.iter().enumerate() {
            let (up, down) = (above[index] - rate, rate - below[index]);
            // The smaller of the two, since a jump in the rate on one side is no rounding.
            let jitter = if up.abs() < down.abs() { up } else { down };
            self.jitter[index] = if jitter.is_finite() { jitter } else { 0.0 };
        }
    }

    /// The largest of `errors`, each as a multiple of what it may be in a step to `point`: `leniency` times the
    /// tolerance, and what is `unavoidable`. It is infinite if one is not a number.
    pub(super) fn norm(
        &self,
        errors: &[f64],
        point: &[f64],
        leniency: f64,
        unavoidable: &[f64],
    ) -> f64 {
        let mut largest = 0.0;
        for index in 1..errors.len() {
            let size = self.sizes[index].max(point[index].abs());
            let allowed = leniency * self.tolerance * size + unavoidable[index].abs();
            let ratio = errors[index].abs() / (allowed + f64::MIN_POSITIVE);
            if ratio.is_nan() {
                return f64::INFINITY;
            }
            largest = ratio.max(largest);
        }
        largest
    }

    /// Notes the `errors` of a step that was kept.
    pub(super) fn record(&mut self, errors: &[f64], weight: f64, unavoidable: &[f64]) {
        for (index, worst) in self.worst.iter_mut().enumerate() {
            *worst = worst.max(weight * (errors[index].abs() - unavoidable[index].abs()));
        }
    }
}
