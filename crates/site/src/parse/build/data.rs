//! Data files: reading one for a widget or a table, and reporting what is wrong in it.

use std::cell::RefCell;
use std::ops::Range;
use std::sync::Arc;

use carom_data::Fault;

use super::Builder;
use crate::data_files::Refusal;
use crate::decode::decode;
use crate::diagnostic::Level;
use crate::lesson::{Kind, Node, Nodes, TypedSettings};
use crate::problem::Problem;
use crate::source::{Source, Span};

/// Each reading may cost a fit, or a table of thousands of rows.
const MOST_FILES: usize = 100;

/// A data file that has been read.
pub(super) struct Opened {
    path: String,
    pub text: Arc<str>,
}

impl Builder<'_> {
    /// The file that is named at `place`. If there is none, the author has been told why,
    /// at this `level`.
    pub(super) fn open_data(
        &mut self,
        typed: &str,
        place: Span,
        level: Level,
        out: &mut Nodes,
    ) -> Option<Opened> {
        let opened = match self.files.read.len() {
            MOST_FILES => Err(Refusal::Error {
                message: format!("this lesson reads data past the limit of {MOST_FILES} times"),
                hint: "split it".to_owned(),
            }),
            _ => self.files.open(typed),
        };
        let (path, bytes) = match opened {
            Ok(opened) => opened,
            Err(Refusal::Held) => {
                let message =
                    format!("`{typed}` is held back with its folder, so this is left out");
                let hint = "to publish it now, move the file out of that folder";
                self.manuscript.problems.push(Problem::note("data", place, message, hint));
                return None;
            }
            Err(Refusal::Error { message, hint } | Refusal::Missing { message, hint }) => {
                let problem = Problem { level, ..Problem::error("data", place, message, hint) };
                if level == Level::Error {
                    out.push(self.error(problem));
                } else {
                    self.manuscript.problems.push(problem);
                }
                return None;
            }
        };
        if let Err(fault) = carom_data::check_bytes(&bytes) {
            out.extend(self.blame_data(&Opened { path, text: "".into() }, fault, place, level));
            return None;
        }
        let mut problems = Vec::new();
        let opened = Opened { path, text: decode(&bytes, &mut problems).into() };
        // Excel saves in other encodings than UTF-8 unless it is asked not to, so that is no fault.
        let is_damaged = opened.text.contains('\u{fffd}');
        let is_marked = encoding_rs::Encoding::for_bom(&bytes).is_some();
        for problem in problems.into_iter().filter(|_| is_damaged || !is_marked) {
            let level = match problem.level {
                _ if !is_damaged => Level::Note,
                Level::Error => level,
                milder => milder,
            };
            let span = self.span_in(&opened, problem.span.range());
            self.manuscript.problems.push(Problem { level, span, ..problem });
        }
        Some(opened)
    }

    /// Reports a fault in a data file. An error gives a block to stand at `place`, which names no
    /// cell, since the file may hold more than was to be shown.
    pub(super) fn blame_data(
        &mut self,
        file: &Opened,
        fault: Fault,
        place: Span,
        level: Level,
    ) -> Option<Node> {
        let span = self.span_in(file, fault.span);
        let problem = Problem { level, ..Problem::error("data", span, fault.message, fault.hint) };
        if level != Level::Error {
            self.manuscript.problems.push(problem);
            return None;
        }
        self.manuscript.shown_errors.push(problem);
        Some(Node::new(place, Kind::Error(format!("there is an error in {}", file.path).into())))
    }

    /// A file's text is kept only once something is to be said of it.
    fn span_in(&mut self, file: &Opened, range: Range<usize>) -> Span {
        let sources = &mut self.manuscript.sources;
        let known = sources.iter().find(|(_, source)| source.path == file.path).map(|it| it.0);
        let source = || Source { path: file.path.clone(), text: file.text.clone() };
        Span::new(known.unwrap_or_else(|| sources.add(source())), range)
    }
}

/// The builder, as a widget that is being checked calls on it.
pub(super) struct Lent<'b, 'a> {
    pub builder: RefCell<&'b mut Builder<'a>>,
    pub settings: &'b TypedSettings,
    /// Takes the blocks that show errors.
    pub out: RefCell<&'b mut Nodes>,
    pub opened: RefCell<Option<(Opened, Span)>>,
}

impl carom_widgets::DataSource for Lent<'_, '_> {
    fn read(&self, path: &str) -> Option<Arc<str>> {
        let place = self.settings.place_of(path);
        let opened = self.builder.borrow_mut().open_data(
            path,
            place,
            Level::Error,
            &mut self.out.borrow_mut(),
        )?;
        let text = opened.text.clone();
        self.opened.replace(Some((opened, place)));
        Some(text)
    }

    fn is_published(&self) -> bool {
        let is_static =
            |(file, _): &(Opened, Span)| self.builder.borrow().files.is_static(&file.path);
        self.opened.borrow().as_ref().is_some_and(is_static)
    }

    fn blame(&self, span: Range<usize>, message: &str, hint: &str) {
        if let Some((file, place)) = &*self.opened.borrow() {
            let fault = Fault::new(span, message, hint);
            let block = self.builder.borrow_mut().blame_data(file, fault, *place, Level::Error);
            self.out.borrow_mut().extend(block);
        }
    }
}
