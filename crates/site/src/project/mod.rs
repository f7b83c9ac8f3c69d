//! Another tool's project file, and what it says of the course.

use std::collections::{BTreeMap, BTreeSet};

use crate::dialect::Dialect;

/// All paths are from the course folder.
#[derive(Default)]
pub(crate) struct Project {
    pub dialect: Dialect,
    /// The folder of the project's sources: empty, or ending in `/`. A path that starts with `/` starts here.
    pub source: String,
    pub bibliography: Vec<String>,
    /// MyST's substitutions, Quarto's variables and MkDocs's `extra`, each by its dotted name.
    pub variables: BTreeMap<String, String>,
    /// Each file that the contents list.
    pub listed: BTreeSet<String>,
}
