//! The one step from what an author typed to what is published.
//!
//! It removes what is private before anything is numbered by its place, indexed or rendered. A target
//! counts as hidden, and a file as unused, unless it is found in the tree that is left.

mod abbreviations;
mod footnotes;
mod index;
mod leftovers;
mod numbers;
mod pictures;
mod questions;
mod references;
mod slides;
mod withhold;

use std::collections::HashSet;

use crate::diagnostic::Level;
use crate::lesson::{Kind, Lesson, Manuscript, Node, Places, Secret};

/// How many errors with no place of their own are listed at the top of the page.
const MOST_LISTED_ERRORS: usize = 20;

/// Who a build is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Edition {
    pub shows_solutions: bool,
    pub notes: Notes,
    pub decks: Decks,
}

/// What becomes of speaker notes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Notes {
    Withheld,
    /// Slides have them, for the presenter's view.
    ForPresenter,
    /// `notes` is ordinary text, and not a speaker's.
    Ordinary,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Decks {
    /// No lesson gets any.
    Never,
    /// A lesson that asks for them gets a deck.
    Beside,
    /// This is the deck's edition.
    Themselves,
}

impl Edition {
    fn withholds(self, secret: Secret) -> bool {
        match secret {
            Secret::Solution => !self.shows_solutions,
            Secret::SpeakerNotes => self.notes != Notes::Ordinary,
            Secret::Hidden => true,
            Secret::OnlyOnSlides => self.decks != Decks::Themselves,
            Secret::OffSlides => self.decks == Decks::Themselves,
        }
    }

    /// Whether whole speaker notes outlast the pruning, to be moved out of the text.
    fn sets_notes_aside(self) -> bool {
        self.decks == Decks::Themselves && self.notes == Notes::ForPresenter
    }

    /// Whether anything that was typed, comments aside, would be missing from the lesson.
    pub(crate) fn leaves_out_any_of(self, mut manuscript: Manuscript) -> bool {
        manuscript.has_removed_cells
            || manuscript.stretches.iter().any(|it| self.withholds(it.secret))
            || !withhold::remove_secrets(self, &mut manuscript).nodes.is_empty()
    }

    /// A lesson with its deck. Publishing uses a manuscript up, so each edition has one parsed for it.
    pub(crate) fn publish_with_deck(self, parse: impl Fn() -> Manuscript) -> Lesson {
        let mut lesson = self.publish(parse());
        if self.decks == Decks::Beside && lesson.front.has_slides() {
            let deck = Self { decks: Decks::Themselves, ..self }.publish(parse());
            let known: HashSet<_> = lesson.diagnostics.iter().collect();
            let new: Vec<_> =
                deck.diagnostics.iter().filter(|it| !known.contains(it)).cloned().collect();
            lesson.diagnostics.extend(new);
            lesson.deck = Some(Box::new(deck));
        }
        lesson
    }

    pub(crate) fn publish(self, mut manuscript: Manuscript) -> Lesson {
        let marked_notes = footnotes::marked_names(&manuscript.body);
        let solutions = manuscript.stretches.iter().filter(|it| it.secret == Secret::Solution);
        let solution_stretches = Places::new(solutions.map(|it| it.span).collect());
        let mut withheld = withhold::remove_secrets(self, &mut manuscript);
        let mut speaker_notes = Vec::new();
        if self.sets_notes_aside() {
            speaker_notes = slides::take_notes(&mut manuscript.body);
        }
        if manuscript.front.has_slides() {
            slides::mark_pauses(&mut manuscript.body, self.decks == Decks::Themselves);
        }
        let mut footnotes = footnotes::gather(&mut manuscript, &marked_notes, &mut withheld.nodes);

        let Manuscript { file, sources, front, mut title, mut description, mut body, .. } =
            manuscript;
        let Manuscript { mut targets, counts, widgets, questions, constants, .. } = manuscript;
        let Manuscript { mut problems, mut shown_errors, data_files, .. } = manuscript;
        for nodes in title.iter_mut().chain([&mut description, &mut body]).chain(&mut footnotes) {
            pictures::describe(nodes, &mut problems);
            leftovers::report(nodes, &sources, &mut problems);
        }
        speaker_notes.iter_mut().for_each(|note| pictures::describe(note, &mut Vec::new()));
        numbers::count(&mut targets, &counts);
        // What is withheld keeps its numbers and ids, so that they are the same in every edition.
        let trees = [&body, &withheld.nodes].into_iter().chain(&footnotes).chain(&speaker_notes);
        numbers::assign_ids(&mut targets, trees);

        let mut lesson = Lesson {
            file,
            sources,
            front,
            title: title.unwrap_or_default(),
            description,
            body,
            footnotes,
            solution_stretches,
            targets,
            widgets,
            constants,
            data_files,
            speaker_notes,
            ..Lesson::default()
        };
        abbreviations::explain(&mut lesson.body, &manuscript.abbreviations, &withheld);
        references::list(&mut lesson, manuscript.works);
        index::fill(&mut lesson);
        lesson.questions =
            questions.iter().map(|it| questions::marking(it, &lesson, &mut shown_errors)).collect();

        // An error may quote the text that it is in.
        let listed =
            problems.iter().filter(|it| it.level == Level::Error && !withheld.holds(it.span));
        let listed = listed.take(MOST_LISTED_ERRORS);
        lesson.body.splice(
            ..0,
            listed.map(|it| Node::new(it.span, Kind::Error(it.message.as_str().into()))),
        );
        problems.append(&mut shown_errors);
        lesson.diagnostics = lesson.locate(problems);
        lesson.diagnostics.extend(manuscript.diagnostics);
        lesson
    }
}
