//! All the diagnostics of one run, in the order an author would fix them.

use std::collections::HashSet;
use std::ops::Range;

use carom_site::{Diagnostic, Level};
use serde::Serialize;

#[derive(Clone, Default, PartialEq, Serialize)]
pub(crate) struct Problems(Vec<Diagnostic>);

impl FromIterator<Diagnostic> for Problems {
    fn from_iter<I: IntoIterator<Item = Diagnostic>>(diagnostics: I) -> Self {
        fn key(one: &Diagnostic) -> impl Ord {
            (&one.file, one.line, one.column, one.level(), one.code, &one.message, &one.hint)
        }
        let mut all: Vec<_> = diagnostics.into_iter().collect();
        all.sort_by(|a, b| key(a).cmp(&key(b)));
        all.dedup_by(|a, b| key(a) == key(b));
        Self(all)
    }
}

impl Problems {
    pub(crate) fn all(&self) -> &[Diagnostic] {
        &self.0
    }

    /// Those that `earlier` lacks. One that an edit above it has only moved is not new.
    pub(crate) fn not_in(&self, earlier: &Self) -> Self {
        fn key(one: &Diagnostic) -> [&str; 3] {
            [&one.file, &one.message, &one.quote]
        }
        let known: HashSet<_> = earlier.0.iter().map(key).collect();
        Self(self.0.iter().filter(|one| !known.contains(&key(one))).cloned().collect())
    }

    fn count(&self, level: Level) -> usize {
        self.0.iter().filter(|one| one.level() == level).count()
    }

    pub(crate) fn fail(&self, strict: bool) -> bool {
        self.count(Level::Error) > 0 || strict && self.count(Level::Warning) > 0
    }

    /// Such as "1 error, 2 warnings and 1 note".
    pub(crate) fn tally(&self, strict: bool) -> String {
        let only_strict_fails = self.fail(strict) && !self.fail(false);
        let part = |level: Level| {
            let count = counted(self.count(level), &level.to_string());
            let is_cause = only_strict_fails && level == Level::Warning;
            if is_cause { format!("{count} under --strict") } else { count }
        };
        let levels = [Level::Error, Level::Warning, Level::Note].into_iter();
        let parts: Vec<_> = levels.filter(|level| self.count(*level) > 0).map(part).collect();
        match parts.split_last() {
            None => "no problems".to_owned(),
            Some((only, [])) => only.clone(),
            Some((last, others)) => format!("{} and {last}", others.join(", ")),
        }
    }
}

/// The bytes of the quote to underline, safe to slice it with.
pub(crate) fn spot(one: &Diagnostic) -> Range<usize> {
    let Range { start, end } = one.underline;
    one.quote.floor_char_boundary(start)..one.quote.ceil_char_boundary(end.max(start))
}

pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// The first few of a list that may be long.
pub(crate) fn abridged(items: &[impl AsRef<str>]) -> String {
    const SHOWN: usize = 8;
    let shown = items.iter().take(SHOWN).map(AsRef::as_ref).collect::<Vec<_>>().join(", ");
    if items.len() > SHOWN { format!("{shown} and {} more", items.len() - SHOWN) } else { shown }
}
