//! TeX's tokens. Each remembers the place in the author's formula that it is blamed on.

use std::ops::Range;
use std::sync::Arc;

use crate::lexeme::{Lexeme, Lexemes, is_letter};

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

pub(crate) fn lex(tex: &str) -> Vec<Token> {
    let mut tokens = Vec::with_capacity(tex.len());
    let mut skips_space = false;
    for (lexeme, span) in Lexemes::of(tex) {
        let kind = match lexeme {
            Lexeme::Command(name) if name[1..].trim().is_empty() => Kind::Command(r"\ ".into()),
            Lexeme::Command(name) => Kind::Command(name.into()),
            Lexeme::LineComment => {
                skips_space = true;
                continue;
            }
            Lexeme::HtmlComment | Lexeme::UnclosedComment => continue,
            Lexeme::Char(character) if is_invisible(character) => continue,
            Lexeme::Char(space) if space.is_whitespace() && skips_space => continue,
            Lexeme::Char(space) if space.is_whitespace() => Kind::Char(' '),
            Lexeme::Char(other) => Kind::Char(other),
        };
        skips_space = match &kind {
            Kind::Char(character) => *character == ' ',
            Kind::Command(name) => name[1..].chars().all(is_letter),
        };
        tokens.push(Token { kind, start: span.start as u32, end: span.end as u32, frozen: false });
    }
    tokens
}

/// What comes along, unseen, with TeX that is pasted from a web page.
fn is_invisible(character: char) -> bool {
    matches!(character, '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{2064}' | '\u{feff}' | '\u{ad}')
}
