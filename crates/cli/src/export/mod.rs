//! `carom export`: a course, or a part of it, in a form for a class.

mod scorm;
mod sheets;

use std::fs;
use std::path::{Component, Path};

use carom_site::{Export, Options};

use crate::arguments::{ExportCommand, Part};
use crate::compile::Verdict;
use crate::failure::Result;
use crate::terminal::Terminal;

pub(crate) fn export(export: &ExportCommand, terminal: Terminal) -> Result<Verdict> {
    match export {
        ExportCommand::Scorm(package) => scorm::export(package, terminal),
        ExportCommand::Sheets(sheets) => sheets::export(sheets, terminal),
    }
}

/// `root` is the course folder's real path.
fn options(part: &Part, export: Export, root: &Path) -> Options {
    let mut options = part.course.options();
    options.export = Some(export);
    options.only = part.only.iter().map(|path| in_course(path, root)).collect();
    options.seed = part.seed;
    options
}

/// A shell completes a path from the working folder, but a teacher may as well type it from the course's.
fn in_course(typed: &Path, root: &Path) -> String {
    let real = fs::canonicalize(typed).ok();
    let path = real.as_deref().and_then(|real| real.strip_prefix(root).ok()).unwrap_or(typed);
    let parts = path.components().filter(|part| *part != Component::CurDir);
    parts.map(|part| part.as_os_str().to_string_lossy()).collect::<Vec<_>>().join("/")
}
