//! The simulators of one impact in closed form, and the lab that resolves an impulse.

mod collision_1d;
mod collision_2d;
mod course;
mod frames;
mod impact;
mod pace;
mod pair;
mod rod_impact;
mod scale;
mod vector_lab;

use std::sync::Arc;

#[cfg(not(target_arch = "wasm32"))]
use carom_widgets_core::authoring::{Checked, CheckedSimulator, Problem};
use carom_widgets_core::model::Model;

pub const NAMES: [&str; 4] =
    [collision_1d::NAME, collision_2d::NAME, rod_impact::NAME, vector_lab::NAME];

pub fn model(name: &str) -> Option<Arc<dyn Model>> {
    Some(match name {
        collision_1d::NAME => Arc::new(collision_1d::Collision1d),
        collision_2d::NAME => Arc::new(collision_2d::Collision2d),
        rod_impact::NAME => Arc::new(rod_impact::RodImpact),
        vector_lab::NAME => Arc::new(vector_lab::VectorLab),
        _ => return None,
    })
}

/// Checks a directive's `:key: value` lines, if `name` is of this family.
#[cfg(not(target_arch = "wasm32"))]
pub fn check(name: &str, lines: &[(&str, &str)]) -> Option<Result<Arc<dyn Checked>, Vec<Problem>>> {
    Some(CheckedSimulator::new(model(name)?, lines).map(|it| Arc::new(it) as Arc<dyn Checked>))
}

/// Brings the widget at `root` to life, if it is of this family.
#[cfg(target_arch = "wasm32")]
pub fn mount(
    root: &carom_widgets_core::browser::Element,
    wording: &carom_widgets_core::wording::Wording,
) {
    use carom_widgets_core::simulator::Simulator;

    carom_widgets_core::browser::mount(root, &NAMES, wording, |name, body, surroundings| {
        let model = model(name)?;
        let options = carom_widgets_core::browser::unpack(body, "data-options")?;
        Some(Box::new(Simulator::new(model, options, surroundings)))
    });
}
