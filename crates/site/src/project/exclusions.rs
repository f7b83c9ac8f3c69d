//! The files that a project tells its own tool not to publish.

use std::collections::HashSet;
use std::ops::Range;

use super::document::Document;
use super::patterns::{Pattern, Syntax};
use super::reader::{Reader, is_lesson};
use super::{Contents, Project, first_few};
use crate::diagnostic::Diagnostic;
use crate::folder::is_set_aside;
use crate::problem::{Problem, locate};
use crate::settings::Setting;

const MOST_PATTERNS: usize = 1000;

/// What a list does to the files in it.
#[derive(Clone, Copy, Hash, PartialEq, Eq)]
pub(crate) enum Effect {
    /// They are held as drafts are.
    Draft,
    /// None is published.
    Excluded,
    /// The tool does not look for pages there, but does show a picture that a page asks for.
    Unread,
    /// The tool does not look for pages there, but copies any other file that a page links to.
    NoPages,
}

/// Why a file is not published.
#[derive(Clone, Hash)]
pub(crate) struct Withheld {
    pub effect: Effect,
    /// The setting and its file, in words.
    pub list: String,
}

/// One setting, and the files that it keeps back.
pub(super) struct Exclusion {
    withheld: Withheld,
    pub files: Vec<String>,
    hint: &'static str,
    /// What the note calls it.
    kind: &'static str,
    /// Whether it spares the files that the contents list.
    spares_listed: bool,
    /// The path and the text of the file that the setting is in, and its place there.
    place: (String, String, Range<usize>),
}

/// A setting that keeps files back.
#[derive(Clone, Copy)]
pub(super) struct List<'a> {
    pub document: &'a Document,
    pub name: &'a str,
    pub value: &'a Setting,
}

impl<'a> List<'a> {
    pub(super) fn at(document: &'a Document, name: &'a str) -> Option<Self> {
        Some(Self { document, name, value: document.root.at(name)? })
    }
}

impl<'a> Reader<'a> {
    /// Keeps back the files that fit a list. Of the patterns that fit one, the last decides.
    pub(super) fn exclude(&mut self, list: Option<List>, syntax: Syntax, effect: Effect) {
        let Some(list) = list else { return };
        let patterns = self.patterns_of(list, syntax);
        let files = self.sources(|path| {
            patterns.iter().rfind(|it| it.fits(path)).is_some_and(|it| !it.is_negated)
        });
        self.keep_back(list, files, effect, "to publish one, take it out of this list");
    }

    /// Keeps back what a list of targets negates, and the lessons that neither it nor the contents name.
    pub(super) fn exclude_others(&mut self, list: Option<List>, syntax: Syntax) {
        let Some(list) = list else { return };
        let (negated, wanted): (Vec<_>, Vec<_>) =
            self.patterns_of(list, syntax).into_iter().partition(|it| it.is_negated);
        // Quarto's targets say what it can render, which need not be all of a course of carom's own.
        let narrows =
            !(wanted.is_empty() || matches!(syntax, Syntax::Quarto) && self.has_course_file());
        let mut files = self.unlisted(|path| narrows && !wanted.iter().any(|it| it.fits(path)));
        files.extend(self.sources(|path| negated.iter().any(|it| it.fits(path))));
        self.keep_back(list, files, Effect::Unread, "to publish one, make this list take it in");
    }

    /// Keeps back the lessons that the contents do not list. Call it once they are set.
    pub(super) fn exclude_unlisted(&mut self, list: List) {
        let files = self.unlisted(|_| true);
        self.keep_back(list, files, Effect::Unread, "to publish one, list it in the contents");
    }

    /// Like [`exclude`](Self::exclude), for a list that may not apply, and so yields to the contents.
    pub(super) fn exclude_unless_listed(&mut self, list: List, syntax: Syntax, effect: Effect) {
        self.exclude(Some(list), syntax, effect);
        if let Some(exclusion) = self.found.exclusions.last_mut() {
            exclusion.spares_listed = true;
        }
    }

    /// Keeps back a lesson whose entry is commented out, unless another entry lists it.
    pub(super) fn exclude_comment(
        &mut self,
        document: &Document,
        span: Range<usize>,
        file: String,
    ) {
        if self.found.exclusions.iter().any(|it| it.spares_listed && it.files == [file.as_str()]) {
            return;
        }
        let list = format!("a comment in {}", document.path);
        self.found.exclusions.push(Exclusion {
            withheld: Withheld { effect: Effect::Unread, list },
            files: vec![file],
            hint: "to publish it, list it again or delete the comment",
            kind: "comment",
            spares_listed: true,
            place: (document.path.clone(), document.text.clone(), span),
        });
    }

    /// Keeps back the lessons that only a Quarto profile lists. Call it once the contents are set.
    pub(super) fn exclude_profile(
        &mut self,
        profile: &Document,
        contents: &Contents,
        spares_listed: bool,
    ) {
        let is_in_profile = contents.listing();
        let mut files = self.unlisted(|_| true);
        files.retain(|file| is_in_profile(file));
        let list = format!("the profile {}", profile.path);
        self.found.exclusions.push(Exclusion {
            withheld: Withheld { effect: Effect::Unread, list },
            files: files.into_iter().map(str::to_owned).collect(),
            hint: "to publish one, list it in _quarto.yml, or make this the default profile",
            kind: "profile",
            spares_listed,
            place: (profile.path.clone(), profile.text.clone(), 0..0),
        });
    }

    /// Takes what the contents list out of the exclusions that yield to them.
    pub(super) fn spare_listed(&mut self) {
        let Some(contents) = &self.found.contents else { return };
        let is_listed = contents.listing();
        // Contents that list nothing stand for the whole folder, which overrules no pattern.
        let is_named = !contents.files().iter().all(|file| Some(*file) == contents.home.as_deref());
        for exclusion in self.found.exclusions.iter_mut().filter(|it| it.spares_listed) {
            if is_named || exclusion.withheld.effect != Effect::NoPages {
                exclusion.files.retain(|file| !is_listed(file));
            }
        }
    }

    fn unlisted(&self, test: impl Fn(&str) -> bool) -> Vec<&'a str> {
        let listed: HashSet<_> = self.found.contents.iter().flat_map(|it| it.files()).collect();
        let mut files = self.sources(|path| is_lesson(path) && test(path));
        files.retain(|file| !listed.contains(file));
        files
    }

    /// The files whose paths from the source folder pass a test.
    fn sources(&self, test: impl Fn(&str) -> bool) -> Vec<&'a str> {
        let paths = self.folder.paths().iter().map(String::as_str);
        paths.filter(|path| path.strip_prefix(&self.project.source).is_some_and(&test)).collect()
    }

    fn patterns_of(&mut self, list: List, syntax: Syntax) -> Vec<Pattern> {
        let lines = list.value.items().iter().flat_map(|item| {
            item.scalar().unwrap_or_default().lines().map(move |line| (line, item))
        });
        let mut patterns = Vec::new();
        for (line, item) in lines {
            // MkDocs's own manual puts comments after patterns.
            let line = match syntax {
                Syntax::Git if line.trim_start().starts_with('#') => "",
                Syntax::Git => line.split(" #").next().unwrap_or_default(),
                _ => line,
            };
            if line.trim().is_empty() {
                continue;
            }
            let is_within_limit = patterns.len() < MOST_PATTERNS;
            match is_within_limit.then(|| Pattern::read(line, syntax)).flatten() {
                Some(pattern) => patterns.push(pattern),
                None => self.note(
                    list.document,
                    item.span.clone(),
                    format!("the pattern `{line}` is not read, so it holds nothing back"),
                    "name its files with `*`, in at most 1,000 patterns",
                ),
            }
        }
        patterns
    }

    fn keep_back(&mut self, list: List, files: Vec<&str>, effect: Effect, hint: &'static str) {
        let List { document, name, value } = list;
        self.found.exclusions.push(Exclusion {
            withheld: Withheld { effect, list: format!("`{name}` in {}", document.path) },
            files: files.into_iter().map(str::to_owned).collect(),
            hint,
            kind: "setting",
            spares_listed: false,
            place: (document.path.clone(), document.text.clone(), value.span.clone()),
        });
    }
}

impl Exclusion {
    /// Withholds its files, and gives a note if that costs the course a lesson.
    pub(super) fn apply(self, project: &mut Project) -> Vec<Diagnostic> {
        let mut lessons = Vec::new();
        for file in &self.files {
            if project.is_excluded(file) {
                continue;
            }
            if is_lesson(file) && !is_set_aside(file) {
                lessons.push(file.as_str());
            }
            project.withheld.insert(file.clone(), self.withheld.clone());
        }
        let Some(names) = first_few(&lessons) else { return Vec::new() };
        let (path, text, span) = self.place;
        let message = format!("this {} keeps {names} from being published", self.kind);
        locate(&path, &text, vec![Problem::note("draft", span, message, self.hint)])
    }
}
