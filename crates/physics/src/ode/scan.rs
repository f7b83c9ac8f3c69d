//! Finding the first moment in a step at which a side changes.
//!
//! A step may be far longer than a thin floor takes to pass, so the gaps are followed in strides of their own. A
//! stride is short enough when each gap bends through it by much less than its distance from zero.

use super::field::Field;
use super::linear::zeros;
use super::trajectory::Segment;

/// Where a stride is sampled. It is off centre, so as not to keep time with anything that repeats.
const INSIDE: f64 = 0.4472;

/// A time, and the clearance of each surface then.
#[derive(Default)]
struct Sample {
    time: f64,
    clearances: Vec<f64>,
}

impl Sample {
    fn has_crossed(&self) -> bool {
        self.clearances.iter().any(|clearance| *clearance <= 0.0)
    }
}

/// Two times as close as can be, with a crossing between them.
pub(super) struct Crossing {
    pub before: f64,
    pub after: f64,
}

pub(super) struct Scanner {
    stride: f64,
    point: Vec<f64>,
    /// The start, inside and end of a stride.
    samples: [Sample; 3],
}

impl Scanner {
    pub(super) fn new(size: usize, surfaces: usize, stride: f64) -> Self {
        let sample = || Sample { time: 0.0, clearances: zeros(surfaces) };
        Self { stride, point: zeros(size), samples: [sample(), sample(), sample()] }
    }

    /// Searches `segment` up to `end`. It finds nothing once the field is exhausted.
    pub(super) fn scan(
        &mut self,
        field: &mut Field,
        segment: &Segment,
        end: f64,
    ) -> Option<Crossing> {
        let grain = 2.0 * f64::EPSILON * segment.start.abs().max(end.abs());
        self.sample(0, segment.start, field, segment);
        while self.samples[0].time < end {
            if field.is_exhausted() {
                return None;
            }
            let start = self.samples[0].time;
            let stride = self.stride.max(4.0 * grain).min(end - start);
            let until = if stride < end - start { start + stride } else { end };
            self.sample(1, start + INSIDE * stride, field, segment);
            self.sample(2, until, field, segment);
            let is_first = start == segment.start;
            if stride > 4.0 * grain && !self.is_resolved(field, is_first) {
                self.stride = stride / 2.0;
                continue;
            }
            self.stride = self.stride.max(2.0 * stride);
            if self.samples[1].has_crossed() {
                self.samples.swap(1, 2);
            } else if field.tighten(&self.samples[1].clearances) {
                self.sample(0, self.samples[1].time, field, segment);
                continue;
            } else if self.samples[2].has_crossed() {
                self.samples.swap(0, 1);
            } else {
                self.samples.swap(0, 2);
                continue;
            }
            return Some(self.locate(field, segment, grain));
        }

        None
    }

    fn sample(&mut self, which: usize, time: f64, field: &mut Field, segment: &Segment) {
        segment.read(time, &mut self.point);
        self.samples[which].time = time;
        field.clearances(&self.point, &mut self.samples[which].clearances);
    }

    /// Whether no crossing can be hidden between the samples.
    fn is_resolved(&self, field: &Field, is_first: bool) -> bool {
        (0..field.sides.len()).all(|surface| {
            let at = |which: usize| self.samples[which].clearances[surface];
            let (start, inside, end) = (at(0), at(1), at(2));
            let bend = (inside - start - INSIDE * (end - start)).abs();
            let is_held = field.hold_on(surface).is_some();
            let noise = if is_held { 1e-10 } else { 1e-14 * field.peaks[surface] };
            let is_leaving =
                is_first && field.slacks[surface] > 0.0 && start < inside && inside < end;
            let room = if inside.min(end) <= 0.0 {
                (end - start).abs() / 8.0
            } else {
                start.min(inside).min(end) / 3.0
            };
            bend <= room.max(noise) || is_leaving && inside > 0.0 || !bend.is_finite()
        })
    }

    /// Closes in on the crossing between the first and last samples, by the Illinois method.
    fn locate(&mut self, field: &mut Field, segment: &Segment, grain: f64) -> Crossing {
        let mut weights = [1.0; 2];
        let mut last_moved = 2;
        // The least move from either end. It grows, since a gap may be exactly zero for a while.
        let mut least = grain / 2.0;
        for round in 0.. {
            let [early, _, late] = &self.samples;
            let width = late.time - early.time;
            if width <= grain {
                break;
            }
            let mut fraction = 1.0;
            for (before, after) in early.clearances.iter().zip(&late.clearances) {
                if *after <= 0.0 {
                    let before = before * weights[0];
                    fraction = (before / (before - after * weights[1])).min(fraction);
                }
            }
            if round > 8 && round % 2 == 0 {
                fraction = 0.5;
            }
            least = (width / 2.0).min(if fraction == 1.0 { 4.0 * least } else { grain / 2.0 });
            let time = early.time + (fraction * width).max(least).min(width - least);
            self.sample(1, time, field, segment);
            let moved = usize::from(self.samples[1].has_crossed());
            self.samples.swap(1, 2 * moved);
            weights[moved] = 1.0;
            if moved == last_moved {
                weights[1 - moved] /= 2.0;
            }
            last_moved = moved;
        }
        Crossing { before: self.samples[0].time, after: self.samples[2].time }
    }
}
