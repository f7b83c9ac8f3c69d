//! An axis that may be logarithmic.

use carom_quantities::{Axis, magnitude, shift, to_figures};
use carom_widgets_core::number;
use serde::{Deserialize, Serialize};

use crate::axes::{Rule, Scale, Tick};

/// A logarithmic axis numbers at most this many steps of whole decades.
const MOST_STEPS: f64 = 6.0;
/// With no more decades than this, each has a rule at every digit.
const FINELY_RULED: f64 = 5.0;
/// With no more than this, the 2 and the 5 of each have numbers too.
const FINELY_NUMBERED: f64 = 2.7;
/// Values that span no more than this get ends at whole digits, and not at whole decades.
const FINELY_ENDED: f64 = 2.0;
/// With fewer than this, it has the round numbers of an even axis.
const NEARLY_EVEN: f64 = 0.99;
/// These powers of ten are written in full, if no other is on the axis.
const PLAIN_POWERS: std::ops::RangeInclusive<f64> = -3.01..=4.01;
/// Enough figures for any end, and too few for rounding error.
const END_FIGURES: i32 = 12;
/// In decades: how far rounding may put a place out.
const SLACK: f64 = 1e-9;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) enum Spacing {
    Even,
    Logarithmic,
}

impl Spacing {
    /// What grows evenly along the axis. It is not finite for a value that has no place there.
    pub(crate) fn place(self, value: f64) -> f64 {
        if self == Self::Even { value } else { libm::log10(value) }
    }

    pub(super) fn value(self, place: f64) -> f64 {
        if self == Self::Even { place } else { libm::pow(10.0, place) }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Ruler {
    /// In places.
    pub axis: Axis,
    pub spacing: Spacing,
}

impl Ruler {
    pub(crate) fn between(min: f64, max: f64, spacing: Spacing) -> Self {
        Self { axis: Axis::between(spacing.place(min), spacing.place(max)), spacing }
    }

    /// With round ends that hold those of the `places` that are finite.
    pub(crate) fn holding(places: &[f64], spacing: Spacing) -> Self {
        let finite = places.iter().copied().filter(|place| place.is_finite());
        let (low, high) =
            finite.fold((f64::MAX, f64::MIN), |(low, high), it| (low.min(it), high.max(it)));
        if spacing == Spacing::Even {
            return Self { axis: Axis::holding(places.iter().copied()), spacing };
        }
        let (low, high) = if low > high { (0.0, 1.0) } else { (low, high) };
        let (low, high) = if high - low < SLACK { (low - 0.5, high + 0.5) } else { (low, high) };
        let round = |place: f64, way: fn(f64) -> f64| {
            if high - low > FINELY_ENDED {
                return way(place);
            }
            let decade = libm::floor(place);
            decade + libm::log10(way(libm::pow(10.0, place - decade)))
        };
        let (low, high) = (round(low + SLACK, libm::floor), round(high - SLACK, libm::ceil));
        Self { axis: Axis::between(low, high.max(low + SLACK)), spacing }
    }

    /// The values at its ends.
    pub(crate) fn ends(self) -> [f64; 2] {
        [self.axis.min, self.axis.max].map(|end| to_figures(self.spacing.value(end), END_FIGURES))
    }

    /// How far along `value` is, from 0 to 1. Zero is infinitely far down a logarithmic axis.
    pub(crate) fn fraction(self, value: f64) -> f64 {
        self.axis.fraction(self.spacing.place(value))
    }

    /// The value at this fraction of the way, to the figures that a slider can set.
    pub(super) fn along(self, fraction: f64) -> f64 {
        let length = self.axis.max - self.axis.min;
        let value = self.spacing.value(self.axis.min + fraction * length);
        to_figures(value, 3 - magnitude(length).min(0))
    }

    pub(super) fn scale(self, mark: char) -> Scale {
        let Axis { min, max, .. } = self.axis;
        if self.spacing == Spacing::Even {
            return Scale::of(self.axis, mark);
        }
        if max - min < NEARLY_EVEN {
            let even = Axis::between(self.spacing.value(min), self.spacing.value(max));
            let mut scale = Scale::of(even, mark);
            scale
                .ticks
                .iter_mut()
                .zip(even.ticks())
                .for_each(|(tick, it)| tick.fraction = self.fraction(it));
            return scale;
        }
        let stride = libm::ceil((max - min) / MOST_STEPS - SLACK) as i32;
        let last_digit = if max - min <= FINELY_RULED { 9 } else { 1 };
        let mut ticks = Vec::new();
        for power in
            (libm::floor(min) as i32..=libm::ceil(max) as i32).filter(|it| it % stride == 0)
        {
            for digit in 1..=last_digit {
                let fraction = self.axis.fraction(f64::from(power) + libm::log10(digit.into()));
                if (-SLACK..=1.0 + SLACK).contains(&fraction) {
                    let rule = if digit == 1 { Rule::Major } else { Rule::Minor };
                    ticks.push(Tick { fraction, rule, text: self.number(digit, power, mark) });
                }
            }
        }
        Scale { power: 0, ticks }
    }

    /// What stands at `digit × 10^power` of a logarithmic axis.
    fn number(self, digit: u8, power: i32, mark: char) -> String {
        let Axis { min, max, .. } = self.axis;
        let raised = number::times_ten_to(power);
        match digit {
            3 | 4 | 6.. => String::new(),
            2 | 5 if max - min > FINELY_NUMBERED => String::new(),
            _ if PLAIN_POWERS.contains(&min) && PLAIN_POWERS.contains(&max) => {
                number::given(shift(digit.into(), power), mark)
            }
            1 => raised.trim_start_matches('×').to_owned(),
            _ => number::exact(digit.into()) + &raised,
        }
    }
}
