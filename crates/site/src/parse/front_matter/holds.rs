//! All that looks meant to keep a lesson back. A lesson held by mistake is soon noticed and mended;
//! one published by mistake cannot be called back.

use std::collections::HashSet;
use std::ops::Range;

use super::spellings::{Key, Meaning, Spelling, Verdict, is_private_status};
use crate::lesson::Word;
use crate::problem::Problem;
use crate::release::{BadMoment, Hold, Moment, Until};
use crate::settings::{Checker, MOST_BYTES, Setting, Value, flag};

pub(super) const CODE: &str = "draft";
const OWN_WAY: &str =
    "write `draft: true` or `publish: DATE` to hold it, or `draft: false` to publish it";

type Entry = (Word, Setting);

/// The holds in front matter that could be read.
pub(super) fn in_settings(entries: &[Entry], checker: &mut Checker) -> Vec<Hold> {
    let is_no_draft =
        |(key, value): &Entry| key.text == "draft" && value.scalar().and_then(flag) == Some(false);
    let ends_doubt = entries.iter().any(is_no_draft);
    let outer: HashSet<_> = entries.iter().map(|(word, _)| &word.span).collect();
    // A key that `<<` merges is in both places.
    let is_only_nested = |hold: &Hold| !outer.contains(&hold.span);
    let mut holds = Vec::new();
    for (word, value) in entries {
        match (word.text.as_str(), Key::of(&word.text)) {
            ("draft" | "publish", Some(key)) => holds.extend(own(key, word, value, checker)),
            // Hugo's way to set a key for a whole folder.
            ("cascade", _) => holds.extend(nested(value).into_iter().map(|hold| Hold {
                holds_folder: true,
                remark: None,
                ..hold
            })),
            ("tags", _) if !ends_doubt => {
                checker.problems.extend(private_tag(value));
                holds.extend(nested(value));
            }
            (_, Some(key)) if key.spelling == Spelling::Doubtful && ends_doubt => {}
            (_, Some(key)) if value.scalar().is_some() || key.spelling == Spelling::Own => {
                holds.extend(other(key, word, value))
            }
            _ if ends_doubt => {}
            _ => holds.extend(nested(value).into_iter().filter(is_only_nested)),
        }
    }
    holds
}

/// A tag holds nothing, since many notes keep one long after it was true.
fn private_tag(tags: &Setting) -> Option<Problem> {
    let items = match &tags.value {
        Value::List(items) => &items[..],
        _ => std::slice::from_ref(tags),
    };
    items.iter().find_map(|item| {
        let mut words = item.scalar()?.split([',', ' ', '#', '/']);
        let tag = words.find(|word| is_private_status(&word.to_lowercase()))?;
        let message = format!("this lesson is published, though it is tagged `{tag}`");
        Some(Problem::note(CODE, item.span.clone(), message, OWN_WAY))
    })
}

/// `draft` or `publish`. A value that cannot be read is an error, and holds all that it might have.
fn own(key: Key, word: &Word, value: &Setting, checker: &mut Checker) -> Option<Hold> {
    let text = value.scalar().unwrap_or_default().trim();
    let verdict = key.read(text);
    if !matches!(verdict, Verdict::Unclear) || matches!(value.value, Value::Nothing) {
        return hold(verdict, word.span.clone());
    }
    let (wanted, hint) = match (key.meaning, Moment::read(text)) {
        (Meaning::Draft, _) => {
            ("true or false", "write `true` or `false`, or `folder` to hold an index's folder")
        }
        (_, Err(BadMoment::UnknownZone)) => {
            ("in a known time zone", "write one such as `2027-02-01T09:00[America/New_York]`")
        }
        _ => ("a date", "write one such as `2027-02-01` or `2027-02-01T09:00+01:00`"),
    };
    checker.reject::<()>(&word.text, value, wanted, hint);
    hold(Verdict::Holds(Until::Mended), word.span.clone())
}

/// Another spelling of one of them, or a word of like meaning.
fn other(key: Key, word: &Word, value: &Setting) -> Option<Hold> {
    let json = value.to_json();
    let whole = if json.is_null() { String::new() } else { json.to_string() };
    let text = value.scalar().unwrap_or(&whole).trim();
    let (verdict, is_clear) = match key.read(text) {
        Verdict::Unclear => (Verdict::Holds(key.guess(text)?), false),
        verdict => (verdict, true),
    };
    let (name, span) = (&word.text, word.span.clone());
    let message = format!("`{name}` may be meant to hold this lesson back, so it does");
    let own_key = if key.meaning == Meaning::Draft { "draft" } else { "publish" };
    let hint = format!("write `{own_key}` if that is meant, and rename the key if not");
    let remark = match key.spelling {
        Spelling::Own | Spelling::Foreign if is_clear => None,
        Spelling::Slip if is_clear => Some(Problem::warning(CODE, span.clone(), message, hint)),
        Spelling::Doubtful => Some(Problem::note(CODE, span.clone(), message, OWN_WAY)),
        _ => {
            let hint =
                "write `draft: true` or a date such as `publish: 2027-02-01`, or rename the key";
            Some(Problem::note(CODE, span.clone(), message, hint))
        }
    };
    Some(Hold { remark, ..hold(verdict, span)? })
}

/// Keys inside another's value, where an indent or a TOML `[table]` above them puts them by accident.
fn nested(setting: &Setting) -> Vec<Hold> {
    let of_entry = |(word, value): &Entry| {
        let Some(text) = value.scalar() else { return nested(value) };
        let message =
            format!("`{}` is inside another setting, but holds this lesson back", word.text);
        let remark = Some(Problem::note(CODE, word.span.clone(), message, OWN_WAY));
        let found = plain_hold(&word.text, text, word.span.clone());
        found.map(|hold| Hold { remark, ..hold }).into_iter().collect()
    };
    match &setting.value {
        Value::Table(entries) => entries.iter().flat_map(of_entry).collect(),
        Value::List(items) => items.iter().flat_map(nested).collect(),
        _ => Vec::new(),
    }
}

/// In front matter that cannot be read, any mention of a hold is one, unless it is plainly lifted.
/// Front matter past the limit is not searched, but held.
pub(super) fn in_broken(text: &str, inside: Range<usize>) -> Option<Hold> {
    let is_in_word = |c: char| c.is_alphanumeric() || "_-".contains(c);
    let words = text[inside.clone()].split(|c| !is_in_word(c)).filter(|word| !word.is_empty());
    let mut pairs = words.clone().zip(words.skip(1).chain([""]));
    let is_hold = |(word, next): (&str, &str)| {
        Key::of(word).is_some_and(|key| match key.read(next) {
            Verdict::Releases => false,
            Verdict::Unclear => key.spelling != Spelling::Doubtful,
            _ => true,
        })
    };
    hold(Verdict::Holds(Until::Mended), inside.start..inside.start)
        .filter(|_| inside.len() > MOST_BYTES || pairs.any(is_hold))
}

/// A hold whose key and value leave little doubt, wherever they stand.
pub(super) fn plain_hold(key: &str, value: &str, span: Range<usize>) -> Option<Hold> {
    let key = Key::of(key).filter(|key| key.spelling != Spelling::Doubtful)?;
    hold(key.read(value.trim()), span)
}

fn hold(verdict: Verdict, span: Range<usize>) -> Option<Hold> {
    let (until, holds_folder) = match verdict {
        Verdict::Holds(until) => (until, !matches!(until, Until::Edited)),
        Verdict::HoldsFolder => (Until::Edited, true),
        Verdict::Releases | Verdict::Unclear => return None,
    };
    Some(Hold { until, holds_folder, span, remark: None })
}
