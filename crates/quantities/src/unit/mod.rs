//! Units, and conversion between them.

mod read;
mod table;

use std::f64::consts::TAU;

pub(crate) use read::{is_symbol, is_unit_letter};

use serde::{Deserialize, Serialize};

use crate::decimal::sum;
use crate::dimension::Dimension;

/// A unit, such as `km/h`. A plain number has the default one, whose label is empty.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Unit {
    pub(crate) label: String,
    /// Its size in SI, with angles in radians.
    pub(crate) scale: f64,
    /// Where its zero is in SI: only `°C` and `°F`, on their own, have one elsewhere.
    pub(crate) zero: f64,
    pub(crate) dimension: Dimension,
    /// The power of angle in it, which is no dimension: `rad/s` and `s⁻¹` are the same.
    pub(crate) angle: i32,
}

impl Default for Unit {
    fn default() -> Self {
        Self { label: String::new(), scale: 1.0, zero: 0.0, dimension: Dimension::NONE, angle: 0 }
    }
}

impl Unit {
    /// The usual way to write it: `m s^-1` is `m/s`.
    pub fn label(&self) -> &str {
        &self.label
    }

    /// The SI unit of a dimension, by its own name if it has a common one.
    pub(crate) fn si(dimension: Dimension) -> Self {
        let named = ["N", "J", "W", "Pa", "C", "V", "Ω", "F", "T", "Wb", "H", "N/m", "V/m", "J/K"];
        let mut named = named.into_iter().filter_map(|name| Self::read(name, None).ok());
        named.find(|unit| unit.dimension == dimension).unwrap_or_else(|| Self {
            label: dimension.label(),
            dimension,
            ..Self::default()
        })
    }

    pub(crate) fn is_plain(&self) -> bool {
        self.label.is_empty()
    }

    /// `value` of this unit in SI, with angles in radians.
    pub fn to_si(&self, value: f64) -> f64 {
        value * self.scale + self.zero
    }

    /// How many of this unit make `si`.
    pub(crate) fn count(&self, si: f64) -> f64 {
        sum(si, -self.zero) / self.scale
    }

    /// `value` of this unit in the `other`, if the two measure the same kind of thing.
    pub fn convert(&self, value: f64, other: &Self) -> Option<f64> {
        let angle_for_ratio =
            self.dimension == Dimension::NONE && self.angle != other.angle && !self.is_plain();
        if self.dimension != other.dimension || angle_for_ratio {
            return None;
        }
        // A hertz is a whole turn each second, where the other unit counts angle.
        let turns = match (self.angle, other.angle) {
            (0, 1) if self.label.ends_with("Hz") => TAU,
            (1, 0) if other.label.ends_with("Hz") => 1.0 / TAU,
            _ => 1.0,
        };
        Some(other.count(self.to_si(value) * turns))
    }
}
