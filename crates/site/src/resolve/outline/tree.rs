//! A course's contents as a tree, whatever made it.

use std::sync::Arc;

use super::numbers::LessonNumber;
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
    /// What lists call it, if not by its own title.
    pub label: Option<String>,
    pub number: Option<LessonNumber>,
    pub is_part: bool,
    /// In reading order.
    pub children: Vec<Outline>,
}

impl Outline {
    pub(super) fn new(name: &str, url: String, lesson: Option<Arc<Lesson>>, role: Role) -> Self {
        let name = name.to_owned();
        Self {
            name,
            url,
            lesson,
            role,
            label: None,
            number: None,
            is_part: false,
            children: Vec::new(),
        }
    }
}
