//! Holds that were written for other tools, in files that are not lessons.

use std::collections::BTreeSet;
use std::io::ErrorKind;

use super::place::page_url;
use crate::decode::decode;
use crate::diagnostic::Diagnostic;
use crate::folder::{self, Folder, Layout, ReadError, markdown_stem};
use crate::parse::{holds_in_front_matter, holds_in_yaml};
use crate::problem::{Problem, locate};
use crate::project::Project;
use crate::release::{Clock, Hold, Until};
use crate::settings::{Setting, Value, flag, read_settings_yaml};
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
    project: &Project,
    clock: &Clock,
    diagnostics: &mut Vec<Diagnostic>,
) -> Result<Vec<FolderHold>, ReadError> {
    let mut found = Vec::new();
    let meta_files = meta_files(folder, layout);
    let beside_content = project.file.iter().filter(|file| !file.starts_with(layout.content));
    let unlisted = meta_files.iter().chain(beside_content).map(String::as_str);
    for file in layout.attachments.iter().copied().chain(unlisted) {
        let (parent, name) = url::split_folder(file.strip_prefix(layout.content).unwrap_or(file));
        // An index that is no lesson any more must not release its folder.
        let is_excluded_index = project.is_excluded(file)
            && markdown_stem(name)
                .is_some_and(|stem| matches!(&*stem.to_lowercase(), "index" | "readme"));
        let read = match name {
            "_metadata.yml" | "_metadata.yaml" | META_FILE => holds_in_yaml,
            "_quarto.yml" | "_quarto.yaml" => draft_of_project,
            _ if markdown_stem(name) == Some("_index") || is_excluded_index => {
                holds_in_front_matter
            }
            _ => continue,
        };
        let text = text_of(folder, file)?;
        let in_force = read(&text)
            .into_iter()
            .filter(|hold| clock.is_in_force(hold) && (hold.holds_folder || !is_excluded_index));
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

/// Only a `draft` at the top counts, since a project's file has many like words that mean other things.
fn draft_of_project(text: &str) -> Vec<Hold> {
    let Ok(Setting { value: Value::Table(entries), .. }) = read_settings_yaml(text) else {
        return Vec::new();
    };
    let span = entries.iter().find_map(|(key, value)| {
        let is_draft = key.text == "draft" && value.scalar().and_then(flag) == Some(true);
        is_draft.then(|| key.span.clone())
    });
    let hold = |span| Hold { until: Until::Edited, holds_folder: true, span, remark: None };
    span.map(hold).into_iter().collect()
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

/// These files are not published, so how they are encoded is no problem.
fn text_of(folder: &dyn Folder, file: &str) -> Result<String, ReadError> {
    Ok(decode(&folder::read(folder, file)?, &mut Vec::new()))
}
