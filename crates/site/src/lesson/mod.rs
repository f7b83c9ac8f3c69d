//! A parsed lesson. Every dialect ends up as these few values, so nothing later knows which was typed.

mod excerpt;
mod plain;
mod prose;
mod settings_link;
mod targets;

use carom_tex::{Formula, Style};
use carom_widgets::Setup;

pub(crate) use self::excerpt::{Excerpt, Origins, Word};
pub(crate) use self::prose::{MARKER, Piece, Prose, hole, is_reserved, leading_hole, pieces};
pub(crate) use self::targets::{Number, Target, Targets, label_id};
use crate::diagnostic::Diagnostic;
use crate::problem::{Problem, Span, did_you_mean, locate};
use crate::release::Hold;

#[derive(Default)]
pub(crate) struct Lesson {
    /// Relative to the course folder.
    pub file: String,
    /// The decoded source, which all spans point into.
    pub text: String,
    pub front: FrontMatter,
    pub title: Prose,
    pub description: Prose,
    /// Whether `body` shows the title already.
    pub has_heading: bool,
    pub body: Prose,
    pub footnotes: Vec<Prose>,
    /// What fills the holes in all of this lesson's prose.
    pub parts: Vec<Part>,
    pub links: Vec<Link>,
    pub targets: Targets,
    /// The level and target of each heading that is not inside a directive.
    pub headings: Vec<(u8, usize)>,
    /// In the order of their targets.
    pub widgets: Vec<Widget>,
    pub questions: Vec<Question>,
    pub diagnostics: Vec<Diagnostic>,
}

#[derive(Default)]
pub(crate) struct FrontMatter {
    pub title: Option<Word>,
    pub description: Option<Word>,
    pub order: Option<f64>,
    /// All that may keep the lesson from being published.
    pub holds: Vec<Hold>,
    /// Addresses that the lesson used to have.
    pub old_urls: Vec<Word>,
    /// What else a `[[link]]` may call it.
    pub other_names: Vec<String>,
    /// Every key, for templates.
    pub meta: serde_json::Map<String, serde_json::Value>,
}

pub(crate) enum Part {
    Math(Math),
    /// Empty `text` is filled in from the target.
    Link {
        link: usize,
        text: Prose,
        tooltip: String,
    },
    /// The value of an `href` or `src` in the author's own HTML.
    Address {
        link: usize,
    },
    Image(Box<Image>),
    Heading {
        level: u8,
        target: usize,
    },
    Anchor {
        target: usize,
    },
    Code {
        language: String,
        code: String,
    },
    Callout(Box<Callout>),
    Figure(Box<Figure>),
    Widget {
        widget: usize,
        caption: Prose,
    },
    Question(usize),
    /// A directive that only a template of the course's own can give a meaning.
    Custom(Box<Custom>),
    /// ``{value}`ID.NAME` ``, and the question that it is in.
    Value {
        name: Word,
        question: Option<usize>,
    },
    /// The mark in the text that leads to a footnote.
    Footnote {
        number: usize,
        first: bool,
    },
    Task {
        done: bool,
    },
    /// Stands where something could not be read.
    Error {
        message: String,
        shown: Broken,
    },
}

pub(crate) struct Math {
    pub formula: Formula,
    pub style: Style,
    pub origins: Origins,
    /// The target of each row that has a number or a label.
    pub rows: Vec<Option<usize>>,
    /// The lesson's links that the formula's references are.
    pub links: std::ops::Range<usize>,
}

pub(crate) enum Broken {
    Math { tex: String, style: Style },
    Block,
}

pub(crate) struct Image {
    pub link: usize,
    pub alt: String,
    pub tooltip: String,
    /// CSS lengths.
    pub width: Option<String>,
    pub height: Option<String>,
}

pub(crate) struct Callout {
    /// The look that the theme gives it.
    pub kind: &'static str,
    /// The key of its label among the `blocks` strings.
    pub name: &'static str,
    pub target: Option<usize>,
    pub title: Prose,
    pub body: Prose,
    pub fold: Fold,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Fold {
    #[default]
    Never,
    Closed,
    Open,
}

pub(crate) struct Figure {
    /// `figure` or `table`.
    pub kind: &'static str,
    pub target: Option<usize>,
    pub body: Prose,
    pub caption: Prose,
}

pub(crate) struct Widget {
    pub name: String,
    pub target: usize,
    /// `None` if its options had errors.
    pub setup: Option<Setup>,
}

#[derive(Default)]
pub(crate) struct Question {
    pub target: usize,
    pub title: Prose,
    pub prompt: Prose,
    /// Each choice's text and feedback.
    pub choices: Vec<(Prose, Prose)>,
    pub mistakes: Vec<Prose>,
    pub hints: Vec<Prose>,
    pub solution: Prose,
    /// How it is marked, or why it cannot be.
    pub marking: Option<Result<carom_widgets::Question, String>>,
}

pub(crate) struct Custom {
    pub name: Word,
    /// Whether it only groups or lays out its content, so that no template is missed.
    pub layout: bool,
    pub target: Option<usize>,
    pub classes: Vec<String>,
    pub argument: String,
    pub title: Prose,
    pub options: Vec<(String, String)>,
    pub body: Prose,
}

/// Something that the lesson points at, still as the author wrote it.
pub(crate) struct Link {
    pub to: Destination,
    pub span: Span,
    /// False inside a hidden solution, so that nothing is published for its sake.
    pub shown: bool,
}

pub(crate) enum Destination {
    /// A URL, or a path from the lesson's folder.
    Address(String),
    /// A lesson or file by its name, wherever it is, perhaps with a `#heading`.
    Name(String),
    Label(String, Citation),
}

/// How a reference to a label reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Citation {
    /// `3.2`
    Number,
    /// `(3.2)`
    Bracketed,
    /// `Figure 3.2`
    Named,
    /// The target's title, if it has one.
    Title,
}

impl Destination {
    pub(crate) fn typed(&self) -> &str {
        match self {
            Self::Address(text) | Self::Name(text) | Self::Label(text, _) => text,
        }
    }
}

impl Lesson {
    /// The stand-in for the index that a folder lacks.
    pub(crate) fn contents_page(title: &str) -> Self {
        Self { title: Prose::plain(title), ..Self::default() }
    }

    pub(crate) fn locate(&self, problems: Vec<Problem>) -> Vec<Diagnostic> {
        locate(&self.file, &self.text, problems)
    }

    pub(crate) fn widget(&self, id: &str) -> Option<&Widget> {
        let target = self.targets.by_id.get(id)?;
        self.widgets
            .binary_search_by_key(target, |widget| widget.target)
            .ok()
            .map(|at| &self.widgets[at])
    }

    /// The index and id of each widget that is in the page.
    pub(crate) fn shown_widgets(&self) -> impl Iterator<Item = (usize, &str)> {
        let targets = self
            .widgets
            .iter()
            .enumerate()
            .filter(|(_, widget)| widget.setup.is_some())
            .map(|(index, widget)| (index, &self.targets.all[widget.target]));
        targets
            .filter(|(_, target)| !target.hidden)
            .map(|(index, target)| (index, target.id.as_str()))
    }

    /// What to tell an author who names a widget that is not there.
    pub(crate) fn unknown_widget(&self, id: &str, span: Span) -> Problem {
        let ids = || self.widgets.iter().map(|widget| self.targets.all[widget.target].id.as_str());
        let hint =
            did_you_mean(id, ids()).unwrap_or_else(|| match ids().take(8).collect::<Vec<_>>() {
                ids if ids.is_empty() => "that lesson has no widget".to_owned(),
                ids => format!("that lesson's widgets are {}", ids.join(", ")),
            });
        Problem::error("widget", span, format!("no widget has the id `{id}`"), hint)
    }
}
