//! The keys that other tools show under a title. They are never in error, since templates may use any shape.

use crate::lesson::{FrontMatter, Word};
use crate::settings::{Setting, Value};

pub(super) fn set(front: &mut FrontMatter, key: &str, value: &Setting) {
    match (key, &value.value) {
        ("subtitle", _) => front.subtitle = text(value),
        ("abstract", _) => front.summary = text(value),
        ("author" | "authors", Value::List(people)) => {
            front.authors = people.iter().filter_map(name).collect();
        }
        ("author" | "authors", _) => front.authors = Vec::from_iter(name(value)),
        _ => {}
    }
}

fn text(setting: &Setting) -> Option<Word> {
    let text = setting.scalar().filter(|text| !text.trim().is_empty())?;
    Some(Word::at(text, setting.span.start))
}

/// Of a person, who may be a table with an address and more.
fn name(person: &Setting) -> Option<Word> {
    let Value::Table(entries) = &person.value else { return text(person) };
    let entry = |wanted| entries.iter().find(|(key, _)| key.text == wanted).map(|it| &it.1);
    if let Some(whole) = entry("name").or_else(|| entry("literal")) {
        return name(whole);
    }
    let parts: Vec<_> =
        ["given", "family"].into_iter().filter_map(|it| entry(it)?.scalar()).collect();
    (!parts.is_empty()).then(|| Word::at(&parts.join(" "), person.span.start))
}
