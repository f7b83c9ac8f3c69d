//! The settings at the top of a lesson: YAML between `---`, or TOML between `+++`.

mod astray;
mod fences;
mod holds;
mod slides;
mod spellings;
mod title_block;

use carom_tex::Macros;

use self::fences::Fenced;
use crate::dialect::Dialect;
use crate::lesson::{FrontMatter, Word};
use crate::problem::Problem;
use crate::release::Hold;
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
    let mut mistakes = Vec::new();
    let found = fences::find(text).map(|fenced| (entries(text, &fenced, &mut mistakes), fenced));
    let Some((entries, fenced)) =
        found.filter(|(entries, fenced)| fenced.is_certain || has_known_key(text, entries, fenced))
    else {
        front.holds = astray::holds(text, 0, 0, &[]);
        return (front, 0);
    };
    let mut checker = Checker { code: CODE, source: text, problems };
    for (key, value) in &entries {
        set(&mut front, key, value, macros, &mut checker);
        front.meta.insert(key.text.clone(), value.to_json());
    }
    front.holds = holds::in_settings(&entries, &mut checker);
    // Even sound front matter may have swallowed a hold, as a part of some text.
    let mut unsearched = 0;
    if !mistakes.is_empty() {
        front.holds.extend(holds::in_broken(text, fenced.inside.clone()));
        unsearched = fenced.inside.end;
    }
    let body = fenced.end.unwrap_or(0);
    front.holds.extend(astray::holds(text, unsearched, body, &entries));
    problems.append(&mut mistakes);
    (front, body)
}

/// The holds of a markdown file that is not a lesson.
pub(crate) fn holds_in_front_matter(text: &str) -> Vec<Hold> {
    read(text, &mut Macros::default(), &mut Vec::new()).0.holds
}

/// The holds of a YAML file that sets front matter for other files.
pub(crate) fn holds_in_yaml(text: &str) -> Vec<Hold> {
    match (text.len() <= MOST_BYTES).then(|| read_yaml(text, 0..text.len())) {
        Some(Ok(Setting { value: Value::Table(entries), .. })) => {
            let mut checker = Checker { code: CODE, source: text, problems: &mut Vec::new() };
            holds::in_settings(&entries, &mut checker)
        }
        Some(Ok(Setting { value: Value::Nothing, .. })) => Vec::new(),
        _ => holds::in_broken(text, 0..text.len()).into_iter().collect(),
    }
}

/// Where it cannot be read, only its first line can tell.
fn has_known_key(text: &str, entries: &[(Word, Setting)], fenced: &Fenced) -> bool {
    let first_key = text[fenced.inside.clone()].split_once([':', '=']).map(|(key, _)| key.trim());
    let mut keys = entries.iter().map(|(key, _)| key.text.as_str()).chain(first_key);
    keys.any(|key| KEYS.contains(&key))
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
        "dialect" => {
            let named = Dialect::named(value.scalar().unwrap_or_default());
            if named.is_none() {
                let message = "this is no dialect of markdown that carom knows";
                checker.problems.push(Problem::note(
                    CODE,
                    value.span.clone(),
                    message,
                    Dialect::HINT,
                ));
            }
            front.dialect = named;
        }
        "bibliography" => front.bibliography = texts(value),
        "nocite" => front.nocite = texts(value).pop(),
        "subtitle" | "abstract" | "author" | "authors" => title_block::set(front, name, value),
        "order" => front.order = checker.number(name, value),
        "macros" => checker.macros(value, macros),
        // MyST's name for them. Other tools use `math: true`.
        "math" if matches!(value.value, Value::Table(_)) => checker.macros(value, macros),
        _ => {}
    }
}

/// One text, or a list of them. Any other value is for a template, or for another tool.
fn texts(value: &Setting) -> Vec<Word> {
    match &value.value {
        Value::List(items) => items.iter().flat_map(texts).collect(),
        Value::Bare(text) if matches!(&**text, "true" | "false") => Vec::new(),
        Value::Text(text) | Value::Bare(text) => {
            vec![Word { text: text.to_string(), span: value.span.clone() }]
        }
        _ => Vec::new(),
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
