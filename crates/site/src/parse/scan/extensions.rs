//! Blocks that other tools add to markdown, on lines that it would take for text.

use std::ops::Range;

use super::containers::{Container, Extent};
use super::grid_tables::Grid;
use super::line::Line;
use super::{Find, Found, Leaf, Scanner};
use crate::dialect::Dialect;
use crate::lesson::{Punctuation, TargetKind, Word};
use crate::parse::attributes::Attributes;
use crate::parse::secrets;

pub(in crate::parse) enum Extension {
    /// Of the paragraph above, unless it names its own term. Its body follows as a block quote.
    Definition {
        term: Option<Word>,
    },
    /// `(a)`, whose `letter` is `a`. Its body follows as a block quote.
    Item {
        letter: Word,
        punctuation: Punctuation,
    },
    /// Of the block above. Its text follows as a block quote.
    Caption {
        numbered_as: Option<TargetKind>,
        label: Option<Word>,
    },
    /// Markdown that is indented inside HTML, and follows as a block quote.
    Indented,
    /// An HTML element on one line, whose text is markdown.
    Element(Word),
    Grid(Grid),
    /// Of the paragraph above.
    Attributes(Attributes),
}

impl<'a> Scanner<'a> {
    /// Reads a block that takes the whole of `line`, and gives where it ends.
    pub(super) fn extension(&mut self, line: Line<'a>) -> Option<usize> {
        if line.indent() >= 4 || self.opaque_until > line.at {
            return None;
        }
        match line.content().as_bytes().first()? {
            b'/' => self.slash_block(line),
            // What parts a card's header and footer from its body.
            b'^' | b'+'
                if matches!(line.content().trim_end(), "^^^" | "+++") && self.is_in_card() =>
            {
                self.write_marker(None);
                Some(line.end)
            }
            b'+' => self.grid_table(line),
            b'{' => self.block_attributes(line),
            _ => self.dashed_table(line),
        }
    }

    /// `{#id .class}` on a line of its own: in MkDocs under a paragraph, and in MyST above a block.
    fn block_attributes(&mut self, line: Line) -> Option<usize> {
        let (attributes, end) = Attributes::read(self.source, line.content_start())?;
        if !self.source.get(end..line.end)?.trim().is_empty() {
            return None;
        }
        let span = line.content_start()..line.end;
        match (self.dialect, self.leaf) {
            (Dialect::MkDocs, Leaf::Paragraph) => {
                self.write_extension(Extension::Attributes(attributes), span)
            }
            // One that asks for privacy stays in sight, and is reported, since it is not obeyed.
            (Dialect::Myst, Leaf::Nothing) if secrets::of_attributes(&attributes).is_none() => {
                self.write_marker(attributes.id.map(|id| Find { found: Found::Target(id), span }))
            }
            _ => return None,
        }
        Some(line.end)
    }

    fn is_in_card(&self) -> bool {
        self.containers.0.iter().any(|container| {
            matches!(container, Container::Directive(Extent::Fenced(_, opener))
                if super::stretches::opener(&self.source[opener.clone()]).contains("card}"))
        })
    }

    pub(super) fn write_extension(&mut self, extension: Extension, span: Range<usize>) {
        self.write_marker(Some(Find { found: Found::Extension(Box::new(extension)), span }));
    }

    pub(super) fn open_extension(&mut self, extension: Extension, line: Line, extent: Extent) {
        self.write_extension(extension, line.content_start()..line.content_start() + 1);
        self.open(Container::Directive(extent));
        self.write_blank_line();
    }

    /// Ends a paragraph, a table or an HTML block.
    pub(super) fn write_blank_line(&mut self) {
        if self.scanned.markdown.text.ends_with(|last| last != '\n') {
            self.write("\n");
        }
        self.containers.write_prefix(&mut self.scanned.markdown.text);
        self.write("\n");
        self.leaf = Leaf::Nothing;
    }
}
