//! Marks around running text: `==a==`, `^^a^^`, `~a~`, `^a^`, `^[a]` and `[a]{.class}`.
//!
//! Only the closing mark leaves a hole. What it encloses stays markdown, and the builder wraps it.

use std::ops::Range;

use super::{Find, Found, Leaf, Scanner};
use crate::dialect::Dialect;
use crate::lesson::Styling;
use crate::parse::attributes::Attributes;

/// Spans are read no deeper than this, since every walk through the tree recurses.
const MOST_OPEN_BRACKETS: usize = 8;
const LONGEST_SCRIPT: usize = 100;

pub(in crate::parse) struct Closing {
    pub opener: Range<usize>,
    /// How much of the closing mark is left before the hole, so that emphasis can end against it.
    pub left_as_text: usize,
    pub enclosure: Enclosure,
}

pub(in crate::parse) enum Enclosure {
    Styled(Styling),
    Footnote,
    Span(Attributes),
}

impl Scanner<'_> {
    /// Notes a mark that may open something, or finds one that closes it.
    pub(super) fn mark(&mut self, at: usize) -> Option<Find> {
        if matches!(self.leaf, Leaf::Html(_)) {
            return None;
        }
        match self.source.as_bytes()[at] {
            b']' => self.end_of_brackets(at),
            sign @ (b'=' | b'^' | b'~') => self.paired_mark(char::from(sign), at),
            _ => None,
        }
    }

    fn paired_mark(&mut self, sign: char, at: usize) -> Option<Find> {
        let before = self.character_before(at).filter(|c| !c.is_whitespace());
        if before == Some(sign) {
            return None;
        }
        let rest = self.source[at..].trim_start_matches(sign);
        let end = self.source.len() - rest.len();
        let after = rest.chars().next().filter(|c| !c.is_whitespace());
        let has_scripts = matches!(self.dialect, Dialect::Quarto | Dialect::MkDocs);
        let is_footnote = before == Some('[') || after == Some('[');
        let (mark, styling) = match &self.source[at..end] {
            "==" => ("==", Styling::Highlighted),
            "^^" if self.dialect == Dialect::MkDocs => ("^^", Styling::Inserted),
            "^" if has_scripts && !is_footnote => ("^", Styling::Superscript),
            "~" if has_scripts => ("~", Styling::Subscript),
            _ => return None,
        };
        // In `a==1 and b==2`, the marks are operators.
        let may_be_in_word = mark.len() == 1 || self.dialect == Dialect::Obsidian;
        let is_edge = |outside: Option<char>| {
            may_be_in_word || !outside.is_some_and(|c| c.is_ascii_alphanumeric())
        };
        let open = self.open_marks.iter().position(|(open, _)| *open == mark);
        let closes = before.is_some() && is_edge(after);
        let opens = after.is_some()
            && is_edge(before)
            && !matches!(before, Some(')' | ']') if !may_be_in_word);
        if let Some(open) = open.filter(|_| closes || opens) {
            let (_, start) = self.open_marks.remove(open);
            let inside = &self.source[start..at];
            let is_one_word = || {
                inside.len() < LONGEST_SCRIPT && !inside.replace("\\ ", "").contains([' ', '\n'])
            };
            if closes && (mark.len() == 2 || is_one_word()) {
                // Markdown would take a pair of tildes for a deletion.
                let left_as_text = if sign == '~' { 0 } else { mark.len() };
                let opener = start..start + mark.len();
                let closing =
                    Closing { opener, left_as_text, enclosure: Enclosure::Styled(styling) };
                return Some(find(closing, at + left_as_text..end));
            }
        }
        self.open_marks.extend(opens.then_some((mark, at)));
        None
    }

    fn end_of_brackets(&mut self, at: usize) -> Option<Find> {
        let open = *self.open_brackets.last()?;
        let after = &self.source[at + 1..];
        if self.open_brackets.len() > MOST_OPEN_BRACKETS || after.starts_with('(') {
            return None;
        }
        let (opener, enclosure, end) = if self.is_footnote(open, at) {
            (open - 1..open + 1, Enclosure::Footnote, at + 1)
        } else {
            let (attributes, end) = Attributes::read(self.source, at + 1)?;
            let names_something = attributes.id.is_some() || !attributes.classes.is_empty();
            let names_heading =
                self.leaf == Leaf::Heading && attributes.id.is_some() && self.ends_line(end);
            // `[a]{x=1}` may be mathematics.
            if names_heading || !names_something && self.dialect == Dialect::Plain {
                return None;
            }
            (open..open + 1, Enclosure::Span(attributes), end)
        };
        self.note_bracket(at, at + 1);
        Some(find(Closing { opener, left_as_text: 1, enclosure }, at + 1..end))
    }

    fn is_footnote(&self, open: usize, close: usize) -> bool {
        let inside = &self.source[open + 1..close];
        // `e^[kt]` and `^[a-z]` are no sentences.
        let is_sentence = || {
            let follows_stop = self.source[..open - 1].ends_with(['.', ',', ';', '?', '!', '。']);
            let words = inside.split_whitespace();
            follows_stop
                || words
                    .filter(|it| it.chars().filter(|c| c.is_alphabetic()).count() > 2)
                    .nth(1)
                    .is_some()
        };
        self.opens_footnote(open)
            && !inside.trim().is_empty()
            && (matches!(self.dialect, Dialect::Quarto | Dialect::Obsidian) || is_sentence())
    }

    /// Whether the `[` at `at` is that of `^[`.
    pub(super) fn opens_footnote(&self, at: usize) -> bool {
        self.source[..at].strip_suffix('^').is_some_and(|before| !before.ends_with(['\\', '[']))
    }
}

fn find(closing: Closing, span: Range<usize>) -> Find {
    Find { found: Found::Closing(Box::new(closing)), span }
}
