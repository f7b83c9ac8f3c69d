//! Sphinx's `conf.py`, and the `toctree`s that lead from its root document to the others.

use std::collections::HashSet;

use super::contents::number_only;
use super::document::Document;
use super::exclusions::{Effect, List};
use super::patterns::Syntax;
use super::reader::Reader;
use super::{Entry, comments, literal};
use crate::dialect::Dialect;
use crate::lesson::Word;
use crate::settings::{Setting, Value};
use crate::url;

const MOST_LEVELS: usize = 32;

pub(super) fn read(reader: &mut Reader, path: &str) -> Option<()> {
    let conf = configuration(reader, path)?;
    // Many a program has a `conf.py`.
    let keys = ["extensions", "master_doc", "root_doc", "html_theme", "project"];
    keys.iter().find_map(|key| conf.root.at(key))?;
    reader.project.dialect = Dialect::Myst;
    reader.project.follows_toctrees = true;

    let name = conf.root.text_at("root_doc").or(conf.root.text_at("master_doc"));
    let stem = reader.join(conf.folder(), name.unwrap_or("index"))?;
    let home = reader.lesson_at(&stem);
    let root = home.clone().unwrap_or(stem + ".rst");
    let mut entries = Walk { reader, seen: HashSet::new() }.children(&root, 0);
    // A caption over everything, such as the usual "Contents:", is no part.
    if let [only] = &mut entries[..] {
        only.title = None;
    }
    reader.set_contents(&root, home, entries);
    Some(())
}

pub(super) fn configuration(reader: &mut Reader, path: &str) -> Option<Document> {
    let mut conf = reader.plain(path)?;
    conf.root = literal::assignments(&conf.text);
    reader.set_title(conf.root.text_at("project"));
    settings(reader, &conf, &conf.root);
    let name = "exclude_patterns";
    let all = literal::gathered(&conf.text, name);
    let (optional, usual): (Vec<_>, Vec<_>) =
        all.items().iter().cloned().partition(|item| is_optional(&conf.text[..item.span.start]));
    let [optional, usual] = [optional, usual].map(|items| Setting {
        span: items.first().map_or(0..0, |first| first.span.clone()),
        value: Value::List(items.into()),
    });
    let list = |value| List { document: &conf, name, value };
    reader.exclude(Some(list(&usual)), Syntax::Rooted, Effect::NoPages);
    reader.exclude_unless_listed(list(&optional), Syntax::Rooted, Effect::NoPages);
    let name = "include_patterns";
    let value = &literal::gathered(&conf.text, name);
    reader.exclude_others(Some(List { document: &conf, name, value }), Syntax::Rooted);
    Some(conf)
}

/// Whether what follows this Python is under an `if` that a plain build, with no tags or variables, skips.
/// A negation or a comparison may well hold then, as `if not tags.has("staff")` does.
fn is_optional(before: &str) -> bool {
    let lines = before.lines().rev().filter(|line| !line.trim().is_empty());
    let mut outermost = lines.filter(|line| !line.starts_with([' ', '\t', '#']));
    outermost.next().is_some_and(|line| {
        line.starts_with("if ") && !["not ", "==", "!=", "None"].iter().any(|it| line.contains(it))
    })
}

pub(super) fn settings(reader: &mut Reader, document: &Document, table: &Setting) {
    reader.add_bibliography(document, table.items_at("bibtex_bibfiles"));
    reader.add_variables("", table.at("myst_substitutions"));
    reader.add_sphinx_macros(document, table);
}

struct Walk<'a, 'r> {
    reader: &'a mut Reader<'r>,
    seen: HashSet<String>,
}

impl Walk<'_, '_> {
    /// What the `toctree`s of a file list.
    fn children(&mut self, file: &str, depth: usize) -> Vec<Entry> {
        let is_new = depth < MOST_LEVELS && self.seen.insert(file.to_owned());
        let Some(mut document) = is_new.then(|| self.reader.plain(file)).flatten() else {
            return Vec::new();
        };
        if file.ends_with(".ipynb") {
            document.text = markdown_cells(&document.text);
        }
        let trees = toctrees(&document.text);
        let mut parts: Vec<_> =
            trees.iter().map(|lines| self.tree(&document, lines, depth)).collect();
        let is_numbered = |line: &Word| line.text.trim_start_matches(':').starts_with("numbered:");
        let asked: Vec<_> = trees.iter().map(|lines| lines.iter().any(is_numbered)).collect();
        number_only(&mut parts, &asked);
        parts
    }

    fn tree(&mut self, document: &Document, lines: &[Word], depth: usize) -> Entry {
        let option = |name: &str| {
            let lines = lines.iter().map(|line| line.text.trim_start_matches(':'));
            lines.filter_map(|line| line.strip_prefix(name)?.strip_prefix(':')).next()
        };
        let is_option = |text: &str| {
            text.starts_with(':')
                || text == "---"
                || text.contains(':') && !text.ends_with('>') && !text.contains("://")
        };
        let mut entries = Vec::new();
        for line in lines {
            if let Some(name) = comments::in_toctree(&line.text) {
                let mention = vec![(name, line.span.clone())];
                self.reader.exclude_commented(document, document.folder(), mention);
                continue;
            }
            if is_option(&line.text) {
                continue;
            }
            let titled = line.text.strip_suffix('>').and_then(|rest| rest.rsplit_once('<'));
            let name = titled.map_or(line.text.as_str(), |(_, name)| name);
            if name.contains(['*', '?', '[']) && !url::is_outside(name) {
                for mut entry in self.reader.lessons_matching(document.folder(), name) {
                    entry.children = self.children(entry.file().unwrap_or_default(), depth + 1);
                    entries.push(entry);
                }
            } else if !matches!(name, "self" | "genindex" | "modindex" | "search") {
                let name = Word { text: name.to_owned(), span: line.span.clone() };
                entries.push(self.entry(document, titled.map(|(title, _)| title), &name, depth));
            }
        }
        if option("reversed").is_some() {
            entries.reverse();
        }
        Entry::new(option("caption").map(|it| it.trim().trim_matches(['"', '\''])), None, entries)
    }

    /// A document in reStructuredText is no lesson, but it may list some.
    fn entry(&mut self, from: &Document, title: Option<&str>, name: &Word, depth: usize) -> Entry {
        let file = self.reader.lesson(from, from.folder(), name);
        let as_rst = || {
            let stem = name.text.trim_end_matches(".rst");
            url::join(from.folder(), &format!("{stem}.rst"))
        };
        let source = file.clone().or_else(as_rst);
        let children = source.map(|it| self.children(&it, depth + 1)).unwrap_or_default();
        Entry::new(title, file, children)
    }
}

fn markdown_cells(notebook: &str) -> String {
    let json = notebook.contains("toctree").then(|| serde_json::from_str(notebook).ok()).flatten();
    let json: serde_json::Value = json.unwrap_or_default();
    let mut text = String::new();
    for cell in json["cells"].as_array().into_iter().flatten() {
        let lines =
            cell["source"].as_array().map_or(std::slice::from_ref(&cell["source"]), |it| it);
        text.extend(lines.iter().filter_map(|line| line.as_str()).chain(["\n"]));
    }
    text
}

/// The lines of each `toctree`, in MyST or in reStructuredText.
fn toctrees(text: &str) -> Vec<Vec<Word>> {
    let mut trees = Vec::<Vec<Word>>::new();
    if !text.contains("toctree") {
        return trees;
    }
    // The indent that the lines of the open tree must pass, if it has no fence to end it.
    let mut open: Option<Option<usize>> = None;
    // The fence of a block of code, which may show a `toctree` as an example.
    let mut code: Option<&str> = None;
    let mut start = 0;
    for line in text.split_inclusive('\n') {
        let word = Word::trimmed(text, start..start + line.len());
        start += line.len();
        let trimmed = line.trim();
        let indent = line.len() - line.trim_start().len();
        let info = trimmed.trim_start_matches(['`', '~', ':']);
        let fence = Some(&trimmed[..trimmed.len() - info.len()]).filter(|it| it.len() >= 3);
        if trimmed.is_empty() {
            continue;
        }
        if let Some(opening) = code {
            code = code.filter(|_| !(trimmed.starts_with(opening) && info.is_empty()));
            continue;
        }
        open = open.filter(|least| fence.is_none() && least.is_none_or(|least| indent > least));
        if let Some(tree) = trees.last_mut().filter(|_| open.is_some()) {
            tree.push(word);
        } else if fence.is_some() && info.trim_start().starts_with("{toctree}") {
            open = Some(None);
            trees.push(Vec::new());
        } else if trimmed.starts_with(".. toctree::") {
            open = Some(Some(indent));
            trees.push(Vec::new());
        } else if info.starts_with(char::is_alphabetic) {
            code = fence.filter(|fence| !fence.starts_with(':'));
        }
    }
    trees
}
