//! Quarto's `_quarto.yml`: a book's chapters, or a website's sidebars and navigation bar.

use super::document::Document;
use super::exclusions::{Effect, List};
use super::patterns::Syntax;
use super::reader::Reader;
use super::{Contents, Entry, Numbering, Target, comments};
use crate::dialect::Dialect;
use crate::settings::Setting;

pub(super) fn read(reader: &mut Reader, path: &str) -> Option<()> {
    let document = reader.yaml(path)?;
    let (root, folder) = (&document.root, document.folder());
    reader.project.dialect = Dialect::Quarto;
    reader.set_output(&document, root.text_at("project.output-dir").unwrap_or("_site"));
    let variables = reader.yaml(&format!("{folder}_variables.yml"));
    reader.add_variables("", variables.as_ref().map(|it| &it.root));

    let names = root.items_at("metadata-files").iter();
    let others: Vec<_> = names.filter_map(|name| reader.file(&document, name)).collect();
    let others: Vec<_> = others.iter().filter_map(|other| reader.yaml(&other.path)).collect();
    let (active, inactive) = profiles(reader, &document);
    let mut entries = Vec::new();
    for part in std::iter::once(&document).chain(&others).chain(&active) {
        reader.exclude_commented(part, folder, comments::in_yaml(&part.text, false));
        settings(reader, part);
        entries.extend(Lister { reader, document: part, folder }.contents());
    }
    let home = reader.lesson_at(&format!("{folder}index"));
    let has_entries = !entries.is_empty();
    reader.set_contents(path, home, entries);
    for profile in &inactive {
        // Its own reader, since nothing that it says or lacks bears on the course.
        let mut apart = Reader::new(reader.folder);
        apart.project.source = folder.to_owned();
        let entries = Lister { reader: &mut apart, document: profile, folder }.contents();
        reader.exclude_profile(profile, &Contents { entries, ..Contents::default() }, has_entries);
    }
    reader.exclude_others(List::at(&document, "project.render"), Syntax::Quarto);
    Some(())
}

/// The profiles that Quarto uses when it is asked for none, and the others.
fn profiles(reader: &mut Reader, document: &Document) -> (Vec<Document>, Vec<Document>) {
    let groups = document.root.items_at("profile.group");
    let is_one_group = groups.first().is_some_and(|first| first.scalar().is_some());
    let groups = if is_one_group { &groups[..1] } else { groups };
    let firsts = groups.iter().filter_map(|group| group.items().first());
    let defaults = document.root.items_at("profile.default");
    let names: Vec<_> =
        if defaults.is_empty() { firsts.collect() } else { defaults.iter().collect() };
    let files = reader.matching(document.folder(), "_quarto-*.y*ml");
    files.into_iter().filter_map(|file| reader.yaml(file)).partition(|profile| {
        let stem = profile.path.rsplit_once('.').map_or("", |(stem, _)| stem);
        names
            .iter()
            .filter_map(|name| name.scalar())
            .any(|name| stem.ends_with(&format!("_quarto-{name}")))
    })
}

fn settings(reader: &mut Reader, document: &Document) {
    let root = &document.root;
    reader.set_title(root.text_at("book.title").or(root.text_at("website.title")));
    reader.project.cell_defaults.extend(root.at("execute").map(Setting::to_json));
    for kind in ["website", "book"] {
        if root.text_at(&format!("{kind}.draft-mode")) != Some("visible") {
            let name = format!("{kind}.drafts");
            reader.exclude(List::at(document, &name), Syntax::Quarto, Effect::Draft);
        }
    }
    for place in ["", "book.", "format.html."] {
        reader.add_bibliography(document, root.items_at(&format!("{place}bibliography")));
        for key in ["include-in-header", "include-before-body"] {
            for include in root.items_at(&format!("{place}{key}")) {
                if let Some(text) = include.text_at("text") {
                    reader.add_script_macros(document, text);
                    reader.add_preamble(text);
                } else if let Some(file) =
                    reader.file(document, include.at("file").unwrap_or(include))
                {
                    reader.add_script_macros(&file, &file.text);
                    reader.add_preamble(&file.text);
                }
            }
        }
        let header = root.items_at(&format!("{place}header-includes"));
        header.iter().filter_map(Setting::scalar).for_each(|tex| reader.add_preamble(tex));
    }
}

struct Lister<'a, 'r> {
    reader: &'a mut Reader<'r>,
    document: &'a Document,
    folder: &'a str,
}

impl Lister<'_, '_> {
    fn contents(&mut self) -> Vec<Entry> {
        let root = &self.document.root;
        let mut entries = self.list(root.items_at("book.chapters"));
        entries.extend(self.list(root.items_at("book.references")));
        let appendices = self.list(root.items_at("book.appendices"));
        entries.push(Entry { numbering: Numbering::Letters, ..Entry::new(None, None, appendices) });

        let sidebars = root.items_at("website.sidebar");
        for sidebar in sidebars {
            let title = sidebar.text_at("title").filter(|_| sidebars.len() > 1);
            entries.push(Entry::new(title, None, self.list(sidebar.items_at("contents"))));
        }
        entries.extend(self.list(root.items_at("website.navbar.left")));
        entries.extend(self.list(root.items_at("website.navbar.right")));
        entries.retain(|it| !matches!(it.target, Target::Part(None)) || !it.children.is_empty());
        entries
    }

    fn list(&mut self, items: &[Setting]) -> Vec<Entry> {
        items.iter().flat_map(|item| self.item(item)).collect()
    }

    fn item(&mut self, item: &Setting) -> Vec<Entry> {
        if let Some(all) = self.automatic(item) {
            return all;
        }
        if let Some(auto) = item.at("auto") {
            return self.list(auto.items());
        }
        let lists = ["chapters", "contents", "menu"].map(|key| item.items_at(key));
        let children = lists.into_iter().flat_map(|items| self.list(items)).collect();
        // A part is given by its title or by its file.
        let part = item.at("part").or(item.at("section"));
        let part_file = part.filter(|it| it.scalar().is_some_and(super::reader::is_lesson));
        let title = part.filter(|_| part_file.is_none()).or(item.at("text"));
        let name = part_file.or(item.at("href")).or(item.at("file")).unwrap_or(item).word();
        let file = name.and_then(|name| self.reader.lesson(self.document, self.folder, &name));
        let mut entry = Entry::new(title.and_then(Setting::scalar), file.clone(), children);
        if part.is_some() {
            entry.target = Target::Part(file);
        } else if file.is_some_and(|file| self.is_unnumbered(&file)) {
            entry.numbering = Numbering::None;
        }
        vec![entry]
    }

    /// `auto`, a folder or a pattern.
    fn automatic(&mut self, item: &Setting) -> Option<Vec<Entry>> {
        let typed = item.scalar()?;
        let name = if matches!(typed, "auto" | "true") { "" } else { typed };
        let name = name.trim_end_matches("*.qmd").trim_end_matches(['*', '/']);
        if name.contains('*') || typed.ends_with('*') && !self.is_folder(name) {
            return Some(self.reader.lessons_matching(self.folder, typed));
        }
        let folder = self.reader.join_folder(self.folder, name)?;
        if self.is_folder(name) {
            // To name a folder is to list its notebooks. `auto` names none, so they stay private.
            if !name.is_empty() && !typed.ends_with(".qmd") {
                let notebooks = self.reader.matching(&folder, "**/*.ipynb").into_iter();
                self.reader.project.listed.extend(notebooks.map(str::to_owned));
            }
            Some(vec![Entry::of(Target::Folder(folder))])
        } else {
            typed.contains('*').then(|| self.reader.lessons_matching(self.folder, typed))
        }
    }

    fn is_folder(&self, name: &str) -> bool {
        let paths = self.reader.folder.paths();
        self.reader.join_folder(self.folder, name).is_some_and(|folder| {
            let first = paths.get(paths.partition_point(|path| *path < folder));
            first.is_some_and(|path| path.starts_with(&folder))
        })
    }

    /// A chapter says so in its title, or on its first heading.
    fn is_unnumbered(&self, file: &str) -> bool {
        let Some(lesson) = self.reader.plain(file) else { return false };
        let heading = lesson.text.lines().find(|line| {
            line.starts_with("# ") || line.starts_with("title:") && line.contains('{')
        });
        let attributes = heading.and_then(|line| {
            line.trim_end().trim_end_matches(['"', '\'']).strip_suffix('}')?.rsplit_once('{')
        });
        attributes.is_some_and(|(_, list)| {
            list.split_whitespace().any(|word| matches!(word, "-" | ".unnumbered"))
        })
    }
}
