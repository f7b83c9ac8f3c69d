//! Figures that hold blocks, figures inside figures, and captions that follow what they describe.

use std::ops::Range;
use std::sync::Arc;

use super::Builder;
use super::blocks::unwrapped;
use super::stream::Stream;
use crate::dialect::Dialect;
use crate::lesson::{Count, Figure, Kind, Node, Nodes, TargetId, TargetKind, Word, is_blank};
use crate::parse::scan::Directive;
use crate::source::Span;

/// A figure whose body is being read. Those of its kind inside it share its number.
pub(super) struct OpenFigure {
    target: TargetId,
    kind: TargetKind,
    parts: usize,
}

impl Builder<'_> {
    /// How the next target of this kind is numbered.
    pub(super) fn next_count(&mut self, kind: TargetKind) -> Count {
        let Some(whole) = self.open_figure.as_mut().filter(|it| it.kind == kind) else {
            return Count::Next;
        };
        whole.parts += 1;
        Count::PartOf(whole.target, whole.parts - 1)
    }

    /// A figure whose last paragraph is its caption.
    pub(super) fn figure_of_blocks(
        &mut self,
        kind: TargetKind,
        directive: Directive,
        span: Span,
        stream: &mut Stream,
    ) -> Kind {
        let named = Some(directive.argument.clone())
            .filter(|it| directive.name.text == "figure-md" && !it.text.is_empty());
        let target = self.numbered(kind, named.or(directive.attributes.label()), span);
        let layout = self.layout(&directive);
        let outer = self.open_figure.replace(OpenFigure { target, kind, parts: 0 });
        let mut body = self.body(stream);
        self.open_figure = outer;
        let last = body.iter().rposition(|node| !node.is_blank());
        let caption = last
            .filter(|at| is_text(&body[*at]) && !is_blank(&body[..*at]))
            .map(|at| unwrapped(body.split_off(at)))
            .unwrap_or_default();
        let body = layout.apply(span, unwrapped(body));
        Kind::Figure(Arc::new(Figure { kind, target: Some(target), body, caption }))
    }

    /// Whether the picture at `range` of the markdown shows its text as a caption, as Pandoc has it.
    pub(super) fn is_implicit_figure(&self, range: Range<usize>, stream: &Stream) -> bool {
        let paragraph = &stream.paragraph;
        self.dialect == Dialect::Quarto
            && self.within.phrases == 0
            && paragraph.start == range.start
            && {
                let after = stream.markdown.text.get(range.end..paragraph.end).unwrap_or_default();
                let after = stream.restored(after);
                let after = after.trim();
                after.is_empty()
                    || after.starts_with('{') && after.find('}') == Some(after.len() - 1)
            }
    }

    /// PyMdown's `/// caption`.
    pub(super) fn caption_block_above(
        &mut self,
        numbered_as: Option<TargetKind>,
        label: Option<Word>,
        opening: Span,
        stream: &mut Stream,
        out: &mut Nodes,
    ) {
        let above = out.pop_if(|last| {
            last.is_block() && !matches!(last.kind, Kind::Heading(_) | Kind::HtmlBlock(_))
        });
        let is_table = above.as_ref().is_some_and(|it| matches!(it.kind, Kind::Table(_)));
        let kind =
            numbered_as.unwrap_or(if is_table { TargetKind::Table } else { TargetKind::Figure });
        let target = match numbered_as {
            Some(kind) => Some(self.numbered(kind, label, opening)),
            None => self.target_if_named(kind, label, opening),
        };
        let (span, caption) = self.quoted_body(opening, stream);
        let span = above.as_ref().map_or(span, |above| above.span.through(span));
        let secret = above.as_ref().and_then(|above| above.secret);
        let figure =
            Figure { kind, target, body: Nodes::from_iter(above), caption: unwrapped(caption) };
        out.push(Node { span, secret, kind: Kind::Figure(Arc::new(figure)) });
    }
}

/// Whether it is a paragraph with more in it than pictures.
fn is_text(node: &Node) -> bool {
    let is_picture = |node: &Node| node.is_blank() || matches!(node.kind, Kind::Image(_));
    matches!(&node.kind, Kind::Paragraph(inside) if !inside.iter().all(is_picture))
}
