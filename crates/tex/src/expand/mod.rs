//! Macro expansion, within limits.

mod chemistry;
mod define;
mod expander;
mod input;
mod names;
mod units;

pub(crate) use self::expander::{Expander, PACKAGES, is_provided};
pub(crate) use self::input::{Input, check_braces, closes_nothing, never_closed};
