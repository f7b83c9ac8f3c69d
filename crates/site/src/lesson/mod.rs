//! A lesson: as its author typed it ([`Manuscript`]), and as one edition publishes it ([`Lesson`]).

mod arrangement;
mod excerpt;
mod manuscript;
mod places;
mod plain;
mod settings_link;
mod stored_file;
mod targets;
mod text;
mod tree;
mod walk;

use std::sync::Arc;

pub(crate) use self::arrangement::{Arrangement, Numbering, Numerals, Punctuation};
pub(crate) use self::excerpt::{Excerpt, Origins, Word};
pub(crate) use self::manuscript::*;
pub(crate) use self::places::Places;
pub(crate) use self::plain::{on_one_line, plain_text, shortened};
pub(crate) use self::stored_file::StoredFile;
pub(crate) use self::targets::*;
pub(crate) use self::text::Text;
pub(crate) use self::tree::*;
pub(crate) use self::walk::{walk, walk_mut};
use crate::diagnostic::Diagnostic;
use crate::problem::{Problem, did_you_mean, locate_in};
use crate::release::Hold;
use crate::source::{Sources, Span};

/// What its edition withholds is in none of these trees, so nothing that reads them need ask.
#[derive(Default)]
pub(crate) struct Lesson {
    /// Relative to the course folder.
    pub file: String,
    /// What spans point into. Only problems may quote it.
    pub sources: Sources,
    pub front: FrontMatter,
    pub title: Nodes,
    /// The title as plain text, cut short if it is long.
    pub name: String,
    pub description: Nodes,
    /// Whether `body` shows the title already.
    pub has_heading: bool,
    pub body: Nodes,
    /// In the order of their numbers.
    pub footnotes: Vec<Nodes>,
    /// Each work that it cites, in order: the text that sorts it, and the target whose preview is its entry.
    pub works: Vec<(String, TargetId)>,
    /// Those references in the trees that may name a file.
    pub links: Vec<Reference>,
    pub targets: Targets,
    /// The level and target of each heading that is not inside a directive.
    pub headings: Vec<(u8, TargetId)>,
    /// In the order of their targets.
    pub widgets: Vec<WidgetSetup>,
    pub constants: carom_widgets::Constants,
    /// The path of each that it has read, from the course folder.
    pub data_files: Vec<String>,
    /// How each question is marked, or why it cannot be.
    pub questions: Vec<Result<carom_widgets::Question, String>>,
    pub diagnostics: Vec<Diagnostic>,
    /// Its edition for slides, if it has them. Targets, widgets and questions have the same indices there.
    pub deck: Option<Box<Lesson>>,
    /// Only a deck has any. They are in none of its trees.
    pub speaker_notes: Vec<Nodes>,
    /// The solutions that are no nodes of their own, such as an author's `<details>`.
    pub solution_stretches: Places,
}

#[derive(Default)]
pub(crate) struct FrontMatter {
    pub dialect: Option<crate::dialect::Dialect>,
    pub title: Option<Word>,
    pub description: Option<Word>,
    pub subtitle: Option<Word>,
    pub authors: Vec<Word>,
    /// Its abstract.
    pub summary: Option<Word>,
    pub order: Option<f64>,
    /// The BibTeX files that it cites from, besides the course's.
    pub bibliography: Vec<Word>,
    /// The keys of works that it lists without citing them.
    pub nocite: Option<Word>,
    /// All that may keep the lesson from being published.
    pub holds: Vec<Hold>,
    /// Addresses that the lesson used to have.
    pub old_urls: Vec<Word>,
    /// What else a `[[link]]` may call it.
    pub other_names: Vec<String>,
    /// Every key, for templates.
    pub meta: serde_json::Map<String, serde_json::Value>,
}

pub(crate) struct WidgetSetup {
    pub name: String,
    pub target: TargetId,
    /// `None` if its options had errors, or its data is held back.
    pub setup: Option<carom_widgets::Setup>,
    /// The files that it shows.
    pub pictures: Vec<Reference>,
    /// Its place in the tree, unless it is withheld.
    pub node: Option<Arc<Widget>>,
}

impl Lesson {
    /// The stand-in for the index that a folder lacks.
    pub(crate) fn contents_page(title: &str) -> Self {
        let text = Node::new(Span::default(), Kind::Text(title.into()));
        Self { title: vec![text], name: shortened(title), ..Self::default() }
    }

    pub(crate) fn locate(&self, problems: Vec<Problem>) -> Vec<Diagnostic> {
        locate_in(&self.sources, problems)
    }

    /// Gives every node that is published.
    pub(crate) fn walk<'a>(&'a self, mut visit: impl FnMut(&'a Node)) {
        // Any other title is a copy of a heading.
        let title = self.front.title.as_ref().map(|_| &self.title);
        for nodes in title.into_iter().chain([&self.description, &self.body]).chain(&self.footnotes)
        {
            walk(nodes, &mut visit);
        }
    }

    /// Itself, and its deck.
    pub(crate) fn editions(&self) -> impl Iterator<Item = &Self> {
        std::iter::once(self).chain(self.deck.as_deref())
    }

    /// The pictures inside its own file that are published.
    pub(crate) fn stored_files(&self) -> impl Iterator<Item = &Arc<StoredFile>> {
        self.editions().flat_map(|it| &it.links).filter_map(|link| match &link.to {
            Destination::Stored(file) => Some(file),
            _ => None,
        })
    }

    pub(crate) fn widget(&self, id: &str) -> Option<&WidgetSetup> {
        let target = self.targets.by_id.get(id)?;
        self.widgets
            .binary_search_by_key(target, |widget| widget.target)
            .ok()
            .map(|at| &self.widgets[at])
    }

    /// The index and id of each widget that is in the page.
    pub(crate) fn shown_widgets(&self) -> impl Iterator<Item = (usize, &str)> {
        self.widgets
            .iter()
            .enumerate()
            .filter(|(_, widget)| widget.setup.is_some() && widget.node.is_some())
            .map(|(index, widget)| (index, self.targets.all[widget.target].id.as_str()))
    }

    /// The family of each widget and question.
    pub(crate) fn families(&self) -> impl Iterator<Item = carom_widgets::Family> {
        let shown =
            self.shown_widgets().filter_map(|(index, _)| self.widgets[index].setup.as_ref());
        // A page that shows only some of its questions may need the lesser module.
        let own = self.questions.iter().flatten().map(carom_widgets::Question::family);
        let questions = own.chain(self.questions.first().map(|_| self.question_family()));
        shown.map(carom_widgets::Setup::family).chain(questions)
    }

    /// The family whose module marks all the questions in its page.
    pub(crate) fn question_family(&self) -> carom_widgets::Family {
        let families = self.questions.iter().flatten().map(carom_widgets::Question::family);
        families.max().unwrap_or(carom_widgets::Family::Questions)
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
