//! TOML, read into [`Setting`]s.

use std::ops::Range;

use toml::de::{DeTable, DeValue};

use super::value::{Setting, Value};
use crate::lesson::Word;
use crate::problem::Problem;

/// Each is placed by a search of its line, which may be the whole text.
const MOST_ERRORS: usize = 200;

/// Reads `source[span]`. Where there are problems, gives what could be read.
pub(crate) fn read_toml(
    source: &str,
    span: Range<usize>,
    code: &'static str,
    problems: &mut Vec<Problem>,
) -> Setting {
    let text = &source[span.clone()];
    let (table, errors) = DeTable::parse_recoverable(text);
    let mut last_line = None;
    for error in errors.into_iter().take(MOST_ERRORS) {
        let spot = error.span().unwrap_or_default();
        let line_start =
            text[..text.floor_char_boundary(spot.start)].rfind('\n').map_or(0, |at| at + 1);
        // The parser stumbles on after a mistake; only its first complaint about a line helps.
        if last_line.replace(line_start) != Some(line_start) {
            let hint = hint(text[line_start..].lines().next().unwrap_or_default());
            problems.push(Problem::error(
                code,
                shifted(spot, span.start),
                error.message().trim(),
                hint,
            ));
        }
    }
    setting(&DeValue::Table(table.into_inner()), 0..text.len(), span.start)
}

fn hint(line: &str) -> &'static str {
    if line.contains(['“', '”', '‘', '’']) {
        "use straight quotes, not curly ones"
    } else if line.contains('\\') {
        r"put TeX in single quotes: '\vcm' = '\mathbf{v}'"
    } else {
        r#"this is TOML: write each setting once, as `title = "Collisions"`"#
    }
}

fn shifted(span: Range<usize>, by: usize) -> Range<usize> {
    span.start + by..span.end + by
}

fn setting(value: &DeValue, span: Range<usize>, offset: usize) -> Setting {
    let value = match value {
        DeValue::String(text) => Value::Text(text.as_ref().into()),
        DeValue::Integer(number) => Value::Bare(number.to_string().into()),
        DeValue::Float(number) => Value::Bare(number.as_str().into()),
        DeValue::Boolean(flag) => Value::Bare(flag.to_string().into()),
        DeValue::Datetime(date) => Value::Bare(date.to_string().into()),
        DeValue::Array(items) => Value::List(
            items.iter().map(|item| setting(item.get_ref(), item.span(), offset)).collect(),
        ),
        DeValue::Table(table) => Value::Table(
            table
                .iter()
                .map(|(key, value)| {
                    let key =
                        Word { text: key.get_ref().to_string(), span: shifted(key.span(), offset) };
                    (key, setting(value.get_ref(), value.span(), offset))
                })
                .collect(),
        ),
    };
    Setting { span: shifted(span, offset), value }
}
