//! Files as people save them, turned into text with `\n` line ends and no byte-order mark.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::folder::READ_LIMIT;
use crate::lesson::is_reserved;
use crate::problem::Problem;

const NO_BREAK_SPACE: char = '\u{a0}';

/// The text of a source file. Lines and columns are those that an editor shows.
pub(crate) fn decode(bytes: &[u8], problems: &mut Vec<Problem>) -> String {
    if bytes.len() > READ_LIMIT {
        let message = format!("this file is over the limit of {} MiB", READ_LIMIT >> 20);
        let hint = "split it, or move embedded pictures into files of their own";
        problems.push(Problem::error("limit", 0..0, message, hint));
        return String::new();
    }
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess_encoding(bytes), 0));
    let (text, damaged) = encoding.decode_without_bom_handling(&bytes[mark..]);
    let text = tidy(text);
    let spot = |found: Option<usize>| found.map_or(0..0, |at| at..text.ceil_char_boundary(at + 1));
    if damaged {
        let message = format!("this file holds bytes that are not {}", encoding.name());
        let hint = "retype the characters shown as \u{fffd}, and save the file as UTF-8";
        problems.push(Problem::warning("encoding", spot(text.find('\u{fffd}')), message, hint));
    } else if encoding != UTF_8 {
        let (name, at) = if encoding == WINDOWS_1252 {
            ("Windows-1252", text.find(|c: char| !c.is_ascii()))
        } else {
            ("UTF-16", None)
        };
        let message = format!("this file is not UTF-8, so it was read as {name}");
        problems.push(Problem::warning("encoding", spot(at), message, "save it as UTF-8"));
    }
    text
}

fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    let start = &bytes[..bytes.len().min(512)];
    let mostly_zero = |first: usize| {
        start.iter().skip(first).step_by(2).filter(|b| **b == 0).count() * 4 > start.len()
    };
    match (mostly_zero(0), mostly_zero(1)) {
        (false, true) => UTF_16LE,
        (true, false) => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        // A UTF-8 file with a stray byte must not have all its other accents garbled.
        _ if bytes.utf8_chunks().any(|chunk| !chunk.valid().is_ascii()) => UTF_8,
        _ => WINDOWS_1252,
    }
}

fn tidy(text: Cow<str>) -> String {
    let mut text = text.into_owned();
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").replace('\r', "\n");
    }
    let unusable = |c: char| c == '\0' || is_reserved(c);
    if text.contains(unusable) {
        text = text.replace(unusable, "\u{fffd}");
    }
    if text.starts_with('\u{feff}') {
        text.remove(0);
    }
    if text.contains(NO_BREAK_SPACE) {
        text = text.split_inclusive('\n').map(with_plain_spaces_in_syntax).collect();
    }
    text
}

/// A no-break space looks like a space, so it counts as one wherever a space is syntax:
/// in an indent, after a marker or a key, and at the end of a line. In prose it is kept.
fn with_plain_spaces_in_syntax(line: &str) -> String {
    let is_space = |c: char| c.is_whitespace();
    let mut rest = line.trim_start_matches(is_space);
    while let Some((word, after)) = rest.split_once(is_space) {
        let after = after.trim_start_matches(is_space);
        if !is_marker_or_key(word) && !after.starts_with('=') {
            break;
        }
        rest = after;
    }
    let (syntax, prose) = (&line[..line.len() - rest.len()], rest.trim_end_matches(is_space));
    [&syntax.replace(NO_BREAK_SPACE, " "), prose, &rest[prose.len()..].replace(NO_BREAK_SPACE, " ")]
        .concat()
}

fn is_marker_or_key(word: &str) -> bool {
    let numbered = word
        .strip_suffix(['.', ')'])
        .is_some_and(|digits| digits.bytes().all(|b| b.is_ascii_digit()));
    numbered
        || word.ends_with([':', '='])
        || word.bytes().all(|b| b"#>-+*!?[]x".contains(&b)) && word != "x"
}
