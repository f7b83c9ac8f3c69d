//! MyST's `myst.yml`, which Jupyter Book 2 shares.

use super::document::Document;
use super::exclusions::{Effect, List};
use super::patterns::Syntax;
use super::reader::Reader;
use super::{Entry, comments, jupyter_book};
use crate::dialect::Dialect;
use crate::settings::Setting;

pub(super) fn read(reader: &mut Reader, path: &str) -> Option<()> {
    let document = reader.yaml(path)?;
    let folder = document.folder();
    reader.project.dialect = Dialect::Myst;
    let names = document.root.items_at("extends").iter();
    let bases: Vec<_> = names.filter_map(|name| reader.file(&document, name)).collect();
    let bases: Vec<_> = bases.iter().filter_map(|base| reader.yaml(&base.path)).collect();
    let all = || bases.iter().chain([&document]);

    for part in all() {
        reader.exclude(List::at(part, "project.exclude"), Syntax::Rooted, Effect::Unread);
        reader.exclude_commented(part, part.folder(), comments::in_yaml(&part.text, false));
    }
    if let Some(with_toc) = all().rfind(|it| it.root.at("project.toc").is_some()) {
        let mut entries = list(reader, with_toc, with_toc.root.items_at("project.toc"));
        // The first entry is the home page.
        let home = entries.first().and_then(Entry::file).map(str::to_owned);
        if entries.len() == 1 && home.is_some() {
            entries = entries.remove(0).children;
        }
        reader.set_contents(&with_toc.path, home, entries);
    } else if jupyter_book::read(reader, &format!("{folder}_toc.yml")).is_none() {
        reader.set_contents(path, reader.index_of(folder), Vec::new());
    }

    for part in all() {
        let root = &part.root;
        reader.set_title(root.text_at("project.title").or(root.text_at("site.title")));
        reader.add_macros(part, root.at("project.math"));
        reader.add_variables("", root.at("project.substitutions"));
        reader.add_bibliography(part, root.items_at("project.bibliography"));
    }
    // MyST reads every BibTeX file, unless it is told which.
    if reader.project.bibliography.is_empty() {
        let files = reader.matching(folder, "**/*.bib").into_iter();
        let own = files.filter(|file| !file.contains("_build/"));
        reader.project.bibliography = own.map(str::to_owned).collect();
    }
    Some(())
}

fn list(reader: &mut Reader, document: &Document, items: &[Setting]) -> Vec<Entry> {
    let mut entries = Vec::new();
    for item in items {
        if let Some(pattern) = item.text_at("pattern") {
            let mut matches = reader.lessons_matching(document.folder(), pattern);
            if item.text_at("sort") == Some("descending") {
                matches.reverse();
            }
            entries.append(&mut matches);
        } else {
            let name = item.at("file").or(item.at("url")).and_then(Setting::word);
            let file = name.and_then(|name| reader.lesson(document, document.folder(), &name));
            // MyST excludes only what it would find by itself.
            for exclusion in &mut reader.found.exclusions {
                exclusion.files.retain(|it| Some(it) != file.as_ref());
            }
            let children = list(reader, document, item.items_at("children"));
            entries.push(Entry::new(item.text_at("title"), file, children));
        }
    }
    entries
}
