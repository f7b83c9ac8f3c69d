//! A formula's comments are the author's own, and must reach no reader.

use std::borrow::Cow;
use std::ops::Range;

use crate::lexeme::{Lexeme, Lexemes, is_letter};
use crate::problem::Problem;

/// `tex` as it may be published: with neither `% …` nor `<!-- … -->`, and with the same meaning.
///
/// ```
/// assert_eq!(carom_tex::without_comments(r"p = m v% ask in class"), "p = m v");
/// ```
pub fn without_comments(tex: &str) -> Cow<'_, str> {
    rewritten(tex, |shown, comment, after| {
        if comment.starts_with('%') {
            // A blank line would end the formula, if it were pasted into LaTeX.
            let line = shown.trim_end_matches([' ', '\t']);
            if line.is_empty() || line.ends_with('\n') {
                shown.truncate(line.len());
            } else if comment.ends_with('\n') {
                shown.push('\n');
            }
        } else if shown.ends_with(is_letter) && after.starts_with(is_letter) {
            shown.push(' ');
        }
    })
}

/// `tex` with spaces for its comments, so that a span means the same in both.
pub(crate) fn blanked(tex: &str) -> Cow<'_, str> {
    rewritten(tex, |shown, comment, _| shown.extend(std::iter::repeat_n(' ', comment.len())))
}

pub(crate) fn unclosed(tex: &str) -> Option<Problem> {
    let (_, span) = comments(tex).find(|(lexeme, _)| *lexeme == Lexeme::UnclosedComment)?;
    let opener = span.start..span.start + "<!--".len();
    Some(Problem::new(opener, "this `<!--` is never closed", "add its `-->`, inside the formula"))
}

/// `stand_in` takes the text so far, a comment and what follows it, and writes anything that takes its place.
fn rewritten(tex: &str, stand_in: impl Fn(&mut String, &str, &str)) -> Cow<'_, str> {
    let mut shown = String::new();
    let mut copied = 0;
    for (_, span) in comments(tex) {
        shown.push_str(&tex[copied..span.start]);
        copied = span.end;
        stand_in(&mut shown, &tex[span], &tex[copied..]);
    }
    if copied == 0 { Cow::Borrowed(tex) } else { Cow::Owned(shown + &tex[copied..]) }
}

fn comments(tex: &str) -> impl Iterator<Item = (Lexeme<'_>, Range<usize>)> {
    let may_have_one = tex.contains('%') || tex.contains('!');
    Lexemes::of(if may_have_one { tex } else { "" })
        .filter(|(lexeme, _)| !matches!(lexeme, Lexeme::Char(_) | Lexeme::Command(_)))
}
