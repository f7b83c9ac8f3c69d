//! The plainest part of mhchem: formulas, charges, isotopes and arrows. The rest is refused, not guessed at.

use crate::problem::{Problem, Result};
use crate::token::{Token, text_of};

const SIGNS: [(&str, &str); 7] = [
    ("->", r"\longrightarrow "),
    ("<-", r"\longleftarrow "),
    ("<->", r"\longleftrightarrow "),
    ("<=>", r"\rightleftharpoons "),
    ("+", "+"),
    ("=", "="),
    ("*", r"\cdot "),
];

pub(super) fn formula(call: &Token, typed: &[Token]) -> Result<Vec<Token>> {
    let mut tex = String::from(r"\ensuremath{");
    for word in typed.split(|token| token.is(' ')).map(text_of) {
        let sign = SIGNS.iter().find(|(typed, _)| *typed == word).map(|(_, tex)| (*tex).to_owned());
        tex += &sign.or_else(|| species(&word)).ok_or_else(|| {
            Problem::new(call.span(), format!(r"\ce cannot read `{word}`"), r"it knows formulas, charges, isotopes and plain arrows; write the rest with \mathrm")
        })?;
    }
    Ok(call.spawn(&(tex + "}")))
}

/// Such as `2H2O`, `SO4^2-` or `^{14}_6C`.
fn species(word: &str) -> Option<String> {
    let (count, mut rest) = split_while(word, |c| c.is_ascii_digit() || c == '/' || c == '.');
    let mut tex = format!(r"{count}{}\mathrm{{{{}}", if count.is_empty() { "" } else { r"\," });
    while let Some(first) = rest.chars().next() {
        let (piece, after) = match first {
            '^' | '_' if rest[1..].starts_with('{') => rest[2..].split_once('}')?,
            '^' | '_' => split_while(&rest[1..], |c| c.is_ascii_digit() || "+-".contains(c)),
            '0'..='9' => split_while(rest, |c| c.is_ascii_digit()),
            '+' | '-' if rest.len() == 1 || rest[1..].starts_with('(') => rest.split_at(1),
            _ => split_while(rest, |c| c.is_ascii_alphabetic() || "()[]".contains(c)),
        };
        tex += &match first {
            _ if piece.is_empty() => return None,
            '^' | '+' | '-' => format!("^{{{piece}}}"),
            '_' | '0'..='9' => format!("_{{{piece}}}"),
            _ => piece.to_owned(),
        };
        rest = after;
    }
    Some(tex + "}")
}

fn split_while(text: &str, test: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|c| !test(c)).unwrap_or(text.len()))
}
