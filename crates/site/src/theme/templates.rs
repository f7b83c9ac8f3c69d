//! Tera, with the built-in templates to fall back on, so that a broken one still gives a page to show its error in.

use std::collections::BTreeMap;

use serde::Serialize;
use tera::{Context, ErrorKind, Tera};

use super::{Files, Strings};
use crate::diagnostic::{Diagnostic, Severity};
use crate::problem::{Problem, locate};

const HINT: &str = "the manual's page on theming lists each template's variables";

pub(crate) struct Templates {
    built_in: Tera,
    /// With the course's own templates, if it has any and they compile.
    changed: Option<Tera>,
    sources: BTreeMap<String, String>,
    own_names: Vec<String>,
}

impl Templates {
    pub(super) fn load(files: &mut Files, strings: &Strings) -> Self {
        let names = [files.names("", ".html"), files.names("", ".xml")].concat();
        let built_in = names.iter().filter_map(|name| Some((name, files.built_in(name)?)));
        let built_in = compile(built_in, strings).expect("the built-in templates compile");
        let own_names: Vec<_> =
            names.iter().filter(|name| files.own.contains_key(*name)).cloned().collect();
        let sources = names.iter().map(|name| (name.clone(), files.text(name))).collect();
        let mut templates = Self { built_in, changed: None, sources, own_names };
        if !templates.own_names.is_empty() {
            match compile(&templates.sources, strings) {
                Ok(tera) => templates.changed = Some(tera),
                Err(error) => files.diagnostics.extend(templates.every_fault(&error)),
            }
        }
        templates
    }

    pub(crate) fn are_changed(&self) -> bool {
        self.changed.is_some()
    }

    /// Whether the course gives this template, and carom has none of its name.
    pub(crate) fn is_added(&self, name: &str) -> bool {
        self.sources.contains_key(name) && !self.built_in.contains_template(name)
    }

    /// Empty if an added template fails. `capacity` is a guess at the length.
    pub(crate) fn render(
        &self,
        name: &str,
        variables: &impl Serialize,
        capacity: usize,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Vec<u8> {
        let context =
            Context::from_serialize(variables).expect("a template's variables are a struct");
        let mut bytes = Vec::with_capacity(capacity);
        let choices = self.changed.iter().chain([&self.built_in]);
        for tera in choices.filter(|tera| tera.contains_template(name)) {
            let Err(error) = tera.render_to(name, &context, &mut bytes) else { break };
            diagnostics.extend(self.diagnose(&error, name));
            bytes.clear();
        }
        bytes
    }

    /// Tera stops at its first syntax error, so each template is then tried alone.
    fn every_fault(&self, first: &tera::Error) -> Vec<Diagnostic> {
        let errors = self.own_names.iter().filter_map(|name| {
            Some((Tera::new().add_raw_template(name, &self.sources[name]).err()?, name))
        });
        let errors = errors.filter(|(error, _)| matches!(error.kind(), ErrorKind::SyntaxError(_)));
        let found: Vec<_> = errors.flat_map(|(error, name)| self.diagnose(&error, name)).collect();
        if found.is_empty() { self.diagnose(first, &self.own_names[0]) } else { found }
    }

    /// `suspect` takes the blame for an error that names no template.
    fn diagnose(&self, error: &tera::Error, suspect: &str) -> Vec<Diagnostic> {
        let at = |name: &str, span, message: &str| {
            let text = self.sources.get(name).map_or("", String::as_str);
            locate(
                &format!("templates/{name}"),
                text,
                vec![Problem::error("template", span, message, HINT)],
            )
        };
        let mention = |name: &str, other: &str| {
            let start = self.sources.get(name).and_then(|text| text.find(other)).unwrap_or(0);
            at(name, start..start + other.len(), &error.to_string())
        };
        match error.kind() {
            ErrorKind::SyntaxError(report) | ErrorKind::RenderingError(report) => {
                at(report.filename(), report.span().range.clone(), report.message())
            }
            ErrorKind::MissingParent { current, parent } => mention(current, parent),
            ErrorKind::CircularExtend { tpl, inheritance_chain: chain }
            | ErrorKind::CircularInclude { tpl, include_chain: chain } => {
                let name = chain.iter().find(|name| self.own_names.contains(name)).unwrap_or(tpl);
                mention(
                    name,
                    chain.iter().find(|next| self.sources[name].contains(*next)).unwrap_or(tpl),
                )
            }
            _ => {
                let text = error.to_string();
                let found: Vec<_> = reports(&text)
                    .flat_map(|(message, name, line, column)| {
                        let source = self.sources.get(name).map_or("", String::as_str);
                        let start = source
                            .split_inclusive('\n')
                            .take(line.saturating_sub(1))
                            .map(str::len)
                            .sum::<usize>()
                            + column.saturating_sub(1);
                        at(name, start..start + 1, message)
                    })
                    .collect();
                if found.is_empty() {
                    vec![Diagnostic::about_file(
                        Severity::Error,
                        "template",
                        format!("templates/{suspect}"),
                        text,
                        HINT,
                    )]
                } else {
                    found
                }
            }
        }
    }
}

/// Tera gives unknown filters and includes only as printed reports: each one's message, file, line and column.
fn reports(text: &str) -> impl Iterator<Item = (&str, &str, usize, usize)> {
    text.lines().zip(text.lines().skip(1)).filter_map(|(message, place)| {
        let mut place = place.trim_start().strip_prefix("--> ")?.rsplitn(3, ':');
        let (column, line) = (place.next()?.parse().ok()?, place.next()?.parse().ok()?);
        Some((message.trim_start_matches("error: "), place.next()?, line, column))
    })
}

fn compile(
    sources: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<str>)>,
    strings: &Strings,
) -> tera::TeraResult<Tera> {
    let mut tera = Tera::new();
    tera.global_context().insert("strings", &strings.tables());
    tera.add_raw_templates(sources)?;
    Ok(tera)
}
