//! Checking what an author wrote, at build time. None of it is in the wasm.

mod checked;
mod context;
mod directive;
mod label;
mod options;
mod problem;

pub use checked::Checked;
pub use context::{Context, DataFiles};
pub use directive::Directive;
pub use options::CheckedSimulator;
pub use problem::{Place, Problem, in_source_order};
