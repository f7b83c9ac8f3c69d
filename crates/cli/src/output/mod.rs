//! The output folder: where it may be, and how it is changed without losing anyone's files.

mod manifest;
mod staging;
mod survey;

use std::fs;
use std::path::{Component, Path, PathBuf};

use crate::failure::{Failure, OrCannot, Result};
use crate::marks::is_output;
use crate::sources::{has_content_folder, holds_lessons};

pub(crate) use staging::Staging;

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
pub(crate) fn keep_apart(root: &Path, out: &Path, out_as_typed: &Path) -> Result {
    let overlaps = |name: &&str| {
        let folder = fs::canonicalize(root.join(name)).unwrap_or_else(|_| root.join(name));
        out.starts_with(&folder) || folder.starts_with(out)
    };
    let is_notes = !has_content_folder(root);
    let source_folders = ["content", "templates"].into_iter().chain(is_notes.then_some("static"));
    let why = if root.starts_with(out) {
        "it holds the course itself".to_owned()
    } else if let Some(name) = source_folders.into_iter().find(overlaps) {
        format!("the course's {name} folder is for sources")
    } else if is_notes
        && out.starts_with(root)
        && out != root.join("public")
        && !is_output(out)
        && holds_lessons(out)
    {
        "it holds lessons".to_owned()
    } else if out.exists() && !out.is_dir() {
        "it is not a folder".to_owned()
    } else {
        return Ok(());
    };
    let hint = "give the site a folder of its own with -o";
    Err(Failure::new(format!("cannot build into {}: {why}", out_as_typed.display()), hint))
}
