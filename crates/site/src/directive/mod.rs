//! Every directive that carom knows, with its options. The parser, the errors, `carom explain` and
//! the manual's test all read this one table.

mod table;
mod topics;

use self::table::DIRECTIVES;
pub use self::topics::{Topic, topics};
use crate::lesson::Tone;

pub(crate) struct Definition {
    pub name: &'static str,
    /// What other tools call it.
    pub aliases: &'static [&'static str],
    pub meaning: Meaning,
    pub options: &'static [OptionDefinition],
    /// `None` for one that is only read so that other tools' notes come out right.
    pub manual: Option<Manual>,
}

/// What authors are told of a directive.
pub(crate) struct Manual {
    pub summary: &'static str,
    /// What follows its name, if anything does.
    pub argument: &'static str,
    /// In which `NAME` stands for its name.
    pub example: &'static str,
}

/// What the parser makes of a directive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Meaning {
    Widget,
    Question,
    Part,
    Mistake,
    Figure,
    /// A figure that has no number.
    Image,
    Table,
    CsvTable,
    ListTable,
    /// Its argument names a file of markdown.
    Include,
    IncludedCode,
    Callout(CalloutKind),
    /// It only groups or lays out its content.
    Layout,
    /// Its argument names the media that it is for.
    Only,
    Hidden,
    SpeakerNotes,
    Math,
    /// Its argument names the format that its body is in.
    Raw,
    /// It instructs another tool, and shows nothing that carom's own navigation does not.
    Unshown,
    Glossary,
    /// The place of the list of cited works.
    Bibliography,
    /// Sphinx's list of pages.
    Contents,
    Code,
    /// Code that another tool would run. Its argument names the language.
    Cell,
    /// The same, named after its language.
    LanguageCell,
    /// Its body is in some language that carom does not read.
    Foreign,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CalloutKind {
    /// The key of its label among the `blocks` strings. Empty if it has none.
    pub name: &'static str,
    pub tone: Tone,
    pub is_numbered: bool,
}

pub(crate) struct OptionDefinition {
    pub key: &'static str,
    pub shape: Shape,
    pub meaning: &'static str,
}

/// What an option's value is, which decides what further lines and repeats do to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    /// A name, a number or a flag. It has one line, so an indented line under it is the body.
    Word,
    /// One text or formula, on any number of lines.
    Text,
    /// Repeats join as if by a space.
    Names,
    /// Repeats join as if by `;`.
    List,
    /// Each repeat is an entry of its own.
    Entry,
}

impl Meaning {
    /// Whether its body is something other than markdown.
    pub(crate) fn has_verbatim_body(self) -> bool {
        matches!(self, Self::Math | Self::Raw | Self::Glossary | Self::Contents | Self::CsvTable)
            || self == Self::Bibliography
            || self.is_code()
    }

    fn is_code(self) -> bool {
        matches!(self, Self::Code | Self::Cell | Self::LanguageCell | Self::Foreign)
    }
}

impl Definition {
    /// The directive that `:::{name}` is. A language's name may have capitals, as in `{R}`.
    pub(crate) fn named(name: &str) -> Option<&'static Self> {
        // Pandoc writes raw blocks as `{=html}`.
        let name = if name.starts_with('=') { "raw" } else { name };
        let folded = name.to_ascii_lowercase();
        DIRECTIVES.iter().find(|it| {
            let takes_capitals = it.meaning.is_code() || it.meaning == Meaning::Layout;
            it.is_called(if takes_capitals { &folded } else { name })
        })
    }

    fn is_called(&self, name: &str) -> bool {
        self.name == name || self.aliases.contains(&name)
    }
}

/// What a callout, or a block with this class, is. `name` is in lower case.
pub(crate) fn callout_kind(name: &str) -> Option<CalloutKind> {
    let prefixes = ["prf:", "proof:", "callout-"];
    let name = prefixes.iter().find_map(|prefix| name.strip_prefix(prefix)).unwrap_or(name);
    DIRECTIVES.iter().find_map(|it| match it.meaning {
        Meaning::Callout(kind) if it.is_called(name) => Some(kind),
        _ => None,
    })
}

/// The shape of an option, of a directive that may be a course's own. `first` is its first line.
pub(crate) fn option_shape(definition: Option<&Definition>, key: &str, first: &str) -> Shape {
    let options = definition.map_or(&[][..], |it| it.options);
    if let Some(option) = options.iter().find(|option| option.key == key) {
        return option.shape;
    }
    let of_widget = table::WIDGET_SHAPES.iter().find(|(_, keys)| keys.contains(&key));
    match definition.map(|it| it.meaning) {
        _ if matches!(key, "id" | "label" | "name" | "class") => Shape::Word,
        Some(Meaning::Widget) if let Some((shape, _)) = of_widget => *shape,
        // A simulator's parameter.
        Some(Meaning::Widget) if is_quantity(first) => Shape::Word,
        Some(Meaning::Widget) | None => Shape::List,
        Some(_) if matches!(key, "title" | "caption" | "alt" | "tags") => Shape::Text,
        Some(_) => Shape::Word,
    }
}

/// Whether some text is a number, perhaps with a unit after it.
fn is_quantity(text: &str) -> bool {
    let mut words = text.split_whitespace();
    words.next().is_some_and(|number| number.parse::<f64>().is_ok()) && words.nth(1).is_none()
}

pub(crate) fn is_layout(name: &str) -> bool {
    name.is_empty()
        || name.starts_with("column-")
        || name.starts_with("g-col")
        || Definition::named(name)
            .is_some_and(|it| matches!(it.meaning, Meaning::Layout | Meaning::Only))
}

/// The names that the manual teaches.
pub(crate) fn taught_names() -> impl Iterator<Item = &'static str> {
    DIRECTIVES.iter().filter(|it| it.manual.is_some()).map(|it| it.name)
}

/// The directives that give way to a course's own template of their name, since it may be the older.
#[rustfmt::skip]
pub(crate) const YIELDING: [&str; 20] = [
    "csv-table", "include", "literalinclude", "list-table", "figure-md", "subfigure", "bibliography",
    "footbibliography", "highlights", "group-tab", "parsed-literal", "index", "tableofcontents",
    "contents", "meta", "highlight", "tabularcolumns", "sectionauthor", "default-role", "currentmodule",
];
