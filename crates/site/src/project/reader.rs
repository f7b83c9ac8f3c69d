//! What reading any tool's project takes: its files, the lessons that they name, and notes on both.

use std::collections::HashMap;
use std::ops::Range;

use glob::{MatchOptions, Pattern};

use super::document::Document;
use super::{Contents, Entry, Found, Project, Target};
use crate::decode::decode;
use crate::folder::{Folder, lesson_stem, notebook_stem};
use crate::lesson::Word;
use crate::problem::{Problem, did_you_mean, locate};
use crate::settings::{Setting, read_settings_yaml, read_toml};
use crate::url;

const CODE: &str = "project";
const EXTENSIONS: [&str; 4] = ["md", "qmd", "markdown", "ipynb"];
/// Each is placed by a pass over its file, and each pattern by one over the course.
const MOST_NOTES: usize = 200;
const MOST_PATTERNS: usize = 1000;

pub(super) struct Reader<'a> {
    pub folder: &'a dyn Folder,
    pub project: Project,
    pub found: Found,
    /// Each file that could be a lesson, by its folded path.
    lessons: HashMap<String, &'a str>,
    patterns: usize,
}

pub(super) fn is_lesson(path: &str) -> bool {
    lesson_stem(path).is_some()
}

impl<'a> Reader<'a> {
    pub(super) fn new(folder: &'a dyn Folder) -> Self {
        let lessons = folder.paths().iter().filter(|path| is_lesson(path));
        let lessons = lessons.map(|path| (url::folded(path), path.as_str())).collect();
        Self { folder, project: Project::default(), found: Found::default(), lessons, patterns: 0 }
    }

    pub(super) fn finish(mut self) -> Found {
        self.spare_listed();
        let home = self.found.contents.as_ref().and_then(|contents| contents.home.clone());
        if self.project.title.is_none()
            && home.or_else(|| self.index_of(&self.project.source)).is_none()
        {
            self.set_title(self.folder.name());
        }
        let files = self.found.contents.iter().flat_map(Contents::files);
        self.project.listed.extend(files.map(str::to_owned));
        Found { project: self.project, ..self.found }
    }

    /// `path` as seen from `folder`. Only a folder that is above the course may lead to a file there.
    pub(super) fn join(&self, folder: &str, path: &str) -> Option<String> {
        let Some(above) = folder.strip_prefix("../") else { return url::join(folder, path) };
        let joined = url::join(above, path)?;
        let (first, rest) = joined.split_once('/').unwrap_or((&joined, ""));
        let is_inside = Some(first) == self.folder.name();
        Some(if is_inside { rest.to_owned() } else { format!("../{joined}") })
    }

    /// Like [`join`](Self::join), but ending in `/` unless it is empty.
    pub(super) fn join_folder(&self, folder: &str, path: &str) -> Option<String> {
        self.join(folder, path).map(|path| if path.is_empty() { path } else { path + "/" })
    }

    /// A file as it is, with no settings.
    pub(super) fn plain(&self, path: &str) -> Option<Document> {
        let bytes = match path.strip_prefix("../") {
            Some(above) => self.folder.read_above(above),
            None => self.folder.read(path),
        };
        let text = decode(&bytes.ok()?, &mut Vec::new());
        Some(Document { path: path.to_owned(), text, root: Setting::nothing(0..0) })
    }

    pub(super) fn yaml(&mut self, path: &str) -> Option<Document> {
        let mut document = self.plain(path)?;
        match read_settings_yaml(&document.text) {
            Ok(root) => document.root = root,
            Err(problem) => self.unreadable(&document, problem),
        }
        Some(document)
    }

    pub(super) fn toml(&mut self, path: &str) -> Option<Document> {
        let mut document = self.plain(path)?;
        let mut problems = Vec::new();
        document.root = read_toml(&document.text, 0..document.text.len(), CODE, &mut problems);
        problems.into_iter().for_each(|problem| self.unreadable(&document, problem));
        Some(document)
    }

    fn unreadable(&mut self, document: &Document, problem: Problem) {
        let cause = problem.message.trim_start_matches("invalid front matter: ");
        let message = format!("this cannot be read: {}", cause.replace("front matter", "file"));
        self.note(document, problem.span.range(), message, problem.hint);
    }

    pub(super) fn note(
        &mut self,
        document: &Document,
        span: Range<usize>,
        message: impl Into<String>,
        hint: impl Into<String>,
    ) {
        if self.found.diagnostics.len() < MOST_NOTES {
            let problem = Problem::note(CODE, span, message, hint);
            self.found.diagnostics.extend(locate(&document.path, &document.text, vec![problem]));
        }
    }

    /// The lesson at a path, which may lack its extension or be that of its page or its folder.
    pub(super) fn lesson_at(&self, path: &str) -> Option<String> {
        let at = |path: &str| match self.folder.paths().binary_search_by(|it| (**it).cmp(path)) {
            Ok(_) if is_lesson(path) => Some(path.to_owned()),
            _ => self.lessons.get(&url::folded(path)).map(|path| (*path).to_owned()),
        };
        let with_extension =
            |stem: &str| EXTENSIONS.iter().find_map(|it| at(&format!("{stem}.{it}")));
        let inside = |name| with_extension(format!("{path}/{name}").trim_start_matches('/'));
        // Of Jupytext's pair of files, the markdown one is the lesson.
        let twin = notebook_stem(path).and_then(with_extension);
        twin.or_else(|| at(path))
            .or_else(|| with_extension(path.strip_suffix(".html").unwrap_or(path)))
            .or_else(|| inside("index"))
            .or_else(|| inside("README"))
    }

    pub(super) fn index_of(&self, folder: &str) -> Option<String> {
        ["index", "README"].iter().find_map(|name| self.lesson_at(&format!("{folder}{name}")))
    }

    /// The path that a project's file means by `name`, which is from `folder` or, after a `/`, from the source.
    fn path_of(&self, folder: &str, name: &str) -> Option<String> {
        match name.strip_prefix('/') {
            Some(name) => self.join(&self.project.source, name),
            None => self.join(folder, name),
        }
    }

    pub(super) fn has_course_file(&self) -> bool {
        ["course.toml", "content/course.toml"].iter().any(|file| self.folder.read(file).is_ok())
    }

    /// The lesson at a path or an address, from `folder`.
    pub(super) fn lesson_named(&self, folder: &str, typed: &str) -> Option<String> {
        let at =
            |name: &str| self.lesson_at(&self.path_of(folder, name).filter(|_| !name.is_empty())?);
        at(typed).or_else(|| at(&url::percent_decoded(typed.split('#').next()?)))
    }

    /// The lesson at a path, if it is left out only for being beside `content/`.
    fn beside_content(&self, path: &str) -> Option<String> {
        if !self.folder.has_content_folder() || path.starts_with("content/") {
            return None;
        }
        let mut files = EXTENSIONS.iter().map(|it| format!("{path}.{it}")).chain([path.to_owned()]);
        files.find(|file| is_lesson(file) && self.folder.read(file).is_ok())
    }

    /// The lesson that an entry of the contents names. A link to another site is none.
    pub(super) fn lesson(
        &mut self,
        document: &Document,
        folder: &str,
        name: &Word,
    ) -> Option<String> {
        let typed = name.text.trim();
        if url::is_outside(typed) {
            let message =
                "this link is left out of the outline, which lists only the course's pages";
            self.note(document, name.span.clone(), message, "link to it from the home page");
            return None;
        }
        if typed.is_empty() || typed.starts_with('#') {
            return None;
        }
        let found = self.lesson_named(folder, typed);
        match &found {
            Some(path) if path.split('/').any(|name| name.starts_with('_')) => {
                let message = format!("`{path}` is left out, since a name in it starts with `_`");
                self.note(document, name.span.clone(), message, "take out the `_` to publish it");
            }
            Some(_) => {}
            None if self.found.diagnostics.len() < MOST_NOTES => {
                self.missing(document, folder, name);
            }
            None => {}
        }
        found
    }

    fn missing(&mut self, document: &Document, folder: &str, name: &Word) {
        let path = self.path_of(folder, name.text.trim()).unwrap_or_default();
        let paths = self.folder.paths();
        let other = [path.clone(), format!("{path}.rst"), format!("{path}.Rmd")]
            .into_iter()
            .find(|path| paths.binary_search(path).is_ok());
        let (message, hint) = if let Some(other) = other {
            let message = format!("`{other}` is left out, since it is not markdown or a notebook");
            (message, "convert it, or link to it from a lesson".to_owned())
        } else if let Some(file) = self.beside_content(&path) {
            let cause = if self.has_course_file() { "with a course.toml, " } else { "" };
            let message =
                format!("`{file}` is left out, since {cause}only `content/` is published");
            (message, "move it into `content/`".to_owned())
        } else {
            let lessons = paths.iter().map(String::as_str).filter(|path| is_lesson(path));
            let hint = did_you_mean(&path, lessons);
            let hint = hint.unwrap_or_else(|| "mend its path, or take this entry out".to_owned());
            (format!("there is no lesson `{}`", name.text), hint)
        };
        self.note(document, name.span.clone(), message, hint);
    }

    /// The files that fit a pattern, in the order of their paths.
    pub(super) fn matching(&mut self, folder: &str, pattern: &str) -> Vec<&'a str> {
        self.patterns += 1;
        let pattern = self.path_of(&Pattern::escape(folder), pattern);
        let Some(Ok(pattern)) =
            pattern.filter(|_| self.patterns <= MOST_PATTERNS).map(|it| Pattern::new(&it))
        else {
            return Vec::new();
        };
        let options = MatchOptions { require_literal_separator: true, ..MatchOptions::new() };
        let paths = self.folder.paths().iter().map(String::as_str);
        paths.filter(|path| pattern.matches_with(path, options)).collect()
    }

    /// An entry for each lesson that fits a pattern, with or without its extension.
    pub(super) fn lessons_matching(&mut self, folder: &str, pattern: &str) -> Vec<Entry> {
        let mut paths = self.matching(folder, pattern);
        if !pattern.ends_with('*') {
            paths.extend(self.matching(folder, &format!("{pattern}.*")));
        }
        let paths = paths.into_iter().filter(|path| is_lesson(path));
        paths.map(|path| Entry::of(Target::Lesson(path.to_owned()))).collect()
    }

    /// With no entries, the lessons of the source folder stand in their own order.
    pub(super) fn set_contents(&mut self, file: &str, home: Option<String>, entries: Vec<Entry>) {
        let source = self.project.source.clone();
        let entries =
            if entries.is_empty() { vec![Entry::of(Target::Folder(source))] } else { entries };
        self.found.contents = Some(Contents { file: file.to_owned(), home, entries });
    }

    pub(super) fn set_title(&mut self, title: Option<&str>) {
        let title = title.map(str::trim).filter(|title| !title.is_empty());
        self.project.title = title.map(str::to_owned).or(self.project.title.take());
    }

    pub(super) fn set_output(&mut self, document: &Document, name: &str) {
        let output = self.join_folder(document.folder(), name);
        self.project.output = output.filter(|folder| !self.project.source.starts_with(folder));
    }

    /// The file that a setting names, from the folder of the document that it is in.
    pub(super) fn file(&mut self, document: &Document, name: &Setting) -> Option<Document> {
        let typed = name.scalar().filter(|typed| !url::is_outside(typed))?;
        let file = self.path_of(document.folder(), typed).and_then(|path| self.plain(&path));
        if file.is_none() {
            let message = format!("there is no file `{typed}` in the course");
            self.note(
                document,
                name.span.clone(),
                message,
                "give its path from this file's folder",
            );
        }
        file
    }

    pub(super) fn add_bibliography(&mut self, document: &Document, names: &[Setting]) {
        for name in names {
            let Some(file) = self.file(document, name) else { continue };
            if file.path.starts_with("../") {
                let message = "this bibliography is outside the course folder, so it is not read";
                self.note(document, name.span.clone(), message, "run carom on the folder above");
            } else {
                self.project.bibliography.push(file.path);
            }
        }
    }

    pub(super) fn add_variables(&mut self, prefix: &str, table: Option<&Setting>) {
        for (key, value) in table.map_or(&[][..], Setting::entries) {
            let name = format!("{prefix}{}", key.text);
            match value.scalar() {
                Some(text) => drop(self.project.variables.insert(name, text.to_owned())),
                None => self.add_variables(&format!("{name}."), Some(value)),
            }
        }
    }
}
