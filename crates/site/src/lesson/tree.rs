//! A lesson's text, as a tree of blocks and inlines. Every notation ends up as these few values.
//!
//! What a reference can preview is behind an `Arc`, so that its target shares it with the tree.

use std::sync::Arc;

use carom_tex::{Formula, Style};
use pulldown_cmark::Alignment;

use super::{Arrangement, Origins, StoredFile, TargetId, TargetKind, Text};
use crate::problem::Problem;
use crate::source::Span;

pub(crate) type Nodes = Vec<Node>;

#[derive(Clone)]
pub(crate) struct Node {
    pub span: Span,
    /// Set if this, with all that is in it, is not for every reader.
    pub secret: Option<Secret>,
    pub kind: Kind,
}

/// Why some text is not for every reader. The edition decides which of these it withholds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Secret {
    Solution,
    SpeakerNotes,
    /// Its author hid it from every web page.
    Hidden,
    OnlyOnSlides,
    OffSlides,
}

/// Inlines stand among blocks where HTML has no `<p>`: in a tight list, or a caption of one line.
#[derive(Clone)]
pub(crate) enum Kind {
    Paragraph(Nodes),
    Heading(Arc<Heading>),
    Quote(Nodes),
    List(Box<List>),
    Item(Nodes),
    Arranged(Arrangement, Nodes),
    Table(Box<Table>),
    Rule,
    Code(Box<Code>),
    /// The author's own HTML, with any math in it. Its tags need not be balanced.
    HtmlBlock(Nodes),
    Callout(Arc<Callout>),
    Figure(Arc<Figure>),
    Widget(Arc<Widget>),
    Question(Arc<Question>),
    Custom(Box<Custom>),
    /// All that one directive gave, with no markup around it.
    Group(Nodes),
    /// A footnote's text where it was typed. The edition moves it to the lesson's end.
    Footnote(Box<Footnote>),
    /// The place of the list of cited works.
    References {
        has_heading: bool,
    },
    /// Stands where a block could not be read.
    Error(Box<str>),
    /// Stands where a directive shows nothing, and parts its neighbours.
    Blank,

    Text(Text),
    Styled(Styling, Nodes),
    CodeSpan(Box<str>),
    LineBreak,
    /// Markup that is written as it is.
    Html(Text),
    /// The value of an `href` or `src` in the author's own HTML.
    HtmlAddress(Box<Reference>),
    /// Notes an `id` in the author's own HTML, or a work to be listed, and shows nothing.
    HtmlId(TargetId),
    /// Asks for every work to be listed, whether or not it is cited.
    AllWorks,
    Math(Arc<Math>),
    BrokenMath(Box<BrokenMath>),
    Link(Box<Link>),
    Image(Box<Image>),
    Anchor(TargetId),
    Value(Box<Value>),
    FootnoteMark(Box<FootnoteMark>),
    Task {
        done: bool,
    },
}

#[derive(Clone, Copy)]
pub(crate) enum Styling {
    Emphasis,
    Strong,
    Deleted,
    Underlined,
    Subscript,
    Superscript,
    Keys,
    Highlighted,
    Inserted,
    SmallCaps,
    /// It is left off paper.
    ScreenOnly,
    /// A slide reveals it in its turn.
    Step,
    /// What names something that is not there.
    Missing,
    /// It only keeps its inlines together.
    Plain,
}

#[derive(Clone)]
pub(crate) struct Heading {
    pub level: u8,
    pub target: TargetId,
    pub title: Nodes,
    pub classes: Box<[String]>,
}

#[derive(Clone)]
pub(crate) struct List {
    /// The first item's number, if they have numbers.
    pub start: Option<u64>,
    pub items: Nodes,
}

#[derive(Clone)]
pub(crate) struct Table {
    pub alignments: Vec<Alignment>,
    /// The cells of each row. The first row is the head, and is empty if there is none.
    pub rows: Vec<Vec<Nodes>>,
}

#[derive(Clone)]
pub(crate) struct Code {
    pub language: String,
    pub text: String,
}

#[derive(Clone)]
pub(crate) struct Callout {
    pub tone: Tone,
    /// The key of its label among the `blocks` strings. Empty if it has none.
    pub name: &'static str,
    pub target: Option<TargetId>,
    pub title: Nodes,
    pub body: Nodes,
    pub fold: Fold,
}

/// The look that the theme gives a callout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tone {
    Aside,
    Danger,
    Definition,
    Example,
    Exercise,
    Hint,
    Important,
    Note,
    Proof,
    Question,
    Quote,
    Solution,
    Theorem,
    Tip,
    Warning,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Fold {
    #[default]
    Never,
    Closed,
    Open,
}

#[derive(Clone)]
pub(crate) struct Figure {
    /// A figure or a table.
    pub kind: TargetKind,
    pub target: Option<TargetId>,
    pub body: Nodes,
    pub caption: Nodes,
}

#[derive(Clone)]
pub(crate) struct Widget {
    /// Its place among the lesson's widgets.
    pub index: usize,
    pub target: TargetId,
    pub caption: Nodes,
}

/// A question, or one of the parts in its prompt.
#[derive(Clone, Default)]
pub(crate) struct Question {
    /// The question's place among those of the lesson.
    pub index: usize,
    /// If this is a part, its place in the question.
    pub part: Option<usize>,
    pub target: TargetId,
    pub title: Nodes,
    pub prompt: Nodes,
    pub choices: Vec<Choice>,
    /// The explanation of each expected mistake.
    pub mistakes: Vec<Nodes>,
    pub hints: Nodes,
    pub solutions: Nodes,
}

#[derive(Clone)]
pub(crate) struct Choice {
    pub text: Nodes,
    pub feedback: Nodes,
}

/// A directive that only a template of the course's own can give a meaning.
#[derive(Clone)]
pub(crate) struct Custom {
    pub name: String,
    pub name_span: Span,
    /// Whether it only groups or lays out its content, so that no template is missed.
    pub is_layout: bool,
    /// If carom knows the name but not in this place, what to say unless the course has a template.
    pub misplaced: Option<Problem>,
    pub target: Option<TargetId>,
    pub classes: Vec<String>,
    pub argument: String,
    pub title: Nodes,
    pub options: Vec<(String, String)>,
    pub body: Nodes,
}

#[derive(Clone)]
pub(crate) struct Footnote {
    /// In lower case.
    pub name: String,
    pub body: Nodes,
}

#[derive(Clone)]
pub(crate) struct FootnoteMark {
    /// In lower case.
    pub name: String,
    /// Given by the edition, unless the note is withheld.
    pub number: Option<usize>,
    /// Whether the note leads back to this mark.
    pub is_first: bool,
}

#[derive(Clone)]
pub(crate) struct Math {
    pub formula: Formula,
    pub style: Style,
    /// Where its TeX is in the file of its node.
    pub origins: Origins,
    /// The target of each row that has a number or a label.
    pub rows: Box<[Option<TargetId>]>,
    pub references: Box<[Reference]>,
    pub values: Box<[Value]>,
}

#[derive(Clone)]
pub(crate) struct BrokenMath {
    pub tex: String,
    pub message: String,
}

#[derive(Clone)]
pub(crate) struct Link {
    pub reference: Reference,
    /// If it is empty, it is filled in from the target.
    pub text: Nodes,
    pub tooltip: String,
}

#[derive(Clone)]
pub(crate) struct Image {
    pub reference: Reference,
    pub alt: Alt,
    pub tooltip: String,
    /// CSS lengths.
    pub width: Option<String>,
    pub height: Option<String>,
}

/// What stands for a picture. The edition turns each into text, once nothing private is in it.
#[derive(Clone)]
pub(crate) enum Alt {
    Text(String),
    Description(Nodes),
    /// That of the figure which the picture is in.
    Caption,
}

/// ``{value}`ID.NAME` ``
#[derive(Clone)]
pub(crate) struct Value {
    pub name: String,
    pub name_span: Span,
    /// The index of the question that it is in.
    pub question: Option<usize>,
}

/// Something that the lesson points at, still as the author wrote it.
#[derive(Clone)]
pub(crate) struct Reference {
    pub to: Destination,
    pub span: Span,
}

#[derive(Clone)]
pub(crate) enum Destination {
    /// A URL, or a path from the lesson's folder.
    Address(String),
    /// A lesson or file by its name, wherever it is, perhaps with a `#heading`.
    Name(String),
    /// A lesson by its path or else its name, which reads as its title.
    Document(String),
    Label(String, Citation),
    Stored(Arc<StoredFile>),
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
    /// As `Named`, but with no target it is only `@name`.
    Mention,
}

impl Node {
    pub(crate) fn new(span: Span, kind: Kind) -> Self {
        Self { span, secret: None, kind }
    }

    /// Whether it starts on a line of its own.
    pub(crate) fn is_block(&self) -> bool {
        use Kind::*;
        match self.kind {
            Arranged(arrangement, _) => arrangement != Arrangement::TypedLetter,
            Paragraph(_) | Heading(_) | Quote(_) | List(_) | Item(_) | Table(_) | Rule
            | Code(_) | HtmlBlock(_) | Callout(_) | Figure(_) | Widget(_) | Question(_)
            | Custom(_) | Group(_) | Footnote(_) | Error(_) | Blank => true,
            References { .. } => true,
            Text(_)
            | Styled(..)
            | CodeSpan(_)
            | LineBreak
            | Html(_)
            | HtmlAddress(_)
            | HtmlId(_)
            | AllWorks
            | Math(_)
            | BrokenMath(_)
            | Link(_)
            | Image(_)
            | Anchor(_)
            | Value(_)
            | FootnoteMark(_)
            | Task { .. } => false,
        }
    }

    /// Whether it shows nothing but white space.
    pub(crate) fn is_blank(&self) -> bool {
        match &self.kind {
            Kind::Text(text) | Kind::Html(text) => text.trim_ascii().is_empty(),
            Kind::Arranged(Arrangement::TypedLetter, _) => true,
            Kind::HtmlBlock(nodes) | Kind::Group(nodes) | Kind::Arranged(_, nodes) => {
                is_blank(nodes)
            }
            Kind::Blank | Kind::Footnote(_) | Kind::HtmlId(_) | Kind::AllWorks => true,
            _ => false,
        }
    }
}

pub(crate) fn is_blank(nodes: &[Node]) -> bool {
    nodes.iter().all(Node::is_blank)
}

impl Destination {
    pub(crate) fn typed(&self) -> &str {
        match self {
            Self::Address(text)
            | Self::Name(text)
            | Self::Document(text)
            | Self::Label(text, _) => text,
            Self::Stored(file) => &file.url,
        }
    }
}

impl Image {
    pub(crate) fn alt_text(&self) -> &str {
        if let Alt::Text(text) = &self.alt { text } else { "" }
    }
}
