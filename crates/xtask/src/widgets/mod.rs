//! Rebuilds `widgets/dist`, the committed WebAssembly: one module for each family of widgets.

use std::fs;
use std::path::Path;
use std::process::Command;

use wasm_bindgen_cli_support::Bindgen;

use crate::{Result, prerequisites, shell};

#[path = "../../../../widgets/tests/dist/fingerprint.rs"]
mod fingerprint;
mod trim;

/// The features of `carom-widgets`.
const FAMILIES: [&str; 6] = ["collisions", "models", "questions", "systems", "algebra", "sandbox"];

const BUILD: &str = "cargo rustc -p carom-widgets --lib --crate-type cdylib --target wasm32-unknown-unknown --profile wasm --no-default-features --features";

/// The lowest addresses are the far end of the stack, and memory starts out as zeros.
/// Functions with like names have like code, which compresses better side by side. The names are then dropped.
const OPTIMISE: [&str; 5] = [
    "--low-memory-unused",
    "--zero-filled-memory",
    "-Oz",
    "--converge",
    "--reorder-functions-by-name",
];

pub(crate) fn run(args: &[String]) -> Result {
    if let Some(other) = args.iter().find(|name| !FAMILIES.contains(&name.as_str())) {
        return Err(format!("there is no family `{other}`: name {}", FAMILIES.join(", ")).into());
    }
    prerequisites::wasm_target()?;
    let optimiser =
        prerequisites::program_from("binaryen", "wasm-opt", "npm install --global binaryen")?;
    let dist = shell::root().join("widgets/dist");
    let sources = fingerprint::of_sources(shell::root());
    let is_chosen = |family: &&str| args.is_empty() || args.iter().any(|name| name == family);
    for family in FAMILIES.into_iter().filter(is_chosen) {
        build(family, &dist, &optimiser)?;
    }
    minify(&shell::root().join("widgets/loader.js"), &dist.join("loader.js"))?;
    // The fingerprint vouches for every module.
    if FAMILIES.iter().all(is_chosen) {
        fs::write(dist.join("fingerprint"), sources)?;
    }
    Ok(())
}

fn build(family: &str, dist: &Path, optimiser: &Path) -> Result {
    shell::run(shell::command(BUILD).arg(family).env("CARGO_ENCODED_RUSTFLAGS", path_remaps()))?;

    let mut bindgen = Bindgen::new();
    bindgen.input_path(shell::target_dir().join("wasm32-unknown-unknown/wasm/carom_widgets.wasm"));
    bindgen
        .no_modules(true)?
        .remove_name_section(false)
        .remove_producers_section(true)
        .omit_default_module_path(true);
    let mut output = bindgen.generate_output()?;

    let glue = output.js().to_owned();
    trim::silence_panics(output.wasm_mut());
    trim::blank_panic_locations(output.wasm_mut());
    let script = dist.join(format!("{family}.js"));
    fs::write(&script, trim::shorten_imports(output.wasm_mut(), glue))?;
    minify(&script, &script)?;

    let wasm = dist.join(format!("{family}.wasm"));
    fs::write(&wasm, output.wasm_mut().emit_wasm())?;
    shell::output(Command::new(optimiser).args(OPTIMISE).arg(&wasm).arg("-o").arg(&wasm))?;
    eprintln!("widgets/dist/{family}.wasm: {} bytes", fs::metadata(wasm)?.len());
    Ok(())
}

/// Names at the top level of the script stay as they are.
fn minify(source: &Path, minified: &Path) -> Result {
    let mut esbuild =
        Command::new(prerequisites::program("esbuild", "npm install --global esbuild")?);
    let code = shell::output(esbuild.args(["--minify", "--target=es2022"]).arg(source))?;
    Ok(fs::write(minified, code + "\n")?)
}

/// A panic's message names its source file, which must not say whose machine built it.
fn path_remaps() -> String {
    let home = std::env::var("CARGO_HOME").unwrap_or_else(|_| {
        std::env::home_dir().unwrap_or_default().join(".cargo").display().to_string()
    });
    let registries = fs::read_dir(format!("{home}/registry/src")).into_iter().flatten().flatten();
    let flags: Vec<_> =
        registries.map(|it| format!("--remap-path-prefix={}=", it.path().display())).collect();
    flags.join("\x1f")
}
