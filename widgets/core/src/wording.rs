//! Every word that a widget shows, in one table that a course can override.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use crate::number;

/// The widgets' interface strings and the decimal mark. Copies share one table.
#[derive(Clone, Debug, PartialEq)]
pub struct Wording {
    /// Keys and their texts, in the order of the keys.
    strings: Arc<Vec<(String, String)>>,
    mark: char,
}

impl Wording {
    /// A later entry replaces an earlier one of the same key.
    pub fn new<'a>(entries: impl Iterator<Item = (&'a str, &'a str)>, mark: char) -> Self {
        let sorted: BTreeMap<_, _> = entries.collect();
        Self::in_order(sorted.into_iter(), mark)
    }

    fn in_order<'a>(entries: impl Iterator<Item = (&'a str, &'a str)>, mark: char) -> Self {
        let strings = entries.map(|(key, text)| (key.to_owned(), text.to_owned())).collect();
        Self { strings: Arc::new(strings), mark }
    }

    /// The strings of these `keys` as a page carries them: the decimal mark, then lines of `KEY=TEXT`.
    /// They are in order, so that the browser needs no code to sort them.
    pub fn table<'a>(&self, keys: impl Iterator<Item = &'a str>) -> String {
        let mut table = self.mark.to_string();
        for key in keys.collect::<BTreeSet<_>>() {
            table.extend(["\n", key, "=", self.get(key)]);
        }
        table
    }

    /// Reads back what `table` wrote.
    pub fn from_table(table: &str) -> Self {
        let entries = table.split('\n').filter_map(|line| line.split_once('='));
        Self::in_order(entries, table.chars().next().unwrap_or('.'))
    }

    /// A copy with these strings too, whose keys it must not have yet.
    pub(crate) fn with(&self, entries: impl Iterator<Item = (String, String)>) -> Self {
        let mut strings = Vec::clone(&self.strings);
        for entry in entries {
            strings.insert(strings.partition_point(|own| own.0 < entry.0), entry);
        }
        Self { strings: Arc::new(strings), mark: self.mark }
    }

    pub fn mark(&self) -> char {
        self.mark
    }

    fn find(&self, key: &str) -> Option<&str> {
        let place = self.strings.binary_search_by(|(own, _)| own.as_str().cmp(key)).ok()?;
        Some(&self.strings[place].1)
    }

    pub fn get(&self, key: &str) -> &str {
        let text = self.find(key);
        debug_assert!(text.is_some(), "there is no string {key}");
        text.unwrap_or_default()
    }

    /// The string `GROUP.NAME`.
    pub fn within(&self, group: &str, name: &str) -> &str {
        self.get(&[group, ".", name].concat())
    }

    /// What a widget calls a parameter or reading: its own name for it, or else the usual one.
    pub fn quantity(&self, widget: &str, name: &str) -> &str {
        self.find(&[widget, ".", name].concat()).unwrap_or_else(|| self.within("quantity", name))
    }

    /// A unit in words for a screen reader, or else its symbol.
    pub fn unit<'a>(&'a self, symbol: &'a str) -> &'a str {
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
    pub fn fill(&self, key: &str, values: &[(&str, &str)]) -> String {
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

    /// A result with its unit.
    pub fn measure(&self, value: f64, unit: &str) -> String {
        number::with_unit(&number::rounded(value, self.mark), unit)
    }
}
