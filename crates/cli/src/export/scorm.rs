//! `carom export scorm`: one zip for a learning management system.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::time::Instant;

use carom_site::{Body, Export, Memo, Site};
use rayon::prelude::*;
use tempfile::NamedTempFile;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, System, ZipArchive, ZipWriter};

use crate::arguments::Scorm;
use crate::compile::Verdict;
use crate::failure::{Failure, OrCannot, Result};
use crate::problems::{Problems, counted};
use crate::sources::{self, Sources};
use crate::terminal::{Terminal, duration};
use crate::{bundle, output};

/// The zip's comment, by which carom knows a file that it may replace.
const MARK: &str = "A SCORM package made by carom";
/// How many files are rendered, and so in memory, at once.
const BATCH: usize = 64;

pub(super) fn export(arguments: &Scorm, terminal: Terminal) -> Result<Verdict> {
    let (start, course, out) = (Instant::now(), &arguments.part.course, &arguments.out);
    let root = sources::locate(&course.dir)?;
    let real_out = output::resolve(out)?;
    check_target(&real_out, arguments)?;
    let sources = Sources::scan(&root, &output::resolve(&course.default_out())?)?;
    let options = super::options(&arguments.part, Export::Scorm, &root);
    let site = Site::load(&sources, &bundle::theme(), &options, &mut Memo::default())?;
    let site = site.for_rendering_all();

    let mut draft = draft_beside(&real_out).or_cannot("write", out)?;
    let mut zip = ZipWriter::new(BufWriter::new(draft.as_file_mut()));
    let mut found = [sources.skipped(), site.diagnostics()].concat();
    let paths: Vec<_> = site.outputs().collect();
    let progress = terminal.progress("Packing", paths.len());
    for batch in paths.chunks(BATCH) {
        let render = |path: &&str| site.render(path).expect("the site lists this path");
        for (path, output) in batch.iter().zip(batch.par_iter().map(render).collect::<Vec<_>>()) {
            found.extend(output.diagnostics);
            let added = match output.body {
                Body::Bytes(bytes) => add(&mut zip, path, bytes.as_slice()),
                Body::Copy(source) if is_same(&sources::under(&root, &source), &real_out) => {
                    return Err(cannot_write(out, "the course publishes that file"));
                }
                Body::Copy(source) => {
                    add(&mut zip, path, sources.open(&source).or_cannot("read", &source)?)
                }
            };
            added.or_cannot("write", out)?;
            progress.inc(1);
        }
    }
    progress.finish_and_clear();
    finish(zip).or_cannot("write", out)?;

    let problems: Problems = found.into_iter().collect();
    terminal.problems(&problems);
    let tally = problems.tally(course.strict);
    if problems.fail(course.strict) {
        terminal.say(&format!("Nothing was written: {tally}"));
        return Ok(Verdict::Failed);
    }
    draft.persist(&real_out).map_err(io::Error::from).or_cannot("write", out)?;
    if !options.hide_solutions {
        terminal.say("Worked solutions are in the package.");
    }
    let (lessons, time) = (counted(site.lesson_count(), "lesson"), duration(start.elapsed()));
    let held = match site.held_count(&options) {
        0 => String::new(),
        count => format!(", with {count} held back"),
    };
    terminal.say(&format!("Packed {lessons} into {} in {time}{held}: {tally}", out.display()));
    Ok(Verdict::Passed)
}

fn check_target(real: &Path, Scorm { out, force, .. }: &Scorm) -> Result {
    match fs::metadata(real) {
        Ok(found) if !found.is_file() => Err(cannot_write(out, "it is not a file")),
        Ok(_) if !force && !is_own_package(real) => Err(Failure::new(
            format!("{} exists, and is not a package that carom wrote", out.display()),
            "name another file with -o, or overwrite this one with --force",
        )),
        _ => Ok(()),
    }
}

fn cannot_write(out: &Path, why: &str) -> Failure {
    Failure::new(
        format!("cannot write the package to {}: {why}", out.display()),
        "give it a name of its own, such as `-o homework.zip`",
    )
}

fn is_own_package(path: &Path) -> bool {
    let archive = File::open(path).ok().and_then(|file| ZipArchive::new(file).ok());
    archive.is_some_and(|archive| archive.comment() == MARK.as_bytes())
}

fn is_same(one: &Path, other: &Path) -> bool {
    same_file::is_same_file(one, other).unwrap_or(false)
}

/// It is deleted when dropped, and has the permissions of any new file.
fn draft_beside(out: &Path) -> io::Result<NamedTempFile> {
    let folder = out.parent().unwrap_or(out);
    fs::create_dir_all(folder)?;
    tempfile::Builder::new().prefix(".carom-").make_in(folder, |path| File::create_new(path))
}

/// Nothing of the clock or the machine goes in, so the same course gives the same bytes.
fn add(
    zip: &mut ZipWriter<impl Write + io::Seek>,
    path: &str,
    mut content: impl io::Read,
) -> io::Result<()> {
    let options = SimpleFileOptions::default()
        .compression_method(CompressionMethod::Deflated)
        .last_modified_time(DateTime::default())
        .system(System::Unix)
        .unix_permissions(0o644);
    zip.start_file(path, options)?;
    io::copy(&mut content, zip).map(drop)
}

fn finish(mut zip: ZipWriter<BufWriter<&mut File>>) -> io::Result<()> {
    zip.set_comment(MARK)?;
    zip.finish()?.into_inner()?.sync_all()
}
