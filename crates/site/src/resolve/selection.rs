//! The part of a course that `--only` names. The rest is still resolved, so numbers and references stay as on the site.

use super::page::{Page, Presence, Role};
use crate::diagnostic::{Diagnostic, Severity};
use crate::folder::{Layout, lesson_stem};
use crate::problem::did_you_mean;

/// Leaves whole only the pages that a path in `only` names, and keeps the sections that lead to them.
pub(super) fn narrow(pages: &mut [Page], only: &[String], layout: &Layout) -> Vec<Diagnostic> {
    if only.is_empty() {
        return Vec::new();
    }
    let is_named = |page: &Page, path: &str| {
        let file = page.lesson.file.as_str();
        let is_listed = !page.is_generated() && page.role != Role::NotFound;
        is_listed && [file, layout.inner(file)].iter().any(|file| names(path, file))
    };
    let unknown = only.iter().filter(|path| !pages.iter().any(|page| is_named(page, path)));
    let errors = unknown.map(|path| names_nothing(path, layout)).collect();

    // A section comes before its pages, so this meets it after them.
    for index in (0..pages.len()).rev() {
        let mut children = std::mem::take(&mut pages[index].children);
        children.retain(|child| pages[*child].presence != Presence::Absent);
        let page = &mut pages[index];
        page.presence = if only.iter().any(|path| is_named(page, path)) {
            Presence::Whole
        } else if children.is_empty() && index > 0 {
            Presence::Absent
        } else {
            Presence::ListOnly
        };
        page.children = children;
    }
    errors
}

/// Whether `path` is this lesson's file, with or without its extension, or a folder that holds it.
pub(super) fn names(path: &str, file: &str) -> bool {
    path.is_empty()
        || lesson_stem(file) == Some(path)
        || file.strip_prefix(path).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
}

fn names_nothing(path: &str, layout: &Layout) -> Diagnostic {
    let is_there = |file: &&str| names(path, file) || names(path, layout.inner(file));
    let (message, hint) = if layout.lessons.iter().any(is_there) {
        ("`--only` names this, but it is held back", "add `--drafts` to export it now".to_owned())
    } else {
        let files = layout.lessons.iter().map(|file| layout.inner(file));
        let hint = did_you_mean(path, files)
            .unwrap_or_else(|| "give a lesson's or a folder's path in the course".to_owned());
        ("`--only` names this, but there is no such lesson or folder of lessons", hint)
    };
    Diagnostic::about_file(Severity::Error, "only", path, message, hint)
}
