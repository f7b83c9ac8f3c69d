//! The course as a whole: its order and numbers, and where each link leads.

mod catalogue;
mod labels;
mod links;
mod outline;
mod outputs;

use std::collections::HashMap;
use std::sync::Arc;

use self::catalogue::Catalogue;
use self::labels::Labels;
pub(crate) use self::links::Lead;
pub(crate) use self::outline::runs as natural_order;
pub(crate) use self::outputs::{Outputs, Product, SEARCH_FOLDER, book_url, embed_url};
use crate::config::Config;
use crate::diagnostic::Diagnostic;
use crate::folder::{Folder, Layout, ReadError};
use crate::lesson::{Lesson, Number, Target};
use crate::picture::{Medium, Size};
use crate::site::Options;
use crate::theme::Look;

pub(crate) struct Course {
    pub config: Arc<Config>,
    pub title: String,
    /// In reading order, so the home page is first and a section's pages follow it.
    pub pages: Vec<Page>,
    pub outputs: Outputs,
    /// Each published picture's, by its path in the site.
    pub sizes: HashMap<String, Size>,
    catalogue: Catalogue,
    labels: Labels,
}

pub(crate) struct Page {
    pub lesson: Arc<Lesson>,
    pub url: String,
    pub role: Role,
    /// Its place among the course's lessons, from 1.
    pub number: Option<usize>,
    /// Published only because of `--drafts`.
    pub is_draft: bool,
    pub parent: Option<usize>,
    pub children: Vec<usize>,
    /// The first page that is not inside this one.
    pub end: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Lesson,
    /// The home page, or a folder's index.
    Section,
    Glossary,
    /// `404.html`, which is in no list.
    NotFound,
}

impl Page {
    /// Whether carom made it, and no author.
    pub(crate) fn is_generated(&self) -> bool {
        self.lesson.file.is_empty()
    }

    pub(crate) fn number_of(&self, target: &Target) -> Option<String> {
        Some(match (target.number.as_ref()?, self.number) {
            (Number::Counted(count), Some(lesson)) => format!("{lesson}.{count}"),
            (Number::Counted(text) | Number::Tag(text), _) => text.clone(),
        })
    }

    /// The terms that it defines.
    pub(crate) fn terms(&self) -> impl Iterator<Item = &Target> {
        self.lesson.targets.all.iter().filter(|target| target.kind == "term" && !target.hidden)
    }
}

/// What a course is resolved from.
pub(crate) struct Materials<'a> {
    pub folder: &'a dyn Folder,
    pub layout: &'a Layout<'a>,
    pub config: Arc<Config>,
    pub look: &'a Look,
    pub options: &'a Options,
    pub lessons: Vec<Arc<Lesson>>,
}

impl Course {
    pub(crate) fn resolve(
        materials: Materials,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Result<Self, ReadError> {
        let (pages, held) = outline::arrange(&materials, diagnostics);
        let Materials { folder, layout, config, look, .. } = materials;
        for page in &pages {
            diagnostics.extend_from_slice(&page.lesson.diagnostics);
        }
        // A lesson that is held back may be half written, but the author must learn if a slip is what holds it.
        let of_held = held.iter().flat_map(|(lesson, _)| &lesson.diagnostics);
        diagnostics.extend(
            of_held
                .filter(|diagnostic| matches!(diagnostic.code, "front-matter" | "limit"))
                .cloned(),
        );

        let home = &pages[0];
        let title = config
            .title
            .clone()
            .or_else(|| (!home.is_generated()).then(|| home.lesson.plain_text(&home.lesson.title)));
        let catalogue = Catalogue::new(layout, &pages, held);
        let labels = Labels::new(&catalogue);
        let (outputs, sizes) = Default::default();
        let mut course = Self {
            config,
            title: title.unwrap_or_default(),
            pages,
            outputs,
            sizes,
            catalogue,
            labels,
        };

        let files = course.linked_files();
        for (url, path) in files.iter().filter(|(url, _)| Medium::of(url) == Some(Medium::Picture))
        {
            let start =
                folder.read_start(path).map_err(|cause| ReadError { path: path.clone(), cause })?;
            course.sizes.extend(Size::of(&start).map(|size| (url.clone(), size)));
        }
        course.outputs = Outputs::plan(&course, layout, files, look, diagnostics);
        Ok(course)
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
