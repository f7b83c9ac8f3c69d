//! Measures the widgets' size, and their work in each frame.

use crate::shell::{self, command};
use crate::{Result, prerequisites};

pub(crate) fn run(_args: &[String]) -> Result {
    prerequisites::chromium()?;
    let site = tempfile::tempdir()?;
    shell::run(command("cargo run -- build --quiet -o").arg(site.path()))?;
    shell::run(command("node crates/xtask/src/bench/widgets.mjs").arg(site.path()))
}
