//! The course's data files and included texts, as one lesson may read them.

use std::sync::Arc;

use crate::decode::decode;
use crate::folder::{self, is_set_aside, markdown_stem};
use crate::memo::Inputs;
use crate::problem::did_you_mean;
use crate::url;

pub(crate) struct DataFiles<'a> {
    inputs: &'a Inputs<'a>,
    /// The lesson's path from the course folder.
    lesson: &'a str,
    /// The files that are held back, by their paths from the course folder.
    held: &'a [String],
    /// The same of each file that has been read.
    pub read: Vec<String>,
}

/// Why a lesson does not get a file.
pub(crate) enum Refusal {
    Held,
    Missing { message: String, hint: String },
    Error { message: String, hint: String },
}

fn refused<T>(message: String, hint: impl Into<String>) -> Result<T, Refusal> {
    Err(Refusal::Error { message, hint: hint.into() })
}

impl<'a> DataFiles<'a> {
    pub(crate) fn new(inputs: &'a Inputs<'a>, lesson: &'a str, held: &'a [String]) -> Self {
        Self { inputs, lesson, held, read: Vec::new() }
    }

    /// The path from the course folder, and the bytes, of the file that the lesson calls `typed`.
    pub(crate) fn open(&mut self, typed: &str) -> Result<(String, Arc<[u8]>), Refusal> {
        let path = self.find(typed)?;
        self.bytes(path, typed)
    }

    /// The text of a file that [`Self::find_text`] or [`Self::find_note`] has found.
    pub(crate) fn text(&mut self, path: &str) -> Result<String, Refusal> {
        Ok(decode(&self.bytes(path.to_owned(), path)?.1, &mut Vec::new()))
    }

    /// The path of the file to include that is called `typed` in the file `from`. Tools differ in
    /// where a path starts, so it may start from there, the lesson, the content or the course.
    pub(crate) fn find_text(&self, typed: &str, from: &str) -> Result<String, Refusal> {
        let folder_of = |file| url::split_folder(file).0;
        let from = if from.is_empty() { self.lesson } else { from };
        let starts = [folder_of(from), folder_of(self.lesson), self.inputs.content_prefix(), ""];
        let starts = &starts[if typed.starts_with('/') { 2 } else { 0 }..];
        let relative = url::composed(typed.trim_start_matches('/'));
        let places: Vec<_> = starts.iter().filter_map(|it| url::join(it, &relative)).collect();
        let paths = self.inputs.paths();
        if places.is_empty() || url::is_outside(typed) || typed.get(1..2) == Some(":") {
            let hint = "put a copy of it in the course, or run carom in a folder that holds both";
            return refused(format!("`{typed}` is outside the course"), hint);
        }
        places.into_iter().find(|path| paths.binary_search(path).is_ok()).ok_or_else(|| {
            let names = paths.iter().map(|path| url::split_folder(path).1);
            let name = url::split_folder(typed).1;
            let hint = did_you_mean(name, names.filter(|it| *it != name))
                .unwrap_or_else(|| "a path starts from this file's folder".to_owned());
            Refusal::Missing { message: format!("there is no file `{typed}` to include"), hint }
        })
    }

    /// The path of the nearest lesson that Obsidian calls `name`.
    pub(crate) fn find_note(&self, name: &str) -> Option<String> {
        let wanted = format!("/{}", url::folded(markdown_stem(name).unwrap_or(name)));
        let is_named = |path: &&String| {
            markdown_stem(path).is_some_and(|it| format!("/{}", url::folded(it)).ends_with(&wanted))
        };
        let notes = self.inputs.paths().iter().filter(is_named).filter(|it| !is_set_aside(it));
        notes.rev().max_by_key(|path| url::shared_folder(path, self.lesson)).cloned()
    }

    fn bytes(&mut self, path: String, typed: &str) -> Result<(String, Arc<[u8]>), Refusal> {
        if self.held.contains(&path) {
            return Err(Refusal::Held);
        }
        let cause = match self.inputs.read(&path) {
            Ok(Some(bytes)) => {
                self.read.push(path.clone());
                return Ok((path, bytes));
            }
            Ok(None) => "it has gone".to_owned(),
            Err(error) => error.cause.to_string(),
        };
        refused(format!("cannot read `{typed}`: {cause}"), "close any program that has it open")
    }

    /// The text of another tool's file of settings, if there is one. None of it is shown.
    pub(crate) fn settings(&self, path: &str) -> Option<String> {
        Some(decode(&self.inputs.read(path).ok()??, &mut Vec::new()))
    }

    /// Whether the file at this path from the course folder is copied to the site.
    pub(crate) fn is_static(&self, path: &str) -> bool {
        path.strip_prefix(self.inputs.content_prefix()).is_some_and(|it| it.starts_with("static/"))
    }

    /// Only a file that a link could publish may be read, so it is looked for in the listing.
    fn find(&self, typed: &str) -> Result<String, Refusal> {
        let content = self.inputs.content_prefix();
        let lesson_folder = url::split_folder(&self.lesson[content.len()..]).0;
        let is_local = !url::is_outside(typed) && typed.get(1..2) != Some(":");
        let Some(wanted) = url::join(lesson_folder, typed).filter(|_| is_local) else {
            let message = format!("`{typed}` is outside the course's content");
            return refused(message, "put a copy of the file beside the lesson");
        };
        let files = self.inputs.paths().iter().filter(|path| !path.starts_with(folder::TEMPLATES));
        let files = files.filter_map(|path| Some((path, path.strip_prefix(content)?)));
        let at = |wanted: &str| {
            files.clone().find(|(_, inner)| url::composed(inner) == url::composed(wanted))
        };
        let Some((path, inner)) = at(&wanted).or_else(|| at(&format!("static/{wanted}"))) else {
            let name = url::folded(url::split_folder(&wanted).1);
            let names = files.clone().map(|(_, inner)| url::split_folder(inner).1);
            let elsewhere = files.clone().find(|it| url::folded(url::split_folder(it.1).1) == name);
            let hint = elsewhere
                .map(|it| format!("did you mean `{}`?", url::relative_path(lesson_folder, it.1)))
                .or_else(|| did_you_mean(&name, names))
                .unwrap_or_else(|| "a path starts from this lesson's folder".to_owned());
            return refused(format!("there is no file `{typed}`"), hint);
        };
        if markdown_stem(inner).is_some() || inner == folder::CONFIG {
            return refused(format!("`{typed}` is not a data file"), "name a CSV file");
        }
        Ok(path.clone())
    }
}
