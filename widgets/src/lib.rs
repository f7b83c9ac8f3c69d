//! carom's physics simulators, drawn at build time and live in WebAssembly.
#![allow(dead_code)]

mod authoring;
mod catalogue;
mod collision_1d;
mod collision_2d;
mod number;
mod options;
mod question;
mod rod_impact;
mod spec;
mod vector_lab;
mod wording;

pub use authoring::{Place, Problem, Runtime, Setup, runtime};
#[cfg(not(target_arch = "wasm32"))]
pub use question::Question;
pub use wording::Wording;
