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
    /// The file that is named at `place`. If there is none, the author has been told why.
    pub(super) fn open_data(
        &mut self,
        typed: &str,
        place: Span,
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
            Err(Refusal::Error { message, hint }) => {
                out.push(self.error(Problem::error("data", place, message, hint)));
                return None;
            }
        };
        if let Err(fault) = carom_data::check_bytes(&bytes) {
            out.push(self.blame_data(&Opened { path, text: "".into() }, fault, place));
            return None;
        }
        let mut problems = Vec::new();
        let opened = Opened { path, text: decode(&bytes, &mut problems).into() };
        // Excel saves in other encodings than UTF-8 unless it is asked not to, so that is no fault.
        let is_damaged = opened.text.contains('\u{fffd}');
        let is_marked = encoding_rs::Encoding::for_bom(&bytes).is_some();
        for problem in problems.into_iter().filter(|_| is_damaged || !is_marked) {
            let level = if is_damaged { problem.level } else { Level::Note };
            let span = self.span_in(&opened, problem.span.range());
            self.manuscript.problems.push(Problem { level, span, ..problem });
        }
        Some(opened)
    }

    /// Reports an error in a data file, and gives the block that stands at `place` for it.
    /// That names no cell, since the file may hold more than was to be shown.
    pub(super) fn blame_data(&mut self, file: &Opened, fault: Fault, place: Span) -> Node {
        let span = self.span_in(file, fault.span);
        self.manuscript.shown_errors.push(Problem::error("data", span, fault.message, fault.hint));
        Node::new(place, Kind::Error(format!("there is an error in {}", file.path).into()))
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

impl carom_widgets::DataFiles for Lent<'_, '_> {
    fn read(&self, path: &str) -> Option<Arc<str>> {
        let place = self.settings.place_of(path);
        let opened =
            self.builder.borrow_mut().open_data(path, place, &mut self.out.borrow_mut())?;
        let text = opened.text.clone();
        self.opened.replace(Some((opened, place)));
        Some(text)
    }

    fn blame(&self, span: Range<usize>, message: &str, hint: &str) {
        if let Some((file, place)) = &*self.opened.borrow() {
            let fault = Fault::new(span, message, hint);
            self.out.borrow_mut().push(self.builder.borrow_mut().blame_data(file, fault, *place));
        }
    }
}
