//! A resolved course.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::catalogue::{Catalogue, Kind};
use super::held::Holds;
use super::labels::Labels;
use super::outputs::Outputs;
use super::page::{Page, Role};
use super::selection::names;
use crate::config::Config;
use crate::folder::Layout;
use crate::picture::Size;
use crate::url;

pub(crate) struct Course {
    pub config: Arc<Config>,
    pub title: String,
    /// The title that it has with no project file. Readers' progress is stored under it, if there is no `id`.
    pub own_title: String,
    /// In reading order, so the home page is first and a section's pages follow it.
    pub pages: Vec<Page>,
    pub outputs: Outputs,
    /// Each published picture's, by its path in the site.
    pub sizes: HashMap<String, Size>,
    /// The pictures that have colours of their own for a dark page.
    pub with_dark_form: HashSet<String>,
    pub(super) catalogue: Catalogue,
    pub(super) labels: Labels,
    pub(super) holds: Holds,
    /// Why each linked notebook that is not copied is not, by its path from the course folder.
    pub(super) withheld_downloads: HashMap<String, String>,
}

impl Course {
    pub(crate) fn searched_pages(&self) -> Vec<usize> {
        let is_searched =
            |page: &Page| page.is_whole() && (!page.is_generated() || page.role == Role::Glossary);
        (0..self.pages[0].end).filter(|&page| is_searched(&self.pages[page])).collect()
    }

    /// How many lessons are held back, of those that `only` names, or of all if it is empty.
    pub(crate) fn held_count(&self, only: &[String]) -> usize {
        let is_named = |file: &str| only.is_empty() || only.iter().any(|path| names(path, file));
        let held = self.catalogue.entries.iter().filter(|entry| {
            matches!(&entry.kind, Kind::Held(it) if is_named(&it.file) || is_named(&entry.path))
        });
        held.count()
    }

    /// The data files that published lessons have read, though their folders are held.
    pub(crate) fn held_data(&self, layout: &Layout) -> Vec<String> {
        let is_held = |path: &&String| {
            let inner = layout.inner(path);
            let entry = self.catalogue.at(inner, false).map(|it| &self.catalogue.entries[it.entry]);
            entry.is_some_and(|entry| matches!(entry.kind, Kind::Held(_)))
                || self.holds.is_in_list_of_drafts(path)
                || !inner.starts_with("static/")
                    && self.holds.withholds_file(&url::attachment_url(inner))
        };
        self.pages
            .iter()
            .flat_map(|page| &page.lesson.data_files)
            .filter(is_held)
            .cloned()
            .collect()
    }

    /// The sections that hold a page, from the home page down.
    pub(crate) fn ancestors(&self, page: usize) -> Vec<usize> {
        let mut ancestors: Vec<_> =
            std::iter::successors(self.pages[page].parent, |page| self.pages[*page].parent)
                .collect();
        ancestors.reverse();
        ancestors
    }
}
