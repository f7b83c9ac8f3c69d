//! Which lines of a file an include asks for.

use std::ops::Range;

use crate::lesson::Word;

/// Each step narrows what the last one left. With none, it is the whole file.
#[derive(Default)]
pub(super) struct Extract(Vec<Step>);

enum Step {
    /// Asked for in a way that carom does not read. The whole file might show too much.
    Unknown,
    /// Runs of lines, counted from 1, with both ends.
    Lines(Vec<(usize, usize)>),
    /// As Python slices a list.
    Slice(isize, isize),
    /// A function or class of Python, such as `Cart.push`.
    Object(String),
    StartAt(Mark),
    StartAfter(Mark),
    EndAt(Mark),
    EndBefore(Mark),
}

enum Mark {
    Text(String),
    /// Text that ends with a whole name: the anchor `all` is not the anchor `allow`.
    Name(String),
}

impl Mark {
    fn is_in(&self, line: &str) -> bool {
        match self {
            Self::Text(text) => line.contains(text),
            Self::Name(name) => line.split(name).skip(1).any(|rest| !goes_on_with_name(rest)),
        }
    }
}

fn goes_on_with_name(rest: &str) -> bool {
    rest.starts_with(|c: char| c.is_alphanumeric() || "_-".contains(c))
}

impl Extract {
    /// Between mdBook's `ANCHOR: name` and `ANCHOR_END: name`.
    pub(super) fn anchor(name: &str) -> Self {
        Self(vec![
            Step::StartAfter(Mark::Name(format!("ANCHOR: {name}"))),
            Step::EndBefore(Mark::Name(format!("ANCHOR_END: {name}"))),
        ])
    }

    /// Between MkDocs's `[start:name]` and `[end:name]`.
    pub(super) fn section(name: &str) -> Self {
        Self::between(Some(&format!("[start:{name}]")), Some(&format!("[end:{name}]")))
    }

    /// After the line with the first text, and before that with the second.
    pub(super) fn between(after: Option<&str>, before: Option<&str>) -> Self {
        let start = after.map(|text| Step::StartAfter(Mark::Text(text.to_owned())));
        let end = before.map(|text| Step::EndBefore(Mark::Text(text.to_owned())));
        Self(start.into_iter().chain(end).collect())
    }

    /// Splits `path:2:10` or `path:name`. One number is one line.
    pub(super) fn after_colon(typed: &Word, named: fn(&str) -> Self) -> (Word, Self) {
        let Some((path, rest)) = typed.text.split_once(':').filter(|it| !it.1.starts_with('/'))
        else {
            return (typed.clone(), Self::default());
        };
        let extract = line_runs(rest, ':').map_or_else(|| named(rest), |step| Self(vec![step]));
        (typed.part(0..path.len()), extract)
    }

    /// From a directive's options, in the order in which Sphinx applies them.
    pub(super) fn of(option: impl Fn(&str) -> Option<String>) -> Self {
        let bound = |key, open| option(key).map_or(Some(open), |text| text.parse().ok());
        let slice = match (bound("start-line", 0), bound("end-line", isize::MAX)) {
            (Some(start), Some(end)) => Step::Slice(start, end),
            _ => Step::Unknown,
        };
        let marked = |key, step: fn(Mark) -> Step| {
            option(key).map(|it| if it.is_empty() { Step::Unknown } else { step(Mark::Text(it)) })
        };
        let steps = [
            Some(slice),
            option("pyobject").map(Step::Object),
            marked("start-at", Step::StartAt),
            marked("start-after", Step::StartAfter),
            marked("end-at", Step::EndAt),
            marked("end-before", Step::EndBefore),
            option("lines").map(|text| line_runs(&text, '-').unwrap_or(Step::Unknown)),
        ];
        Self(steps.into_iter().flatten().collect())
    }

    /// Each run of whole lines. `None` if the text has no such part.
    pub(super) fn ranges_in(&self, text: &str) -> Option<Vec<Range<usize>>> {
        let mut lines: Vec<_> = lines_of(text).collect();
        // The line that a part starts at does not end it too.
        let mut kept = 0;
        for step in &self.0 {
            let find =
                |mark: &Mark, from: usize| (from..lines.len()).find(|at| mark.is_in(lines[*at].1));
            let range = match step {
                Step::Unknown => return None,
                Step::Lines(runs) => {
                    let picked = |(number, _): &(usize, _)| {
                        runs.iter().any(|(first, last)| (first..=last).contains(&number))
                    };
                    lines = (1..).zip(lines).filter(picked).map(|it| it.1).collect();
                    (!lines.is_empty()).then_some(0..lines.len())?
                }
                Step::Slice(start, end) => {
                    let index = |at: isize| match usize::try_from(at) {
                        Ok(at) => at.min(lines.len()),
                        Err(_) => lines.len().saturating_add_signed(at),
                    };
                    Some(index(*start)..index(*end))
                        .filter(|range| !range.is_empty() || lines.is_empty())?
                }
                Step::Object(name) => python_object(&lines, name)?,
                Step::StartAt(mark) => {
                    kept = 1;
                    find(mark, 0)?..lines.len()
                }
                Step::StartAfter(mark) => find(mark, 0)? + 1..lines.len(),
                Step::EndAt(mark) => 0..find(mark, 0)? + 1,
                Step::EndBefore(mark) => 0..find(mark, kept)?,
            };
            lines = lines[range].to_vec();
        }
        let mut ranges: Vec<_> = lines.into_iter().map(|(at, line)| at..at + line.len()).collect();
        ranges.dedup_by(|next, last| {
            let joins = last.end == next.start;
            if joins {
                last.end = next.end;
            }
            joins
        });
        Some(ranges)
    }
}

/// Each line with its ending, and where it starts.
pub(super) fn lines_of(text: &str) -> impl Iterator<Item = (usize, &str)> {
    text.split_inclusive('\n').scan(0, |end, line| {
        *end += line.len();
        Some((*end - line.len(), line))
    })
}

/// Reads `1,3,5-7`, where `-` is the `separator`.
fn line_runs(text: &str, separator: char) -> Option<Step> {
    let number = |text: &str, open| match text.trim() {
        "" => Some(open),
        text => text.parse().ok(),
    };
    let runs = text.split(',').map(|run| match run.split_once(separator) {
        Some((first, last)) => Some((number(first, 1)?, number(last, usize::MAX)?)),
        None if text.is_empty() => Some((1, usize::MAX)),
        None => run.trim().parse().ok().map(|line| (line, line)),
    });
    runs.collect::<Option<_>>().map(Step::Lines)
}

pub(super) fn indent_of(line: &str) -> usize {
    line.len() - line.trim_start_matches([' ', '\t']).len()
}

/// Which of the `lines` define `name`, with its decorators.
fn python_object(lines: &[(usize, &str)], name: &str) -> Option<Range<usize>> {
    // Only these tell where a block ends: a string or a comment may have any indent.
    let mut in_string = false;
    let mut statements = Vec::new();
    for (index, (_, line)) in lines.iter().enumerate() {
        let code = line.trim();
        let is_remark = !in_string && (code.is_empty() || code.starts_with('#'));
        let goes_on = in_string || code.starts_with([')', ']', '}']);
        if !is_remark {
            statements.push((index, if goes_on { usize::MAX } else { indent_of(line) }, code));
            in_string ^= (code.matches("\"\"\"").count() + code.matches("'''").count()) % 2 == 1;
        }
    }
    let (mut scope, mut found) = (&statements[..], 0..0);
    for name in name.split('.') {
        let depth = scope.iter().map(|it| it.1).min()?;
        let defines = |code: &str| {
            let rest = ["def ", "async def ", "class "].iter().find_map(|it| code.strip_prefix(it));
            rest.and_then(|it| it.strip_prefix(name)).is_some_and(|it| !goes_on_with_name(it))
        };
        let head = scope.iter().position(|it| it.1 == depth && defines(it.2))?;
        let above = scope[..head].iter().rev().filter(|it| it.1 == depth);
        let first = above.take_while(|it| it.2.starts_with('@')).last().unwrap_or(&scope[head]);
        let length = scope[head + 1..].iter().take_while(|it| it.1 > depth).count();
        found = first.0..scope[head + length].0 + 1;
        scope = &scope[head + 1..=head + length];
    }
    Some(found)
}

/// Whether a line only marks a part of its file.
pub(super) fn is_mark(line: &str) -> bool {
    ["ANCHOR: ", "ANCHOR_END: ", "--8<-- [start:", "--8<-- [end:"]
        .iter()
        .any(|it| line.contains(it))
}
