//! The lines by which nbgrader and Otter mark a part of a notebook. A part may reach over many cells.

use std::ops::Range;

use crate::problem::Problem;
use crate::source::Span;

pub(super) const SOLUTION: &str = "SOLUTION";
/// Otter's, which hold the expected results.
const TESTS: &str = "TESTS";

/// The words of a line in capitals, without the marks of a comment around them.
fn remark(line: &str) -> String {
    const LONGEST: usize = 40;
    let words = line.trim_matches(|c: char| !c.is_alphabetic());
    if words.len() > LONGEST {
        return String::new();
    }
    let words = words.split_whitespace().collect::<Vec<_>>().join(" ").to_ascii_uppercase();
    words.trim_end_matches(" NO PROMPT").to_owned()
}

/// `true` if the line begins a part of this name, and `false` if it ends one.
pub(super) fn opens(line: &str, part: &str) -> Option<bool> {
    match remark(line).strip_suffix(part)? {
        "BEGIN " => Some(true),
        "END " => Some(false),
        _ => None,
    }
}

/// Whether such a part is open at the end of a cell, if the cell has any of its marks.
pub(super) fn leaves_open(source: &str, part: &str) -> Option<bool> {
    source.lines().rev().find_map(|line| opens(line, part))
}

/// Whether a solution begins in a cell, or one of its lines ends in Otter's `# SOLUTION`.
pub(super) fn has_solution(source: &str, is_code: bool) -> bool {
    source.lines().any(|line| {
        let comment = line.rsplit_once('#').filter(|_| is_code).map(|(_, it)| it.trim());
        opens(line, SOLUTION) == Some(true)
            || matches!(comment, Some("SOLUTION" | "SOLUTION NO PROMPT"))
    })
}

/// Whether a cell speaks only to the grader.
pub(super) fn is_only_marks(source: &str, is_raw: bool) -> bool {
    let mut lines = source.lines().filter(|line| !line.trim().is_empty());
    let Some(first) = lines.clone().next() else { return false };
    let is_setting = remark(first) == "ASSIGNMENT CONFIG"
        || ["QUESTION", "PROMPT", TESTS].iter().any(|part| opens(first, part).is_some());
    is_raw && is_setting || lines.all(|line| opens(line, SOLUTION).is_some())
}

/// Otter's test that no student is to see.
pub(super) fn is_hidden_test(source: &str) -> bool {
    source.lines().next().is_some_and(|line| line.starts_with('#') && remark(line) == "HIDDEN")
}

/// Cells that are one solution.
pub(super) struct Run {
    pub cells: Range<usize>,
    /// Its name, if it is never ended.
    pub unclosed: Option<&'static str>,
}

/// The solutions that begin in one cell and do not end there. Each cell comes with whether it is raw.
pub(super) fn runs<'a>(cells: impl Iterator<Item = (&'a str, bool)>) -> Vec<Run> {
    let mut runs = Vec::<Run>::new();
    let mut open = Vec::new();
    for (index, (source, is_raw)) in cells.enumerate() {
        let was_open = !open.is_empty();
        for part in [SOLUTION].into_iter().chain(is_raw.then_some(TESTS)) {
            if let Some(is_open) = leaves_open(source, part) {
                open.retain(|it| *it != part);
                open.extend(is_open.then_some(part));
            }
        }
        let unclosed = open.first().copied();
        match runs.last_mut() {
            Some(run) if was_open => *run = Run { cells: run.cells.start..index + 1, unclosed },
            _ if unclosed.is_some() => runs.push(Run { cells: index..index + 1, unclosed }),
            _ => {}
        }
    }
    runs
}

pub(super) fn unclosed(part: &str, span: impl Into<Span>) -> Problem {
    let message = format!("`BEGIN {part}` is never ended, so all that follows it is left out");
    Problem::warning("solution", span, message, format!("end it with a line `END {part}`"))
}
