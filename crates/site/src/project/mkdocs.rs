//! MkDocs's `mkdocs.yml`.

use super::document::Document;
use super::exclusions::{Effect, List};
use super::patterns::Syntax;
use super::reader::Reader;
use super::{Entry, Target, comments, summary};
use crate::dialect::Dialect;
use crate::settings::Setting;

pub(super) fn read(reader: &mut Reader, path: &str) -> Option<()> {
    let document = reader.yaml(path)?;
    let (root, folder) = (&document.root, document.folder());
    let named = text(&document, "docs_dir");
    let mut source = reader.join_folder(folder, named.unwrap_or("docs"))?;
    let has_files = reader.folder.paths().iter().any(|path| path.starts_with(&source));
    if named.is_none() && !has_files && !path.starts_with("../") {
        source = folder.to_owned();
    }
    reader.project.dialect = Dialect::MkDocs;
    reader.project.source.clone_from(&source);
    reader.set_title(text(&document, "site_name"));
    reader.set_output(&document, text(&document, "site_dir").unwrap_or("site"));
    reader.add_variables("", root.at("extra"));
    read_snippets(reader, &document);
    if let Some(bibtex) = plugin(root, "bibtex") {
        reader.add_bibliography(&document, bibtex.items_at("bib_file"));
    }
    for script in root.items_at("extra_javascript") {
        let name = script.text_at("path").or(script.scalar()).unwrap_or_default();
        if let Some(file) = reader.join(&source, name).and_then(|path| reader.plain(&path)) {
            reader.add_script_macros(&file, &file.text);
        }
    }

    reader.exclude(List::at(&document, "exclude_docs"), Syntax::Git, Effect::Excluded);
    reader.exclude(List::at(&document, "draft_docs"), Syntax::Git, Effect::Draft);
    for (key, syntax) in [("glob", Syntax::Fnmatch), ("regex", Syntax::Expression)] {
        let value = plugin(root, "exclude").and_then(|it| it.at(key));
        let list = value.map(|value| List { document: &document, name: "exclude", value });
        reader.exclude(list, syntax, Effect::Excluded);
    }
    reader.exclude_commented(&document, &source, comments::in_yaml(&document.text, false));

    let home = reader.index_of(&source);
    let nav = root.at("nav").or(root.at("pages"));
    let nav_file = plugin(root, "literate-nav").and_then(|it| it.text_at("nav_file"));
    let nav_file = reader.join(&source, nav_file.unwrap_or("SUMMARY.md"));
    if let Some(list) = nav_file.filter(|_| nav.is_none()).and_then(|path| reader.plain(&path)) {
        let entries = summary::entries(reader, &list);
        reader.set_contents(&list.path, home, entries);
    } else {
        let entries = list(reader, &document, nav.map_or(&[], Setting::items));
        reader.set_contents(path, home, entries);
    }
    Some(())
}

/// The `base_path` and `auto_append` of `pymdownx.snippets`.
fn read_snippets(reader: &mut Reader, document: &Document) {
    let mut extensions =
        document.root.items_at("markdown_extensions").iter().flat_map(Setting::entries);
    let Some((_, snippets)) = extensions.find(|it| it.0.text == "pymdownx.snippets") else {
        return;
    };
    let names = |key| snippets.items_at(key).iter().filter_map(Setting::scalar);
    let source = reader.project.source.clone();
    let folder = |name: &str| match name.strip_prefix("$docs_dir") {
        Some(rest) => reader.join_folder(&source, &format!(".{rest}")),
        None => reader.join_folder(document.folder(), &name.replace("$config_dir", ".")),
    };
    let folders: Vec<_> = names("base_path").chain(["."]).filter_map(folder).collect();
    let file = |name| {
        let mut places = folders.iter().filter_map(|folder| reader.join(folder, name));
        places.find(|path| reader.folder.paths().contains(path))
    };
    reader.project.appended_snippets = names("auto_append").filter_map(file).collect();
    reader.project.snippet_folders = folders;
}

/// `!ENV [NAME, default]` gives its default, since a build does not depend on the environment.
fn text<'a>(document: &'a Document, key: &str) -> Option<&'a str> {
    let (name, value) = document.root.entries().iter().find(|(name, _)| name.text == key)?;
    match value.items() {
        [_, .., default] => default.scalar(),
        _ if document.text.get(name.span.start..)?.lines().next()?.contains("!ENV") => None,
        _ => value.scalar(),
    }
}

fn plugin<'a>(root: &'a Setting, name: &str) -> Option<&'a Setting> {
    root.items_at("plugins").iter().find_map(|item| item.at(name))
}

fn list(reader: &mut Reader, document: &Document, items: &[Setting]) -> Vec<Entry> {
    let mut entries = Vec::new();
    for item in items {
        if item.scalar().is_some() {
            entries.push(entry(reader, document, None, item));
        }
        for (title, value) in item.entries() {
            entries.push(entry(reader, document, Some(&title.text), value));
        }
    }
    entries
}

fn entry(reader: &mut Reader, document: &Document, title: Option<&str>, value: &Setting) -> Entry {
    let source = reader.project.source.clone();
    let Some(name) = value.word() else {
        let mut part = Entry::new(title, None, list(reader, document, value.items()));
        // In Material, an index that comes first is its section's own page.
        let is_index = |file: &&str| file.ends_with("/index.md") || file.ends_with("/README.md");
        let first = part.children.first().filter(|first| first.title.is_none());
        if let Some(index) = first.and_then(Entry::file).filter(is_index) {
            part.target = Target::Part(Some(index.to_owned()));
        }
        return part;
    };
    // Plugins let a folder, a pattern or `...` stand for lessons.
    let rest = if name.text.starts_with("...") { "" } else { &name.text };
    if name.text.contains('*') && !rest.is_empty() {
        return Entry::new(title, None, reader.lessons_matching(&source, rest));
    }
    if (rest.is_empty() || rest.ends_with('/') && !rest.contains(':'))
        && let Some(folder) = reader.join_folder(&source, rest)
    {
        return Entry::new(title, None, vec![Entry::of(Target::Folder(folder))]);
    }
    Entry::new(title, reader.lesson(document, &source, &name), Vec::new())
}
