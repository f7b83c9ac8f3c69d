//! The first release, built from this repository's history, for benchmarks to measure against.

use std::path::PathBuf;
use std::{env, fs};

use crate::Result;
use crate::shell::{self, command};

/// The first seven digits of its hash.
pub(crate) const COMMIT: &str = include_str!("../../../tests/released/commit").split_at(7).0;

/// The folder that holds its sources, its course among them.
pub(crate) fn sources() -> Result<PathBuf> {
    let folder = shell::target_dir().join(COMMIT);
    if !folder.join("Cargo.toml").is_file() {
        fs::create_dir_all(&folder)?;
        let archive = folder.with_extension("tar");
        shell::run(command(&format!("git archive {COMMIT} --output")).arg(&archive))?;
        shell::run(command("tar -xf").arg(&archive).current_dir(&folder))?;
        fs::remove_file(archive)?;
    }
    Ok(folder)
}

/// Its optimised binary. Building that takes minutes, so `CAROM_RELEASED` may name one.
pub(crate) fn binary() -> Result<PathBuf> {
    if let Some(named) = env::var_os("CAROM_RELEASED") {
        return Ok(named.into());
    }
    let folder = sources()?;
    let mut build = command("cargo build --release --locked --quiet --target-dir target");
    shell::run(build.current_dir(&folder))?;
    Ok(folder.join("target/release").join(format!("carom{}", env::consts::EXE_SUFFIX)))
}
