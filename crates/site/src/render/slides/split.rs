//! Cutting a lesson's tree into slides.

use crate::lesson::{Arrangement, Custom, Heading, Kind, Lesson, Node, Nodes, plain_text};

/// The deepest heading that starts a slide.
const SLIDE_LEVEL: u8 = 2;

#[derive(Default)]
pub(super) struct Slide {
    pub nodes: Nodes,
}

impl Slide {
    /// The one that it starts with.
    pub(super) fn heading(&self) -> Option<&Heading> {
        match &self.nodes.iter().find(|node| !is_unseen(node))?.kind {
            Kind::Heading(heading) => Some(heading),
            _ => None,
        }
    }

    /// How many of its blocks show something.
    pub(super) fn length(&self) -> usize {
        self.nodes.iter().filter(|node| !is_unseen(node)).count()
    }
}

/// The title slide, which has a heading only if the text opens with its title, and then the rest.
pub(super) fn split(deck: &Lesson) -> Vec<Slide> {
    let mut nodes = Nodes::new();
    flatten(&deck.body, &mut nodes);
    // The page has these under its first `#`, even if that names a section.
    let (mut byline, nodes): (Nodes, Nodes) = nodes.into_iter().partition(|node| {
        matches!(node.kind, Kind::Arranged(Arrangement::Subtitle | Arrangement::Authors, _))
    });
    let mut nodes = nodes.into_iter().peekable();
    let mut title = Slide::default();
    while let Some(node) = nodes.next_if(|node| match &node.kind {
        Kind::Heading(heading) => title.length() == 0 && is_title(heading, deck),
        _ => is_unseen(node),
    }) {
        title.nodes.push(node);
    }
    title.nodes.append(&mut byline);

    let mut slides = vec![title];
    let mut open = Slide::default();
    for node in nodes {
        let starts_slide = match &node.kind {
            Kind::Heading(heading) => heading.level <= SLIDE_LEVEL,
            Kind::References { has_heading } => *has_heading,
            kind => matches!(kind, Kind::Rule),
        };
        if starts_slide {
            close(std::mem::take(&mut open), &mut slides);
            open.nodes = slides.last_mut().map(take_last_labels).unwrap_or_default();
        }
        if !matches!(node.kind, Kind::Rule) {
            open.nodes.push(node);
        }
    }
    close(open, &mut slides);
    slides
}

fn is_title(heading: &Heading, deck: &Lesson) -> bool {
    heading.level == 1 && plain_text(&heading.title) == plain_text(&deck.title)
}

/// An empty slide leaves its notes and labels to the one before.
fn close(mut slide: Slide, slides: &mut Vec<Slide>) {
    match slides.last_mut() {
        Some(last) if slide.length() == 0 => last.nodes.append(&mut slide.nodes),
        _ => slides.push(slide),
    }
}

/// A label stands above what it names.
fn take_last_labels(slide: &mut Slide) -> Nodes {
    let last = slide.nodes.iter().rposition(|node| !matches!(node.kind, Kind::Anchor(_)));
    slide.nodes.split_off(last.map_or(0, |at| at + 1))
}

/// Opens the blocks that only say which medium they are for, since a slide may start inside one.
fn flatten(nodes: &[Node], flat: &mut Nodes) {
    for node in nodes {
        match &node.kind {
            Kind::Group(inside) => flatten(inside, flat),
            Kind::Custom(custom) if is_only_a_condition(custom) => {
                flat.extend(custom.target.map(|it| Node::new(node.span, Kind::Anchor(it))));
                flatten(&custom.body, flat);
            }
            // `##` alone is Quarto's way to start a slide that has no title.
            Kind::Heading(heading) if heading.level <= SLIDE_LEVEL && heading.title.is_empty() => {
                let both = [Kind::Rule, Kind::Anchor(heading.target)];
                flat.extend(both.map(|kind| Node::new(node.span, kind)));
            }
            _ => flat.push(node.clone()),
        }
    }
}

fn is_only_a_condition(custom: &Custom) -> bool {
    let is_condition =
        |name: &String| matches!(&**name, "only" | "content-visible" | "content-hidden");
    is_condition(&custom.name) && custom.classes.iter().all(is_condition)
}

fn is_code_for_the_browser(html: &[Node]) -> bool {
    let opens = |tag: &str| ["<style", "<script", "<link"].iter().any(|it| tag.starts_with(it));
    matches!(html.first(), Some(Node { kind: Kind::Html(tag), .. }) if opens(tag.trim_start()))
        && plain_text(html).is_empty()
}

fn is_unseen(node: &Node) -> bool {
    match &node.kind {
        Kind::Anchor(_) => true,
        Kind::HtmlBlock(nodes) if is_code_for_the_browser(nodes) => true,
        Kind::Paragraph(nodes) => nodes.iter().all(is_unseen),
        Kind::Custom(custom) if custom.is_layout => custom.body.iter().all(is_unseen),
        _ => node.is_blank(),
    }
}
