//! Blocks that other tools add to markdown, on lines that it would take for text.

use std::ops::Range;

use super::containers::{Container, Extent};
use super::grid_tables::Grid;
use super::line::Line;
use super::{Find, Found, Scanner};
use crate::lesson::{Punctuation, TargetKind, Word};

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
            _ => None,
        }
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
        self.leaf = super::Leaf::Nothing;
    }
}
