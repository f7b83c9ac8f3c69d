//! Choosing a unit in which a plot's heights are handy numbers.

use crate::dimension::Dimension;
use crate::{Given, Unit};

/// A little under one, since a sampled peak may fall just short of its height.
const ABOUT_ONE: f64 = 0.99;
/// A smaller count is worth a prefix that the author did not write.
const LEAST_COUNT: f64 = 0.1;
const PREFIXES: [(&str, f64); 4] = [("m", 1e-3), ("µ", 1e-6), ("n", 1e-9), ("p", 1e-12)];

impl Unit {
    /// A unit of this kind in which values up to `size`, in SI, are handy numbers: that of one of
    /// the `givens` if it can be.
    #[doc(hidden)]
    pub fn for_size(&self, size: f64, givens: &[Given]) -> Self {
        unit_for_size(size, self, givens)
    }
}

/// A unit of the kind of `unit` for values up to `size`, in SI: that of one of the `givens` if it can be.
fn unit_for_size(size: f64, unit: &Unit, givens: &[Given]) -> Unit {
    if unit.dimension == Dimension::NONE || !size.is_normal() {
        return unit.clone();
    }
    let kind = |it: &Unit| (it.angle, it.is_difference, it.is_torque(), it.counts_cycles());
    let is_alike =
        |it: &&Unit| it.dimension == unit.dimension && kind(it) == kind(unit) && it.zero == 0.0;
    let used = givens.iter().map(|given| &given.unit).filter(is_alike);
    let by_scale = |a: &&Unit, b: &&Unit| a.scale.total_cmp(&b.scale);
    let largest_held = used.clone().filter(|it| it.count(size) >= ABOUT_ONE).max_by(by_scale);
    let chosen = largest_held.or(used.min_by(by_scale)).unwrap_or(unit);
    if chosen.count(size) >= LEAST_COUNT {
        return chosen.clone();
    }
    // The scale is checked, since `m` before `m²` or `kg` does not make a thousandth.
    let mut prefixed = PREFIXES.iter().filter_map(|(prefix, factor)| {
        let unit = Unit::read(&format!("{prefix}{}", chosen.label), None).ok()?;
        (is_alike(&&unit) && (unit.scale / chosen.scale / factor - 1.0).abs() < 1e-9)
            .then_some(unit)
    });
    prefixed.find(|it| it.count(size) >= ABOUT_ONE).unwrap_or_else(|| chosen.clone())
}
