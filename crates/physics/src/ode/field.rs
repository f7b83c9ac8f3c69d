//! The equations as they stand between two instants: on which side of each surface, and held on which.

use super::holds::Hold;
use super::linear::{moved, sign, uneven, zeros};
use super::{Equations, MOST_WORK};

/// The relative error that rounding may leave in a gap, with room to spare.
const ROUNDING: f64 = 1e-13;
/// A hop from a surface is no hop if it is lower than this share of the greatest gap.
const LOWEST_HOP: f64 = 1e-10;

pub(super) struct Field<'a> {
    pub equations: &'a mut dyn Equations,
    pub sides: Vec<f64>,
    /// How far each gap may stray to the wrong side. It is zero unless the motion has yet to leave the surface.
    pub slacks: Vec<f64>,
    /// The greatest size of each gap so far.
    pub peaks: Vec<f64>,
    pub holds: Vec<Hold>,
    /// A time short enough to take differences over.
    pub moment: f64,
    /// The solver's own operations, beside those of the equations.
    pub work: u64,
    start: f64,
}

/// How a point on a surface is moving.
pub(super) struct Departure {
    pub slope: f64,
    pub acceleration: f64,
    /// The slope is too small to take it anywhere.
    pub is_slow: bool,
    /// The side that it is bound for, or zero.
    pub heading: f64,
}

impl<'a> Field<'a> {
    pub(super) fn new(equations: &'a mut dyn Equations, start: f64, end: f64, work: u64) -> Self {
        let count = equations.surfaces();
        Self {
            equations,
            sides: zeros(count),
            slacks: zeros(count),
            peaks: zeros(count),
            holds: Vec::new(),
            moment: 1e-6 * (end - start),
            work,
            start,
        }
    }

    pub(super) fn is_exhausted(&self) -> bool {
        self.work + self.equations.work() > MOST_WORK
    }

    pub(super) fn rates(&mut self, point: &[f64], rates: &mut [f64]) {
        self.work += 8 * point.len() as u64;
        if self.holds.is_empty() {
            self.equations.rates(point, &self.sides, rates);
        } else {
            self.held_rates(point, rates);
        }
    }

    pub(super) fn rates_at(&mut self, point: &[f64]) -> Vec<f64> {
        let mut rates = zeros(point.len());
        self.rates(point, &mut rates);
        rates
    }

    pub(super) fn gaps(&mut self, point: &[f64]) -> Vec<f64> {
        let mut gaps = zeros(self.sides.len());
        self.equations.gaps(point, &mut gaps);
        gaps
    }

    pub(super) fn slopes_along(&mut self, point: &[f64], velocity: &[f64]) -> Vec<f64> {
        let mut slopes = zeros(self.sides.len());
        self.equations.slopes(point, velocity, &mut slopes);
        slopes
    }

    /// How fast each gap is changing.
    pub(super) fn slopes(&mut self, point: &[f64]) -> Vec<f64> {
        let rates = self.rates_at(point);
        self.slopes_along(point, &rates)
    }

    /// How much of each gap's change along `vector` may be rounding. Along the point itself, that is the gap's own.
    pub(super) fn roundings(&mut self, point: &[f64], vector: &[f64]) -> Vec<f64> {
        let mut roundings = self.slopes_along(point, &uneven(vector));
        for rounding in &mut roundings {
            let size = if rounding.is_finite() { rounding.abs() } else { 0.0 };
            *rounding = ROUNDING * size + f64::MIN_POSITIVE;
        }
        roundings
    }

    /// The largest gap at which a point still counts as on `surface`.
    pub(super) fn thickness(&self, surface: usize, rounding: f64) -> f64 {
        1e-6 * self.peaks[surface] + 1e3 * rounding
    }

    pub(super) fn departure(&mut self, surface: usize, point: &[f64]) -> Departure {
        let rates = self.rates_at(point);
        let slope = self.slopes_along(point, &rates)[surface];
        let rounding = self.roundings(point, &rates)[surface];
        let ahead = self.slopes(&moved(point, self.moment, &rates))[surface];
        let behind = self.slopes(&moved(point, -self.moment, &rates))[surface];
        let change = if (ahead - behind).abs() > rounding { ahead - behind } else { 0.0 };
        let acceleration = change / (2.0 * self.moment);

        let lowest =
            LOWEST_HOP * self.peaks[surface] + 10.0 * self.roundings(point, point)[surface];
        let duration = (slope / acceleration).abs();
        let is_low = duration * slope.abs() < lowest && duration < 1e-3 * (point[0] - self.start);
        let is_slow = is_low || slope.abs() <= rounding;
        let heading = if is_slow || slope.is_nan() { sign(acceleration) } else { sign(slope) };
        Departure { slope, acceleration, is_slow, heading }
    }

    /// How far `point` is from changing each side, or from being let go. Zero or less means that it has.
    pub(super) fn clearances(&mut self, point: &[f64], clearances: &mut [f64]) {
        self.work += 8 * (point.len() + clearances.len()) as u64;
        self.equations.gaps(point, clearances);
        let margins = self.margins(point, clearances);
        for (surface, gap) in clearances.iter_mut().enumerate() {
            let side = self.sides[surface];
            *gap = match side {
                0.0 => self.slacks[surface] - gap.abs(),
                _ if side.is_nan() && !gap.is_nan() => -1.0,
                _ => self.slacks[surface] + side * *gap,
            };
        }
        for (hold, margin) in self.holds.iter().zip(margins) {
            clearances[hold.surface] = margin;
        }
    }

    /// Lets the motion stay about as near to `surface` as `point` is, without that being a crossing.
    pub(super) fn linger(&mut self, surface: usize, point: &[f64]) {
        let gap = self.gaps(point)[surface];
        let rounding = self.roundings(point, point)[surface];
        let side = self.sides[surface];
        let astray = if side == 0.0 { gap.abs() } else { (-side * gap).max(0.0) };
        let is_on = gap.abs() <= self.thickness(surface, rounding);
        self.slacks[surface] = if is_on { astray + rounding } else { 0.0 };
    }

    /// Takes the measure of the gaps at the end of a step, before it is searched for crossings.
    pub(super) fn look_ahead(&mut self, point: &[f64]) {
        let gaps = self.gaps(point);
        for (peak, gap) in self.peaks.iter_mut().zip(&gaps) {
            if gap.is_finite() {
                *peak = peak.max(gap.abs());
            }
        }
        if self.slacks.iter().any(|slack| *slack > 0.0) {
            for (surface, mut least) in self.roundings(point, point).into_iter().enumerate() {
                if self.sides[surface] == 0.0 {
                    // A point that leaves from rest must have gained some speed before an event can turn it back.
                    least += 1e-12 * self.peaks[surface];
                }
                if self.slacks[surface] > 0.0 {
                    self.slacks[surface] = self.slacks[surface].max(least);
                }
            }
        }
    }

    /// Takes in the slack of each surface that the motion has left, given its `clearances`, and says if any was.
    pub(super) fn tighten(&mut self, clearances: &[f64]) -> bool {
        let mut has_left = false;
        for (surface, clearance) in clearances.iter().enumerate() {
            let slack = self.slacks[surface];
            if slack > 0.0 && *clearance > 3.0 * slack && self.hold_on(surface).is_none() {
                self.slacks[surface] = 0.0;
                has_left = true;
            }
        }
        has_left
    }
}
