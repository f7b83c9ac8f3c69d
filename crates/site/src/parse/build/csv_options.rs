//! The options of a `{csv-table}` that say how its rows are read.

use super::Builder;
use crate::lesson::Excerpt;
use crate::parse::attributes::Attributes;
use crate::problem::{Problem, did_you_mean};

/// Its own, and then those of other tools that change nothing in what a table says.
#[rustfmt::skip]
const KEYS: [&str; 18] = [
    "id", "file", "caption", "header", "header-rows", "delim", "url", "label", "name", "class",
    "align", "width", "widths", "stub-columns", "encoding", "keepspace", "enumerated", "enumerator",
];
#[rustfmt::skip]
const DELIMITERS: [(&str, u8); 7] = [
    ("comma", b','), ("semicolon", b';'), ("tab", b'\t'), ("\\t", b'\t'), ("space", b' '),
    ("pipe", b'|'), ("bar", b'|'),
];

/// What is `None` is told from the rows.
pub(super) struct CsvOptions<'a> {
    pub delimiter: Option<u8>,
    pub header_rows: Option<usize>,
    pub header: Option<&'a Excerpt>,
}

impl Builder<'_> {
    pub(super) fn csv_options<'a>(&mut self, attributes: &'a Attributes) -> CsvOptions<'a> {
        for (key, _) in attributes.options.iter().filter(|it| !KEYS.contains(&&*it.0.text)) {
            let hint = did_you_mean(&key.text, KEYS)
                .unwrap_or_else(|| "`carom explain csv-table` lists its options".to_owned());
            let message = format!("a csv-table has no option `{}`, so it is ignored", key.text);
            self.report(Problem::warning("data", key.span.clone(), message, hint));
        }
        let delimiters = "write one character, or `comma`, `semicolon`, `tab`, `space` or `pipe`";
        let counts = "write how many rows make the header, such as `0` or `1`";
        CsvOptions {
            delimiter: self.csv_option(attributes, "delim", delimiter, delimiters),
            header_rows: self.csv_option(attributes, "header-rows", row_count, counts),
            header: attributes.option("header"),
        }
    }

    fn csv_option<T>(
        &mut self,
        attributes: &Attributes,
        key: &str,
        read: fn(&str) -> Option<T>,
        hint: &str,
    ) -> Option<T> {
        let word = attributes.option(key)?.to_word();
        let value = read(&word.text);
        if value.is_none() {
            let message = format!("`:{key}:` cannot be `{}`, so it is ignored", word.text);
            self.report(Problem::warning("data", word.span, message, hint));
        }
        value
    }
}

fn delimiter(text: &str) -> Option<u8> {
    match text.as_bytes() {
        &[mark] => (mark != b'"' && !mark.is_ascii_alphanumeric()).then_some(mark),
        _ => DELIMITERS.iter().find(|it| it.0.eq_ignore_ascii_case(text)).map(|it| it.1),
    }
}

fn row_count(text: &str) -> Option<usize> {
    match text.to_ascii_lowercase().as_str() {
        "true" | "yes" => Some(1),
        "false" | "no" => Some(0),
        count => count.parse().ok(),
    }
}
