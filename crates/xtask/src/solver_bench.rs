//! Times the models' solver beside SciPy's `solve_ivp`.

use std::fs;
use std::process::Command;

use crate::Result;
use crate::shell::{self, command};

const SCIPY: &str = "scipy==1.17.1";

pub(crate) fn run() -> Result {
    let environment = shell::target_dir().join("scipy");
    let python = environment.join(if cfg!(windows) { "Scripts/python" } else { "bin/python" });
    if shell::output(Command::new(&python).args(["-c", "import scipy"])).is_err() {
        shell::run(command("python3 -m venv").arg(&environment))?;
        shell::run(Command::new(&python).args(["-m", "pip", "install", "--quiet", SCIPY]))?;
    }
    let mut ours = command("cargo bench --quiet -p carom-widgets-models --bench solver");
    let results = environment.join("carom.tsv");
    fs::write(&results, shell::output(&mut ours)?)?;
    let script = shell::root().join("crates/xtask/src/bench/solver.py");
    shell::run(Command::new(&python).arg(script).arg(results).env("OPENBLAS_NUM_THREADS", "1"))
}
