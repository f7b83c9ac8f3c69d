//! Where the output folder may be: anywhere that cannot cost the course a source.

use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, OnceLock};
use std::{fs, io};

use carom_site::{Body, Folder, Memo, Site};

use crate::arguments::Course;
use crate::bundle;
use crate::failure::{Failure, OrCannot, Result};
use crate::marks::is_output;
use crate::sources::{Sources, has_content_folder, holds_lessons, under};

/// The real path of a folder that may not exist yet.
pub(crate) fn resolve(folder: &Path) -> Result<PathBuf> {
    let mut real = PathBuf::new();
    for part in std::path::absolute(folder).or_cannot("find", folder)?.components() {
        match part {
            Component::ParentDir => drop(real.pop()),
            Component::Prefix(_) => real.push(part),
            _ => {
                real.push(part);
                real = fs::canonicalize(&real).unwrap_or(real);
            }
        }
    }
    Ok(real)
}

/// Refuses an output folder that would hold or overwrite the sources. `root` and `out` are real paths.
pub(crate) fn keep_apart(root: &Path, out: &Path, out_as_typed: &Path, course: &Course) -> Result {
    let overlaps = |name: &&str| {
        let folder = fs::canonicalize(root.join(name)).unwrap_or_else(|_| root.join(name));
        out.starts_with(&folder) || folder.starts_with(out)
    };
    let is_notes = !has_content_folder(root);
    let source_folders = ["content", "templates"].into_iter().chain(is_notes.then_some("static"));
    let may_hold_sources = is_among_sources(root, out) && !is_output(out);
    let why = if root.starts_with(out) {
        "it holds the course itself".to_owned()
    } else if let Some(name) = source_folders.into_iter().find(overlaps) {
        format!("the course's {name} folder is for sources")
    } else if is_notes && may_hold_sources && holds_lessons(out) {
        "it holds lessons".to_owned()
    } else if out.exists() && !out.is_dir() {
        "it is not a folder".to_owned()
    } else if may_hold_sources && let Some(source) = source_in(out, root, course)? {
        format!("it holds {source}, which the course uses")
    } else {
        return Ok(());
    };
    let hint = "give the site a folder of its own with -o";
    Err(Failure::new(format!("cannot build into {}: {why}", out_as_typed.display()), hint))
}

/// Which files a build may overwrite, of those that carom did not write.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Overwrite {
    Nothing,
    /// Only those in the way of what carom makes. Among the notes, any other may be a held lesson's picture.
    Pages,
    Anything,
}

impl Overwrite {
    pub(crate) fn allowed(force: bool, root: &Path, out: &Path) -> Self {
        match force {
            false => Self::Nothing,
            true if is_among_sources(root, out) && !has_content_folder(root) => Self::Pages,
            true => Self::Anything,
        }
    }
}

fn is_among_sources(root: &Path, out: &Path) -> bool {
    out.starts_with(root) && out != root.join("public")
}

/// A file in `out` that the course uses. Only loading the course can tell a folder of its pictures from
/// one that waits for a site, with a `CNAME` in it.
fn source_in(out: &Path, root: &Path, course: &Course) -> Result<Option<String>> {
    if fs::read_dir(out).map_or(true, |mut entries| entries.next().is_none()) {
        return Ok(None);
    }
    let sources = Sources::scan(root, &root.join("public"))?;
    let probe = Probe { sources, root, out, found: OnceLock::new() };
    let mut options = course.options();
    options.drafts = true;
    let site = Site::load(&probe, &bundle::theme(), &options, &mut Memo::default())?;
    let may_be_copy = |path: &&str| !path.ends_with(".html") && !path.starts_with("_carom/");
    for output in site.outputs().filter(may_be_copy).filter_map(|path| site.render(path)) {
        if let Body::Copy(source) = output.body {
            probe.notice(&source);
        }
    }
    Ok(probe.found.into_inner())
}

/// The course folder, with a note of any file that is read from `out`.
struct Probe<'a> {
    sources: Sources,
    root: &'a Path,
    out: &'a Path,
    found: OnceLock<String>,
}

impl Probe<'_> {
    fn notice(&self, path: &str) {
        if fs::canonicalize(under(self.root, path)).is_ok_and(|real| real.starts_with(self.out)) {
            self.found.get_or_init(|| path.to_owned());
        }
    }
}

impl Folder for Probe<'_> {
    fn has_content_folder(&self) -> bool {
        self.sources.has_content_folder()
    }

    fn paths(&self) -> &[String] {
        self.sources.paths()
    }

    fn read(&self, path: &str) -> io::Result<Arc<[u8]>> {
        self.notice(path);
        self.sources.read(path)
    }

    fn read_start(&self, path: &str) -> io::Result<Arc<[u8]>> {
        self.sources.read_start(path)
    }
}
