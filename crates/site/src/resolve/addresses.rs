//! Where each lesson is or would be published, for the preview to follow one that moves or is held.

use super::catalogue::Kind;
use super::course::Course;

/// One of the author's lessons, published or not.
#[doc(hidden)]
#[derive(Clone)]
pub struct LessonAddress {
    /// Relative to the course folder, with `/`.
    pub file: String,
    /// Its page's path in the site.
    pub path: String,
    /// Why it is held back, in words for the author. `None` if it is published.
    pub hold: Option<String>,
}

impl Course {
    /// The published ones come first, in reading order.
    pub(crate) fn lesson_addresses(&self) -> Vec<LessonAddress> {
        let addresses = self.catalogue.entries.iter().filter_map(|entry| {
            let lesson = entry.lesson().filter(|lesson| !lesson.file.is_empty())?;
            let hold = match entry.kind {
                // One that has lost its address to another has no hold, and is left out.
                Kind::Held(_) => Some(self.holds.reason(Some(lesson), &entry.url)?),
                _ => None,
            };
            Some(LessonAddress { file: lesson.file.clone(), path: entry.url.clone(), hold })
        });
        addresses.collect()
    }
}
