//! From one file's bytes to a [`Manuscript`]. Nothing here knows what will be published.

mod attributes;
mod build;
mod comments;
mod front_matter;
mod percent;
mod scan;
mod secrets;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use carom_tex::Macros;
use carom_widgets::Constants;

pub(crate) use self::front_matter::{holds_in_front_matter, holds_in_yaml};
pub(crate) use self::secrets::announces_solution;
use crate::bibliography::Shelf;
use crate::data_files::DataFiles;
use crate::decode::decode;
use crate::dialect::Dialect;
use crate::lesson::Manuscript;
use crate::project::Project;
use crate::source::Source;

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
    /// Whether a template of the course's own says what `{csv-table}` is.
    pub has_own_csv_table: bool,
}

pub(crate) fn parse(path: &str, bytes: &[u8], rules: Rules, files: DataFiles) -> Manuscript {
    let mut problems = Vec::new();
    let text: Arc<str> = decode(bytes, &mut problems).into();
    let mut macros = rules.macros.clone();
    let (front, start) = front_matter::read(&text, &mut macros, &mut problems);
    let dialect = front.dialect.or_else(|| Dialect::shown_by(path, &text)).unwrap_or(rules.dialect);
    let rules = Rules { dialect, ..rules };
    let mut manuscript =
        Manuscript { file: path.to_owned(), front, problems, ..Manuscript::default() };
    manuscript.constants = rules.constants.clone();
    let file = manuscript.sources.add(Source { path: path.to_owned(), text: text.clone() });
    let mut builder = build::Builder::new(manuscript, macros, rules, files);
    let body = builder.file(file, &text, start);
    builder.finish(body)
}
