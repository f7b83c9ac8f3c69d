//! Writing text safely into HTML, and finding the tags in an author's own.

use std::ops::Range;

/// Past this many attributes it is not a tag. It keeps the search for one short.
const MOST_ATTRIBUTES: usize = 100;

/// `text`, safe both between tags and in a double-quoted attribute.
pub(crate) fn escaped(text: &str) -> String {
    html_escape::encode_double_quoted_attribute(text).into_owned()
}

/// Adds `text`, made safe between tags.
pub(crate) fn push_text(html: &mut String, text: &str) {
    let _ =
        pulldown_cmark_escape::escape_html_body_text(pulldown_cmark_escape::FmtWriter(html), text);
}

/// ` name="value"`, or nothing if the value is empty.
pub(crate) fn attribute(name: &str, value: &str) -> String {
    if value.is_empty() { String::new() } else { format!(r#" {name}="{}""#, escaped(value)) }
}

/// An address as markdown writes it into an attribute.
pub(crate) fn escaped_address(address: &str) -> String {
    let mut escaped = String::new();
    let _ =
        pulldown_cmark_escape::escape_href(pulldown_cmark_escape::FmtWriter(&mut escaped), address);
    escaped
}

/// The text that a reader sees in some HTML.
pub(crate) fn text_of(mut html: &str) -> String {
    let mut text = String::with_capacity(html.len());
    while let Some(at) = html.find('<') {
        let tag = Tag::read(&html[at..]);
        text.push_str(&html[..at + usize::from(tag.is_none())]);
        html = &html[at + tag.as_ref().map_or(1, |tag| tag.length)..];
        match tag {
            Some(tag) if !tag.closing && tag.is(&["script", "style"]) => {
                html = &html[tag.content_length(html)..]
            }
            Some(tag) if tag.is(&["td", "th", "li", "br", "p", "div"]) => text.push(' '),
            _ => {}
        }
    }
    html_escape::decode_html_entities(&(text + html)).into_owned()
}

/// An opening or closing tag, by CommonMark's grammar.
pub(crate) struct Tag<'a> {
    pub name: &'a str,
    pub closing: bool,
    /// Each attribute that has a value: its name, and where the value is, with its quotes.
    pub attributes: Vec<(&'a str, Range<usize>)>,
    pub length: usize,
}

impl<'a> Tag<'a> {
    /// The tag that `text` starts with.
    pub(crate) fn read(text: &'a str) -> Option<Self> {
        let after_bracket = text.strip_prefix('<')?;
        let closing = after_bracket.starts_with('/');
        let (name, mut rest) = split_while(&after_bracket[usize::from(closing)..], |b| {
            b.is_ascii_alphanumeric() || b == b'-'
        });
        if !name.starts_with(|c: char| c.is_ascii_alphabetic()) {
            return None;
        }
        let mut attributes = Vec::new();
        for _ in 0..MOST_ATTRIBUTES {
            let spaced = rest.trim_ascii_start();
            if let Some(after) = spaced.strip_prefix('>').or_else(|| spaced.strip_prefix("/>")) {
                return Some(Self { name, closing, attributes, length: text.len() - after.len() });
            }
            let (attribute, after) =
                split_while(spaced, |b| b.is_ascii_alphanumeric() || b"_:.-".contains(&b));
            let is_name =
                attribute.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_' || c == ':');
            if closing || spaced.len() == rest.len() || !is_name {
                return None;
            }
            rest = after;
            if let Some(value) =
                after.trim_ascii_start().strip_prefix('=').map(str::trim_ascii_start)
            {
                rest = &value[value_length(value)?..];
                attributes.push((attribute, text.len() - value.len()..text.len() - rest.len()));
            }
        }
        None
    }

    /// How much of `following` comes before this element's closing tag.
    pub(crate) fn content_length(&self, following: &str) -> usize {
        let closes = |at: &usize| {
            following.get(at + 2..at + 2 + self.name.len()).is_some_and(|name| self.is(&[name]))
        };
        following.match_indices("</").map(|(at, _)| at).find(closes).unwrap_or(following.len())
    }

    pub(crate) fn is(&self, names: &[&str]) -> bool {
        names.iter().any(|name| self.name.eq_ignore_ascii_case(name))
    }
}

fn value_length(text: &str) -> Option<usize> {
    match text.chars().next()? {
        quote @ ('"' | '\'') => Some(text[1..].find(quote)? + 2),
        _ => Some(
            split_while(text, |b| !b.is_ascii_whitespace() && !b"\"'=<>`".contains(&b)).0.len(),
        )
        .filter(|n| *n > 0),
    }
}

/// Splits before the first byte that fails the test, which must treat all non-ASCII bytes alike.
pub(crate) fn split_while(text: &str, test: impl Fn(u8) -> bool) -> (&str, &str) {
    text.split_at(text.bytes().position(|byte| !test(byte)).unwrap_or(text.len()))
}
