//! Footnotes, numbered in the order of their marks. One that only a hidden solution uses is hidden too.

use std::collections::HashMap;
use std::ops::Range;

use super::stream::Stream;
use super::{Builder, Within};
use crate::lesson::{Part, Prose};

#[derive(Default)]
pub(super) struct Footnotes {
    by_name: HashMap<String, usize>,
    notes: Vec<Note>,
    /// The marks in the lesson's own text, as (part, note).
    marks: Vec<(usize, usize)>,
}

#[derive(Default)]
struct Note {
    text: Option<Prose>,
    /// The marks inside this note.
    marks: Vec<(usize, usize)>,
    links: Range<usize>,
    targets: Range<usize>,
    /// Whether anything refers to it, hidden or not.
    used: bool,
    number: Option<usize>,
}

impl Footnotes {
    fn note(&mut self, name: &str) -> usize {
        *self.by_name.entry(name.to_lowercase()).or_insert_with(|| {
            self.notes.push(Note::default());
            self.notes.len() - 1
        })
    }
}

impl Builder<'_> {
    pub(super) fn footnote_reference(&mut self, name: &str) -> String {
        let note = self.footnotes.note(name);
        self.footnotes.notes[note].used = true;
        let marks = match self.within.footnote {
            Some(outer) => &mut self.footnotes.notes[outer].marks,
            None => &mut self.footnotes.marks,
        };
        if !self.within.hidden {
            marks.push((self.lesson.parts.len(), note));
        }
        self.part(Part::Footnote { number: 0, first: false })
    }

    pub(super) fn footnote_definition(&mut self, name: &str, stream: &mut Stream) {
        let index = self.footnotes.note(name);
        let is_repeat = self.footnotes.notes[index].text.is_some();
        let (first_link, first_target) = (self.lesson.links.len(), self.lesson.targets.all.len());
        let within = Within {
            footnote: Some(index),
            prompt: false,
            hidden: self.within.hidden || is_repeat,
            ..self.within
        };
        let text = self.inside(within, |builder| builder.prose(stream));
        if !within.hidden {
            let note = &mut self.footnotes.notes[index];
            (note.text, note.links, note.targets) = (
                Some(text),
                first_link..self.lesson.links.len(),
                first_target..self.lesson.targets.all.len(),
            );
        }
    }

    pub(super) fn number_footnotes(&mut self) {
        let Footnotes { mut notes, marks, .. } = std::mem::take(&mut self.footnotes);
        // A note with no mark is kept, as markdown keeps it.
        let unused =
            notes.iter().enumerate().filter(|(_, note)| !note.used).map(|(index, _)| (None, index));
        let mut queue: std::collections::VecDeque<_> =
            marks.into_iter().map(|(part, note)| (Some(part), note)).chain(unused).collect();
        while let Some((part, index)) = queue.pop_front() {
            let note = &mut notes[index];
            let first = note.text.is_some();
            if let Some(text) = note.text.take() {
                self.lesson.footnotes.push(text);
                note.number = Some(self.lesson.footnotes.len());
                queue.extend(note.marks.iter().map(|(part, note)| (Some(*part), *note)));
            }
            if let (Some(part), Some(number)) = (part, note.number) {
                self.lesson.parts[part] = Part::Footnote { number, first };
            }
        }
        for note in notes.into_iter().filter(|note| note.number.is_none()) {
            self.lesson.links[note.links].iter_mut().for_each(|link| link.shown = false);
            self.lesson.targets.all[note.targets]
                .iter_mut()
                .for_each(|target| target.hidden = true);
        }
    }
}
