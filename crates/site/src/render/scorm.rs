//! The two files that make a site a SCORM package: the shell and the manifest.

use serde::Serialize;

use super::medium::Detached;
use super::writer::Writer;
use super::{Output, Renderer};
use crate::lesson::Reference;
use crate::problem::Problem;
use crate::resolve::{Course, Product, SCORM_SHELL};
use crate::url;

/// In characters. The manifest's schema allows no more.
const LONGEST_TITLE: usize = 200;

#[derive(Serialize)]
struct Shell<'a> {
    title: String,
    language: &'a str,
    direction: &'a str,
    decimal_mark: char,
    icon: &'a str,
    stylesheet: &'a str,
    script: &'a str,
    unit: &'a str,
}

#[derive(Serialize)]
struct Manifest<'a> {
    identifier: &'a str,
    title: String,
    shell: &'a str,
    files: Vec<String>,
}

pub(super) fn shell(renderer: &Renderer, path: &str, unit: &str) -> Output {
    let (assets, strings) = (&renderer.look.assets, &renderer.look.strings);
    let shell = Shell {
        title: title(renderer),
        language: &renderer.course.config.language,
        direction: strings.direction,
        decimal_mark: strings.wording.decimal_mark(),
        icon: &assets.icon,
        stylesheet: &assets.stylesheet,
        script: &assets.scorm_shell,
        unit,
    };
    Writer::new(renderer, path, &Detached).finish("scorm/shell.html", &shell)
}

pub(super) fn manifest(renderer: &Renderer, path: &str, identifier: &str) -> Output {
    let others = renderer.course.outputs.paths().filter(|file| *file != path);
    let manifest = Manifest {
        identifier,
        title: title(renderer),
        shell: SCORM_SHELL,
        files: others.map(url::percent_encoded).collect(),
    };
    Writer::new(renderer, path, &Detached).finish("scorm/imsmanifest.xml", &manifest)
}

/// In a package, the note for a reference to a lesson that `--only` leaves out.
pub(super) fn left_out(course: &Course, page: usize, reference: &Reference) -> Option<Problem> {
    let is_package = matches!(course.outputs.get(SCORM_SHELL), Some(Product::ScormShell { .. }));
    let page = Some(&course.pages[page]).filter(|page| is_package && !page.is_generated())?;
    let file = &page.lesson.file;
    let message =
        format!("this refers to {file}, which is not in the package, so it is plain text");
    let hint = format!("add `--only {file}`, or set `base_url` to link to the course's site");
    Some(Problem::note("link", reference.span, message, hint))
}

/// Never empty, and with only what XML can hold.
fn title(renderer: &Renderer) -> String {
    let course = &renderer.course;
    let first_lesson =
        course.searched_pages().first().map(|&page| course.pages[page].lesson.name.as_str());
    let names = [&course.title, first_lesson.unwrap_or_default()];
    let name = names.into_iter().find(|name| !name.trim().is_empty());
    let name = name.unwrap_or(renderer.look.strings.get("nav", "home"));
    let is_unfit = |it: char| it.is_control() || matches!(it, '\u{fffe}' | '\u{ffff}');
    name.replace(is_unfit, " ").chars().take(LONGEST_TITLE).collect()
}
