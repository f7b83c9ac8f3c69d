//! One page of the site, and its place among the others.

use std::sync::Arc;

use super::outline::LessonNumber;
use crate::lesson::{Lesson, Number, Target, TargetKind, shortened};

pub(crate) struct Page {
    pub lesson: Arc<Lesson>,
    pub url: String,
    pub role: Role,
    /// What a project's contents call it.
    pub label: Option<String>,
    pub number: Option<LessonNumber>,
    /// Whether it is a heading over chapters in a project's contents, so that lists show those with it.
    pub is_part: bool,
    /// Published only because of `--drafts`.
    pub is_draft: bool,
    pub presence: Presence,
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

/// How much of a page an export of part of the course has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Presence {
    Whole,
    /// A section on the way to chosen lessons, without its own text.
    ListOnly,
    Absent,
}

impl Page {
    pub(crate) fn is_whole(&self) -> bool {
        self.presence == Presence::Whole
    }

    /// Whether carom made it, and no author.
    pub(crate) fn is_generated(&self) -> bool {
        self.lesson.file.is_empty()
    }

    /// Its label, unless that holds TeX: a label is plain text, so the lesson's own title reads better.
    pub(crate) fn plain_label(&self) -> Option<&str> {
        self.label.as_deref().filter(|label| !label.contains(['$', '\\']))
    }

    /// The label of a lesson that gives itself no title.
    pub(crate) fn lent_title(&self) -> Option<&str> {
        self.plain_label().filter(|_| self.lesson.front.title.is_none() && !self.lesson.has_heading)
    }

    pub(crate) fn number_of(&self, target: &Target) -> Option<String> {
        Some(match (target.number.as_ref()?, &self.number) {
            (Number::Counted(count), Some(lesson)) => format!("{lesson}.{count}"),
            (Number::Counted(text) | Number::Tag(text), _) => shortened(text),
        })
    }

    /// The terms that it defines.
    pub(crate) fn terms(&self) -> impl Iterator<Item = &Target> {
        self.lesson
            .targets
            .all
            .iter()
            .filter(|target| target.kind == TargetKind::Term && !target.hidden)
    }
}
