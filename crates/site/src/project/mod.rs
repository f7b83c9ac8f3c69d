//! Another tool's project file, and what it says of the course. Nothing in it is ever run.
//!
//! It is read afresh at each load, since Sphinx keeps its contents in the lessons. Only [`Project`] bears on
//! how a lesson is parsed, so an edit that changes the [`Contents`] alone parses nothing again.

mod bounds;
mod comments;
mod contents;
mod document;
mod exclusions;
mod jupyter_book;
mod literal;
mod macros;
mod mdbook;
mod mkdocs;
mod myst;
mod obsidian;
mod patterns;
mod quarto;
mod reader;
mod search;
mod sphinx;
mod summary;

use std::collections::{BTreeMap, BTreeSet};

pub use self::bounds::names_lessons_beside_content;
pub(crate) use self::contents::{Contents, Entry, Numbering, Target};
use self::exclusions::Exclusion;
pub(crate) use self::exclusions::{Effect, Withheld};
use self::macros::Definition;
pub(crate) use self::search::read;
use crate::diagnostic::Diagnostic;
use crate::dialect::Dialect;
use crate::folder::{Layout, markdown_stem};
use crate::url;

/// All paths are from the course folder.
#[derive(Clone, Default, Hash)]
pub(crate) struct Project {
    /// It starts with `../` if it is in the folder above.
    pub file: Option<String>,
    pub dialect: Dialect,
    /// The folder of the project's sources: empty, or ending in `/`. A path that starts with `/` starts here.
    pub source: String,
    pub title: Option<String>,
    pub bibliography: Vec<String>,
    /// MyST's substitutions, Quarto's variables and MkDocs's `extra`, each by its dotted name.
    pub variables: BTreeMap<String, String>,
    /// Where the path of a MkDocs snippet starts.
    pub snippet_folders: Vec<String>,
    /// The snippets that end every lesson.
    pub appended_snippets: Vec<String>,
    /// Quarto's `execute`, which holds for a cell unless it or its lesson says otherwise.
    pub cell_defaults: Vec<serde_json::Value>,
    /// Each file that the contents list.
    pub listed: BTreeSet<String>,
    /// Whether the `toctree`s of the listed files make the outline, which their pages show already.
    pub follows_toctrees: bool,
    /// Each file that the project tells its own tool not to publish.
    pub withheld: BTreeMap<String, Withheld>,
    definitions: Vec<Definition>,
    /// Where the tool writes its own site, ending in `/`.
    output: Option<String>,
    /// In a course of carom's own, markdown there is the author's.
    keeps_lessons_in_output: bool,
    /// Whether the project is wider than a `content/` folder in it, beside which nothing else is meant for readers.
    surrounds_content: bool,
}

#[derive(Default)]
pub(crate) struct Found {
    pub project: Project,
    /// `None` if the folders are to give the outline.
    pub contents: Option<Contents>,
    /// Only notes, since a course may hold a project file that it has never used.
    pub diagnostics: Vec<Diagnostic>,
    exclusions: Vec<Exclusion>,
}

impl Project {
    /// The URL that a page would have if `content/` were the whole course.
    pub(crate) fn url_in_content<'a>(&self, url: &'a str) -> Option<&'a str> {
        url.strip_prefix("content/").filter(|_| self.surrounds_content)
    }

    /// Leaves only the project's lessons as lessons. What a setting keeps back stays known, so that a link to it is no mistake.
    pub(crate) fn narrow(&self, layout: &mut Layout) {
        let lessons = layout.lessons.extract_if(.., |path| self.is_excluded(path));
        let statics = layout.statics.extract_if(.., |path| {
            self.withheld.get(*path).is_some_and(|it| it.effect == Effect::Excluded)
        });
        layout.attachments.extend(lessons.chain(statics));
        layout.lessons.retain(|path| !self.lies_outside(path));
    }

    /// Whether a file that looks like a lesson is none.
    pub(crate) fn is_no_lesson(&self, path: &str) -> bool {
        self.is_excluded(path) || self.lies_outside(path)
    }

    /// Whether a setting keeps it from being published, even as a draft.
    pub(crate) fn is_excluded(&self, path: &str) -> bool {
        self.withheld.get(path).is_some_and(|it| it.effect != Effect::Draft)
    }

    fn lies_outside(&self, path: &str) -> bool {
        let is_output = self.is_output(path);
        let is_beside_content = self.surrounds_content && !path.starts_with("content/");
        (is_output || is_beside_content) && !self.listed.contains(path)
    }
}

/// Whether a file is named as those are that speak to a repository's visitors, or to the tool.
pub(crate) fn is_about_repository(path: &str) -> bool {
    const STEMS: [&str; 13] = [
        "AGENTS",
        "AUTHORS",
        "CHANGELOG",
        "CLAUDE",
        "CODE_OF_CONDUCT",
        "CONDUCT",
        "CONTRIBUTING",
        "COPYING",
        "LICENSE",
        "README",
        "SECURITY",
        "SUMMARY",
        "TODO",
    ];
    markdown_stem(url::split_folder(path).1).is_some_and(|stem| STEMS.contains(&stem))
}

/// The first few files, and how many more there are.
fn first_few(files: &[&str]) -> Option<String> {
    const MOST_NAMED: usize = 5;
    let named: Vec<_> = files.iter().take(MOST_NAMED).map(|file| format!("`{file}`")).collect();
    match files.len() {
        0 => None,
        1..=MOST_NAMED => Some(named.join(", ")),
        count => Some(format!("{} and {} more", named.join(", "), count - MOST_NAMED)),
    }
}
