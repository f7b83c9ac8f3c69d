//! Holds that are not in the front matter, since its fences are wrong or it is not at the top.

use std::collections::BTreeSet;
use std::ops::Range;

use super::fences::lines;
use super::holds::{CODE, in_settings, plain_hold};
use super::spellings::LONGEST_KEY;
use crate::lesson::Word;
use crate::problem::Problem;
use crate::release::Hold;
use crate::settings::{Checker, MOST_BYTES, Setting, Value, read_yaml};

/// How far down misplaced front matter is looked for.
const HEAD_LINES: usize = 20;
/// Further down, a line such as `Publish: 2027-02-01` is more likely a part of a timetable.
const LINES_BEFORE_PROSE: usize = 8;
/// In lines.
const LONGEST_BLOCK: usize = 100;
const MOST_HOLDS: usize = 100;

/// The holds from `start` on, but for those among the settings that have been `read`.
/// The front matter ends at `body`.
pub(super) fn holds(text: &str, start: usize, body: usize, read: &[(Word, Setting)]) -> Vec<Hold> {
    let mut keys = BTreeSet::new();
    note_keys(read, &mut keys);
    let mut holds = in_misplaced_block(text, start.max(body), &mut keys);
    let is_new = |hold: &Hold| keys.range(hold.span.clone()).next().is_none();
    holds.extend(in_lines(text, start).filter(is_new).take(MOST_HOLDS));
    // Few lessons have any, so only those are searched for code.
    if !holds.is_empty() {
        let code = lines(text, start).find(|(line, _)| opens_code(line));
        holds.retain(|hold| code.as_ref().is_none_or(|(_, code)| hold.span.start < code.start));
    }
    for hold in &mut holds {
        let message = "this setting is not in the front matter, but holds the lesson back";
        let hint = "front matter is at the very top, between two lines of `---`; an example goes in backticks";
        hold.remark.get_or_insert_with(|| Problem::warning(CODE, hold.span.clone(), message, hint));
    }
    holds
}

/// Adds the last byte of each key, at any depth.
fn note_keys(entries: &[(Word, Setting)], keys: &mut BTreeSet<usize>) {
    for (key, setting) in entries {
        keys.insert(key.span.end.saturating_sub(1));
        if let Value::Table(inner) = &setting.value {
            note_keys(inner, keys);
        }
    }
}

/// After such a line, `draft: true` may be an example.
fn opens_code(line: &str) -> bool {
    let text = line.trim_start_matches(|c: char| !c.is_alphabetic() && !"`~".contains(c));
    text.starts_with("```")
        || text.starts_with("~~~")
        || ["{code", "<pre", "<code", "<script", "<textarea"].iter().any(|tag| line.contains(tag))
}

/// YAML between two rules near the top. Its keys are added to `keys`.
fn in_misplaced_block(text: &str, start: usize, keys: &mut BTreeSet<usize>) -> Vec<Hold> {
    let is_rule = |line: &str| line.len() >= 3 && line.bytes().all(|byte| byte == b'-');
    let openings = lines(text, start).take(HEAD_LINES).filter(|(line, _)| is_rule(line));
    let mut holds = Vec::new();
    for (_, opening) in openings {
        let closing = lines(text, opening.end).take(LONGEST_BLOCK).find(|(line, _)| is_rule(line));
        let inside = closing.map(|(_, closing)| opening.end..closing.start);
        let Some(inside) = inside.filter(|inside| may_be_settings(&text[inside.clone()])) else {
            continue;
        };
        if let Ok(Setting { value: Value::Table(entries), .. }) = read_yaml(text, inside) {
            note_keys(&entries, keys);
            let mut unheard = Checker { code: CODE, source: text, problems: &mut Vec::new() };
            holds.extend(in_settings(&entries, &mut unheard));
        }
    }
    holds
}

fn may_be_settings(text: &str) -> bool {
    text.len() <= MOST_BYTES && text.contains(':')
}

/// Single lines, whatever is around them.
fn in_lines(text: &str, start: usize) -> impl Iterator<Item = Hold> {
    let indent = |line: &str| line.len() - line.trim_start_matches(' ').len();
    let margin = text.lines().find(|line| !line.trim().is_empty()).map_or(0, indent);
    let mut previous = "";
    let mut is_code = false;
    lines(text, start).enumerate().filter_map(move |(number, (line, span))| {
        // As in markdown, indented code starts after a blank line.
        let is_indented = indent(line) >= margin + 4 || line.starts_with('\t');
        is_code = is_indented && (is_code || previous.is_empty());
        previous = line;
        let is_listed = ["- ", "+ "].iter().any(|bullet| line.trim_start().starts_with(bullet));
        let is_prose = number >= LINES_BEFORE_PROSE && line.starts_with(char::is_uppercase);
        if is_code || is_listed || is_prose {
            return None;
        }
        // Hugo reads JSON at the top of a file.
        let is_json = span.start == 0 && line.starts_with('{');
        let mut settings = line.split(|c| is_json && c == ',');
        settings.find_map(|setting| in_line(setting, span.start..span.start + line.len()))
    })
}

fn in_line(line: &str, span: Range<usize>) -> Option<Hold> {
    let is_trimming = |c: char| c.is_whitespace() || "-—–+{}\"'“”‘’,\u{200b}\u{feff}".contains(c);
    let setting = line.trim_start_matches(is_trimming);
    let separator = setting.bytes().take(LONGEST_KEY).position(|byte| b":=".contains(&byte))?;
    let (key, value) = setting.split_at(separator);
    // Anything else before the key, such as `#` or `<!--`, may be there to switch it off.
    if !key.starts_with(char::is_alphabetic) {
        return None;
    }
    let value = value.trim_start_matches([':', '=']).split(" #").next()?;
    plain_hold(key, value.trim_matches(is_trimming), span)
}
