//! The names that lines anywhere in a source seem to define, which change what an `@key` above them means.

use std::collections::HashSet;

use super::Scanner;
use super::lists::example_label;
use super::opaque::is_link_definition;
use crate::url;

#[derive(Default)]
pub(super) struct Definitions {
    /// `[name]: address`
    links: HashSet<String>,
    /// Those of them that surely are links, and not to a note. Foam writes one for each wiki link.
    addresses: HashSet<String>,
    /// `(@name) An example.`
    examples: HashSet<String>,
}

impl Definitions {
    fn of(source: &str) -> Self {
        let mut found = Self::default();
        for line in source.lines() {
            let text =
                line.trim_start_matches(|c: char| c.is_ascii_digit() || " \t>-*+.):".contains(c));
            if let Some((name, rest)) = text.strip_prefix('[').and_then(|it| it.split_once("]:")) {
                found.links.insert(folded(name));
                if is_link_definition(text) && !leads_to_note(name, rest) {
                    found.addresses.insert(folded(name));
                }
            } else if let Some((marker, _)) =
                text.strip_prefix('(').and_then(|it| it.split_once(") "))
            {
                found.examples.extend(example_label(marker).map(str::to_owned));
            }
        }
        found
    }
}

impl Scanner<'_> {
    pub(super) fn defines_link(&mut self, name: &str) -> bool {
        self.definitions().links.contains(&folded(name))
    }

    pub(super) fn gives_address(&mut self, name: &str) -> bool {
        self.definitions().addresses.contains(&folded(name))
    }

    pub(super) fn may_define_example(&mut self, label: &str) -> bool {
        self.definitions().examples.contains(label)
    }

    fn definitions(&mut self) -> &Definitions {
        self.memory.definitions.get_or_insert_with(|| Definitions::of(self.source))
    }
}

/// `rest` follows the colon of the definition of `name`.
fn leads_to_note(name: &str, rest: &str) -> bool {
    let address = rest.split('"').next().unwrap_or(rest).trim().trim_matches(['<', '>']);
    !url::is_outside(address)
        && (address.ends_with(".md") || folded(url::split_folder(address).1) == folded(name))
}

/// As markdown compares the names of links.
fn folded(name: &str) -> String {
    name.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase()
}
