//! Directives whose bodies are not markdown: formulas, code, raw HTML and lists of names.

use std::sync::Arc;

use carom_tex::Style;

use super::Builder;
use super::blocks::wrapped;
use super::listings::titled;
use super::stream::Stream;
use crate::directive::Meaning;
use crate::lesson::{
    Callout, Code, Destination, Excerpt, Fold, Kind, List, Node, Nodes, Tone, Word,
};
use crate::parse::comments;
use crate::parse::scan::Directive;
use crate::parse::secrets;
use crate::source::Span;

impl Builder<'_> {
    pub(super) fn verbatim_directive(
        &mut self,
        directive: Directive,
        meaning: Option<Meaning>,
        body: Excerpt,
        span: Span,
        stream: &mut Stream,
        out: &mut Nodes,
    ) {
        let Directive { name, argument, attributes, .. } = &directive;
        let language = argument.text.split_whitespace().next().unwrap_or_default();
        let mut group = Nodes::new();
        match meaning {
            Some(Meaning::Math) => {
                let mut tex = Excerpt::of(argument);
                tex.text.push(' ');
                tex.append(&body);
                self.math(tex, Style::Display, attributes.label(), span, &mut group);
            }
            Some(Meaning::Raw) => match name.text.strip_prefix('=').unwrap_or(language) {
                "html" => self.html(&body, stream, &mut group),
                // It is meant for another medium, but its macros may be meant for all.
                format if format.ends_with("tex") => drop(self.macros.read_preamble(&body.text)),
                _ => {}
            },
            Some(Meaning::Bibliography) if self.has_bibliography() => {
                group.push(Node::new(span, self.references(attributes, span)))
            }
            Some(Meaning::Glossary) => self.glossary(body, &mut group),
            Some(Meaning::Contents) if attributes.option("hidden").is_some() => {}
            Some(Meaning::Contents) => return out.extend(self.table_of_contents(body, span)),
            Some(Meaning::CsvTable) => {
                self.csv_table(&directive, body, span, &mut group);
            }
            Some(Meaning::Code) => {
                out.extend(attributes.label().map(|label| self.anchor(label).0));
                let title = attributes.option("caption").or_else(|| attributes.option("filename"));
                let title = title.map(|title| self.phrase(&title.to_word())).unwrap_or_default();
                return out.extend(code(language, &body, span).map(|code| titled(title, code)));
            }
            Some(Meaning::Cell) => return self.cell(&directive, language, &body, span, out),
            Some(Meaning::LanguageCell) => {
                return self.cell(&directive, &name.text, &body, span, out);
            }
            _ => {
                let secret = secrets::cell_comments_say(&body.text).secret();
                let build = |builder: &mut Self, directive| {
                    builder.custom(directive, span, |_| Nodes::from_iter(code("", &body, span)))
                };
                let kind = if crate::diagram::is_diagram(&name.text) {
                    self.diagram(directive, &body, span, build)
                } else {
                    build(self, directive)
                };
                return out.push(Node { span, secret, kind });
            }
        }
        out.push(Node::new(span, Kind::Group(group)));
    }

    /// The lines of a list of names, without comments of any kind.
    fn entries(&mut self, body: Excerpt) -> Vec<Word> {
        let mut problems = Vec::new();
        let body = comments::removed(body, &mut problems);
        problems.into_iter().for_each(|problem| self.report(problem));
        let is_comment = |line: &Word| {
            line.text.trim_start().starts_with('%') || line.text.trim_start().starts_with(".. ")
        };
        body.lines().filter(|line| !is_comment(line)).collect()
    }

    /// MyST's and Sphinx's glossary: each term on a line of its own, and its definition indented or after `: `.
    fn glossary(&mut self, body: Excerpt, out: &mut Nodes) {
        let is_definition = |line: &Word| line.text.starts_with([' ', '\t', ':']);
        let mut lines = self.entries(body).into_iter().peekable();
        while let Some(line) = lines.next() {
            let term = line.part(0..line.text.len());
            let mut span = self.span(term.span.clone());
            let target = self.term(&term, &line, span);
            let title = self.phrase(&term);
            let mut definition = Nodes::new();
            while let Some(line) = lines.next_if(is_definition) {
                let start = line.text.len() - line.text.trim_start_matches([' ', '\t', ':']).len();
                if !definition.is_empty() {
                    definition.push(Node::new(span, Kind::Text("\n".into())));
                }
                definition.extend(self.phrase(&line.part(start..line.text.len())));
                span = span.through(self.span(line.span));
            }
            let body = Nodes::from_iter(wrapped(span, definition));
            let callout = Callout {
                tone: Tone::Definition,
                name: "term",
                target,
                title,
                body,
                fold: Fold::Never,
            };
            out.push(Node::new(span, Kind::Callout(Arc::new(callout))));
        }
    }

    /// Sphinx's list of pages, as a list of links.
    fn table_of_contents(&mut self, body: Excerpt, span: Span) -> Option<Node> {
        let is_outline =
            self.project.follows_toctrees && self.project.listed.contains(&self.manuscript.file);
        let mut items = Nodes::new();
        for line in self.entries(body).into_iter().filter(|line| !line.text.contains('*')) {
            let open = line.text.strip_suffix('>').and_then(|rest| rest.rfind('<'));
            let page =
                line.part(open.map_or(0..line.text.len(), |open| open + 1..line.text.len() - 1));
            let text = self.phrase(&line.part(0..open.unwrap_or(0)));
            let to = if crate::url::is_outside(&page.text) {
                Destination::Address(page.text)
            } else if is_outline {
                continue;
            } else {
                Destination::Document(page.text)
            };
            let link = self.link_to(to, page.span, text);
            items.push(Node::new(self.span(line.span), Kind::Item(vec![link])));
        }
        (!items.is_empty())
            .then(|| Node::new(span, Kind::List(Box::new(List { start: None, items }))))
    }
}

pub(super) fn code(language: &str, body: &Excerpt, span: Span) -> Option<Node> {
    let text = body.text.trim_start_matches('\n').to_owned();
    let code = Code { language: language.to_owned(), text };
    (!code.text.trim().is_empty()).then(|| Node::new(span, Kind::Code(Box::new(code))))
}
