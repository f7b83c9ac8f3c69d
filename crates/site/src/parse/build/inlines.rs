//! Running text, and what the scanner found in it: formulas, references and roles.

use std::ops::Range;

use carom_tex::Style;
use pulldown_cmark::{Event, Tag};

use super::stream::{Stream, has_reserved};
use super::{Builder, Within};
use crate::dialect::Dialect;
use crate::holes::{Piece, is_reserved, pieces};
use crate::html::escaped;
use crate::lesson::{
    Abbreviation, BrokenMath, Citation, Destination, Excerpt, FootnoteMark, Kind, Node, Nodes,
    Origins, Styling, Text, Word, term_label,
};
use crate::parse::comments;
use crate::parse::scan::{Cite, Find, Found};
use crate::problem::{Problem, did_you_mean};
use crate::source::Span;

const ROLES: [&str; 8] = ["value", "term", "math", "eq", "ref", "numref", "doc", "download"];

/// Some text with the scanner's holes in it, and where it came from.
pub(super) struct Run<'a> {
    pub text: &'a str,
    pub origins: &'a Origins,
    /// Where `text` starts among its `origins`.
    pub start: usize,
    /// Makes the node for what lies between the holes: text, or HTML.
    pub kind: fn(Text) -> Kind,
}

impl Builder<'_> {
    pub(super) fn inline(
        &mut self,
        event: Event,
        range: Range<usize>,
        span: Span,
        stream: &mut Stream,
        out: &mut Nodes,
    ) {
        let origins = &stream.markdown.origins;
        let run = |text| Run { text, origins, start: range.start, kind: Kind::Text };
        let kind = match &event {
            Event::Text(text) if has_reserved(text) => return self.fill(run(text), stream, out),
            Event::Text(text) => {
                self.waiting_names.clear();
                return self.push_run(out, span, text, Kind::Text);
            }
            Event::SoftBreak => return self.push_run(out, span, "\n", Kind::Text),
            Event::HardBreak => Kind::LineBreak,
            Event::Code(code) => {
                let code = stream.restored(code);
                let bare = without_language(&code).filter(|_| self.dialect == Dialect::MkDocs);
                Kind::CodeSpan(bare.unwrap_or(&code).into())
            }
            Event::InlineHtml(html) if stream.tags_are_text => {
                return self.fill(run(html), stream, out);
            }
            Event::InlineHtml(html) => {
                return self.html(&stream.excerpt(html, range), stream, out);
            }
            Event::FootnoteReference(name) => footnote_mark(name),
            Event::TaskListMarker(done) => Kind::Task { done: *done },
            Event::Start(Tag::Link { link_type, dest_url, title, .. }) => {
                return self.markdown_link(*link_type, dest_url, title, range, stream, out);
            }
            Event::Start(Tag::Image { dest_url, title, .. }) => {
                return self.markdown_image(dest_url, title, range, stream, out);
            }
            Event::Start(Tag::Strong) => self.styled(Styling::Strong, stream),
            Event::Start(Tag::Strikethrough) => self.styled(Styling::Deleted, stream),
            Event::Start(_) => self.styled(Styling::Emphasis, stream),
            // The rest are of extensions that are not turned on.
            _ => return,
        };
        out.push(Node::new(span, kind));
    }

    fn styled(&mut self, styling: Styling, stream: &mut Stream) -> Kind {
        let within = Within { phrases: self.within.phrases + 1, ..self.within };
        Kind::Styled(styling, self.inside(within, |builder| builder.nodes(stream)))
    }

    /// Adds a run of text, with a node for each of its holes.
    pub(super) fn fill(&mut self, run: Run, stream: &mut Stream, out: &mut Nodes) {
        for piece in pieces(run.text) {
            match piece {
                Piece::Text(text) => {
                    if !text.trim().is_empty() {
                        self.waiting_names.clear();
                    }
                    let start = run.start + (text.as_ptr().addr() - run.text.as_ptr().addr());
                    let span = self.span(run.origins.range(start..start + text.len()));
                    if has_reserved(text) {
                        self.push_run(out, span, &text.replace(is_reserved, "\u{fffd}"), run.kind);
                    } else {
                        self.push_run(out, span, text, run.kind);
                    }
                }
                Piece::Hole(hole) => match stream.take(hole) {
                    Some(Find { found: Found::Raw(Some(html)), .. }) => {
                        self.html(&comments::removed(html, &mut Vec::new()), stream, out)
                    }
                    Some(find) => self.find(find, stream.source, out),
                    None => {}
                },
            }
        }
    }

    /// Adds text or HTML. It joins the node before it if both are one unbroken stretch of the source.
    pub(super) fn push_run(&self, out: &mut Nodes, span: Span, text: &str, kind: fn(Text) -> Kind) {
        if text.is_empty() {
            return;
        }
        let kind =
            kind(Text::at(text, self.manuscript.sources.text(span.file), span.range().start));
        if let Some(last) = out.last_mut()
            && let (Kind::Text(run), Kind::Text(next)) | (Kind::Html(run), Kind::Html(next)) =
                (&mut last.kind, &kind)
            && run.join(next)
        {
            last.span = last.span.through(span);
        } else {
            out.push(Node::new(span, kind));
        }
    }

    fn find(&mut self, Find { found, span: range }: Find, source: &str, out: &mut Nodes) {
        let span = self.span(range.clone());
        match found {
            Found::Math { tex, style, label } => self.math(tex, style, label, span, out),
            Found::UnclosedMath(problem) => {
                let tex = carom_tex::without_comments(&comments::removed_from_text(&source[range]))
                    .into_owned();
                let broken = BrokenMath { tex, message: problem.message.clone() };
                let problem = self.placed(problem);
                self.manuscript.shown_errors.push(problem);
                out.push(Node::new(span, Kind::BrokenMath(Box::new(broken))));
            }
            Found::Reference(label, citation) => {
                let to = Destination::Label(label.text, citation);
                out.push(self.link_to(to, label.span, Nodes::new()));
            }
            Found::Cite(cite) => out.push(self.cite(*cite, &source[range], span)),
            Found::FootnoteMark(name) => out.push(Node::new(span, footnote_mark(&name))),
            Found::Closing(closing) => self.close(*closing, range, source, out),
            Found::Address => {
                let address = source[range.clone()].replace("&amp;", "&");
                let text = vec![Node::new(span, Kind::Text(address.as_str().into()))];
                out.push(self.link_to(Destination::Address(address), range, text));
            }
            Found::Keys(names) => out.extend(keys(names, span)),
            Found::Change(parts) => {
                for (styling, word) in parts {
                    let text = self.spaced_phrase(&word);
                    out.push(Node::new(self.span(word.span), Kind::Styled(styling, text)));
                }
            }
            Found::Sign(sign) => self.push_run(out, span, sign, Kind::Text),
            Found::Abbreviation { short, long } => {
                self.manuscript.abbreviations.push(Abbreviation { short, long, span })
            }
            Found::TrailingAttributes(attributes) => self.attach(*attributes, out),
            Found::Raw(_) => {}
            Found::Role { name, content } => self.role(&name, content, span, out),
            Found::WikiLink { name, text, embed } => {
                let note = embed.then(|| self.embed(&name)).flatten();
                out.push(note.unwrap_or_else(|| self.wiki_link(name, text, embed)));
            }
            Found::Shortcode(it) => self.shortcode(&it, &source[range.clone()], range, out),
            Found::Target(name) => out.push(self.anchor(name).0),
            Found::Attributes(attributes) if self.within.title => {
                self.title_attributes = Some(*attributes)
            }
            Found::Attributes(_) | Found::Directive(_) | Found::Extension(_) => {
                self.push_run(out, span, &comments::removed_from_text(&source[range]), Kind::Text)
            }
            Found::Latex(text) => self.latex_text(text, span, out),
            Found::Comment | Found::LatexBlock(_) => {}
        }
    }

    /// A phrase that keeps the space at its ends.
    fn spaced_phrase(&mut self, word: &Word) -> Nodes {
        let span = self.span(word.span.clone());
        let space = |is_there: bool| is_there.then(|| Node::new(span, Kind::Text(" ".into())));
        let text = self.phrase(word);
        let after = space(word.text.ends_with(' ') && !text.is_empty());
        space(word.text.starts_with(' ')).into_iter().chain(text).chain(after).collect()
    }

    fn role(&mut self, name: &Word, content: Excerpt, span: Span, out: &mut Nodes) {
        let citation = match name.text.as_str() {
            "math" | "m" => return self.math(content, Style::Inline, None, span, out),
            "code" | "literal" | "file" | "samp" | "command" => {
                return out.push(Node::new(span, Kind::CodeSpan(content.to_word().text.into())));
            }
            "eq" | "math:numref" => Some(Citation::Bracketed),
            "numref" | "prf:ref" | "std:numref" | "prf:numref" => Some(Citation::Named),
            "ref" | "std:ref" | "any" | "doc" | "download" | "term" => Some(Citation::Title),
            _ => None,
        };
        let word = comments::removed(content, &mut Vec::new()).to_word();
        if let Some(cite) = Cite::of_role(&name.text, &word) {
            return out.push(self.cite(cite, "", span));
        }
        if let Some(nodes) = self.rare_role(&name.text, &word, span) {
            return out.extend(nodes);
        }
        match citation {
            Some(citation) => self.reference_role(&name.text, citation, word, out),
            None => out.push(Node::new(span, self.text_role(name, word))),
        }
    }

    fn reference_role(&mut self, name: &str, citation: Citation, word: Word, out: &mut Nodes) {
        let span = self.span(word.span.clone());
        let (text, target) = match word.text.strip_suffix('>').and_then(|rest| rest.rfind('<')) {
            Some(open) => (word.part(0..open), word.part(open + 1..word.text.len() - 1)),
            None => (Word::default(), word),
        };
        // Sphinx puts the number where the text says.
        if let Some((before, after)) =
            text.text.split_once("%s").or_else(|| text.text.split_once("{number}"))
        {
            let to = Destination::Label(target.text, Citation::Number);
            self.push_run(out, span, before, Kind::Text);
            out.push(self.link_to(to, target.span, Nodes::new()));
            return self.push_run(out, span, after, Kind::Text);
        }
        let shows_itself = matches!(name, "term" | "download") && text.text.is_empty();
        let text = self.phrase(if shows_itself { &target } else { &text });
        let destination = match name {
            "doc" => Destination::Document(target.text),
            "download" => Destination::Address(target.text),
            "term" => Destination::Label(term_label(&target.text), citation),
            _ => Destination::Label(target.text, citation),
        };
        out.push(self.link_to(destination, target.span, text));
    }

    fn text_role(&mut self, name: &Word, content: Word) -> Kind {
        let span = self.span(content.span.clone());
        let styling = match name.text.as_str() {
            "value" => return Kind::Value(Box::new(self.value(content))),
            "sub" | "subscript" => Styling::Subscript,
            "sup" | "superscript" => Styling::Superscript,
            "kbd" | "keyboard" => Styling::Keys,
            "strong" | "guilabel" | "menuselection" => Styling::Strong,
            "emphasis" | "dfn" => Styling::Emphasis,
            "del" | "strike" => Styling::Deleted,
            "u" | "underline" => Styling::Underlined,
            "abbr" | "abbreviation" => return Kind::Html(abbreviation(&content.text).into()),
            unknown => {
                let hint = did_you_mean(unknown, ROLES)
                    .unwrap_or_else(|| "its content is shown as plain text".to_owned());
                let message = format!("unknown role `{unknown}`");
                self.report(Problem::warning("role", name.span.clone(), message, hint));
                return Kind::Text(content.text.into());
            }
        };
        Kind::Styled(styling, vec![Node::new(span, Kind::Text(content.text.into()))])
    }
}

fn footnote_mark(name: &str) -> Kind {
    let mark = FootnoteMark { name: name.to_lowercase(), number: None, is_first: false };
    Kind::FootnoteMark(Box::new(mark))
}

/// The code of `#!python code` or `:::python code`.
fn without_language(code: &str) -> Option<&str> {
    let rest = code.strip_prefix("#!").or_else(|| code.strip_prefix(":::"))?;
    let (language, code) = rest.split_once(' ')?;
    let is_name =
        language.starts_with(|c: char| c.is_ascii_alphabetic()) && !language.contains('/');
    is_name.then_some(code)
}

/// Keys that are pressed together.
fn keys(names: Vec<String>, span: Span) -> impl Iterator<Item = Node> {
    let text = move |text: String| Node::new(span, Kind::Text(text.into()));
    let key = move |name| Node::new(span, Kind::Styled(Styling::Keys, vec![text(name)]));
    names.into_iter().flat_map(move |name| [text("+".to_owned()), key(name)]).skip(1)
}

/// `SI (Système international)`
fn abbreviation(text: &str) -> String {
    match text.strip_suffix(')').and_then(|rest| rest.split_once('(')) {
        Some((short, long)) => {
            format!("<abbr title=\"{}\">{}</abbr>", escaped(long), escaped(short.trim_end()))
        }
        None => format!("<abbr>{}</abbr>", escaped(text)),
    }
}

/// Some inlines without the space around them.
pub(super) fn trim(mut nodes: Nodes) -> Nodes {
    let is_space = |node: &Node| matches!(node.kind, Kind::Text(_)) && node.is_blank();
    while nodes.pop_if(|node| is_space(node)).is_some() {}
    nodes.drain(..nodes.iter().take_while(|node| is_space(node)).count());
    if let Some(Node { kind: Kind::Text(text), span, .. }) = nodes.first_mut() {
        let cut = text.len() - text.trim_ascii_start().len();
        text.keep(cut..text.len());
        *span = Span::new(span.file, span.range().start + cut..span.range().end);
    }
    if let Some(Node { kind: Kind::Text(text), span, .. }) = nodes.last_mut() {
        let cut = text.len() - text.trim_ascii_end().len();
        text.keep(0..text.len() - cut);
        *span = Span::new(span.file, span.range().start..span.range().end.saturating_sub(cut));
    }
    nodes
}
