//! Respells a graph in the part of Graphviz's language that the library reads rightly.

use super::labels::NAME_MARK;

const KEYWORDS: [&str; 6] = ["strict", "graph", "digraph", "subgraph", "node", "edge"];

enum Token<'a> {
    /// A name, a number or a string, as it is to stand between quotes.
    Id(String),
    Keyword(&'static str),
    Sign(&'a str),
}

/// With no comments, and every name in quotes. There is none if a string or a comment has no end.
pub(super) fn respelled(dot: &str) -> Option<String> {
    let mut tokens = Vec::new();
    let mut rest = dot.trim_start();
    while !rest.is_empty() {
        rest = read_token(rest, &mut tokens)?.trim_start();
    }
    let spelled = tokens.iter().map(|token| match token {
        Token::Id(id) => format!("\"{id}\" "),
        Token::Keyword(text) | Token::Sign(text) => format!("{text} "),
    });
    Some(spelled.collect())
}

/// Gives what follows it.
fn read_token<'a>(text: &'a str, tokens: &mut Vec<Token<'a>>) -> Option<&'a str> {
    if text.starts_with("//") || text.starts_with('#') {
        return Some(text.split_once('\n').map_or("", |(_, rest)| rest));
    }
    if let Some(comment) = text.strip_prefix("/*") {
        return Some(comment.split_once("*/")?.1);
    }
    if let Some(inside) = text.strip_prefix('"') {
        let mut id = String::new();
        if let [.., Token::Id(first), Token::Sign("+")] = &mut tokens[..] {
            id = std::mem::take(first);
            tokens.truncate(tokens.len() - 2);
        }
        let is_value = matches!(tokens.last(), Some(Token::Sign("=")));
        let rest = read_string(inside, is_value, &mut id)?;
        tokens.push(Token::Id(id));
        return Some(rest);
    }
    let (word, rest) = text.split_at(word_length(text));
    if let Some(keyword) = KEYWORDS.into_iter().find(|it| it.eq_ignore_ascii_case(word)) {
        // The library wants a semicolon between a lone node and a keyword.
        if matches!(tokens.last(), Some(Token::Id(_))) {
            tokens.push(Token::Sign(";"));
        }
        tokens.push(Token::Keyword(keyword));
    } else if !word.is_empty() {
        tokens.push(Token::Id(word.to_owned()));
    } else {
        let is_edge = text.starts_with("->") || text.starts_with("--");
        let (sign, rest) = text.split_at_checked(if is_edge { 2 } else { 1 })?;
        match (tokens.last(), sign) {
            // Two lists of attributes are one.
            (Some(Token::Sign("]")), "[") => drop(tokens.pop()),
            _ => tokens.push(Token::Sign(sign)),
        }
        return Some(rest);
    }
    Some(rest)
}

/// Of the name or the number that starts `text`.
fn word_length(text: &str) -> usize {
    let in_number = |c: char| c.is_ascii_digit() || c == '.';
    let in_name =
        |c: char| c.is_ascii_alphanumeric() || c == '_' || !c.is_ascii() && !c.is_whitespace();
    let unsigned = text.strip_prefix('-').unwrap_or(text);
    let rest = match unsigned.starts_with(in_number) {
        true => unsigned.trim_start_matches(in_number),
        false => text.trim_start_matches(in_name),
    };
    text.len() - rest.len()
}

/// Gives what follows the closing quote.
fn read_string<'a>(inside: &'a str, is_value: bool, id: &mut String) -> Option<&'a str> {
    let mut characters = inside.chars();
    loop {
        match characters.next()? {
            '"' => return Some(characters.as_str()),
            '\\' => match characters.next()? {
                '\n' => {}
                'r' => id.push('\n'),
                letter @ ('N' | 'G' | 'E' | 'T' | 'H') if is_value => {
                    id.extend([NAME_MARK, letter])
                }
                escaped => id.extend(['\\', escaped]),
            },
            '\t' | NAME_MARK => id.push(' '),
            character => id.push(character),
        }
    }
}
