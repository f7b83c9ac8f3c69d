//! What other tools put between double braces, and MkDocs's snippets.

use super::{Find, Found, Scanner};
use crate::dialect::Dialect;
use crate::lesson::Word;

const LONGEST: usize = 500;
pub(in crate::parse) const SNIPPET: &str = "--8<--";

pub(in crate::parse) enum Shortcode {
    /// `{{< name argument >}}`
    Quarto { name: Word, argument: Word },
    /// `{{#name argument}}`
    MdBook { name: Word, argument: Word },
    /// `--8<-- "argument"`
    Snippet(Word),
    /// MyST's `{{ key }}`
    Substitution(Word),
}

impl Shortcode {
    /// The one that starts at `at`, and its end.
    pub(in crate::parse) fn read(source: &str, at: usize) -> Option<(Self, usize)> {
        let rest = &source[at..];
        let line = rest[..rest.floor_char_boundary(LONGEST)].split('\n').next()?;
        if let Some(argument) = line.strip_prefix(SNIPPET) {
            let path = argument.trim().strip_prefix(['"', '\''])?.strip_suffix(['"', '\''])?;
            let start = at + line.find(['"', '\''])? + 1;
            return Some((Self::Snippet(Word::at(path, start)), at + line.len()));
        }
        let inside = line.strip_prefix("{{")?.split_once("}}")?.0;
        let end = at + inside.len() + 4;
        let whole = Word::trimmed(source, at + 2..end - 2);
        let called = |call: Word| {
            let name = call.text.find(char::is_whitespace).unwrap_or(call.text.len());
            (call.part(0..name), call.part(name..call.text.len()))
        };
        let length = whole.text.len();
        let shortcode = if length > 2 && inside.starts_with('<') && inside.ends_with('>') {
            let (name, argument) = called(whole.part(1..length - 1));
            Self::Quarto { name, argument }
        } else if whole.text.starts_with('#') {
            let (name, argument) = called(whole.part(1..length));
            Self::MdBook { name, argument }
        } else if length > 0 && whole.text.chars().all(|c| c.is_alphanumeric() || c == '_') {
            Self::Substitution(whole)
        } else {
            return None;
        };
        Some((shortcode, end))
    }

    pub(in crate::parse) fn dialect(&self) -> Dialect {
        match self {
            Self::Quarto { .. } => Dialect::Quarto,
            Self::MdBook { .. } => Dialect::MdBook,
            Self::Snippet(_) => Dialect::MkDocs,
            Self::Substitution(_) => Dialect::Myst,
        }
    }
}

impl Scanner<'_> {
    pub(super) fn shortcode(&self, at: usize) -> Option<(Found, usize)> {
        // A third brace is how Quarto shows one.
        let (shortcode, end) =
            Shortcode::read(self.source, at).filter(|_| self.character_before(at) != Some('{'))?;
        // `{{ x }}` may be ordinary text, and the others are not.
        let is_read =
            !matches!(shortcode, Shortcode::Substitution(_)) || self.dialect == Dialect::Myst;
        is_read.then(|| (Found::Shortcode(Box::new(shortcode)), end))
    }

    /// A snippet is a whole line.
    pub(super) fn snippet(&self, at: usize) -> Option<Find> {
        let (found, end) = self.source[at..].starts_with(SNIPPET).then(|| self.shortcode(at))??;
        Some(Find { found, span: at..end })
    }
}
