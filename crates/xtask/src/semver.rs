//! `cargo xtask semver`: whether every public Rust item of the first release still works.

use std::path::PathBuf;
use std::process::Command;

use crate::Result;
use crate::prerequisites;
use crate::shell::{self, command};

const TOOL: &str = "cargo-semver-checks";
/// It reads rustdoc's JSON, whose format changes with Rust. This one knows that of Rust 1.95.
const TOOL_VERSION: &str = "0.51.0";
const RELEASE: &str = include_str!("../../../tests/released/commit");
const LIBRARIES: [&str; 6] = [
    "carom-physics",
    "carom-quantities",
    "carom-search",
    "carom-site",
    "carom-tex",
    "carom-widgets",
];

pub(crate) fn run() -> Result {
    let mut check = Command::new(tool()?);
    check.current_dir(shell::root()).args(["semver-checks", "--baseline-rev", RELEASE.trim()]);
    // Left to itself, the tool would take a new version number as leave to break things.
    check.args(["--release-type", "minor"]);
    check.args(LIBRARIES.iter().flat_map(|library| ["--package", library]));
    shell::run(&mut check)
}

/// Where no build of it is to be had, it is compiled once into the target folder.
fn tool() -> Result<PathBuf> {
    let install = format!("cargo install {TOOL} --version {TOOL_VERSION} --locked");
    prerequisites::program(TOOL, &install).or_else(|_| {
        let home = shell::target_dir().join("tools").join(TOOL);
        // Unoptimised, it is built in a fraction of the time, and these libraries are small.
        shell::run(command(&install).args(["--debug", "--root"]).arg(home))?;
        prerequisites::program(TOOL, &install)
    })
}
