//! Checking what an author wrote, at build time. None of it is in the wasm.

mod assignment;
mod authored;
mod checked;
pub mod colours;
mod context;
mod directive;
mod label;
mod options;
pub mod phrases;
mod problem;
mod report;
mod simulator;
pub mod trials;

pub use assignment::{assignment, split_at_equals};
pub use authored::{CheckedAuthored, SHARED_KEYS};
pub use checked::Checked;
pub use context::{Context, DataSource};
pub use directive::Directive;
pub use problem::{Place, Problem, in_source_order};
pub use report::Report;
pub use simulator::CheckedSimulator;
