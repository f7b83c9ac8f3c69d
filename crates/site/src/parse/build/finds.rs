//! What the scanner found in running text: formulas, references and roles.

use carom_tex::Style;

use super::Builder;
use super::stream::Stream;
use crate::html::escaped;
use crate::lesson::{
    Broken, Citation, Destination, Excerpt, Part, Piece, Prose, Word, is_reserved, pieces,
};
use crate::parse::scan::{Find, Found};
use crate::parse::term_label;
use crate::problem::{Problem, did_you_mean};

const ROLES: [&str; 8] = ["value", "term", "math", "eq", "ref", "numref", "doc", "download"];

impl Builder<'_> {
    /// `text` with the scanner's holes turned into those of parts. With `escape` it is text, and otherwise HTML.
    pub(super) fn fill(&mut self, text: &str, stream: &mut Stream, escape: bool) -> String {
        let mut html = String::with_capacity(text.len());
        for piece in pieces(text) {
            match piece {
                Piece::Text(text) => {
                    if !text.trim().is_empty() {
                        self.waiting_names.clear();
                    }
                    let usable = if text.is_ascii() {
                        text.into()
                    } else {
                        std::borrow::Cow::from(text.replace(is_reserved, "\u{fffd}"))
                    };
                    html.push_str(&if escape {
                        html_escape::encode_text(&usable)
                    } else {
                        usable.as_ref().into()
                    });
                }
                Piece::Hole(hole) => {
                    html.extend(stream.take(hole).map(|find| self.find(find, stream.source)))
                }
            }
        }
        html
    }

    fn find(&mut self, Find { found, span }: Find, source: &str) -> String {
        match found {
            Found::Math { tex, style, label } => self.math(tex, style, label),
            Found::UnclosedMath(problem) => self.error(
                problem,
                Broken::Math { tex: source[span].to_owned(), style: Style::Display },
            ),
            Found::Reference(label, citation) => {
                self.link_to(Destination::Label(label.text, citation), label.span, Prose::default())
            }
            Found::Role { name, content } => self.role(&name, content),
            Found::WikiLink { name, text, embed } => self.wiki_link(name, text, embed),
            Found::Target(name) => self.anchor(name).0,
            Found::Attributes(attributes) if self.within.title => {
                self.title_attributes = Some(*attributes);
                String::new()
            }
            Found::Attributes(_) | Found::Directive(_) => escaped(&source[span]),
            Found::Comment => String::new(),
        }
    }

    fn role(&mut self, name: &Word, content: Excerpt) -> String {
        let word = content.to_word();
        let citation = match name.text.as_str() {
            "math" => return self.math(content, Style::Inline, None),
            "value" => {
                return self.part(Part::Value { name: word, question: self.within.question });
            }
            "eq" | "math:numref" => Citation::Bracketed,
            "numref" | "prf:ref" => Citation::Named,
            "ref" | "std:ref" | "any" | "doc" | "download" | "term" => Citation::Title,
            _ => return self.text_role(name, &word.text),
        };
        let (text, target) = match word.text.strip_suffix('>').and_then(|rest| rest.rfind('<')) {
            Some(open) => (word.part(0..open), word.part(open + 1..word.text.len() - 1)),
            None => (Word::default(), word),
        };
        // Sphinx puts the number where the text says.
        if let Some((before, after)) =
            text.text.split_once("%s").or_else(|| text.text.split_once("{number}"))
        {
            let number = self.link_to(
                Destination::Label(target.text, Citation::Number),
                target.span,
                Prose::default(),
            );
            return [escaped(before), number, escaped(after)].concat();
        }
        let shows_itself =
            matches!(name.text.as_str(), "term" | "download") && text.text.is_empty();
        let text = self.phrase(if shows_itself { &target } else { &text });
        let destination = match name.text.as_str() {
            "doc" => Destination::Name(target.text),
            "download" => Destination::Address(target.text),
            "term" => Destination::Label(term_label(&target.text), citation),
            _ => Destination::Label(target.text, citation),
        };
        self.link_to(destination, target.span, text)
    }

    fn text_role(&mut self, name: &Word, content: &str) -> String {
        let tag = match name.text.as_str() {
            "sub" | "subscript" => "sub",
            "sup" | "superscript" => "sup",
            "kbd" | "keyboard" => "kbd",
            "code" | "literal" | "file" | "samp" | "command" => "code",
            "strong" | "guilabel" | "menuselection" => "strong",
            "emphasis" | "dfn" => "em",
            "del" | "strike" => "del",
            "u" | "underline" => "u",
            "abbr" => match content.strip_suffix(')').and_then(|rest| rest.split_once('(')) {
                Some((short, long)) => {
                    return format!(
                        "<abbr title=\"{}\">{}</abbr>",
                        escaped(long),
                        escaped(short.trim_end())
                    );
                }
                None => "abbr",
            },
            unknown => {
                let hint = did_you_mean(unknown, ROLES)
                    .unwrap_or_else(|| "its content is shown as plain text".to_owned());
                self.problems.push(Problem::warning(
                    "role",
                    name.span.clone(),
                    format!("unknown role `{unknown}`"),
                    hint,
                ));
                return escaped(content);
            }
        };
        format!("<{tag}>{}</{tag}>", escaped(content))
    }
}
