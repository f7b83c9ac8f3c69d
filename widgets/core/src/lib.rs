//! What all of carom's widgets share. It names no family of them.
//!
//! This crate serves carom's own families, and changes with them. `carom-widgets` is the stable face.

pub mod authored;
#[cfg(not(target_arch = "wasm32"))]
pub mod authoring;
#[cfg(target_arch = "wasm32")]
pub mod browser;
pub mod chart;
pub mod clock;
pub mod control;
pub mod fault;
pub mod label;
pub mod markup;
pub mod message;
pub mod model;
pub mod moment;
pub mod number;
pub mod options;
pub mod prediction;
pub mod range;
pub mod scene;
pub mod simulator;
pub mod slider;
pub mod spec;
mod state;
pub mod symbol;
pub mod tools;
pub mod values;
mod view;
pub mod widget;
pub mod wording;
