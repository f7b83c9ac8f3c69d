//! Whether a typed number is some value, correctly rounded.

use crate::to_figures;
use crate::typed::Figures;

/// A value this near to halfway may be rounded either way: teachers differ, and so do floats.
const TIE: f64 = 1e-11;

/// Whether `typed` is `value` rounded to a count that its `figures` allow, from `fewest` up.
pub(super) fn is_rounding(typed: f64, figures: Figures, fewest: u8, value: f64) -> bool {
    (figures.least.max(fewest)..=figures.most).any(|count| is_rounded_to(typed, count, value))
}

pub(super) fn is_rounded_to(typed: f64, count: u8, value: f64) -> bool {
    [1.0 - TIE, 1.0 + TIE]
        .iter()
        .any(|nudge| (to_figures(value * nudge, count.into()) - typed).abs() <= 1e-13 * typed.abs())
}

/// Whether `value` is a whole number, and small enough for a float to tell.
pub(super) fn is_whole(value: f64) -> bool {
    value.abs() < 1e15 && (value - libm::round(value)).abs() <= 1e-13 * value.abs()
}
