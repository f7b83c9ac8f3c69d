//! `cargo xtask bench`: carom's speed beside its peers'. docs/performance.md gives the method.

mod builds;
mod course;
mod edits;
mod formulas;
mod measure;
mod peers;

use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::{fs, thread};

use tempfile::TempDir;

use crate::shell::{self, command};
use crate::{Result, prerequisites};

const USAGE: &str = "\
usage: cargo xtask bench [build] [release] [scale] [edit] [reader] [--lessons N] [--carom PATH]
       cargo xtask bench --write-course DIR [--lessons N]";

type Measure = fn(&Bench) -> Result;
const MEASURES: [(&str, Measure); 5] = [
    ("build", builds::cold),
    ("release", builds::beside_release),
    ("scale", builds::scale),
    ("edit", edits::save_to_served),
    ("reader", reader),
];

struct Bench {
    carom: PathBuf,
    lessons: usize,
    scratch: TempDir,
}

impl Bench {
    /// A new, empty folder.
    fn folder(&self) -> Result<TempDir> {
        Ok(TempDir::new_in(&self.scratch)?)
    }
}

pub(crate) fn run(args: &[String]) -> Result {
    let (mut chosen, mut lessons, mut carom, mut only_write) = (Vec::new(), 1000, None, None);
    let mut args = args.iter().map(String::as_str);
    while let Some(word) = args.next() {
        let mut value = || args.next().ok_or(USAGE);
        match word {
            "--lessons" => {
                lessons = value()?
                    .parse()
                    .ok()
                    .filter(|&count| count >= 2)
                    .ok_or("--lessons takes 2 or more")?
            }
            "--carom" => carom = Some(path::absolute(value()?)?),
            "--write-course" => only_write = Some(Path::new(value()?)),
            _ => chosen.push(*MEASURES.iter().find(|(name, _)| *name == word).ok_or(USAGE)?),
        }
    }
    if let Some(dir) = only_write {
        if fs::read_dir(dir).is_ok_and(|mut entries| entries.next().is_some()) {
            return Err(format!("{} is not empty", dir.display()).into());
        }
        return course::write(dir, lessons);
    }

    let carom = carom.map_or_else(release_build, Ok)?;
    let version = shell::output(Command::new(&carom).arg("--version"))?;
    println!("{version} on {}", hardware()?);
    let bench = Bench { carom, lessons, scratch: TempDir::with_prefix("carom-bench-")? };
    if chosen.is_empty() {
        chosen.extend(MEASURES);
    }
    chosen.into_iter().try_for_each(|(_, measure)| measure(&bench))
}

fn release_build() -> Result<PathBuf> {
    prerequisites::node()?;
    shell::run(&mut command("cargo build --release --locked --bin carom"))?;
    Ok(shell::target_dir().join("release").join("carom"))
}

fn hardware() -> Result<String> {
    let described = fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
    let model =
        described.lines().find_map(|line| line.strip_prefix("model name")?.split_once(": "));
    let model = model.map_or(std::env::consts::ARCH, |(_, name)| name);
    Ok(format!("{} cores of {model}, {}", thread::available_parallelism()?, std::env::consts::OS))
}

/// The bundled course, as a student on a slow phone meets it.
fn reader(bench: &Bench) -> Result {
    prerequisites::chromium()?;
    let site = bench.folder()?;
    shell::output(
        Command::new(&bench.carom).arg("build").arg(shell::root()).arg("-o").arg(site.path()),
    )?;
    shell::run(command("node crates/xtask/src/bench/reader.mjs").arg(site.path()))
}
