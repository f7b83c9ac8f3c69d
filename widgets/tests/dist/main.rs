//! The committed WebAssembly.

mod fingerprint;

use std::path::Path;

#[test]
fn it_was_built_from_these_sources() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let stored = include_str!("../../dist/fingerprint");
    assert_eq!(stored.trim(), fingerprint::of_sources(&root).trim(), "run `cargo xtask widgets`");
}

#[test]
fn it_names_no_folder_of_the_machine_that_built_it() {
    let wasm = String::from_utf8_lossy(carom_widgets::runtime().wasm);
    for folder in ["/home/", "/root/", "/Users/", ".cargo", "registry"] {
        assert!(!wasm.contains(folder), "the wasm holds {folder}");
    }
}
