//! `cargo xtask try-install`: installs carom as a user would, and runs it far from the checkout.

use std::fs;
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

use crate::shell::{self, command};
use crate::{Result, prerequisites};

pub(crate) fn run(args: &[String]) -> Result {
    prerequisites::node()?;
    let scratch = TempDir::with_prefix("carom-install-")?;
    let (sources, target) = (scratch.path().join("sources"), shell::target_dir().join("install"));

    // Unoptimised, since what can go wrong is a file that the sources lack.
    let mut install = command("cargo install --locked --debug --quiet --root");
    install.arg(scratch.path()).arg("--target-dir").arg(&target).current_dir(scratch.path());
    match args {
        [from] if from == "git" => install.arg("--git").arg(git_url()),
        [from] if from == "archives" => {
            let package = unpack_archives(&target, &sources)?;
            install.args(["--path", "."]).current_dir(package)
        }
        _ => {
            return Err(
                "name what to install from: git (the last commit) or archives (as published)"
                    .into(),
            );
        }
    };
    shell::run(&mut install)?;
    if sources.exists() {
        fs::remove_dir_all(&sources)?;
    }

    for arguments in [["init", "course", "--quiet"], ["build", "course", "--strict"]] {
        let mut carom = Command::new(scratch.path().join("bin").join("carom"));
        // With no PATH, it can lean on no other program.
        shell::run(carom.args(arguments).current_dir(scratch.path()).env("PATH", ""))?;
    }
    let lesson = fs::read_to_string(scratch.path().join("course/public/restitution.html"))?;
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
fn unpack_archives(target: &Path, sources: &Path) -> Result<std::path::PathBuf> {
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
