//! Markup that nothing has read, and that a reader would therefore see.
//!
//! This looks at what is published, so it also finds syntax that carom has never heard of.

use crate::lesson::{Kind, Node};
use crate::problem::Problem;
use crate::source::{Sources, Span};

const CODE: &str = "markup";
/// In one lesson, since a note on each of thousands would help nobody.
const MOST_NOTES: usize = 50;
const LONGEST_QUOTE: usize = 40;
/// How far after its opening a closing mark is looked for.
const REACH: usize = 300;

/// What stands between two marks anywhere in a line, and what it was probably meant to be.
#[rustfmt::skip]
const PAIRS: [(&str, &str, &str); 20] = [
    ("{{", "}}", "a shortcode or a substitution"), ("{%", "%}", "a template's tag"),
    ("{#", "}", "a label"), ("{.", "}", "a class"), ("{:", "}", "a list of attributes"),
    ("{ .", "}", "a class"), ("{ #", "}", "a label"), ("{=", "}", "a raw format"),
    ("{++", "++}", "a marked change"), ("{--", "--}", "a marked change"), ("{>>", "<<}", "a comment"),
    ("[@", "]", "a citation"), ("[-@", "]", "a citation"), ("[^", "]", "a footnote's mark"),
    ("^[", "]", "a footnote"), ("[!", "]", "a callout"), ("[[", "]]", "a link"),
    ("](", ")", "a link"), ("]{", "}", "a span"), ("**", "**", "bold text"),
];

/// What starts a line, and what it was probably meant to be.
#[rustfmt::skip]
const OPENERS: [(&str, &str); 16] = [
    (":::", "a directive"), ("!!! ", "a callout"), ("??? ", "a callout"), ("=== \"", "a tab"),
    ("///", "a block"), ("+++", "a break between cells"), ("--8<--", "a snippet"),
    ("+--", "a grid table"), ("|--", "a table"), ("| --", "a table"), ("|:-", "a table"),
    ("## ", "a heading"), ("### ", "a heading"), ("#| ", "a cell's option"),
    ("[TOC]", "a table of contents"), ("[toc]", "a table of contents"),
];

/// What is markup even with no closing mark on its line, and what it was probably meant to be.
#[rustfmt::skip]
const UNCLOSED: [(&str, &str); 6] = [
    ("**", "the start of bold text"), ("[[", "the start of a link"), ("{++", "a marked change"),
    ("{--", "a marked change"), ("{~~", "a marked change"), ("{==", "a marked change"),
];

/// Gives a note at each place.
pub(super) fn report(nodes: &[Node], sources: &Sources, problems: &mut Vec<Problem>) {
    let mut found = Vec::new();
    search(nodes, sources, &mut found);
    problems.append(&mut found);
}

fn search(nodes: &[Node], sources: &Sources, found: &mut Vec<Problem>) {
    let mut starts_line = true;
    for node in nodes {
        if found.len() >= MOST_NOTES {
            return;
        }
        match &node.kind {
            Kind::Text(text) => {
                in_text(text, node.span, sources.text(node.span.file), starts_line, found);
                starts_line = text.ends_with('\n');
            }
            Kind::CodeSpan(code) => {
                if code.strip_prefix("#!").is_some_and(names_language) {
                    found.push(note(node.span, code, "code that names its language"));
                }
                starts_line = false;
            }
            kind => {
                node.for_each_list(|children| search(children, sources, found));
                starts_line = matches!(kind, Kind::LineBreak) || node.is_block();
            }
        }
    }
}

fn in_text(text: &str, span: Span, source: &str, starts_line: bool, found: &mut Vec<Problem>) {
    let mut start = 0;
    for line in text.split_inclusive('\n') {
        let opener = OPENERS.iter().find(|it| (starts_line || start > 0) && line.starts_with(it.0));
        let leftover = opener.map(|it| (0, line.trim_end(), it.1)).or_else(|| in_line(line));
        if let Some((at, typed, meaning)) = leftover.filter(|_| found.len() < MOST_NOTES) {
            let at = located(typed, source, span.range().start + start + at);
            let length = typed.floor_char_boundary(LONGEST_QUOTE);
            found.push(note(Span::new(span.file, at..at + length), typed, meaning));
        }
        start += line.len();
    }
}

/// Where `typed` starts. A setting's text has lost its escapes, so it may be later on the line than `expected`.
fn located(typed: &str, source: &str, expected: usize) -> usize {
    let start = source.floor_char_boundary(expected);
    let nearby = &source[start..source.floor_char_boundary(start + REACH)];
    let line = nearby.lines().next().unwrap_or_default();
    let found = line.find(typed).or_else(|| line.find(&typed[..typed.floor_char_boundary(2)]));
    found.map_or(expected, |at| start + at)
}

fn note(span: Span, typed: &str, meaning: &str) -> Problem {
    let typed = &typed[..typed.floor_char_boundary(LONGEST_QUOTE)];
    Problem::note(
        CODE,
        span,
        format!("`{typed}` looks like {meaning}, but is shown as typed"),
        "write it in a form that carom reads, set `dialect`, or put it in backticks if it is text",
    )
}

/// Whether it is the `python code` of `#!python code`, and no script's first line.
fn names_language(code: &str) -> bool {
    let first_word = code.split_once(' ').map_or("", |(word, _)| word);
    !first_word.is_empty() && first_word.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

/// The first leftover: where it is, its text, and what it was probably meant to be.
fn in_line(line: &str) -> Option<(usize, &str, &'static str)> {
    let may_open = |byte: &u8| matches!(byte, b'{' | b'[' | b']' | b'^' | b'*' | b'=' | b'\\');
    line.as_bytes().iter().enumerate().filter(|it| may_open(it.1)).find_map(|(at, _)| {
        let rest = &line[at..line.floor_char_boundary(at + REACH)];
        let (length, meaning) = pair(rest)
            .or_else(|| highlight(rest))
            .or_else(|| command(rest))
            .or_else(|| unclosed(&line[..at], rest))?;
        // In `C:\Users`, the backslash is a path's.
        let is_path =
            rest.starts_with('\\') && line[..at].rsplit(' ').next()?.contains([':', '\\']);
        (!is_path).then_some((at, &rest[..length], meaning))
    })
}

fn pair(text: &str) -> Option<(usize, &'static str)> {
    PAIRS.iter().find_map(|&(open, close, meaning)| {
        let inside = text.strip_prefix(open)?.split_once(close)?.0;
        let has_word = inside.contains(char::is_alphanumeric);
        // `2 ** 3 ** 4` is arithmetic.
        let is_spaced = open == close && inside.starts_with(' ') && inside.ends_with(' ');
        (has_word && !is_spaced).then_some((open.len() + inside.len() + close.len(), meaning))
    })
}

fn unclosed(before: &str, text: &str) -> Option<(usize, &'static str)> {
    let (open, meaning) = UNCLOSED.iter().find(|(open, _)| text.starts_with(open))?;
    let rest = &text[open.len()..];
    // `x**n` is a power, and `0.3**` is significant.
    let is_apart = !before.ends_with(|c: char| c.is_ascii_alphanumeric() || ")]*".contains(c));
    let opens = match *open {
        "**" => rest.starts_with(char::is_alphanumeric) || rest.is_empty() && before.ends_with(' '),
        "[[" => rest.starts_with(char::is_alphabetic) && !rest.contains(']'),
        _ => rest.trim().is_empty() || !rest.contains('}'),
    };
    (is_apart && opens).then_some((text.trim_end().len(), meaning))
}

fn highlight(text: &str) -> Option<(usize, &'static str)> {
    let inside = text.strip_prefix("==")?.split_once("==")?.0;
    let is_phrase = inside.starts_with(char::is_alphabetic) && !inside.ends_with(' ');
    is_phrase.then_some((inside.len() + 4, "a highlight"))
}

fn command(text: &str) -> Option<(usize, &'static str)> {
    let letters = text.strip_prefix('\\')?.bytes().take_while(u8::is_ascii_alphabetic).count();
    (letters > 1).then_some((letters + 1, "a LaTeX command outside math"))
}
