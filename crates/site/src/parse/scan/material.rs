//! Small notations, mostly Material's: keys, icons, abbreviations and `{: .class }`.

use super::{Find, Found, Leaf, Scanner};
use crate::dialect::Dialect;
use crate::html::split_while;
use crate::lesson::Word;
use crate::parse::attributes::Attributes;
use crate::parse::secrets;

const LONGEST_NAME: usize = 80;
const ICON_SETS: [&str; 5] = ["material-", "fontawesome-", "octicons-", "simple-", "lucide-"];
/// Icons only decorate, but for these, which may be all that a table's cell holds.
#[rustfmt::skip]
const SIGNS: [(&str, &str); 8] = [
    ("check", "✓"), ("close", "✗"), ("xmark", "✗"), ("x", "✗"),
    ("arrow-right", "→"), ("arrow-left", "←"), ("arrow-up", "↑"), ("arrow-down", "↓"),
];

impl Scanner<'_> {
    fn nearby(&self, at: usize) -> &str {
        &self.source[at..self.source.floor_char_boundary(at + LONGEST_NAME)]
    }

    /// A line that asks for the page's contents, which the theme lists anyway.
    pub(super) fn contents_marker(&self, at: usize) -> Option<(Found, usize)> {
        let starts_text = at == self.content_start && self.leaf == Leaf::Paragraph;
        let line = starts_text.then(|| self.nearby(at))?.lines().next()?.trim_end();
        let is_marker = line == "[[_TOC_]]"
            || self.dialect != Dialect::Plain && line.eq_ignore_ascii_case("[TOC]");
        is_marker.then_some((Found::Comment, at + line.len()))
    }

    /// `++ctrl+c++`
    pub(super) fn keys(&self, at: usize) -> Option<(Found, usize)> {
        let is_apart =
            !self.character_before(at).is_some_and(|c| c.is_ascii_alphanumeric() || c == '{');
        let rest = (self.dialect == Dialect::MkDocs && is_apart).then(|| self.nearby(at))?;
        let (inside, _) = rest.strip_prefix("++")?.split_once("++")?;
        let keys = inside.split('+').map(key_name).collect::<Option<_>>()?;
        Some((Found::Keys(keys), at + inside.len() + 4))
    }

    /// `:material-check:` or `:smile:`
    pub(super) fn icon(&self, at: usize) -> Option<(Found, usize)> {
        let rest = (self.dialect == Dialect::MkDocs).then(|| self.nearby(at + 1))?;
        let (name, after) = split_while(rest, |b| b.is_ascii_alphanumeric() || b"-_+".contains(&b));
        let is_apart = !self.character_before(at).is_some_and(|c| c.is_ascii_alphanumeric());
        after.strip_prefix(':').filter(|_| is_apart)?;
        let sign = match ICON_SETS.iter().find_map(|set| name.strip_prefix(set)) {
            Some(icon) => {
                let icon = icon.trim_start_matches("solid-").trim_start_matches("regular-");
                let is_it = |sign| {
                    icon.strip_prefix(sign).is_some_and(|it| it.is_empty() || it.starts_with('-'))
                };
                SIGNS.iter().find(|(sign, _)| is_it(*sign)).map_or("", |(_, sign)| sign)
            }
            None => emojis::get_by_shortcode(name)?.as_str(),
        };
        Some((Found::Sign(sign), at + name.len() + 2))
    }

    /// `*[SI]: Système international`, whose `[` is at `at`.
    pub(super) fn abbreviation(&mut self, at: usize) -> Option<Find> {
        if self.source.get(self.content_start..at) != Some("*") || self.leaf != Leaf::Paragraph {
            return None;
        }
        let end = self.end_of_line(at);
        let (short, long) = self.source[at..end].strip_prefix('[')?.split_once("]:")?;
        // A comment may run on past the line.
        let is_plain =
            !short.contains(['[', ']']) && !["<!", "%%"].iter().any(|it| long.contains(it));
        let short = Word::trimmed(self.source, at + 1..at + 1 + short.len());
        (is_plain && !short.text.is_empty() && !long.trim().is_empty()).then(|| Find {
            found: Found::Abbreviation { short: short.text, long: long.trim().to_owned() },
            span: at - 1..end,
        })
    }

    /// Pandoc's `` `<br>`{=html} ``
    pub(super) fn raw_inline(&mut self, at: usize) -> Option<(Found, usize)> {
        let (code, end) = (self.dialect == Dialect::Quarto).then(|| self.code_span(at))??;
        let rest = self.nearby(end).strip_prefix("{=")?;
        let (format, after) = split_while(rest, |byte| byte.is_ascii_alphanumeric());
        let html = format.starts_with("html").then(|| self.excerpt(code));
        after.starts_with('}').then_some((Found::Raw(html), end + format.len() + 3))
    }

    /// Attributes that are only for another tool's theme.
    pub(super) fn trailing_attributes(&self, at: usize) -> Option<(Found, usize)> {
        let before = self.character_before(at);
        let follows_code = before == Some('`') && self.opaque_until == at;
        let (attributes, end) = Attributes::read(self.source, at)?;
        let names_something = attributes.id.is_some() || !attributes.classes.is_empty();
        let is_certain = self.source[at..].starts_with("{:") || follows_code && names_something;
        let follows_inline = matches!(before, Some('`' | '*' | '_' | ':' | '>' | ']'));
        let is_read =
            is_certain || self.dialect == Dialect::MkDocs && (names_something || follows_inline);
        // What would make a whole block private is not passed over in silence.
        let is_honoured = follows_code || secrets::of_attributes(&attributes).is_none();
        (is_read && is_honoured && !matches!(self.leaf, Leaf::Html(_)))
            .then(|| (Found::TrailingAttributes(Box::new(attributes)), end))
    }
}

/// `Page Up` for `page-up`. A name in quotes is shown as it is.
fn key_name(typed: &str) -> Option<String> {
    if let Some(name) = typed.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        return Some(name.to_owned());
    }
    let capitalised = |word: &str| {
        let is_word = word.bytes().all(|byte| byte.is_ascii_alphanumeric());
        Some(word.get(..1).filter(|_| is_word)?.to_ascii_uppercase() + &word[1..])
    };
    Some(typed.split('-').map(capitalised).collect::<Option<Vec<_>>>()?.join(" "))
}
