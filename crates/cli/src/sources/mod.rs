//! The course folder on disk.

mod content;
mod names;
mod walk;

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use carom_site::{Diagnostic, Folder, READ_LIMIT};

pub(crate) use self::content::has_content_folder;
pub(crate) use self::names::may_be_lesson;
use self::walk::Found;
use crate::failure::{Failure, OrCannot, Result};

/// The files of a course, as they were listed at one moment.
#[derive(PartialEq)]
pub(crate) struct Sources {
    found: Found,
}

/// The real path of the course folder that the user named.
pub(crate) fn locate(dir: &Path) -> Result<PathBuf> {
    let shown = dir.display();
    match fs::canonicalize(dir) {
        Ok(root) if root.is_dir() => Ok(root),
        Ok(_) => Err(Failure::new(
            format!("{shown} is not a folder"),
            "name the folder that holds the lessons",
        )),
        Err(error) if error.kind() == ErrorKind::NotFound => Err(Failure::new(
            format!("there is no folder {shown}"),
            format!("`carom init {shown}` starts a course"),
        )),
        outcome => outcome.or_cannot("read", dir),
    }
}

/// Whether there is a lesson anywhere in a folder.
pub(crate) fn holds_lessons(folder: &Path) -> bool {
    let searched = |entry: &walkdir::DirEntry| !names::is_never_listed(entry.path());
    let entries = walkdir::WalkDir::new(folder).min_depth(1).into_iter().filter_entry(searched);
    entries.flatten().any(|entry| may_be_lesson(entry.path()))
}

/// A path with `/` under a folder. Joined part by part, since Windows reads no `/` in a canonical path.
pub(crate) fn under(folder: &Path, path: &str) -> PathBuf {
    let mut joined = folder.to_owned();
    joined.extend(path.split('/'));
    joined
}

impl Sources {
    /// Lists the course at `root`, leaving out the folder `out`. Both are real paths.
    pub(crate) fn scan(root: &Path, out: &Path) -> Result<Self> {
        Ok(Self { found: walk::list(root, Some(out), has_content_folder(root))? })
    }

    /// A warning for each file that was left out against the author's likely wish.
    pub(crate) fn skipped(&self) -> &[Diagnostic] {
        &self.found.skipped
    }

    /// Opens a plain file inside the course folder. Anything else is `NotFound`: opening a pipe would hang.
    pub(crate) fn open(&self, path: &str) -> io::Result<File> {
        open_inside(&self.found.root, path)
    }
}

fn open_inside(root: &Path, path: &str) -> io::Result<File> {
    let real = fs::canonicalize(under(root, path)).map_err(|error| match error.kind() {
        ErrorKind::PermissionDenied => error,
        _ => io::Error::new(ErrorKind::NotFound, error),
    })?;
    if real.starts_with(root) && real.is_file() {
        File::open(real)
    } else {
        Err(ErrorKind::NotFound.into())
    }
}

impl Folder for Sources {
    fn has_content_folder(&self) -> bool {
        self.found.has_content_folder
    }

    fn paths(&self) -> &[String] {
        &self.found.paths
    }

    fn read(&self, path: &str) -> io::Result<Arc<[u8]>> {
        read_up_to(self.open(path)?, READ_LIMIT as u64 + 1)
    }

    fn read_start(&self, path: &str) -> io::Result<Arc<[u8]>> {
        read_up_to(self.open(path)?, 256 << 10)
    }

    fn name(&self) -> Option<&str> {
        self.found.root.file_name()?.to_str()
    }

    fn read_above(&self, path: &str) -> io::Result<Arc<[u8]>> {
        let above = self.found.root.parent().ok_or(ErrorKind::NotFound)?;
        read_up_to(open_inside(above, path)?, READ_LIMIT as u64 + 1)
    }
}

fn read_up_to(file: File, most: u64) -> io::Result<Arc<[u8]>> {
    let mut bytes = Vec::with_capacity(file.metadata()?.len().min(most) as usize);
    file.take(most).read_to_end(&mut bytes)?;
    Ok(bytes.into())
}
