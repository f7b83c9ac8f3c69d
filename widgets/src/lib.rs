//! carom's widgets and questions, drawn at build time and live in WebAssembly.
//!
//! This crate lists the families, and is the stable face of them all. What is hidden from these
//! pages serves only carom's own site generator, and may change in any release.

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(not(target_arch = "wasm32"))]
mod family;
#[cfg(not(target_arch = "wasm32"))]
mod guide;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod manual;
#[cfg(not(target_arch = "wasm32"))]
mod problem;
#[cfg(not(target_arch = "wasm32"))]
mod question;
#[cfg(not(target_arch = "wasm32"))]
mod runtime;
#[cfg(not(target_arch = "wasm32"))]
mod setup;
#[cfg(not(target_arch = "wasm32"))]
mod still;
mod wording;

#[cfg(target_arch = "wasm32")]
pub use browser::mount;
pub use wording::Wording;
// These serve carom's own site generator, and change with it.
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub use {
    carom_quantities::Constants,
    carom_widgets_core::authoring::{Context, DataSource},
    carom_widgets_questions::{Asked, Printed},
    still::Still,
};
#[cfg(not(target_arch = "wasm32"))]
pub use {
    family::Family,
    guide::{Guide, guides},
    problem::{Place, Problem},
    question::Question,
    runtime::{Runtime, loader, runtime},
    setup::Setup,
};
