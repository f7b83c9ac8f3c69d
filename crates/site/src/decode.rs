//! Files as people save them, turned into text with `\n` line ends and no byte-order mark.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::folder::READ_LIMIT;
use crate::holes::is_reserved;
use crate::problem::Problem;

const NO_BREAK_SPACE: char = '\u{a0}';
/// Tells the detector to expect Windows-1252. Otherwise it takes a lone `±` or `µ` for a Polish letter.
const WESTERN_DOMAIN: &[u8] = b"uk";

/// The text of a source file. Lines and columns are those that an editor shows.
pub(crate) fn decode(bytes: &[u8], problems: &mut Vec<Problem>) -> String {
    if bytes.len() > READ_LIMIT {
        let message = format!("this file is over the limit of {} MiB", READ_LIMIT >> 20);
        let hint = "split it, or move embedded pictures and large outputs into files of their own";
        problems.push(Problem::error("limit", 0..0, message, hint));
        return String::new();
    }
    let (encoding, mark) = Encoding::for_bom(bytes)
        .unwrap_or_else(|| (unmarked_unicode(bytes).unwrap_or_else(|| legacy_encoding(bytes)), 0));
    let (text, damaged) = encoding.decode_without_bom_handling(&bytes[mark..]);
    let text = tidy(text);
    let spot = |found: Option<usize>| found.map_or(0..0, |at| at..text.ceil_char_boundary(at + 1));
    if damaged {
        let message = format!("this file holds bytes that are not {}", encoding.name());
        let hint = "retype the characters shown as \u{fffd}, and save the file as UTF-8";
        problems.push(Problem::warning("encoding", spot(text.find('\u{fffd}')), message, hint));
    } else if encoding != UTF_8 {
        let at = text.find(|c: char| !c.is_ascii()).filter(|_| encoding.is_ascii_compatible());
        let name = encoding.name().replace("windows", "Windows");
        let message = format!("this file is not UTF-8, so it was read as {name}");
        let hint = match at {
            Some(_) => "save it as UTF-8; if this is not what you typed, it has been misread",
            None => "save it as UTF-8",
        };
        problems.push(Problem::warning("encoding", spot(at), message, hint));
    }
    text
}

fn legacy_encoding(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(Some(WESTERN_DOMAIN), Utf8Detection::Deny)
}

/// Unicode with no byte-order mark. The detector never answers UTF-16, nor UTF-8 once a byte is stray,
/// and a course that holds such a file must keep opening.
fn unmarked_unicode(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = &bytes[..bytes.len().min(512)];
    let mostly_zero = |first: usize| {
        start.iter().skip(first).step_by(2).filter(|b| **b == 0).count() * 4 > start.len()
    };
    let is_mostly_utf8 = || {
        let stray = bytes.utf8_chunks().filter(|chunk| !chunk.invalid().is_empty());
        let sound = bytes.utf8_chunks().flat_map(|chunk| chunk.valid().matches(|c| c > '\x7f'));
        stray.count() <= sound.count()
    };
    match (mostly_zero(0), mostly_zero(1)) {
        (false, true) => Some(UTF_16LE),
        (true, false) => Some(UTF_16BE),
        _ => (str::from_utf8(bytes).is_ok() || is_mostly_utf8()).then_some(UTF_8),
    }
}

/// With `\n` line ends, and none of the characters that the parser keeps for itself.
pub(crate) fn tidy(text: Cow<str>) -> String {
    let mut text = text.into_owned();
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").replace('\r', "\n");
    }
    let unusable = |c: char| c == '\0' || is_reserved(c);
    // Most lessons are ASCII, which is checked many bytes at a time.
    if (!text.is_ascii() || text.contains('\0')) && text.contains(unusable) {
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
