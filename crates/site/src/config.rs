//! `course.toml`, and the macros that it gives every lesson.

use carom_tex::Macros;
use carom_widgets::Constants;
use jiff::tz::{self, TimeZone};

use crate::colour::Colour;
use crate::decode::decode;
use crate::diagnostic::{Diagnostic, Level};
use crate::dialect::Dialect;
use crate::folder::{Layout, ReadError};
use crate::lesson::Word;
use crate::memo::Inputs;
use crate::problem::{Problem, did_you_mean, locate};
use crate::project::Project;
use crate::settings::{Checker, Setting, Value, read_toml};
use crate::url;

const KEYS: [&str; 22] = [
    "title",
    "description",
    "language",
    "timezone",
    "base_url",
    "nav",
    "numbering",
    "dialect",
    "bibliography",
    "macros",
    "macros_file",
    "latex_delimiters",
    "constants",
    "id",
    "accent",
    "logo",
    "extra_css",
    "edit_url",
    "print",
    "notebooks",
    "strings",
    "extra",
];

#[derive(Default)]
pub(crate) struct Config {
    pub title: Option<String>,
    pub description: String,
    pub language: String,
    /// Where a `publish` date that names no zone is meant. Otherwise it is UTC.
    pub timezone: Option<TimeZone>,
    /// Where the site is published, ending in `/`.
    pub base_url: Option<String>,
    /// Lessons and sections, in reading order.
    pub nav: Vec<Word>,
    /// Whether a held lesson keeps its number.
    pub has_stable_numbers: bool,
    pub macros: Macros,
    /// Whether `\(…\)` and `\[…\]` are math.
    pub latex_delimiters: bool,
    pub constants: Constants,
    /// What readers' progress is stored under.
    pub id: Option<String>,
    pub accent: Option<Colour>,
    pub logo: Option<Word>,
    pub extra_css: Vec<Word>,
    /// Where a lesson is edited, with `{path}` for its file.
    pub edit_url: Option<String>,
    /// Whether to write books. If it is not given, the course's size decides.
    pub print: Option<bool>,
    /// Whether a notebook that the contents do not list is a lesson.
    pub notebooks: Option<bool>,
    /// Each by its dotted key.
    pub strings: Vec<(Word, String)>,
    /// Whatever the course's own templates need.
    pub extra: serde_json::Value,
    /// What another tool's project file says, as far as `course.toml` does not overrule it.
    pub project: Project,
    pub diagnostics: Vec<Diagnostic>,
    file: String,
    text: String,
}

impl Config {
    pub(crate) fn read(
        inputs: &mut Inputs,
        layout: &Layout,
        project: &Project,
    ) -> Result<Self, ReadError> {
        let mut config =
            Self { language: "en".to_owned(), latex_delimiters: true, ..Self::default() };
        (config.project, config.macros) = (project.clone(), project.macros());
        let Some(file) = layout.config else { return Ok(config) };
        let mut problems = Vec::new();
        let text = decode(&inputs.read(file)?.unwrap_or_default(), &mut problems);

        let Value::Table(entries) = read_toml(&text, 0..text.len(), "config", &mut problems).value
        else {
            unreachable!("a TOML file is a table")
        };
        let mut checker = Checker { code: "config", source: &text, problems: &mut problems };
        // The file comes first, so that `[macros]` can override it.
        let macros_file = entries.iter().find(|(key, _)| key.text == "macros_file");
        if let Some(name) = macros_file.and_then(|(key, value)| checker.text(&key.text, value)) {
            checker.problems.extend(config.read_macros_file(inputs, layout, name)?);
        }
        for (key, value) in entries.iter() {
            config.set(key, value, layout, &mut checker);
        }
        config.project.follows_toctrees &= config.nav.is_empty();
        // A zone lost to a mistake gives way to the last to reach any date, so that `--keep-going` releases nothing early.
        let has_errors = problems.iter().any(|problem| problem.level == Level::Error);
        if has_errors && config.timezone.is_none() && text.contains("timezone") {
            config.timezone = TimeZone::get("Etc/GMT+12").ok();
        }
        (config.file, config.text) = (file.to_owned(), text);
        config.diagnostics.extend(config.locate(problems));
        Ok(config)
    }

    pub(crate) fn locate(&self, problems: Vec<Problem>) -> Vec<Diagnostic> {
        locate(&self.file, &self.text, problems)
    }

    fn set(
        &mut self,
        key: &Word,
        value: &Setting,
        layout: &Layout,
        checker: &mut Checker,
    ) -> Option<()> {
        let name = key.text.as_str();
        match name {
            "title" => self.title = Some(checker.text(name, value)?.text),
            "description" => self.description = checker.text(name, value)?.text,
            "language" => self.language = language(checker, value)?,
            "timezone" => self.timezone = Some(timezone(checker, value)?),
            "base_url" => self.base_url = Some(base_url(checker, value)?),
            "nav" => self.nav = paths(name, value, checker),
            "numbering" => self.has_stable_numbers = is_stable(checker, value)?,
            "dialect" => self.project.dialect = dialect(checker, value)?,
            "bibliography" => self.project.bibliography = files(name, value, layout, checker),
            "macros" => checker.macros(value, &mut self.macros),
            "macros_file" => {}
            "latex_delimiters" => self.latex_delimiters = checker.flag(name, value)?,
            "constants" => self.constants = constants(checker, value)?,
            "id" => self.id = Some(checker.text(name, value)?.text),
            "accent" => self.accent = Some(accent(checker, value)?),
            "logo" => self.logo = checker.text(name, value),
            "extra_css" => self.extra_css = paths(name, value, checker),
            "edit_url" => self.edit_url = Some(edit_url(checker, value)?),
            "print" => self.print = checker.flag(name, value),
            "notebooks" => self.notebooks = checker.flag(name, value),
            "strings" => self.strings = checker.strings(value),
            "extra" => self.extra = value.to_json(),
            _ => {
                let hint = did_you_mean(name, KEYS)
                    .unwrap_or_else(|| format!("the keys are {}", KEYS.join(", ")));
                checker.problems.push(Problem::warning(
                    "config",
                    key.span.clone(),
                    format!("unknown key `{name}`"),
                    hint,
                ));
            }
        }
        Some(())
    }

    /// Gives the config's own problem, if the file is not there.
    fn read_macros_file(
        &mut self,
        inputs: &mut Inputs,
        layout: &Layout,
        name: Word,
    ) -> Result<Option<Problem>, ReadError> {
        let Some(path) = url::join(layout.content, &name.text) else {
            return Ok(Some(no_such_file(&name)));
        };
        let Some(bytes) = inputs.read(&path)? else { return Ok(Some(no_such_file(&name))) };
        let mut problems = Vec::new();
        let tex = decode(&bytes, &mut problems);
        let tex_problems = self.macros.read_preamble(&tex).into_iter();
        problems
            .extend(tex_problems.map(|problem| {
                Problem::error("math", problem.span, problem.message, problem.hint)
            }));
        self.diagnostics.extend(locate(&path, &tex, problems));
        Ok(None)
    }
}

pub(crate) fn no_such_file(name: &Word) -> Problem {
    let message = format!("there is no file `{}` in the course", name.text);
    Problem::error("config", name.span.clone(), message, "give its path from this file's folder")
}

/// One path, or a list of them, which may be grouped in further lists.
fn paths(key: &str, value: &Setting, checker: &mut Checker) -> Vec<Word> {
    match &value.value {
        Value::List(items) => items.iter().flat_map(|item| paths(key, item, checker)).collect(),
        Value::Text(_) => checker.text(key, value).into_iter().collect(),
        _ => checker
            .reject(
                key,
                value,
                "a list of paths",
                &format!(r#"write `{key} = ["one", "another"]`"#),
            )
            .unwrap_or_default(),
    }
}

/// Files of the content, by their paths from the course folder.
fn files(key: &str, value: &Setting, layout: &Layout, checker: &mut Checker) -> Vec<String> {
    let mut found = Vec::new();
    for name in paths(key, value, checker) {
        let is_there = |path: &String| {
            layout.attachments.iter().chain(&layout.statics).any(|file| file == path)
        };
        match url::join(layout.content, &name.text).filter(is_there) {
            Some(path) => found.push(path),
            None => checker.problems.push(no_such_file(&name)),
        }
    }
    found
}

fn is_stable(checker: &mut Checker, value: &Setting) -> Option<bool> {
    match value.scalar() {
        Some("stable") => Some(true),
        Some("consecutive") => Some(false),
        _ => {
            let hint =
                r#"write `"stable"` to keep a held lesson's number for it, or `"consecutive"`"#;
            checker.reject("numbering", value, "a way to number lessons", hint)
        }
    }
}

fn dialect(checker: &mut Checker, value: &Setting) -> Option<Dialect> {
    let named = Dialect::named(value.scalar().unwrap_or_default());
    named.or_else(|| checker.reject("dialect", value, "a dialect of markdown", Dialect::HINT))
}

fn constants(checker: &mut Checker, table: &Setting) -> Option<Constants> {
    let example = r#"under `[constants]`, write `g = "9.81 m/s^2"`"#;
    let Value::Table(entries) = &table.value else {
        return checker.reject("constants", table, "a table", example);
    };
    let mut constants = Constants::default();
    for (name, value) in entries.iter() {
        let Some(text) = value.scalar() else {
            checker.reject::<()>(&name.text, value, "a value with its unit", example);
            continue;
        };
        let Err(error) = constants.add(&name.text, text) else { continue };
        let found = checker.source[value.span.clone()].find(error.token);
        let start = found.map(|start| value.span.start + start);
        let span = start.map_or(name.span.clone(), |start| start..start + error.token.len());
        let near = did_you_mean(error.token, error.known.iter().map(String::as_str));
        let hint = near.unwrap_or_else(|| format!("{example}; a constant may use those above it"));
        checker.problems.push(Problem::error("config", span, error.message, hint));
    }
    Some(constants)
}

fn accent(checker: &mut Checker, value: &Setting) -> Option<Colour> {
    let colour = Colour::read(&checker.text("accent", value)?.text);
    colour.or_else(|| {
        checker.reject("accent", value, "a colour", r##"write one such as `"#14664f"`"##)
    })
}

fn edit_url(checker: &mut Checker, value: &Setting) -> Option<String> {
    let address = checker.text("edit_url", value)?.text;
    if !address.starts_with("https://") && !address.starts_with("http://") {
        let hint = "write one such as `https://example.org/physics/edit/main/{path}`";
        return checker.reject("edit_url", value, "a full address", hint);
    }
    Some(if address.contains("{path}") {
        address
    } else {
        format!("{}/{{path}}", address.trim_end_matches('/'))
    })
}

fn language(checker: &mut Checker, value: &Setting) -> Option<String> {
    let tag = checker.text("language", value)?.text.replace('_', "-");
    let is_subtag = |part: &str| {
        (1..=8).contains(&part.len()) && part.bytes().all(|b| b.is_ascii_alphanumeric())
    };
    if tag.split('-').all(is_subtag)
        && tag.split('-').next().is_some_and(|first| matches!(first.len(), 2 | 3))
    {
        return Some(tag);
    }
    checker.reject("language", value, "a language tag", "write one such as `en`, `es` or `pt-BR`")
}

fn timezone(checker: &mut Checker, value: &Setting) -> Option<TimeZone> {
    let name = value.scalar().unwrap_or_default().trim();
    let known = TimeZone::get(name).ok().filter(|zone| !zone.is_unknown());
    known.or_else(|| {
        let names: Vec<_> = tz::db().available().map(|name| name.to_string()).collect();
        let city = format!("/{}", name.replace(' ', "_").to_lowercase());
        let by_city = names.iter().find(|name| name.to_lowercase().ends_with(&city));
        let hint = by_city
            .map(|name| format!("write `{name}`"))
            .or_else(|| did_you_mean(name, names.iter().map(String::as_str)))
            .unwrap_or_else(|| "write one such as `America/New_York` or `UTC`".to_owned());
        checker.reject("timezone", value, "the name of a time zone", &hint)
    })
}

fn base_url(checker: &mut Checker, value: &Setting) -> Option<String> {
    let address = checker.text("base_url", value)?.text;
    let address = address.trim();
    let host_and_path =
        address.strip_prefix("https://").or_else(|| address.strip_prefix("http://"));
    if host_and_path.is_some_and(|rest| {
        let host = rest.split('/').next().unwrap_or_default();
        !host.is_empty() && !host.contains(' ') && !rest.contains(['?', '#'])
    }) {
        return Some(format!("{}/", url::with_escaped_path(address.trim_end_matches('/'))));
    }
    checker.reject(
        "base_url",
        value,
        "the site's full address",
        "write one such as `https://example.org/physics/`",
    )
}
