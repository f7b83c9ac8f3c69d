//! An Obsidian vault. It has no contents, so its folders give the outline.

use super::exclusions::{Effect, List};
use super::patterns::Syntax;
use super::reader::Reader;
use crate::dialect::Dialect;
use crate::folder::Folder;

/// A folder lists no hidden names, so a vault is known by the files that Obsidian writes in `.obsidian/`.
pub(super) fn is_vault(folder: &dyn Folder, settings: &str) -> bool {
    const FILES: [&str; 7] = [
        "app.json",
        "appearance.json",
        "core-plugins.json",
        "community-plugins.json",
        "graph.json",
        "config",
        // Last, since it changes at every click, and the preview follows what it has read.
        "workspace.json",
    ];
    FILES.iter().any(|name| folder.read(&format!("{settings}{name}")).is_ok())
}

pub(super) fn read(reader: &mut Reader, settings: &str) -> Option<()> {
    let vault = settings.strip_suffix(".obsidian/")?;
    reader.project.dialect = Dialect::Obsidian;
    reader.project.source = vault.to_owned();
    // The filters only tidy Obsidian's search, so they say nothing of a course of carom's own.
    if !reader.has_course_file()
        && let Some(app) = reader.yaml(&format!("{settings}app.json"))
    {
        reader.exclude(List::at(&app, "userIgnoreFilters"), Syntax::Obsidian, Effect::Unread);
    }
    // Where the plugins that extend MathJax keep their macros.
    if let Some(preamble) = reader.plain(&format!("{vault}preamble.sty")) {
        reader.add_preamble(&preamble.text);
    }
    Some(())
}
