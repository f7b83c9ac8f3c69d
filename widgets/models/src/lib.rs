//! Widgets that an author defines by formulas.

#[cfg(not(target_arch = "wasm32"))]
mod authoring;
mod axes;
mod plot;
#[allow(dead_code, unused_imports)]
mod system;

#[cfg(not(target_arch = "wasm32"))]
pub use authoring::check;

pub const NAMES: [&str; 1] = ["plot"];

/// Brings the widget at `root` to life, if it is of this family.
#[cfg(target_arch = "wasm32")]
pub fn mount(
    root: &carom_widgets_core::browser::Element,
    wording: &carom_widgets_core::wording::Wording,
) {
    use carom_quantities::{Graph, Pack};

    carom_widgets_core::browser::mount(root, &NAMES, wording, |_, body, surroundings| {
        let graph = Graph::unpack(&body.get_attribute("data-graph")?)?;
        Some(Box::new(plot::Plot::new(graph, body.get_attribute("data-y-label")?, surroundings)))
    });
}
