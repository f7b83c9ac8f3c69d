//! Turns what a reader pasted, from TeX or a word processor, into what they could have typed.

use crate::cursor::{Cursor, FRACTIONS, SUPERSCRIPTS};

const RAISED: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ᐟⁿⁱˣʸᵃᵇᵏᵐᵗ";
const ON_THE_LINE: &str = "0123456789+-()/nixyabkmt";

/// It recurses once for each character at most, so the caller must limit the length.
pub(crate) fn tidy(text: &str) -> String {
    let mut cursor = Cursor::new(text);
    let mut tidied = String::new();
    while !cursor.rest.is_empty() {
        piece(&mut cursor, &mut tidied);
    }
    // A full stop ends the reader's sentence.
    tidied.trim().trim_end_matches('.').to_owned()
}

fn piece(cursor: &mut Cursor, tidied: &mut String) {
    if RAISED.contains(cursor.peek()) {
        return raised(&cursor.run(|it| RAISED.contains(it)), tidied);
    }
    let character = cursor.advance();
    if let Some((_, fraction)) = FRACTIONS.iter().find(|it| it.0 == character) {
        // `2½` is a mixed number.
        let whole = tidied.split_off(tidied.trim_end_matches(|it: char| it.is_ascii_digit()).len());
        let plus = if whole.is_empty() { "" } else { "+" };
        return tidied.extend(["(", &whole, plus, fraction, ")"]);
    }
    match character {
        '\\' => command(cursor, tidied),
        '_' if cursor.peek() == '{' => tidied.extend(["_", argument(cursor).trim()]),
        '{' | '[' => tidied.push('('),
        '}' | ']' => tidied.push(')'),
        '$' | '\u{200c}'..='\u{200f}' | '\u{2061}' | '\u{2066}'..='\u{2069}' | '\u{feff}' => {}
        '\u{2062}' | '~' => tidied.push(' '),
        _ => tidied.push(ordinary(character)),
    }
}

/// The parser reads a raised whole number as it is.
fn raised(run: &str, tidied: &mut String) {
    if run.trim_start_matches('⁻').chars().all(|it| SUPERSCRIPTS.contains(&it)) {
        return tidied.push_str(run);
    }
    let lowered = |raised| RAISED.chars().zip(ON_THE_LINE.chars()).find(|it| it.0 == raised);
    tidied.push_str("^(");
    tidied.extend(run.chars().filter_map(lowered).map(|pair| pair.1));
    tidied.push(')');
}

fn ordinary(character: char) -> char {
    let counted = |first: char, plain: char| {
        char::from_u32(character as u32 - first as u32 + plain as u32).unwrap_or(character)
    };
    match character {
        '𝐴'..='𝑍' => counted('𝐴', 'A'),
        '𝑎'..='𝑧' => counted('𝑎', 'a'),
        '𝛢'..='𝛺' => counted('𝛢', 'Α'),
        '𝛼'..='𝜔' => counted('𝛼', 'α'),
        'ℎ' => 'h',
        'ℏ' => 'ħ',
        'ϵ' | '𝜖' => 'ε',
        'ϕ' | '𝜙' => 'φ',
        'ϑ' => 'θ',
        '∆' => 'Δ',
        '′' => '\'',
        '∣' | '│' => '|',
        '∗' | '✕' => '*',
        'ˆ' => '^',
        '≈' => '=',
        _ => character,
    }
}

/// A TeX command's argument: a group without its braces, or else one piece.
fn argument(cursor: &mut Cursor) -> String {
    let mut tidied = String::new();
    cursor.skip_spaces();
    if cursor.peek() == '{' {
        return group(cursor, ['{', '}']);
    } else if !cursor.rest.is_empty() {
        piece(cursor, &mut tidied);
    }
    tidied
}

fn group(cursor: &mut Cursor, [open, close]: [char; 2]) -> String {
    let mut tidied = String::new();
    let mut depth = 0;
    cursor.advance();
    while !cursor.rest.is_empty() {
        depth += i32::from(cursor.peek() == open) - i32::from(cursor.peek() == close);
        if depth < 0 {
            cursor.advance();
            return tidied;
        }
        piece(cursor, &mut tidied);
    }
    // What was never closed must not be read as if it had been.
    tidied + "("
}

fn command(cursor: &mut Cursor, tidied: &mut String) {
    let word = cursor.run(|it| it.is_ascii_alphabetic());
    match word.as_str() {
        "" => match cursor.advance() {
            '{' => tidied.push('('),
            '}' => tidied.push(')'),
            '(' | ')' | '[' | ']' | ',' | ';' | ':' | '!' | ' ' => tidied.push(' '),
            _ => tidied.push('\\'),
        },
        "frac" | "dfrac" | "tfrac" => {
            tidied.extend(["((", &argument(cursor), ")/(", &argument(cursor), "))"]);
        }
        "binom" => tidied.extend([" binomial(", &argument(cursor), ", ", &argument(cursor), ")"]),
        "sqrt" if cursor.peek() == '[' => {
            let degree = group(cursor, ['[', ']']);
            tidied.extend([" root(", &argument(cursor), ", ", &degree, ")"]);
        }
        "sqrt" => tidied.extend(["√(", &argument(cursor), ")"]),
        "mathrm" | "mathit" | "text" | "operatorname" => tidied.push_str(&argument(cursor)),
        "left" | "right" | "big" | "Big" | "bigl" | "bigr" | "Bigl" | "Bigr" => {}
        "displaystyle" | "rm" | "quad" => tidied.push(' '),
        "cdot" | "times" => tidied.push('*'),
        "div" => tidied.push('/'),
        "lvert" | "rvert" | "vert" => tidied.push('|'),
        "circ" if tidied.ends_with('^') => {
            tidied.pop();
            tidied.push('°');
        }
        _ => {
            // In `a\sin x` the `a` is a factor, and in `\Delta T` the space is none.
            if word.ends_with("sin") || word.starts_with("cos") || word.ends_with("tan") {
                tidied.push(' ');
            }
            tidied.push_str(&word);
            if word == "Delta" {
                cursor.skip_spaces();
            }
        }
    }
}
