//! What a name in the course folder says of its file.

use std::fs;
use std::path::Path;

/// By its exact name, even where the file system ignores letter case.
pub(crate) fn has_content_folder(root: &Path) -> bool {
    let is_listed =
        |entries: fs::ReadDir| entries.flatten().any(|entry| entry.file_name() == "content");
    root.join("content").is_dir()
        && fs::read_dir(root).is_ok_and(is_listed)
        && !is_wider_project(root)
}

/// Whether `content/` is just one folder of another tool's project, whose contents name a lesson beside it.
fn is_wider_project(root: &Path) -> bool {
    if ["course.toml", "static"].iter().any(|own| root.join("content").join(own).exists()) {
        return false;
    }
    let files = ["_toc.yml", "_quarto.yml", "myst.yml"].map(|name| root.join(name));
    let texts = files.iter().filter(|file| file.is_file()).filter_map(|file| fs::read(file).ok());
    let text = String::from_utf8_lossy(&texts.collect::<Vec<_>>().concat()).into_owned();
    let lines = text.lines().filter(|line| !line.trim_start().starts_with('#'));
    let values = lines.filter_map(|line| line.rsplit([':', ' ']).find(|word| !word.is_empty()));
    let mut paths = values.map(|value| value.trim_matches(['"', '\'']).trim_start_matches("./"));
    paths.any(|path| {
        let files = ["", ".md", ".ipynb"].map(|extension| root.join(format!("{path}{extension}")));
        !path.starts_with("content/") && files.iter().any(|it| may_be_lesson(it) && it.is_file())
    })
}

pub(crate) fn may_be_lesson(path: &Path) -> bool {
    path.extension().is_some_and(|found| {
        ["md", "markdown", "qmd", "ipynb"].iter().any(|known| found.eq_ignore_ascii_case(known))
    })
}

pub(super) fn is_set_aside(name: &str) -> bool {
    name.starts_with('.') || name == "node_modules"
}
