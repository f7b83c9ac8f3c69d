//! Widgets that an author defines by formulas.

#[cfg(not(target_arch = "wasm32"))]
mod authoring;
mod axes;
mod model;
mod plot;
mod system;

#[cfg(not(target_arch = "wasm32"))]
pub use {
    authoring::check,
    model::{ShapeGuide, check_model, shape_guides},
    system::solver,
};

pub const NAMES: [&str; 1] = ["plot"];
/// A model is a wasm module of its own, so that a page with only plots does not load a solver.
pub const MODEL_NAMES: [&str; 1] = ["model"];

/// Brings the widget at `root` to life, if it is of this family.
#[cfg(target_arch = "wasm32")]
pub fn mount(
    root: &carom_widgets_core::browser::Element,
    wording: &carom_widgets_core::wording::Wording,
) {
    carom_widgets_core::browser::mount(root, &NAMES, wording, |_, body, surroundings| {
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
