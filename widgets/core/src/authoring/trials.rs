//! Words for what went wrong when a simulation was tried out.

use carom_quantities::{Given, to_figures};

use crate::number;

/// The hint for a value that is not finite.
pub const NO_VALUE: &str =
    "look for a division by zero, or the root or logarithm of a negative number";

/// `t = 2.5 s`, for a `value` in the given's own unit.
pub fn setting(given: &Given, value: f64) -> String {
    let value = number::with_unit(&number::exact(to_figures(value, 4)), given.unit.label());
    format!("{} = {value}", given.name)
}
