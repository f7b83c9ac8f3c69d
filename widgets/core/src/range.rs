//! What a slider spans, and how it steps.

use crate::message::Key;
use crate::number;

/// A step suits a range that has this many of them on each side of its middle.
const SUITABLE_STEPS: std::ops::RangeInclusive<f64> = 5.0..=500.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Range {
    pub min: f64,
    pub max: f64,
    pub step: f64,
}

impl Range {
    /// The same range between other ends, with a step that still suits it.
    pub fn between(self, min: f64, max: f64) -> Self {
        let half = max / 2.0 - min / 2.0;
        let suits = SUITABLE_STEPS.contains(&(half / self.step));
        let step = if suits { self.step } else { number::shift(1.0, number::magnitude(half) - 2) };
        Self { min, max, step }
    }

    pub fn holding(self, value: f64) -> Self {
        self.between(self.min.min(value), self.max.max(value))
    }

    pub fn holds(self, value: f64) -> bool {
        (self.min..=self.max).contains(&value)
    }

    pub fn clamp(self, value: f64) -> f64 {
        value.max(self.min).min(self.max)
    }

    /// Where `key` takes `value`, before it is snapped.
    pub fn after_key(self, value: f64, key: Key) -> Option<f64> {
        Some(match key {
            Key::Left | Key::Down => value - self.step,
            Key::Right | Key::Up => value + self.step,
            Key::PageDown => value - 10.0 * self.step,
            Key::PageUp => value + 10.0 * self.step,
            Key::Home => self.min,
            Key::End => self.max,
            Key::Enter => return None,
        })
    }

    /// The nearest step, or an end of the range.
    pub fn snap(self, value: f64) -> f64 {
        let inside = self.min < value && value < self.max;
        self.clamp(if inside { number::snap(value, self.step) } else { value })
    }
}
