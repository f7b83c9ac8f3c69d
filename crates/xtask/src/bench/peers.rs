//! The tools that carom is compared with. Their settings are in `crates/xtask/peers`.

use std::fs;
use std::path::Path;
use std::process::Command;

use walkdir::WalkDir;

use crate::shell::{self, command};
use crate::{Result, prerequisites};

/// Sets a course up for Eleventy, and gives the tool's name.
pub(super) fn install_eleventy(course: &Path) -> Result<String> {
    prerequisites::node()?;
    configure("eleventy", course)?;
    let install =
        "npm install --prefer-offline --ignore-scripts --no-audit --no-fund --loglevel=error";
    shell::output(command(install).current_dir(course))?;
    Ok(format!("Eleventy {} with KaTeX", shell::output(eleventy(course).arg("--version"))?))
}

pub(super) fn eleventy(course: &Path) -> Command {
    let mut eleventy = command("node node_modules/@11ty/eleventy/cmd.cjs --quiet");
    eleventy.current_dir(course);
    eleventy
}

/// Sets a course up for `hugo server`, and gives the tool's name and the command.
pub(super) fn hugo_server(course: &Path) -> Result<(String, Command)> {
    let hugo = prerequisites::program("hugo", "go install github.com/gohugoio/hugo@latest")?;
    let version = shell::output(Command::new(&hugo).arg("version"))?;
    let version =
        version.trim_start_matches("hugo v").split(['-', '+', ' ']).next().unwrap_or_default();
    configure("hugo", course)?;

    // Hugo cannot be asked for any free port.
    let port = std::net::TcpListener::bind("127.0.0.1:0")?.local_addr()?.port();
    let mut server = Command::new(hugo);
    server.args(["server", "--renderToMemory", "--bind", "127.0.0.1", "--port", &port.to_string()]);
    // It takes minutes to typeset the course, so its cache of formulas is kept from run to run.
    server
        .arg("--cacheDir")
        .arg(shell::target_dir().join("tools").join("hugo-cache"))
        .current_dir(course);
    Ok((format!("Hugo {version}"), server))
}

fn configure(peer: &str, course: &Path) -> Result {
    let settings = shell::root().join("crates/xtask/peers").join(peer);
    for entry in WalkDir::new(&settings) {
        let entry = entry?;
        let copy = course.join(entry.path().strip_prefix(&settings)?);
        if entry.file_type().is_dir() {
            fs::create_dir_all(copy)?;
        } else {
            fs::copy(entry.path(), copy)?;
        }
    }
    Ok(())
}
