//! carom's physics simulators, drawn at build time and live in WebAssembly.

#[cfg(not(target_arch = "wasm32"))]
mod authoring;
#[cfg(target_arch = "wasm32")]
mod browser;
mod catalogue;
mod collision_1d;
mod collision_2d;
#[cfg(test)]
mod manual;
mod markup;
mod model;
mod number;
mod options;
mod pair;
mod plot;
mod question;
mod rod_impact;
mod scene;
mod spec;
mod state;
mod vector_lab;
mod view;
mod wording;

#[cfg(target_arch = "wasm32")]
pub use browser::mount;
pub use wording::Wording;
#[cfg(not(target_arch = "wasm32"))]
pub use {
    authoring::{Place, Problem, Runtime, Setup, runtime},
    question::Question,
};
