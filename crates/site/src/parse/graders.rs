//! The lines by which nbgrader and Otter mark a part of a notebook. A part may reach over many cells.

use std::ops::Range;

use crate::lesson::Secret;
use crate::problem::Problem;
use crate::source::Span;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Part {
    Solution,
    /// Otter's, which hold the expected results.
    Tests,
    HiddenTests,
    MarkScheme,
    Question,
    Prompt,
}

impl Part {
    const ALL: [Self; 6] = [
        Self::Solution,
        Self::Tests,
        Self::HiddenTests,
        Self::MarkScheme,
        Self::Question,
        Self::Prompt,
    ];

    fn name(self) -> &'static str {
        match self {
            Self::Solution => "SOLUTION",
            Self::Tests => "TESTS",
            Self::HiddenTests => "HIDDEN TESTS",
            Self::MarkScheme => "MARK SCHEME",
            Self::Question => "QUESTION",
            Self::Prompt => "PROMPT",
        }
    }

    /// What it is wherever its marks stand. Otter's other marks count only in a raw cell.
    pub(super) fn secret(self) -> Option<Secret> {
        match self {
            Self::Solution => Some(Secret::Solution),
            Self::HiddenTests | Self::MarkScheme => Some(Secret::Hidden),
            Self::Tests | Self::Question | Self::Prompt => None,
        }
    }

    /// nbgrader never shows a student such a part.
    pub(super) fn is_teachers_own(self) -> bool {
        self.secret() == Some(Secret::Hidden)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mark {
    Begin(Part),
    End(Part),
}

impl Mark {
    pub(super) fn of(line: &str) -> Option<Self> {
        let remark = remark(line);
        let (verb, name) = remark.split_once(' ')?;
        let part = Part::ALL.into_iter().find(|part| part.name() == name)?;
        match verb {
            "BEGIN" => Some(Self::Begin(part)),
            "END" => Some(Self::End(part)),
            _ => None,
        }
    }

    pub(super) fn part(self) -> Part {
        let (Self::Begin(part) | Self::End(part)) = self;
        part
    }
}

/// The parts that have begun and not ended, each with where it began.
pub(super) struct OpenParts<Place>(Vec<(Part, Place)>);

impl<Place> OpenParts<Place> {
    pub(super) fn new() -> Self {
        Self(Vec::new())
    }

    /// If the mark ends a part, this gives where that began.
    pub(super) fn follow(&mut self, mark: Mark, place: Place) -> Option<Place> {
        match (mark, self.0.iter().position(|it| it.0 == mark.part())) {
            (Mark::Begin(part), None) => self.0.push((part, place)),
            (Mark::End(_), Some(index)) => return Some(self.0.remove(index).1),
            _ => {}
        }
        None
    }

    pub(super) fn outermost(&self) -> Option<&(Part, Place)> {
        self.0.first()
    }

    /// Follows the teacher's own parts through one more line, and says whether it is outside them.
    pub(super) fn is_for_students(&mut self, line: &str, place: Place) -> bool {
        let mark = Mark::of(line).filter(|mark| mark.part().is_teachers_own());
        mark.and_then(|mark| self.follow(mark, place)).is_none() && self.0.is_empty()
    }
}

/// A private part of a text, with the lines that mark it.
pub(super) struct Marked {
    pub range: Range<usize>,
    pub secret: Secret,
    /// If it is never ended, it takes the rest of the text.
    pub unclosed: Option<Part>,
}

/// The private parts of a text, by the marks that `count`, given their line and its start.
pub(super) fn marked(text: &str, counts: impl Fn(usize, &str) -> bool) -> Vec<Marked> {
    let mut found = Vec::new();
    let mut add = |part: Part, range, unclosed| {
        found.extend(part.secret().map(|secret| Marked { range, secret, unclosed }));
    };
    let mut open = OpenParts::new();
    let mut at = 0;
    for line in text.split_inclusive('\n') {
        if let Some(mark) = Mark::of(line).filter(|_| counts(at, line))
            && let Some(start) = open.follow(mark, at)
        {
            add(mark.part(), start..at + line.trim_end().len(), None);
        }
        at += line.len();
    }
    for (part, start) in open.0 {
        add(part, start..text.len(), Some(part));
    }
    found
}

/// Code without its hidden tests and mark schemes.
pub(super) fn for_students(code: &str) -> String {
    let mut open = OpenParts::new();
    code.split_inclusive('\n').filter(|line| open.is_for_students(line, ())).collect()
}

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

/// Whether a solution begins in a cell, or one of its lines ends in Otter's `# SOLUTION`.
pub(super) fn has_solution(source: &str, is_code: bool) -> bool {
    source.lines().any(|line| {
        Mark::of(line) == Some(Mark::Begin(Part::Solution)) || is_code && is_solution_line(line)
    })
}

pub(super) fn is_solution_line(code: &str) -> bool {
    let comment = code.rsplit_once('#').map(|(_, it)| it.trim());
    matches!(comment, Some("SOLUTION" | "SOLUTION NO PROMPT"))
}

/// Whether a cell speaks only to the grader.
pub(super) fn is_only_marks(source: &str, is_raw: bool) -> bool {
    let mut lines = source.lines().filter(|line| !line.trim().is_empty());
    let Some(first) = lines.clone().next() else { return false };
    let is_setting = remark(first) == "ASSIGNMENT CONFIG"
        || matches!(
            Mark::of(first).map(Mark::part),
            Some(Part::Question | Part::Prompt | Part::Tests)
        );
    is_raw && is_setting || lines.all(|line| Mark::of(line).map(Mark::part) == Some(Part::Solution))
}

/// Otter's test that no student is to see.
pub(super) fn is_hidden_test(source: &str) -> bool {
    source.lines().next().is_some_and(|line| line.starts_with('#') && remark(line) == "HIDDEN")
}

/// Cells that are one solution.
pub(super) struct Run {
    pub cells: Range<usize>,
    /// The part that is never ended, if any.
    pub unclosed: Option<Part>,
}

/// The solutions that begin in one cell and do not end there. Each cell comes with whether it is raw.
pub(super) fn runs<'a>(cells: impl Iterator<Item = (&'a str, bool)>) -> Vec<Run> {
    let mut runs = Vec::<Run>::new();
    let mut open = OpenParts::new();
    for (index, (source, is_raw)) in cells.enumerate() {
        let was_open = open.outermost().is_some();
        for mark in source.lines().filter_map(Mark::of) {
            if mark.part() == Part::Solution || is_raw && mark.part() == Part::Tests {
                open.follow(mark, ());
            }
        }
        let unclosed = open.outermost().map(|it| it.0);
        match runs.last_mut() {
            Some(run) if was_open => *run = Run { cells: run.cells.start..index + 1, unclosed },
            _ if unclosed.is_some() => runs.push(Run { cells: index..index + 1, unclosed }),
            _ => {}
        }
    }
    runs
}

pub(super) fn unclosed(part: Part, span: impl Into<Span>) -> Problem {
    let part = part.name();
    let message = format!("`BEGIN {part}` is never ended, so all that follows it is left out");
    Problem::warning("solution", span, message, format!("end it with a line `END {part}`"))
}
