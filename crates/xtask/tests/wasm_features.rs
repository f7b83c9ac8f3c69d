//! The committed WebAssembly runs in the oldest Safari, whatever a new compiler turns on.

use std::path::Path;

use wasmparser::{Validator, WasmFeatures};

/// Safari 15 has all of WebAssembly 2.0 but SIMD.
fn validate(wasm: &[u8]) -> Result<(), String> {
    let features = WasmFeatures::WASM2.difference(WasmFeatures::SIMD);
    Validator::new_with_features(features).validate_all(wasm).map(drop).map_err(|it| it.to_string())
}

#[test]
fn every_module_keeps_to_what_the_oldest_safari_has() {
    let dist = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../widgets/dist");
    let files = dist.read_dir().unwrap().map(|file| file.unwrap().path());
    let modules: Vec<_> = files.filter(|it| it.extension() == Some("wasm".as_ref())).collect();
    assert!(!modules.is_empty());
    for module in modules {
        assert_eq!(validate(&std::fs::read(&module).unwrap()), Ok(()), "{}", module.display());
    }
}

#[test]
fn a_module_with_simd_is_refused() {
    // One type: a function that takes a `v128`.
    let module = b"\0asm\x01\0\0\0\x01\x05\x01\x60\x01\x7b\0";
    assert!(validate(module).unwrap_err().contains("SIMD"));
}
