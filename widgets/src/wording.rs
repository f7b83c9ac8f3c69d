//! Every word that a widget shows, in one table that a course can override.

use crate::number;

/// The widgets' interface strings and the decimal mark.
#[derive(Clone, Debug, PartialEq)]
pub struct Wording {
    strings: Vec<(String, String)>,
    pub(crate) mark: char,
}

#[cfg(not(target_arch = "wasm32"))]
impl Wording {
    /// English, but for `overrides`. Those with a key that [`Wording::english`] lacks are ignored.
    pub fn new(overrides: impl IntoIterator<Item = (String, String)>, decimal_mark: char) -> Self {
        let mut strings: Vec<_> =
            Self::english().map(|(key, text)| (key.to_owned(), text.to_owned())).collect();
        for (key, text) in overrides {
            if let Some(entry) = strings.iter_mut().find(|entry| entry.0 == key) {
                entry.1 = text.replace(char::is_control, " ");
            }
        }
        Self { strings, mark: decimal_mark }
    }

    /// Each key with its English text, in which `{name}` is a placeholder.
    pub fn english() -> impl Iterator<Item = (&'static str, &'static str)> {
        include_str!("../english.txt").lines().filter_map(|line| line.split_once(" = "))
    }

    /// Like [`Wording::english`].
    pub fn spanish() -> impl Iterator<Item = (&'static str, &'static str)> {
        include_str!("../spanish.txt").lines().filter_map(|line| line.split_once(" = "))
    }

    /// The text for a page's `<template id="carom-wording">`, not yet escaped.
    pub fn table(&self) -> String {
        let lines = self.strings.iter().map(|(key, text)| format!("\n{key}={text}"));
        self.mark.to_string() + &lines.collect::<String>()
    }
}

#[cfg(not(target_arch = "wasm32"))]
impl Default for Wording {
    fn default() -> Self {
        Self::new([], '.')
    }
}

impl Wording {
    /// Reads back what `table` wrote.
    #[cfg(target_arch = "wasm32")]
    pub(crate) fn from_table(table: &str) -> Self {
        let entries = table.split('\n').filter_map(|line| line.split_once('='));
        Self {
            strings: entries.map(|(key, text)| (key.to_owned(), text.to_owned())).collect(),
            mark: table.chars().next().unwrap_or('.'),
        }
    }

    fn find(&self, key: &str) -> Option<&str> {
        self.strings.iter().find(|entry| entry.0 == key).map(|entry| entry.1.as_str())
    }

    pub(crate) fn get(&self, key: &str) -> &str {
        let text = self.find(key);
        debug_assert!(text.is_some(), "english.txt has no {key}");
        text.unwrap_or_default()
    }

    /// The string `GROUP.NAME`.
    pub(crate) fn within(&self, group: &str, name: &str) -> &str {
        self.get(&[group, ".", name].concat())
    }

    /// What a widget calls a parameter or reading: its own name for it, or else the usual one.
    pub(crate) fn quantity(&self, widget: &str, name: &str) -> &str {
        self.find(&[widget, ".", name].concat()).unwrap_or_else(|| self.within("quantity", name))
    }

    /// A unit in words for a screen reader, or else its symbol.
    pub(crate) fn unit<'a>(&'a self, symbol: &'a str) -> &'a str {
        let name = match symbol {
            "m/s" => "m_s",
            "rad/s" => "rad_s",
            "N·s" => "N_s",
            "°" => "degrees",
            _ => symbol,
        };
        self.find(&["unit.", name].concat()).unwrap_or(symbol)
    }

    /// The string `key` with its placeholders filled. Unknown ones are left as they are.
    pub(crate) fn fill(&self, key: &str, values: &[(&str, &str)]) -> String {
        let mut pieces = self.get(key).split('{');
        let mut text = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let filled = piece.split_once('}').and_then(|(name, rest)| {
                values.iter().find(|value| value.0 == name).map(|value| [value.1, rest])
            });
            text.extend(filled.unwrap_or(["{", piece]));
        }
        text
    }

    /// A phrase for a signed velocity, from the keys for a negative one, none and a positive one.
    pub(crate) fn motion(&self, value: f64, unit: &str, [less, none, more]: [&str; 3]) -> String {
        let key = if value == 0.0 {
            none
        } else if value < 0.0 {
            less
        } else {
            more
        };
        self.fill(key, &[("speed", &self.measure(value.abs(), unit))])
    }

    /// A result with its unit.
    pub(crate) fn measure(&self, value: f64, unit: &str) -> String {
        number::with_unit(&number::rounded(value, self.mark), unit)
    }
}
