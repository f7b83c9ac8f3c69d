//! The items of lists that markdown lacks: definitions, MyST's fields, and Pandoc's letters.

use super::containers::{Container, Extent};
use super::extensions::Extension;
use super::line::Line;
use super::{Leaf, Scanner};
use crate::dialect::Dialect;
use crate::html::split_while;
use crate::lesson::{Punctuation, TargetKind, Word};

/// How far a field's name, or a caption above a table, is followed.
const LONGEST_NAME: usize = 80;
const MOST_CAPTION_LINES: usize = 12;

/// The last line of a paragraph, or the end of an item.
#[derive(Clone, Copy)]
pub(super) struct TextAbove {
    pub end: usize,
    /// How many containers it is in.
    pub depth: usize,
}

impl<'a> Scanner<'a> {
    /// Opens the item that `line` starts, and skips its marker.
    pub(super) fn open_other_item(&mut self, line: &mut Line<'a>) -> bool {
        if line.indent() >= 4 || self.opaque_until > line.at || self.leaf == Leaf::Table {
            return false;
        }
        let is_in_item = || {
            matches!(
                self.containers.0.last(),
                Some(Container::Item { .. } | Container::Directive(Extent::Hanging { .. }))
            )
        };
        let Some((extension, length)) = self.other_item(*line).filter(|(it, _)| match it {
            Extension::Definition { term: None } => self.follows_term(*line),
            _ => self.leaf != Leaf::Paragraph || is_in_item(),
        }) else {
            return false;
        };
        let opening = *line;
        line.skip_marker(length);
        let (padding, width) = match extension {
            Extension::Definition { term: Some(_) } => (line.indent(), 2),
            _ if line.is_blank() || line.indent() > 4 => (1, length + 1),
            _ => (line.indent(), length + line.indent()),
        };
        line.skip_columns(padding);
        // Pandoc's authors indent by four under a marker of any width.
        let width = opening.indent() + width.min(4);
        self.open_extension(extension, opening, Extent::Hanging { width });
        true
    }

    /// Whether `line`, which is inside only `depth` containers, starts the next such item.
    pub(super) fn starts_next_item(&self, line: Line, depth: usize) -> bool {
        let is_hanging =
            |it: &Container| matches!(it, Container::Directive(Extent::Hanging { .. }));
        self.containers.0[depth..].iter().any(is_hanging) && self.other_item(line).is_some()
    }

    /// With the length of its marker.
    fn other_item(&self, line: Line) -> Option<(Extension, usize)> {
        let text = line.content();
        match (text.as_bytes(), self.dialect) {
            ([b':', b' ' | b'\t', ..], _)
            | ([b'~', b' ' | b'\t', ..], Dialect::Quarto | Dialect::Myst) => {
                Some((Extension::Definition { term: None }, 1))
            }
            ([b':', ..], Dialect::Myst) => field(text, line.content_start()),
            (_, Dialect::Quarto) => lettered(text, line.content_start()),
            _ => None,
        }
    }

    fn follows_term(&self, line: Line) -> bool {
        let Some(TextAbove { end, depth }) = self.text_above else { return false };
        let between = self.source.get(end..line.content_start()).unwrap_or("-");
        depth == self.containers.0.len()
            && between.trim_start_matches([' ', '\t', '\n', '>']).is_empty()
            && (self.leaf == Leaf::Paragraph || !self.is_above_table(line))
    }

    /// Pandoc lets a caption, which starts as a definition does, stand above its table.
    fn is_above_table(&self, line: Line) -> bool {
        let mut below = self.lines_after(line.end).take(MOST_CAPTION_LINES);
        below.find(Line::is_blank);
        below.next().is_some_and(|next| next.indent() == 0 && starts_table(next.content()))
    }
}

pub(in crate::parse) fn starts_table(text: &str) -> bool {
    text.starts_with('|') || text.starts_with("+-") || text.starts_with("+:")
}

/// `:name: text`
fn field(text: &str, start: usize) -> Option<(Extension, usize)> {
    let (name, rest) = text[1..].split_once(':')?;
    let is_name = name.starts_with(char::is_alphabetic) && name.len() <= LONGEST_NAME;
    let term = Some(Word::at(name, start + 1));
    (is_name && !name.contains(['<', '%', '`']) && (rest.is_empty() || rest.starts_with(' ')))
        .then_some((Extension::Definition { term }, name.len() + 2))
}

/// `a.`, `(iv)`, `B)`, `(1)`, `#.`, `(@)` or `(@label)`
fn lettered(text: &str, start: usize) -> Option<(Extension, usize)> {
    let opens = usize::from(text.starts_with('('));
    let (letter, rest) =
        split_while(&text[opens..], |byte| byte.is_ascii_alphanumeric() || b"#@_-".contains(&byte));
    let punctuation = match (opens, rest.as_bytes().first()?) {
        (0, b'.') => Punctuation::Stop,
        (0, b')') => Punctuation::Bracket,
        (1, b')') => Punctuation::Brackets,
        _ => return None,
    };
    let after = &rest[1..];
    let is_marker = match letter.as_bytes() {
        // An initial, as in "B. Russell", and a page, as in "p. 12".
        [b'A'..=b'Z'] if punctuation == Punctuation::Stop => after.starts_with("  "),
        [b'p'] if punctuation == Punctuation::Stop => {
            !after.trim_start().starts_with(|c: char| c.is_ascii_digit())
        }
        [b'a'..=b'z' | b'A'..=b'Z' | b'#' | b'@'] => true,
        [b'@', ..] => punctuation == Punctuation::Brackets && example_label(letter).is_some(),
        _ => roman(letter).is_some() || letter.len() <= 4 && letter.parse::<u16>().is_ok(),
    };
    let letter = Word::at(letter, start + opens);
    (is_marker && (after.is_empty() || after.starts_with([' ', '\t'])))
        .then_some((Extension::Item { letter, punctuation }, text.len() - after.len()))
}

/// The `good` of `@good`. A paragraph may also start with a reference, as in `(@eq-x) gives`.
pub(in crate::parse) fn example_label(marker: &str) -> Option<&str> {
    let label = marker.strip_prefix('@').filter(|label| !label.is_empty())?;
    let is_name = label.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_-".contains(&byte));
    (is_name && TargetKind::of_label(label).is_none()).then_some(label)
}

/// The value of a numeral up to 39. Larger ones spell words, such as "mix".
pub(in crate::parse) fn roman(numeral: &str) -> Option<u16> {
    const UNITS: [&str; 10] = ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"];
    let units = numeral.trim_start_matches(['x', 'X']);
    let tens = numeral.len() - units.len();
    let units = UNITS.iter().position(|it| it.eq_ignore_ascii_case(units))?;
    u16::try_from(10 * tens + units).ok().filter(|value| (1..40).contains(value))
}
