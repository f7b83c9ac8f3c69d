//! Where a given's slider stops.

use crate::message::Key;
use crate::number;
use crate::range::Range;
use carom_quantities::{Given, Span};

/// Values within this fraction of a step differ only by rounding.
const SAME_STOP: f64 = 1e-6;

/// It stops at each step, and also at its far end and its starting value, which may lie between steps.
#[derive(Clone, Copy)]
pub struct Slider {
    span: Span,
    start: f64,
}

impl Slider {
    pub fn of(given: &Given) -> Self {
        Self { span: given.span, start: given.start() }
    }

    pub fn range(self) -> Range {
        let Span { min, max, step } = self.span;
        Range { min, max, step }
    }

    /// Some stops, among them the nearest on each side of `value`.
    pub fn stops_around(self, value: f64) -> impl Iterator<Item = f64> {
        let steps = [-1.0, 0.0, 1.0].map(|by| self.span.nearest(value + by * self.span.step));
        [self.start, self.span.min, self.span.max].into_iter().chain(steps)
    }

    /// In characters. It is taken from the stops at the ends, so that a box keeps its width while its slider moves.
    pub fn longest_text(self) -> usize {
        let stops = [self.span.min, self.span.max].map(|end| self.stops_around(end));
        stops.into_iter().flatten().map(|it| number::typed(it, '.').len()).max().unwrap_or(0)
    }

    pub fn nearest(self, value: f64) -> f64 {
        let value = self.range().clamp(value);
        let distance = |stop: &f64| (stop - value).abs();
        self.stops_around(value).min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(value)
    }

    /// The stop that is nearest to this `fraction` of the way along.
    pub fn along(self, fraction: f64) -> f64 {
        self.nearest(self.span.min * (1.0 - fraction) + self.span.max * fraction)
    }

    pub fn after_key(self, value: f64, key: Key) -> Option<f64> {
        let is_apart = |stop: &f64| (stop - value).abs() > self.span.step * SAME_STOP;
        let stops = self.stops_around(value).filter(is_apart);
        Some(match key {
            Key::Left | Key::Down => stops.filter(|&it| it < value).fold(self.span.min, f64::max),
            Key::Right | Key::Up => stops.filter(|&it| it > value).fold(self.span.max, f64::min),
            _ => self.nearest(self.range().after_key(value, key)?),
        })
    }
}
