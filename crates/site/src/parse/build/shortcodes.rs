//! What each shortcode and substitution stands for.

use std::ops::Range;

use serde_json::{Map, Value};

use super::Builder;
use super::blocks::unwrapped;
use super::extract::Extract;
use super::includes::{Inclusion, OwnLinks};
use super::listings::setting;
use crate::dialect::Dialect;
use crate::lesson::{Destination, Kind, Node, Nodes, Styling, Word};
use crate::parse::scan::Shortcode;
use crate::problem::Problem;
use crate::source::{FileId, Source};

const CODE: &str = "shortcode";
const MDBOOK_INCLUDES: [&str; 3] = ["include", "rustdoc_include", "playground"];

fn unquoted(word: &Word) -> Word {
    let is_quoted = word.text.len() > 1 && word.text.starts_with('"') && word.text.ends_with('"');
    if is_quoted { word.part(1..word.text.len() - 1) } else { word.clone() }
}

/// The text of the setting at a dotted `path`.
fn text_at(settings: &Map<String, Value>, path: &str) -> Option<String> {
    let mut keys = path.split('.');
    let first = settings.get(keys.next()?)?;
    match keys.try_fold(first, |settings, key| settings.get(key))? {
        Value::String(text) => Some(text.clone()),
        value @ (Value::Number(_) | Value::Bool(_)) => Some(value.to_string()),
        _ => None,
    }
}

impl<'a> Builder<'a> {
    /// The file that a shortcode takes in, and how much of it.
    fn inclusion(&self, shortcode: &Shortcode) -> Option<Inclusion<'a>> {
        Some(match shortcode {
            Shortcode::Quarto { name, argument } if name.text == "include" => {
                Inclusion::new(unquoted(argument), Extract::default())
            }
            Shortcode::MdBook { name, argument } if MDBOOK_INCLUDES.contains(&&*name.text) => {
                let end = argument.text.find(' ').filter(|_| name.text == "playground");
                let argument = argument.part(0..end.unwrap_or(argument.text.len()));
                let (path, extract) = Extract::after_colon(&argument, Extract::anchor);
                Inclusion::new(path, extract)
            }
            Shortcode::Snippet(argument) => {
                let (path, extract) = Extract::after_colon(argument, Extract::section);
                Inclusion { bases: &self.project.snippet_folders, ..Inclusion::new(path, extract) }
            }
            Shortcode::Jinja { path, options } => {
                let extract = Extract::between(setting(options, "start"), setting(options, "end"));
                let source = std::slice::from_ref(&self.project.source);
                let bases = if path.text.starts_with('.') { &[] } else { source };
                let rewrites = setting(options, "rewrite-relative-urls") != Some("false");
                let own_links = OwnLinks { pages: rewrites, pictures: rewrites };
                Inclusion { path: path.clone(), extract, bases, own_links }
            }
            _ => return None,
        })
    }

    /// What MkDocs's `auto_append` adds to every lesson.
    pub(super) fn appended_snippets(&mut self) -> Nodes {
        let end = self.manuscript.sources.text(FileId::default()).len();
        let project = self.project;
        let mut nodes = Nodes::new();
        for path in &project.appended_snippets {
            if !self.is_open(path) {
                let path = Word { text: format!("/{path}"), span: end..end };
                let bases = &[String::new()];
                nodes.extend(
                    self.include(&Inclusion { bases, ..Inclusion::new(path, Extract::default()) }),
                );
            }
        }
        nodes
    }

    /// The value of `{{ key }}` in MkDocs: from the front matter, or else from `extra`.
    fn mkdocs_value(&self, key: &str) -> Option<String> {
        let front = &self.manuscript.front.meta;
        let extra = ["config.extra.", "extra."].iter().find_map(|it| key.strip_prefix(it));
        text_at(front, key.strip_prefix("page.meta.").unwrap_or(key))
            .or_else(|| self.project.variables.get(extra.unwrap_or(key)).cloned())
    }

    /// One that stands for nothing is left as `typed`.
    pub(super) fn shortcode(
        &mut self,
        shortcode: &Shortcode,
        typed: &str,
        range: Range<usize>,
        out: &mut Nodes,
    ) {
        if let Some(inclusion) = self.inclusion(shortcode) {
            // Outside its own dialect, one that names no file may be prose about that tool.
            if shortcode.dialect() == self.dialect || self.find_included(&inclusion).is_ok() {
                return out.extend(self.include(&inclusion));
            }
            let message = format!("`{typed}` names no file of the course, so it is shown as typed");
            self.report(Problem::note(CODE, range.clone(), message, "check its path"));
            return out.push(Node::new(self.span(range), Kind::Text(typed.into())));
        }
        let span = self.span(range.clone());
        let front = &self.manuscript.front.meta;
        let (text, hint) = match shortcode {
            Shortcode::Substitution(key) if self.dialect == Dialect::MkDocs => {
                let Some(text) = self.mkdocs_value(&key.text) else {
                    return self.push_run(out, span, typed, Kind::Text);
                };
                (Some(text), "")
            }
            Shortcode::Substitution(key) => {
                let text = ["myst.substitutions", "substitutions"]
                    .iter()
                    .find_map(|table| text_at(front, &format!("{table}.{}", key.text)));
                let text = text.or_else(|| self.project.variables.get(&key.text).cloned());
                (text, "define it under `myst: substitutions:` in the front matter")
            }
            Shortcode::Quarto { name, argument } => match name.text.as_str() {
                "meta" => (text_at(front, &argument.text), "give that key in the front matter"),
                "var" => (
                    self.project.variables.get(&argument.text).cloned(),
                    "define it in `_variables.yml`",
                ),
                "pagebreak" => return,
                "kbd" => {
                    let keys = Node::new(span, Kind::Text(argument.text.as_str().into()));
                    return out.push(Node::new(span, Kind::Styled(Styling::Keys, vec![keys])));
                }
                "video" | "youtube" if argument.text.trim_matches('"').starts_with("http") => {
                    let address =
                        argument.text.split(' ').next().unwrap_or_default().trim_matches('"');
                    let text = vec![Node::new(span, Kind::Text(address.into()))];
                    return out.push(self.link_to(
                        Destination::Address(address.into()),
                        range,
                        text,
                    ));
                }
                _ => (None, "carom reads include, meta, var, pagebreak, kbd and video"),
            },
            Shortcode::MdBook { name, .. } if name.text == "title" => return,
            Shortcode::MdBook { .. } | Shortcode::Snippet(_) | Shortcode::Jinja { .. } => {
                (None, "carom runs no preprocessor")
            }
        };
        let Some(text) = text else {
            self.report(Problem::note(CODE, range, format!("`{typed}` is shown as typed"), hint));
            return out.push(Node::new(span, Kind::CodeSpan(typed.into())));
        };
        // It is a source of its own, since it is nowhere in this file as it now reads.
        let source =
            Source { path: format!("{} {typed}", self.manuscript.file), text: text.into() };
        self.intake.substitutions += 1;
        if self.may_open(&source, range.clone()) {
            let whole = 0..source.text.len();
            out.extend(unwrapped(self.read_source(source, Some(whole), range).1));
        }
    }

    /// A block of code, with each file that this lesson's tool would put into it.
    pub(super) fn with_included_code(
        &mut self,
        code: String,
        place: Range<usize>,
    ) -> (String, bool) {
        if !["{{", "{%", crate::parse::scan::SNIPPET].iter().any(|it| code.contains(it)) {
            return (code, false);
        }
        let (mut text, mut holds_solution) = (String::new(), false);
        let mut copied = 0;
        for (at, _) in code.match_indices(['{', '-']) {
            let found = Shortcode::read(&code, at);
            let Some((shortcode, end)) =
                found.filter(|it| at >= copied && it.0.dialect() == self.dialect)
            else {
                continue;
            };
            let Some(mut inclusion) = self.inclusion(&shortcode) else { continue };
            let margin = code[..at].rsplit('\n').next().unwrap_or_default();
            let starts_line = margin.trim().is_empty();
            if self.dialect == Dialect::MdBook && margin.ends_with('\\') {
                text.push_str(&code[copied..at - 1]);
                copied = at;
            } else if starts_line || self.dialect == Dialect::MdBook {
                inclusion.path.span = place.clone();
                let included = self.included_code(&inclusion).unwrap_or_default();
                holds_solution |= included.holds_solution;
                // mdBook and Quarto indent only the first line.
                let indent = if self.dialect == Dialect::MkDocs { margin } else { "" };
                text.push_str(&code[copied..at]);
                text.push_str(
                    &included.text.trim_end_matches('\n').replace('\n', &format!("\n{indent}")),
                );
                copied = end;
            }
        }
        (text + &code[copied..], holds_solution)
    }
}
