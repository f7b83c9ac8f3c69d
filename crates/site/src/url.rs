//! Paths and addresses: from a source's name to its URL, and from one page to another.

use std::borrow::Cow;

use percent_encoding::{
    AsciiSet, CONTROLS, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode,
};
use unicode_normalization::UnicodeNormalization;

const ESCAPED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.').remove(b'~').remove(b'/');
const ESCAPED_IN_FRAGMENT: &AsciiSet = &ESCAPED.remove(b':');
/// What RFC 3986 does not allow in a path.
const ESCAPED_IN_TYPED_PATH: &AsciiSet = &CONTROLS
    .add(b' ')
    .add(b'"')
    .add(b'%')
    .add(b'<')
    .add(b'>')
    .add(b'[')
    .add(b'\\')
    .add(b']')
    .add(b'^')
    .add(b'`')
    .add(b'{')
    .add(b'|')
    .add(b'}');

/// Accents in their composed form, since macOS stores them apart and editors type them together.
pub(crate) fn composed(text: &str) -> Cow<'_, str> {
    if text.is_ascii() { Cow::Borrowed(text) } else { Cow::Owned(text.nfc().collect()) }
}

/// The form in which two names are compared when letter case must not matter.
pub(crate) fn folded(text: &str) -> String {
    composed(text).to_lowercase()
}

/// A path as it appears in URLs: lower case, with `-` for spaces and unsafe characters.
pub(crate) fn url_path(path: &str) -> String {
    folded(path).split('/').map(url_part).collect::<Vec<_>>().join("/")
}

fn url_part(name: &str) -> String {
    let mut part = String::with_capacity(name.len());
    let mut after_space = false;
    for character in name.chars() {
        let space = character.is_whitespace();
        if !(space && after_space) {
            let unsafe_in_url = space || "#%^`{}[]".contains(character);
            part.push(if unsafe_in_url || is_unsafe_on_windows(character) {
                '-'
            } else {
                character
            });
        }
        after_space = space;
    }
    storable_name(part)
}

/// Windows keeps some names for devices, whatever extension follows, and drops a final dot or space.
fn storable_name(mut name: String) -> String {
    let stem = name.split('.').next().unwrap_or_default().trim_end_matches(' ');
    if is_device(&stem.to_ascii_lowercase()) {
        name.insert(stem.len(), '-');
    }
    if name.ends_with(['.', ' ']) {
        name.replace_range(name.len() - 1.., "-");
    }
    name
}

fn is_device(stem: &str) -> bool {
    let port = stem.strip_prefix("com").or_else(|| stem.strip_prefix("lpt"));
    let is_digit = |c: char| c.is_ascii_digit() || "¹²³".contains(c);
    matches!(stem, "con" | "prn" | "aux" | "nul" | "conin$" | "conout$")
        || port.is_some_and(|number| number.strip_prefix(is_digit) == Some(""))
}

fn is_unsafe_on_windows(character: char) -> bool {
    character.is_control() || "<>:\"\\|?*".contains(character)
}

/// Where a file that a lesson refers to is published: beside the pages of its folder, under its own name.
pub(crate) fn attachment_url(path: &str) -> String {
    let (folder, name) = split_folder(path);
    url_path(folder) + &storable_name(portable(name))
}

/// A path with only characters that every system can store, and otherwise unchanged.
pub(crate) fn portable(path: &str) -> String {
    composed(path).replace(is_unsafe_on_windows, "-")
}

/// The first name in a path that Windows cannot give to a file.
pub(crate) fn refused_on_windows(path: &str) -> Option<&str> {
    path.split('/').find(|name| {
        name.contains(is_unsafe_on_windows) || storable_name((*name).to_owned()) != *name
    })
}

/// A full address, with what its path may not hold escaped. What was escaped already stays as it is.
pub(crate) fn with_escaped_path(address: &str) -> String {
    let path_start = address.match_indices('/').nth(2).map_or(address.len(), |(slash, _)| slash);
    let (origin, path) = address.split_at(path_start);
    let mut escaped = origin.to_owned();
    for (at, character) in path.char_indices() {
        let digits = path.as_bytes().get(at + 1..at + 3);
        if character == '%' && digits.is_some_and(|two| two.iter().all(u8::is_ascii_hexdigit)) {
            escaped.push('%');
        } else {
            let text = &path[at..at + character.len_utf8()];
            escaped.extend(utf8_percent_encode(text, ESCAPED_IN_TYPED_PATH));
        }
    }
    escaped
}

/// `a/b/c.md` as `a/b/` and `c.md`.
pub(crate) fn split_folder(path: &str) -> (&str, &str) {
    path.split_at(path.rfind('/').map_or(0, |slash| slash + 1))
}

/// `path` as seen from `folder` (or from the root, if it starts with `/`). `None` if it climbs out.
pub(crate) fn join(folder: &str, path: &str) -> Option<String> {
    let start = if path.starts_with('/') { "" } else { folder };
    let mut parts = Vec::new();
    for part in start.split('/').chain(path.split(['/', '\\'])) {
        match part {
            "" | "." => {}
            ".." => drop(parts.pop()?),
            _ => parts.push(part),
        }
    }
    Some(parts.join("/"))
}

/// The length of the folder that holds both paths, with its final `/`.
pub(crate) fn shared_folder(a: &str, b: &str) -> usize {
    let same = a.bytes().zip(b.bytes()).take_while(|(a, b)| a == b).count();
    a.as_bytes()[..same].iter().rposition(|byte| *byte == b'/').map_or(0, |slash| slash + 1)
}

/// The path that leads from the file `from` to the file `to`.
pub(crate) fn relative_path(from: &str, to: &str) -> String {
    let shared = shared_folder(from, to);
    "../".repeat(from[shared..].matches('/').count()) + &to[shared..]
}

/// The address that leads from the page `from` to the file `to`.
pub(crate) fn href(from: &str, to: &str) -> String {
    percent_encoded(&relative_path(from, to))
}

pub(crate) fn percent_encoded(path: &str) -> String {
    utf8_percent_encode(path, ESCAPED).to_string()
}

pub(crate) fn fragment(id: &str) -> String {
    format!("#{}", utf8_percent_encode(id, ESCAPED_IN_FRAGMENT))
}

pub(crate) fn percent_decoded(text: &str) -> String {
    composed(&percent_decode_str(text).decode_utf8_lossy()).into_owned()
}

/// Whether an address names a scheme or a host, and so is none of the course's business.
pub(crate) fn is_outside(address: &str) -> bool {
    let is_scheme = |name: &str| {
        // One letter is a Windows drive: a mistake, to be reported.
        name.len() > 1
            && name.starts_with(|c: char| c.is_ascii_alphabetic())
            && name.bytes().all(|b| b.is_ascii_alphanumeric() || b"+-.".contains(&b))
    };
    address.starts_with("//") || address.split_once(':').is_some_and(|(name, _)| is_scheme(name))
}

/// A heading's id, as GitHub makes it, so that links written for it keep working.
pub(crate) fn heading_id(text: &str) -> String {
    let kept = |c: char| match c {
        _ if c.is_whitespace() => Some('-'),
        _ if c.is_alphanumeric()
            || matches!(c, '-' | '_')
            || unicode_normalization::char::is_combining_mark(c) =>
        {
            Some(c)
        }
        _ => None,
    };
    folded(text.trim()).chars().filter_map(kept).collect()
}
