//! A directive's options: `:key: value` lines, or `key: value` lines between `---`.
//!
//! A value is the text as typed, since formulas and titles are full of what YAML would misread:
//! `a: b`, `#3`, `*` and backslashes. Only one in YAML's own notation goes to the YAML parser.

use std::collections::HashMap;

use super::Scanner;
use super::line::Line;
use super::opening::{Fence, Opening, opening};
use crate::directive::{Definition, Meaning, Shape, option_shape};
use crate::lesson::{Excerpt, Word};
use crate::parse::comments;
use crate::problem::Problem;
use crate::settings::{Value, read_yaml};

const MOST_KEYS: usize = 100;

/// An option as it was typed.
struct Lines {
    key: Word,
    indent: usize,
    /// What follows the key, and then each further line.
    values: Vec<Word>,
}

impl Scanner<'_> {
    /// The options of the directive whose first line ends at `end`, and where they end.
    pub(super) fn options(&mut self, name: &str, end: usize) -> (Vec<(Word, Excerpt)>, usize) {
        let definition = Definition::named(name);
        let (typed, end) =
            self.dashed_options(end).unwrap_or_else(|| self.colon_options(definition, end));
        let mut options: Vec<(Word, Excerpt)> = Vec::new();
        let mut places = HashMap::new();
        for Lines { key, values, .. } in typed {
            let value = self.value(&values);
            let first = *places.entry(key.text.clone()).or_insert(options.len());
            if places.len() > MOST_KEYS {
                let message =
                    format!("this directive is over the limit of {MOST_KEYS} different options");
                self.report(Problem::error(
                    "limit",
                    key.span,
                    message,
                    "keep data in a file of its own",
                ));
                break;
            }
            match options.get_mut(first) {
                Some((_, earlier))
                    if let Some(joint) = joint(definition, &key.text, &earlier.text) =>
                {
                    earlier.text.push_str(joint);
                    earlier.append(&value);
                }
                _ => options.push((key, value)),
            }
        }
        (options, end)
    }

    fn colon_options(
        &self,
        definition: Option<&Definition>,
        mut end: usize,
    ) -> (Vec<Lines>, usize) {
        let mut options: Vec<Lines> = Vec::new();
        for line in self.lines_after(end) {
            if let Some(option) = self.option(line, ":") {
                options.push(option);
            } else if line.is_blank() || is_comment(line) {
                continue;
            } else if let Some(option) = options.last_mut()
                && line.start == end + 1
                && continues(definition, option, line)
            {
                option.values.push(content(line));
            } else {
                break;
            }
            end = line.end;
        }
        (options, end)
    }

    fn dashed_options(&self, end: usize) -> Option<(Vec<Lines>, usize)> {
        let is_dashes = |line: &Line| line.content().trim_end() == "---";
        let mut lines = self.lines_after(end).filter(|line| !line.is_blank());
        let indent = lines.next().filter(is_dashes)?.indent();
        let mut options: Vec<Lines> = Vec::new();
        let mut has_comments = false;
        for line in lines {
            if is_dashes(&line) {
                // With nothing but `# …` between them, they are two rules around a heading.
                return (!options.is_empty() || !has_comments).then_some((options, line.end));
            }
            match options.last_mut() {
                Some(option) if line.indent() > indent || line.content().starts_with("- ") => {
                    option.values.push(content(line))
                }
                _ if line.content().starts_with('#') || is_comment(line) => has_comments = true,
                _ => options.push(self.option(line, "")?),
            }
        }
        None
    }

    fn option(&self, line: Line, prefix: &str) -> Option<Lines> {
        let (key, value) = line.content().strip_prefix(prefix)?.split_once(':')?;
        let is_key = key.starts_with(char::is_alphanumeric)
            && key.chars().all(|c| c.is_alphanumeric() || "-_".contains(c));
        is_key.then(|| Lines {
            key: Word::at(key, line.content_start() + prefix.len()),
            indent: line.indent(),
            values: vec![Word::trimmed(self.source, line.end - value.len()..line.end)],
        })
    }

    /// The lines of a value as one, without its comments and quotes.
    fn value(&mut self, lines: &[Word]) -> Excerpt {
        let mut joined = Excerpt::default();
        for line in lines {
            joined.append(&Excerpt::of(line));
            joined.text.push(' ');
        }
        let decoded = read_as_yaml(lines).map(|text| joined.aligned(&text));
        let is_decoded = decoded.is_some();
        let value =
            comments::removed(decoded.unwrap_or(joined), &mut self.scanned.problems).trimmed();
        let is_in = |quote| value.text.starts_with(quote) && value.text[1..].ends_with(quote);
        if !is_decoded && (is_in('"') || is_in('\'')) {
            return value.part(1..value.text.len() - 1).trimmed();
        }
        value
    }
}

/// The text of a block scalar, a list or a quoted string, if `lines` are one.
fn read_as_yaml(lines: &[Word]) -> Option<String> {
    let is_yaml = match (lines[0].text.as_str(), lines.get(1)) {
        ("", Some(next)) => next.text.starts_with("- "),
        (first, Some(_)) if first.starts_with(['|', '>']) => true,
        // In double quotes, YAML would take `\alpha` for an escape.
        (first, _) if first.starts_with('"') => lines.iter().all(|line| !line.text.contains('\\')),
        (first, _) => first.starts_with('\''),
    };
    if !is_yaml {
        return None;
    }
    let lines: Vec<_> = lines.iter().map(|line| line.text.as_str()).collect();
    let yaml = format!("value: {}\n", lines.join("\n  "));
    let Value::Table(entries) = read_yaml(&yaml, 0..yaml.len()).ok()?.value else { return None };
    let (_, setting) = entries.first()?;
    match &setting.value {
        Value::List(items) => {
            Some(items.iter().map(|item| item.scalar()).collect::<Option<Vec<_>>>()?.join("; "))
        }
        _ => setting.scalar().map(|text| text.replace('\n', " ")),
    }
}

/// Whether a line goes on with the option above it, and does not start the body.
fn continues(definition: Option<&Definition>, option: &Lines, line: Line) -> bool {
    let mut bare = line;
    bare.skip_columns(usize::MAX);
    line.indent() > option.indent
        && !definition.is_some_and(|it| it.meaning.has_verbatim_body())
        && option_shape(definition, &option.key.text, &option.values[0].text) != Shape::Word
        && Fence::closing(&line).is_none()
        && !matches!(opening(&bare, false), Some(Opening::Fence(_) | Opening::Admonition))
        && !line.content().starts_with("> [!")
}

/// What stands between an option's value and that of a repeat, unless they stay apart.
fn joint(definition: Option<&Definition>, key: &str, earlier: &str) -> Option<&'static str> {
    let is_checked = definition.is_some_and(|it| {
        matches!(it.meaning, Meaning::Widget | Meaning::Question | Meaning::Part)
    });
    match option_shape(definition, key, earlier) {
        Shape::Word | Shape::Entry => None,
        // Two answers are a slip, which the widgets crate names.
        Shape::Text if is_checked => None,
        Shape::Names => Some(" "),
        _ if earlier.is_empty() || earlier.ends_with(';') => Some(" "),
        Shape::Text | Shape::List => Some("; "),
    }
}

fn content(line: Line) -> Word {
    Word::at(line.content().trim_end(), line.content_start())
}

/// Whether the line is one whole comment, as when an option has been commented out.
fn is_comment(line: Line) -> bool {
    let text = line.content().trim_end();
    let is_between = |(opener, closer): &(&str, &str)| {
        text.strip_prefix(opener)
            .is_some_and(|rest| rest.find(closer) == rest.len().checked_sub(closer.len()))
    };
    text.len() > 4 && comments::DELIMITERS.iter().any(is_between) || text.starts_with("% ")
}
