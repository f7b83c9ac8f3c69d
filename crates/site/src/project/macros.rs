//! A project's TeX macros, in the forms that MathJax, KaTeX and LaTeX take them.

use std::ops::Range;

use carom_tex::Macros;

use super::Project;
use super::document::Document;
use super::literal;
use super::reader::Reader;
use crate::settings::Setting;

#[derive(Clone, Hash)]
pub(super) enum Definition {
    Macro { name: String, body: String },
    Preamble(String),
}

impl Project {
    pub(crate) fn macros(&self) -> Macros {
        let mut macros = Macros::default();
        // Each fault was told when it was read.
        for definition in &self.definitions {
            match definition {
                Definition::Macro { name, body } => drop(macros.define(name, body)),
                Definition::Preamble(tex) => drop(macros.read_preamble(tex)),
            }
        }
        macros
    }
}

impl Reader<'_> {
    pub(super) fn define(&mut self, document: &Document, at: Range<usize>, name: &str, body: &str) {
        match Macros::default().define(name, body) {
            Ok(()) => {
                let (name, body) = (name.to_owned(), body.to_owned());
                self.project.definitions.push(Definition::Macro { name, body });
            }
            Err(problem) => self.note(document, at, problem.message, problem.hint),
        }
    }

    /// Each entry is a body, MyST's `{macro: body}`, or MathJax's `[body, arguments, default]`.
    pub(super) fn add_macros(&mut self, document: &Document, table: Option<&Setting>) {
        for (name, value) in table.map_or(&[][..], Setting::entries) {
            let parts: Vec<_> = value.items().iter().filter_map(Setting::scalar).collect();
            if let [body, count, default] = parts[..] {
                let name = name.text.trim_start_matches('\\');
                let tex = format!(r"\newcommand{{\{name}}}[{count}][{default}]{{{body}}}");
                self.project.definitions.push(Definition::Preamble(tex));
            } else if let Some(body) = parts.first().copied().or(value.text_at("macro")) {
                self.define(document, name.span.clone(), &name.text, body);
            }
        }
    }

    /// From Sphinx's settings, which Jupyter Book passes on.
    pub(super) fn add_sphinx_macros(&mut self, document: &Document, settings: &Setting) {
        for version in ["mathjax_config", "mathjax2_config", "mathjax3_config", "mathjax4_config"] {
            for table in ["TeX.Macros", "tex.macros"] {
                self.add_macros(document, settings.at(&format!("{version}.{table}")));
            }
        }
        self.add_macros(document, settings.at("katex_macros"));
    }

    /// From a script that sets up MathJax or KaTeX, which is all of a document or one of its settings.
    pub(super) fn add_script_macros(&mut self, document: &Document, script: &str) {
        for key in ["macros", "Macros"] {
            self.add_macros(document, literal::after_key(script, key).as_ref());
        }
    }

    /// The definitions among any other text. It was written for LaTeX, so what is not understood is no fault.
    pub(super) fn add_preamble(&mut self, tex: &str) {
        let starts = [r"\newcommand", r"\renewcommand", r"\providecommand", r"\def", r"\Declare"];
        if starts.iter().any(|start| tex.contains(start)) {
            self.project.definitions.push(Definition::Preamble(tex.to_owned()));
        }
    }
}
