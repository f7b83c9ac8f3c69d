//! Files in folders whose names start with `_`, when a `[[link]]` finds one without naming the folder.
//!
//! Such a folder may hold an exam. But it is also where many keep their attachments, as `_assets`.
//! Only its name tells the two apart.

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

pub(super) fn sounds_private(folder: &str) -> bool {
    url::folded(folder).split(|c: char| !c.is_alphabetic()).any(|word| {
        !word.starts_with("example") && PRIVATE_WORDS.iter().any(|start| word.starts_with(start))
    })
}
