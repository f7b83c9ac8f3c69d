//! Measures the widgets' weight and speed, beside those of the first release.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::shell::{self, command};
use crate::{Result, prerequisites, release};

const SIMULATORS: [&str; 4] = ["collision-1d", "collision-2d", "rod-impact", "vector-lab"];
const PLOT: &str = ":::{widget} plot
:x: t = 0..10 s
:y: a * exp(-t / (4 s)) * cos(w * t)
:given: a = 1..5 m at 2; w = 1..9 rad/s at 3
:::
";
const MODEL: &str = ":::{widget} model
:given: m2 = 1..5 kg at 2; b = 0.5 kg/s; L = 1 m; g = 9.81 m/s^2
:time: t = 0..20 s
:start: theta = 70°; theta' = 0 rad/s
:rate: theta'' = -g / L * sin(theta) - b / m2 * theta'
:draw: rod from (0, 0), length L, angle theta - 90°
:draw: ball at (L * sin(theta), -L * cos(theta)), trail
:graph: theta against t
:graph: theta' against theta
:::
";
const SANDBOX: &str = ":::{widget} sandbox
:given: m2 = 5..50 g at 10
:time: t = 0..5 s
:box: 1 m, 1 m
:gas: count 200, mass m2, radius 1 cm, speed 2 m/s
:::
";
const STAND_IN: &str = ":::{widget} collision-2d\n:::\n";
const QUESTION: &str = ":::{question}\n:answer: 2 m/s\nHow fast?\n:::\n";

/// `args` may name lessons, to measure only those.
pub(crate) fn run(args: &[String]) -> Result {
    prerequisites::chromium()?;
    let scratch = tempfile::tempdir()?;
    let [course, before, now] = ["course", "before", "now"].map(|name| scratch.path().join(name));
    // The first release has no models or sandboxes, so each is measured against its `collision-2d`.
    for (mut carom, site, authored) in [
        (Command::new(release::binary()?), &before, [STAND_IN; 2]),
        (command("cargo run --quiet --"), &now, [MODEL, SANDBOX]),
    ] {
        write_course(&course, authored)?;
        shell::run(carom.arg("build").arg(&course).args(["--quiet", "-o"]).arg(site))?;
    }
    let mut measure = command("node crates/xtask/src/bench/widgets.mjs");
    shell::run(measure.arg(release::COMMIT).args([before, now]).args(args))
}

/// A lesson for each kind of widget and one with three kinds. All but `model` and `sandbox` suit both versions.
fn write_course(folder: &Path, [model, sandbox]: [&str; 2]) -> Result {
    let simulator = |name| format!(":::{{widget}} {name}\n:::\n");
    let others = [
        ("plot", PLOT.to_owned()),
        ("model", model.to_owned()),
        ("sandbox", sandbox.to_owned()),
        ("question", QUESTION.to_owned()),
        ("simulator-plot-question", [&simulator(SIMULATORS[0]), PLOT, QUESTION].join("\n")),
    ];
    let content = folder.join("content");
    fs::create_dir_all(&content)?;
    for (name, body) in SIMULATORS.map(|name| (name, simulator(name))).into_iter().chain(others) {
        fs::write(content.join(format!("{name}.md")), format!("# A lesson\n\n{body}"))?;
    }
    Ok(())
}
