//! Jupyter Book's `_toc.yml`, in its present and earlier forms, and its `_config.yml`.

use super::contents::number_only;
use super::document::Document;
use super::exclusions::{Effect, List};
use super::patterns::Syntax;
use super::reader::Reader;
use super::{Entry, Numbering, comments};
use crate::dialect::Dialect;
use crate::settings::{Setting, Value, flag};

const LISTS: [&str; 5] = ["parts", "chapters", "sections", "subtrees", "entries"];

pub(super) fn read(reader: &mut Reader, path: &str) -> Option<()> {
    let toc = reader.yaml(path)?;
    let folder = toc.folder();
    reader.project.dialect = Dialect::Myst;
    let config = reader.yaml(&format!("{folder}_config.yml"));
    if let Some(config) = &config {
        for name in ["exclude_patterns", "sphinx.config.exclude_patterns"] {
            reader.exclude(List::at(config, name), Syntax::Rooted, Effect::NoPages);
        }
        let root = &config.root;
        reader.set_title(root.text_at("title"));
        reader.add_bibliography(config, root.items_at("bibtex_bibfiles"));
        reader.add_variables("", root.at("parse.myst_substitutions"));
        if let Some(sphinx) = root.at("sphinx.config") {
            super::sphinx::settings(reader, config, sphinx);
        }
    } else {
        // Sphinx reads the same contents through an extension.
        super::sphinx::configuration(reader, &format!("{folder}conf.py"));
    }

    reader.exclude_commented(&toc, folder, comments::in_yaml(&toc.text, true));
    // The earliest form is a list, which starts with the home page.
    let (first, rest) = match &toc.root.value {
        Value::List(items) if !items.is_empty() => (&items[0], &items[1..]),
        _ => (&toc.root, &[][..]),
    };
    let name = first.at("root").or(first.at("file")).and_then(Setting::word);
    let home = name.and_then(|name| reader.lesson(&toc, folder, &name));
    let mut entries = children(reader, &toc, first);
    let parts = first.items_at("parts");
    if parts.len() == entries.len() && first.at("defaults").and_then(asks_for_numbers) != Some(true)
    {
        let asked: Vec<_> = parts.iter().map(|it| asks_for_numbers(it) == Some(true)).collect();
        number_only(&mut entries, &asked);
    }
    entries.extend(rest.iter().flat_map(|item| entry(reader, &toc, item)));
    reader.set_contents(path, home, entries);
    let only_listed = config.as_ref().and_then(|config| List::at(config, "only_build_toc_files"));
    if let Some(list) = only_listed.filter(|list| list.value.scalar().and_then(flag) == Some(true))
    {
        reader.exclude_unlisted(list);
    }
    Some(())
}

fn children(reader: &mut Reader, toc: &Document, parent: &Setting) -> Vec<Entry> {
    let items = LISTS.iter().flat_map(|key| parent.items_at(key));
    items.flat_map(|item| entry(reader, toc, item)).collect()
}

fn entry(reader: &mut Reader, toc: &Document, item: &Setting) -> Vec<Entry> {
    if let Some(pattern) = item.text_at("glob") {
        return reader.lessons_matching(toc.folder(), pattern);
    }
    let name = item.at("file").or(item.at("url")).unwrap_or(item).word();
    let file = name.and_then(|name| reader.lesson(toc, toc.folder(), &name));
    let title = ["title", "caption", "part"].iter().find_map(|key| item.text_at(key));
    let mut entry = Entry::new(title, file, children(reader, toc, item));
    if asks_for_numbers(item) == Some(false) {
        entry.numbering = Numbering::None;
    }
    vec![entry]
}

/// `numbered` may also be a depth.
fn asks_for_numbers(item: &Setting) -> Option<bool> {
    ["numbered", "options.numbered"]
        .iter()
        .find_map(|key| item.flag_at(key).or_else(|| Some(item.text_at(key)? != "0")))
}
