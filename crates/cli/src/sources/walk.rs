//! Which files belong to a course.

use std::collections::HashMap;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use carom_site::{Diagnostic, Severity};
use walkdir::{DirEntry, WalkDir};

use super::names::{is_never_listed, may_be_lesson};
use super::under;
use crate::failure::{Failure, Result};
use crate::marks;

/// Links to folders of links can double the paths at each level without ever looping.
const MOST_LINKS_TO_A_FOLDER: usize = 32;

/// Why something that looks like a part of the course is left out.
#[derive(Clone, Copy)]
enum Skip {
    Loops,
    Leaves,
    Dangles,
    IntoOutput,
    Multiplies,
    NotAFile,
    NotUnicode,
}

impl Skip {
    fn warning(self, path: String) -> Diagnostic {
        const COPY: &str = "put a copy of what it points to in its place";
        let (code, what, hint) = match self {
            Self::Loops => ("symlink", "a symbolic link that loops", "remove the link"),
            Self::Leaves => ("symlink", "a symbolic link that leaves the course folder", COPY),
            Self::Dangles => {
                ("symlink", "a symbolic link that leads nowhere", "mend the link or remove it")
            }
            Self::IntoOutput => ("symlink", "a symbolic link into the output folder", COPY),
            Self::Multiplies => (
                "symlink",
                "a symbolic link to a folder that many others lead to",
                "remove the link",
            ),
            Self::NotAFile => {
                ("file", "a pipe, a socket or a device", "only plain files can be published")
            }
            Self::NotUnicode => {
                ("file", "a name that is not valid UTF-8", "rename it, so that it can have a URL")
            }
        };
        Diagnostic::about_file(Severity::Warning, code, path, format!("skipped {what}"), hint)
    }
}

/// What a walk of the course folder found.
#[derive(PartialEq)]
pub(super) struct Found {
    /// `DIR`, with every link followed.
    pub root: PathBuf,
    pub has_content_folder: bool,
    pub paths: Vec<String>,
    pub skipped: Vec<Diagnostic>,
}

struct Walk<'a> {
    found: Found,
    out: Option<&'a Path>,
    links_to: HashMap<PathBuf, usize>,
}

pub(super) fn list(root: &Path, out: Option<&Path>, has_content_folder: bool) -> Result<Found> {
    let found =
        Found { root: root.to_owned(), has_content_folder, paths: Vec::new(), skipped: Vec::new() };
    let mut walk = Walk { found, out, links_to: HashMap::new() };
    // Within one folder, whole paths sort as names do, and need no taking apart.
    let by_name = |a: &DirEntry, b: &DirEntry| a.path().as_os_str().cmp(b.path().as_os_str());
    let mut entries =
        WalkDir::new(root).min_depth(1).follow_links(true).sort_by(by_name).into_iter();
    while let Some(entry) = entries.next() {
        match entry {
            Ok(entry) if !walk.visit(&entry) && entry.file_type().is_dir() => {
                entries.skip_current_dir()
            }
            Ok(_) => {}
            Err(error) => walk.stumble(&error)?,
        }
    }
    walk.found.paths.sort_unstable();
    Ok(walk.found)
}

impl Walk<'_> {
    /// Takes an entry into the course, or gives `false`.
    fn visit(&mut self, entry: &DirEntry) -> bool {
        let (path, kind) = (self.relative(entry.path()), entry.file_type());
        // A built site in `static/`, such as last year's, is there to be published.
        let is_stray_site =
            || !self.is_static(&format!("{path}/")) && marks::is_output(entry.path());
        if !self.is_wanted(&path)
            || kind.is_dir() && (Some(entry.path()) == self.out || is_stray_site())
        {
            return false;
        }
        let skip = if entry.file_name().to_str().is_none() {
            Some(Skip::NotUnicode)
        } else if let Some(skip) =
            entry.path_is_symlink().then(|| self.judge_link(entry.path())).flatten()
        {
            Some(skip)
        } else if !kind.is_dir() && !kind.is_file() {
            // Some tools keep a socket among the notes. Only one that would be published is worth a word.
            if !may_be_lesson(entry.path()) && !self.is_static(&path) {
                return false;
            }
            Some(Skip::NotAFile)
        } else {
            None
        };
        match skip {
            Some(skip) => self.found.skipped.push(skip.warning(path)),
            None if kind.is_dir() => {}
            None => self.found.paths.push(path),
        }
        skip.is_none()
    }

    fn judge_link(&mut self, link: &Path) -> Option<Skip> {
        let Ok(target) = fs::canonicalize(link) else { return Some(Skip::Dangles) };
        if !target.starts_with(&self.found.root) {
            return Some(Skip::Leaves);
        }
        if self.out.is_some_and(|out| target.starts_with(out)) {
            return Some(Skip::IntoOutput);
        }
        if !target.is_dir() {
            return None;
        }
        if link
            .parent()
            .and_then(|folder| fs::canonicalize(folder).ok())
            .is_some_and(|at| at.starts_with(&target))
        {
            return Some(Skip::Loops);
        }
        let links = self.links_to.entry(target).or_default();
        *links += 1;
        (*links > MOST_LINKS_TO_A_FOLDER).then_some(Skip::Multiplies)
    }

    /// A link that cannot be followed is skipped. A folder that cannot be read would lose lessons, so it fails.
    fn stumble(&mut self, error: &walkdir::Error) -> Result {
        let at = error.path().unwrap_or(&self.found.root);
        let path = self.relative(at);
        let is_root = path.is_empty();
        if !is_root && !self.is_wanted(&path) {
            return Ok(());
        }
        let skip = match error.io_error() {
            None => Skip::Loops,
            Some(cause) if at.is_symlink() => match cause.kind() {
                ErrorKind::NotFound | ErrorKind::NotADirectory | ErrorKind::PermissionDenied => {
                    Skip::Dangles
                }
                _ => Skip::Loops,
            },
            // It went while the folder was being read.
            Some(cause) if cause.kind() == ErrorKind::NotFound && !is_root => return Ok(()),
            Some(cause) => return Err(Failure::io("read", at, cause)),
        };
        self.found.skipped.push(skip.warning(path));
        Ok(())
    }

    fn relative(&self, path: &Path) -> String {
        let inner = path.strip_prefix(&self.found.root).unwrap_or(path).to_string_lossy();
        inner.replace(std::path::MAIN_SEPARATOR, "/")
    }

    fn is_wanted(&self, path: &str) -> bool {
        match path.rsplit_once('/') {
            None if self.found.has_content_folder => matches!(path, "content" | "templates"),
            None => !is_never_listed(&self.found.root.join(path)),
            // A host may need `.well-known` or `.htaccess`.
            Some((_, name)) if self.is_static(path) => {
                !matches!(name, ".git" | ".DS_Store" | "node_modules") && !marks::is_reserved(name)
            }
            Some(_) => !is_never_listed(&under(&self.found.root, path)),
        }
    }

    fn is_static(&self, path: &str) -> bool {
        path.starts_with(if self.found.has_content_folder { "content/static/" } else { "static/" })
    }
}
