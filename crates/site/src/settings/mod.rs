//! Settings from YAML or TOML, as one kind of tree in which every key and value keeps its span.

mod toml;
mod value;
mod yaml;

use std::ops::Range;

use carom_tex::Macros;

pub(crate) use self::toml::read_toml;
pub(crate) use self::value::{Setting, Value, flag};
pub(crate) use self::yaml::{MOST_BYTES, read_settings_yaml, read_yaml, too_large};
use crate::lesson::Word;
use crate::problem::Problem;

/// Takes settings as the types that their keys call for, and reports those that are not.
pub(crate) struct Checker<'a> {
    pub code: &'static str,
    /// The text that the settings' spans point into.
    pub source: &'a str,
    pub problems: &'a mut Vec<Problem>,
}

impl Checker<'_> {
    pub(crate) fn reject<T>(
        &mut self,
        key: &str,
        setting: &Setting,
        wanted: &str,
        hint: &str,
    ) -> Option<T> {
        if !matches!(setting.value, Value::Nothing) {
            let message = format!("`{key}` must be {wanted}");
            self.problems.push(Problem::error(self.code, setting.span.clone(), message, hint));
        }
        None
    }

    pub(crate) fn text(&mut self, key: &str, setting: &Setting) -> Option<Word> {
        let Some(text) = setting.scalar() else {
            return self.reject(key, setting, "text", "put the value in quotes");
        };
        let quoted = self.typed(&setting.span).starts_with(['"', '\'']);
        Some(Word::at(text, setting.span.start + usize::from(quoted)))
    }

    /// Text that may hold TeX.
    pub(crate) fn tex(&mut self, key: &str, setting: &Setting) -> Option<Word> {
        self.check_backslashes(&setting.span)?;
        self.text(key, setting)
    }

    pub(crate) fn flag(&mut self, key: &str, setting: &Setting) -> Option<bool> {
        let flag = setting.scalar().and_then(flag);
        flag.or_else(|| self.reject(key, setting, "true or false", "write `true` or `false`"))
    }

    pub(crate) fn number(&mut self, key: &str, setting: &Setting) -> Option<f64> {
        let number = setting
            .scalar()
            .and_then(|text| text.trim().parse().ok())
            .filter(|n: &f64| n.is_finite());
        number.or_else(|| self.reject(key, setting, "a number", "write one such as `3` or `2.5`"))
    }

    pub(crate) fn macros(&mut self, setting: &Setting, macros: &mut Macros) {
        let Value::Table(entries) = &setting.value else {
            self.reject::<()>(
                "macros",
                setting,
                "a table",
                r"give each macro's name, such as '\vcm', and its TeX",
            );
            return;
        };
        for (name, definition) in entries.iter() {
            // MathJax's configs give `[body, number of arguments]`.
            let body = match &definition.value {
                Value::List(items) if items.len() == 2 => &items[0],
                _ => definition,
            };
            let Some(body) =
                self.check_backslashes(&name.span).and_then(|()| self.tex(&name.text, body))
            else {
                continue;
            };
            if let Err(problem) = macros.define(&name.text, &body.text) {
                let span = body.span.start + problem.span.start..body.span.start + problem.span.end;
                self.problems.push(Problem::error("math", span, problem.message, problem.hint));
            }
        }
    }

    /// Nested tables of text, each entry under its dotted key.
    pub(crate) fn strings(&mut self, setting: &Setting) -> Vec<(Word, String)> {
        let Value::Table(entries) = &setting.value else {
            return self
                .reject(
                    "strings",
                    setting,
                    "a table",
                    r#"write `[strings]`, and under it `nav.next = "Onward"`"#,
                )
                .unwrap_or_default();
        };
        let mut strings = Vec::new();
        for (key, value) in entries.iter() {
            if matches!(value.value, Value::Table(_)) {
                let inner = self.strings(value).into_iter();
                strings.extend(inner.map(|(inner, text)| {
                    (Word { text: format!("{}.{}", key.text, inner.text), ..inner }, text)
                }));
            } else {
                strings.extend(self.text(&key.text, value).map(|text| (key.clone(), text.text)));
            }
        }
        strings
    }

    /// In double quotes `\frac` is a form feed and `rac`, which both formats accept in silence.
    fn check_backslashes(&mut self, span: &Range<usize>) -> Option<()> {
        let typed = self.typed(span);
        let eats_a_command = |after: &str| {
            after.starts_with(|c| "abefnrtvLNP".contains(c))
                && after[1..].starts_with(|c: char| c.is_ascii_alphabetic())
        };
        if typed.starts_with('"')
            && typed.replace(r"\\", "").split('\\').skip(1).any(eats_a_command)
        {
            let message = "in double quotes, a backslash starts an escape and not a TeX command";
            self.problems.push(Problem::error(
                self.code,
                span.clone(),
                message,
                "use single quotes",
            ));
            return None;
        }
        Some(())
    }

    fn typed(&self, span: &Range<usize>) -> &str {
        self.source.get(span.clone()).unwrap_or_default()
    }
}
