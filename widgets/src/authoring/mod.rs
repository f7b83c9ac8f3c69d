//! What the site generator calls at build time. None of it is in the wasm.

mod plot;
mod problem;
mod runtime;
mod setup;
mod simulator;

pub use problem::{Place, Problem};
pub use runtime::{Runtime, runtime};
pub use setup::Setup;

fn in_source_order(mut problems: Vec<Problem>) -> Vec<Problem> {
    problems.sort_by_key(|problem| match problem.place {
        Place::Name | Place::Mistake(_) => 0,
        Place::Key(line) | Place::Value(line) => line,
    });
    problems
}
