//! Everything that the command says. Results go to standard output, and the rest to standard error.

use std::collections::HashMap;
use std::io::{self, Write};
use std::time::Duration;

use annotate_snippets::{AnnotationKind, Group, Level as Style, Origin, Renderer, Snippet};
use carom_site::{Diagnostic, Level};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::failure::{Failure, OrCannot, Result};
use crate::problems::{Problems, abridged, counted, spot};

/// A warning or note that comes more often than this is shown once, with a list of its other places.
const REPEATS_SHOWN: usize = 3;

#[derive(Clone, Copy)]
pub(crate) struct Terminal {
    pub quiet: bool,
}

impl Terminal {
    pub(crate) fn say(self, text: &str) {
        if !self.quiet {
            to_stderr(text);
        }
    }

    /// Drawn only on a terminal, and gone once dropped.
    pub(crate) fn progress(self, doing: &'static str, files: usize) -> ProgressBar {
        if self.quiet {
            return ProgressBar::hidden();
        }
        let style = ProgressStyle::with_template("{msg} [{bar:30}] {pos}/{len}")
            .expect("the template is valid");
        let bar = ProgressBar::new(files as u64).with_style(style.progress_chars("=> "));
        bar.with_message(doing).with_finish(ProgressFinish::AndClear)
    }

    pub(crate) fn failure(self, failure: &Failure) {
        notice(Style::ERROR, failure);
    }

    /// For a failure that the command can work around.
    pub(crate) fn warn(self, failure: &Failure) {
        notice(Style::WARNING, failure);
    }

    pub(crate) fn problems(self, problems: &Problems) {
        let at = |level| problems.all().iter().filter(move |one| one.level() == level);
        // The gravest come last, where they are still on the screen when the command ends.
        show_folded(&at(Level::Note).collect::<Vec<_>>());
        show_folded(&at(Level::Warning).collect::<Vec<_>>());
        for error in at(Level::Error) {
            to_stderr(&drawn(error, &[]));
        }
    }
}

fn show_folded(all: &[&Diagnostic]) {
    let mut repeats = HashMap::<_, Vec<_>>::new();
    for &one in all {
        repeats.entry(&one.message).or_default().push(one);
    }
    for &one in all {
        match repeats[&one.message].as_slice() {
            alike if alike.len() <= REPEATS_SHOWN => to_stderr(&drawn(one, &[])),
            [first, others @ ..] if std::ptr::eq(*first, one) => to_stderr(&drawn(one, others)),
            _ => {}
        }
    }
}

/// `file:line:column: severity: message`, always on one line.
pub(crate) fn short(one: &Diagnostic) -> String {
    let Diagnostic { file, line, column, message, .. } = one;
    one_line(&format!("{file}:{line}:{column}: {}: {message}", one.level()))
}

pub(crate) fn one_line(text: &str) -> String {
    printable(text).replace('\n', " ")
}

/// Prints a result. A reader that has gone, such as `head`, is no failure.
pub(crate) fn print(text: &str) -> Result {
    let mut stdout = io::stdout().lock();
    match writeln!(stdout, "{}", text.trim_end()).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        outcome => outcome.or_cannot("write to", "standard output"),
    }
}

pub(crate) fn duration(time: Duration) -> String {
    if time.as_secs() == 0 {
        format!("{} ms", time.as_millis())
    } else {
        format!("{:.1} s", time.as_secs_f64())
    }
}

/// Colours are dropped off a terminal and under `NO_COLOR`. If this write fails, nobody is left to tell.
fn to_stderr(text: &str) {
    let _ = anstream::stderr().write_all(format!("{text}\n").as_bytes());
}

fn notice(style: Style, failure: &Failure) {
    let hint = (!failure.hint.is_empty()).then(|| Style::HELP.message(printable(&failure.hint)));
    let group = Group::with_title(style.primary_title(printable(&failure.message))).elements(hint);
    to_stderr(&Renderer::styled().render(&[group]));
}

fn drawn(one: &Diagnostic, repeats: &[&Diagnostic]) -> String {
    let style = match one.level() {
        Level::Error => Style::ERROR,
        Level::Warning => Style::WARNING,
        _ => Style::NOTE,
    };
    // The place is given apart from the quote, which may be only a part of a long line.
    let place = Origin::path(printable(&one.file)).line(one.line).char_column(one.column);
    let title = style.clone().primary_title(printable(&one.message));
    let mut group = Group::with_title(title).element(place);
    let mut groups = Vec::new();
    let hint = (!one.hint.is_empty()).then(|| printable(&one.hint));
    if one.quote.is_empty() {
        group = group.elements(hint.map(|hint| Style::HELP.message(hint)));
    } else {
        // In one group with the place, the quote would be marked `:::`, as from a second file.
        groups.push(group);
        let mark = AnnotationKind::Primary.span(spot(one)).label(hint);
        let quote = Snippet::source(&one.quote).line_start(one.line).annotation(mark);
        group = Group::with_level(style).element(quote);
    }
    if !repeats.is_empty() {
        let places: Vec<_> = repeats
            .iter()
            .map(|other| format!("{}:{}", printable(&other.file), other.line))
            .collect();
        let note =
            format!("the same in {}: {}", counted(places.len(), "more place"), abridged(&places));
        group = group.element(Style::NOTE.message(note));
    }
    groups.push(group);
    let report = Renderer::styled().render(&groups);
    // Where two groups meet, each draws an empty margin.
    let mut lines: Vec<_> = report.lines().collect();
    lines.dedup();
    lines.join("\n") + "\n"
}

/// A lesson's text or a file's name must not be able to drive the terminal.
fn printable(text: &str) -> String {
    text.replace(|c: char| c.is_control() && c != '\n', "\u{fffd}")
}
