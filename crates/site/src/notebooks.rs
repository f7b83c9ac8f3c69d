//! Which of a course's notebooks are lessons. One beside markdown lessons may well be private.

use std::collections::HashSet;

use crate::config::Config;
use crate::diagnostic::{Diagnostic, Level};
use crate::folder::{Layout, is_set_aside, markdown_stem, notebook_stem};
use crate::project::is_about_repository;
use crate::url;

/// Makes lessons of those that are published, and gives a note for each of the others.
pub(crate) fn admit(layout: &mut Layout, config: &Config) -> Vec<Diagnostic> {
    if !layout.attachments.iter().any(|path| notebook_stem(path).is_some()) {
        return Vec::new();
    }
    let content = layout.content.len();
    let stems = layout.lessons.iter().filter_map(|path| markdown_stem(&path[content..]));
    let written: HashSet<_> = stems.map(url::url_path).collect();
    let is_home_or_licence = |path: &str| {
        let is_index = markdown_stem(path).is_some_and(|stem| stem.eq_ignore_ascii_case("index"));
        let is_readme = path.eq_ignore_ascii_case("readme.md");
        is_index || is_readme || !path.contains('/') && is_about_repository(path)
    };
    let has_no_other_lessons = layout.lessons.iter().all(|it| is_home_or_licence(&it[content..]));
    let admits_all = config.notebooks.unwrap_or(has_no_other_lessons);
    let nav: HashSet<_> = config.nav.iter().map(|it| it.text.trim_start_matches("./")).collect();
    let mut notes = Vec::new();
    let mut unasked = Vec::new();
    let admitted = layout.attachments.extract_if(.., |path| {
        let Some(stem) = notebook_stem(&path[content..]) else { return false };
        // Jupytext keeps a notebook beside its markdown twin.
        if is_set_aside(&path[content..])
            || config.project.is_no_lesson(path)
            || written.contains(&url::url_path(stem))
        {
            return false;
        }
        let is_listed = config.project.listed.contains(*path) || nav.contains(&path[content..]);
        let is_admitted = admits_all || is_listed;
        if is_admitted && !is_listed && config.notebooks.is_none() && !written.is_empty() {
            unasked.push(*path);
        }
        if !is_admitted && config.notebooks.is_none() {
            let message =
                "this notebook is not a lesson, since the course's contents do not list it";
            let hint = "list it, or set `notebooks = true` in course.toml; `false` ends this note";
            notes.push(Diagnostic::new(Level::Note, "notebook", *path, message, hint));
        }
        is_admitted
    });
    layout.lessons.extend(admitted);
    layout.lessons.sort_unstable();
    notes.extend(unasked_note(&unasked));
    layout.unasked_notebooks = unasked;
    notes
}

fn unasked_note(notebooks: &[&str]) -> Option<Diagnostic> {
    let (first, others) = notebooks.split_first()?;
    let subject = match others.len() {
        0 => "this notebook is a lesson".to_owned(),
        count => format!("this notebook and {count} more are lessons"),
    };
    let message = format!("{subject}, since the course has no other besides its home page");
    let hint = "to stop that, set `notebooks = false` in course.toml; `true` ends this note";
    Some(Diagnostic::new(Level::Note, "notebook", *first, message, hint))
}
