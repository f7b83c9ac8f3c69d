//! Finds math and the other extensions before markdown can mangle them.
//!
//! The scanner follows CommonMark's block structure just far enough to know what is code and
//! which marks belong to a quote or list. It hands on the source with a hole for each find. A lesson
//! with no finds is handed on unchanged.

mod bare_addresses;
mod blocks;
mod cell_breaks;
mod changes;
mod citations;
mod comments;
mod containers;
mod dashed_tables;
mod definitions;
mod directives;
mod emphasis;
mod extensions;
mod grid_tables;
mod inline;
mod latex_blocks;
mod latex_text;
mod line;
mod lists;
mod lookahead;
mod marked_html;
mod marks;
mod material;
mod math;
mod misplaced;
mod opaque;
mod opening;
mod options;
mod pipe_tables;
mod references;
mod shortcodes;
mod slash_blocks;
mod stretches;

use std::ops::Range;

use carom_tex::Style;

pub(super) use self::citations::{Cite, CiteItem, Manner, may_be_label};
use self::containers::Containers;
pub(super) use self::extensions::Extension;
pub(super) use self::grid_tables::Grid;
pub(super) use self::latex_blocks::LatexBlock;
pub(super) use self::latex_text::LatexText;
use self::lists::TextAbove;
pub(super) use self::lists::{example_label, roman, starts_table};
use self::lookahead::Memory;
pub(super) use self::marks::{Closing, Enclosure};
use self::opening::{Fence, HtmlEnd};
pub(super) use self::shortcodes::{SNIPPET, Shortcode};
use super::attributes::Attributes;
use crate::dialect::Dialect;
use crate::holes::{MARKER, hole};
use crate::lesson::{Citation, Excerpt, Fold, Secret, SecretStretch, Styling, Word};
use crate::problem::Problem;

/// Plain markdown, and what was taken out of it.
pub(super) struct Scanned {
    pub markdown: Excerpt,
    /// By the number of their holes.
    pub finds: Vec<Find>,
    pub stretches: Vec<SecretStretch>,
    pub problems: Vec<Problem>,
}

pub(super) struct Find {
    pub found: Found,
    pub span: Range<usize>,
}

pub(super) enum Found {
    Math {
        tex: Excerpt,
        style: Style,
        label: Option<Word>,
    },
    UnclosedMath(Problem),
    Reference(Word, Citation),
    Cite(Box<Cite>),
    /// With the name of its note.
    FootnoteMark(String),
    /// The end of some text between marks.
    Closing(Box<Closing>),
    /// An address in running text.
    Address,
    Keys(Vec<String>),
    /// What an editor has taken out, put in or marked.
    Change(Vec<(Styling, Word)>),
    /// What stands for an icon or an emoji.
    Sign(&'static str),
    Abbreviation {
        short: String,
        long: String,
    },
    /// Those of the inline before them.
    TrailingAttributes(Box<Attributes>),
    /// `` `<br>`{=html} ``, or nothing if it is for another medium.
    Raw(Option<Excerpt>),
    /// ``{name}`content` ``
    Role {
        name: Word,
        content: Excerpt,
    },
    /// `[[name|text]]`, or with `embed`, `![[name|text]]`
    WikiLink {
        name: Word,
        text: Option<Word>,
        embed: bool,
    },
    Attributes(Box<Attributes>),
    /// A name for what follows.
    Target(Word),
    Directive(Box<Directive>),
    Extension(Box<Extension>),
    Latex(LatexText),
    LatexBlock(LatexBlock),
    Shortcode(Box<Shortcode>),
    Comment,
}

#[derive(Default)]
pub(super) struct Directive {
    pub name: Word,
    pub notation: Notation,
    pub argument: Word,
    pub attributes: Attributes,
    pub fold: Fold,
    /// `!!! note ""`, which asks for no label either.
    pub is_untitled: bool,
    /// All that follows its fence, where a cell may have settings in a form of its own.
    pub header: String,
    /// The body, if it is not markdown. Otherwise the body follows as a block quote.
    pub verbatim: Option<Excerpt>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Notation {
    /// `:::{name}`
    #[default]
    Directive,
    /// `::: {.class}`, which has no name.
    Div,
    /// `> [!name]` or `!!! name`, which is a callout whatever its name.
    Callout,
}

/// The innermost block that is open.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Leaf {
    Nothing,
    Paragraph,
    Heading,
    Table,
    Code(Fence),
    Html(HtmlEnd),
}

struct Scanner<'a> {
    source: &'a str,
    latex_delimiters: bool,
    dialect: Dialect,
    containers: Containers,
    leaf: Leaf,
    /// Where the content of the line being read starts.
    content_start: usize,
    /// The end of a code span or tag that began earlier.
    opaque_until: usize,
    /// Whether the line above the one being read was running text.
    follows_text: bool,
    /// The marker of a list that an HTML block has swallowed, while later lines are indented under it.
    item_in_html: Option<Range<usize>>,
    /// What a definition would belong to.
    text_above: Option<TextAbove>,
    too_deep: bool,
    has_bibliography: bool,
    /// Whether the source is only a title or a caption.
    is_phrase: bool,
    /// Each `[` in this paragraph that has not been closed.
    open_brackets: Vec<usize>,
    /// The same of marks such as `==`, with the place of each.
    open_marks: Vec<(&'static str, usize)>,
    /// The end of the last private block that a fence closed.
    last_private_block: Option<(usize, Secret)>,
    /// Where the argument is of a `\label` that a section or a theorem has taken for its own.
    taken_label: Option<usize>,
    memory: Memory,
    scanned: Scanned,
}

/// Scans `source` from `start` on.
pub(super) fn blocks(
    source: &str,
    start: usize,
    latex_delimiters: bool,
    dialect: Dialect,
    has_bibliography: bool,
) -> Scanned {
    let mut scanner = Scanner::new(source, start, latex_delimiters, dialect);
    scanner.has_bibliography = has_bibliography;
    let mut at = start;
    while at < source.len() {
        at = scanner.line(at) + 1;
    }
    scanner.close_containers(0);
    scanner.scanned
}

/// Scans one line, such as a title or a caption. It is handed on as a heading.
pub(super) fn phrase(
    source: &str,
    latex_delimiters: bool,
    dialect: Dialect,
    has_bibliography: bool,
) -> Scanned {
    let mut scanner = Scanner::new(source, 0, latex_delimiters, dialect);
    scanner.has_bibliography = has_bibliography;
    scanner.leaf = Leaf::Heading;
    scanner.is_phrase = true;
    scanner.write("# ");
    scanner.inline(0);
    scanner.write(" #");
    scanner.scanned
}

/// Whether a paragraph under a table is its caption, as Pandoc has it.
pub(super) fn is_table_caption(paragraph: &str) -> bool {
    paragraph.starts_with(": ") || paragraph.starts_with("Table: ")
}

impl<'a> Scanner<'a> {
    fn new(source: &'a str, start: usize, latex_delimiters: bool, dialect: Dialect) -> Self {
        Self {
            source,
            latex_delimiters,
            dialect,
            containers: Containers::default(),
            leaf: Leaf::Nothing,
            content_start: start,
            opaque_until: 0,
            follows_text: false,
            item_in_html: None,
            text_above: None,
            too_deep: false,
            has_bibliography: false,
            is_phrase: false,
            open_brackets: Vec::new(),
            open_marks: Vec::new(),
            last_private_block: None,
            taken_label: None,
            memory: Memory::default(),
            scanned: Scanned {
                markdown: Excerpt::default(),
                finds: Vec::new(),
                stretches: Vec::new(),
                problems: Vec::new(),
            },
        }
    }

    fn copy(&mut self, span: Range<usize>) {
        self.scanned.markdown.copy(self.source, span);
    }

    fn write(&mut self, text: &str) {
        self.scanned.markdown.text.push_str(text);
    }

    fn write_hole(&mut self, find: Find) {
        self.scanned.markdown.stand_in(&hole(self.scanned.finds.len()), find.span.clone());
        self.scanned.finds.push(find);
    }

    /// Writes a line that stands for a block, or only parts two blocks. It takes the form of a
    /// heading, which ends whatever came before it and is one line long.
    fn write_marker(&mut self, find: Option<Find>) {
        let markdown = &mut self.scanned.markdown.text;
        if !markdown.is_empty() && !markdown.ends_with('\n') {
            markdown.push('\n');
        }
        self.containers.write_prefix(markdown);
        markdown.extend(['#', ' ', MARKER]);
        if let Some(find) = find {
            self.write_hole(find);
        }
        self.write("\n");
        self.leaf = Leaf::Nothing;
    }

    fn report(&mut self, problem: Problem) {
        self.scanned.problems.push(problem);
    }
}
