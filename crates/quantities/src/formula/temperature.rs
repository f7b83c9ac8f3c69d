//! Following through a formula whether a temperature is a point on a scale or a difference.
//!
//! Values are in kelvin either way. The kind only decides whether °C and °F take their offset.

use super::Operation::{self, *};
use super::Term;
use crate::Unit;
use crate::dimension::Dimension;

/// So many kelvin or more are taken for a point where the name is a temperature's, and fewer for a
/// difference where they are taken from a point.
pub(crate) const COLDEST_USUAL: f64 = 100.0;

const DIFFERENCE_NAMES: [&str; 7] = ["dT", "deltaT", "delta_T", "DeltaT", "Delta_T", "ΔT", "δT"];

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Temperature {
    /// How many points it adds up to, if that is known: 1 for a point and 0 for a difference.
    pub points: Option<f64>,
    /// The zero of the scale of a point that went into it.
    pub zero: Option<f64>,
    /// Something per °C or per °F went into it.
    has_per_degree: bool,
}

pub(crate) fn names_difference(name: &str) -> bool {
    DIFFERENCE_NAMES.iter().any(|start| name.starts_with(start))
}

impl Temperature {
    pub(crate) const DIFFERENCE: Self =
        Self { points: Some(0.0), zero: None, has_per_degree: false };

    pub(crate) fn of(unit: &Unit) -> Self {
        match unit.zero {
            _ if unit.is_difference => Self::DIFFERENCE,
            0.0 => Self { has_per_degree: unit.is_per_degree(), ..Self::default() },
            zero => Self { points: Some(1.0), zero: Some(zero), has_per_degree: false },
        }
    }

    /// As [`Temperature::of`], for a value of this `name` that is at `least` so much in SI.
    pub(crate) fn of_named(name: &str, unit: &Unit, least: f64) -> Self {
        let is_kelvin = unit.label == "K" && !unit.is_difference;
        if is_kelvin && least >= COLDEST_USUAL && name.starts_with(['T', 't', 'θ']) {
            return Self { points: Some(1.0), zero: Some(0.0), has_per_degree: false };
        }
        Self::of(unit)
    }

    pub(crate) fn is_difference(self) -> bool {
        self.points == Some(0.0)
    }

    /// Whether it is several points in °C or °F together, as `T + band` is if `band` is taken for one.
    pub(crate) fn adds_up_points(self) -> bool {
        self.points.is_some_and(|points| points != 1.0) && self.zero.is_some_and(|zero| zero != 0.0)
    }

    /// Whether comparing it with `other` sets a point in °C or °F against something that is not one.
    pub(crate) fn clashes_with(self, other: Self) -> bool {
        self.offset().is_some() && (other.adds_up_points() || other.is_difference())
    }

    /// The zero of its scale, if it is one point in °C or °F.
    pub(crate) fn offset(self) -> Option<f64> {
        self.zero.filter(|zero| *zero != 0.0 && self.points == Some(1.0))
    }

    /// Of `operation`, whose first and last values are `a` and `b`.
    pub(super) fn after(operation: Operation, a: &Term, b: &Term) -> Self {
        let (left, right) = (a.temperature, b.temperature);
        let zero = left.zero.filter(|zero| *zero != 0.0).or(right.zero).or(left.zero);
        let points = match (operation, left.points, right.points) {
            (Add, Some(left), Some(right)) => Some(left + right),
            (Subtract, Some(left), Some(right)) => Some(left - right),
            // What is added to a point is a change, and what is added to a change may be anything.
            (Add, Some(1.0), None) | (Add, None, Some(1.0)) => Some(1.0),
            (Subtract, None, Some(1.0)) => Some(0.0),
            (Subtract, Some(1.0), None) if is_surely_a_change(b) => Some(1.0),
            (Subtract, Some(1.0), None) => return Self { zero: Some(0.0), ..Self::default() },
            (Negate, points, _) => points.map(|it| -it),
            (Abs | Min | Max | If | Hypot, left, right) if left == right => left,
            (Min | Max | If, points, _) if b.is_zero() => points,
            (Min | Max | If, _, points) if a.is_zero() => points,
            (Multiply, Some(points), None) => scaled(points, b, |factor| factor),
            (Multiply, None, Some(points)) => scaled(points, a, |factor| factor),
            (Divide, Some(points), None) => scaled(points, b, f64::recip),
            (Divide, None, None) if is_heat_over_capacity(a, b) => Some(0.0),
            _ => None,
        };
        let points = points.map(|it| libm::round(it * 1e9) / 1e9);
        // A difference has left its scale's zero behind.
        Self {
            points,
            zero: zero.filter(|_| points != Some(0.0)),
            has_per_degree: left.has_per_degree || right.has_per_degree,
        }
    }
}

/// `Q / (m * c)`, with `c` per degree. A mixture's `m * c * T` above the line makes it a point.
fn is_heat_over_capacity(a: &Term, b: &Term) -> bool {
    b.temperature.has_per_degree
        && !a.temperature.has_per_degree
        && a.temperature.zero.is_none()
        && !a.dimension.has_temperature()
        && a.dimension.times(b.dimension, -1) == Dimension::TEMPERATURE
}

/// Kelvin that are few, or worked out as `Q / (m * c)` is.
fn is_surely_a_change(term: &Term) -> bool {
    term.constant().map_or(term.formula.0.len() > 1, |kelvin| kelvin < COLDEST_USUAL)
}

/// So many `points`, times what `factor` makes of `other`.
fn scaled(points: f64, other: &Term, factor: fn(f64) -> f64) -> Option<f64> {
    if points == 0.0 && !other.dimension.has_temperature() {
        return Some(0.0);
    }
    other.constant().filter(|_| other.dimension == Dimension::NONE).map(|it| points * factor(it))
}
