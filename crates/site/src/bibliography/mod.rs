//! The works that lessons can cite, from BibTeX files.

mod bibtex;
mod commands;
mod text;
mod work;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

pub(crate) use self::work::{Piece, Work};
use crate::decode::decode;
use crate::diagnostic::{Diagnostic, Severity};
use crate::folder::ReadError;
use crate::memo::Inputs;
use crate::problem::locate;

/// One file's works.
#[derive(Default)]
pub(crate) struct Library {
    pub works: Vec<Work>,
    by_key: HashMap<String, usize>,
    pub diagnostics: Vec<Diagnostic>,
}

impl Library {
    fn read(path: &str, bytes: &[u8]) -> Self {
        let extension = path.rsplit('.').next().unwrap_or_default().to_ascii_lowercase();
        if matches!(extension.as_str(), "json" | "yml" | "yaml" | "ris" | "xml") {
            return Self::unread(path, "this bibliography is not BibTeX", "export it as a `.bib`");
        }
        let mut problems = Vec::new();
        let text = decode(bytes, &mut problems);
        let mut works = bibtex::works(&text, &mut problems);
        work::sort_and_tell_apart(&mut works);
        // BibTeX ignores the case of a key, and biblatex does not, so an exact match comes first.
        let folded = works.iter().enumerate().map(|(at, work)| (work.key.to_lowercase(), at));
        let exact = works.iter().enumerate().map(|(at, work)| (work.key.clone(), at));
        let by_key = folded.chain(exact).collect();
        Self { works, by_key, diagnostics: locate(path, &text, problems) }
    }

    fn unread(path: &str, message: &str, hint: &str) -> Self {
        let warning = Diagnostic::about_file(Severity::Warning, "citation", path, message, hint);
        Self { diagnostics: vec![warning], ..Self::default() }
    }

    /// The files that the whole course cites from.
    pub(crate) fn of_course(inputs: &Inputs, paths: &[String]) -> Result<Libraries, ReadError> {
        let read = |path: &String| {
            Ok(Arc::new(match inputs.read(path)? {
                Some(bytes) => Self::read(path, &bytes),
                None => Self::unread(path, "this bibliography is missing", "correct its name"),
            }))
        };
        paths.iter().map(read).collect()
    }

    pub(crate) fn get(&self, key: &str) -> Option<&Work> {
        let at = self.by_key.get(key).or_else(|| self.by_key.get(&key.to_lowercase()))?;
        Some(&self.works[*at])
    }
}

pub(crate) type Libraries = Vec<Arc<Library>>;

/// The libraries of one load of a course, each parsed once however many lessons name it.
#[derive(Default)]
pub(crate) struct Shelf {
    pub of_course: Arc<Libraries>,
    of_lessons: Mutex<HashMap<String, Arc<OnceLock<Arc<Library>>>>>,
}

impl Shelf {
    pub(crate) fn new(of_course: Arc<Libraries>) -> Self {
        Self { of_course, of_lessons: Mutex::default() }
    }

    pub(crate) fn library(&self, path: &str, bytes: &[u8]) -> Arc<Library> {
        let mut places = self.of_lessons.lock().unwrap_or_else(PoisonError::into_inner);
        let place = places.entry(path.to_owned()).or_default().clone();
        drop(places);
        place.get_or_init(|| Arc::new(Library::read(path, bytes))).clone()
    }
}
