//! The walk through markdown's events, and the blocks that markdown itself has.

use std::ops::Range;
use std::sync::Arc;

use pulldown_cmark::{CodeBlockKind, Event, Tag};

use super::inlines::trim;
use super::stream::{Stream, marker};
use super::{Builder, Within};
use crate::holes::leading_hole;
use crate::lesson::{
    Code, Footnote, Heading, Kind, List, Node, Nodes, Secret, TargetKind, is_blank, plain_text,
};
use crate::parse::attributes::Attributes;
use crate::parse::scan::{Find, Found};
use crate::parse::secrets::{self, TitleSays};
use crate::problem::Problem;
use crate::source::Span;

/// Emphasis and links are read no deeper than this, since every walk through the tree recurses.
const MOST_NESTED_PHRASES: usize = 100;
/// The scanner's limit on blocks is reached well before this one.
const MOST_NESTED_NODES: usize = 400;

impl Builder<'_> {
    /// Everything up to the end of the element that is open, which it closes.
    pub(super) fn nodes(&mut self, stream: &mut Stream) -> Nodes {
        let nodes = self.nodes_until(stream, |_| false);
        stream.next();
        nodes
    }

    /// The same, but it also stops before an event that passes the test, and closes nothing.
    pub(super) fn nodes_until(&mut self, stream: &mut Stream, stops: fn(&Event) -> bool) -> Nodes {
        let mut nodes = Nodes::new();
        let mut ignored_tags = 0;
        self.within.depth += 1;
        while let Some((event, range)) = stream.next_if(|event, _| {
            ignored_tags > 0 || !matches!(event, Event::End(_)) && !stops(event)
        }) {
            match event {
                Event::End(_) => ignored_tags -= 1,
                Event::Start(_) if self.within.phrases > MOST_NESTED_PHRASES => ignored_tags += 1,
                Event::Start(_) if self.within.depth > MOST_NESTED_NODES => {
                    stream.rest_of_element().for_each(drop);
                    let span = self.span(stream.source_range(range));
                    let message = "this is nested past the limit of 100 levels";
                    nodes.push(self.error(Problem::error("limit", span, message, "flatten it")));
                }
                event => self.block(event, range, stream, &mut nodes),
            }
        }
        self.within.depth -= 1;
        self.spread_media(&nodes);
        spread_secret_sections(&mut nodes);
        compacted(nodes)
    }

    fn block(&mut self, event: Event, range: Range<usize>, stream: &mut Stream, out: &mut Nodes) {
        let span = self.span(stream.source_range(range.clone()));
        let markdown = &stream.markdown.text[range.start..];
        let kind = match event {
            Event::Start(Tag::Paragraph) => {
                stream.paragraph = range.clone();
                if !self.read_caption_above(range, stream, out) {
                    self.paragraph(span, stream, out);
                }
                return;
            }
            Event::Start(Tag::Heading { level, .. }) => {
                return match marker(markdown) {
                    Some(rest) => self.marked_block(rest, stream, out),
                    None => self.heading(level as u8, span, stream, out),
                };
            }
            Event::Start(Tag::CodeBlock(kind)) => {
                let code = self.code_block(&kind, span, stream);
                return out.push(self.listing(&kind, code, stream));
            }
            Event::Start(Tag::List(_)) if self.starts_choices(markdown) => {
                return self.choices(stream);
            }
            Event::Start(Tag::List(start)) => {
                Kind::List(Box::new(List { start, items: self.nodes(stream) }))
            }
            Event::Start(Tag::Item) => Kind::Item(self.nodes(stream)),
            Event::Start(Tag::BlockQuote(_)) => Kind::Quote(self.nodes(stream)),
            Event::Start(Tag::HtmlBlock) => Kind::HtmlBlock(self.html_block(stream)),
            Event::Start(Tag::FootnoteDefinition(name)) => {
                let body = self.body(stream);
                Kind::Footnote(Box::new(Footnote { name: name.to_lowercase(), body }))
            }
            Event::Start(Tag::Table(alignments)) => {
                return self.pipe_table(alignments, span, stream, out);
            }
            Event::Rule => Kind::Rule,
            event => return self.inline(event, range, span, stream, out),
        };
        out.push(Node::new(span, kind));
    }

    /// The rest of an element whose content takes no part in a question around it.
    pub(super) fn body(&mut self, stream: &mut Stream) -> Nodes {
        let within = Within { prompt: None, tabs: false, ..self.within };
        self.inside(within, |builder| builder.nodes(stream))
    }

    fn paragraph(&mut self, span: Span, stream: &mut Stream, out: &mut Nodes) {
        let inside = self.body(stream);
        if !inside.iter().any(Node::is_block) {
            return out.extend(wrapped(span, inside));
        }
        // HTML allows no figure in a paragraph.
        let mut run = Nodes::new();
        for node in inside {
            if node.is_block() {
                out.extend(wrapped(span, trim(std::mem::take(&mut run))));
                out.push(node);
            } else {
                run.push(node);
            }
        }
        out.extend(wrapped(span, trim(run)));
    }

    /// The rest of a heading or caption, and the `{#id}` at its end.
    pub(super) fn title(&mut self, stream: &mut Stream) -> (Nodes, Attributes) {
        let within = Within { title: true, phrases: self.within.phrases + 1, ..self.within };
        let title = self.inside(within, |builder| builder.body(stream));
        (trim(title), self.title_attributes.take().unwrap_or_default())
    }

    fn heading(&mut self, level: u8, span: Span, stream: &mut Stream, out: &mut Nodes) {
        let target = self.target(TargetKind::Section, span);
        let (title, mut attributes) = self.title(stream);
        self.take_section_media(target, &mut attributes);
        let background = self.background(&attributes, span);
        let is_solution_tab =
            self.within.tabs && secrets::title_says(&plain_text(&title)) == TitleSays::Solution;
        self.doubt_profile(&attributes, span);
        let secret = secrets::of_attributes(&attributes)
            .or_else(|| is_solution_tab.then(|| self.titled_as_solution(span)));
        self.label(target, attributes.id);
        let heading = Heading { level, target, title, classes: attributes.classes.into() };
        out.push(Node { span, secret, kind: Kind::Heading(Arc::new(heading)) });
        out.extend(background);
    }

    /// A line that the scanner wrote. `rest` follows its marker.
    fn marked_block(&mut self, rest: &str, stream: &mut Stream, out: &mut Nodes) {
        stream.rest_of_element().for_each(drop);
        match leading_hole(rest).and_then(|(hole, _)| stream.take(hole)) {
            Some(Find { found: Found::Directive(directive), span }) => {
                self.directive(*directive, self.span(span), stream, out)
            }
            Some(Find { found: Found::Extension(extension), span }) => {
                self.extension(*extension, self.span(span), stream, out)
            }
            Some(Find { found: Found::LatexBlock(block), span }) => {
                self.latex_block(block, self.span(span), stream, out)
            }
            Some(Find { found: Found::Target(name), .. }) => {
                let (anchor, target) = self.anchor(name);
                self.waiting_names.push(target);
                out.push(anchor);
            }
            _ => {}
        }
    }

    fn code_block(&mut self, kind: &CodeBlockKind, span: Span, stream: &mut Stream) -> Node {
        self.waiting_names.clear();
        let mut text = String::new();
        for (event, _) in stream.rest_of_element() {
            if let Event::Text(line) = event {
                text.push_str(&line);
            }
        }
        let text = stream.restored(&text).into_owned();
        let (text, may_hold_solution) = self.with_included_code(text, span.range());
        let info = match kind {
            CodeBlockKind::Fenced(info) => stream.restored(info),
            CodeBlockKind::Indented => "".into(),
        };
        let info = crate::parse::comments::removed_from_text(&info);
        let attributes = info.find('{').and_then(|start| Attributes::read(&info, start));
        if let Some((attributes, _)) = &attributes {
            self.doubt_profile(attributes, span);
            self.check_code_steps(attributes, span);
        }
        // A plain block of markdown may only be showing how a cell is written.
        let comments_count = !matches!(info.as_str(), "" | "markdown" | "md" | "text" | "yaml");
        let secret = (attributes.and_then(|(attributes, _)| secrets::of_attributes(&attributes)))
            .or(secrets::cell_says(&info).secret())
            .or(secrets::cell_comments_say(&text).secret().filter(|_| comments_count));
        // Pandoc writes `{.python}`.
        let language =
            info.strip_prefix("{.").map_or(&*info, |rest| rest.split('}').next().unwrap_or(rest));
        let language = language.split(' ').next().unwrap_or_default().to_owned();
        let secret = secret
            .or(may_hold_solution.then_some(Secret::Solution))
            .or_else(|| secrets::of_code(&language, &text).filter(|_| comments_count))
            .or_else(|| {
                secrets::has_solution_title(&language, &text).then(|| self.titled_as_solution(span))
            });
        let text = if comments_count { crate::parse::graders::for_students(&text) } else { text };
        Node { span, secret, kind: Kind::Code(Box::new(Code { language, text })) }
    }
}

/// A heading that is secret takes its whole section with it.
fn spread_secret_sections(nodes: &mut [Node]) {
    let mut section = None;
    for node in nodes {
        if let Kind::Heading(heading) = &node.kind
            && section.is_none_or(|(level, _)| heading.level <= level)
        {
            section = node.secret.map(|secret| (heading.level, secret));
        }
        if let Some((_, secret)) = section.filter(|_| node.secret != Some(Secret::Hidden)) {
            // A speaker's note stays one, in a section that is published too.
            if node.secret == Some(Secret::SpeakerNotes) && secret == Secret::Solution {
                let note = std::mem::replace(node, Node::new(node.span, Kind::Blank));
                node.kind = Kind::Group(vec![note]);
            }
            node.secret = Some(secret);
        }
    }
}

/// The same nodes with no spare room, since every lesson's tree is kept for the whole build.
fn compacted(mut nodes: Nodes) -> Nodes {
    let mut exact = Nodes::with_capacity(nodes.len());
    exact.append(&mut nodes);
    exact
}

/// A paragraph, unless all that it held was comments or macros.
pub(super) fn wrapped(span: Span, inside: Nodes) -> Option<Node> {
    (!is_blank(&inside)).then(|| Node::new(span, Kind::Paragraph(inside)))
}

/// The same blocks, but if they show only one paragraph, with its inside in its place.
pub(super) fn unwrapped(mut blocks: Nodes) -> Nodes {
    let mut shown = blocks.iter_mut().enumerate().filter(|(_, node)| !node.is_blank());
    if let (Some((at, Node { kind: Kind::Paragraph(inside), secret: None, .. })), None) =
        (shown.next(), shown.next())
    {
        let inside = std::mem::take(inside);
        blocks.splice(at..=at, inside);
    }
    blocks
}
