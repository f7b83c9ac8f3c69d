//! What LaTeX's text commands, lists and quotations become.

use pulldown_cmark::{Event, Tag};

use super::Builder;
use super::blocks::unwrapped;
use super::stream::Stream;
use crate::lesson::{Arrangement, Destination, Kind, List, Node, Nodes, Styling};
use crate::parse::scan::{LatexBlock, LatexText};
use crate::source::Span;

impl Builder<'_> {
    pub(super) fn latex_text(&mut self, text: LatexText, span: Span, out: &mut Nodes) {
        let kind = match text {
            LatexText::Plain(text) => return out.extend(self.phrase(&text)),
            LatexText::Symbol(symbol) => return self.push_run(out, span, symbol, Kind::Text),
            LatexText::Footnote(text) => {
                let text = self.phrase(&text);
                return out.push(self.inline_footnote(text, span));
            }
            LatexText::Link { address, text } => {
                let to = unescaped(&address.text);
                let text = match text {
                    Some(text) => self.phrase(&text),
                    None => vec![Node::new(span, Kind::Text(to.clone().into()))],
                };
                return out.push(self.link_to(Destination::Address(to), address.span, text));
            }
            LatexText::Styled(styling, text) => Kind::Styled(styling, self.phrase(&text)),
            LatexText::Code(code) => Kind::CodeSpan(unescaped(&code.text).into()),
            LatexText::LineBreak => Kind::LineBreak,
        };
        out.push(Node::new(span, kind));
    }

    pub(super) fn latex_block(
        &mut self,
        block: LatexBlock,
        opening: Span,
        stream: &mut Stream,
        out: &mut Nodes,
    ) {
        let quote = stream.next_if(|event, _| matches!(event, Event::Start(Tag::BlockQuote(_))));
        let Some((_, range)) = quote else { return };
        let span = opening.through(self.span(stream.source_range(range)));
        let kind = match block {
            LatexBlock::Quote => Kind::Quote(self.body(stream)),
            LatexBlock::Item { label } => {
                let label = label.map(|label| Kind::Styled(Styling::Strong, self.phrase(&label)));
                let lead = label.into_iter().flat_map(|label| [label, Kind::Text(" ".into())]);
                let mut body = unwrapped(self.body(stream));
                let first = match body.first_mut() {
                    Some(Node { kind: Kind::Paragraph(inlines), .. }) => inlines,
                    _ => &mut body,
                };
                first.splice(0..0, lead.map(|kind| Node::new(opening, kind)));
                Kind::Item(body)
            }
            LatexBlock::Bullets | LatexBlock::Numbered(_) => {
                let body = self.body(stream).into_iter();
                let (items, before): (Nodes, Nodes) =
                    body.partition(|node| matches!(node.kind, Kind::Item(_)));
                out.extend(before);
                match block {
                    LatexBlock::Numbered(Some(numbering)) => {
                        Kind::Arranged(Arrangement::Lettered(numbering), items)
                    }
                    LatexBlock::Numbered(None) => {
                        Kind::List(Box::new(List { start: Some(1), items }))
                    }
                    _ => Kind::List(Box::new(List { start: None, items })),
                }
            }
        };
        out.push(Node::new(span, kind));
    }
}

/// Without the backslash that LaTeX wants before its special characters.
fn unescaped(text: &str) -> String {
    let text = "_#%&${}".chars().fold(text.to_owned(), |text, special| {
        text.replace(&format!(r"\{special}"), &special.to_string())
    });
    text.replace(r"\textbackslash{}", r"\").replace(r"\textbackslash ", r"\")
}
