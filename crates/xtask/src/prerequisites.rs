//! What the tasks need besides Rust. Each is installed where that is allowed, or the error gives the command.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use crate::Result;
use crate::shell::{self, command};

pub(crate) const WASM: &str = "wasm32-unknown-unknown";

/// The `engines` of package.json.
const OLDEST_NODE: (u32, u32) = (20, 19);

pub(crate) fn wasm_target() -> Result {
    let libraries =
        shell::output(&mut command(&format!("rustc --print target-libdir --target {WASM}")))?;
    if Path::new(&libraries).is_dir() {
        return Ok(());
    }
    install("Rust's WebAssembly target", &format!("rustup target add {WASM}"))
}

pub(crate) fn rust_linters() -> Result {
    if shell::works("cargo fmt --version") && shell::works("cargo clippy --version") {
        return Ok(());
    }
    install("rustfmt or clippy", "rustup component add rustfmt clippy")
}

/// Even `cargo build` needs npm, for KaTeX's fonts.
pub(crate) fn node() -> Result {
    let (major, minor) = OLDEST_NODE;
    let advice = format!(
        "Install Node.js {major}.{minor} or newer, which brings npm: see https://nodejs.org/en/download"
    );
    let Ok(version) = shell::output(&mut command("node --version")) else {
        return Err(format!("Node.js is missing. {advice}").into());
    };
    let mut numbers =
        version.trim_start_matches('v').split('.').map(|number| number.parse().unwrap_or(0));
    if (numbers.next().unwrap_or(0), numbers.next().unwrap_or(0)) < OLDEST_NODE {
        return Err(format!("Node.js {version} is too old. {advice}").into());
    }
    if shell::works("npm --version") {
        Ok(())
    } else {
        Err(format!("npm is missing. {advice}").into())
    }
}

/// Playwright, Selenium, eslint and tsc, at the versions in the lock file.
pub(crate) fn npm_packages() -> Result {
    node()?;
    let written =
        |path: &str| fs::metadata(shell::root().join(path)).and_then(|file| file.modified()).ok();
    // npm writes this file last, so an install that was cut short has none.
    if written("node_modules/.package-lock.json") >= written("package-lock.json") {
        return Ok(());
    }
    install(
        "the browser tests' toolkit",
        "npm ci --ignore-scripts --no-audit --no-fund --loglevel=error",
    )
}

pub(crate) fn chromium() -> Result {
    npm_packages()?;
    let is_there = || shell::works("node tests/browser/chromium.js");
    if is_there() {
        return Ok(());
    }
    if let Some(named) = env::var_os("CAROM_CHROMIUM").filter(|named| !named.is_empty()) {
        return Err(format!("CAROM_CHROMIUM names {}, which is not there", named.display()).into());
    }
    // Ubuntu's package is only a pointer to a snap, so there Playwright's own build is the better one.
    if is_debian() {
        debian_packages("Chromium", "chromium")
    } else {
        install("Chromium", "npx playwright install chromium")
    }
}

/// The browsers of tests/browser/other-browsers.js, and what drives them.
pub(crate) fn firefox_and_webkit() -> Result {
    let needs = [
        (on_path("firefox-esr").or_else(|| on_path("firefox")), "firefox-esr"),
        (on_path("WebKitWebDriver"), "webkit2gtk-driver"),
        (on_path("Xvfb"), "xvfb"),
    ];
    let missing: Vec<_> =
        needs.iter().filter(|(found, _)| found.is_none()).map(|(_, package)| *package).collect();
    if !missing.is_empty() {
        let packages = missing.join(" ");
        if !is_debian() {
            return Err(format!(
                "the tests in Firefox and WebKit need Linux, and what Debian calls: {packages}\n\
                 Install this system's packages for them, or run only `cargo xtask test rust`"
            )
            .into());
        }
        debian_packages("Firefox, WebKit or their virtual screen", &packages)?;
    }
    program("geckodriver", "cargo install --locked geckodriver").map(drop)
}

fn is_debian() -> bool {
    fs::read_to_string("/etc/os-release")
        .is_ok_and(|text| text.lines().any(|line| line == "ID=debian"))
}

fn debian_packages(what: &str, packages: &str) -> Result {
    if !shell::output(&mut command("id -u")).is_ok_and(|user| user == "0") {
        let line = format!("sudo apt-get update && sudo apt-get install {packages}");
        return Err(lacking(what, &line));
    }
    let apt = "env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends";
    install(what, "apt-get update -qq")?;
    install(what, &format!("{apt} {packages}"))
}

fn on_path(name: &str) -> Option<PathBuf> {
    env::split_paths(&env::var_os("PATH")?).find_map(|folder| program_in(&folder, name))
}

fn program_in(folder: &Path, name: &str) -> Option<PathBuf> {
    Some(folder.join(format!("{name}{}", env::consts::EXE_SUFFIX))).filter(|path| path.is_file())
}

/// A program from the PATH, or else conda-forge's build of it, kept in the target folder.
pub(crate) fn program(name: &str, elsewhere: &str) -> Result<PathBuf> {
    program_from(name, name, elsewhere)
}

/// Like [`program`], for one whose `package` has another name.
pub(crate) fn program_from(package: &str, name: &str, elsewhere: &str) -> Result<PathBuf> {
    let home = shell::target_dir().join("tools").join(package);
    let find = || on_path(name).or_else(|| program_in(&home.join("bin"), name));
    if find().is_none() && shell::works("micromamba --version") {
        shell::run(
            command("micromamba create --yes --quiet --channel conda-forge --prefix")
                .arg(&home)
                .arg(package),
        )?;
    }
    find().ok_or_else(|| lacking(name, elsewhere))
}

/// A program from PyPI, in a virtual environment of its own in the target folder.
pub(crate) fn python_program(name: &str, versions: &str) -> Result<PathBuf> {
    let home = shell::target_dir().join("tools").join(name);
    let programs = home.join(if cfg!(windows) { "Scripts" } else { "bin" });
    let program = programs.join(format!("{name}{}", env::consts::EXE_SUFFIX));
    if program.is_file() {
        return Ok(program);
    }
    // Debian's Python lacks ensurepip until python3-venv is installed.
    let has_venv = |python: &&str| {
        shell::output(command(python).args(["-c", "import venv, ensurepip"])).is_ok()
    };
    let python = ["python3", "python"].into_iter().find(has_venv).ok_or(
        "Python 3 or its venv module is missing. Install python3-venv, or see https://www.python.org/downloads",
    )?;
    shell::run(command(python).args(["-m", "venv"]).arg(&home))?;
    let mut pip = Command::new(programs.join("python"));
    pip.args(["-m", "pip", "install", "--quiet", "--disable-pip-version-check"]);
    shell::run(pip.arg(format!("{name}{versions}")))?;
    Ok(program)
}

fn install(what: &str, line: &str) -> Result {
    shell::run(&mut command(line))
        .map_err(|error| format!("{error}\n{}", lacking(what, line)).into())
}

fn lacking(what: &str, line: &str) -> Box<dyn std::error::Error> {
    format!("{what} is missing. To install it, run:\n\n    {line}\n").into()
}
