//! `cargo xtask test` and `cargo xtask lint`.

use std::fs;
use std::process::Command;

use crate::Result;
use crate::prerequisites::{self, WASM};
use crate::shell::{self, command};

/// The crates that also run in the browser.
const WASM_CRATES: &str = "-p carom-widgets -p carom-widgets-core -p carom-widgets-collisions \
    -p carom-widgets-models -p carom-widgets-questions -p carom-widgets-sandbox \
    -p carom-physics -p carom-quantities";

pub(crate) fn test(args: &[String]) -> Result {
    let (rust, browser) = match args.first().map(String::as_str) {
        None => (true, true),
        Some("rust") => (true, false),
        Some("browser") => (false, true),
        Some(other) => {
            return Err(format!(
                "there is no suite `{other}`: name rust or browser, or none for both"
            )
            .into());
        }
    };
    let filters = args.get(1..).unwrap_or_default();
    let with_filters = |line: &str| {
        let mut step = command(line);
        step.args(filters);
        step
    };

    prerequisites::node()?;
    if browser {
        prerequisites::chromium()?;
        // The other specs, named one by one, can run on a system that has no WebKit.
        if filters.is_empty() || filters.iter().any(|filter| filter.contains("journeys")) {
            prerequisites::firefox_and_webkit()?;
        }
    }
    // Either way this builds the debug binary and the examples, which the browser tests drive.
    shell::run(&mut command(if rust {
        "cargo test --workspace --locked --no-run"
    } else {
        "cargo build --locked --bins --examples"
    }))?;
    let suites = [
        rust.then(|| with_filters("cargo test --workspace --locked --no-fail-fast --quiet")),
        browser.then(|| with_filters("npx playwright test")),
    ];
    run_all(suites.into_iter().flatten())
}

pub(crate) fn lint() -> Result {
    prerequisites::rust_linters()?;
    prerequisites::wasm_target()?;
    prerequisites::npm_packages()?;
    let actionlint = prerequisites::program(
        "actionlint",
        "go install github.com/rhysd/actionlint/cmd/actionlint@latest",
    )?;

    let mut workflows = Command::new(actionlint);
    workflows.current_dir(shell::root()).arg("crates/cli/starter/pages.yml");
    for workflow in fs::read_dir(shell::root().join(".github/workflows"))? {
        workflows.arg(workflow?.path().strip_prefix(shell::root())?);
    }
    let steps = [
        "cargo fmt --all --check",
        "cargo clippy --workspace --all-targets --locked --keep-going -- -D warnings",
        &format!("cargo clippy {WASM_CRATES} --target {WASM} --locked --keep-going -- -D warnings"),
        "npx eslint --max-warnings 0 .",
        "npx tsc",
    ];
    run_all(steps.into_iter().map(command).chain([workflows]))
}

/// Goes on after a failure, so that one run shows all that is wrong.
fn run_all(steps: impl Iterator<Item = Command>) -> Result {
    let failures: Vec<_> =
        steps.filter_map(|mut step| Some(shell::run(&mut step).err()?.to_string())).collect();
    if failures.is_empty() { Ok(()) } else { Err(failures.join("\nerror: ").into()) }
}
