//! `course.toml`, and the macros that it gives every lesson.

use std::io::ErrorKind;
use std::sync::Arc;

use carom_tex::Macros;

use crate::decode::decode;
use crate::diagnostic::Diagnostic;
use crate::folder::{self, Folder, Layout, ReadError};
use crate::lesson::Word;
use crate::problem::{Problem, did_you_mean, locate};
use crate::settings::{Checker, Setting, Value, read_toml};
use crate::url;

const KEYS: [&str; 8] = ["title", "description", "language", "base_url", "nav", "macros", "macros_file", "latex_delimiters"];

#[derive(Default)]
pub(crate) struct Config {
    pub title: Option<String>,
    pub description: String,
    pub language: String,
    /// Where the site is published, ending in `/`.
    pub base_url: Option<String>,
    /// Lessons and sections, in reading order.
    pub nav: Vec<Word>,
    pub macros: Macros,
    /// Whether `\(…\)` and `\[…\]` are math.
    pub latex_delimiters: bool,
    /// The bytes that all of this was read from. While they stay the same, so does every parsed lesson.
    pub inputs: Vec<Arc<[u8]>>,
    file: String,
    text: String,
}

impl Config {
    pub(crate) fn read(folder: &dyn Folder, layout: &Layout, diagnostics: &mut Vec<Diagnostic>) -> Result<Self, ReadError> {
        let mut config = Self { language: "en".to_owned(), latex_delimiters: true, ..Self::default() };
        let Some(file) = layout.config else { return Ok(config) };
        let mut problems = Vec::new();
        let bytes = folder::read(folder, file)?;
        let text = decode(&bytes, &mut problems);
        config.inputs.push(bytes);

        let Value::Table(entries) = read_toml(&text, 0..text.len(), "config", &mut problems).value else {
            unreachable!("a TOML file is a table")
        };
        let mut checker = Checker { code: "config", source: &text, problems: &mut problems };
        // The file comes first, so that `[macros]` can override it.
        let macros_file = entries.iter().find(|(key, _)| key.text == "macros_file");
        if let Some(name) = macros_file.and_then(|(key, value)| checker.text(&key.text, value)) {
            checker.problems.extend(config.read_macros_file(folder, layout, name, diagnostics)?);
        }
        for (key, value) in entries.iter() {
            config.set(key, value, &mut checker);
        }
        (config.file, config.text) = (file.to_owned(), text);
        diagnostics.extend(config.locate(problems));
        Ok(config)
    }

    pub(crate) fn locate(&self, problems: Vec<Problem>) -> Vec<Diagnostic> {
        locate(&self.file, &self.text, problems)
    }

    fn set(&mut self, key: &Word, value: &Setting, checker: &mut Checker) -> Option<()> {
        let name = key.text.as_str();
        match name {
            "title" => self.title = Some(checker.text(name, value)?.text),
            "description" => self.description = checker.text(name, value)?.text,
            "language" => self.language = language(checker, value)?,
            "base_url" => self.base_url = Some(base_url(checker, value)?),
            "nav" => self.read_nav(value, checker),
            "macros" => checker.macros(value, &mut self.macros),
            "macros_file" => {}
            "latex_delimiters" => self.latex_delimiters = checker.flag(name, value)?,
            _ => {
                let hint = did_you_mean(name, KEYS).unwrap_or_else(|| format!("the keys are {}", KEYS.join(", ")));
                checker.problems.push(Problem::warning("config", key.span.clone(), format!("unknown key `{name}`"), hint));
            }
        }
        Some(())
    }

    fn read_nav(&mut self, value: &Setting, checker: &mut Checker) {
        let Value::List(items) = &value.value else {
            checker.reject::<()>("nav", value, "a list of lessons and folders", r#"write `nav = ["intro.md", "week-1"]`"#);
            return;
        };
        for item in items.iter() {
            match item.scalar() {
                Some(_) => self.nav.extend(checker.text("nav", item)),
                None => self.read_nav(item, checker),
            }
        }
    }

    /// Gives the config's own problem, if the file is not there.
    fn read_macros_file(
        &mut self,
        folder: &dyn Folder,
        layout: &Layout,
        name: Word,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Result<Option<Problem>, ReadError> {
        let read = url::join(layout.content, &name.text).map(|path| (folder::read(folder, &path), path));
        let (bytes, path) = match read {
            Some((Ok(bytes), path)) => (bytes, path),
            Some((Err(error), _)) if !matches!(error.cause.kind(), ErrorKind::NotFound | ErrorKind::IsADirectory) => {
                return Err(error);
            }
            _ => {
                let message = format!("there is no file `{}` in the course", name.text);
                return Ok(Some(Problem::error("config", name.span, message, "give its path from this file's folder")));
            }
        };
        let mut problems = Vec::new();
        let tex = decode(&bytes, &mut problems);
        self.inputs.push(bytes);
        let tex_problems = self.macros.read_preamble(&tex).into_iter();
        problems.extend(tex_problems.map(|problem| Problem::error("math", problem.span, problem.message, problem.hint)));
        diagnostics.extend(locate(&path, &tex, problems));
        Ok(None)
    }
}

fn language(checker: &mut Checker, value: &Setting) -> Option<String> {
    let tag = checker.text("language", value)?.text.replace('_', "-");
    let is_subtag = |part: &str| (1..=8).contains(&part.len()) && part.bytes().all(|b| b.is_ascii_alphanumeric());
    if tag.split('-').all(is_subtag) && tag.split('-').next().is_some_and(|first| matches!(first.len(), 2 | 3)) {
        return Some(tag);
    }
    checker.reject("language", value, "a language tag", "write one such as `en`, `es` or `pt-BR`")
}

fn base_url(checker: &mut Checker, value: &Setting) -> Option<String> {
    let address = checker.text("base_url", value)?.text;
    let host_and_path = address.strip_prefix("https://").or_else(|| address.strip_prefix("http://"));
    if host_and_path.is_some_and(|rest| !rest.is_empty() && !rest.starts_with('/') && !rest.contains(['?', '#'])) {
        return Some(format!("{}/", address.trim_end_matches('/')));
    }
    checker.reject("base_url", value, "the site's full address", "write one such as `https://example.org/physics/`")
}
