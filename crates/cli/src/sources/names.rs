//! What a name in the course folder says of its file.

use std::fs;
use std::path::Path;

/// By its exact name, even where the file system ignores letter case.
pub(crate) fn has_content_folder(root: &Path) -> bool {
    let is_listed =
        |entries: fs::ReadDir| entries.flatten().any(|entry| entry.file_name() == "content");
    root.join("content").is_dir() && fs::read_dir(root).is_ok_and(is_listed)
}

pub(crate) fn is_markdown(path: &Path) -> bool {
    path.extension().is_some_and(|found| {
        ["md", "markdown", "qmd"].iter().any(|known| found.eq_ignore_ascii_case(known))
    })
}

pub(super) fn is_set_aside(name: &str) -> bool {
    name.starts_with('.') || name == "node_modules"
}
