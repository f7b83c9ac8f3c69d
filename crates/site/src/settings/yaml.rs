//! YAML, read into [`Setting`]s within limits on its size and depth.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use saphyr_parser::{Event, Marker, Parser, ScalarStyle, StrInput};

use super::value::{Setting, Value};
use crate::lesson::Word;
use crate::problem::Problem;

/// Of front matter, in either format.
pub(crate) const MOST_BYTES: usize = 1 << 20;
const MOST_LEVELS: usize = 100;

/// Reads `source[span]`, which is a lesson's front matter of at most [`MOST_BYTES`].
pub(crate) fn read_yaml(source: &str, span: Range<usize>) -> Result<Setting, Problem> {
    read(source, span, false)
}

/// Reads another tool's file of settings, in which the last of two equal keys wins, as it does in Python.
pub(crate) fn read_settings_yaml(source: &str) -> Result<Setting, Problem> {
    if source.len() > MOST_BYTES {
        return Err(too_large(0..0));
    }
    read(source, 0..source.len(), true)
}

fn read(source: &str, span: Range<usize>, allows_repeats: bool) -> Result<Setting, Problem> {
    let text = &source[span.clone()];
    let mut offsets = vec![Vec::new()];
    for (at, character) in text.char_indices() {
        offsets.last_mut().expect("there is a first line").push(span.start + at);
        if character == '\n' {
            offsets.push(Vec::new());
        }
    }
    let mut reader = Reader {
        events: Parser::new_from_str(text),
        offsets,
        end: span.end,
        anchors: HashMap::new(),
        size: 0,
        allows_repeats,
    };
    let root = reader.node(0)?;
    reader.node(0)?; // Only now does the parser see what follows the first value.
    Ok(root.unwrap_or(Setting { span, value: Value::Nothing }))
}

pub(crate) fn too_large(span: Range<usize>) -> Problem {
    let message = "this front matter is over the limit of 1 MiB, with its aliases expanded";
    Problem::error("limit", span, message, "keep data in a file of its own, and link to it")
}

struct Reader<'a> {
    events: Parser<'a, StrInput<'a>>,
    /// The place in the source of each character of each line.
    offsets: Vec<Vec<usize>>,
    end: usize,
    /// Each anchored value, with its expanded size.
    anchors: HashMap<usize, (Setting, usize)>,
    size: usize,
    allows_repeats: bool,
}

impl Reader<'_> {
    fn offset(&self, marker: &Marker) -> usize {
        let line = self.offsets.get(marker.line().saturating_sub(1));
        line.and_then(|line| line.get(marker.col())).copied().unwrap_or(self.end.saturating_sub(1))
    }

    /// The next value, or `None` at the end of a list, a table or the text.
    fn node(&mut self, depth: usize) -> Result<Option<Setting>, Problem> {
        let (event, span) = loop {
            match self.events.next() {
                None => return Ok(None),
                Some(Ok((
                    Event::StreamStart | Event::DocumentStart(_) | Event::DocumentEnd,
                    _,
                ))) => {}
                Some(Ok((event, span))) => {
                    break (event, self.offset(&span.start)..self.offset(&span.end));
                }
                Some(Err(error)) => {
                    let at = self.offset(error.marker());
                    let message = format!("invalid front matter: {}", error.info());
                    let hint = "this is YAML: indent with spaces, and put a value that holds `:`, `#` or TeX in single quotes";
                    return Err(Problem::error("front-matter", at..at + 1, message, hint));
                }
            }
        };
        if depth > MOST_LEVELS {
            let message =
                format!("this front matter is nested past the limit of {MOST_LEVELS} levels");
            return Err(Problem::error("limit", span, message, "flatten it"));
        }
        let size_before = self.size;
        let (value, anchor, size) = match event {
            Event::Scalar(text, style, anchor, _) => {
                let value = match (style, &*text) {
                    (ScalarStyle::Plain, "" | "~" | "null") => Value::Nothing,
                    (ScalarStyle::Plain, _) => Value::Bare(text.as_ref().into()),
                    _ => Value::Text(text.as_ref().into()),
                };
                (value, anchor, text.len())
            }
            Event::Alias(anchor) => {
                // An alias inside its own anchor has no end.
                let (setting, size) =
                    self.anchors.get(&anchor).ok_or_else(|| too_large(span.clone()))?;
                (setting.value.clone(), 0, *size)
            }
            Event::SequenceStart(anchor, _) => (self.list(depth)?, anchor, 0),
            Event::MappingStart(anchor, _) => (self.table(depth)?, anchor, 0),
            _ => return Ok(None),
        };
        self.size += size + 1;
        if self.size > MOST_BYTES {
            return Err(too_large(span));
        }
        let setting = Setting { span, value };
        if anchor != 0 {
            self.anchors.insert(anchor, (setting.clone(), self.size - size_before));
        }
        Ok(Some(setting))
    }

    fn list(&mut self, depth: usize) -> Result<Value, Problem> {
        std::iter::from_fn(|| self.node(depth + 1).transpose())
            .collect::<Result<_, _>>()
            .map(Value::List)
    }

    fn table(&mut self, depth: usize) -> Result<Value, Problem> {
        let (mut entries, mut keys) = (Vec::new(), HashSet::new());
        let mut merged = Vec::new();
        while let Some(key) = self.node(depth + 1)? {
            let Some(value) = self.node(depth + 1)? else { break };
            // Templates of other tools leave `{{date}}`, whose key is a table. It sets nothing.
            let Some(text) = key.scalar() else { continue };
            if !keys.insert(text.to_owned()) && !self.allows_repeats {
                return Err(Problem::error(
                    "front-matter",
                    key.span.clone(),
                    format!("`{text}` is set twice"),
                    "keep one of them",
                ));
            }
            if text == "<<" {
                merged = merged_entries(&value);
            } else {
                entries.push((Word { text: text.to_owned(), span: key.span }, value));
            }
        }
        // A table's own keys win over those that it merges, and an earlier table's over a later one's.
        entries.extend(merged.into_iter().filter(|(key, _)| keys.insert(key.text.clone())));
        Ok(Value::Table(entries.into()))
    }
}

/// What `<<` brings in: one table, or a list of them.
fn merged_entries(setting: &Setting) -> Vec<(Word, Setting)> {
    match &setting.value {
        Value::Table(entries) => entries.to_vec(),
        Value::List(tables) => tables.iter().flat_map(merged_entries).collect(),
        _ => Vec::new(),
    }
}
