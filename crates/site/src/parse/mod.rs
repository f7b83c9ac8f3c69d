//! From one file's bytes to a [`Lesson`]. Nothing here knows of any other file.

mod attributes;
mod build;
mod front_matter;
mod scan;
mod vocabulary;

use carom_tex::Macros;

pub(crate) use self::vocabulary::{DIRECTIVES, kind_of_label, term_label};
use crate::decode::decode;
use crate::lesson::Lesson;

/// All that a lesson's meaning depends on, besides its file.
#[derive(Clone, Copy)]
pub(crate) struct Rules<'a> {
    pub macros: &'a Macros,
    pub latex_delimiters: bool,
    pub hide_solutions: bool,
}

pub(crate) fn parse(file: &str, bytes: &[u8], rules: Rules) -> Lesson {
    let mut problems = Vec::new();
    let text = decode(bytes, &mut problems);
    let mut macros = rules.macros.clone();
    let (front, start) = front_matter::read(&text, &mut macros, &mut problems);
    let lesson = Lesson { file: file.to_owned(), front, ..Lesson::default() };
    let (mut lesson, problems) = build::lesson(lesson, &text, start, macros, rules, problems);
    lesson.text = text;
    lesson.diagnostics = lesson.locate(problems);
    lesson
}

/// Whether a paragraph under a table is its caption, as Pandoc has it.
fn is_table_caption(paragraph: &str) -> bool {
    paragraph.starts_with(": ") || paragraph.starts_with("Table: ")
}
