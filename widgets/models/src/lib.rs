//! Widgets that an author defines by formulas.

#[cfg(not(target_arch = "wasm32"))]
mod authoring;
mod axes;
mod model;
mod plot;
mod system;

#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub use system::solver;
#[cfg(not(target_arch = "wasm32"))]
pub use {
    authoring::check,
    model::{ShapeGuide, check_model, shape_guides},
};

/// The widgets of the wasm module `models`.
pub const PLOT_NAMES: [&str; 1] = ["plot"];
/// Those of the module `systems`, which is apart so that a page with only plots does not load a solver.
pub const MODEL_NAMES: [&str; 1] = ["model"];
/// The released name of [`PLOT_NAMES`].
#[doc(hidden)]
pub const NAMES: [&str; 1] = PLOT_NAMES;

/// Brings the widget at `root` to life, if it is a plot.
#[cfg(target_arch = "wasm32")]
pub fn mount(
    root: &carom_widgets_core::browser::Element,
    wording: &carom_widgets_core::wording::Wording,
) {
    carom_widgets_core::browser::mount(root, &PLOT_NAMES, wording, |_, body, surroundings| {
        let design = carom_widgets_core::browser::unpack(body, "data-graph")?;
        Some(Box::new(plot::Plot::new(design, surroundings)))
    });
}

/// Brings the widget at `root` to life, if it is a model.
#[cfg(target_arch = "wasm32")]
pub fn mount_model(
    root: &carom_widgets_core::browser::Element,
    wording: &carom_widgets_core::wording::Wording,
) {
    use carom_widgets_core::authored::Player;
    use carom_widgets_core::browser::unpack;

    carom_widgets_core::browser::mount(root, &MODEL_NAMES, wording, |_, body, surroundings| {
        let plan = unpack(body, "data-model")?;
        let options = unpack(body, "data-options")?;
        Some(Box::new(Player::new(model::Model::new(plan), options, surroundings)))
    });
}
