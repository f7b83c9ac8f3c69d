//! Times the sandbox's engine as its gas grows, and beside matter-js and rapier2d.

use std::fs;

use crate::shell::{self, command};
use crate::{Result, prerequisites};

pub(crate) fn run() -> Result {
    prerequisites::node()?;
    let folder = tempfile::tempdir()?;
    for name in ["package.json", "gas.mjs"] {
        fs::copy(
            shell::root().join("crates/xtask/peers/gas").join(name),
            folder.path().join(name),
        )?;
    }
    let install =
        "npm install --prefer-offline --ignore-scripts --no-audit --no-fund --loglevel=error";
    shell::output(command(install).current_dir(&folder))?;
    let ours = shell::output(&mut command("cargo bench --quiet -p carom-physics --bench gas"))?;
    fs::write(folder.path().join("carom.json"), ours)?;
    shell::run(command("node gas.mjs carom.json").current_dir(&folder))
}
