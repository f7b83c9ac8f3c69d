//! A course's search index, as static files, with the script that reads them.
//!
//! Every file is a classic script, since a page opened from disk may load nothing else.
//!
//! | file | holds |
//! | --- | --- |
//! | [`ENTRY`] | the client, the language's rules, and a hash of every other file |
//! | `words-N.js` | words, their stems and where they occur, filed by their first letters |
//! | `text-N.js` | the text of a few consecutive pages, for titles and excerpts |
//! | `spelling.js` | the commonest words, for correcting a slip |
//!
//! Names do not change with the content, so an edit rewrites only the files that it touches.
//! The client asks for each file by its hash and checks it, so it never mixes two deploys.
//!
//! ```
//! use carom_search::{ENTRY, Index, Page, Section};
//!
//! let section = Section { text: "Carts collide.".into(), ..Section::default() };
//! let pages = [Page { url: "carts.html".into(), title: "Carts".into(), sections: vec![section] }];
//! let index = Index::new("en", pages.len(), 14);
//! assert!(index.names().any(|name| name == ENTRY));
//! for name in index.names() {
//!     assert!(index.file(&name, |number| &pages[number]).is_some());
//! }
//! ```

#[doc(hidden)]
pub mod document;
mod language;
mod layout;
mod scripts;
mod symbols;
mod vocabulary;
mod words;

use std::{borrow::Borrow, sync::OnceLock};

use document::Document;
use language::Language;
use layout::Layout;
use vocabulary::Vocabulary;

/// The file that a page loads when search is opened. It loads the others, from its own folder.
pub const ENTRY: &str = "index.js";

/// One page, as plain text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Page {
    /// The page's path from the site's root, with `/`, not percent-encoded.
    pub url: String,
    pub title: String,
    pub sections: Vec<Section>,
}

/// A heading and the text up to the next one. Text before any heading has no `id` or `heading`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Section {
    /// The heading's `id` in the page, not percent-encoded.
    pub id: String,
    pub heading: String,
    pub text: String,
}

/// An index whose files are named at once, and built when the first is asked for.
pub struct Index {
    language: Language,
    layout: Layout,
    /// In the order of `names`.
    files: OnceLock<Vec<Vec<u8>>>,
}

impl Index {
    /// Plans an index of `pages` pages in `language`, a tag such as `en` or `es-MX`.
    /// `text_bytes` only decides how finely it is split, so the size of the sources will do.
    pub fn new(language: &str, pages: usize, text_bytes: usize) -> Self {
        let layout = Layout::new(pages, text_bytes);
        Self { language: Language::of(language), layout, files: OnceLock::new() }
    }

    /// The name of every file. They belong in one folder.
    pub fn names(&self) -> impl Iterator<Item = String> {
        self.layout.names()
    }

    /// A file's bytes, or `None` if `name` is not one of `names`.
    ///
    /// The first call builds the index on its own thread, calling `page` once for each page's
    /// number, while other callers wait. So `page` must not use a thread pool that they run on.
    pub fn file<P: Borrow<Page>>(
        &self,
        name: &str,
        mut page: impl FnMut(usize) -> P,
    ) -> Option<&[u8]> {
        self.file_from(name, |number| page(number).borrow().into())
    }

    /// As [`file`](Self::file), from pages that say more about themselves.
    #[doc(hidden)]
    pub fn file_from(&self, name: &str, page: impl FnMut(usize) -> Document) -> Option<&[u8]> {
        let position = self.layout.position(name)?;
        Some(&self.files.get_or_init(|| self.build(page))[position])
    }

    fn build(&self, mut page: impl FnMut(usize) -> Document) -> Vec<Vec<u8>> {
        let mut vocabulary = Vocabulary::new(self.language);
        let mut texts = Vec::new();
        for numbers in self.layout.text_files() {
            let pages: Vec<_> = numbers.clone().map(&mut page).collect();
            for (number, page) in numbers.zip(&pages) {
                vocabulary.add(number, page);
            }
            texts.push(scripts::data(&pages));
        }
        let (shelves, common) = vocabulary.shelves(self.layout.word_files);
        let words: Vec<_> = shelves.iter().map(scripts::data).collect();
        let spelling = scripts::data(&common.join(" "));
        let entry = scripts::entry(&self.layout, &vocabulary.endings(), &words, &texts, &spelling);
        let data = words.into_iter().chain(texts).chain([spelling]);
        [entry].into_iter().chain(data.map(|file| file.bytes)).collect()
    }
}
