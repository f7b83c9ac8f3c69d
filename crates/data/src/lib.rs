//! Spreadsheets' files, and least-squares fits to them. Only the build uses it: a page gets the results.
//!
//! This crate serves carom's own compiler, and changes with it.

mod fault;
mod fit;
mod heading;
mod number;
mod records;
mod sheet;
mod table;

pub use fault::Fault;
pub use fit::{Failure, Fit, Observation, fit};
pub use heading::Heading;
pub use number::Mark;
pub use sheet::{Cell, MOST_BYTES, MOST_ROWS, Row, Sheet, check_bytes};
pub use table::{Column, Table};
