//! From one file's bytes to a [`Manuscript`]. Nothing here knows what will be published.

mod attributes;
mod build;
mod cell_options;
mod comments;
mod front_matter;
mod graders;
mod media;
mod notebook;
mod percent;
mod profiles;
mod scan;
mod secrets;
#[cfg(test)]
mod tests;
pub(crate) mod unmarked;

use std::sync::Arc;

use carom_tex::Macros;
use carom_widgets::Constants;

pub(crate) use self::front_matter::{holds_in_front_matter, holds_in_yaml};
use self::notebook::Transcript;
use crate::bibliography::Shelf;
use crate::data_files::DataFiles;
use crate::decode::decode;
use crate::dialect::Dialect;
use crate::folder::{READ_LIMIT, notebook_stem};
use crate::lesson::Manuscript;
use crate::problem::Problem;
use crate::project::Project;
use crate::source::{Source, Span};

/// All that a lesson's meaning depends on, besides its file and its data.
#[derive(Clone, Copy)]
pub(crate) struct Rules<'a> {
    pub macros: &'a Macros,
    pub latex_delimiters: bool,
    pub shelf: &'a Shelf,
    /// The course's, until the lesson's own is known.
    pub dialect: Dialect,
    pub project: &'a Project,
    pub constants: &'a Constants,
    /// The built-in directives that a template of the course's own has replaced.
    pub own_directives: &'a [&'static str],
}

pub(crate) fn parse(path: &str, bytes: &[u8], rules: Rules, files: DataFiles) -> Manuscript {
    let mut problems = Vec::new();
    let mut text = decode(bytes, &mut problems);
    let (mut stored, mut cell_places) = (None, Vec::new());
    if notebook_stem(path).is_some() && bytes.len() <= READ_LIMIT {
        match Transcript::of(&text) {
            Ok(mut transcript) => {
                // What is wrong with the file's bytes has no place in the transcript.
                problems.iter_mut().for_each(|problem| problem.span = Span::default());
                problems.append(&mut transcript.problems);
                (text, cell_places) = (transcript.text, transcript.places);
                stored = Some(transcript.stored);
            }
            Err(problem) => return unreadable(path, text, problem),
        }
    }
    let text: Arc<str> = text.into();
    let mut macros = rules.macros.clone();
    let (front, start) = front_matter::read(&text, &mut macros, &mut problems);
    let dialect = front.dialect.or_else(|| Dialect::shown_by(path, &text)).unwrap_or(rules.dialect);
    let rules = Rules { dialect, ..rules };
    let mut manuscript =
        Manuscript { file: path.to_owned(), front, problems, ..Manuscript::default() };
    manuscript.constants = rules.constants.clone();
    let file = manuscript.sources.add(Source { path: path.to_owned(), text: text.clone() });
    manuscript.sources.cell_places = cell_places;
    let mut builder = build::Builder::new(manuscript, macros, rules, files);
    let body = match stored {
        Some(stored) => builder.notebook(file, &text, start, stored),
        None => builder.file(file, &text, start),
    };
    builder.finish(body)
}

/// A lesson of which nothing is shown but its error.
fn unreadable(path: &str, text: String, problem: Problem) -> Manuscript {
    let mut manuscript =
        Manuscript { file: path.to_owned(), problems: vec![problem], ..Manuscript::default() };
    manuscript.sources.add(Source { path: path.to_owned(), text: text.into() });
    manuscript
}
