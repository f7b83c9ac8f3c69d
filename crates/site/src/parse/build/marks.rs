//! What a pair of marks encloses, and attributes that follow an inline.

use std::ops::Range;

use super::Builder;
use super::inlines::trim;
use crate::lesson::{Footnote, FootnoteMark, Kind, Node, Nodes, Styling};
use crate::parse::attributes::Attributes;
use crate::parse::scan::{Closing, Enclosure};
use crate::parse::secrets;
use crate::source::Span;

/// The bound keeps marks that close nothing from taking quadratic time.
const MOST_ENCLOSED_NODES: usize = 1000;

impl Builder<'_> {
    /// Wraps the end of `out`, from the opening mark on. `hole` is what the scanner took out.
    pub(super) fn close(
        &mut self,
        closing: Closing,
        hole: Range<usize>,
        source: &str,
        out: &mut Nodes,
    ) {
        let Closing { opener, left_as_text, enclosure } = closing;
        let closer = self.span(hole.start - left_as_text..hole.start);
        let opener = self.span(opener);
        let span = opener.through(self.span(hole.clone()));
        let Some(mut inside) = take_enclosed(out, opener, closer) else {
            return match enclosure {
                // The brackets were those of a link.
                Enclosure::Span(attributes) => self.attach(attributes, out),
                _ => self.push_run(out, self.span(hole.clone()), &source[hole], Kind::Text),
            };
        };
        match enclosure {
            Enclosure::Styled(styling) => {
                if matches!(styling, Styling::Subscript | Styling::Superscript) {
                    inside.iter_mut().for_each(unescape_spaces);
                }
                out.push(Node::new(span, Kind::Styled(styling, inside)));
            }
            Enclosure::Footnote => out.push(self.inline_footnote(inside, span)),
            Enclosure::Span(attributes) => {
                out.push(Node::new(span, Kind::Styled(styling(&attributes), inside)));
                self.attach(attributes, out);
            }
        }
    }

    /// The mark and its note stay together, so that whatever hides or drops one takes the other.
    pub(super) fn inline_footnote(&mut self, text: Nodes, span: Span) -> Node {
        self.inline_footnotes += 1;
        // No name that an author types has a bracket in it.
        let name = format!("]{}", self.inline_footnotes);
        let mark = FootnoteMark { name: name.clone(), number: None, is_first: false };
        let note = Footnote { name, body: vec![Node::new(span, Kind::Paragraph(trim(text)))] };
        let both = [Kind::FootnoteMark(Box::new(mark)), Kind::Footnote(Box::new(note))];
        Node::new(span, Kind::Styled(Styling::Plain, both.map(|it| Node::new(span, it)).into()))
    }

    /// Gives the last inline the name and the privacy that its attributes ask for.
    pub(super) fn attach(&mut self, mut attributes: Attributes, out: &mut Nodes) {
        if let Some(last) = out.last() {
            self.take_medium(&mut attributes, last.span);
            self.check_phrase_step(&attributes, last.span);
        }
        let secret = secrets::of_attributes(&attributes);
        if let Some(last) = out.last_mut() {
            last.secret = last.secret.or(secret);
        }
        let anchor = attributes.id.map(|id| Node { secret, ..self.anchor(id).0 });
        out.extend(anchor);
    }
}

fn styling(attributes: &Attributes) -> Styling {
    let known = attributes.class_names().find_map(|class| match class {
        "smallcaps" | "sc" => Some(Styling::SmallCaps),
        "underline" | "ul" => Some(Styling::Underlined),
        "screen-only" => Some(Styling::ScreenOnly),
        "mark" => Some(Styling::Highlighted),
        "kbd" => Some(Styling::Keys),
        "fragment" => Some(Styling::Step),
        "alert" => Some(Styling::Strong),
        _ => None,
    });
    known.unwrap_or(Styling::Plain)
}

fn unescape_spaces(node: &mut Node) {
    if let Kind::Text(text) = &mut node.kind
        && text.contains("\\ ")
    {
        *text = text.replace("\\ ", "\u{a0}").into();
    }
}

/// Takes what is between two marks out of `nodes`, and drops the marks, if both are there as text.
fn take_enclosed(nodes: &mut Nodes, opener: Span, closer: Span) -> Option<Nodes> {
    let first = split_at(nodes, opener.range().start)?;
    let inside = split_at(nodes, opener.range().end)?;
    let last = split_at(nodes, closer.range().start)?;
    let is_mark = |nodes: &[Node], mark: Span| {
        let lengths = nodes.iter().map(|node| match &node.kind {
            Kind::Text(text) => Some(text.len()),
            _ => None,
        });
        lengths.sum::<Option<usize>>() == Some(mark.range().len())
    };
    if inside > last || !is_mark(&nodes[first..inside], opener) || !is_mark(&nodes[last..], closer)
    {
        return None;
    }
    nodes.truncate(last);
    let enclosed = nodes.split_off(inside);
    nodes.truncate(first);
    Some(enclosed)
}

/// The index of the first node from `at` on, once any text that runs across `at` is cut there.
fn split_at(nodes: &mut Nodes, at: usize) -> Option<usize> {
    let later = nodes.iter().rev().take(MOST_ENCLOSED_NODES);
    let index = nodes.len() - later.take_while(|node| node.span.range().start >= at).count();
    let Some(node) = nodes[..index].last_mut().filter(|node| node.span.range().end > at) else {
        return Some(index);
    };
    let Range { start, end } = node.span.range();
    let Kind::Text(text) = &mut node.kind else { return None };
    let cut = at.checked_sub(start).filter(|cut| text.is_char_boundary(*cut))?;
    let mut rest = text.clone();
    rest.keep(cut..text.len());
    text.keep(0..cut);
    node.span = Span::new(node.span.file, start..at);
    let rest = Node::new(Span::new(node.span.file, at..end), Kind::Text(rest));
    nodes.insert(index, rest);
    Some(index)
}
