//! What each shortcode and substitution stands for.

use std::ops::Range;

use serde_json::Value;

use super::Builder;
use super::blocks::unwrapped;
use super::extract::Extract;
use crate::lesson::{Destination, Kind, Node, Nodes, Styling, Word};
use crate::parse::scan::Shortcode;
use crate::problem::Problem;
use crate::source::Source;

const CODE: &str = "shortcode";
const MDBOOK_INCLUDES: [&str; 3] = ["include", "rustdoc_include", "playground"];

impl Shortcode {
    /// The file that it takes in, and how much of it.
    fn inclusion(&self) -> Option<(Word, Extract)> {
        match self {
            Self::Quarto { name, argument } if name.text == "include" => {
                Some((unquoted(argument), Extract::Whole))
            }
            Self::MdBook { name, argument } if MDBOOK_INCLUDES.contains(&name.text.as_str()) => {
                let end = argument.text.find(' ').filter(|_| name.text == "playground");
                let argument = argument.part(0..end.unwrap_or(argument.text.len()));
                Some(Extract::after_colon(&argument, Extract::Anchor))
            }
            Self::Snippet(argument) => Some(Extract::after_colon(argument, Extract::Section)),
            _ => None,
        }
    }
}

fn unquoted(word: &Word) -> Word {
    let is_quoted = word.text.len() > 1 && word.text.starts_with('"') && word.text.ends_with('"');
    if is_quoted { word.part(1..word.text.len() - 1) } else { word.clone() }
}

/// The text of the setting at a dotted `path`.
fn text_at(settings: &Value, path: &str) -> Option<String> {
    match path.split('.').try_fold(settings, |settings, key| settings.get(key))? {
        Value::String(text) => Some(text.clone()),
        value @ (Value::Number(_) | Value::Bool(_)) => Some(value.to_string()),
        _ => None,
    }
}

impl Builder<'_> {
    /// One that stands for nothing is left as `typed`.
    pub(super) fn shortcode(
        &mut self,
        shortcode: &Shortcode,
        typed: &str,
        range: Range<usize>,
        out: &mut Nodes,
    ) {
        if let Some((path, extract)) = shortcode.inclusion() {
            let from = self.open_files.last().map_or("", String::as_str);
            // Outside its own dialect, one that names no file may be prose about that tool.
            if shortcode.dialect() == self.dialect || self.files.find_text(&path.text, from).is_ok()
            {
                return out.extend(self.include(&path, &extract));
            }
            let message = format!("`{typed}` names no file of the course, so it is shown as typed");
            self.report(Problem::note(CODE, range.clone(), message, "check its path"));
            return out.push(Node::new(self.span(range), Kind::Text(typed.into())));
        }
        let span = self.span(range.clone());
        let front = || Value::Object(self.manuscript.front.meta.clone());
        let (text, hint) = match shortcode {
            Shortcode::Substitution(key) => {
                let front = front();
                let text = ["myst.substitutions", "substitutions"]
                    .iter()
                    .find_map(|table| text_at(&front, &format!("{table}.{}", key.text)));
                let text = text.or_else(|| self.project.variables.get(&key.text).cloned());
                (text, "define it under `myst: substitutions:` in the front matter")
            }
            Shortcode::Quarto { name, argument } => match name.text.as_str() {
                "meta" => (text_at(&front(), &argument.text), "give that key in the front matter"),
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
            Shortcode::MdBook { .. } | Shortcode::Snippet(_) => {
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
        if self.may_open(&source, range.clone()) {
            out.extend(unwrapped(self.read_source(source, 0..usize::MAX, range)));
        }
    }

    /// A block of code, with each file that this lesson's tool would put into it.
    pub(super) fn with_included_code(
        &mut self,
        code: String,
        place: Range<usize>,
    ) -> (String, bool) {
        if !code.contains("{{") && !code.contains(crate::parse::scan::SNIPPET) {
            return (code, false);
        }
        let (mut text, mut may_hold_solution) = (String::new(), false);
        for line in code.split_inclusive('\n') {
            let at = line.len() - line.trim_start().len();
            let found = Shortcode::read(line, at).filter(|it| it.0.dialect() == self.dialect);
            match found.and_then(|(shortcode, end)| Some((shortcode.inclusion()?, end))) {
                Some(((path, extract), end)) => {
                    let path = Word { text: path.text, span: place.clone() };
                    let included = self.included_code(&path, &extract).unwrap_or_default();
                    may_hold_solution |= included.may_hold_solution;
                    text.extend([&line[..at], included.text.trim_end_matches('\n'), &line[end..]]);
                }
                None => text.push_str(line),
            }
        }
        (text, may_hold_solution)
    }
}
