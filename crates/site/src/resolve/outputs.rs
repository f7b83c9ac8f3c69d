//! Every file of the site, and what it is made from.

use std::collections::BTreeMap;
use std::sync::Arc;

use carom_search::Index;

use super::page::Page;
use super::place::INDEX;
use crate::diagnostic::{Diagnostic, Severity};
use crate::lesson::StoredFile;
use crate::url;

pub(super) const BOOK: &str = "print.html";
pub(crate) const SEARCH_FOLDER: &str = "_carom/search/";

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Product {
    Page(usize),
    /// A section and all that is in it, for printing. One that is not `bound` is put together by the browser.
    Book {
        section: usize,
        bound: bool,
    },
    Embed {
        page: usize,
        widget: usize,
    },
    Slides(usize),
    Redirect(usize),
    /// A file of the course folder.
    Copy(String),
    Stored(Arc<StoredFile>),
    Asset,
    Search,
    /// With what its script is told of the course, as JSON.
    ScormShell {
        unit: String,
    },
    ScormManifest {
        identifier: String,
    },
    Sitemap,
    Empty,
}

#[derive(Default)]
pub(crate) struct Outputs {
    pub(super) products: BTreeMap<String, Product>,
    pub search: Option<Index>,
}

impl Outputs {
    pub(crate) fn get(&self, path: &str) -> Option<&Product> {
        self.products.get(path)
    }

    pub(crate) fn paths(&self) -> impl Iterator<Item = &str> {
        self.products.keys().map(String::as_str)
    }
}

pub(crate) fn book_url(section: &Page) -> String {
    match url::split_folder(&section.url) {
        _ if section.parent.is_none() => BOOK.to_owned(),
        (folder, INDEX) => format!("{folder}{BOOK}"),
        _ => format!("{}.{BOOK}", section.url.trim_end_matches(".html")),
    }
}

pub(crate) fn embed_url(page: &Page, id: &str) -> String {
    format!(
        "{}.{}.embed.html",
        page.url.strip_suffix(".html").unwrap_or(&page.url),
        url::url_path(id)
    )
}

pub(crate) fn slides_url(page: &Page) -> String {
    format!("{}.slides.html", page.url.strip_suffix(".html").unwrap_or(&page.url))
}

pub(super) fn clash(source: &str, rival: &str, path: &str) -> Diagnostic {
    let message = format!("this file and {rival} would both be published as `{path}`");
    Diagnostic::about_file(
        Severity::Error,
        "output",
        source,
        message,
        "rename one of them: letter case and spaces do not tell names apart",
    )
}
