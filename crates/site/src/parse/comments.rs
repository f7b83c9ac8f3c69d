//! Comments in text that is never read as markdown, such as an option's value or a term's name.

use std::ops::Range;

use super::percent::is_remainder;
use crate::html::split_while;
use crate::lesson::{Excerpt, Word};
use crate::problem::Problem;

/// The ways to write a comment: each one's opener and closer.
pub(super) const DELIMITERS: [(&str, &str); 2] = [("<!--", "-->"), ("%%", "%%")];

pub(super) fn unclosed(opener: Range<usize>, closer: &str, hidden: &str) -> Problem {
    let message = format!("this comment is never closed, so it hides the rest of {hidden}");
    let hint = format!("end it with `{closer}`, or put it in backticks if it is meant as text");
    Problem::warning("comment", opener, message, hint)
}

pub(super) fn read_as_remainder(sign: Range<usize>) -> Problem {
    let message = "this `%%` is read as arithmetic, so what follows it is published";
    let hint = "if it opens a comment, end that with `%%`; if not, put the sum in backticks";
    Problem::note("comment", sign, message, hint)
}

/// `typed` with its comments cut out. One that is never closed takes all the rest with it.
pub(super) fn removed(typed: Excerpt, problems: &mut Vec<Problem>) -> Excerpt {
    let text = typed.text.as_str();
    if !DELIMITERS.iter().any(|(opener, _)| text.contains(opener)) {
        return typed;
    }
    let mut kept = Excerpt::default();
    let mut copied = 0;
    let mut at = 0;
    let mut has_code = true;
    while let Some(offset) = text[at..].find(['<', '%', '`', '\\']) {
        at += offset;
        let rest = &text[at..];
        let Some((opener, closer)) = DELIMITERS.iter().find(|it| rest.starts_with(it.0)) else {
            let (ticks, after) = split_while(rest, |byte| byte == b'`');
            at += match rest.as_bytes() {
                [b'\\', b'%' | b'<', ..] => 2,
                [b'`', ..] if has_code => {
                    let code = after.find(ticks);
                    has_code = code.is_some();
                    code.map_or(ticks.len(), |length| length + 2 * ticks.len())
                }
                _ => ticks.len().max(1),
            };
            continue;
        };
        if *opener == "%%" && is_remainder(text, at) && !rest[2..].contains(closer) {
            problems.push(read_as_remainder(typed.origins.range(at..at + 2)));
            at += 2;
            continue;
        }
        kept.append(&typed.part(copied..at));
        let Some(length) = rest[2..].find(closer) else {
            problems.push(unclosed(
                typed.origins.range(at..at + opener.len()),
                closer,
                "this text",
            ));
            return kept;
        };
        at += 2 + length + closer.len();
        copied = at;
    }
    kept.append(&typed.part(copied..text.len()));
    kept
}

pub(super) fn removed_from_word(word: &Word, problems: &mut Vec<Problem>) -> Word {
    removed(Excerpt::of(word), problems).to_word()
}

/// For text that ends where it is read, so that an open comment can hide nothing else.
pub(super) fn removed_from_text(text: &str) -> String {
    removed(Excerpt::of(&Word::at(text, 0)), &mut Vec::new()).text
}

/// Whether a comment may still be open at the end of `text`.
pub(super) fn is_left_open(text: &str) -> bool {
    let mut doubts = Vec::new();
    removed(Excerpt::of(&Word::at(text, 0)), &mut doubts);
    !doubts.is_empty()
}
