//! Modules depend on each other in one direction only.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use crate::table::table;

table! {
    has_no_cycle;
    the_command: "crates/cli/src", "crate::";
    the_preview: "crates/cli/src/serve", "super::";
    the_output: "crates/cli/src/output", "super::";
    the_compiler: "crates/site/src", "crate::";
}

/// The modules in `folder` name each other after `prefix`.
fn has_no_cycle(folder: &str, prefix: &str) {
    let mut modules: BTreeMap<_, _> = entries(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder))
        .map(|path| (path.file_stem().unwrap().to_str().unwrap().to_owned(), uses(&path, prefix)))
        .collect();
    assert!(modules.values().flatten().any(|name| modules.contains_key(name)));
    while let Some(lowest) = modules
        .iter()
        .find(|(name, used)| used.iter().all(|it| it == *name || !modules.contains_key(it)))
        .map(|(name, _)| name.clone())
    {
        modules.remove(&lowest);
    }
    assert!(modules.is_empty(), "a cycle runs through some of {modules:#?}");
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path())
}

/// The names that follow `prefix` in the code at `path`, alone or in braces.
fn uses(path: &Path, prefix: &str) -> BTreeSet<String> {
    if path.is_dir() {
        return entries(path).flat_map(|path| uses(&path, prefix)).collect();
    }
    let code = String::from_utf8_lossy(&fs::read(path).unwrap()).into_owned();
    let paths = code.split(prefix).skip(1).flat_map(|rest| match rest.strip_prefix('{') {
        Some(group) => group.split(';').next().unwrap().split(',').collect(),
        None => vec![rest],
    });
    let is_in_name = |c: &char| c.is_alphanumeric() || *c == '_';
    paths.map(|path| path.trim_start().chars().take_while(is_in_name).collect()).collect()
}
