//! The numbered holes that the scanner leaves in markdown, where it has taken something out.

use std::fmt::Write;

// Unicode sets these aside for a program's own use. `decode` removes them from every source.
const HOLE_START: char = '\u{fdd0}';
const HOLE_END: char = '\u{fdd1}';
/// Starts a line that the scanner wrote, not the author.
pub(crate) const MARKER: char = '\u{fdd2}';

pub(crate) fn is_reserved(character: char) -> bool {
    (HOLE_START..=MARKER).contains(&character)
}

pub(crate) enum Piece<'a> {
    Text(&'a str),
    Hole(usize),
}

/// To markdown a hole is a word, so it pairs emphasis and splits cells around it as it should.
pub(crate) fn hole(index: usize) -> String {
    let mut hole = String::with_capacity(12);
    let _ = write!(hole, "{HOLE_START}{index}{HOLE_END}");
    hole
}

pub(crate) fn pieces(mut text: &str) -> impl Iterator<Item = Piece<'_>> {
    std::iter::from_fn(move || {
        let first = text.chars().next()?;
        if let Some((index, rest)) = leading_hole(text) {
            text = rest;
            return Some(Piece::Hole(index));
        }
        let end = text[first.len_utf8()..]
            .find(HOLE_START)
            .map_or(text.len(), |at| at + first.len_utf8());
        let (piece, rest) = text.split_at(end);
        text = rest;
        Some(Piece::Text(piece))
    })
}

/// The hole that `text` starts with, and what follows it.
pub(crate) fn leading_hole(text: &str) -> Option<(usize, &str)> {
    let inside = text.strip_prefix(HOLE_START)?;
    let (digits, rest) = inside.split_at(inside.bytes().take_while(u8::is_ascii_digit).count());
    Some((digits.parse().ok()?, rest.strip_prefix(HOLE_END)?))
}
