//! The author's own HTML. It passes through, but its comments go, and its ids and addresses are noted.

use std::ops::Range;

use pulldown_cmark::Event;

use super::Builder;
use super::inlines::Run;
use super::stream::Stream;
use crate::dialect::Dialect;
use crate::html::{Tag, text_of};
use crate::lesson::{
    Destination, Excerpt, Kind, Node, Nodes, Reference, Secret, SecretStretch, TargetKind, Word,
};
use crate::parse::comments;
use crate::parse::secrets::{self, TitleSays};
use crate::problem::Problem;
use crate::source::Span;
use crate::url;

/// How far the end of a `<summary>` is looked for.
const LONGEST_SUMMARY: usize = 400;
const LONGEST_CAPTION: usize = 2000;

/// What is known of the elements that are open. One may span many of markdown's blocks.
#[derive(Default)]
pub(super) struct OpenElements {
    /// The `<details>` whose `<summary>` has not come yet.
    details: Option<Span>,
    solution: Option<OpenSecret>,
    notes: Option<OpenSecret>,
}

struct OpenSecret {
    name: String,
    start: Span,
    /// How many elements of that name are open, itself included.
    depth: usize,
    doubt: Option<Problem>,
}

impl Builder<'_> {
    pub(super) fn html_block(&mut self, stream: &mut Stream) -> Nodes {
        let mut excerpt = Excerpt::default();
        while let Some((Event::Html(line) | Event::Text(line), range)) = stream.next() {
            excerpt.append(&stream.excerpt(&line, range));
        }
        let mut nodes = Nodes::new();
        self.html(&excerpt, stream, &mut nodes);
        nodes
    }

    pub(super) fn html(&mut self, excerpt: &Excerpt, stream: &mut Stream, out: &mut Nodes) {
        let harmless = self.within.output.then(|| super::stored::harmless(excerpt));
        let excerpt = harmless.as_ref().unwrap_or(excerpt);
        let Excerpt { text, origins } = excerpt;
        let run = |range: Range<usize>| Run {
            start: range.start,
            text: &text[range],
            origins,
            kind: Kind::Html,
        };
        let mut at = 0;
        while let Some(start) = text[at..].find('<').map(|offset| at + offset) {
            self.fill(run(at..start), stream, out);
            if text[start..].starts_with("<!--") {
                at = text[start + 2..].find("-->").map_or(text.len(), |end| start + 2 + end + 3);
            } else if let Some(tag) = Tag::read(&text[start..]) {
                at = start + tag.length;
                self.tag(&tag, &excerpt.part(start..at), stream, out);
                if !tag.closing && tag.is(&["script", "style", "textarea"]) {
                    let content = at..at + tag.content_length(&text[at..]);
                    at = content.end;
                    let span = self.span(origins.range(content.clone()));
                    self.push_run(out, span, &stream.restored(&text[content]), Kind::Html);
                } else if let Some((caption, length)) = self.caption(&tag, excerpt, at, stream) {
                    out.extend(self.phrase(&caption));
                    at += length;
                }
            } else {
                at = start + 1;
                self.push_run(out, self.span(origins.range(start..at)), "<", Kind::Html);
            }
        }
        self.fill(run(at..text.len()), stream, out);
    }

    /// The markdown in the caption that `tag` opens at `start`, and its length in the excerpt.
    fn caption(
        &mut self,
        tag: &Tag,
        excerpt: &Excerpt,
        start: usize,
        stream: &Stream,
    ) -> Option<(Word, usize)> {
        // Pandoc reads markdown in any element.
        let is_caption = tag.is(&["figcaption", "caption", "center"])
            || self.dialect == Dialect::Quarto && tag.is(&["summary", "td", "th"]);
        if tag.closing || !is_caption || self.within.output {
            return None;
        }
        let rest = &excerpt.text[start..];
        let rest = &rest[..rest.floor_char_boundary(LONGEST_CAPTION)];
        let length = Some(tag.content_length(rest)).filter(|length| *length < rest.len())?;
        let content = &rest[..length];
        let range = excerpt.origins.range(start..start + length);
        let typed = stream.source.get(range.clone())?;
        let has_markdown = ["](", "**", "`"].iter().any(|mark| content.contains(mark));
        if !has_markdown || content.contains("<code") || content.contains("<pre") {
            return None;
        }
        // They differ if a comment has been taken out, which must stay out.
        let is_whole = stream.restored(content).split_whitespace().eq(typed.split_whitespace());
        if self.dialect == Dialect::Plain || !is_whole {
            let message = "markdown inside this HTML is shown as typed";
            let hint = "put a blank line after the opening tag, and one before the closing tag";
            self.report(Problem::note("markup", range, message, hint));
            return None;
        }
        Some((Word::at(&typed.replace('\n', " "), range.start), length))
    }

    fn tag(&mut self, tag: &Tag, typed: &Excerpt, stream: &Stream, out: &mut Nodes) {
        self.follow_solutions(tag, typed, stream.source);
        let text = &typed.text;
        if self.open_elements.solution.is_none() && secrets::is_hidden_by_browser(tag, text) {
            let span = self.span(typed.origins.range(0..text.len()));
            let message =
                "a browser hides this element, but anyone can read it in the page's source";
            let hint = "if it is private, put it in `<!-- … -->` or in `:::{solution}`";
            self.report(Problem::note("comment", span, message, hint));
        }
        let mut copied = 0;
        for (name, range) in &tag.attributes {
            let span = self.span(typed.origins.range(range.clone()));
            let quoted = stream.restored(text[range.clone()].trim_matches(['"', '\'']));
            let value = html_escape::decode_html_entities(quoted.trim()).into_owned();
            let name = name.to_ascii_lowercase();
            if name == "id" || name == "name" && tag.is(&["a"]) {
                out.extend(self.html_id(value, span));
                continue;
            }
            let is_address = matches!(&*name, "href" | "src" | "poster")
                || name == "data" && tag.is(&["object"]);
            // A fragment may be meant for a script, or for an SVG's own parts.
            let kind = if is_address
                && !value.is_empty()
                && !value.starts_with('#')
                && !url::is_outside(&value)
            {
                Kind::HtmlAddress(Box::new(Reference { to: Destination::Address(value), span }))
            } else if matches!(&*name, "alt" | "title" | "aria-label")
                && let cleaned = comments::removed_from_text(&quoted)
                && cleaned != quoted
            {
                Kind::Html(format!("\"{}\"", cleaned.replace('"', "&quot;")).into())
            } else {
                continue;
            };
            let before = self.span(typed.origins.range(copied..range.start));
            self.push_run(out, before, &stream.restored(&text[copied..range.start]), Kind::Html);
            out.push(Node::new(span, kind));
            copied = range.end;
        }
        let rest = self.span(typed.origins.range(copied..text.len()));
        self.push_run(out, rest, &stream.restored(&text[copied..]), Kind::Html);
    }

    fn html_id(&mut self, id: String, span: Span) -> Option<Node> {
        if self.manuscript.targets.by_id.contains_key(&id) {
            return None;
        }
        self.waiting_names.clear();
        let target = self.target(TargetKind::Html, span);
        self.manuscript.targets.all[target].id.clone_from(&id);
        self.manuscript.targets.by_id.insert(id, target);
        Some(Node::new(span, Kind::HtmlId(target)))
    }

    /// Notes where `<div class="solution">`, or `<details>` with such a `<summary>`, starts and ends.
    fn follow_solutions(&mut self, tag: &Tag, typed: &Excerpt, source: &str) {
        let range = typed.origins.range(0..typed.text.len());
        let span = self.span(range.clone());
        self.follow_notes(tag, &typed.text, span);
        let open = &mut self.open_elements;
        if let Some(solution) = &mut open.solution {
            if tag.is(&[&solution.name]) {
                solution.depth = if tag.closing { solution.depth - 1 } else { solution.depth + 1 };
            }
        } else if tag.closing {
            open.details.take_if(|_| tag.is(&["details"]));
        } else if secrets::has_solution_class(tag, &typed.text) {
            let is_void = tag.is(&["img", "br", "hr", "input", "embed", "source"]);
            let depth = usize::from(!is_void);
            open.solution =
                Some(OpenSecret { name: tag.name.to_owned(), start: span, depth, doubt: None });
        } else if tag.is(&["details"]) {
            open.details = Some(span);
        } else if tag.is(&["summary"])
            && let Some(start) = open.details.take()
            && summary_says(tag, source.get(range.end..).unwrap_or_default()) != TitleSays::Nothing
        {
            open.solution = Some(OpenSecret {
                name: "details".to_owned(),
                start,
                depth: 1,
                doubt: Some(secrets::title_note(span)),
            });
        }
        if let Some(solution) = open.solution.take_if(|solution| solution.depth == 0) {
            let span = solution.start.through(span);
            self.manuscript.stretches.push(SecretStretch {
                span,
                secret: Secret::Solution,
                doubt: solution.doubt,
            });
        }
    }

    /// Notes where reveal.js's `<aside class="notes">` starts and ends, in a lesson with slides.
    fn follow_notes(&mut self, tag: &Tag, typed: &str, span: Span) {
        let open = &mut self.open_elements.notes;
        if let Some(notes) = open {
            if tag.is(&[&notes.name]) {
                notes.depth = if tag.closing { notes.depth - 1 } else { notes.depth + 1 };
            }
        } else if tag.is(&["aside", "div", "section", "span", "p"])
            && !tag.closing
            && secrets::classes(tag, typed).any(|class| class == "notes")
            && self.manuscript.front.has_slides()
        {
            let name = tag.name.to_owned();
            *open = Some(OpenSecret { name, start: span, depth: 1, doubt: None });
        }
        if let Some(notes) = open.take_if(|notes| notes.depth == 0) {
            let (span, secret) = (notes.start.through(span), Secret::SpeakerNotes);
            self.manuscript.stretches.push(SecretStretch { span, secret, doubt: None });
        }
    }

    /// At the end of a file, which is `length` bytes long.
    pub(super) fn close_elements(&mut self, length: usize) {
        let open = [
            (self.open_elements.notes.take(), Secret::SpeakerNotes, "markup", "speaker's note"),
            (self.open_elements.solution.take(), Secret::Solution, "solution", "solution"),
        ];
        for (element, secret, code, what) in open {
            let Some(OpenSecret { name, start, .. }) = element else { continue };
            let message = format!(
                "this {what} is never closed, so the rest of the lesson is left out with it"
            );
            let doubt = Problem::warning(code, start, message, format!("end it with `</{name}>`"));
            let span = start.through(self.span(length..length));
            self.manuscript.stretches.push(SecretStretch { span, secret, doubt: Some(doubt) });
        }
    }
}

fn summary_says(tag: &Tag, following: &str) -> TitleSays {
    let following = &following[..following.floor_char_boundary(LONGEST_SUMMARY)];
    secrets::title_says(&text_of(&following[..tag.content_length(following)]))
}
