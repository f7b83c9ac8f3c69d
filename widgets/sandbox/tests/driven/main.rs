//! The sandbox, driven as a reader and an author would.

mod editing;
mod errors;
mod fuzz;
mod hand;
mod links;
mod time;
