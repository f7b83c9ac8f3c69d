//! A lesson as it was typed, with all that is private still in it. Only an edition can publish it.

use super::{FrontMatter, Nodes, Origins, Secret, TargetId, Targets, WidgetSetup};
use crate::diagnostic::Diagnostic;
use crate::problem::Problem;
use crate::source::{FileId, Sources, Span};

#[derive(Default)]
pub(crate) struct Manuscript {
    /// Relative to the course folder.
    pub file: String,
    pub sources: Sources,
    pub front: FrontMatter,
    /// The front matter's.
    pub title: Option<Nodes>,
    pub description: Nodes,
    pub body: Nodes,
    /// Only those with a label have their ids yet. Another may hold the id that it would like.
    pub targets: Targets,
    /// The targets that take a number, in order.
    pub counts: Vec<(TargetId, Count)>,
    pub stretches: Vec<SecretStretch>,
    /// Whether a cell, its code or its outputs were kept out of the tree.
    pub has_removed_cells: bool,
    /// Whether a comment was dropped. Only in a notebook are those in formulas and tags looked for.
    pub has_comments: bool,
    pub widgets: Vec<WidgetSetup>,
    pub questions: Vec<TypedQuestion>,
    pub constants: carom_widgets::Constants,
    /// The path of each that it has read, from the course folder.
    pub data_files: Vec<String>,
    pub abbreviations: Vec<Abbreviation>,
    /// Each work that it cites, even in private text.
    pub works: Vec<CitedWork>,
    /// Problems in the bibliographies that it names.
    pub diagnostics: Vec<Diagnostic>,
    pub problems: Vec<Problem>,
    /// Errors that a node shows where they are.
    pub shown_errors: Vec<Problem>,
}

pub(crate) struct Abbreviation {
    pub short: String,
    pub long: String,
    /// Where it is defined.
    pub span: Span,
}

pub(crate) struct CitedWork {
    pub target: TargetId,
    /// What the links that cite it lead to.
    pub address: String,
    /// The text that sorts it.
    pub order: String,
    pub entry: Nodes,
}

#[derive(Clone, Copy)]
pub(crate) enum Count {
    /// The next number of its kind.
    Next,
    /// The same, and the rows of `subequations` that follow share it.
    Group,
    /// The group's number and a letter, from 0.
    InGroup(usize),
    /// This question's number and a letter, from 0.
    PartOf(TargetId, usize),
}

/// Private text that is not one node: it may start in one paragraph and end in another.
pub(crate) struct SecretStretch {
    pub span: Span,
    pub secret: Secret,
    /// What to tell the author if it is withheld, when the parser had to guess.
    pub doubt: Option<Problem>,
}

/// A question's options. They are checked last, since its answer may be a reading of a later widget.
#[derive(Default)]
pub(crate) struct TypedQuestion {
    /// The name that a reader's progress is kept under.
    pub key: String,
    /// A hash of its id, or else of what it asks.
    pub fingerprint: u64,
    pub settings: TypedSettings,
    /// Whether each choice is right.
    pub ticks: Vec<bool>,
    /// How many of its last choices stay in place when the rest are shuffled.
    pub fixed_choices: usize,
    /// These have none of their own.
    pub parts: Vec<TypedQuestion>,
}

/// What a widget or a question was given, and where each part of it is.
#[derive(Default)]
pub(crate) struct TypedSettings {
    pub name: Span,
    pub options: Vec<TypedOption>,
    pub mistakes: Vec<TypedValue>,
}

pub(crate) struct TypedOption {
    pub key: String,
    pub key_span: Span,
    pub value: TypedValue,
}

/// Text that may have been joined from several lines.
pub(crate) struct TypedValue {
    pub text: String,
    pub file: FileId,
    pub origins: Origins,
}

impl TypedSettings {
    pub(crate) fn pairs(&self) -> Vec<(&str, &str)> {
        self.options.iter().map(|it| (it.key.as_str(), it.value.text.as_str())).collect()
    }

    /// Advice from the widgets crate, at its token.
    pub(crate) fn noted(&self, code: &'static str, note: &carom_widgets::Problem) -> Problem {
        Problem::note(code, self.located(code, note).span, &note.message, &note.hint)
    }

    /// Where `text` first is among the values, or else the directive's name.
    pub(crate) fn place_of(&self, text: &str) -> Span {
        let found = self.options.iter().find_map(|TypedOption { value, .. }| {
            let start = value.text.find(text)?;
            Some(Span::new(value.file, value.origins.range(start..start + text.len())))
        });
        found.unwrap_or(self.name)
    }

    pub(crate) fn value(&self, key: &str) -> Option<&str> {
        self.options.iter().find(|option| option.key == key).map(|option| option.value.text.trim())
    }

    /// A complaint of the widgets crate, at its token.
    pub(crate) fn located(&self, code: &'static str, problem: &carom_widgets::Problem) -> Problem {
        use carom_widgets::Place;
        let within = |value: &TypedValue| {
            let part = problem.within.clone().unwrap_or(0..value.text.len());
            Span::new(value.file, value.origins.range(part))
        };
        let span = match problem.place {
            Place::Name => self.name,
            Place::Key(index) => self.options[index].key_span,
            Place::Value(index) => within(&self.options[index].value),
            Place::Mistake(index) => within(&self.mistakes[index]),
        };
        Problem::error(code, span, &problem.message, &problem.hint)
    }
}
