//! A problem at a span of one file, and how it becomes a [`Diagnostic`].

use std::ops::Range;

use crate::diagnostic::{Diagnostic, Level};
use crate::source::{CellPlace, Sources, Span};

/// How much of a long line is quoted on either side of the spot, in bytes.
const QUOTED_CONTEXT: usize = 100;

#[derive(Clone, Debug)]
pub(crate) struct Problem {
    pub level: Level,
    pub code: &'static str,
    pub span: Span,
    pub message: String,
    pub hint: String,
}

impl Problem {
    pub(crate) fn error(
        code: &'static str,
        span: impl Into<Span>,
        message: impl Into<String>,
        hint: impl Into<String>,
    ) -> Self {
        Self {
            level: Level::Error,
            code,
            span: span.into(),
            message: message.into(),
            hint: hint.into(),
        }
    }

    pub(crate) fn warning(
        code: &'static str,
        span: impl Into<Span>,
        message: impl Into<String>,
        hint: impl Into<String>,
    ) -> Self {
        Self { level: Level::Warning, ..Self::error(code, span, message, hint) }
    }

    pub(crate) fn note(
        code: &'static str,
        span: impl Into<Span>,
        message: impl Into<String>,
        hint: impl Into<String>,
    ) -> Self {
        Self { level: Level::Note, ..Self::error(code, span, message, hint) }
    }
}

/// Locates each of a lesson's problems in the file that it is in.
pub(crate) fn locate_in(sources: &Sources, mut problems: Vec<Problem>) -> Vec<Diagnostic> {
    let in_each = sources.iter().flat_map(|(file, source)| {
        let mut own: Vec<_> = problems.extract_if(.., |it| it.span.file == file).collect();
        own.sort_by_key(|problem| problem.span.range().start);
        let places: Vec<_> = own.iter().map(|problem| sources.cell_place(problem.span)).collect();
        let located = locate(&source.path, &source.text, own).into_iter().zip(places);
        located.map(|(diagnostic, place)| in_cell(diagnostic, place))
    });
    in_each.collect()
}

/// Moves a problem from a notebook's transcript to its file, and names its cell.
fn in_cell(mut diagnostic: Diagnostic, place: Option<CellPlace>) -> Diagnostic {
    let Some(CellPlace { cell, line_in_cell, line, column }) = place else { return diagnostic };
    (diagnostic.line, diagnostic.column) = (line, column);
    match line_in_cell {
        Some(line) => diagnostic.message += &format!(" (cell {cell}, line {line})"),
        None => {
            diagnostic.message += &format!(" (cell {cell})");
            (diagnostic.quote, diagnostic.underline) = Default::default();
        }
    }
    diagnostic
}

/// Gives each problem its line, column and quote, in one pass over the text however many there are.
pub(crate) fn locate(file: &str, text: &str, mut problems: Vec<Problem>) -> Vec<Diagnostic> {
    problems.sort_by_key(|problem| problem.span.range().start);
    let (mut counted, mut line, mut column) = (0, 1, 1);
    let located = problems.into_iter().map(|Problem { level, code, span, message, hint }| {
        let span = span.range();
        let start = text.floor_char_boundary(span.start);
        for character in text[counted..start].chars() {
            (line, column) = if character == '\n' { (line + 1, 1) } else { (line, column + 1) };
        }
        counted = start;
        let mut diagnostic = Diagnostic::new(level, code, file, message, hint);
        (diagnostic.line, diagnostic.column) = (line, column);
        (diagnostic.quote, diagnostic.underline) = quote(text, start..span.end.max(start));
        diagnostic
    });
    located.collect()
}

fn quote(text: &str, spot: Range<usize>) -> (String, Range<usize>) {
    let earliest = text.floor_char_boundary(spot.start.saturating_sub(QUOTED_CONTEXT));
    let latest = text.floor_char_boundary(spot.start + 2 * QUOTED_CONTEXT);
    let start = text[earliest..spot.start].rfind('\n').map_or(earliest, |at| earliest + at + 1);
    let end = text[spot.start..latest].find('\n').map_or(latest, |at| spot.start + at);
    let spot_end = text.floor_char_boundary(spot.end.min(end));
    (text[start..end].to_owned(), spot.start - start..spot_end - start)
}

/// "did you mean …?", if one of `known` is a slip of the keys away from `typed`.
pub(crate) fn did_you_mean<'a>(
    typed: &str,
    known: impl IntoIterator<Item = &'a str>,
) -> Option<String> {
    // Bounded, so that many mistakes in a large course cannot take quadratic time.
    const MOST_CANDIDATES: usize = 1000;
    const LONGEST_NAME: usize = 80;
    if typed.len() > LONGEST_NAME {
        return None;
    }
    let known: Vec<_> = known.into_iter().take(MOST_CANDIDATES).collect();
    let nearest = similar::get_close_matches(typed, &known, 1, 0.75).pop()?;
    Some(format!("did you mean `{nearest}`?"))
}
