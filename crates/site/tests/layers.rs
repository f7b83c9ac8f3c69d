//! The crate's modules depend on each other in one direction only.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// The modules that the code at `path` names after `crate::`.
fn uses(path: &Path) -> BTreeSet<String> {
    if path.is_dir() {
        return fs::read_dir(path)
            .unwrap()
            .flat_map(|entry| uses(&entry.unwrap().path()))
            .collect();
    }
    let code = String::from_utf8_lossy(&fs::read(path).unwrap()).into_owned();
    let name = |rest: &str| rest.chars().take_while(|c| c.is_alphanumeric() || *c == '_').collect();
    code.split("crate::").skip(1).map(name).collect()
}

#[test]
fn no_modules_form_a_cycle() {
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("src")).unwrap();
    let mut modules: BTreeMap<_, _> = entries
        .map(|entry| entry.unwrap().path())
        .map(|path| (path.file_stem().unwrap().to_str().unwrap().to_owned(), uses(&path)))
        .collect();
    assert!(modules["render"].contains("lesson"));
    while let Some(lowest) = modules
        .iter()
        .find(|(name, used)| used.iter().all(|it| it == *name || !modules.contains_key(it)))
        .map(|(name, _)| name.clone())
    {
        modules.remove(&lowest);
    }
    assert!(modules.is_empty(), "a cycle runs through some of {modules:#?}");
}
