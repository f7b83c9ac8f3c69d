//! What differs between the kinds of file that a lesson's tree is written into.

use super::writer::{Scope, Writer};
use crate::html::attribute;
use crate::lesson::{Callout, Custom, Fold, Lesson, Node, Value};

pub(super) trait Medium {
    /// The page that this file is. Only its problems are reported, so each is reported once.
    fn own_page(&self) -> Option<usize> {
        None
    }

    /// If the file gathers several pages and this is one, what its ids start with.
    fn id_prefix(&self, _page: usize) -> Option<String> {
        None
    }

    /// The lesson that this file shows for a page, if it is not the page's own edition.
    fn edition_of(&self, _page: usize) -> Option<&Lesson> {
        None
    }

    /// Whether its own page has previews of references, and links beside headings.
    fn has_reading_aids(&self) -> bool {
        true
    }

    /// Those of a block that only groups or lays out its content, besides its id.
    fn layout_attributes(&self, layout: &Custom) -> String {
        attribute("class", &layout.classes.join(" "))
    }

    /// A node's HTML, if this medium has its own way with it.
    fn own_html(&self, _writer: &mut Writer, _scope: Scope, _node: &Node) -> Option<String> {
        None
    }

    /// A value's HTML, if this file has other numbers than the lesson's page.
    fn value_html(&self, _writer: &Writer, _scope: Scope, _value: &Value) -> Option<String> {
        None
    }

    /// The address of the site's file at `path`, if that is not the way to it.
    fn file_address(&self, _path: &str) -> Option<String> {
        None
    }

    fn starts_open(&self, callout: &Callout) -> bool {
        callout.fold == Fold::Open
    }

    fn loads_pictures_lazily(&self) -> bool {
        true
    }

    fn runs_widgets(&self) -> bool {
        true
    }
}

/// A file that is none of the course's pages, and holds no more than pieces of them.
pub(super) struct Detached;

impl Medium for Detached {}
