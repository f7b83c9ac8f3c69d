//! Folders whose names sound private.
//!
//! A `[[link]]` may find a file in a `_` folder without naming the folder, which may hold an exam.
//! But it is also where many keep their attachments, as `_assets`.
//! Only its name tells the two apart.

use std::collections::HashSet;

use super::place::Placed;
use crate::diagnostic::{Diagnostic, Level};
use crate::folder::Layout;
use crate::url;

/// How the words start that mark a folder as not for readers.
const PRIVATE_WORDS: [&str; 22] = [
    "answer",
    "confidential",
    "draft",
    "exam",
    "grade",
    "grading",
    "hidden",
    "instructor",
    "internal",
    "key",
    "marking",
    "marks",
    "midterm",
    "personal",
    "priv",
    "quiz",
    "secret",
    "soln",
    "solu",
    "staff",
    "teacher",
    "unpublished",
];

/// The folders of `path` that start with `_`, and that the link `typed` leaves out.
pub(super) fn unnamed_folders<'a>(path: &'a str, typed: &str) -> impl Iterator<Item = &'a str> {
    let typed = url::folded(typed);
    let is_typed = move |name: &str| typed.split(['/', '\\']).any(|part| part == url::folded(name));
    let folders = url::split_folder(path).0.split('/');
    // All of `static/` is published anyway.
    let is_static = path.starts_with("static/");
    folders.filter(move |name| name.starts_with('_') && !is_static && !is_typed(name))
}

/// A note on the first lesson of each published folder that is named as if it were not.
pub(super) fn folder_notes(layout: &Layout, published: &[&Placed]) -> Vec<Diagnostic> {
    const NAMES: [&str; 6] = ["draft", "drafts", "hidden", "private", "secret", "unpublished"];
    let mut seen = HashSet::new();
    let notes = published.iter().filter_map(|placed| {
        let file = &placed.lesson.file;
        let mut folders = url::split_folder(layout.inner(file)).0.split('/');
        let folder = folders.find(|it| NAMES.iter().any(|name| it.eq_ignore_ascii_case(name)))?;
        let message = format!("the lessons in `{folder}` are published");
        let hint = format!("to keep them private, rename the folder `_{folder}`");
        seen.insert(folder).then(|| Diagnostic::new(Level::Note, "draft", file, message, hint))
    });
    notes.collect()
}

pub(super) fn sounds_private(folder: &str) -> bool {
    url::folded(folder).split(|c: char| !c.is_alphabetic()).any(|word| {
        !word.starts_with("example") && PRIVATE_WORDS.iter().any(|start| word.starts_with(start))
    })
}
