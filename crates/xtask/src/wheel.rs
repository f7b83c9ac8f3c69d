//! `cargo xtask wheel`: the binary in a Python wheel, which pipx installs where there is no Rust.

use std::fs;
use std::path::{Path, PathBuf};

use crate::{Result, prerequisites, shell};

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
    let mut maturin =
        shell::program(&prerequisites::python_program("maturin", &maturin_versions()?)?);
    maturin.args(["build", "--locked", "--profile", profile]).current_dir(package);
    shell::run(maturin.arg("--target-dir").arg(target).arg("--out").arg(out))?;
    Ok(fs::read_dir(out)?.next().ok_or("maturin made no wheel")??.path())
}

/// Such as `>=1,<2`, from pyproject.toml.
fn maturin_versions() -> Result<String> {
    let project: toml::Value =
        toml::from_str(&fs::read_to_string(shell::root().join("pyproject.toml"))?)?;
    let requires = project.get("build-system").and_then(|it| it.get("requires")?.as_array());
    let versions =
        requires.into_iter().flatten().find_map(|it| it.as_str()?.strip_prefix("maturin"));
    Ok(versions.ok_or("pyproject.toml does not require maturin")?.to_owned())
}
