//! Comparing a typed quantity with the answer and the named mistakes.

use std::f64::consts::TAU;

use super::rounding::{is_rounded_to, is_rounding, is_whole};
use super::{Mark, Rubric};
use crate::dimension::Dimension;
use crate::typed::Typed;
use crate::{Unit, magnitude, shift, to_figures};

/// One figure is a guess.
const FEWEST_FIGURES: u8 = 2;
/// From here on, a count that is typed with a power of ten is taken to be rounded on purpose.
const LARGE_COUNT: f64 = 1000.0;

/// One way to take what was typed.
struct Attempt<'a> {
    rubric: &'a Rubric,
    typed: &'a Typed,
    unit: &'a Unit,
    /// In the rubric's unit.
    value: f64,
}

impl Rubric {
    pub(super) fn judge(&self, typed: &Typed, answer: f64, mistakes: &[f64]) -> Mark {
        let (own, unit) = (&self.unit, &typed.quantity.unit);
        let mark_in = |unit: &Unit| match unit.convert(typed.quantity.value, own) {
            Some(value) => Attempt { rubric: self, typed, unit, value }.mark(answer, mistakes),
            None => Mark::WrongUnit,
        };
        let is_right_in = |unit: &Unit| matches!(mark_in(unit), Mark::Right | Mark::Figures(_));
        if unit.is_plain() && !own.is_plain() {
            if typed.quantity.value == 0.0 && answer == 0.0 && own.zero == 0.0 {
                return Mark::Right;
            }
            // A fraction stands for a percentage, and a bare number for radians.
            let is_enough = if own.is_ratio() {
                is_right_in(unit) || !is_right_in(own)
            } else {
                matches!(own.label(), "rad" | "sr")
            };
            if !is_enough {
                return Mark::MissingUnit;
            }
        }
        if self.requires_unit && unit.dimension == own.dimension && !unit.is_same(own) {
            return Mark::NeedsOwnUnit;
        }
        // `15 °C` may have been written for a change, which `15 K` would then be.
        let may_be_change =
            own.zero != 0.0 && unit.zero == 0.0 && is_right_in(&unit.as_difference());
        if may_be_change && (unit.is_difference || !matches!(mark_in(unit), Mark::Mistake(_))) {
            return Mark::NeedsOwnUnit;
        } else if unit.is_difference && own.zero != 0.0 {
            return Mark::WrongUnit;
        } else if is_right_in(unit) {
            return mark_in(unit);
        } else if unit.zero != 0.0 && own.zero == 0.0 && is_right_in(&unit.as_difference()) {
            return Mark::NeedsKelvin;
        }
        // Beside rpm, a plain 1/s may count turns as well as radians.
        let factor = match (unit.counts_revolutions(), own.counts_revolutions()) {
            (true, false) if own.is_plain_rate() => 1.0 / TAU,
            (false, true) if unit.is_plain_rate() => TAU,
            _ => 1.0,
        };
        let turned = Unit { scale: unit.scale * factor, ..unit.clone() };
        mark_in(if is_right_in(&turned) { &turned } else { unit })
    }

    /// Whether only `target` itself will do, of the whole numbers.
    pub(super) fn is_count(&self, target: f64) -> bool {
        self.is_default && self.figures.is_none() && self.unit.is_plain() && is_whole(target)
    }
}

impl Attempt<'_> {
    fn mark(&self, answer: f64, mistakes: &[f64]) -> Mark {
        let rubric = self.rubric;
        if let Some(mark) = rubric.figures.and_then(|count| self.mark_figures(count, answer)) {
            return mark;
        } else if self.matches(answer) {
            return Mark::Right;
        }
        let mut nearest = (f64::INFINITY, None);
        for (index, &mistake) in mistakes.iter().enumerate() {
            if self.matches(mistake) && (self.value - mistake).abs() < nearest.0 {
                nearest = ((self.value - mistake).abs(), Some(index));
            }
        }
        // Scaled to the nearest power of ten: √10 is halfway to the next.
        let power = magnitude(self.value / answer * 3.162);
        // With a tolerance as wide as the answer, any digits at all would look right.
        let is_sharp = !rubric.is_within(answer * 1.25, answer, 1.0);
        let is_scaled = || {
            rubric.is_near(shift(self.value, -power), answer, 1.0) && !self.counts(answer)
                || self.is_rounding_of(shift(answer, power), FEWEST_FIGURES)
        };
        match nearest.1 {
            Some(index) => Mark::Mistake(index),
            None if !is_sharp => Mark::Wrong,
            None if self.matches(-answer) => Mark::SignSlip,
            None if power != 0 && is_scaled() => Mark::PowerOfTen(power),
            // In `0.95 bar` for 0.95 atm, no figure was lost.
            None if rubric.is_within(self.typed.quantity.value, answer, 1.0)
                && !self.counts(answer) =>
            {
                Mark::Wrong
            }
            None if rubric.is_within(self.value, answer, 3.0) && !self.counts(answer) => {
                Mark::Close
            }
            None => Mark::Wrong,
        }
    }

    /// The mark of a right value, where the author demands a `count` of figures.
    fn mark_figures(&self, count: u8, answer: f64) -> Option<Mark> {
        let is_within = self.rubric.is_within(self.value, answer, 1.0);
        let has_count = self.typed.figures.is_some_and(|it| (it.least..=it.most).contains(&count));
        let is_rounded = count >= self.fewest_figures()
            && is_rounded_to(self.typed.quantity.value, count, self.as_typed(answer));
        let rounded = to_figures(self.as_typed(answer), count.into());
        let last_figure = shift(1.0, magnitude(rounded) + 1 - i32::from(count));
        let is_one_off = (self.typed.quantity.value - rounded).abs() < 1.5 * last_figure;
        let is_near = is_within && (is_one_off || !self.rubric.is_default);
        // Zero has no significant figures to count.
        if has_count && (is_near || is_rounded) || is_within && answer == 0.0 {
            Some(Mark::Right)
        } else if has_count && is_within {
            Some(Mark::Close)
        } else {
            (is_within || self.is_rounding_of(answer, 1)).then_some(Mark::Figures(count))
        }
    }

    fn matches(&self, target: f64) -> bool {
        if self.counts(target) {
            return (self.value - target).abs() < 0.5;
        }
        let may_round = self.rubric.is_default || self.rubric.figures.is_some();
        self.rubric.is_within(self.value, target, 1.0)
            || may_round && self.is_rounding_of(target, FEWEST_FIGURES)
    }

    /// Whether this is a whole number, typed for a count.
    fn counts(&self, target: f64) -> bool {
        let is_rounded = self.typed.has_power && target.abs() >= LARGE_COUNT;
        self.rubric.is_count(target) && self.unit.is_plain() && is_whole(self.value) && !is_rounded
    }

    fn is_rounding_of(&self, target: f64, fewest: u8) -> bool {
        let (typed, target) = (self.typed.quantity.value, self.as_typed(target));
        let fewest = fewest.max(self.fewest_figures());
        self.typed.figures.is_some_and(|figures| is_rounding(typed, figures, fewest, target))
    }

    /// On a scale with another zero, figures say nothing of precision: `300 K` is two figures of
    /// 22 °C. So there a rounding must reach the units digit.
    fn fewest_figures(&self) -> u8 {
        let own = &self.rubric.unit;
        if self.unit.zero == own.zero || own.is_difference {
            return 1;
        }
        (magnitude(self.typed.quantity.value) + 1).clamp(1, u8::MAX.into()) as u8
    }

    /// `target` in the unit that was typed.
    fn as_typed(&self, target: f64) -> f64 {
        if self.unit.dimension == Dimension::NONE {
            return self.unit.count(self.rubric.unit.to_si(target));
        }
        self.rubric.unit.convert(target, self.unit).unwrap_or(f64::NAN)
    }
}
