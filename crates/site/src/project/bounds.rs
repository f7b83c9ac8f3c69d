//! Where a project ends: what it takes in from beside `content/`, and what is only its tool's output.

use super::{Entry, Found, Target, first_few, search};
use crate::diagnostic::{Diagnostic, Level};
use crate::dialect::Dialect;
use crate::folder::{Folder, Layout, markdown_stem};

const CONTENT: &str = "content/";

/// Whether a project file at the root names a lesson outside `content/`. `folder` lists all of the root.
pub fn names_lessons_beside_content(folder: &dyn Folder) -> bool {
    let Found { project, contents, .. } = search::read(folder, &Layout::of(folder));
    let Some(mut contents) = contents.filter(|_| project.surrounds_content) else { return false };
    // These take any `index` for the home page, though they do not name it.
    let lists_nothing = matches!(contents.entries[..], [Entry { target: Target::Folder(_), .. }]);
    if project.dialect == Dialect::Quarto || contents.file == "myst.yml" && lists_nothing {
        contents.home = None;
    }
    contents.files().into_iter().any(|file| !file.starts_with(CONTENT))
}

/// Decides on the lessons in the output folder, and tells the author where the project ends.
pub(super) fn settle(found: &mut Found, layout: &Layout) {
    found.project.keeps_lessons_in_output = layout.config.is_some();
    let notes = [beside_content_note(found), output_note(found, layout)];
    found.diagnostics.extend(notes.into_iter().flatten());
}

fn beside_content_note(Found { project, .. }: &Found) -> Option<Diagnostic> {
    let file = project.file.as_ref().filter(|_| project.surrounds_content)?;
    let beside = project.listed.iter().map(String::as_str).filter(|it| !it.starts_with(CONTENT));
    let named = first_few(&beside.collect::<Vec<_>>())?;
    let message = format!("the course is wider than `content/`, since this names {named}");
    let hint = "to publish only `content/`, put a course.toml in it";
    Some(Diagnostic::new(Level::Note, "project", file, message, hint))
}

fn output_note(Found { project, .. }: &Found, layout: &Layout) -> Option<Diagnostic> {
    let (file, output) = (project.file.as_ref()?, project.output.as_ref()?);
    let is_skipped = |path: &&str| project.is_output(path) && !project.listed.contains(*path);
    let named = first_few(&layout.lessons.iter().copied().filter(is_skipped).collect::<Vec<_>>())?;
    let message = format!("`{output}` is this project's output folder, so carom skips {named}");
    let hint = "list any that is a lesson, or add a course.toml to publish them all";
    Some(Diagnostic::new(Level::Note, "project", file, message, hint))
}

impl super::Project {
    /// Whether the tool may have written this file. It copies notebooks, so those are never kept.
    pub(super) fn is_output(&self, path: &str) -> bool {
        self.output.as_ref().is_some_and(|folder| path.starts_with(folder))
            && !(self.keeps_lessons_in_output && markdown_stem(path).is_some())
    }
}
