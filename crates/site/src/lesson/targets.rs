//! The places in a lesson that a link or a reference can lead to.

use std::collections::HashMap;

use super::Prose;
use crate::url;

#[derive(Clone, Debug, Default)]
pub(crate) struct Target {
    /// Unique in the page.
    pub id: String,
    /// What it is, as a key of the `blocks` strings: `equation`, `figure`, `section`, `theorem`…
    /// Empty for a bare anchor, and `html` for an id in the author's own HTML.
    pub kind: &'static str,
    pub number: Option<Number>,
    pub title: Prose,
    /// What a reference to it shows on hover.
    pub preview: Prose,
    /// The target that this is a second name for.
    pub same_as: Option<usize>,
    /// Inside a hidden solution, and so not in the page.
    pub hidden: bool,
}

#[derive(Clone, Debug)]
pub(crate) enum Number {
    /// Counted within the lesson, such as `2` or `2a`. The lesson's own number goes before it.
    Counted(String),
    /// Set by `\tag`.
    Tag(String),
}

#[derive(Debug, Default)]
pub(crate) struct Targets {
    pub all: Vec<Target>,
    /// Every id in the page.
    pub by_id: HashMap<String, usize>,
    /// The targets that the author named. Other lessons can refer to these by name alone.
    pub labelled: Vec<usize>,
}

impl Targets {
    /// The target that says what `index` is: itself, unless it is a second name.
    pub(crate) fn described(&self, index: usize) -> &Target {
        &self.all[self.all[index].same_as.unwrap_or(index)]
    }

    /// The target of an address's `#fragment`, which may be an id or a heading's text.
    pub(crate) fn find(&self, fragment: &str) -> Option<usize> {
        self.by_id
            .get(&label_id(fragment))
            .or_else(|| self.by_id.get(&url::heading_id(fragment)))
            .copied()
    }
}

/// The id of the element that a label names.
pub(crate) fn label_id(label: &str) -> String {
    url::composed(label).split_whitespace().collect::<Vec<_>>().join("-")
}
