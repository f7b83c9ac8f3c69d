//! Running other programs from the root of the checkout.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use crate::Result;

pub(crate) fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).expect("xtask is in crates/xtask")
}

/// Where cargo puts what it builds.
pub(crate) fn target_dir() -> PathBuf {
    root().join(env::var_os("CARGO_TARGET_DIR").unwrap_or_else(|| "target".into()))
}

/// A command from its words, which hold no spaces. Add paths with `arg`.
pub(crate) fn command(line: &str) -> Command {
    let mut words = line.split_whitespace();
    let mut command = match words.next().expect("a command has a program") {
        "cargo" => Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into())),
        program @ ("npm" | "npx") if cfg!(windows) => Command::new(format!("{program}.cmd")),
        program => Command::new(program),
    };
    command.args(words);
    in_root(command)
}

/// A command for the program at `path`.
pub(crate) fn program(path: &Path) -> Command {
    in_root(Command::new(path))
}

fn in_root(mut command: Command) -> Command {
    command.current_dir(root());
    // `cargo run` describes xtask in these. Build scripts that watch them would run again.
    for (name, _) in env::vars_os() {
        if name.to_str().is_some_and(|name| {
            name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_")
        }) {
            command.env_remove(name);
        }
    }
    command
}

/// Shows a command, runs it, and fails if it does.
pub(crate) fn run(command: &mut Command) -> Result {
    let line = describe(command);
    eprintln!("$ {line}");
    let status = command.status().map_err(|error| format!("cannot run `{line}`: {error}"))?;
    if status.success() { Ok(()) } else { Err(format!("`{line}` failed ({status})").into()) }
}

/// Runs a command unseen, and gives its standard output.
pub(crate) fn output(command: &mut Command) -> Result<String> {
    let line = describe(command);
    let Output { status, stdout, stderr } =
        command.output().map_err(|error| format!("cannot run `{line}`: {error}"))?;
    if !status.success() {
        return Err(
            format!("`{line}` failed ({status}):\n{}", String::from_utf8_lossy(&stderr)).into()
        );
    }
    Ok(String::from_utf8_lossy(&stdout).trim().to_owned())
}

pub(crate) fn works(line: &str) -> bool {
    output(&mut command(line)).is_ok()
}

pub(crate) fn describe(command: &Command) -> String {
    let program = Path::new(command.get_program()).file_stem().unwrap_or_default();
    let words: Vec<_> = [program]
        .into_iter()
        .chain(command.get_args())
        .map(|word| word.to_string_lossy())
        .collect();
    words.join(" ")
}
