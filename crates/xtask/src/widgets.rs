//! Rebuilds `widgets/dist`, the committed WebAssembly.

use std::fs;

use wasm_bindgen_cli_support::Bindgen;

use crate::{Result, shell};

#[path = "../../../widgets/tests/dist/fingerprint.rs"]
mod fingerprint;

const BUILD: &str = "cargo rustc -p carom-widgets --lib --crate-type cdylib --target wasm32-unknown-unknown --profile wasm";

pub(crate) fn run(_args: &[String]) -> Result {
    // A panic's message names its source file, which must not say whose machine built it.
    let home = std::env::var("CARGO_HOME").unwrap_or_else(|_| {
        std::env::home_dir().unwrap_or_default().join(".cargo").display().to_string()
    });
    let registries = fs::read_dir(format!("{home}/registry/src")).into_iter().flatten().flatten();
    let flags: Vec<_> =
        registries.map(|it| format!("--remap-path-prefix={}=", it.path().display())).collect();
    shell::run(shell::command(BUILD).env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f")))?;

    let mut bindgen = Bindgen::new();
    bindgen.input_path(shell::target_dir().join("wasm32-unknown-unknown/wasm/carom_widgets.wasm"));
    bindgen
        .no_modules(true)?
        .remove_name_section(true)
        .remove_producers_section(true)
        .omit_default_module_path(true);
    let mut output = bindgen.generate_output()?;

    let dist = shell::root().join("widgets/dist");
    let glue = output.js().lines().map(str::trim).filter(|line| !line.is_empty());
    fs::write(dist.join("glue.js"), glue.flat_map(|line| [line, "\n"]).collect::<String>())?;
    let wasm = output.wasm_mut().emit_wasm();
    fs::write(dist.join("widgets.wasm"), &wasm)?;
    fs::write(dist.join("fingerprint"), fingerprint::of_sources(shell::root()))?;
    eprintln!("widgets/dist/widgets.wasm: {} bytes", wasm.len());
    Ok(())
}
