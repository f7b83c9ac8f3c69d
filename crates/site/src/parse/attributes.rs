//! What can be said about a block or an image: `{#id .class key=value}`, or a directive's options.

use super::comments;
use crate::lesson::{Excerpt, Word};

/// Attribute lists are short. The bound keeps a line of `{` from taking quadratic time.
const LONGEST: usize = 2000;

#[derive(Clone, Debug, Default)]
pub(super) struct Attributes {
    pub id: Option<Word>,
    pub classes: Vec<String>,
    pub options: Vec<(Word, Excerpt)>,
}

impl Attributes {
    /// Reads the braces at `source[start..]`, and gives where they end. `{a, b}` is not an attribute list.
    pub(super) fn read(source: &str, start: usize) -> Option<(Self, usize)> {
        let end = source.floor_char_boundary(start + LONGEST);
        let inside = source[start..end].strip_prefix('{')?;
        let mut rest = inside.strip_prefix(':').unwrap_or(inside);
        let word = |text: &str, after: &str| Word::at(text, end - after.len() - text.len());
        let mut attributes = Self::default();
        loop {
            rest = rest.trim_start_matches([' ', '\t', ',']);
            if let Some(after) = rest.strip_prefix('}') {
                let any = attributes.id.is_some()
                    || !attributes.classes.is_empty()
                    || !attributes.options.is_empty();
                return any.then_some((attributes, end - after.len()));
            }
            let (name, after) =
                rest.split_at(rest.find(|c: char| c.is_whitespace() || "={}\"'$\\".contains(c))?);
            rest = after;
            if let Some(id) = name.strip_prefix('#').filter(|id| !id.is_empty()) {
                attributes.id = Some(word(id, after));
            } else if name == "-"
                || name.starts_with('.') && name[1..].starts_with(char::is_alphabetic)
            {
                attributes.classes.push(name[1..].to_owned());
            } else if name.starts_with(char::is_alphabetic) {
                let (value, after_value, closing_quote) = split_value(after.strip_prefix('=')?)?;
                let mut value = Excerpt::of(&word(value, after_value));
                value.text = value.text.replace("\\\"", "\"");
                attributes
                    .options
                    .push((word(name, after), comments::removed(value, &mut Vec::new())));
                rest = &after_value[closing_quote..];
            } else {
                return None;
            }
        }
    }

    pub(super) fn option(&self, key: &str) -> Option<&Excerpt> {
        self.options.iter().find(|(name, _)| name.text == key).map(|(_, value)| value)
    }

    pub(super) fn is(&self, key: &str, value: &str) -> bool {
        self.option(key).is_some_and(|given| given.text == value)
    }

    /// Those given as `.name`, and then those of a `class` option.
    pub(super) fn class_names(&self) -> impl Iterator<Item = &str> + Clone {
        let lists = self.options.iter().filter(|(key, _)| key.text == "class");
        let listed = lists.flat_map(|(_, names)| names.text.split([' ', ',', ';', '[', ']']));
        self.classes.iter().map(String::as_str).chain(listed)
    }

    pub(super) fn has_class(&self, class: &str) -> bool {
        self.class_names().any(|name| name.eq_ignore_ascii_case(class))
    }

    /// The name by which references find the block, in whichever way it was given.
    pub(super) fn label(&self) -> Option<Word> {
        let option = || ["label", "id", "name"].iter().find_map(|key| self.option(key));
        let label = self.id.clone().or_else(|| option().map(Excerpt::to_word));
        label.filter(|label| !label.text.is_empty())
    }
}

/// The value that `text` starts with, what follows it, and the length of its closing quote.
fn split_value(text: &str) -> Option<(&str, &str, usize)> {
    let (inside, end, quote_length) = match text.chars().next()? {
        quote @ ('"' | '\'') => (&text[1..], closing_quote(&text[1..], quote)?, 1),
        _ => (text, text.find(|c: char| c.is_whitespace() || c == '}')?, 0),
    };
    let (value, after) = inside.split_at(end);
    (!value.contains('\n')).then_some((value, after, quote_length))
}

/// The first quote that is not escaped. In `"C:\"` there is none, and the backslash is text.
fn closing_quote(text: &str, quote: char) -> Option<usize> {
    let line = text.lines().next()?;
    let mut quotes = line.match_indices(quote).map(|(at, _)| at);
    quotes
        .find(|at| !line[..*at].ends_with('\\') || line[..*at].ends_with("\\\\"))
        .or_else(|| line.find(quote))
}
