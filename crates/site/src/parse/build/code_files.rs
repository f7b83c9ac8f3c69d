//! What is private in a file that is shown as code.

use std::ops::Range;

use super::extract::lines_of;
use super::survey::Private;
use crate::lesson::Secret;
use crate::parse::{graders, secrets};

#[rustfmt::skip]
const PROSE_EXTENSIONS: &[&str] = &[
    "md", "markdown", "qmd", "rmd", "rmarkdown", "jmd", "pmd", "mdx", "mkd", "mdown", "myst", "txt",
    "text", "inc",
];

/// Whether a file may be markdown, whose own marks then count too.
pub(super) fn may_be_prose(path: &str) -> bool {
    let name = crate::url::split_folder(path).1.to_ascii_lowercase();
    match name.rsplit_once('.') {
        Some((_, extension)) => PROSE_EXTENSIONS.contains(&extension),
        None => !name.ends_with("makefile"),
    }
}

/// Its hidden tests and mark schemes, without which the rest can be shown.
pub(super) fn teachers_own(text: &str) -> Vec<Range<usize>> {
    let parts = graders::marked(text, |_, _| true).into_iter();
    parts.filter(|it| it.secret == Secret::Hidden).map(|it| it.range).collect()
}

/// A grader's solutions, and the cells that their settings hide.
pub(super) fn private_in_code(text: &str) -> Vec<Private> {
    let parts = graders::marked(text, |_, _| true).into_iter().map(|it| (it.range, it.secret));
    let mut private: Vec<_> = parts.filter(|it| it.1 == Secret::Solution).collect();
    let mut cell_starts = vec![0];
    for (at, line) in lines_of(text) {
        if line.starts_with("# %%") || line.starts_with("#%%") {
            cell_starts.push(at);
        }
        if graders::is_solution_line(line) {
            private.push((at..at + line.len(), Secret::Solution));
        }
    }
    cell_starts.push(text.len());
    for (index, bounds) in cell_starts.windows(2).enumerate() {
        let cell = &text[bounds[0]..bounds[1]];
        let (header, code) = cell.split_once('\n').filter(|_| index > 0).unwrap_or(("", cell));
        let says = secrets::cell_says(header).max(secrets::cell_comments_say(code));
        private.extend(says.secret().map(|secret| (bounds[0]..bounds[1], secret)));
    }
    private
}
