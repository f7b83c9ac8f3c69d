//! What a name in the course folder says of its file.

use std::path::Path;

pub(crate) fn may_be_lesson(path: &Path) -> bool {
    path.extension().is_some_and(|found| {
        ["md", "markdown", "qmd", "ipynb"].iter().any(|known| found.eq_ignore_ascii_case(known))
    })
}

/// Whether it is hidden, or holds what a package manager has installed.
pub(super) fn is_never_listed(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let is_beside = |mark: &&str| path.with_file_name(mark).exists();
    match &*name {
        "node_modules" | "conda-meta" => true,
        "site-packages" | "dist-packages" => path.parent().is_some_and(is_python_library),
        // Only an environment's own folders, since one may have been made among the lessons.
        "bin" | "etc" | "include" | "Include" | "lib" | "Lib" | "lib64" | "Library" | "man"
        | "pkgs" | "Scripts" | "share" => ["pyvenv.cfg", "conda-meta"].iter().any(is_beside),
        // R's renv
        "library" => is_beside(&"activate.R"),
        name => name.starts_with('.'),
    }
}

/// As `Lib` and `lib/python3.12` are. Elsewhere, `site-packages` may be a topic of the course.
fn is_python_library(folder: &Path) -> bool {
    let is_lib = |path: &Path| path.ends_with("lib") || path.ends_with("lib64");
    folder.ends_with("Lib") || folder.parent().is_some_and(is_lib)
}
