//! TeX's tokens. Each remembers the place in the author's formula that it is blamed on.

use std::ops::Range;
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Kind {
    /// Any run of white space is one `' '`.
    Char(char),
    /// With its backslash.
    Command(Arc<str>),
}

#[derive(Clone, Debug)]
pub(crate) struct Token {
    pub kind: Kind,
    pub start: u32,
    pub end: u32,
    /// Keeps its built-in meaning, whatever the author defines.
    pub frozen: bool,
}

impl Token {
    pub(crate) fn span(&self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    pub(crate) fn char(&self) -> Option<char> {
        if let Kind::Char(character) = self.kind { Some(character) } else { None }
    }

    pub(crate) fn is(&self, character: char) -> bool {
        self.char() == Some(character)
    }

    /// Empty for a character.
    pub(crate) fn command(&self) -> &str {
        if let Kind::Command(name) = &self.kind { name } else { "" }
    }

    /// Another token, blamed on the same place.
    pub(crate) fn with(&self, character: char) -> Self {
        Self { kind: Kind::Char(character), ..*self }
    }

    pub(crate) fn blamed_on(&self, other: &Self) -> Self {
        Self { start: other.start, end: other.end, ..self.clone() }
    }

    /// carom's own TeX, written in this token's stead.
    pub(crate) fn spawn(&self, tex: &str) -> Vec<Self> {
        lex(tex).into_iter().map(|token| Self { kind: token.kind, frozen: true, ..*self }).collect()
    }

    pub(crate) fn write(&self, tex: &mut String) {
        match &self.kind {
            Kind::Char(character) => tex.push(*character),
            Kind::Command(name) => tex.push_str(name),
        }
    }
}

/// Tokens as they read, for a name or a number.
pub(crate) fn text_of(tokens: &[Token]) -> String {
    let mut text = String::new();
    tokens.iter().for_each(|token| token.write(&mut text));
    text.trim().to_owned()
}

pub(crate) fn is_letter(character: char) -> bool {
    character.is_ascii_alphabetic() || character == '@'
}

pub(crate) fn lex(tex: &str) -> Vec<Token> {
    let mut tokens: Vec<Token> = Vec::with_capacity(tex.len());
    let (mut at, mut skips_space, mut address_end) = (0, false, 0);
    while let Some(first) = tex[at..].chars().next() {
        let (start, rest) = (at, &tex[at..]);
        at += first.len_utf8();
        let kind = match first {
            '\\' => {
                let name = &rest[..command_length(rest)];
                at = start + name.len();
                if matches!(name, r"\href" | r"\url") {
                    address_end = rest.find('}').map_or(0, |end| start + end);
                }
                Kind::Command(if name[1..].trim().is_empty() { r"\ ".into() } else { name.into() })
            }
            '%' if start < address_end => Kind::Char('%'),
            '%' if is_percent_sign(&tex[..start], &rest[1..]) => Kind::Command(r"\%".into()),
            '%' => {
                at = rest.find('\n').map_or(tex.len(), |end| start + end + 1);
                skips_space = true;
                continue;
            }
            '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{2064}' | '\u{feff}' | '\u{ad}' => continue,
            space if space.is_whitespace() && skips_space => continue,
            space if space.is_whitespace() => Kind::Char(' '),
            other => Kind::Char(other),
        };
        skips_space = match &kind {
            Kind::Char(character) => *character == ' ',
            Kind::Command(name) => name[1..].chars().all(is_letter),
        };
        tokens.push(Token { kind, start: start as u32, end: at as u32, frozen: false });
    }
    tokens
}

/// `\verb` takes its text along.
pub(crate) fn command_length(tex: &str) -> usize {
    let letters = tex[1..].bytes().take_while(|byte| is_letter(char::from(*byte))).count();
    if letters == 0 {
        return 1 + tex[1..].chars().next().map_or(0, char::len_utf8);
    }
    let verbatim = (&tex[..=letters] == r"\verb").then(|| {
        let text = tex[5..].strip_prefix('*').unwrap_or(&tex[5..]);
        let (_, rest) = text.strip_prefix(|_| true)?.split_once(text.chars().next()?)?;
        Some(tex.len() - rest.len())
    });
    verbatim.flatten().unwrap_or(1 + letters)
}

/// Nobody who types `$50%$` means a comment, and reading it as one would lose the sign in silence.
fn is_percent_sign(before: &str, after: &str) -> bool {
    let ends_in_digit = |text: &str| text.ends_with(|c: char| c.is_ascii_digit());
    let is_last_line = || after.split_once('\n').is_none();
    ends_in_digit(before) && is_last_line()
        || ends_in_digit(before.trim_end_matches(' ')) && after.trim_start().is_empty()
}
