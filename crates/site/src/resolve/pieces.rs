//! Files that are there to be included. A page of their own would show what the lesson around them hides.

use std::collections::HashSet;

use super::place::{INDEX, Placed};
use crate::diagnostic::{Diagnostic, Level};
use crate::project::Contents;

/// Takes out of `published` each file that a lesson includes and the contents do not list.
pub(super) fn take(
    published: &mut Vec<Placed>,
    held: &[Placed],
    contents: &Contents,
    diagnostics: &mut Vec<Diagnostic>,
) -> HashSet<String> {
    let mut included = HashSet::new();
    for Placed { lesson, .. } in published.iter().chain(held) {
        let paths = lesson.sources.iter().map(|(_, source)| &source.path);
        included.extend(paths.filter(|path| **path != lesson.file).cloned());
    }
    let is_listed = contents.listing();
    let pieces = published.extract_if(.., |Placed { lesson, url }| {
        let is_home = url == INDEX && contents.home.is_none();
        included.contains(&lesson.file) && !is_listed(&lesson.file) && !is_home
    });
    let files: Vec<_> = pieces.map(|piece| piece.lesson.file.clone()).collect();
    diagnostics.extend(files.iter().map(|file| {
        let message = "a lesson includes this file, so it has no page of its own";
        let hint = format!("to give it one, list it in {}", contents.file);
        Diagnostic::new(Level::Note, "project", file, message, hint)
    }));
    files.into_iter().collect()
}
