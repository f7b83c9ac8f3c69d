//! An address in running text, which GitHub, Obsidian and Jupyter Book make a link.

use super::references::FIRST_UNSPACED;
use super::{Find, Found, Leaf, Scanner};

impl Scanner<'_> {
    /// The address whose `://` is at `at`.
    pub(super) fn bare_address(&self, at: usize) -> Option<Find> {
        let rest = self.source[at..].strip_prefix("://")?;
        let line = self.source.get(self.content_start..at)?;
        let before = line.strip_suffix("https").or_else(|| line.strip_suffix("http"))?;
        let starts_word = before.chars().next_back().is_none_or(|c| {
            c.is_whitespace() || "(*:|".contains(c) || c >= FIRST_UNSPACED || before.ends_with("^[")
        });
        let is_in_link = before.ends_with("](")
            || before.trim_end().ends_with("]:") && !before.trim_start().starts_with("[^")
            || self.open_brackets.last().is_some_and(|open| !self.opens_footnote(*open));
        if !starts_word || is_in_link || matches!(self.leaf, Leaf::Html(_)) {
            return None;
        }
        let typed = &rest[..length(rest)];
        // With an escape or a variable in it, this is only a part of the address.
        let is_whole = !rest[typed.len()..].starts_with(['\\', '{']);
        let span = self.content_start + before.len()..at + 3 + without_punctuation(typed).len();
        (is_whole && typed.starts_with(char::is_alphanumeric))
            .then_some(Find { found: Found::Address, span })
    }
}

/// Up to a space, a comment, or a bracket that closes one outside the address.
fn length(text: &str) -> usize {
    let mut depth = 0;
    let ends_it = |&(at, character): &(usize, char)| match character {
        '(' => {
            depth += 1;
            false
        }
        ')' => {
            depth -= 1;
            depth < 0
        }
        '%' => text[at..].starts_with("%%"),
        '<' | '>' | '[' | ']' | '{' | '}' | '`' | '|' | '"' | '\\' | '^' => true,
        _ if character.is_ascii() => !character.is_ascii_graphic(),
        // Such letters are a part of the address only where they start a part of its path.
        FIRST_UNSPACED.. if text[..at].ends_with(|c: char| c.is_ascii_alphanumeric()) => true,
        _ => !character.is_alphanumeric(),
    };
    text.char_indices().find(ends_it).map_or(text.len(), |(at, _)| at)
}

fn without_punctuation(address: &str) -> &str {
    address.trim_end_matches(['.', ',', ':', ';', '?', '!', '*', '_', '~', '\'', '('])
}
