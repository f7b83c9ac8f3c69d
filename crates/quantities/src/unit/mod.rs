//! Units, and conversion between them.

mod read;
mod table;

use std::f64::consts::TAU;

pub(crate) use read::{is_rare_symbol, is_symbol, is_unit_letter};

use serde::{Deserialize, Serialize};

use self::table::Kind;
use crate::decimal::sum;
use crate::dimension::{self, Dimension};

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
    /// It measures a change of temperature, so it is converted with no regard to any zero.
    pub(crate) is_difference: bool,
    /// That of its first factor above the line that has one.
    pub(crate) kind: Kind,
}

impl Default for Unit {
    fn default() -> Self {
        Self {
            label: String::new(),
            scale: 1.0,
            zero: 0.0,
            dimension: Dimension::NONE,
            angle: 0,
            is_difference: false,
            kind: Kind::Ordinary,
        }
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
            kind: if dimension == Dimension::RATE { Kind::PerTime } else { Kind::Ordinary },
            ..Self::default()
        })
    }

    /// A short way to write a dimension in a message: `V/s`, and not `kg·m²/(s⁴·A)`.
    pub(crate) fn everyday_label(dimension: Dimension) -> String {
        let plain = Self::si(dimension).label;
        if plain != dimension.label() || !dimension.is_whole() || dimension.size() <= 4 {
            return plain;
        }
        let mut best = (dimension.size(), plain);
        for name in ["N", "J", "W", "Pa", "C", "V", "Ω", "F", "T", "H"] {
            let named = Self::read(name, None).unwrap_or_default().dimension;
            for power in [1, -1, 2, -2] {
                let rest = dimension.times(named, -power);
                let size = rest.size() + power.unsigned_abs();
                if size < best.0 {
                    let factors = [vec![(name.to_owned(), power)], rest.factors()].concat();
                    best = (size, dimension::label(&factors));
                }
            }
        }
        best.1
    }

    /// Whether it is a force times a length, as `N·m` and `ft·lbf` are.
    pub(crate) fn is_torque(&self) -> bool {
        self.dimension == Dimension::ENERGY && self.kind == Kind::Force
    }

    /// Whether it is like `lb ft` or `lb/in²`, which are seldom meant to hold a mass.
    pub(crate) fn has_doubtful_pound(&self) -> bool {
        let like = |length| self.dimension == Dimension::of([1, length, 0, 0, 0, 0, 0]);
        self.kind == Kind::Pound && (like(1) || like(-2))
    }

    pub(crate) fn is_per_degree(&self) -> bool {
        self.kind == Kind::PerDegree
    }

    /// Whether it is the `other`, however each is spelt.
    pub(crate) fn is_same(&self, other: &Self) -> bool {
        let is_kept =
            |value: f64| self.convert(value, other).is_some_and(|it| (it - value).abs() < 1e-9);
        (self.scale / other.scale - 1.0).abs() < 1e-9 && is_kept(0.0) && is_kept(1.0)
    }

    pub(crate) fn is_plain(&self) -> bool {
        self.label.is_empty()
    }

    /// Whether it is a fraction of one, as `%` and `ppm` are.
    pub(crate) fn is_ratio(&self) -> bool {
        self.dimension == Dimension::NONE && self.angle == 0 && self.scale != 1.0
    }

    /// The same unit for a change in what it measures: 30 °C is then 30 K.
    #[must_use]
    #[doc(hidden)]
    pub fn as_difference(&self) -> Self {
        Self { zero: 0.0, is_difference: self.dimension == Dimension::TEMPERATURE, ..self.clone() }
    }

    /// Whether it is made of hertz, so that one turn is 1 in SI.
    pub(crate) fn counts_cycles(&self) -> bool {
        self.angle == 0 && self.kind == Kind::Cycles
    }

    /// Whether it is made of revolutions, so that one turn is 2π in SI.
    pub(crate) fn counts_revolutions(&self) -> bool {
        self.angle == 1 && self.kind == Kind::Revolutions
    }

    /// Whether it is one over a time, with no word on whether it counts turns or radians.
    pub(crate) fn is_plain_rate(&self) -> bool {
        self.kind == Kind::PerTime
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
        let level_for_ratio =
            (self.kind == Kind::Level) != (other.kind == Kind::Level) && !self.is_plain();
        if self.dimension != other.dimension || angle_for_ratio || level_for_ratio {
            return None;
        } else if self.is_difference || other.is_difference {
            return Some(value * self.scale / other.scale);
        }
        // A hertz is a whole turn each second, where the other unit counts angle.
        let turns = match (self.angle, other.angle) {
            (0, 1) if self.counts_cycles() => TAU,
            (1, 0) if other.counts_cycles() => 1.0 / TAU,
            _ => 1.0,
        };
        Some(other.count(self.to_si(value) * turns))
    }
}
