//! `carom build` and `carom check`, which differ only in what they do with each rendered file.

use std::time::Instant;

use carom_site::{Body, Listed, Memo, Site};
use indicatif::ProgressBar;
use rayon::prelude::*;

use crate::arguments::{Build, Check, Course, Format};
use crate::bundle;
use crate::failure::{OrCannot, Result};
use crate::output::{self, Overwrite, Staging};
use crate::problems::{Problems, counted};
use crate::sources::{self, Sources};
use crate::terminal::{self, Terminal, duration};

pub(crate) enum Verdict {
    Passed,
    Failed,
}

impl Verdict {
    fn of(problems: &Problems, course: &Course) -> Self {
        if problems.fail(course.strict) { Self::Failed } else { Self::Passed }
    }
}

pub(crate) fn check(check: &Check, terminal: Terminal) -> Result<Verdict> {
    let (start, course) = (Instant::now(), &check.course);
    let sources =
        Sources::scan(&sources::locate(&course.dir)?, &output::resolve(&course.default_out())?)?;
    let site = load(&sources, course)?;
    let problems = rehearse(&sources, site, terminal)?;
    match check.format {
        Format::Json => terminal::print(
            &serde_json::to_string_pretty(&problems).expect("diagnostics are plain data"),
        )?,
        Format::Short => {
            problems.all().iter().try_for_each(|one| terminal::print(&terminal::short(one)))?
        }
        Format::Text => {
            terminal.problems(&problems);
            let (lessons, tally) =
                (counted(site.lesson_count(), "lesson"), problems.tally(course.strict));
            terminal.say(&format!("Checked {lessons} in {}: {tally}", duration(start.elapsed())));
        }
    }
    Ok(Verdict::of(&problems, course))
}

pub(crate) fn build(build: &Build, terminal: Terminal) -> Result<Verdict> {
    let (start, course) = (Instant::now(), &build.course);
    let out_as_typed = build.out.clone().unwrap_or_else(|| course.default_out());
    let (root, out) = (sources::locate(&course.dir)?, output::resolve(&out_as_typed)?);
    output::keep_apart(&root, &out, &out_as_typed, course)?;
    let sources = Sources::scan(&root, &out)?;
    let site = load(&sources, course)?;
    if build.list {
        return list(&sources, site, course, terminal);
    }

    let overwrite = Overwrite::allowed(build.force, &root, &out);
    let staging = Staging::begin(&out, site.outputs(), overwrite, terminal)?;
    let progress = terminal.progress("Building", site.outputs().count());
    let problems = render_all(&sources, site, progress, |path, body| match body {
        Body::Bytes(bytes) => staging.add_made(path, &bytes),
        Body::Copy(source) => {
            let file = sources.open(&source).or_cannot("read", &source)?;
            staging.add_copy(path, file)
        }
    })?;
    terminal.problems(&problems);

    let (failed, tally) = (problems.fail(course.strict), problems.tally(course.strict));
    if failed && !build.keep_going {
        terminal.say(&format!("Nothing was written: {tally}"));
        return Ok(Verdict::Failed);
    }
    let changes = staging.commit()?;
    let (lessons, time) = (counted(site.lesson_count(), "lesson"), duration(start.elapsed()));
    terminal.say(&format!(
        "Built {lessons} into {} in {time} ({changes}): {tally}",
        out_as_typed.display()
    ));
    Ok(Verdict::of(&problems, course))
}

fn list(sources: &Sources, site: &Site, course: &Course, terminal: Terminal) -> Result<Verdict> {
    let problems = rehearse(sources, site, terminal)?;
    let (published, held): (Vec<_>, Vec<_>) =
        site.listing().into_iter().partition(|listed| listed.is_published);
    terminal.problems(&problems);
    for Listed { file, detail, .. } in &published {
        terminal::print(&terminal::one_line(&format!("published  {file} {detail}")))?;
    }
    for Listed { file, detail, .. } in &held {
        terminal::print(&terminal::one_line(&format!("held back  {file}: {detail}")))?;
    }
    terminal.say(if course.options().hide_solutions {
        "Worked solutions are left out."
    } else {
        "Worked solutions are published; `--solutions hide` leaves them out."
    });
    terminal.say(&format!(
        "Listed {} to publish and {} held back, and wrote nothing: {}",
        counted(published.len(), "file"),
        held.len(),
        problems.tally(course.strict)
    ));
    Ok(Verdict::of(&problems, course))
}

/// Finds all that a build would, and writes nothing.
fn rehearse(sources: &Sources, site: &Site, terminal: Terminal) -> Result<Problems> {
    let progress = terminal.progress("Checking", site.outputs().count());
    render_all(sources, site, progress, |_, body| {
        if let Body::Copy(source) = body {
            sources.open(&source).or_cannot("read", &source)?;
        }
        Ok(())
    })
}

/// The site is never freed: the process is about to end, which does that faster.
fn load(sources: &Sources, course: &Course) -> Result<&'static Site> {
    let site = Site::load(sources, &bundle::theme(), &course.options(), &mut Memo::default())?;
    Ok(Box::leak(Box::new(site.for_rendering_all())))
}

/// Hands over each file as soon as it is rendered, so that only one for each core is in memory.
fn render_all(
    sources: &Sources,
    site: &Site,
    progress: ProgressBar,
    take: impl Fn(&str, Body) -> Result + Sync,
) -> Result<Problems> {
    let render = |path: &&str| {
        let output = site.render(path).expect("the site lists this path");
        take(path, output.body)?;
        progress.inc(1);
        Ok(output.diagnostics)
    };
    let paths: Vec<_> = site.outputs().collect();
    let found = paths.par_iter().map(render).collect::<Result<Vec<_>>>()?;
    let earlier = sources.skipped().iter().chain(site.diagnostics()).cloned();
    Ok(earlier.chain(found.into_iter().flatten()).collect())
}
