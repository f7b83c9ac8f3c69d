//! What becomes of each file of the content, for `carom build --list`.

use super::catalogue::{Entry, Kind};
use super::course::Course;
use super::outputs::Product;
use crate::folder::{markdown_stem, notebook_stem};

/// A file of the course, and whether it is published.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Listed {
    /// Relative to the course folder, with `/`.
    pub file: String,
    pub is_published: bool,
    /// Where it is published or why it is not, in words for the author.
    pub detail: String,
}

const CLASH: &str = "another file has its address";

impl Course {
    /// `theme_files` are published with the theme, whether or not a lesson refers to them.
    pub(crate) fn listing(&self, theme_files: &[String]) -> Vec<Listed> {
        let entries = self.catalogue.entries.iter();
        let mut all: Vec<_> = entries.filter_map(|entry| self.listed(entry, theme_files)).collect();
        all.sort_unstable();
        all
    }

    fn listed(&self, entry: &Entry, theme_files: &[String]) -> Option<Listed> {
        let Entry { url, kind, path } = entry;
        let product = self.outputs.get(url);
        let held = self.holds.reason(entry.lesson(), url);
        let published = match &held {
            Some(why) if !path.starts_with("static/") => format!("as {url} under --drafts: {why}"),
            _ => format!("as {url}"),
        };
        let (file, is_published, detail) = match kind {
            Kind::Page(lesson) if lesson.file.is_empty() => return None,
            Kind::Page(lesson) if matches!(product, Some(Product::Page(_))) => {
                (&lesson.file, true, published)
            }
            Kind::Page(lesson) | Kind::Held(lesson) => {
                (&lesson.file, false, held.unwrap_or_else(|| CLASH.to_owned()))
            }
            Kind::File(file) if product == Some(&Product::Copy(file.clone())) => {
                (file, true, published)
            }
            Kind::File(file) | Kind::HeldFile(file) if theme_files.contains(file) => {
                (file, true, "as a part of the theme".to_owned())
            }
            Kind::HeldFile(file) => (file, false, self.holds.reason_of_project(file).or(held)?),
            Kind::File(file) if let Some(why) = self.withheld_downloads.get(file) => {
                (file, false, why.clone())
            }
            Kind::File(file) if path.starts_with("static/") => (file, false, CLASH.to_owned()),
            Kind::File(file) if self.pages.iter().any(|it| it.lesson.data_files.contains(file)) => {
                (file, false, "a lesson reads data from it, but none links to it".to_owned())
            }
            Kind::File(file) if notebook_stem(file).is_some() => {
                (file, false, "this notebook is not a lesson, and none links to it".to_owned())
            }
            Kind::File(file) => (file, false, "nothing that is published refers to it".to_owned()),
            Kind::Private(file) => {
                markdown_stem(file)?;
                let is_underscored = path.split('/').any(|name| name.starts_with('_'));
                let why = if is_underscored {
                    "a name in its path starts with `_`"
                } else {
                    "a folder named `static` or `templates` holds no lessons"
                };
                (file, false, why.to_owned())
            }
        };
        Some(Listed { file: file.clone(), is_published, detail })
    }
}
