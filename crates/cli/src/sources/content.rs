//! Whether the course is the `content/` folder, or all that is around it too.

use std::fs;
use std::path::Path;

use super::{Sources, walk};

/// By its exact name, even where the file system ignores letter case.
pub(crate) fn has_content_folder(root: &Path) -> bool {
    let is_listed =
        |entries: fs::ReadDir| entries.flatten().any(|entry| entry.file_name() == "content");
    root.join("content").is_dir()
        && fs::read_dir(root).is_ok_and(is_listed)
        && !is_wider_project(root)
}

/// Whether `content/` is just one folder of another tool's project. A course of carom's own never is.
fn is_wider_project(root: &Path) -> bool {
    let has_any = |names: [&str; 3]| names.iter().any(|name| root.join(name).exists());
    if has_any(["course.toml", "content/course.toml", "content/static"])
        || !has_any(["_toc.yml", "_quarto.yml", "myst.yml"])
    {
        return false;
    }
    let Ok(root) = fs::canonicalize(root) else { return false };
    let whole = walk::list(&root, None, false);
    whole.is_ok_and(|found| carom_site::names_lessons_beside_content(&Sources { found }))
}
