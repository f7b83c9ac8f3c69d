//! `cargo xtask try-install`: installs carom as a user would, and runs it far from the checkout.
//!
//! Builds are unoptimised, since what can go wrong is a file that the sources or the wheel lack.

use std::fs;
use std::path::{self, Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

use crate::shell::{self, command};
use crate::{Result, prerequisites, wheel};

const WAYS: &str = "name what to install from: git (the last commit), archives (as published), \
    wheel (a new one) or a .whl file";

pub(crate) fn run(ways: &[String]) -> Result {
    let is_known = |way: &String| {
        matches!(way.as_str(), "git" | "archives" | "wheel") || way.ends_with(".whl")
    };
    if ways.is_empty() || !ways.iter().all(is_known) {
        return Err(WAYS.into());
    }
    prerequisites::node()?;
    let scratch = TempDir::with_prefix("carom-install-")?;
    let (sources, target) = (scratch.path().join("sources"), shell::target_dir().join("install"));

    // After the archives, a wheel is made from their build, which saves compiling carom again.
    let mut built = (shell::root().to_owned(), shell::target_dir());
    let mut homes = Vec::new();
    for (index, way) in ways.iter().enumerate() {
        let home = scratch.path().join(format!("home-{index}"));
        fs::create_dir(&home)?;
        match way.as_str() {
            "git" => shell::run(cargo_install(&home, &target).arg("--git").arg(git_url()))?,
            "archives" => {
                let package = unpack_archives(&target, &sources)?;
                shell::run(
                    cargo_install(&home, &target).args(["--path", "."]).current_dir(&package),
                )?;
                built = (package, target.clone());
            }
            "wheel" => {
                let wheel = wheel::build(&built.0, &built.1, "dev", &home.join("wheels"))?;
                pipx_install(&home, &wheel)?;
            }
            file => pipx_install(&home, &path::absolute(file)?)?,
        }
        homes.push(home);
    }
    if sources.exists() {
        fs::remove_dir_all(&sources)?;
    }
    homes.iter().try_for_each(|home| build_a_course(home))
}

fn cargo_install(home: &Path, target: &Path) -> Command {
    let mut install = command("cargo install --locked --debug --quiet --root");
    install.arg(home).arg("--target-dir").arg(target).current_dir(home);
    install
}

/// With no cargo or node on the PATH, as on a teacher's machine.
fn pipx_install(home: &Path, wheel: &Path) -> Result {
    let mut pipx = Command::new(prerequisites::python_program("pipx", ">=1,<2")?);
    pipx.arg("install").arg(wheel).current_dir(home).env("PATH", home.join("bin"));
    for (name, folder) in [("PIPX_HOME", "pipx"), ("PIPX_BIN_DIR", "bin"), ("PIPX_MAN_DIR", "man")]
    {
        pipx.env(name, home.join(folder));
    }
    shell::run(&mut pipx)
}

fn build_a_course(home: &Path) -> Result {
    for arguments in [["init", "course", "--quiet"], ["build", "course", "--strict"]] {
        let mut carom = Command::new(home.join("bin").join("carom"));
        // With no PATH, it can lean on no other program.
        shell::run(carom.args(arguments).current_dir(home).env("PATH", "").env("HOME", home))?;
    }
    let lesson = fs::read_to_string(home.join("course/public/restitution.html"))?;
    match ["katex-html", "data-widget"].into_iter().find(|mark| !lesson.contains(mark)) {
        Some(mark) => Err(format!("the installed carom built a lesson with no {mark}").into()),
        None => Ok(()),
    }
}

fn git_url() -> String {
    let root = shell::root().to_string_lossy().replace('\\', "/");
    format!("file:///{}", root.trim_start_matches('/'))
}

/// Gives the folder of the `carom` package, in which its siblings stand in for the published ones.
fn unpack_archives(target: &Path, sources: &Path) -> Result<PathBuf> {
    let archives = target.join("package");
    if archives.exists() {
        fs::remove_dir_all(&archives)?;
    }
    let package = "cargo package --workspace --exclude xtask --locked --no-verify --allow-dirty --quiet --target-dir";
    shell::run(command(package).arg(target))?;

    fs::create_dir_all(sources.join(".cargo"))?;
    let mut patch = String::from("[patch.crates-io]\n");
    let mut carom = None;
    for entry in fs::read_dir(&archives)? {
        let archive = entry?.path();
        let Some(folder) =
            archive.file_name().and_then(|name| name.to_str()?.strip_suffix(".crate"))
        else {
            continue;
        };
        // With the present time on each file, so that cargo does not take an earlier try's build for this one's.
        shell::run(command("tar -xmzf").arg(&archive).current_dir(sources))?;
        match folder.rsplit_once('-') {
            Some(("carom", _)) => carom = Some(sources.join(folder)),
            Some((name, _)) => patch += &format!("{name}.path = \"{folder}\"\n"),
            None => {}
        }
    }
    fs::write(sources.join(".cargo/config.toml"), patch)?;
    let carom = carom.ok_or("cargo package made no archive of carom")?;
    // Notes the stand-ins in the lock file, and leaves every other version as it is.
    shell::run(command("cargo update --workspace --quiet").current_dir(&carom))?;
    Ok(carom)
}
