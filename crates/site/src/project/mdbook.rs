//! mdBook's `book.toml`, and the macros of its KaTeX preprocessor.

use super::document::Document;
use super::reader::Reader;
use super::{Entry, Numbering, summary};
use crate::dialect::Dialect;

pub(super) fn read(reader: &mut Reader, path: &str) -> Option<()> {
    let book = reader.toml(path)?;
    let root = &book.root;
    let source = reader.join_folder(book.folder(), root.text_at("book.src").unwrap_or("src"))?;
    reader.project.dialect = Dialect::MdBook;
    reader.project.source.clone_from(&source);
    reader.set_title(root.text_at("book.title"));
    reader.set_output(&book, root.text_at("build.build-dir").unwrap_or("book"));
    if let Some(file) = root.at("preprocessor.katex.macros").and_then(|it| reader.file(&book, it)) {
        macros(reader, &file);
    }
    let bibliography = root.text_at("preprocessor.bib.bibliography");
    reader.project.bibliography.extend(bibliography.and_then(|name| reader.join(&source, name)));
    match reader.plain(&format!("{source}SUMMARY.md")) {
        Some(summary) => contents(reader, &summary),
        None => {
            let span = root.at("book.src").map_or(0..0, |name| name.span.clone());
            let message = format!("there is no `{source}SUMMARY.md`, so folders give the order");
            reader.note(&book, span, message, "set `src` to the folder that has it");
        }
    }
    Some(())
}

/// A lesson may be named so too: only one that is mostly links to others is a table of contents.
pub(super) fn read_summary_alone(reader: &mut Reader, path: &str) -> Option<()> {
    let summary = reader.plain(path)?;
    reader.project.dialect = Dialect::MdBook;
    contents(reader, &summary);
    let lists_lessons = !reader.found.contents.as_ref()?.files().is_empty();
    (lists_lessons && summary::is_mostly_links(&summary.text)).then_some(())
}

fn contents(reader: &mut Reader, summary: &Document) {
    let entries = summary::entries(reader, summary);
    // mdBook opens at its first chapter. One that has a number stays a lesson, unless it is an index.
    let index = reader.index_of(summary.folder());
    let first = entries.iter().find(|entry| entry.file().is_some() || !entry.children.is_empty());
    let preface = first.filter(|entry| entry.numbering == Numbering::None).and_then(Entry::file);
    let home = preface.map(str::to_owned).or(index);
    reader.set_contents(&summary.path, home, entries);
}

/// Each is a line of the form `\name:body`.
fn macros(reader: &mut Reader, file: &Document) {
    let mut start = 0;
    for line in file.text.split_inclusive('\n') {
        if let Some((name, body)) = line.split_once(':').filter(|_| line.starts_with('\\')) {
            reader.define(file, start..start + name.len(), name.trim(), body.trim());
        }
        start += line.len();
    }
}
