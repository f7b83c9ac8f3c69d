//! From the resolved course to the bytes of one file.
//!
//! Each medium (`page`, `book`, `embed`) puts its own document together, and has a `Writer` turn
//! trees into HTML for it.

mod arrangements;
mod blocks;
mod book;
mod diagrams;
mod embed;
mod highlight;
mod interactive;
mod links;
mod listings;
mod math;
mod media;
mod medium;
mod navigation;
mod nodes;
mod page;
mod punctuation;
mod questions;
mod references;
mod repeats;
mod scorm;
mod search;
pub(crate) mod sheets;
mod slides;
mod variables;
mod widths;
mod writer;

use std::sync::{Arc, OnceLock};

use self::medium::Detached;
use self::repeats::Repeats;
use self::writer::Writer;
use crate::diagnostic::Diagnostic;
use crate::resolve::{Course, Product};
use crate::theme::{Look, Runtime};

/// What one file of the site holds.
pub enum Body {
    Bytes(Vec<u8>),
    /// A file of the course folder, published as it is.
    Copy(String),
}

/// One file of the site.
#[non_exhaustive]
pub struct Output {
    pub body: Body,
    /// Problems that only rendering finds, such as TeX that cannot be typeset. They show in the page too.
    pub diagnostics: Vec<Diagnostic>,
}

/// A course with its look, and the work that its files share.
pub(crate) struct Renderer {
    pub course: Course,
    pub look: Arc<Look>,
    /// Each page's title as navigation shows it.
    titles: Vec<OnceLock<String>>,
    repeats: Repeats,
}

impl Renderer {
    pub(crate) fn new(course: Course, look: Arc<Look>) -> Self {
        let titles = course.pages.iter().map(|_| OnceLock::new()).collect();
        Self { course, look, titles, repeats: Repeats::default() }
    }

    /// Has each formula that the course repeats typeset only once.
    pub(crate) fn share_formulas(&mut self) {
        self.repeats = Repeats::in_course(&self.course);
    }

    pub(crate) fn output(&self, path: &str, product: &Product) -> Output {
        let made = |bytes| Output { body: Body::Bytes(bytes), diagnostics: Vec::new() };
        match *product {
            Product::Page(page) => page::render(self, path, page),
            Product::Book { section, bound } => book::render(self, path, section, bound),
            Product::Embed { page, widget } => embed::render(self, path, page, widget),
            Product::Slides(page) => slides::render(self, path, page),
            Product::Redirect(page) => page::redirect(self, path, page),
            Product::ScormShell { ref unit } => scorm::shell(self, path, unit),
            Product::ScormManifest { ref identifier } => scorm::manifest(self, path, identifier),
            Product::Sitemap => Writer::new(self, path, &Detached).sitemap(),
            Product::Search => made(search::file(self, path)),
            Product::Asset => made(self.asset(path)),
            Product::Stored(ref file) => made(file.bytes.clone()),
            Product::Empty => made(Vec::new()),
            Product::Copy(ref file) => {
                Output { body: Body::Copy(file.clone()), diagnostics: Vec::new() }
            }
        }
    }

    fn asset(&self, path: &str) -> Vec<u8> {
        let of_runtime = || Runtime::get().bytes(path).map(<[u8]>::to_vec);
        let of_slides = || self.look.assets.slides.iter().find(|it| it.0 == path).map(|it| &it.1);
        let of_look = self.look.assets.files.get(path).or_else(of_slides);
        of_look.map(|bytes| bytes.to_vec()).or_else(of_runtime).unwrap_or_default()
    }
}
