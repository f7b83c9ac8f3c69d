//! Where a course's project file is, and whose it is.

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
    let Some(mut found) = found else {
        let mut none = Found::default();
        none.project.source = content.to_owned();
        return none;
    };
    found.project.surrounds_content = content.is_empty()
        && found.project.source.is_empty()
        && folder.paths().iter().any(|path| path.starts_with("content/"));
    if found.project.surrounds_content {
        let lessons = layout
            .lessons
            .iter()
            .chain(&layout.attachments)
            .filter(|path| is_lesson(path) && is_open(path));
        let unlisted = lessons
            .filter(|path| found.project.excludes(path) && !super::is_about_repository(path));
        let notes = unlisted.map(|path| {
            let message =
                "this file is left out: it is outside `content/`, and not in the contents";
            Diagnostic::new(Level::Note, "project", *path, message, "list it, to publish it")
        });
        found.diagnostics.extend(notes.collect::<Vec<_>>());
    }
    found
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

/// A repository may keep its book in a folder, such as `docs/`. That is the course if it has most of the lessons.
fn further_in(folder: &dyn Folder) -> Option<Found> {
    const MOST_ATTEMPTS: usize = 8;
    let paths = || folder.paths().iter().filter(|path| is_open(url::split_folder(path).0));
    let mut candidates = Vec::new();
    for path in paths() {
        let (place, name) = url::split_folder(path);
        let depth = place.matches('/').count();
        if let Some(rank) = TOOLS.iter().position(|(known, _)| *known == name)
            && (1..=DEEPEST).contains(&depth)
        {
            candidates.push((depth, rank, path));
        }
    }
    candidates.sort_unstable();
    let has_most_lessons = |found: &Found| {
        let lessons = paths().filter(|path| is_lesson(path) && !found.project.excludes(path));
        let (inside, outside): (Vec<_>, Vec<_>) = lessons
            .filter(|path| !super::is_about_repository(path))
            .partition(|path| path.starts_with(&found.project.source));
        inside.len() > 3 * outside.len()
    };
    let attempts = candidates.into_iter().take(MOST_ATTEMPTS);
    attempts
        .filter_map(|(_, rank, path)| attempt(folder, path, TOOLS[rank].1))
        .find(has_most_lessons)
}

fn is_open(path: &str) -> bool {
    !path.split('/').any(|name| name.starts_with('_'))
}
