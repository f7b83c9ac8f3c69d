//! What a wasm module exports. The crate's features pick the families that it holds.

use carom_widgets_core::browser::{self, Element, dom};
use carom_widgets_core::wording::Wording;
use wasm_bindgen::prelude::wasm_bindgen;

/// Far less code than the standard allocator. A crate that takes every family keeps its own choice.
#[cfg(not(all(feature = "collisions", feature = "models", feature = "questions")))]
#[global_allocator]
static ALLOCATOR: rlsf::SmallGlobalTlsf = rlsf::SmallGlobalTlsf::new();

/// Each leaves alone a root that is not of its family.
const FAMILIES: &[fn(&Element, &Wording)] = &[
    #[cfg(feature = "collisions")]
    carom_widgets_collisions::mount,
    #[cfg(feature = "models")]
    carom_widgets_models::mount,
    #[cfg(feature = "systems")]
    carom_widgets_models::mount_model,
    #[cfg(feature = "sandbox")]
    carom_widgets_sandbox::mount,
    #[cfg(feature = "questions")]
    carom_widgets_questions::mount,
];

/// Mounts every widget and question in the page that is not live yet.
#[wasm_bindgen]
pub fn mount(wording: &str) {
    for root in dom::in_page(":is([data-widget], [data-question]):not([data-state=live])") {
        mount_one(&root, wording);
    }
    if cfg!(any(
        feature = "collisions",
        feature = "models",
        feature = "systems",
        feature = "sandbox"
    )) {
        browser::refresh();
    }
}

#[wasm_bindgen(js_name = mountOne)]
#[allow(unreachable_pub, reason = "wasm-bindgen exports only what is `pub`")]
pub fn mount_one(root: &Element, wording: &str) {
    let wording = Wording::from_table(wording);
    for mount in FAMILIES {
        mount(root, &wording);
    }
}
