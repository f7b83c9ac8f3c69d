//! A section and all that is in it, as one file for printing.

use std::ops::Range;

use super::medium::Medium;
use super::variables::Document;
use super::writer::Writer;
use super::{Output, Renderer};
use crate::lesson::{Callout, Fold, Tone};

struct Book {
    pages: Range<usize>,
}

impl Medium for Book {
    fn id_prefix(&self, page: usize) -> Option<String> {
        self.pages.contains(&page).then(|| format!("p{}-", page - self.pages.start))
    }

    /// Paper cannot be unfolded. But hints and solutions print only if the reader has opened them.
    fn starts_open(&self, callout: &Callout) -> bool {
        callout.fold == Fold::Open || !matches!(callout.tone, Tone::Hint | Tone::Solution)
    }

    /// A lazy picture may be missing from the print.
    fn loads_pictures_lazily(&self) -> bool {
        false
    }

    fn runs_widgets(&self) -> bool {
        false
    }
}

/// The chapters of a book that is not `bound` have no bodies: a script fetches them.
pub(super) fn render(renderer: &Renderer, path: &str, section: usize, bound: bool) -> Output {
    let pages = &renderer.course.pages;
    let book = Book { pages: section..pages[section].end };
    let mut writer = Writer::new(renderer, path, &book);
    let mut chapters = Vec::new();
    for page in book.pages.clone().filter(|page| *page > section || !pages[*page].is_generated()) {
        let body = if bound { writer.body(page) } else { String::new() };
        chapters.push(writer.described(page, body));
    }
    let mut cover = writer.described(section, String::new());
    cover.contents = writer.chapters(section);
    let document = Document { chapters, ..writer.document(cover) };
    writer.finish(if bound { "book.html" } else { "unbound-book.html" }, &document)
}
