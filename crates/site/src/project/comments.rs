//! The entries that are commented out of a project's contents, which is how many hold a chapter back.

use std::ops::Range;

use super::document::Document;
use super::reader::Reader;

/// The keys of YAML under which lessons are listed.
const LISTS: [&str; 13] = [
    "appendices",
    "chapters",
    "children",
    "contents",
    "left",
    "menu",
    "nav",
    "navbar",
    "pages",
    "parts",
    "right",
    "sidebar",
    "toc",
];

/// A name in a comment, and the comment's place.
pub(super) type Mention<'a> = (&'a str, Range<usize>);

impl Reader<'_> {
    /// Keeps back the lessons that these name from `folder`, unless the contents list them after all.
    pub(super) fn exclude_commented(
        &mut self,
        document: &Document,
        folder: &str,
        names: Vec<Mention>,
    ) {
        for (name, span) in names {
            if let Some(file) = self.lesson_named(folder, name) {
                self.exclude_comment(document, span, file);
            }
        }
    }
}

/// With `is_all_contents` false, only comments under a key that lists lessons count.
pub(super) fn in_yaml(text: &str, is_all_contents: bool) -> Vec<Mention<'_>> {
    let mut mentions = Vec::new();
    let (mut start, mut is_in_contents) = (0, false);
    for line in text.split_inclusive('\n') {
        let span = start..start + line.trim_end().len();
        start += line.len();
        let bare = line.trim_start_matches(['#', ' ', '\t']);
        let bare = bare.split(" #").next().unwrap_or_default().trim();
        let is_key =
            |key: &&str| key.chars().all(|it| it.is_ascii_lowercase() || matches!(it, '-' | '_'));
        if let Some(key) = bare.strip_suffix(':').filter(is_key) {
            is_in_contents = LISTS.contains(&key);
        }
        let is_entry = ["-", "file:", "href:"].iter().any(|mark| bare.starts_with(mark));
        if line.trim_start().starts_with('#') && is_entry && (is_in_contents || is_all_contents) {
            let name = bare.rsplit(':').next().unwrap_or_default();
            mentions.push((name.trim_matches(['-', ' ', '"', '\'', '}']), span));
        }
    }
    mentions
}

/// The address of each link in an HTML comment.
pub(super) fn in_markdown(text: &str) -> Vec<Mention<'_>> {
    let mut mentions = Vec::new();
    let mut end = 0;
    while let Some(start) = text[end..].find("<!--").map(|at| end + at) {
        end = text[start..].find("-->").map_or(text.len(), |at| start + at);
        for (at, mark) in text[start..end].match_indices("](") {
            let from = start + at + mark.len();
            let address = text[from..end].split([')', '"', '\n']).next().unwrap_or_default();
            mentions.push((address.trim_matches(['<', '>', ' ']), from..from + address.len()));
        }
    }
    mentions
}

/// The name in a line of a `toctree`, if that is a comment.
pub(super) fn in_toctree(line: &str) -> Option<&str> {
    let entry = ["%", "#", ".. ", "<!--"].iter().find_map(|mark| line.strip_prefix(mark))?;
    let entry = entry.trim_end_matches("-->").trim();
    let titled = entry.strip_suffix('>').and_then(|rest| rest.rsplit_once('<'));
    Some(titled.map_or(entry, |(_, name)| name))
}
