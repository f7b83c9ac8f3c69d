//! The places in a lesson that a link or a reference can lead to.

use std::collections::HashMap;

use super::Nodes;
use crate::source::Span;
use crate::url;

/// A place in [`Targets::all`].
pub(crate) type TargetId = usize;

pub(crate) struct Target {
    /// Unique in the page.
    pub id: String,
    pub kind: TargetKind,
    pub span: Span,
    pub number: Option<Number>,
    pub title: Nodes,
    /// The title as plain text, cut short if it is long.
    pub name: String,
    /// What a reference to it shows on hover.
    pub preview: Nodes,
    /// The target that this is a second name for.
    pub same_as: Option<TargetId>,
    /// True until the edition has found it in the tree. A hidden target has no title or preview.
    pub hidden: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum TargetKind {
    /// A bare anchor, or a block that carom has no word for.
    Place,
    /// An id in the author's own HTML.
    Html,
    Section,
    Equation,
    Figure,
    Table,
    Widget,
    Question,
    Term,
    /// An entry in the list of references.
    Work,
    /// With its name, such as `theorem`.
    Callout(&'static str),
}

#[derive(Clone, Debug)]
pub(crate) enum Number {
    /// Counted within the lesson, such as `2` or `2a`. The lesson's own number goes before it.
    Counted(String),
    /// Set by `\tag`.
    Tag(String),
}

#[derive(Default)]
pub(crate) struct Targets {
    pub all: Vec<Target>,
    /// Every id in the page.
    pub by_id: HashMap<String, TargetId>,
    /// The targets that the author named. Other lessons can refer to these by name alone.
    pub labelled: Vec<TargetId>,
}

impl Target {
    pub(crate) fn new(kind: TargetKind, span: Span) -> Self {
        Self {
            id: String::new(),
            kind,
            span,
            number: None,
            title: Nodes::new(),
            name: String::new(),
            preview: Nodes::new(),
            same_as: None,
            hidden: true,
        }
    }
}

impl TargetKind {
    /// The key of its label among the `blocks` strings.
    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::Place | Self::Html | Self::Work => "",
            Self::Section => "section",
            Self::Equation => "equation",
            Self::Figure => "figure",
            Self::Table => "table",
            Self::Widget => "widget",
            Self::Question => "question",
            Self::Term => "term",
            Self::Callout(name) => name,
        }
    }

    /// What a label such as `fig-carts` says that it names.
    pub(crate) fn of_label(label: &str) -> Option<Self> {
        let (prefix, _) = label.split_once(['-', ':']).filter(|(_, rest)| !rest.is_empty())?;
        Some(match prefix.to_ascii_lowercase().as_str() {
            "eq" | "eqn" => Self::Equation,
            "sec" => Self::Section,
            "fig" => Self::Figure,
            "tbl" | "tab" => Self::Table,
            "thm" => Self::Callout("theorem"),
            "lem" => Self::Callout("lemma"),
            "cor" => Self::Callout("corollary"),
            "prp" => Self::Callout("proposition"),
            "cnj" => Self::Callout("conjecture"),
            "def" => Self::Callout("definition"),
            "exm" => Self::Callout("example"),
            "exr" => Self::Callout("exercise"),
            "sol" => Self::Callout("solution"),
            "rem" => Self::Callout("remark"),
            "alg" => Self::Callout("algorithm"),
            _ => return None,
        })
    }

    pub(crate) fn is_figure_or_table(self) -> bool {
        matches!(self, Self::Figure | Self::Table)
    }
}

impl Targets {
    /// The target that says what `target` is: itself, unless it is a second name.
    pub(crate) fn described(&self, target: TargetId) -> &Target {
        &self.all[self.all[target].same_as.unwrap_or(target)]
    }

    /// The target of an address's `#fragment`, which may be an id or a heading's text.
    pub(crate) fn find(&self, fragment: &str) -> Option<TargetId> {
        self.by_id
            .get(&label_id(fragment))
            .or_else(|| self.by_id.get(&url::heading_id(fragment)))
            .copied()
    }
}

/// The id of the element that a label names.
pub(crate) fn label_id(label: &str) -> String {
    url::composed(label).split_whitespace().collect::<Vec<_>>().join("-")
}

/// The label under which a term of the glossary is defined.
pub(crate) fn term_label(term: &str) -> String {
    format!("term-{}", url::heading_id(&term.split_whitespace().collect::<Vec<_>>().join(" ")))
}
