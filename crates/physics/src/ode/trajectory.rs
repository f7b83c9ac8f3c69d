//! A finished run, which can be read at any time.

use super::Ending;
use super::linear::zeros;

/// A value this much smaller than its change through a step is a zero that the solver's error has blurred.
const BLUR: f64 = 1e-8;

/// The motion through one step, as a polynomial for each part of the point.
#[derive(Clone, Debug, Default)]
pub(super) struct Segment {
    pub start: f64,
    pub length: f64,
    /// Points `a, b, c…` in a row. At the fraction `s` of the step, the point is `a + s(b + (1 − s)(c + s(…)))`.
    pub terms: Vec<f64>,
}

impl Segment {
    pub(super) fn read(&self, time: f64, point: &mut [f64]) {
        let size = point.len();
        let fraction = (time - self.start) / self.length;
        point.fill(0.0);
        for (order, term) in self.terms.chunks_exact(size).enumerate().rev() {
            let factor = if order % 2 == 0 { fraction } else { 1.0 - fraction };
            for (part, term) in point.iter_mut().zip(term) {
                *part = term + factor * *part;
            }
        }
        point[0] = time;
    }

    /// Makes zero the states of `point` that cannot be told from it.
    pub(super) fn sharpen(&self, point: &mut [f64]) {
        let size = point.len();
        for (index, part) in point.iter_mut().enumerate().skip(1) {
            let (start, change) = (self.terms[index], self.terms[size + index]);
            if part.abs() < BLUR * change.abs().min(start.abs()) {
                *part = 0.0;
            }
        }
    }
}

/// The time and the states at every moment of a run.
#[derive(Clone, Debug)]
pub struct Trajectory {
    pub(super) first: Vec<f64>,
    /// Each holds until the next one starts.
    pub(super) segments: Vec<Segment>,
    pub(super) last: Vec<f64>,
    pub(super) events: Vec<f64>,
    pub(super) ending: Ending,
    pub(super) last_event: Option<usize>,
}

impl Trajectory {
    pub fn end(&self) -> f64 {
        self.last[0]
    }

    pub fn ending(&self) -> Ending {
        self.ending
    }

    /// The instants at which an event happened or something stuck or came loose, in order.
    pub fn events(&self) -> &[f64] {
        &self.events
    }

    /// The event that happened last.
    pub fn last_event(&self) -> Option<usize> {
        self.last_event
    }

    /// When each step began. They are short where the motion is quick.
    pub fn steps(&self) -> impl ExactSizeIterator<Item = f64> {
        self.segments.iter().map(|segment| segment.start)
    }

    /// The point at `time`, after any event then. Outside the run, it is that at the nearer end.
    pub fn at(&self, time: f64) -> Vec<f64> {
        let time = time.max(self.first[0]);
        if time >= self.end() {
            return self.last.clone();
        }
        self.read(self.segments.partition_point(|segment| segment.start <= time), time)
    }

    /// The point at `time`, before any event then.
    pub fn before(&self, time: f64) -> Vec<f64> {
        if time > self.end() {
            return self.last.clone();
        }
        self.read(self.segments.partition_point(|segment| segment.start < time), time)
    }

    /// Reads the last of the first `count` segments.
    fn read(&self, count: usize, time: f64) -> Vec<f64> {
        let Some(segment) = self.segments[..count].last() else { return self.first.clone() };
        let mut point = zeros(self.first.len());
        segment.read(time, &mut point);
        if time > segment.start {
            segment.sharpen(&mut point);
        }
        point
    }
}
