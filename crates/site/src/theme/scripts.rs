//! The script that every page loads, and those that it fetches only for a page that needs them.

use super::assets::{Assets, FOLDER};
use super::{Files, scorm};

/// Each with a selector for what it serves. None changes the layout, so a late start does not show.
/// A book may gather its text after it has loaded.
const ON_DEMAND: [(&str, &str); 4] = [
    ("scripts/book.js", ".book,.print-button,section[data-source]"),
    ("scripts/copy-tex.js", ".book,.katex"),
    // `:is()` ignores what it does not know, so this matches only where there are no popovers.
    ("scripts/drawer.js", ".sidebar:not(:is(:popover-open,:not(:popover-open)))"),
    ("scripts/previews.js", ".book,a[data-preview],.footnote-reference,.katex a"),
];

/// Adds the files that it fetches to `assets`.
pub(super) fn of_every_page(files: &Files, is_scorm: bool, assets: &mut Assets) -> String {
    let mut scripts = Vec::new();
    let mut on_demand = Vec::new();
    for name in files.names("scripts/", ".js") {
        // The course's own version may serve something else.
        let demand = ON_DEMAND.iter().find(|it| it.0 == name && !files.is_changed(&name));
        if let Some((_, selector)) = demand {
            let path = assets.add(&name, joined([files.script(&name)]).as_bytes());
            on_demand.push((path[FOLDER.len()..].to_owned(), selector));
        } else if is_scorm && name == scorm::PROGRESS {
            scripts.push(scorm::lesson_script(files));
        } else if !(is_scorm && name == "scripts/disk.js") {
            scripts.push(files.script(&name));
        }
    }
    let loader = files.script("on-demand.js");
    scripts.insert(0, loader.replace("ON_DEMAND", &serde_json::json!(on_demand).to_string()));
    joined(scripts)
}

/// A block keeps each script's names to itself.
pub(super) fn joined(scripts: impl IntoIterator<Item = String>) -> String {
    let blocks: String = scripts.into_iter().map(|script| format!("{{\n{script}\n}}\n")).collect();
    format!("\"use strict\";\n{blocks}")
}
