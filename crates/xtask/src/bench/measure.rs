//! Timing a program, and printing what was found.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Instant;

use wait4::Wait4;

use crate::{Result, shell};

#[derive(Clone, Copy)]
pub(super) struct Cost {
    pub seconds: f64,
    pub cpu_seconds: f64,
    pub peak_mib: f64,
}

/// A running program, which is killed when this is dropped.
pub(super) struct Timed {
    /// `None` once it has been waited for, after which its id may be another program's.
    child: Option<Child>,
    pub started: Instant,
    line: String,
    log: PathBuf,
}

impl Timed {
    /// `scratch` is an empty folder, which takes the program's output and any cache that it keeps.
    pub(super) fn start(command: &mut Command, scratch: &Path) -> Result<Self> {
        let (line, log) = (shell::describe(command), scratch.join("log"));
        let file = File::create(&log)?;
        command.stdin(Stdio::null()).stdout(file.try_clone()?).stderr(file);
        command.env("TMPDIR", scratch).env("XDG_CACHE_HOME", scratch);
        let started = Instant::now();
        let child = command.spawn().map_err(|error| format!("cannot run `{line}`: {error}"))?;
        Ok(Self { child: Some(child), started, line, log })
    }

    pub(super) fn log(&self) -> String {
        fs::read_to_string(&self.log).unwrap_or_default()
    }

    pub(super) fn failure(&self, what: &str) -> Box<dyn std::error::Error> {
        format!("`{}` {what}:\n{}", self.line, self.log()).into()
    }

    pub(super) fn has_ended(&mut self) -> bool {
        self.child.take_if(|child| !matches!(child.try_wait(), Ok(None)));
        self.child.is_none()
    }

    pub(super) fn finish(mut self) -> Result<Cost> {
        let (succeeded, cost) = self.wait()?;
        if succeeded { Ok(cost) } else { Err(self.failure("failed")) }
    }

    pub(super) fn stop(mut self) -> Result<Cost> {
        self.child.as_mut().map(Child::kill).transpose()?;
        Ok(self.wait()?.1)
    }

    fn wait(&mut self) -> Result<(bool, Cost)> {
        let used = self.child.take().ok_or_else(|| self.failure("ended early"))?.wait4()?;
        let cost = Cost {
            seconds: self.started.elapsed().as_secs_f64(),
            cpu_seconds: (used.rusage.utime + used.rusage.stime).as_secs_f64(),
            peak_mib: used.rusage.maxrss as f64 / f64::from(1 << 20),
        };
        Ok((used.status.success(), cost))
    }
}

impl Drop for Timed {
    fn drop(&mut self) {
        if let Some(mut child) = self.child.take() {
            let _ = child.kill().and_then(|()| child.wait());
        }
    }
}

pub(super) fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f64::total_cmp);
    (values[(values.len() - 1) / 2] + values[values.len() / 2]) / 2.0
}

/// Two rows of figures and their ratios, in markdown. Each column has a title and its decimal places.
pub(super) fn print_comparison<const N: usize>(
    title: &str,
    columns: [(&str, usize); N],
    rows: [(&str, [f64; N]); 2],
) {
    println!("\n| {title} | {} |", columns.map(|(title, _)| title).join(" | "));
    println!("| --- |{}", " ---: |".repeat(N));
    for (name, figures) in rows {
        let cells: [_; N] = std::array::from_fn(|at| format!("{:.*}", columns[at].1, figures[at]));
        println!("| {name} | {} |", cells.join(" | "));
    }
    let ratios: [_; N] = std::array::from_fn(|at| format!("{:.2}×", rows[1].1[at] / rows[0].1[at]));
    println!("| ratio | {} |", ratios.join(" | "));
}
