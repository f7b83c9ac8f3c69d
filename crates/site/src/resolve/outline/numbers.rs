//! The numbers that lessons take: 1, 2, 3 in a course of folders, and 2, 2.1, A in a book.

use std::fmt;

use serde::Serialize;

use super::tree::Outline;
use crate::resolve::page::Role;

/// A template gets a whole number as a number, which it may calculate with.
#[derive(Clone, Serialize)]
#[serde(untagged)]
pub(crate) enum LessonNumber {
    Whole(usize),
    Other(String),
}

impl LessonNumber {
    pub(crate) fn is_of_appendix(&self) -> bool {
        matches!(self, Self::Other(text) if text.starts_with(char::is_alphabetic))
    }
}

impl fmt::Display for LessonNumber {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Whole(number) => number.fmt(formatter),
            Self::Other(text) => text.fmt(formatter),
        }
    }
}

/// Hands out the numbers of one level.
pub(super) struct Counter {
    series: Series,
    count: usize,
}

pub(super) enum Series {
    Chapters,
    Appendices,
    Under(LessonNumber),
    Unnumbered,
}

impl Counter {
    pub(super) fn of(series: Series) -> Self {
        Self { series, count: 0 }
    }

    pub(super) fn next(&mut self) -> Option<LessonNumber> {
        self.count += 1;
        Some(match &self.series {
            Series::Chapters => LessonNumber::Whole(self.count),
            Series::Appendices => LessonNumber::Other(letters(self.count)),
            Series::Under(parent) => LessonNumber::Other(format!("{parent}.{}", self.count)),
            Series::Unnumbered => return None,
        })
    }

    /// Numbers the lessons of a tree in one run, whichever sections they are in.
    pub(super) fn run_through(&mut self, pages: &mut [Outline]) {
        for page in pages {
            if page.role == Role::Lesson {
                page.number = self.next();
            }
            self.run_through(&mut page.children);
        }
    }
}

/// A to Z, then AA.
fn letters(count: usize) -> String {
    let Some(index) = count.checked_sub(1) else { return String::new() };
    let mut text = letters(index / 26);
    text.extend(('A'..='Z').nth(index % 26));
    text
}
