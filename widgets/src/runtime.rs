//! The files that bring a page's widgets to life.

use std::sync::LazyLock;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use crate::family::Family;

/// The magic number and version with which every wasm module starts.
const WASM_HEADER: &[u8] = b"\0asm\x01\0\0\0";
const CUSTOM_SECTION_ID: u8 = 0;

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

/// The runtime of this version of carom, with every family in one file. [`loader`] weighs far less.
pub fn runtime() -> Runtime {
    static WASM: LazyLock<Vec<u8>> = LazyLock::new(bundle);
    let script = script(|family| {
        format!("glue: (() => {{\n{}return wasm_bindgen;\n}})()", family.built().0)
    });
    Runtime { script, wasm: &WASM, fallback: fallback(&WASM) }
}

/// A classic script that fetches each family when a page needs it.
///
/// `publish` is given a family's files in turn, each as a name and its bytes. It says where that
/// file will be, relative to the script.
pub fn loader(mut publish: impl FnMut(Family, &str, Vec<u8>) -> String) -> String {
    script(|family| {
        let (glue, wasm) = family.built();
        let glue = format!("{{\n{glue}document.currentScript.glue = wasm_bindgen;\n}}\n");
        let mut file =
            |ending, bytes| publish(family, &format!("{}{ending}", family.name()), bytes);
        format!(
            "files: {{ glue: {:?}, wasm: {:?}, fallback: {:?} }}",
            file(".js", glue.into()),
            file(".wasm", wasm.into()),
            file("-from-disk.js", fallback(wasm).into()),
        )
    })
}

/// `loader.js`, after the list that `glue.d.ts` describes. `source` says where a family's code is.
fn script(mut source: impl FnMut(Family) -> String) -> String {
    let mut families = String::new();
    for &family in Family::ALL {
        let (name, selector) = (family.name(), family.selector());
        families += &format!("{{ name: {name:?}, selector: {selector:?}, {} }},\n", source(family));
    }
    format!("{{\nconst FAMILIES = [\n{families}];\n{}}}\n", include_str!("../dist/loader.js"))
}

fn fallback(wasm: &[u8]) -> String {
    format!("document.currentScript.wasm = \"{}\";\n", STANDARD.encode(wasm))
}

/// A module with no code of its own, which holds each family's in a custom section of that name.
fn bundle() -> Vec<u8> {
    // postcard puts a length in front as wasm does, in LEB128.
    let sized = |bytes: &[u8]| postcard::to_allocvec(bytes).expect("a Vec has room for any bytes");
    let mut bundle = WASM_HEADER.to_vec();
    for family in Family::ALL {
        bundle.push(CUSTOM_SECTION_ID);
        bundle.extend(sized(&[&sized(family.name().as_bytes()), family.built().1].concat()));
    }
    bundle
}
