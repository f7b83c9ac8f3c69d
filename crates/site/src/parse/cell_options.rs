//! What the options of a cell say, in the notations of Jupyter Book, Quarto and knitr.

use std::collections::HashMap;

use serde_json::Value;

use super::scan::Directive;
use super::secrets;
use crate::lesson::{Excerpt, TargetKind, Word};
use crate::settings::{self, Setting, read_settings_yaml, read_yaml};

/// The words of settings such as `tags: [hide-input]`, `echo=FALSE` or `#| output: false`.
pub(super) struct Flags(Vec<String>);

impl Flags {
    pub(super) fn read(settings: &str) -> Self {
        let settings = settings.to_lowercase().replace('_', "-");
        Self(secrets::words(&settings).map(str::to_owned).collect())
    }

    fn has(&self, word: &str) -> bool {
        self.0.iter().any(|it| it == word)
    }

    /// Where a key is given twice, the first counts.
    fn value(&self, key: &str) -> Option<&str> {
        const VALUES: [&str; 12] =
            ["false", "f", "no", "off", "true", "t", "yes", "on", "show", "hide", "fenced", "asis"];
        let pair = self.0.windows(2).find(|it| it[0] == key && VALUES.contains(&it[1].as_str()));
        pair.map(|pair| pair[1].as_str())
    }

    pub(super) fn is_off(&self, key: &str) -> bool {
        matches!(self.value(key), Some("false" | "f" | "no" | "off"))
    }

    pub(super) fn removes_cell(&self) -> bool {
        self.has("remove-cell") || self.is_off("include")
    }

    pub(super) fn removes_input(&self) -> bool {
        self.has("remove-input") || self.is_off("echo")
    }

    pub(super) fn removes_output(&self) -> bool {
        self.has("remove-output") || self.is_off("output")
    }

    pub(super) fn removes_printed(&self) -> bool {
        self.has("remove-stdout") || self.value("results") == Some("hide")
    }

    pub(super) fn removes_warnings(&self) -> bool {
        self.has("remove-stderr") || self.is_off("warning")
    }

    pub(super) fn folds_cell(&self) -> bool {
        self.has("hide-cell")
    }

    pub(super) fn folds_input(&self) -> bool {
        self.folds_cell()
            || self.has("hide-input")
            || self.value("code-fold").is_some() && !self.is_off("code-fold")
    }

    pub(super) fn starts_open(&self) -> bool {
        self.value("code-fold") == Some("show")
    }

    pub(super) fn folds_output(&self) -> bool {
        self.has("hide-output")
    }

    pub(super) fn is_solution(&self) -> bool {
        self.has("tags") && self.0.iter().any(|word| secrets::names_solution(word))
    }
}

pub(super) struct CellOptions {
    pub flags: Flags,
    texts: HashMap<String, Word>,
    /// Where the code starts, below the lines of options.
    pub code_start: usize,
}

impl CellOptions {
    /// `defaults` are settings that hold where the cell has none of its own.
    pub(super) fn read(directive: &Directive, body: &Excerpt, defaults: &str) -> Self {
        let (comments, code_start) = option_lines(body);
        let mut texts = HashMap::new();
        for (key, value) in &directive.attributes.options {
            texts.insert(key.text.clone(), value.to_word());
        }
        texts.extend(chunk_label(directive).map(|label| ("label".to_owned(), label)));
        let mut settings = directive.header.clone();
        match read_yaml(&comments.text, 0..comments.text.len()) {
            Ok(Setting { value: settings::Value::Table(entries), .. }) => {
                texts.extend(entries.iter().map(|(key, value)| {
                    let span = comments.origins.range(value.span.clone());
                    (key.text.clone(), Word { text: text_of(value), span })
                }));
            }
            // Options that cannot be read in full must still hide what they name.
            _ => settings.extend([" ", &comments.text]),
        }
        // The words of a caption are not settings.
        let is_prose = |key: &str| {
            ["cap", "caption", "alt", "label", "summary", "title"]
                .iter()
                .any(|it| key.ends_with(it))
        };
        for (key, value) in texts.iter().filter(|(key, _)| !is_prose(key)) {
            settings.extend([" ", key, " ", &value.text]);
        }
        settings.extend([" ", defaults]);
        Self { flags: Flags::read(&settings), texts, code_start }
    }

    /// The value of the first of these keys that has one.
    pub(super) fn text(&self, keys: &[&str]) -> Option<Word> {
        keys.iter().filter_map(|key| self.texts.get(*key)).find(|it| !it.text.is_empty()).cloned()
    }
}

/// What front matter, or a file of Quarto's that is like it, sets for all cells.
pub(super) fn defaults_in(front: &serde_json::Map<String, Value>) -> String {
    const KEYS: [&str; 7] =
        ["echo", "include", "output", "warning", "results", "eval", "code-fold"];
    let table = |key, pointer| front.get(key)?.pointer(pointer)?.as_object();
    let tables = [
        table("format", "/html/execute"),
        table("execute", ""),
        table("format", "/html"),
        Some(front),
        table("knitr", "/opts_chunk"),
    ];
    let mut settings = String::new();
    for table in tables.into_iter().flatten() {
        settings.extend(KEYS.iter().filter_map(|key| Some(format!(" {key} {}", table.get(*key)?))));
    }
    settings
}

pub(super) fn defaults_in_yaml(text: &str) -> String {
    match read_settings_yaml(text) {
        Ok(root) => root.to_json().as_object().map(defaults_in).unwrap_or_default(),
        // A file that cannot be read in full must still hide what it names.
        Err(_) => format!(" {}", text.replace("tags", "")),
    }
}

/// The label of knitr's `{r fig-x}` or `{r, label="fig-x"}`, if it is one that text can refer to.
fn chunk_label(directive: &Directive) -> Option<Word> {
    let (inside, _) = directive.header.trim_start().strip_prefix('{')?.split_once('}')?;
    let (_, options) = inside.split_once([' ', ','])?;
    let mut options = options.split(',').map(str::trim).filter(|it| !it.is_empty());
    let named = options.clone().find_map(|it| it.strip_prefix("label")?.trim().strip_prefix('='));
    let label = named.or(options.next())?.trim_matches([' ', '"', '\'']);
    TargetKind::of_label(label).filter(|_| !label.contains(['=', ' ']))?;
    Some(Word { text: label.to_owned(), span: directive.name.span.clone() })
}

/// On one line.
fn text_of(setting: &Setting) -> String {
    let text = match &setting.value {
        settings::Value::List(items) => items.iter().map(text_of).collect::<Vec<_>>().join("; "),
        settings::Value::Table(_) => setting.to_json().to_string(),
        _ => setting.scalar().unwrap_or_default().to_owned(),
    };
    text.trim().replace(|c: char| c.is_control() || crate::holes::is_reserved(c), " ")
}

/// The YAML in the `#| key: value` lines that a cell starts with, and where those end.
fn option_lines(body: &Excerpt) -> (Excerpt, usize) {
    let mut yaml = Excerpt::default();
    let (mut at, mut end) = (0, 0);
    for line in body.text.split_inclusive('\n') {
        at += line.len();
        let remark = line.trim_start().trim_start_matches(['#', '/', '%', '-']);
        let is_remark = remark.len() < line.trim_start().len();
        match remark.trim_start_matches(' ').strip_prefix('|').filter(|_| is_remark) {
            Some(option) => {
                let option = option.strip_prefix(' ').unwrap_or(option);
                yaml.append(&body.part(at - option.len()..at));
                end = at;
            }
            None if line.trim().is_empty() => {}
            None => break,
        }
    }
    (yaml, end)
}
