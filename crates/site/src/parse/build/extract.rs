//! Which lines of a file an include asks for.

use std::ops::Range;

use crate::lesson::Word;
use crate::parse::attributes::Attributes;

pub(super) enum Extract {
    Whole,
    /// Asked for in a way that carom does not read. The whole file might show too much.
    Unknown,
    /// Counted from 1, with both ends.
    Lines(usize, usize),
    /// Between mdBook's `ANCHOR: name` and `ANCHOR_END: name`.
    Anchor(String),
    /// Between MkDocs's `[start:name]` and `[end:name]`.
    Section(String),
    /// After the line with the first text and before that with the second. Either may be empty.
    Between(String, String),
}

impl Extract {
    /// Splits `path:2:10` or `path:name`. One number is one line.
    pub(super) fn after_colon(typed: &Word, named: fn(String) -> Self) -> (Word, Self) {
        let Some((path, rest)) = typed.text.split_once(':').filter(|it| !it.1.starts_with('/'))
        else {
            return (typed.clone(), Self::Whole);
        };
        let extract = Self::lines(rest, ':').unwrap_or_else(|| named(rest.to_owned()));
        (typed.part(0..path.len()), extract)
    }

    /// From a directive's options, as MyST and Sphinx have them.
    pub(super) fn of(attributes: &Attributes) -> Self {
        let text =
            |key| attributes.option(key).map(|it| it.text.trim().trim_matches('"').to_owned());
        let line = |key| text(key)?.parse::<usize>().ok();
        if ["pyobject", "start-at", "end-at"].iter().any(|key| attributes.option(key).is_some()) {
            return Self::Unknown;
        }
        match (text("start-after"), text("end-before"), line("start-line"), line("end-line")) {
            (None, None, None, None) => text("lines")
                .map_or(Self::Whole, |it| Self::lines(&it, '-').unwrap_or(Self::Unknown)),
            (None, None, skipped, last) => {
                Self::Lines(skipped.unwrap_or(0).saturating_add(1), last.unwrap_or(usize::MAX))
            }
            _ if ["lines", "start-line", "end-line"].iter().any(|key| text(key).is_some()) => {
                Self::Unknown
            }
            (after, before, ..) => {
                Self::Between(after.unwrap_or_default(), before.unwrap_or_default())
            }
        }
    }

    fn lines(text: &str, separator: char) -> Option<Self> {
        let (first, last) = text.split_once(separator).unwrap_or((text, text));
        let number =
            |text: &str, open| if text.is_empty() { Some(open) } else { text.trim().parse().ok() };
        Some(Self::Lines(number(first, 1)?, number(last, usize::MAX)?))
    }

    /// `None` if the text has no such part.
    pub(super) fn range_in(&self, text: &str) -> Option<Range<usize>> {
        match self {
            Self::Whole => Some(0..text.len()),
            Self::Unknown => None,
            Self::Lines(first, last) => {
                let start_of = |line: usize| -> usize {
                    text.split_inclusive('\n').take(line).map(str::len).sum()
                };
                Some(start_of(first.saturating_sub(1))..start_of(*last)).filter(|it| !it.is_empty())
            }
            Self::Anchor(name) => {
                between(text, &format!("ANCHOR: {name}"), &format!("ANCHOR_END: {name}"))
            }
            Self::Section(name) => {
                between(text, &format!("[start:{name}]"), &format!("[end:{name}]"))
            }
            Self::Between(after, before) => between(text, after, before),
        }
    }
}

fn between(text: &str, after: &str, before: &str) -> Option<Range<usize>> {
    // The anchor `all` is not the anchor `allow`.
    let find = |mark: &str, from: usize| {
        let mut places = text[from..].match_indices(mark).map(|it| from + it.0);
        let goes_on = |at: usize| {
            text[at + mark.len()..].starts_with(|c: char| c.is_alphanumeric() || "_-".contains(c))
        };
        places.find(|at| !goes_on(*at))
    };
    let start = match after {
        "" => 0,
        _ => find(after, 0).map(|at| text[at..].find('\n').map_or(text.len(), |it| at + it + 1))?,
    };
    let end = match before {
        "" => text.len(),
        _ => find(before, start).map(|at| text[..at].rfind('\n').map_or(0, |it| it + 1))?,
    };
    Some(start..end.max(start))
}

/// Whether a line only marks a part of its file.
pub(super) fn is_mark(line: &str) -> bool {
    ["ANCHOR: ", "ANCHOR_END: ", "--8<-- [start:", "--8<-- [end:"]
        .iter()
        .any(|it| line.contains(it))
}
