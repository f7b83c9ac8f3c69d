//! `cargo xtask wheel`: the binary in a Python wheel, which pipx installs where there is no Rust.

use std::fs;
use std::path::{Path, PathBuf};

use crate::{Result, prerequisites, shell};

/// The `requires` of pyproject.toml.
const MATURIN: &str = ">=1.17,<2";

pub(crate) fn run() -> Result {
    prerequisites::node()?;
    let target = shell::target_dir();
    let wheel = build(shell::root(), &target, "release", &target.join("wheels"))?;
    println!("{}", wheel.display());
    Ok(())
}

/// Gives the wheel, which is then the only file in `out`. maturin tags it with the oldest system that can run the binary.
pub(crate) fn build(package: &Path, target: &Path, profile: &str, out: &Path) -> Result<PathBuf> {
    if out.exists() {
        fs::remove_dir_all(out)?;
    }
    let mut maturin = shell::program(&prerequisites::python_program("maturin", MATURIN)?);
    maturin.args(["build", "--locked", "--profile", profile]).current_dir(package);
    shell::run(maturin.arg("--target-dir").arg(target).arg("--out").arg(out))?;
    Ok(fs::read_dir(out)?.next().ok_or("maturin made no wheel")??.path())
}
