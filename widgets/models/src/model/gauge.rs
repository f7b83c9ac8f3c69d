//! The scale of each kind of arrow that is no distance.

use carom_physics::Vector;
use serde::{Deserialize, Serialize};

use super::shape::Figure;

// In the picture's units.
/// The longest arrow of each kind, in the author's own set-up. One that moves needs room all along its way.
pub(super) const STILL_ARROW: f64 = 76.0;
pub(super) const MOVING_ARROW: f64 = 52.0;
/// A middling arrow of a field.
const FIELD_ARROW: f64 = 13.0;

/// An arrow grows to this many times its usual length, before its scale gives way.
const GROWTH: f64 = 1.5;
/// No arrow is drawn longer than this many times the usual.
const CAP: f64 = 2.0;
/// The author's own scale is given up once arrows are this many times smaller.
const GREATEST_SHRINKAGE: f64 = 10.0;
/// The longest arrows are outliers if they are this many times what a fair share of all reach.
const OUTLYING: f64 = 8.0;
const FAIR_SHARE: f64 = 0.15;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Gauge {
    /// The quantity that is drawn at `length`.
    usual: f64,
    length: f64,
}

impl Gauge {
    /// One for each kind of arrow among a run's `figures`: that at `home`, if it will do.
    pub(super) fn all(figures: &[Figure], length: f64, home: &[Self]) -> Vec<Self> {
        let count = figures.iter().filter_map(|it| it.shape.gauge).max().map_or(0, |it| it + 1);
        let mut gauges = Vec::new();
        for index in 0..count {
            let mut own = Self::fitted(figures, index, length);
            if let Some(home) = home.get(index).filter(|it| it.usual > 0.0)
                && own.usual * GREATEST_SHRINKAGE > home.usual
            {
                own.usual = home.usual.max(own.usual / GROWTH);
            }
            gauges.push(own);
        }
        gauges
    }

    fn fitted(figures: &[Figure], index: usize, length: f64) -> Self {
        let mut sizes = Vec::new();
        let mut longest = 0.0;
        let mut is_field = false;
        for figure in figures {
            let size = figure.quantity.length();
            if figure.shape.gauge == Some(index) && size.is_normal() {
                sizes.push(size);
                longest = size.max(longest);
                is_field |= figure.shape.repeats.len() > 1;
            }
        }
        let wanted = sizes.len() as f64 * if is_field { 0.5 } else { FAIR_SHARE };
        let mut reached = longest;
        while (sizes.iter().filter(|&&size| size >= reached).count() as f64) < wanted {
            reached *= 0.9;
        }
        Self {
            usual: if is_field || longest > OUTLYING * reached { reached } else { longest },
            length: if is_field { FIELD_ARROW } else { length },
        }
    }

    /// The arrow that stands for `quantity`.
    pub(super) fn arrow(self, quantity: Vector) -> Vector {
        let full = self.usual.max(quantity.length() / CAP);
        if full > 0.0 { quantity * (self.length / full) } else { Vector::ZERO }
    }

    /// Whether that arrow is cut short, and should say so. In a field, many are.
    pub(super) fn marks_as_cut(self, quantity: Vector) -> bool {
        self.length != FIELD_ARROW && quantity.length() > CAP * self.usual
    }
}
