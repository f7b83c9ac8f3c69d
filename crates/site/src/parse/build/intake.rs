//! Opening another source for a lesson: its holds, loops and limits, and reading its blocks.

use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

use super::survey::Survey;
use super::{Builder, Within};
use crate::data_files::Refusal;
use crate::folder::{is_set_aside, notebook_stem};
use crate::lesson::{Nodes, SecretStretch, Word};
use crate::parse::holds_in_front_matter;
use crate::problem::Problem;
use crate::source::{FileId, Source, Span};

pub(super) const CODE: &str = "include";
const MOST_LEVELS: usize = 10;
const MOST_FILES: usize = 1000;
const MOST_SUBSTITUTIONS: usize = 10_000;

/// What a lesson has taken in so far.
#[derive(Default)]
pub(super) struct Intake {
    files: usize,
    pub substitutions: usize,
    bytes: usize,
    /// Where a loop or a limit has been reported.
    pub overruns: Vec<Span>,
    /// The embedded note that is being read, from which its links start.
    pub note: Option<String>,
    /// By their paths.
    pub surveys: HashMap<String, Rc<Survey>>,
    /// Whether a file is being read only to learn what is private in it, so that it opens no other.
    pub is_survey: bool,
    /// The comments and hidden cells that a survey has met, which leave no node.
    pub dropped: Vec<Span>,
}

impl Intake {
    pub(super) fn note_dropped(&mut self, span: Span) {
        if self.is_survey {
            self.dropped.push(span);
        }
    }
}

impl Builder<'_> {
    /// The text of the `file` that was found for what is `typed`, if this lesson may have it.
    pub(super) fn opened(&mut self, file: Result<String, Refusal>, typed: &Word) -> Option<Source> {
        let place = typed.span.clone();
        // A notebook's stored output is data, and names no file.
        if self.within.output || self.intake.is_survey {
            return None;
        }
        let source = file.and_then(|path| {
            // Its file holds the cells that it hides.
            if notebook_stem(&path).is_some() {
                let message = format!("`{}` is a notebook, which cannot be included", typed.text);
                return Err(Refusal::Missing { message, hint: "link to it instead".to_owned() });
            }
            let text = self.files.text(&path)?;
            // A file that is set aside or excluded is no lesson, so the course does not know of its holds.
            let is_draft = (is_set_aside(&path) || self.project.is_no_lesson(&path))
                && !holds_in_front_matter(&text).is_empty();
            if is_draft { Err(Refusal::Held) } else { Ok(Source { text: text.into(), path }) }
        });
        self.report(match source {
            Ok(source) => {
                self.intake.files += 1;
                return self.may_open(&source, place).then_some(source);
            }
            Err(Refusal::Held) => {
                let message = format!("`{}` is held back, so it is left out here", typed.text);
                Problem::note(CODE, place, message, "it will appear once it is published")
            }
            Err(Refusal::Missing { message, hint }) => Problem::warning(CODE, place, message, hint),
            Err(Refusal::Error { message, hint }) => Problem::error(CODE, place, message, hint),
        });
        None
    }

    /// Whether taking `source` in makes no loop, and keeps within the limits.
    pub(super) fn may_open(&mut self, source: &Source, place: Range<usize>) -> bool {
        let Intake { files, substitutions, bytes, .. } = self.intake;
        let bytes = bytes + source.text.len();
        let own_bytes = self.manuscript.sources.text(FileId::default()).len();
        let (message, hint) = if self.is_open(&source.path) {
            (format!("`{}` includes itself", source.path), "take one include out of the loop")
        } else if self.open_files.len() >= MOST_LEVELS {
            (format!("includes are nested past the limit of {MOST_LEVELS}"), "flatten them")
        } else if files > MOST_FILES || own_bytes + bytes > crate::folder::READ_LIMIT {
            (format!("this lesson includes more than {MOST_FILES} files or 16 MiB"), "split it")
        } else if substitutions > MOST_SUBSTITUTIONS {
            (format!("this lesson has more than {MOST_SUBSTITUTIONS} substitutions"), "split it")
        } else {
            self.intake.bytes = bytes;
            return true;
        };
        self.intake.overruns.push(self.span(place.clone()));
        self.report(Problem::error(CODE, place, message, hint));
        false
    }

    /// A file that is taken in within a private stretch is as private.
    pub(super) fn stretch_over_inclusions(&mut self) {
        let stretches = &mut self.manuscript.stretches;
        for &(place, whole) in &self.inclusions {
            let around = stretches.iter().filter(|it| {
                it.span.file == place.file && it.span.range().contains(&place.range().start)
            });
            let secrets: Vec<_> = around.map(|it| it.secret).collect();
            stretches.extend(secrets.into_iter().map(|secret| SecretStretch {
                span: whole,
                secret,
                doubt: None,
            }));
        }
    }

    pub(super) fn is_open(&self, path: &str) -> bool {
        path == self.manuscript.file || self.open_files.iter().any(|open| open == path)
    }

    /// Adds another source, which is taken in at this `place`, and reads those `ranges` of it.
    pub(super) fn read_source(
        &mut self,
        source: Source,
        ranges: impl IntoIterator<Item = Range<usize>>,
        place: Range<usize>,
    ) -> (FileId, Nodes) {
        let text = source.text.clone();
        self.open_files.push(source.path.clone());
        let file = self.manuscript.sources.add(source);
        self.inclusions.push((self.span(place), Span::new(file, 0..text.len())));
        // An element of HTML that is open around the include is not this file's to close.
        let open_elements = std::mem::take(&mut self.open_elements);
        let nodes = self.inside(Within { title: false, ..self.within }, |builder| {
            let read = |range: Range<usize>| builder.file(file, &text[..range.end], range.start);
            ranges.into_iter().flat_map(read).collect()
        });
        self.open_elements = open_elements;
        self.open_files.pop();
        (file, nodes)
    }
}
