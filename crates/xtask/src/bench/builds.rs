//! Cold builds: beside Eleventy's, beside the first release's, and as the course grows.

use std::fs;
use std::path::Path;
use std::process::Command;

use walkdir::WalkDir;

use super::measure::{Timed, median, print_comparison};
use super::{Bench, course, peers};
use crate::{Result, release};

const ROUNDS: usize = 5;
const PAGES_VERIFIED: usize = 100;
const COLUMNS: [(&str, usize); 4] =
    [("time (s)", 2), ("CPU (s)", 2), ("peak memory (MiB)", 0), ("output (MB)", 1)];

/// One figure for each column.
type Figures = [f64; COLUMNS.len()];

pub(super) fn cold(bench: &Bench) -> Result {
    let (ours, theirs) = (bench.folder()?, bench.folder()?);
    course::write(ours.path(), bench.lessons)?;
    course::write(theirs.path(), bench.lessons)?;
    let peer = peers::install_eleventy(theirs.path())?;
    let [carom, eleventy] =
        alternate([&|| build(bench, carom(&bench.carom, ours.path()), bench.lessons), &|| {
            build(bench, peers::eleventy(theirs.path()), bench.lessons)
        }])?;
    let title = format!("cold build, {} lessons", bench.lessons);
    print_comparison(&title, COLUMNS, [("carom", carom), (&peer, eleventy)]);
    Ok(())
}

pub(super) fn beside_release(bench: &Bench) -> Result {
    let released = std::path::absolute(release::binary()?)?;
    let folder = bench.folder()?;
    course::write(folder.path(), bench.lessons)?;
    let build_with = |binary: &Path| build(bench, carom(binary, folder.path()), bench.lessons);
    let [now, then] = alternate([&|| build_with(&bench.carom), &|| build_with(&released)])?;
    let title = format!("beside the first release, {} lessons", bench.lessons);
    print_comparison(&title, COLUMNS, [("carom", now), (release::COMMIT, then)]);
    Ok(())
}

pub(super) fn scale(bench: &Bench) -> Result {
    let (few, small, large) = (bench.lessons / 2, bench.folder()?, bench.folder()?);
    let many = 10 * few;
    course::write(small.path(), few)?;
    course::write(large.path(), many)?;
    let [short, long] =
        alternate([&|| build(bench, carom(&bench.carom, small.path()), few), &|| {
            build(bench, carom(&bench.carom, large.path()), many)
        }])?;
    print_comparison(
        "growth",
        COLUMNS,
        [(&format!("{few} lessons"), short), (&format!("{many} lessons"), long)],
    );
    Ok(())
}

/// The medians of two builds that take turns, so that both meet the same load on the machine.
fn alternate(builds: [&dyn Fn() -> Result<Figures>; 2]) -> Result<[Figures; 2]> {
    let rounds =
        (0..ROUNDS).map(|_| Ok([builds[0]()?, builds[1]()?])).collect::<Result<Vec<_>>>()?;
    Ok([0, 1].map(|side| {
        std::array::from_fn(|column| median(rounds.iter().map(|round| round[side][column])))
    }))
}

fn carom(binary: &Path, course: &Path) -> Command {
    let mut carom = Command::new(binary);
    carom.args(["build", "--strict"]).current_dir(course);
    carom
}

fn build(bench: &Bench, mut command: Command, lessons: usize) -> Result<Figures> {
    let scratch = bench.folder()?;
    let out = scratch.path().join("site");
    let cost = Timed::start(command.arg("--output").arg(&out), scratch.path())?.finish()?;

    for lesson in (0..lessons).step_by(lessons.div_ceil(PAGES_VERIFIED)) {
        let name = format!("{}.html", course::stem(lesson));
        let page = fs::read_to_string(out.join(&name))
            .map_err(|error| format!("cannot read {name}: {error}"))?;
        course::verify(&page, course::FORMULAS_IN_A_LESSON, &name)?;
    }
    let files =
        WalkDir::new(&out).into_iter().flatten().filter(|entry| entry.file_type().is_file());
    let bytes = files.map(|file| Ok(file.metadata()?.len())).sum::<Result<u64>>()?;
    Ok([cost.seconds, cost.cpu_seconds, cost.peak_mib, bytes as f64 / 1e6])
}
