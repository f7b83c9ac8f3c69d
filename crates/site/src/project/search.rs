//! Where a course's project file is, and whose it is.

use std::collections::BTreeMap;

use super::reader::{Reader, is_lesson};
use super::{Found, jupyter_book, mdbook, mkdocs, myst, obsidian, quarto, sphinx};
use crate::diagnostic::{Diagnostic, Level};
use crate::folder::{Folder, Layout};
use crate::url;

/// Reads the project file at a path, or gives `None` if it turns out not to be the tool's.
type Tool = fn(&mut Reader, &str) -> Option<()>;

/// Of two in one folder, the earlier wins: Jupyter Book writes a `conf.py`, and MyST reads a `_toc.yml`.
const TOOLS: [(&str, Tool); 10] = [
    ("_quarto.yml", quarto::read),
    ("_quarto.yaml", quarto::read),
    ("myst.yml", myst::read),
    ("_toc.yml", jupyter_book::read),
    ("mkdocs.yml", mkdocs::read),
    ("mkdocs.yaml", mkdocs::read),
    ("book.toml", mdbook::read),
    ("conf.py", sphinx::read),
    ("SUMMARY.md", mdbook::read_summary_alone),
    (".obsidian/", obsidian::read),
];
/// Those that name a source folder.
const ABOVE: [&str; 3] = ["mkdocs.yml", "mkdocs.yaml", "book.toml"];
/// As in `docs/source/conf.py`.
const DEEPEST: usize = 2;

pub(crate) fn read(folder: &dyn Folder, layout: &Layout) -> Found {
    let content = layout.content;
    let is_about_content = |found: &Found| {
        let source = &found.project.source;
        let listed = &found.project.listed;
        let lists_it = listed.is_empty() || listed.iter().any(|file| file.starts_with(content));
        source.starts_with(content) || content.starts_with(source) && lists_it
    };
    let own_folders = if content.is_empty() { &[""][..] } else { &[content, ""] };
    let own = own_folders.iter().flat_map(|place| TOOLS.map(|(name, tool)| (*place, name, tool)));
    let above = TOOLS.into_iter().filter(|(name, _)| ABOVE.contains(name));
    // What is above says more than the `SUMMARY.md` that it leads to.
    let found = above
        .filter_map(|(name, tool)| attempt(folder, &format!("../{name}"), tool))
        .find(|found| found.project.source.is_empty() && content.is_empty())
        .or_else(|| {
            own.filter_map(|(place, name, tool)| attempt(folder, &format!("{place}{name}"), tool))
                .find(is_about_content)
        })
        .or_else(|| layout.config.is_none().then(|| further_in(folder)).flatten());
    let mut found = found.unwrap_or_else(|| {
        let mut none = Found::default();
        none.project.source = content.to_owned();
        none
    });
    withhold(folder, own_folders, &mut found);
    found.project.surrounds_content = content.is_empty()
        && found.project.file.is_some()
        && found.project.source.is_empty()
        && folder.paths().iter().any(|path| path.starts_with("content/"));
    if found.project.surrounds_content {
        let lessons = layout
            .lessons
            .iter()
            .chain(&layout.attachments)
            .filter(|path| is_lesson(path) && is_open(path));
        let unlisted = lessons
            .filter(|path| !found.project.withheld.contains_key(**path))
            .filter(|path| found.project.is_no_lesson(path) && !super::is_about_repository(path));
        let notes = unlisted.map(|path| {
            let message =
                "this file is left out: it is outside `content/`, and not in the contents";
            Diagnostic::new(Level::Note, "project", *path, message, "list it, to publish it")
        });
        found.diagnostics.extend(notes.collect::<Vec<_>>());
    }
    super::bounds::settle(&mut found, layout);
    found
}

/// What any project file keeps back is private, though another gives the outline, unless that one lists it.
fn withhold(folder: &dyn Folder, own_folders: &[&str], found: &mut Found) {
    let own = own_folders
        .iter()
        .flat_map(|place| TOOLS.map(|(name, tool)| (format!("{place}{name}"), tool)));
    let nested = nested_files(folder).map(|(path, tool)| (path.to_owned(), tool));
    let mut others: BTreeMap<_, _> = own.chain(nested).collect();
    others.retain(|path, _| Some(path) != found.project.file.as_ref());
    let mut exclusions = std::mem::take(&mut found.exclusions);
    for other in others.iter().filter_map(|(path, tool)| attempt(folder, path, *tool)) {
        for mut exclusion in other.exclusions {
            exclusion.files.retain(|file| !found.project.listed.contains(file));
            exclusions.push(exclusion);
        }
    }
    for exclusion in exclusions {
        found.diagnostics.extend(exclusion.apply(&mut found.project));
    }
}

fn attempt(folder: &dyn Folder, path: &str, tool: Tool) -> Option<Found> {
    // Most courses have none of these files, and should not pay for an index of their lessons.
    let is_there = match path.strip_prefix("../") {
        Some(above) => folder.read_above(above).is_ok(),
        None if path.ends_with('/') => obsidian::is_vault(folder, path),
        None if path.ends_with(".md") => folder.paths().iter().any(|it| it == path),
        None => folder.read(path).is_ok(),
    };
    let mut reader = is_there.then(|| Reader::new(folder))?;
    reader.project.source = url::split_folder(path).0.to_owned();
    tool(&mut reader, path)?;
    reader.project.file = Some(path.to_owned());
    Some(reader.finish())
}

/// The files in subfolders that are named as project files are, the likeliest first.
fn nested_files(folder: &dyn Folder) -> impl Iterator<Item = (&str, Tool)> {
    const MOST_ATTEMPTS: usize = 8;
    let mut candidates = Vec::new();
    for path in folder.paths() {
        let (place, name) = url::split_folder(path);
        if let Some(rank) = TOOLS.iter().position(|(known, _)| *known == name)
            && let depth @ 1..=DEEPEST = place.matches('/').count()
            && is_open(place)
        {
            candidates.push((depth, rank, path.as_str()));
        }
    }
    candidates.sort_unstable();
    candidates.into_iter().take(MOST_ATTEMPTS).map(|(_, rank, path)| (path, TOOLS[rank].1))
}

/// A repository may keep its book in a folder, such as `docs/`. That is the course if it has most of the lessons.
fn further_in(folder: &dyn Folder) -> Option<Found> {
    let paths = || folder.paths().iter().filter(|path| is_open(url::split_folder(path).0));
    let has_most_lessons = |found: &Found| {
        let lessons = paths().filter(|path| is_lesson(path) && !found.project.is_no_lesson(path));
        let (inside, outside): (Vec<_>, Vec<_>) = lessons
            .filter(|path| !super::is_about_repository(path))
            .partition(|path| path.starts_with(&found.project.source));
        inside.len() > 3 * outside.len()
    };
    nested_files(folder)
        .filter_map(|(path, tool)| attempt(folder, path, tool))
        .find(has_most_lessons)
}

fn is_open(path: &str) -> bool {
    !path.split('/').any(|name| name.starts_with('_'))
}
