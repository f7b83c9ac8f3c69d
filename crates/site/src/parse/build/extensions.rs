//! What becomes of the blocks that other tools add to markdown.

use pulldown_cmark::{Event, Tag};

use super::Builder;
use super::stream::Stream;
use crate::lesson::{Arrangement, Kind, Node, Nodes};
use crate::parse::scan::Extension;
use crate::parse::secrets;
use crate::source::Span;

impl Builder<'_> {
    pub(super) fn extension(
        &mut self,
        extension: Extension,
        opening: Span,
        stream: &mut Stream,
        out: &mut Nodes,
    ) {
        match extension {
            Extension::Grid(grid) => self.grid_table(grid, opening, stream, out),
            Extension::Element(element) => {
                out.push(Node::new(opening, Kind::HtmlBlock(self.phrase(&element))));
            }
            Extension::Attributes(attributes) => {
                // In a tight list, the paragraph is a run of inlines.
                let after_block = out.iter().rposition(Node::is_block).map_or(0, |at| at + 1);
                let start = after_block.min(out.len().saturating_sub(1));
                let secret = secrets::of_attributes(&attributes);
                out.splice(start..start, attributes.id.map(|id| self.anchor(id).0));
                out[start..].iter_mut().for_each(|node| node.secret = node.secret.or(secret));
            }
            Extension::Indented => out.extend(self.quoted_body(opening, stream).1),
            Extension::Definition { term } => {
                let term = term.map(|term| self.phrase(&term));
                let (span, body) = self.quoted_body(opening, stream);
                super::lists::add_definition(term, span, body, out);
            }
            Extension::Item { letter, punctuation } => {
                let (span, body) = self.quoted_body(opening, stream);
                self.add_lettered_item(&letter, punctuation, span, body, out);
            }
            Extension::Caption { numbered_as, label } => {
                self.caption_block_above(numbered_as, label, opening, stream, out);
            }
        }
    }

    /// The body that the scanner wrote as a quote, and the span from `opening` to its end.
    pub(super) fn quoted_body(&mut self, opening: Span, stream: &mut Stream) -> (Span, Nodes) {
        match stream.next_if(|event, _| matches!(event, Event::Start(Tag::BlockQuote(_)))) {
            Some((_, range)) => {
                (opening.through(self.span(stream.source_range(range))), self.body(stream))
            }
            None => (opening, Nodes::new()),
        }
    }
}

pub(super) fn arranged(arrangement: Arrangement, span: Span, nodes: Nodes) -> Node {
    Node::new(span, Kind::Arranged(arrangement, nodes))
}

/// Adds `member` to the `group` that ends `out`, or else starts one.
pub(super) fn join(group: Arrangement, member: Node, out: &mut Nodes) {
    match out.last_mut() {
        Some(Node { kind: Kind::Arranged(last, members), span, secret: None })
            if *last == group =>
        {
            *span = span.through(member.span);
            members.push(member);
        }
        _ => out.push(arranged(group, member.span, vec![member])),
    }
}
