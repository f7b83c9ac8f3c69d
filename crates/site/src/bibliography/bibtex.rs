//! A BibTeX file, read one entry at a time so that a mistake costs only its entry.

use std::cell::OnceCell;
use std::collections::HashMap;
use std::ops::Range;

use biblatex::{
    Chunk, Chunks, Entry, EntryType, Pair, RawBibliography, RawChunk, RawEntry, Spanned,
};

use super::text;
use super::work::{FIELDS, Work};
use crate::problem::Problem;

const CODE: &str = "citation";
/// `@string`s can double a text at each step, and the library recurses on its braces.
const LONGEST_FIELD: usize = 4000;

/// The texts that `@string` has named, by their names in lower case.
type Strings = HashMap<String, String>;

pub(super) fn works(source: &str, problems: &mut Vec<Problem>) -> Vec<Work> {
    let mut strings = Strings::new();
    let mut entries = Vec::new();
    let mut by_key = HashMap::new();
    for range in blocks(source) {
        let typed = source[range.clone()].trim_end();
        let first_line = range.start..range.start + typed.find('\n').unwrap_or(typed.len());
        let block = tidied(typed);
        let raw = match RawBibliography::parse(&block) {
            Ok(raw) => raw,
            Err(error) => {
                let line = 1 + block.bytes().take(error.span.start).filter(|b| *b == b'\n').count();
                let message = format!("this entry is left out: {} in its line {line}", error.kind);
                let hint = "match its braces, and put a comma after its key and each field";
                problems.push(Problem::warning(CODE, first_line, message, hint));
                continue;
            }
        };
        for pair in &raw.abbreviations {
            strings.insert(pair.key.v.to_lowercase(), expanded(pair, &strings));
        }
        for Spanned { v: raw, .. } in &raw.entries {
            match by_key.get(raw.key.v) {
                Some(&first) => {
                    let is_copy = entries[first] == entry(raw, &strings);
                    let report = if is_copy { Problem::note } else { Problem::warning };
                    let message = format!("the key `{}` is used twice", raw.key.v);
                    let hint = "the first entry is used; delete one, or give it another key";
                    problems.push(report(CODE, first_line.clone(), message, hint));
                }
                None => {
                    by_key.insert(raw.key.v.to_owned(), entries.len());
                    entries.push(entry(raw, &strings));
                }
            }
        }
    }
    let parent = |entry: &Entry| {
        Some(&entries[*by_key.get(&text::plain(entry.get("crossref")?))?])
            .filter(|it| it.key != entry.key)
    };
    entries.iter().map(|entry| Work::of(entry, parent(entry))).collect()
}

/// Each `@kind{…}`, up to its closing brace, or else to the next line that starts another.
fn blocks(source: &str) -> Vec<Range<usize>> {
    let mut blocks = Vec::new();
    let closers = OnceCell::new();
    let mut at = 0;
    while let Some(start) = source[at..].find(['@', '%']).map(|offset| at + offset) {
        let rest = &source[start..];
        at = start + 1;
        if rest.starts_with('%') {
            at = start + rest.find('\n').unwrap_or(rest.len());
        } else if let Some(kind) = kind(rest) {
            if ["comment", "preamble"].iter().any(|it| it.eq_ignore_ascii_case(kind)) {
                // Whole entries are put in a comment to take them out.
                let open = start + rest.find(['{', '(']).unwrap_or_default();
                let close = closers.get_or_init(|| bracket_pairs(source)).get(&open);
                at = close.map_or_else(|| start + block_length(rest), |close| close + 1);
            } else {
                at = start + block_length(rest);
                blocks.push(start..at);
            }
        }
    }
    blocks
}

/// Where each `{` and `(` is closed, by its own place.
fn bracket_pairs(source: &str) -> HashMap<usize, usize> {
    let (mut braces, mut brackets) = (Vec::new(), Vec::new());
    let mut pairs = HashMap::new();
    for (at, byte) in source.bytes().enumerate() {
        match byte {
            b'{' => braces.push(at),
            b'(' => brackets.push(at),
            b'}' => pairs.extend(braces.pop().map(|open| (open, at))),
            b')' => pairs.extend(brackets.pop().map(|open| (open, at))),
            _ => {}
        }
    }
    pairs
}

/// The `book` of `@book{`.
fn kind(text: &str) -> Option<&str> {
    let name = text.strip_prefix('@')?;
    let rest = name.trim_start_matches(|c: char| c.is_ascii_alphabetic());
    let name = &name[..name.len() - rest.len()];
    (!name.is_empty() && rest.trim_start().starts_with(['{', '('])).then_some(name)
}

fn block_length(text: &str) -> usize {
    let is_round = text.find(['{', '(']).is_some_and(|at| text[at..].starts_with('('));
    let mut depth = 0_usize;
    let mut previous = ' ';
    for (at, character) in text.char_indices() {
        match character {
            '\n' if kind(text[at + 1..].trim_start_matches([' ', '\t'])).is_some() => return at,
            _ if previous == '\\' => {}
            '{' => depth += 1,
            // With a brace too many, more fields follow, and the library is to complain of them.
            '}' if depth == 1 && !is_round && !has_field_next(&text[at + 1..]) => return at + 1,
            '}' => depth = depth.saturating_sub(1),
            _ => {}
        }
        previous = if previous == '\\' { ' ' } else { character };
    }
    text.len()
}

fn has_field_next(text: &str) -> bool {
    let name = text.strip_prefix(',').unwrap_or_default().trim_start();
    name.trim_start_matches(char::is_alphabetic).trim_start().starts_with('=')
}

/// An entry without what BibTeX or biber allows and the library does not. It keeps its lines.
fn tidied(block: &str) -> String {
    let lines =
        block.lines().map(|line| if line.trim_start().starts_with('%') { "" } else { line });
    let mut block = lines.collect::<Vec<_>>().join("\n");
    if let Some(open) = block.find(['{', '(']).filter(|at| block[*at..].starts_with('('))
        && let Some(close) = block.rfind(')').filter(|close| *close > open)
    {
        block.replace_range(close.., "}");
        block.replace_range(open..=open, "{");
    }
    with_fields_in_braces(&block)
}

/// The library ends a quoted field at any quote, though BibTeX passes over those in braces.
fn with_fields_in_braces(block: &str) -> String {
    let mut depth = 0;
    let mut is_quoted = false;
    let mut is_escaped = false;
    let rewrite = |character| {
        let follows_backslash = is_escaped;
        is_escaped = character == '\\' && !follows_backslash;
        match character {
            _ if follows_backslash => {}
            '{' => depth += 1,
            '}' => depth -= 1,
            '"' if depth == 1 => {
                is_quoted = !is_quoted;
                return if is_quoted { '{' } else { '}' };
            }
            _ => {}
        }
        character
    };
    block.chars().map(rewrite).collect()
}

/// A field's TeX. A name that no `@string` defines, such as a journal's or a month's, stands for itself.
fn expanded(pair: &Pair, strings: &Strings) -> String {
    let mut tex = String::new();
    for chunk in &pair.value.v {
        tex.push_str(match chunk.v {
            RawChunk::Normal(text) => text,
            RawChunk::Abbreviation(name) => strings.get(&name.to_lowercase()).map_or(name, |it| it),
        });
        if tex.len() > LONGEST_FIELD {
            // A long list of authors is cut between two of them.
            let end = tex.floor_char_boundary(LONGEST_FIELD);
            tex.truncate(tex[..end].rfind(" and ").unwrap_or(end));
            break;
        }
    }
    tex
}

/// Only the fields that are shown are read, so nothing in an abstract or a file's path can go wrong.
fn entry(raw: &RawEntry, strings: &Strings) -> Entry {
    let mut entry = Entry::new(raw.key.v.to_owned(), EntryType::new(raw.kind.v));
    for pair in &raw.fields {
        let name = pair.key.v.to_ascii_lowercase();
        let tex = FIELDS.contains(&name.as_str()).then(|| expanded(pair, strings));
        if let Some(tex) = tex.filter(|tex| !tex.trim().is_empty()) {
            entry.set(&name, chunks(&name, tex.trim()));
        }
    }
    entry
}

/// A field with its accents set and its math apart, or as it was typed if that fails.
fn chunks(name: &str, tex: &str) -> Chunks {
    let is_literal = matches!(name, "url" | "doi" | "eprint" | "crossref");
    let typed = || vec![Spanned::zero(Chunk::Normal(tex.to_owned()))];
    if is_literal { typed() } else { text::read(&text::prepared(tex)).unwrap_or_else(typed) }
}
