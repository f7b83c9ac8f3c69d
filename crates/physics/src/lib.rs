//! Solvers for carom's widgets, with no pixels, clock or I/O: collisions in closed form, and a model's equations.
//!
//! `u` is a velocity before the impact and `v` after it. Units are SI and angles are degrees.
//! Right, up and counter-clockwise are positive. Results are the same, bit for bit, on every
//! platform, and terms that cancel give exactly zero.

mod contact;
mod line;
#[doc(hidden)]
pub mod ode;
mod plane;
mod rod;
#[doc(hidden)]
pub mod sandbox;
mod vector;

pub use contact::Contact;
pub use line::{Carts, CartsOutcome};
pub use plane::{Discs, DiscsOutcome};
pub use rod::{AngularMomentum, Rod, RodOutcome};
pub use vector::{Vector, net};
