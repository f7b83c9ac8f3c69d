//! The numbers along an axis, kept short and apart.

use std::ops::RangeInclusive;

use carom_quantities::{Axis, to_figures};
use carom_widgets_core::number;

/// An axis that reaches one of these powers of ten is numbered in full.
const PLAIN_POWERS: RangeInclusive<i32> = -2..=4;
/// Enough figures for any tick, and too few for rounding error.
const FIGURES: i32 = 12;
/// How many digits fit along the x axis on a small phone.
const PHONE_DIGITS: f64 = 36.0;
/// A longer number would stick out of the picture, if it were centred on an end of the x axis.
pub(crate) const LONGEST_CENTRED: usize = 6;

pub(crate) struct Scale {
    /// The power of ten that the axis's title carries for all of its numbers.
    pub power: i32,
    pub ticks: Vec<Tick>,
}

pub(crate) struct Tick {
    /// Of the way along the axis.
    pub fraction: f64,
    pub rule: Rule,
    pub text: String,
}

/// The line across the picture at a tick.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Rule {
    Zero,
    Major,
    /// Within a decade of a logarithmic axis.
    Minor,
}

impl Scale {
    pub(crate) fn of(axis: Axis, mark: char) -> Self {
        let power = number::magnitude(axis.max.abs().max(axis.min.abs()));
        let power = if PLAIN_POWERS.contains(&power) { 0 } else { power };
        let tick = |value| Tick {
            fraction: axis.fraction(value),
            rule: if value == 0.0 { Rule::Zero } else { Rule::Major },
            text: number::given(to_figures(number::shift(value, -power), FIGURES), mark),
        };
        Self { power, ticks: axis.ticks().map(tick).collect() }
    }

    /// The length of its longest number, in characters.
    pub(crate) fn widest(&self) -> usize {
        self.ticks.iter().map(|tick| tick.text.chars().count()).max().unwrap_or(0)
    }

    /// With its rules alone.
    pub(crate) fn unnumbered(mut self) -> Self {
        self.ticks.iter_mut().for_each(|tick| tick.text.clear());
        self
    }

    /// The decades of a logarithmic axis keep their numbers, and others do where there is room.
    fn without_crowded_minors(mut self) -> Self {
        for index in 0..self.ticks.len() {
            let tick = &self.ticks[index];
            let crowds = |(at, other): (usize, &Tick)| {
                let lengths = tick.text.chars().count() + other.text.chars().count();
                let room = (other.fraction - tick.fraction).abs() * PHONE_DIGITS;
                let stays = !other.text.is_empty() && (at < index || other.rule != Rule::Minor);
                stays && room < lengths as f64 / 2.0 + 1.0
            };
            if tick.rule == Rule::Minor && self.ticks.iter().enumerate().any(crowds) {
                self.ticks[index].text.clear();
            }
        }
        self
    }

    /// With only as many numbers as fit side by side. Zero is always among them.
    pub(crate) fn thinned(mut self) -> Self {
        if self.ticks.iter().any(|tick| tick.rule == Rule::Minor) {
            return self.without_crowded_minors();
        }
        let [first, second, ..] = &self.ticks[..] else { return self };
        let room = (second.fraction - first.fraction) * PHONE_DIGITS;
        // A long number at an end lies wholly to one side of its tick.
        let widest = self.widest();
        let needed = if widest > LONGEST_CENTRED { widest * 3 / 2 } else { widest } + 1;
        let stride = (needed as f64 / room).ceil().max(1.0) as usize;
        let kept = self.ticks.iter().position(|tick| tick.rule == Rule::Zero).unwrap_or(0);
        for (index, tick) in self.ticks.iter_mut().enumerate() {
            if !index.abs_diff(kept).is_multiple_of(stride) {
                tick.text.clear();
            }
        }
        self
    }
}
