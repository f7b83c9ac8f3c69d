//! A course's contents as a tree, whatever made it.

use std::sync::Arc;

use crate::lesson::Lesson;
use crate::resolve::page::Role;

/// A page and those that are under it. Its place in the tree need not follow from its URL.
pub(super) struct Outline {
    /// The title of a page that has no lesson.
    pub name: String,
    pub url: String,
    /// `None` for a section with no index, which gets a page of its contents.
    pub lesson: Option<Arc<Lesson>>,
    pub role: Role,
    /// In reading order.
    pub children: Vec<Outline>,
}
