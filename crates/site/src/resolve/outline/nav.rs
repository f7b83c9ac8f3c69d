//! The order that `nav` gives. It moves a page among its neighbours, never out of its section.

use std::collections::{HashMap, HashSet};

use super::tree::Outline;
use crate::config::Config;
use crate::diagnostic::Diagnostic;
use crate::folder::{Layout, lesson_stem};
use crate::lesson::Word;
use crate::problem::{Problem, did_you_mean};
use crate::resolve::place::{INDEX, Placed, folders_around, page_url};
use crate::url;

/// Each URL that `nav` names, with its place there.
pub(crate) struct Nav(HashMap<String, usize>);

impl Nav {
    /// `lessons` include those that are held back, since naming one is no mistake.
    pub(in crate::resolve) fn read(
        config: &Config,
        layout: &Layout,
        lessons: &[Placed],
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Self {
        let mut ranks = HashMap::new();
        if config.nav.is_empty() {
            return Self(ranks);
        }
        let urls = lessons.iter().map(|placed| placed.url.as_str());
        let folders = urls.clone().flat_map(folders_around).chain([""]);
        let sections = folders.map(|folder| format!("{folder}{INDEX}"));
        let known: HashSet<_> = urls.map(str::to_owned).chain(sections).collect();
        let mut problems = Vec::new();
        for (rank, entry) in config.nav.iter().enumerate() {
            if let Some(url) = meanings(&entry.text).find(|url| known.contains(url)) {
                ranks.entry(url).or_insert(rank);
            } else {
                problems.push(unknown(entry, layout, lessons));
            }
        }
        diagnostics.extend(config.locate(problems));
        Self(ranks)
    }

    /// Gives the first place that `nav` has for the page or for anything in it. What it leaves out comes last.
    pub(super) fn reorder(&self, outline: &mut Outline) -> usize {
        let children = outline.children.drain(..);
        let mut ranked: Vec<_> =
            children.map(|mut child| (self.reorder(&mut child), child)).collect();
        ranked.sort_by_key(|(rank, _)| *rank);
        let own = self.0.get(&outline.url).copied().unwrap_or(usize::MAX);
        let first = ranked.first().map_or(own, |(rank, _)| own.min(*rank));
        outline.children.extend(ranked.into_iter().map(|(_, child)| child));
        first
    }
}

/// The URLs that an entry may stand for, the likeliest first.
fn meanings(entry: &str) -> impl Iterator<Item = String> {
    let path = url::join("", entry).unwrap_or_default();
    let stem = stem(&path);
    let as_page = Some(page_url(stem.unwrap_or(&path))).filter(|_| !entry.ends_with('/'));
    let as_index = as_page
        .as_ref()
        .and_then(|url| url.strip_suffix("readme.html"))
        .map(|folder| format!("{folder}{INDEX}"));
    let as_folder = stem.is_none().then(|| page_url(&format!("{path}/index")));
    [as_page, as_index, as_folder].into_iter().flatten()
}

fn stem(path: &str) -> Option<&str> {
    lesson_stem(path).or_else(|| path.strip_suffix(".html"))
}

fn unknown(entry: &Word, layout: &Layout, lessons: &[Placed]) -> Problem {
    let path = url::join("", &entry.text).unwrap_or_default();
    let has_extension = stem(&path).is_some();
    let files = lessons.iter().map(|placed| layout.inner(&placed.lesson.file));
    let alike =
        files.map(|file| if has_extension { file } else { lesson_stem(file).unwrap_or(file) });
    let hint = did_you_mean(&path, alike).unwrap_or_else(|| {
        "give the path of a lesson or a folder, from this file's folder".to_owned()
    });
    let message = format!("there is no lesson or section `{}`", entry.text);
    Problem::warning("link", entry.span.clone(), message, hint)
}
