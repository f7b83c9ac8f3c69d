//! Many rigid bodies on a level table, followed from one impact to the next.
//!
//! Bodies move freely between impacts, so a [`Run`] finds the instant of each and never steps towards it. Angles
//! here are radians, and are not wrapped. Three things stand in for what would take endless impacts:
//!
//! - Bodies that meet too gently to rebound sink into each other's *skin*, a tenth of a micrometre, and bounce off its
//!   floor. Such a *press* is how a lasting contact pushes. It is in the ledger, but is not an [`Impact`].
//! - Bodies in an inelastic collapse are *settled*: they all take at once the velocities that they were tending to.
//!   Bodies that keep pressing on one another are settled too, and lifted out of the skin.
//! - A run stops at [`MOST_IMPACTS`], or at a limit of work, and its [`Status`] says so.

mod cluster;
mod contacts;
mod grid;
mod impulse;
mod pair;
mod piece;
mod plain;
mod queue;
mod record;
mod run;
mod scatter;
mod search;
mod strike;
mod table;
mod totals;

pub use impulse::Grip;
pub use record::{Impact, Ledger, Leg};
pub use run::{Run, Status};
pub use scatter::Gas;
pub use table::{Body, Fault, Part, Shape, State, Table, Wall};

pub const MOST_BODIES: usize = 500;
pub const MOST_IMPACTS: usize = 400_000;
/// In the units of [`Run::advance`].
const MOST_WORK: u64 = 100_000_000;
/// Of all bodies together. It bounds the memory of a run, and reaching it counts as too much work.
const MOST_LEGS: usize = 1_000_000;
