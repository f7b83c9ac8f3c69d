//! Whether all that a learner can do in a package can be stored.

use std::collections::HashMap;

use super::unit::{ID_LENGTH, Unit, UnitPage, UnitQuestion};
use crate::diagnostic::{Diagnostic, Severity};

/// What SCORM 1.2 allows `cmi.suspend_data`. This and the lengths below are in characters, as
/// `templates/scorm/work.mjs` writes them.
const MOST_STORED: usize = 4096;
const HEADER_LENGTH: usize = 1 + ID_LENGTH;
const BARE_ENTRY_LENGTH: usize = 1 + ID_LENGTH;
const MASK_CHECK_LENGTH: usize = 2;
const PARTS_PER_DIGIT: usize = 6;
const SEED_LENGTH: usize = 7;

impl UnitQuestion<'_> {
    /// Of its entry when every part is right and its numbers have been drawn again.
    fn longest_entry(&self) -> usize {
        let mask = MASK_CHECK_LENGTH + self.parts.len().div_ceil(PARTS_PER_DIGIT);
        BARE_ENTRY_LENGTH + mask + if self.can_be_redrawn { SEED_LENGTH } else { 0 }
    }
}

impl Unit<'_> {
    /// An error at the first lesson whose work might not be stored.
    pub(super) fn overflow(&self) -> Option<Diagnostic> {
        let has_questions = self.pages.iter().any(|page| !page.questions.is_empty());
        let entries_of = |page: &UnitPage| match has_questions {
            true => page.counted().map(UnitQuestion::longest_entry).collect(),
            false => Vec::from_iter(page.is_lesson.then_some(BARE_ENTRY_LENGTH)),
        };
        let mut length = HEADER_LENGTH;
        let mut ends = Vec::new();
        for page in &self.pages {
            for entry in entries_of(page) {
                length += entry;
                ends.push((page.lesson.file.as_str(), length));
            }
        }
        let fitting = ends.iter().position(|(_, end)| *end > MOST_STORED)?;
        let (count, things) = (ends.len(), if has_questions { "questions" } else { "lessons" });
        let message = format!(
            "a learner's work on these {count} {things} may take {length} characters, and SCORM 1.2 stores only 4,096 in `suspend_data`"
        );
        let hint = format!(
            "the first {fitting} fit, and the next is in this lesson; make several packages with `--only`"
        );
        Some(Diagnostic::about_file(Severity::Error, "limit", ends[fitting].0, message, hint))
    }

    /// Ids are short, so about one full package in 50,000 has two that are the same.
    pub(super) fn alike_ids(&self) -> Option<Diagnostic> {
        let mut files = HashMap::new();
        let mut ids = self.pages.iter().flat_map(|page| {
            let of_questions = page.counted().map(|question| &question.id);
            of_questions.chain([&page.id]).map(|id| (id, page.lesson.file.as_str()))
        });
        let (file, other) = ids.find_map(|(id, file)| Some((file, files.insert(id, file)?)))?;
        let message = format!(
            "by chance, work on this lesson and on {other} would be stored under the same short name"
        );
        Some(Diagnostic::about_file(Severity::Error, "limit", file, message, "rename either file"))
    }
}
