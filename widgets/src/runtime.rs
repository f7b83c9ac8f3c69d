//! The files that bring a page's widgets to life.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

/// What a page with widgets loads, as `<script defer src=SCRIPT data-wasm=WASM data-fallback=FALLBACK>`.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Runtime {
    /// A classic script, which loads the wasm and starts it.
    pub script: String,
    pub wasm: &'static [u8],
    /// A script that holds the wasm, for a page opened from disk, where nothing can be fetched.
    pub fallback: String,
}

/// The runtime of this version of carom.
pub fn runtime() -> Runtime {
    let wasm = include_bytes!("../dist/widgets.wasm");
    let (glue, loader) = (include_str!("../dist/glue.js"), include_str!("../loader.js"));
    Runtime {
        script: format!("{{\n{glue}\n{loader}}}\n"),
        wasm,
        fallback: format!("document.currentScript.wasm = \"{}\";\n", STANDARD.encode(wasm)),
    }
}
