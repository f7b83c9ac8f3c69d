//! Macro expansion, within limits.

mod boxes;
mod chemistry;
mod colours;
mod define;
mod expander;
mod input;
mod matrices;
mod names;
mod numbers;
mod units;

pub(crate) use self::expander::{Expander, PACKAGES, is_provided};
pub(crate) use self::input::{Input, check_braces, closes_nothing, never_closed};
