//! Developer tasks, run with `cargo xtask`.

mod bench;
mod install;
mod prerequisites;
mod release;
mod sandbox_bench;
mod semver;
mod shell;
mod solver_bench;
mod verify;
mod wheel;
mod widget_bench;
mod widgets;

use std::process::ExitCode;

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

const USAGE: &str = "\
Usage: cargo xtask TASK

  test [rust|browser [FILTER…]]  Run every test, or those of one suite
  lint                           Run rustfmt, clippy, eslint, tsc and actionlint
  semver                         Check the public Rust items against the first release
  wheel                          Build this system's Python wheel, in target/wheels
  try-install FROM…              Install from git, archives, wheel or FILE.whl, and build a course
  bench [MEASURE…]               Time carom beside Eleventy and Hugo, and on a slow phone
  solver-bench                   Time the models' solver beside SciPy's, and compare their errors
  sandbox-bench                  Time the sandbox's engine beside matter-js and rapier2d
  widgets [FAMILY…]              Rebuild widgets/dist, the committed WebAssembly
  widget-bench [LESSON…]         Measure the widgets beside those of the first release";

fn main() -> ExitCode {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let outcome = match args.split_first().map(|(task, rest)| (task.as_str(), rest)) {
        Some(("test", rest)) => verify::test(rest),
        Some(("lint", [])) => verify::lint(),
        Some(("semver", [])) => semver::run(),
        Some(("wheel", [])) => wheel::run(),
        Some(("try-install", rest)) => install::run(rest),
        Some(("bench", rest)) => bench::run(rest),
        Some(("solver-bench", [])) => solver_bench::run(),
        Some(("sandbox-bench", [])) => sandbox_bench::run(),
        Some(("widgets", rest)) => widgets::run(rest),
        Some(("widget-bench", rest)) => widget_bench::run(rest),
        _ => {
            eprintln!("{USAGE}");
            return ExitCode::from(2);
        }
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}
