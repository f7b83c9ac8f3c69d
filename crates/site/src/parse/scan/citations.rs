//! Citations: Pandoc's `[see @key, p. 3]` and `@key`, LaTeX's `\cite{key}`, and MyST's roles.

use super::lookahead::Reach;
use super::math::command;
use super::references::FIRST_UNSPACED;
use super::{Found, Scanner};
use crate::dialect::Dialect;
use crate::lesson::{Citation, TargetKind, Word};

/// The bound keeps a line of brackets from taking quadratic time.
const LONGEST: usize = 1000;

/// Some works that are cited together.
pub(in crate::parse) struct Cite {
    pub manner: Manner,
    pub items: Vec<CiteItem>,
    /// Whether it is a bare `@key`, which may only be someone's name.
    pub is_bare: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::parse) enum Manner {
    /// `(Euler 1736)`
    Bracketed,
    /// `Euler (1736)`
    InText,
    /// `Euler 1736`
    Unbracketed,
    /// `Figure 1, Figure 2`
    Labels,
    Author,
    Year,
    /// The work is listed, and nothing is shown.
    Silent,
}

#[derive(Default)]
pub(in crate::parse) struct CiteItem {
    pub before: Word,
    pub key: Word,
    pub after: Word,
    pub omits_author: bool,
    /// Whether it names a figure or the like, among works.
    pub is_label: bool,
    /// Whether a line starts with `(@key)`.
    pub may_be_example: bool,
}

impl Scanner<'_> {
    /// `@key`, or `@key [p. 3]`.
    pub(super) fn bare_citation(&mut self, at: usize) -> Option<(Found, usize)> {
        let is_joined = |c: char| c.is_alphanumeric() && c < FIRST_UNSPACED || ".+/[@".contains(c);
        let is_apart = || {
            !self.character_before(at).is_some_and(is_joined) || self.source[..at].ends_with("^[")
        };
        if !is_apart() {
            return None;
        }
        let (key, mut end) = key_at(self.source, at)?;
        if self.may_define_example(&key.text) {
            let item = CiteItem { key, may_be_example: true, ..CiteItem::default() };
            return Some((cite(Manner::InText, vec![item], true), end));
        }
        if !self.has_bibliography {
            let is_label = may_be_label(&key.text, self.dialect);
            return is_label.then_some((Found::Reference(key, Citation::Mention), end));
        }
        let mut item = CiteItem { key, ..CiteItem::default() };
        if self.source[end..].starts_with(" [")
            && let Some((after, close)) = self.bracketed(end + 1)
            && !after.text.contains(['@', '^'])
            && !self.defines_link(&after.text)
        {
            (item.after, end) = (after, close);
        }
        Some((cite(Manner::InText, vec![item], true), end))
    }

    /// `[see @a, p. 3; -@b]`, or labels alone: `[Chapter -@sec-a]`.
    pub(super) fn bracketed_citation(&mut self, at: usize) -> Option<(Found, usize)> {
        let rest = &self.source[at + 1..];
        let has_key = rest[rest.find(['@', '[', ']'])?..].starts_with('@');
        let (inside, end) = (has_key && !self.opens_footnote(at)).then(|| self.bracketed(at))??;
        // A semicolon that no key follows is a part of the note before it.
        let mut starts = vec![0];
        starts.extend(inside.text.match_indices(';').map(|(at, _)| at + 1).filter(|start| {
            inside.text[*start..].split(';').next().is_some_and(|part| part.contains('@'))
        }));
        starts.push(inside.text.len() + 1);
        let items = starts.windows(2).map(|it| pandoc_item(&inside.part(it[0]..it[1] - 1)));
        let mut items: Vec<_> = items.collect::<Option<_>>()?;
        let is_quarto = self.dialect == Dialect::Quarto;
        for item in &mut items {
            item.is_label |= is_quarto && may_be_label(&item.key.text, self.dialect);
        }
        if items.iter().any(|item| !item.is_label) {
            return self.has_bibliography.then(|| (cite(Manner::Bracketed, items, false), end));
        }
        // Outside Quarto, the brackets of `[see @fig-a]` are the author's own.
        let is_plain = |item: &CiteItem| item.omits_author || item.before.text.is_empty();
        if !is_quarto && !items.iter().all(is_plain) || self.defines_link(&inside.text) {
            return None;
        }
        // A prefix stands in place of "Figure".
        items.iter_mut().for_each(|item| item.omits_author |= !item.before.text.is_empty());
        Some((cite(Manner::Labels, items, false), end))
    }

    /// What is in the brackets at `at` and where they end, unless they are a link's or a span's.
    fn bracketed(&mut self, at: usize) -> Option<(Word, usize)> {
        let (inside, end) = self.enclosed(at, '[', ']')?;
        let after = &self.source[end..];
        let is_link = after.starts_with(['(', '[', '{']) && !after.starts_with("[@");
        (!is_link || after.starts_with("[^")).then_some((inside, end))
    }

    fn enclosed(&mut self, at: usize, open: char, close: char) -> Option<(Word, usize)> {
        let source = self.source;
        let rest = source[at..source.floor_char_boundary(at + LONGEST)].strip_prefix(open)?;
        let inside =
            &rest[..rest.find([open, close]).filter(|it| rest[*it..].starts_with(close))?];
        let end = at + 1 + inside.len();
        // A comment must not be cut in two.
        let has_comment = ["<", "%%", "{#", "{%", "{>>"].iter().any(|it| inside.contains(it));
        (!has_comment && self.reaches(at, end, Reach::Paragraph))
            .then(|| (self.excerpt(at + 1..end).to_word(), end + 1))
    }

    /// `\citep[see][p. 3]{a, b}`
    pub(super) fn latex_citation(&mut self, at: usize) -> Option<(Found, usize)> {
        let (name, rest) = command(&self.source[at..]);
        let manner = match name {
            _ if !self.has_bibliography => return None,
            "cite" | "citep" | "Citep" | "parencite" | "autocite" | "footcite" | "citeyearpar" => {
                Manner::Bracketed
            }
            "citet" | "Citet" | "textcite" | "Textcite" => Manner::InText,
            "citealp" | "citealt" => Manner::Unbracketed,
            "citeauthor" => Manner::Author,
            "citeyear" => Manner::Year,
            "nocite" => Manner::Silent,
            _ => return None,
        };
        let mut end = self.source.len() - rest.strip_prefix('*').unwrap_or(rest).len();
        let (mut before, mut after) = (Word::default(), Word::default());
        for _ in 0..2 {
            if let Some((mut note, close)) = self.enclosed(end, '[', ']') {
                note.text = note.text.replace('~', " ");
                (before, after, end) = (after, note, close);
            }
        }
        let (keys, end) = self.enclosed(end, '{', '}')?;
        let mut items = listed_items(&keys);
        items.first_mut()?.before = before;
        items.last_mut()?.after = after;
        items.iter_mut().for_each(|item| item.omits_author = name == "citeyearpar");
        Some((cite(manner, items, false), end))
    }
}

impl Cite {
    /// ``{cite:t}`a, {see}b{p. 3}` ``
    pub(in crate::parse) fn of_role(name: &str, content: &Word) -> Option<Self> {
        let form = name.strip_prefix("foot").unwrap_or(name).strip_prefix("cite")?;
        let manner = match form.trim_end_matches('s') {
            "" | ":p" | ":label" | ":labelpar" | ":yearpar" | ":authorpar" => Manner::Bracketed,
            ":t" | ":ct" => Manner::InText,
            ":alp" => Manner::Unbracketed,
            ":author" | ":cauthor" => Manner::Author,
            ":year" => Manner::Year,
            ":empty" => Manner::Silent,
            _ => return None,
        };
        let mut items = listed_items(content);
        items.iter_mut().for_each(|item| item.omits_author = form == ":yearpar");
        Some(Self { manner, items, is_bare: false })
    }
}

/// In MyST, `@name` may be any label. Quarto has kinds of label that carom does not number.
pub(in crate::parse) fn may_be_label(key: &str, dialect: Dialect) -> bool {
    let kinds = ["lst-", "tip-", "nte-", "wrn-", "imp-", "cau-"];
    dialect == Dialect::Myst
        || dialect == Dialect::Quarto && kinds.iter().any(|kind| key.starts_with(kind))
}

fn cite(manner: Manner, items: Vec<CiteItem>, is_bare: bool) -> Found {
    Found::Cite(Box::new(Cite { manner, items, is_bare }))
}

/// The key after the `@` at `at`, and where it ends. Punctuation counts only singly, and inside it.
fn key_at(text: &str, at: usize) -> Option<(Word, usize)> {
    let rest = &text[at + 1..text.floor_char_boundary(at + LONGEST)];
    if let Some(braced) = rest.strip_prefix('{') {
        let key = &braced[..braced.find(['}', ' ', '\n'])?];
        let is_closed = !key.is_empty() && braced[key.len()..].starts_with('}');
        return is_closed.then(|| (Word::at(key, at + 2), at + key.len() + 3));
    }
    let is_spaced = rest.starts_with(|c| c < FIRST_UNSPACED);
    let is_letter = |c: char| c.is_alphanumeric() && (c < FIRST_UNSPACED || !is_spaced);
    let ends_key = |&(at, c): &(usize, char)| {
        let joins = || "_:.#&-+?/".contains(c) && rest[at + 1..].starts_with(is_letter);
        !is_letter(c) && !joins()
    };
    let key = &rest[..rest.char_indices().find(ends_key).map_or(rest.len(), |(at, _)| at)];
    let is_key = key.starts_with(|c| is_letter(c) || c == '_');
    is_key.then(|| (Word::at(key, at + 1), at + 1 + key.len()))
}

/// `see -@key, p. 3`
fn pandoc_item(part: &Word) -> Option<CiteItem> {
    let at = part.text.find('@')?;
    let before = part.text[..at].strip_suffix('-').unwrap_or(&part.text[..at]);
    let (key, end) = key_at(&part.text, at)?;
    let is_apart = before.is_empty() || before.ends_with(char::is_whitespace);
    is_apart.then(|| CiteItem {
        is_label: TargetKind::of_label(&key.text).is_some(),
        before: part.part(0..before.len()),
        key: part.part(key.span),
        after: part.part(end + usize::from(part.text[end..].starts_with(','))..part.text.len()),
        omits_author: before.len() < at,
        may_be_example: false,
    })
}

/// Keys with commas between them, each perhaps with `{text}` before and after it.
fn listed_items(list: &Word) -> Vec<CiteItem> {
    let mut items = vec![CiteItem::default()];
    let mut at = 0;
    while let Some((first, item)) = list.text[at..].chars().next().zip(items.last_mut()) {
        let rest = &list.text[at..];
        at += match first {
            ',' | ';' => {
                items.push(CiteItem::default());
                1
            }
            '{' => {
                let length = rest.find('}').unwrap_or(rest.len());
                let is_before = item.key.text.is_empty();
                *(if is_before { &mut item.before } else { &mut item.after }) =
                    list.part(at + 1..at + length);
                rest.len().min(length + 1)
            }
            ' ' | '@' => 1,
            _ => {
                let length = rest.find([',', ';', '{']).unwrap_or(rest.len());
                item.key = list.part(at..at + length);
                length
            }
        };
    }
    items.retain(|item| !item.key.text.is_empty());
    items
}
