//! `carom export sheets`: versions of the questions to print, and their key.

use std::time::Instant;

use carom_site::{Body, Export, Memo, Site};

use crate::arguments::Sheets;
use crate::bundle;
use crate::compile::Verdict;
use crate::failure::{Failure, OrCannot, Result};
use crate::output::{self, Overwrite, Staging};
use crate::problems::{Problems, counted};
use crate::sources::{self, Sources};
use crate::terminal::{Terminal, duration};

pub(super) fn export(arguments: &Sheets, terminal: Terminal) -> Result<Verdict> {
    let (start, course) = (Instant::now(), &arguments.part.course);
    let (root, out) = (sources::locate(&course.dir)?, output::resolve(&arguments.out)?);
    output::keep_apart(&root, &out, &arguments.out, course)?;
    refuse_a_website(&out, arguments)?;
    let sources = Sources::scan(&root, &out)?;
    let mut options = super::options(&arguments.part, Export::Sheets, &root);
    let only = std::mem::take(&mut options.only);
    let (theme, mut memo) = (bundle::theme(), Memo::default());
    let solved = Site::load(&sources, &theme, &options, &mut memo)?;
    (options.only, options.hide_solutions) = (only, true);
    let unsolved = Site::load(&sources, &theme, &options, &mut memo)?;

    let sheets = unsolved.sheets(&solved, &sources, options.seed, arguments.versions as usize);
    let earlier = sources.skipped().iter().chain(unsolved.diagnostics()).cloned();
    let problems: Problems = earlier.chain(sheets.diagnostics).collect();
    terminal.problems(&problems);
    let tally = problems.tally(course.strict);
    if problems.fail(course.strict) {
        terminal.say(&format!("Nothing was written: {tally}"));
        return Ok(Verdict::Failed);
    }
    if sheets.question_count == 0 {
        let hint = "add a {question} or an {exercise}, name other lessons with --only, or pass --drafts for those held back";
        return Err(Failure::new("there are no questions to print", hint));
    }

    let overwrite = Overwrite::allowed(arguments.force, &root, &out);
    let staging =
        Staging::begin(&out, sheets.files.keys().map(String::as_str), overwrite, terminal)?;
    for (path, body) in &sheets.files {
        match body {
            Body::Bytes(bytes) => staging.add_made(path, bytes)?,
            Body::Copy(file) => {
                staging.add_copy(path, sources.open(file).or_cannot("read", file)?)?
            }
        }
    }
    let changes = staging.commit()?;
    terminal.say(&format!(
        "Wrote {} of {}, and the key, into {} in {} ({changes}): {tally}",
        counted(arguments.versions as usize, "version"),
        counted(sheets.question_count, "question"),
        arguments.out.display(),
        duration(start.elapsed())
    ));
    Ok(Verdict::Passed)
}

/// The sheets would take the site's place, and the key could be published with it.
fn refuse_a_website(out: &std::path::Path, arguments: &Sheets) -> Result {
    let is_site = crate::marks::is_output(out) && out.join("index.html").is_file();
    if is_site && !out.join("key.html").is_file() && !arguments.force {
        let message =
            format!("cannot write sheets into {}: it holds a site", arguments.out.display());
        return Err(Failure::new(message, "give the sheets a folder of their own with -o"));
    }
    Ok(())
}
