//! `numbering = "stable"`: each page has the number and the place that it will have once every lesson is out.

use std::collections::HashMap;

use super::numbers::LessonNumber;
use super::tree::Outline;

/// Where each lesson stands in the finished course, by its file.
#[derive(Default)]
pub(super) struct Places(HashMap<String, Place>);

struct Place {
    position: usize,
    number: Option<LessonNumber>,
    /// The unwritten chapters around it, by name. They have no file of their own to be found by.
    chapters: Vec<(String, LessonNumber)>,
}

impl Places {
    pub(super) fn of(finished: &Outline) -> Self {
        let mut places = Self::default();
        places.note(finished, Vec::new());
        places
    }

    fn note(&mut self, page: &Outline, mut chapters: Vec<(String, LessonNumber)>) {
        let number = page.number.clone();
        match &page.lesson {
            Some(lesson) => {
                let place = Place { position: self.0.len(), number, chapters: chapters.clone() };
                self.0.insert(lesson.file.clone(), place);
            }
            None => chapters.extend(number.map(|number| (page.name.clone(), number))),
        }
        for child in &page.children {
            self.note(child, chapters.clone());
        }
    }

    /// Orders the pages too, since a held index or a held entry of `nav` may be what places a section.
    pub(super) fn apply(&self, pages: &mut [Outline]) {
        for page in pages.iter_mut() {
            self.apply(&mut page.children);
            let Some(place) = self.first_in(page) else { continue };
            page.number = if page.lesson.is_some() {
                place.number.clone()
            } else {
                let chapter = place.chapters.iter().rfind(|(name, _)| *name == page.name);
                chapter.map(|(_, number)| number.clone())
            };
        }
        pages.sort_by_key(|page| self.first_in(page).map(|place| place.position));
    }

    fn first_in(&self, page: &Outline) -> Option<&Place> {
        match &page.lesson {
            Some(lesson) => self.0.get(&lesson.file),
            None => self.first_in(page.children.first()?),
        }
    }
}
