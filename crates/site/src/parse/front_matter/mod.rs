//! The settings at the top of a lesson: YAML between `---`, or TOML between `+++`.

mod fences;
mod holds;
mod spellings;

use carom_tex::Macros;

use self::fences::Fenced;
use crate::lesson::{FrontMatter, Word};
use crate::problem::Problem;
use crate::settings::{Checker, MOST_BYTES, Setting, Value, read_toml, read_yaml, too_large};

const CODE: &str = "front-matter";
const KEYS: [&str; 7] = ["title", "description", "order", "macros", "aliases", "draft", "publish"];

/// The front matter, and where the lesson's body starts. Its macros are added to `macros`.
pub(super) fn read(
    text: &str,
    macros: &mut Macros,
    problems: &mut Vec<Problem>,
) -> (FrontMatter, usize) {
    let mut front = FrontMatter::default();
    let mut body = 0;
    // Where a setting may be that the front matter's reader never saw as one.
    let mut unread = 0;
    if let Some(fenced) = fences::find(text) {
        let mut mistakes = Vec::new();
        let entries = entries(text, &fenced, &mut mistakes);
        let has_known_key = entries.iter().any(|(key, _)| KEYS.contains(&key.text.as_str()));
        if fenced.is_certain || mistakes.is_empty() && has_known_key {
            let mut checker = Checker { code: CODE, source: text, problems };
            for (key, value) in &entries {
                set(&mut front, key, value, macros, &mut checker);
                front.meta.insert(key.text.clone(), value.to_json());
            }
            front.holds = holds::in_settings(&entries, &mut checker);
            if !mistakes.is_empty() {
                front.holds.extend(holds::in_broken(text, fenced.inside.clone()));
            }
            problems.append(&mut mistakes);
            body = fenced.end.unwrap_or(0);
            if !front.holds.is_empty() || front.meta.contains_key("draft") {
                unread = fenced.inside.end;
            }
        }
    }
    front.holds.extend(holds::astray(text, unread));
    (front, body)
}

/// As much of the front matter as can be read.
fn entries(text: &str, fenced: &Fenced, mistakes: &mut Vec<Problem>) -> Vec<(Word, Setting)> {
    let inside = fenced.inside.clone();
    let settings = if fenced.end.is_none() {
        let hint = format!("end it with a line that holds only `{}`", fenced.fence);
        Err(Problem::error(CODE, fenced.opening.clone(), "this front matter is never closed", hint))
    } else if inside.len() > MOST_BYTES {
        Err(too_large(inside))
    } else if fenced.fence == fences::TOML {
        Ok(read_toml(text, inside, CODE, mistakes))
    } else {
        read_yaml(text, inside)
    };
    match settings {
        Ok(Setting { value: Value::Table(entries), .. }) => return entries.to_vec(),
        Ok(Setting { value: Value::Nothing, .. }) => {}
        Ok(Setting { span, .. }) => {
            let hint = "write lines such as `title: Impulse`, or leave a blank line under `---` if it is meant as a rule";
            mistakes.push(Problem::error(
                CODE,
                span,
                "front matter must be keys with values",
                hint,
            ));
        }
        Err(problem) => mistakes.push(problem),
    }
    Vec::new()
}

fn set(
    front: &mut FrontMatter,
    key: &Word,
    value: &Setting,
    macros: &mut Macros,
    checker: &mut Checker,
) {
    let name = key.text.as_str();
    match name {
        "title" => {
            front.title = checker.tex(name, value).filter(|title| !title.text.trim().is_empty())
        }
        "description" => front.description = checker.text(name, value),
        "aliases" => aliases(front, value, checker),
        "order" => front.order = checker.number(name, value),
        "macros" => checker.macros(value, macros),
        // MyST's name for them. Other tools use `math: true`.
        "math" if matches!(value.value, Value::Table(_)) => checker.macros(value, macros),
        _ => {}
    }
}

/// An alias is an old address, or in Obsidian's notes another name.
fn aliases(front: &mut FrontMatter, value: &Setting, checker: &mut Checker) {
    let items = if let Value::List(items) = &value.value {
        &items[..]
    } else {
        std::slice::from_ref(value)
    };
    for alias in items.iter().filter_map(|item| checker.text("aliases", item)) {
        let is_address = [".html", ".htm", ".md", "/"].iter().any(|end| alias.text.ends_with(end))
            || alias.text.starts_with('/');
        if is_address { front.old_urls.push(alias) } else { front.other_names.push(alias.text) }
    }
}
