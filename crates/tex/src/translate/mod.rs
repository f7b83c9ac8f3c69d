//! From expanded LaTeX to what KaTeX reads, noting rows, labels and references on the way.

mod arguments;
mod columns;
mod environments;
mod frame;
mod lines;
mod physics;
mod rows;
mod translator;
mod values;

pub use self::environments::is_display_environment;
pub(crate) use self::translator::formula;
