//! What other tools put between double braces, and MkDocs's snippets and includes.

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
    /// `{% include "path" %}` or `{% include-markdown "path" options %}`
    Jinja { path: Word, options: String },
    /// `{{ key }}`, in MyST and MkDocs
    Substitution(Word),
}

impl Shortcode {
    /// The one that starts at `at`, and its end.
    pub(in crate::parse) fn read(source: &str, at: usize) -> Option<(Self, usize)> {
        let rest = &source[at..];
        let rest = &rest[..rest.floor_char_boundary(LONGEST)];
        if rest.starts_with("{%") {
            return Self::read_jinja(rest, at);
        }
        let line = rest.split('\n').next()?;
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
        } else if length > 0 && whole.text.chars().all(|c| c.is_alphanumeric() || "_.".contains(c))
        {
            Self::Substitution(whole)
        } else {
            return None;
        };
        Some((shortcode, end))
    }

    /// `text` is at `at`. The tag may take several lines.
    fn read_jinja(text: &str, at: usize) -> Option<(Self, usize)> {
        let tag = text.split_once("%}").filter(|it| !it.0.contains("\n\n"))?.0;
        let (name, rest) = tag.split_once(['"', '\''])?;
        let name = name.trim_matches(|c: char| c.is_whitespace() || "{%-".contains(c));
        let start = tag.len() - rest.len();
        let (path, options) = rest.split_once(&tag[start - 1..start])?;
        let (path, options) = (Word::at(path, at + start), options.replace(['\n', '\t'], " "));
        matches!(name, "include" | "include-markdown")
            .then(|| (Self::Jinja { path, options }, at + tag.len() + 2))
    }

    pub(in crate::parse) fn dialect(&self) -> Dialect {
        match self {
            Self::Quarto { .. } => Dialect::Quarto,
            Self::MdBook { .. } => Dialect::MdBook,
            Self::Snippet(_) | Self::Jinja { .. } => Dialect::MkDocs,
            Self::Substitution(_) => Dialect::Myst,
        }
    }
}

impl Scanner<'_> {
    pub(super) fn shortcode(&self, at: usize) -> Option<(Found, usize)> {
        // A third brace is how Quarto shows one.
        let (shortcode, end) =
            Shortcode::read(self.source, at).filter(|_| self.character_before(at) != Some('{'))?;
        let is_read = match (&shortcode, self.dialect) {
            // In a link's address, nothing would fill it in.
            (Shortcode::Substitution(_), Dialect::MkDocs) => !self.source[..at].ends_with("]("),
            // These may be ordinary text, and the others are not.
            (Shortcode::Substitution(_) | Shortcode::Jinja { .. }, it) => it == shortcode.dialect(),
            _ => true,
        };
        is_read.then(|| (Found::Shortcode(Box::new(shortcode)), end))
    }

    /// A snippet is a whole line.
    pub(super) fn snippet(&self, at: usize) -> Option<Find> {
        let (found, end) = self.source[at..].starts_with(SNIPPET).then(|| self.shortcode(at))??;
        Some(Find { found, span: at..end })
    }
}
