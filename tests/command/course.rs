//! A course in a temporary folder, and the real `carom` command run on it.
//!
//! ```ignore
//! let built = Course::with("a.md", "# A\n\n$x$").and("b.md", "[a](a.md)").build().passes();
//! assert_eq!(built.page("a.html").count("article .katex"), 1);
//! assert_eq!(Course::with("a.md", r"$\frca$").problems()[0].place(), "content/a.md:1:2");
//! ```

#![allow(dead_code, reason = "each test binary that includes this file uses its own part of it")]

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;

use scraper::{ElementRef, Html, Selector};
use serde::Deserialize;
use tempfile::TempDir;

/// Clones share one folder, which goes with the last of them.
#[derive(Clone)]
pub(crate) struct Course {
    scratch: Arc<TempDir>,
    flags: Vec<String>,
}

impl Course {
    pub(crate) fn empty() -> Self {
        let course =
            Self { scratch: Arc::new(TempDir::with_prefix("carom-").unwrap()), flags: Vec::new() };
        fs::create_dir(course.dir()).unwrap();
        course
    }

    /// A course with one file in `content/`.
    pub(crate) fn with(name: &str, text: impl AsRef<[u8]>) -> Self {
        Self::empty().and(name, text)
    }

    /// Another file in `content/`.
    pub(crate) fn and(self, name: &str, text: impl AsRef<[u8]>) -> Self {
        self.file(&format!("content/{name}"), text)
    }

    /// A file anywhere in the course folder, such as a template or a note with no `content/` around it.
    pub(crate) fn file(self, path: &str, text: impl AsRef<[u8]>) -> Self {
        self.write(path, text);
        self
    }

    /// The same course, with these flags for `build`, `check` and `serve`.
    pub(crate) fn flags(&self, flags: &[&str]) -> Self {
        Self {
            scratch: self.scratch.clone(),
            flags: flags.iter().map(|&flag| flag.to_owned()).collect(),
        }
    }

    /// `DIR`. The folder around it belongs to the test too, so `../outside` is safe to use.
    pub(crate) fn dir(&self) -> PathBuf {
        self.scratch.path().join("course")
    }

    pub(crate) fn path(&self, path: &str) -> PathBuf {
        self.dir().join(path)
    }

    pub(crate) fn write(&self, path: &str, text: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        fs::write(self.path(path), text).unwrap();
    }

    #[track_caller]
    pub(crate) fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path))
            .unwrap_or_else(|error| panic!("cannot read {path}: {error}"))
    }

    pub(crate) fn remove(&self, path: &str) {
        fs::remove_file(self.path(path)).or_else(|_| fs::remove_dir_all(self.path(path))).unwrap();
    }

    /// `carom`, to be run in the course folder.
    pub(crate) fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_carom"));
        command.args(arguments).args(&self.flags).current_dir(self.dir());
        command.env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR");
        command
    }

    pub(crate) fn run(&self, arguments: &[&str]) -> Run {
        self.finish(&mut self.command(arguments))
    }

    pub(crate) fn finish(&self, command: &mut Command) -> Run {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        let (stdout, stderr) = (text(output.stdout), text(output.stderr));
        Run { course: self.clone(), status: output.status.code(), stdout, stderr }
    }

    /// Builds into `public/`.
    pub(crate) fn build(&self) -> Run {
        self.run(&["build"])
    }

    pub(crate) fn check(&self) -> Run {
        self.run(&["check"])
    }

    /// What `check --format json` reports.
    #[track_caller]
    pub(crate) fn problems(&self) -> Vec<Problem> {
        let run = self.run(&["check", "--format", "json"]);
        serde_json::from_str(&run.stdout)
            .unwrap_or_else(|error| panic!("{error}:\n{}{}", run.stdout, run.stderr))
    }
}

/// One finished command, and the site in `public/` as it is now.
pub(crate) struct Run {
    course: Course,
    /// `None` if a signal ended it.
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    #[track_caller]
    pub(crate) fn exits(self, status: i32) -> Self {
        assert_eq!(self.status, Some(status), "{}", self.stderr);
        self
    }

    #[track_caller]
    pub(crate) fn passes(self) -> Self {
        self.exits(0)
    }

    /// Asserts that standard error holds this text.
    #[track_caller]
    pub(crate) fn says(self, text: &str) -> Self {
        assert!(self.stderr.contains(text), "expected {text:?} in:\n{}", self.stderr);
        self
    }

    pub(crate) fn has(&self, path: &str) -> bool {
        self.course.path("public").join(path).exists()
    }

    #[track_caller]
    pub(crate) fn read(&self, path: &str) -> String {
        self.course.read(&format!("public/{path}"))
    }

    #[track_caller]
    pub(crate) fn page(&self, path: &str) -> Page {
        let html = self.read(path);
        Page { document: Html::parse_document(&html), html }
    }

    pub(crate) fn files(&self) -> BTreeMap<String, Vec<u8>> {
        files_in(&self.course.path("public"))
    }

    /// The published files that hold this text, in their bytes or their name.
    pub(crate) fn files_holding(&self, text: &str) -> Vec<String> {
        let holds = |(path, bytes): &(String, Vec<u8>)| {
            path.contains(text) || String::from_utf8_lossy(bytes).contains(text)
        };
        self.files().into_iter().filter(holds).map(|(path, _)| path).collect()
    }
}

/// Every plain file in a folder, by its path there. Nothing, if there is no such folder.
pub(crate) fn files_in(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let files = walkdir::WalkDir::new(folder)
        .into_iter()
        .flatten()
        .filter(|entry| entry.file_type().is_file());
    let name =
        |file: &Path| file.strip_prefix(folder).unwrap().to_string_lossy().replace('\\', "/");
    files.map(|file| (name(file.path()), fs::read(file.path()).unwrap())).collect()
}

/// A built page, to be questioned with CSS selectors.
pub(crate) struct Page {
    pub html: String,
    document: Html,
}

impl Page {
    pub(crate) fn select(&self, selector: &str) -> Vec<ElementRef<'_>> {
        self.document.select(&Selector::parse(selector).unwrap()).collect()
    }

    pub(crate) fn count(&self, selector: &str) -> usize {
        self.select(selector).len()
    }

    /// The text of each match, with each run of white space as one space.
    pub(crate) fn texts(&self, selector: &str) -> Vec<String> {
        let text = |found: ElementRef| {
            found.text().collect::<String>().split_whitespace().collect::<Vec<_>>().join(" ")
        };
        self.select(selector).into_iter().map(text).collect()
    }

    /// The text of the only match.
    #[track_caller]
    pub(crate) fn text(&self, selector: &str) -> String {
        let mut texts = self.texts(selector);
        assert_eq!(texts.len(), 1, "matches of {selector}: {texts:?}");
        texts.remove(0)
    }

    pub(crate) fn attributes(&self, selector: &str, name: &str) -> Vec<String> {
        self.select(selector)
            .into_iter()
            .filter_map(|found| found.attr(name))
            .map(str::to_owned)
            .collect()
    }

    /// The TeX of each formula in the lesson.
    pub(crate) fn formulas(&self) -> Vec<String> {
        self.texts("article annotation")
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Problem {
    pub severity: String,
    pub code: String,
    pub file: String,
    pub line: usize,
    pub column: usize,
    pub message: String,
    pub hint: String,
}

impl Problem {
    /// `file:line:column`.
    pub(crate) fn place(&self) -> String {
        format!("{}:{}:{}", self.file, self.line, self.column)
    }
}
