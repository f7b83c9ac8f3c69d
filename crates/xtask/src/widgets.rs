//! Rebuilds `widgets/dist`, the committed WebAssembly.

use crate::{Result, shell};

pub(crate) fn run(_args: &[String]) -> Result {
    shell::run(&mut shell::command("cargo build -p carom-widgets --target wasm32-unknown-unknown --profile wasm"))?;
    eprintln!("built in {}", shell::target_dir().display());
    Ok(())
}
