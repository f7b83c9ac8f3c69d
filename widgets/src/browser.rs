//! What the wasm exports.

use carom_widgets_core::wording::Wording;
use wasm_bindgen::prelude::wasm_bindgen;

/// Mounts every widget and question in the page that is not live yet.
#[wasm_bindgen]
pub fn mount(wording: &str) {
    let wording = Wording::from_table(wording);
    carom_widgets_collisions::mount(&wording);
    carom_widgets_models::mount(&wording);
    carom_widgets_questions::mount(&wording);
}
