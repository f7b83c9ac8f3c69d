//! Stretches of a line in which nothing is math: code, tags and addresses.

use std::ops::Range;

use super::Scanner;
use super::lookahead::Reach;
use super::opening::VERBATIM_ELEMENTS;
use crate::html::{Tag, split_while};

impl Scanner<'_> {
    /// The end of the code, tag or address that starts at `at`.
    pub(super) fn opaque_end(&mut self, at: usize) -> Option<usize> {
        let rest = &self.source[at..];
        let length = match rest.as_bytes()[0] {
            b'`' => return self.code_span(at).map(|(_, end)| end),
            b'<' => match Tag::read(rest) {
                Some(tag) => return self.element_end(&tag, at),
                None => autolink_length(rest)?,
            },
            b']' => link_address_length(rest)?,
            b':' if rest.starts_with("://") => bare_url_length(rest),
            _ => return None,
        };
        self.reaches(at, at + length, Reach::Paragraph).then_some(at + length)
    }

    /// The code between the backticks at `at` and their match, and where that ends.
    pub(super) fn code_span(&mut self, at: usize) -> Option<(Range<usize>, usize)> {
        let length = backticks(&self.source[at..]);
        let close = self.find_backticks(length, at)?;
        self.reaches(at, close, Reach::Paragraph).then_some((at + length..close, close + length))
    }

    /// The end of a tag, or of its whole element if that holds code.
    fn element_end(&mut self, tag: &Tag, at: usize) -> Option<usize> {
        let end = at + tag.length;
        if !self.reaches(at, end, Reach::Paragraph) {
            return None;
        }
        let verbatim = VERBATIM_ELEMENTS.iter().any(|(name, _)| tag.is(&[name]));
        if tag.closing || !verbatim && !tag.is(&["code", "kbd", "samp"]) {
            return Some(end);
        }
        let close = self.find(&format!("</{}", tag.name), end);
        Some(
            close
                .filter(|close| verbatim || self.reaches(at, *close, Reach::Paragraph))
                .unwrap_or(end),
        )
    }
}

pub(super) fn backticks(text: &str) -> usize {
    split_while(text, |byte| byte == b'`').0.len()
}

/// The length of the rest of an address in running text, up to any comment.
fn bare_url_length(text: &str) -> usize {
    let bytes = text.as_bytes();
    let ends_it = |at: &usize| {
        !bytes[*at].is_ascii_graphic()
            || b"<>[]()`|\"\\".contains(&bytes[*at])
            || bytes[*at..].starts_with(b"%%")
    };
    (0..bytes.len()).find(ends_it).unwrap_or(bytes.len())
}

/// The length of `<https://…>` or `<name@host>`.
fn autolink_length(text: &str) -> Option<usize> {
    let (address, rest) =
        split_while(&text[1..], |byte| byte > b' ' && byte != b'<' && byte != b'>');
    let is_address = crate::url::is_outside(address)
        || address.split_once('@').is_some_and(|(_, host)| host.contains('.'));
    (is_address && rest.starts_with('>')).then_some(address.len() + 2)
}

/// The length of `](address "title")`.
fn link_address_length(text: &str) -> Option<usize> {
    let rest = after_address_and_title(text.strip_prefix("](")?.trim_ascii_start())?;
    Some(text.len() - rest.strip_prefix(')')?.len())
}

/// Whether a line is `[name]: address "title"`.
pub(super) fn is_link_definition(line: &str) -> bool {
    let Some(inside) = line.strip_prefix('[') else { return false };
    let (name, rest) = split_while(inside, |byte| byte != b']' && byte != b'[');
    let address =
        rest.strip_prefix("]:").map(str::trim_ascii).filter(|address| !address.is_empty());
    !name.is_empty() && address.and_then(after_address_and_title).is_some_and(str::is_empty)
}

fn after_address_and_title(text: &str) -> Option<&str> {
    let after_address = match text.strip_prefix('<') {
        Some(inside) => split_while(inside, |byte| !b"<>\n".contains(&byte)).1.strip_prefix('>')?,
        None => &text[bare_address_length(text)?..],
    };
    let title = after_address.trim_ascii_start();
    let after_title = match title.bytes().next() {
        Some(quote @ (b'"' | b'\'')) => {
            split_while(&title[1..], |byte| byte != quote).1.strip_prefix(char::from(quote))?
        }
        Some(b'(') => {
            split_while(&title[1..], |byte| byte != b'(' && byte != b')').1.strip_prefix(')')?
        }
        _ => title,
    };
    Some(after_title.trim_ascii_start())
}

fn bare_address_length(text: &str) -> Option<usize> {
    const MOST_BRACKETS: usize = 32;
    let mut depth = 0;
    let mut bytes = text.bytes().enumerate().peekable();
    while let Some((at, byte)) = bytes.next() {
        match byte {
            b'\\' => drop(bytes.next_if(|(_, escaped)| escaped.is_ascii_punctuation())),
            b'(' if depth == MOST_BRACKETS => return None,
            b'(' => depth += 1,
            b')' if depth > 0 => depth -= 1,
            b')' | ..=b' ' => return Some(at),
            _ => {}
        }
    }
    Some(text.len())
}
