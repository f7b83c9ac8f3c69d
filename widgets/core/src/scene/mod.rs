//! A picture: shapes, labels that keep clear of each other, and handles to drag.
//!
//! A model draws in its own world's coordinates, with up positive, and a [`Camera`] fits them to the picture.

mod arrows;
mod bodies;
mod camera;
mod canvas;
mod handles;
mod labels;
mod path;

pub use arrows::Weight;
pub use bodies::{Pose, Squash};
pub use camera::{Camera, RIGHT, UP, WIDTH};
pub use canvas::Scene;
pub use handles::Handle;
pub use labels::Words;
pub use path::Path;
