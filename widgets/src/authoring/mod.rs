//! What the site generator calls at build time. None of it is in the wasm.

mod problem;
mod runtime;
mod setup;

pub use problem::{Place, Problem};
pub use runtime::{Runtime, runtime};
pub use setup::Setup;
