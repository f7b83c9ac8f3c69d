//! References in running text: `\eqref{x}`, `@eq-x`, ``{role}`x` `` and `[[Note]]`.

use super::math::command;
use super::{Found, Scanner};
use crate::html::split_while;
use crate::lesson::{Citation, TargetKind, Word};

/// Scripts written without spaces start here, and their letters may touch a reference or an address.
pub(super) const FIRST_UNSPACED: char = '\u{2e80}';
const LONGEST_NAME: usize = 500;

impl Scanner<'_> {
    pub(super) fn latex_reference(&self, at: usize) -> Option<(Found, usize)> {
        let (name, rest) = command(&self.source[at..]);
        let citation = match name {
            "eqref" => Citation::Bracketed,
            "ref" => Citation::Number,
            "autoref" | "cref" | "Cref" => Citation::Named,
            _ => return None,
        };
        let (label, after) = split_while(rest.strip_prefix('{')?, |byte| !b"{}\n".contains(&byte));
        let end = self.source.len() - after.len();
        after.starts_with('}').then(|| {
            (
                Found::Reference(Word::trimmed(self.source, end - label.len()..end), citation),
                end + 1,
            )
        })
    }

    pub(super) fn at_reference(&self, at: usize) -> Option<(Found, usize)> {
        let in_address = |c: char| c.is_alphanumeric() && c < FIRST_UNSPACED || "._+-/".contains(c);
        let label =
            self.quarto_label(at).filter(|_| !self.character_before(at).is_some_and(in_address))?;
        let end = label.span.end;
        Some((Found::Reference(label, Citation::Named), end))
    }

    /// `[@eq-x]`, or `[-@eq-x]` for the number alone.
    pub(super) fn bracketed_reference(&self, at: usize) -> Option<(Found, usize)> {
        let bare = self.source[at..].strip_prefix('[')?.starts_with('-');
        let label = self.quarto_label(at + 1 + usize::from(bare))?;
        let end = label.span.end + 1;
        self.source[label.span.end..].strip_prefix(']').filter(|after| !after.starts_with('('))?;
        Some((Found::Reference(label, if bare { Citation::Number } else { Citation::Named }), end))
    }

    fn quarto_label(&self, at: usize) -> Option<Word> {
        let rest = self.source[at..].strip_prefix('@')?;
        let in_label = |c: char| {
            c.is_ascii_alphanumeric() || "-_:.".contains(c) || c.is_alphabetic() && c < '\u{2e80}'
        };
        let label = rest[..rest.find(|c| !in_label(c)).unwrap_or(rest.len())]
            .trim_end_matches(['-', '_', ':', '.']);
        TargetKind::of_label(label)?;
        // A capital asks Quarto for "Figure" in place of "figure".
        Some(Word::at(&(label[..1].to_lowercase() + &label[1..]), at + 1))
    }

    pub(super) fn role(&mut self, at: usize) -> Option<(Found, usize)> {
        let (name, rest) = split_while(&self.source[at + 1..], |byte| {
            byte.is_ascii_alphanumeric() || b"-_:".contains(&byte)
        });
        if !name.starts_with(|c: char| c.is_ascii_alphabetic()) || !rest.starts_with("}`") {
            return None;
        }
        let (content, end) = self.code_span(at + name.len() + 2)?;
        Some((Found::Role { name: Word::at(name, at + 1), content: self.excerpt(content) }, end))
    }

    /// Markdown would give up the picture whose text has a `[^name]`.
    pub(super) fn footnote_in_picture(&mut self, at: usize) -> Option<(Found, usize)> {
        let rest = self.source[at..].strip_prefix("[^")?;
        self.open_brackets.last().filter(|open| self.source[..**open].ends_with('!'))?;
        let (name, after) = split_while(rest, |byte| !b"[]\n".contains(&byte));
        let has_note = after.starts_with(']') && self.defines_link(&format!("^{name}"));
        has_note.then(|| (Found::FootnoteMark(name.to_owned()), at + name.len() + 3))
    }

    pub(super) fn wiki_link(&mut self, at: usize) -> Option<(Found, usize)> {
        let embed = self.source[at..].starts_with('!');
        let start = at + usize::from(embed) + 2;
        let rest = self.source[at + usize::from(embed)..].strip_prefix("[[")?;
        let rest = &rest[..rest.floor_char_boundary(LONGEST_NAME)];
        let (name, after_name) = split_while(rest, |byte| !b"[]|\n".contains(&byte));
        let text = match after_name.strip_prefix('|') {
            Some(text) => Some(text[..text.find("]]")?].to_owned())
                .filter(|text| !text.contains('\n') && !text.contains("[[")),
            None => None,
        };
        let inside = name.len() + text.as_ref().map_or(0, |text| text.len() + 1);
        // `[[1]](address)` is an ordinary link with brackets in its text.
        rest[inside..]
            .strip_prefix("]]")
            .filter(|after| !after.starts_with('(') && !name.trim().is_empty())?;
        // So are `[[1]]` and `[[1]][name]`, if a definition gives their address.
        let reference = rest[inside + 2..].strip_prefix('[').and_then(|it| it.split_once(']'));
        let names = [Some(&rest[..inside]), reference.map(|(name, _)| name)];
        if !embed && names.into_iter().flatten().any(|name| self.gives_address(name)) {
            return None;
        }
        // In a table, the bar is escaped.
        let name = Word::trimmed(self.source, start..start + name.trim_end_matches('\\').len());
        let text = text
            .map(|text| Word::trimmed(self.source, start + inside - text.len()..start + inside));
        Some((Found::WikiLink { name, text, embed }, start + inside + 2))
    }
}
