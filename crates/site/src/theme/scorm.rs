//! The scripts of a SCORM package, which no website has.

use super::Files;

/// The script that a package goes without, since it keeps progress in the browser.
pub(super) const PROGRESS: &str = "scripts/progress.js";
pub(super) const STYLES: &str = "scorm/scorm.css";
/// Each after those that it imports.
const SHELL_MODULES: [&str; 3] = ["scorm/lms.mjs", "scorm/work.mjs", "scorm/shell.mjs"];

/// What stands in for [`PROGRESS`]. A course's own copy of that may be from a release that stores something else.
pub(super) fn lesson_script(files: &Files) -> String {
    let progress = files.built_in(PROGRESS).unwrap_or_default();
    format!("{}\n{{\n{progress}}}", files.script("scorm/lesson.js"))
}

/// The modules as one classic script, which runs whatever type a server gives it, and from disk.
pub(super) fn shell_script(files: &Files) -> String {
    let modules = SHELL_MODULES.map(|name| files.script(name));
    let lines = modules.iter().flat_map(|module| module.lines());
    let code = lines
        .filter(|line| !line.starts_with("import "))
        .map(|line| line.strip_prefix("export ").unwrap_or(line));
    format!("\"use strict\";\n{{\n{}\n}}\n", code.collect::<Vec<_>>().join("\n"))
}
