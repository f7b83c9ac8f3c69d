//! Which linked notebooks are published as files. A file has all that a lesson would leave out.

use std::collections::BTreeSet;

use super::catalogue::Kind;
use super::course::Course;
use crate::diagnostic::{Diagnostic, Level};
use crate::download::Download;
use crate::folder::{Layout, ReadError, notebook_stem};
use crate::options::Options;

pub(crate) type ReadDownload<'a> = &'a dyn Fn(&str) -> Result<Download, ReadError>;

impl Course {
    /// Takes the private notebooks out of the linked `files`.
    pub(super) fn withhold_downloads(
        &mut self,
        files: &mut BTreeSet<(String, String)>,
        layout: &Layout,
        options: &Options,
        read: ReadDownload,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Result<(), ReadError> {
        for (_, path) in files.iter() {
            let inner = layout.inner(path);
            let Some(stem) = notebook_stem(inner).filter(|_| !inner.starts_with("static/")) else {
                continue;
            };
            let download = read(path)?;
            let is_lesson = layout.unasked_notebooks.contains(&path.as_str());
            let why = self.holds.reason_of_holds(&download.holds).or_else(|| {
                let why = if self.has_held_twin(stem) {
                    "the lesson of the same name is held back"
                } else if download.has_private_parts && (options.hide_solutions || is_lesson) {
                    "it has solutions or hidden cells"
                } else if download.has_comments && is_lesson {
                    "it has comments that its page leaves out"
                } else {
                    return None;
                };
                Some(why.to_owned())
            });
            let Some(why) = why else { continue };
            // A link to a lesson leads to its page, so nothing is said there.
            if is_lesson {
                let message = format!("this notebook is a page but no download, since {why}");
                let hint = "to publish the whole file, put a copy in `static/`";
                diagnostics.push(Diagnostic::new(Level::Note, "notebook", path, message, hint));
            }
            self.withheld_downloads.insert(path.clone(), why);
        }
        files.retain(|(_, path)| !self.withheld_downloads.contains_key(path));
        Ok(())
    }

    /// Jupytext keeps the same text in a notebook and a markdown file.
    fn has_held_twin(&self, stem: &str) -> bool {
        ["md", "qmd", "markdown"].iter().any(|extension| {
            let twin = self.catalogue.at(&format!("{stem}.{extension}"), false);
            twin.is_some_and(|it| matches!(self.catalogue.entries[it.entry].kind, Kind::Held(_)))
        })
    }
}
