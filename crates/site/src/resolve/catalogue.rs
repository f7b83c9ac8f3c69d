//! Every file that a link can name, found by its path or by its name alone.

use std::collections::HashMap;
use std::sync::Arc;

use super::held::Holds;
use super::page::Page;
use super::place::{Placed, page_url};
use crate::folder::{Layout, markdown_stem, notebook_stem};
use crate::lesson::Lesson;
use crate::url;

/// Sphinx and Quarto let an author leave out a picture's extension.
const PICTURE_EXTENSIONS: [&str; 5] = ["svg", "png", "jpg", "jpeg", "gif"];

pub(super) struct Catalogue {
    /// The pages come first, at their own indices.
    pub entries: Vec<Entry>,
    /// A project's source folder, within the content.
    pub source: String,
    /// Paths and names are folded.
    by_path: HashMap<String, Vec<usize>>,
    by_name: HashMap<String, Vec<usize>>,
    by_alias: HashMap<String, Vec<usize>>,
    by_url: HashMap<String, usize>,
}

pub(super) struct Entry {
    /// Within the content, with accents composed. Empty for a generated page.
    pub path: String,
    pub url: String,
    pub kind: Kind,
}

pub(super) enum Kind {
    Page(Arc<Lesson>),
    Held(Arc<Lesson>),
    /// With its path from the course folder.
    File(String),
    /// A file in a folder that is held back, or one that a project file keeps back.
    HeldFile(String),
    /// A source that is never published as it is.
    Private(String),
}

impl Entry {
    pub(super) fn lesson(&self) -> Option<&Lesson> {
        match &self.kind {
            Kind::Page(lesson) | Kind::Held(lesson) => Some(lesson),
            _ => None,
        }
    }
}

pub(super) struct Match {
    pub entry: usize,
    /// Whether the letter case was wrong.
    pub miscased: bool,
}

impl Catalogue {
    pub(super) fn new(
        layout: &Layout,
        source: &str,
        pages: &[Page],
        held: Vec<Placed>,
        holds: &Holds,
    ) -> Self {
        let path = |file: &str| {
            url::composed(file.strip_prefix(layout.content).unwrap_or_default()).into_owned()
        };
        let pages = pages.iter().map(|page| Entry {
            path: path(&page.lesson.file),
            url: page.url.clone(),
            kind: Kind::Page(page.lesson.clone()),
        });
        let held = held.into_iter().map(|Placed { lesson, url }| Entry {
            path: path(&lesson.file),
            url,
            kind: Kind::Held(lesson),
        });
        let statics = layout.statics.iter().map(|file| Entry {
            path: path(file),
            url: layout.static_url(file).to_owned(),
            kind: Kind::File((*file).to_owned()),
        });
        let attachments = layout.attachments.iter().chain(&layout.config).map(|file| {
            let is_source = markdown_stem(file).is_some() || Some(*file) == layout.config;
            let url = url::attachment_url(layout.inner(file));
            let kind = if holds.withholds_attachment(file) && Some(*file) != layout.config {
                Kind::HeldFile((*file).to_owned())
            } else if is_source {
                Kind::Private((*file).to_owned())
            } else if holds.withholds_file(&url) {
                Kind::HeldFile((*file).to_owned())
            } else {
                Kind::File((*file).to_owned())
            };
            Entry { path: path(file), url, kind }
        });
        let entries: Vec<_> = pages.chain(held).chain(statics).chain(attachments).collect();

        let mut catalogue = Self {
            entries: Vec::new(),
            source: path(source),
            by_path: HashMap::with_capacity(entries.len()),
            by_name: HashMap::with_capacity(entries.len()),
            by_alias: HashMap::new(),
            by_url: HashMap::with_capacity(entries.len()),
        };
        for (index, entry) in entries.iter().enumerate() {
            if let Some(lesson) = entry.lesson() {
                catalogue.by_url.entry(entry.url.clone()).or_insert(index);
                // A notebook that is no lesson must not be found, and so published, by its stem.
                let stems = [&entry.path, url::split_folder(&entry.path).1].map(notebook_stem);
                let stems =
                    stems.into_iter().flatten().take(1 + usize::from(entry.path.contains('/')));
                for alias in lesson.front.other_names.iter().map(String::as_str).chain(stems) {
                    catalogue.by_alias.entry(url::folded(alias)).or_default().push(index);
                }
            }
            if !entry.path.is_empty() {
                let path = url::folded(&entry.path);
                catalogue
                    .by_name
                    .entry(bare(url::split_folder(&path).1).to_owned())
                    .or_default()
                    .push(index);
                catalogue.by_path.entry(path).or_default().push(index);
            }
        }
        // A folder has no page if its lessons are held, or a project's contents place them. A link to it is no mistake.
        for (index, entry) in entries.iter().enumerate().filter(|(_, it)| it.lesson().is_some()) {
            for (slash, _) in entry.url.match_indices('/') {
                catalogue
                    .by_url
                    .entry(format!("{}/index.html", &entry.url[..slash]))
                    .or_insert(index);
            }
        }
        Self { entries, ..catalogue }
    }

    /// The folder that an entry's relative paths start from.
    pub(super) fn folder(&self, entry: usize) -> &str {
        url::split_folder(&self.entries[entry].path).0
    }

    /// What `path` names, as a source or else as a place in the site. It starts at the content's root.
    pub(super) fn at(&self, path: &str, is_folder: bool) -> Option<Match> {
        let stem = path.strip_suffix(".*").unwrap_or(path);
        let with = |extensions: &[&str]| {
            extensions.iter().find_map(|extension| self.file(&format!("{stem}.{extension}")))
        };
        let published_as =
            |url: &str| self.by_url.get(url).map(|entry| Match { entry: *entry, miscased: false });
        let as_folder = || published_as(page_url(&format!("{path}/index")).trim_start_matches('/'));
        is_folder
            .then(as_folder)
            .flatten()
            .or_else(|| self.file(path))
            .or_else(|| self.file(&format!("static/{path}")))
            .or_else(|| with(&["md", "qmd", "markdown"]))
            .or_else(|| {
                with(&["ipynb"]).filter(|it| !matches!(self.entries[it.entry].kind, Kind::File(_)))
            })
            .or_else(|| published_as(&url::url_path(path)))
            .or_else(|| self.file(&format!("{}.md", path.strip_suffix(".html")?)))
            .or_else(as_folder)
            .or_else(|| self.file(&format!("static/{path}/index.html")))
            .or_else(|| with(&PICTURE_EXTENSIONS))
    }

    fn file(&self, path: &str) -> Option<Match> {
        let entries = self.by_path.get(&url::folded(path))?;
        let exact = entries.iter().find(|entry| self.entries[**entry].path == path);
        Some(Match { entry: *exact.unwrap_or(&entries[0]), miscased: exact.is_none() })
    }

    /// The files whose paths end with `name`, or else the lessons that it is an alias of.
    pub(super) fn named(&self, name: &str) -> Vec<usize> {
        let folded = url::folded(name);
        let ending = bare(&folded);
        let ends_so = |entry: &usize| {
            let path = url::folded(&self.entries[*entry].path);
            bare(&path)
                .strip_suffix(ending)
                .is_some_and(|start| start.is_empty() || start.ends_with('/'))
        };
        let by_name = self.by_name.get(url::split_folder(ending).1).into_iter().flatten();
        let found: Vec<_> = by_name.copied().filter(ends_so).collect();
        if found.is_empty() {
            self.by_alias.get(&folded).cloned().unwrap_or_default()
        } else {
            found
        }
    }

    /// The file in the folder of `from` that a bare `name` means, if there is just one.
    pub(super) fn only_one_beside(&self, from: usize, name: &str) -> Option<usize> {
        let folder = self.folder(from);
        let path = url::folded(&format!("{folder}{name}"));
        let paths =
            ["", ".md", ".markdown", ".qmd"].map(|extension| bare(&path).to_owned() + extension);
        let found = paths.iter().filter_map(|path| self.by_path.get(path)).flatten();
        match found.collect::<Vec<_>>()[..] {
            [&entry] if !name.contains('/') && self.folder(entry) == folder => Some(entry),
            _ => None,
        }
    }

    /// Those of `candidates` that share the most folders with `from`, published ones first.
    pub(super) fn nearest<T>(
        &self,
        from: usize,
        mut candidates: Vec<(usize, T)>,
    ) -> Vec<(usize, T)> {
        let nearness = |entry: usize| {
            let Entry { path, kind, .. } = &self.entries[entry];
            let shared = url::shared_folder(&self.entries[from].path, path);
            (
                shared,
                shared == self.folder(from).len() && !path[shared..].contains('/'),
                matches!(kind, Kind::Page(_) | Kind::File(_)),
            )
        };
        let best = candidates.iter().map(|(entry, _)| nearness(*entry)).max();
        candidates.retain(|(entry, _)| Some(nearness(*entry)) == best);
        candidates
    }
}

/// A lesson is named without its extension, and any other file with it.
fn bare(path: &str) -> &str {
    markdown_stem(path).unwrap_or(path)
}
