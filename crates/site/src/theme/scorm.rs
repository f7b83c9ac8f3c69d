//! The scripts of a SCORM package, which no website has.

use super::Files;

/// The script that a package goes without, since it keeps progress in the browser.
pub(super) const PROGRESS: &str = "scripts/progress.js";
pub(super) const STYLES: &str = "scorm/scorm.css";
/// Each after those that it imports.
const SHELL_MODULES: [&str; 4] =
    ["scorm/work.mjs", "scorm/lms.mjs", "scorm/tabs.mjs", "scorm/shell.mjs"];

/// What stands in for [`PROGRESS`]. A course's own copy of that may be from a release that stores something else.
pub(super) fn lesson_script(files: &Files) -> String {
    let progress = files.built_in(PROGRESS).unwrap_or_default();
    format!("{}\n{{\n{progress}}}", files.script("scorm/lesson.js"))
}

/// The modules as one classic script, which runs whatever type a server gives it, and from disk.
pub(super) fn shell_script(files: &Files) -> String {
    let modules = SHELL_MODULES.map(|name| without_module_syntax(&files.script(name)));
    format!("\"use strict\";\n{{\n{}}}\n", modules.concat())
}

/// The modules share one scope, so they may import only by name, and export only declarations.
fn without_module_syntax(module: &str) -> String {
    let (mut code, mut is_in_import) = (String::new(), false);
    for line in module.lines() {
        if is_in_import || line.starts_with("import ") {
            // However it is wrapped, an import ends on the line that quotes its file.
            is_in_import = !line.contains(['"', '\'']);
        } else {
            code.extend([line.strip_prefix("export ").unwrap_or(line), "\n"]);
        }
    }
    code
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_import_goes_whole_however_it_is_wrapped() {
        let module =
            "import {\n  a,\n} from \"./a.mjs\";\nimport { b } from './b.mjs'\nexport const c = a;";
        assert_eq!(without_module_syntax(module), "const c = a;\n");
    }
}
