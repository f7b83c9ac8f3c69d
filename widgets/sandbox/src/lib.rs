//! The `sandbox` widget: discs, rods and walls on a table, which a reader can rearrange.
//!
//! The author's formulas are a `Plan`. With the givens and the reader's `Edits` they make `Piece`s,
//! whose motion is a `Run`. The core's player supplies the sliders, the clock and predictions.

mod edits;
mod framing;
mod links;
mod piece;
mod plan;
#[cfg(not(target_arch = "wasm32"))]
mod read;
mod run;
mod script;
mod view;
mod widget;

#[cfg(not(target_arch = "wasm32"))]
pub use read::check;

pub const NAMES: [&str; 1] = ["sandbox"];

/// Brings the widget at `root` to life, if it is a sandbox.
#[cfg(target_arch = "wasm32")]
pub fn mount(
    root: &carom_widgets_core::browser::Element,
    wording: &carom_widgets_core::wording::Wording,
) {
    use carom_widgets_core::browser::unpack;

    carom_widgets_core::browser::mount(root, &NAMES, wording, |_, body, surroundings| {
        let script = script::Script::new(unpack(body, "data-model")?);
        Some(Box::new(widget::Sandbox::new(script, unpack(body, "data-options")?, surroundings)))
    });
}
