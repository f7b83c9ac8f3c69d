//! Holds that were written for other tools, in files that are not lessons.

use std::collections::BTreeSet;
use std::io::ErrorKind;

use super::place::{Placed, page_url};
use crate::decode::decode;
use crate::diagnostic::Diagnostic;
use crate::folder::{self, Folder, Layout, ReadError, markdown_stem};
use crate::parse::{holds_in_front_matter, holds_in_yaml};
use crate::problem::{Problem, locate};
use crate::project::Project;
use crate::release::{Clock, Hold};
use crate::settings::{Setting, Value, read_settings_yaml};
use crate::url;

const CODE: &str = "draft";
const META_FILE: &str = ".meta.yml";

/// A folder that a file of settings in it holds.
pub(super) struct FolderHold {
    /// Its path in the site.
    pub folder: String,
    pub file: String,
    pub hold: Hold,
}

/// What Hugo's `_index.md`, Quarto's `_metadata.yml` and MkDocs's `.meta.yml` hold, since each speaks
/// for its whole folder.
pub(super) fn folder_holds(
    folder: &dyn Folder,
    layout: &Layout,
    clock: &Clock,
    diagnostics: &mut Vec<Diagnostic>,
) -> Result<Vec<FolderHold>, ReadError> {
    let mut found = Vec::new();
    let meta_files = meta_files(folder, layout);
    for file in layout.attachments.iter().copied().chain(meta_files.iter().map(String::as_str)) {
        let (parent, name) = url::split_folder(layout.inner(file));
        let read = match name {
            "_metadata.yml" | "_metadata.yaml" | META_FILE => holds_in_yaml,
            _ if markdown_stem(name) == Some("_index") => holds_in_front_matter,
            _ => continue,
        };
        let text = text_of(folder, file)?;
        let in_force = read(&text).into_iter().filter(|hold| clock.is_in_force(hold));
        let Some(hold) = in_force.max_by_key(|hold| clock.end(hold)) else { continue };
        let hint = "take this line out to publish the lessons";
        let problem = if parent.is_empty() {
            Problem::warning(CODE, hold.span.clone(), "this holds back the whole course", hint)
        } else {
            Problem::note(CODE, hold.span.clone(), "this holds back its whole folder", hint)
        };
        diagnostics.extend(locate(file, &text, vec![problem]));
        let index = page_url(&format!("{parent}index"));
        let folder = url::split_folder(&index).0.to_owned();
        found.push(FolderHold { folder, file: file.to_owned(), hold });
    }
    Ok(found)
}

/// A folder does not list its hidden names, so these are looked for above each lesson.
fn meta_files(folder: &dyn Folder, layout: &Layout) -> Vec<String> {
    let mut parents = BTreeSet::from([""]);
    for lesson in layout.lessons.iter().map(|lesson| layout.inner(lesson)) {
        parents.extend(lesson.match_indices('/').map(|(at, _)| &lesson[..=at]));
    }
    let files = parents.iter().map(|parent| format!("{}{parent}{META_FILE}", layout.content));
    let is_missing =
        |file: &str| folder.read(file).is_err_and(|it| it.kind() == ErrorKind::NotFound);
    files.filter(|file| !is_missing(file)).collect()
}

/// Warns of each pattern in Quarto's or MkDocs's list of drafts that fits a published lesson.
pub(super) fn check_draft_lists(
    folder: &dyn Folder,
    layout: &Layout,
    project: &Project,
    published: &[&Placed],
    diagnostics: &mut Vec<Diagnostic>,
) -> Result<(), ReadError> {
    const MOST_PATTERNS: usize = 1000;
    const NAMES: [&str; 4] = ["_quarto.yml", "_quarto.yaml", "mkdocs.yml", "mkdocs.yaml"];
    let beside_lessons = layout.attachments.iter().copied().filter(|file| {
        NAMES.contains(&layout.inner(file)) && Some(*file) != project.file.as_deref()
    });
    let in_use = project.file.as_deref().filter(|file| NAMES.contains(&url::split_folder(file).1));
    for file in beside_lessons.chain(in_use) {
        let text = match file.strip_prefix("../") {
            Some(above) => decode(&folder.read_above(above).unwrap_or_default(), &mut Vec::new()),
            None => text_of(folder, file)?,
        };
        let Ok(settings) = read_settings_yaml(&text) else { continue };
        let lists = draft_lists(&settings);
        let patterns = lists.iter().flat_map(|list| {
            list.scalar().unwrap_or_default().lines().map(|line| (line, list.span.clone()))
        });
        let problems = patterns.take(MOST_PATTERNS).filter_map(|(pattern, span)| {
            let mut files = published.iter().map(|placed| placed.lesson.file.as_str());
            let lesson = files.find(|file| fits(pattern, layout.inner(file)))?;
            let message = format!("`{lesson}` is published, since this list holds nothing back");
            Some(Problem::warning(CODE, span, message, "put `draft: true` in its front matter"))
        });
        diagnostics.extend(locate(file, &text, problems.collect()));
    }
    Ok(())
}

/// The texts that list drafts, each with a pattern on a line.
fn draft_lists(settings: &Setting) -> Vec<&Setting> {
    let Value::Table(entries) = &settings.value else { return Vec::new() };
    let mut lists = Vec::new();
    for (key, value) in entries.iter() {
        match (key.text.as_str(), &value.value) {
            ("website" | "book", _) => lists.extend(draft_lists(value)),
            ("drafts", Value::List(items)) => lists.extend(items.iter()),
            ("drafts" | "draft_docs" | "exclude_docs", _) => lists.push(value),
            _ => {}
        }
    }
    lists
}

/// Whether a path has each part of the pattern between its stars. That is loose, but only a warning hangs on it.
fn fits(pattern: &str, path: &str) -> bool {
    let pattern = pattern.split('#').next().unwrap_or_default().trim();
    let pattern = format!("/{}", pattern.trim_start_matches("./").trim_start_matches('/'));
    let path = format!("/{path}/");
    let end = if pattern.ends_with(['*', '/']) { "" } else { "/" };
    pattern != "/" && (pattern + end).split('*').all(|part| path.contains(part))
}

/// These files are not published, so how they are encoded is no problem.
fn text_of(folder: &dyn Folder, file: &str) -> Result<String, ReadError> {
    Ok(decode(&folder::read(folder, file)?, &mut Vec::new()))
}
