//! The settings at the top of a lesson: YAML between `---`, or TOML between `+++`.

use carom_tex::Macros;
use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;

use crate::lesson::{FrontMatter, Word};
use crate::problem::{Problem, Span};
use crate::settings::{Checker, Setting, Value, read_toml, read_yaml};

/// The front matter, and where the lesson's body starts. Its macros are added to `macros`.
pub(super) fn read(
    text: &str,
    macros: &mut Macros,
    problems: &mut Vec<Problem>,
) -> (FrontMatter, usize) {
    let mut front = FrontMatter::default();
    let Some(Fenced { toml, inside, end }) = find(text, problems) else { return (front, 0) };
    let settings = if toml {
        Ok(read_toml(text, inside.clone(), "front-matter", problems))
    } else {
        read_yaml(text, inside.clone())
    };
    match settings {
        Ok(Setting { value: Value::Table(entries), .. }) => {
            let mut checker = Checker { code: "front-matter", source: text, problems };
            for (key, value) in entries.iter() {
                set(&mut front, key, value, macros, &mut checker);
                front.meta.insert(key.text.clone(), value.to_json());
            }
        }
        Ok(Setting { value: Value::Nothing, .. }) => {}
        Ok(Setting { span, .. }) => {
            let hint = "write lines such as `title: Impulse`, or leave a blank line under `---` if it is meant as a rule";
            problems.push(Problem::error(
                "front-matter",
                span,
                "front matter must be keys with values",
                hint,
            ));
        }
        Err(problem) => {
            // A slip elsewhere in the front matter must not publish a draft under `--keep-going`.
            front.draft = text[inside].lines().any(|line| {
                line.split_whitespace().eq(["draft:", "true"]) || line.starts_with("publish:")
            });
            problems.push(problem);
        }
    }
    (front, end)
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
        "publish" => publish(front, value, checker),
        "aliases" => aliases(front, value, checker),
        "order" => front.order = checker.number(name, value),
        // A `draft` that cannot be read holds the lesson back too.
        "draft" => {
            front.draft |=
                checker.flag(name, value).unwrap_or(!matches!(value.value, Value::Nothing))
        }
        "macros" => checker.macros(value, macros),
        // MyST's name for them. Other tools use `math: true`.
        "math" if matches!(value.value, Value::Table(_)) => checker.macros(value, macros),
        _ => {}
    }
}

fn publish(front: &mut FrontMatter, value: &Setting, checker: &mut Checker) {
    let text = value.scalar().unwrap_or_default().trim();
    let in_utc = || {
        text.parse::<DateTime>()
            .ok()?
            .to_zoned_datetime(TimeZone::UTC)
            .ok()
            .map(|time| time.timestamp())
    };
    match (text.parse::<Timestamp>().ok().or_else(in_utc), text.to_ascii_lowercase().as_str()) {
        (Some(time), _) => front.publish = Some(time.as_second()),
        // Obsidian's use of the key.
        (None, "true") => {}
        (None, "false") => front.draft = true,
        (None, _) => {
            front.draft |= !matches!(value.value, Value::Nothing);
            checker.reject::<()>(
                "publish",
                value,
                "a date",
                "write one such as `2027-02-01` or `2027-02-01T09:00+01:00`",
            );
        }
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

struct Fenced {
    toml: bool,
    inside: Span,
    end: usize,
}

fn find(text: &str, problems: &mut Vec<Problem>) -> Option<Fenced> {
    let mut end = 0;
    let lines = text.split_inclusive('\n').map(|line| {
        end += line.len();
        (line.trim_end(), end - line.len()..end)
    });
    let mut lines = lines.filter(|(line, _)| !line.is_empty()).peekable();
    let (fence, opening) = lines.next().filter(|(line, _)| matches!(*line, "---" | "+++"))?;
    let toml = fence == "+++";
    let (first, first_span) = lines.peek()?.clone();
    let sets_a_key = first.split_once(if toml { '=' } else { ':' }).is_some_and(|(key, _)| {
        !key.is_empty() && key.trim_end().chars().all(|c| c.is_alphanumeric() || "_-".contains(c))
    });
    // With a blank line and prose under it, `---` is a rule.
    if first_span.start > opening.end && !sets_a_key && first != fence {
        return None;
    }
    let closing = lines.find(|(line, _)| *line == fence || !toml && *line == "...");
    if closing.is_none() && sets_a_key {
        let hint = format!("end it with a line that holds only `{fence}`");
        problems.push(Problem::error(
            "front-matter",
            opening.clone(),
            "this front matter is never closed",
            hint,
        ));
    }
    closing.map(|(_, closing)| Fenced {
        toml,
        inside: opening.end..closing.start,
        end: closing.end,
    })
}
