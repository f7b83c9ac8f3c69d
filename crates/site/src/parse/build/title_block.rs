//! The subtitle, authors and abstract that Quarto and MyST show from the front matter.

use std::sync::Arc;

use super::Builder;
use super::blocks::wrapped;
use super::extensions::arranged;
use crate::dialect::Dialect;
use crate::lesson::{Arrangement, Callout, Fold, Kind, Node, Nodes, Tone, Word};
use crate::parse::comments;

impl Builder<'_> {
    /// Puts them under the lesson's title.
    pub(super) fn add_title_block(&mut self, body: &mut Nodes) {
        // Elsewhere these keys are for a course's own templates.
        if !matches!(self.dialect, Dialect::Quarto | Dialect::Myst) {
            return;
        }
        let front = &mut self.manuscript.front;
        let (subtitle, summary) = (front.subtitle.take(), front.summary.take());
        let authors = std::mem::take(&mut front.authors);
        let mut block = Nodes::new();
        if let Some(subtitle) = subtitle {
            let span = self.span(subtitle.span.clone());
            block.push(arranged(Arrangement::Subtitle, span, self.setting_phrase(&subtitle)));
        }
        if let Some(span) = authors.first().map(|first| self.span(first.span.clone())) {
            let mut names = Nodes::new();
            for author in &authors {
                names.extend((!names.is_empty()).then(|| Node::new(span, Kind::Text(", ".into()))));
                names.extend(self.setting_phrase(author));
            }
            block.push(arranged(Arrangement::Authors, span, names));
        }
        block.extend(summary.map(|summary| self.summary(&summary)));

        let first =
            body.iter().position(|it| !it.is_blank() && !matches!(it.kind, Kind::Anchor(_)));
        let title =
            first.filter(|at| matches!(&body[*at].kind, Kind::Heading(it) if it.level == 1));
        let at = title.map_or(0, |at| at + 1);
        body.splice(at..at, block);
    }

    fn summary(&mut self, summary: &Word) -> Node {
        let span = self.span(summary.span.clone());
        let text = comments::removed_from_text(&summary.text);
        let mut start = summary.span.start;
        let mut body = Nodes::new();
        for paragraph in text.split_inclusive("\n\n") {
            body.extend(wrapped(span, self.setting_phrase(&Word::at(paragraph, start))));
            start += paragraph.len();
        }
        let callout = Callout {
            tone: Tone::Aside,
            name: "abstract",
            target: None,
            title: Nodes::new(),
            body,
            fold: Fold::Never,
        };
        Node::new(span, Kind::Callout(Arc::new(callout)))
    }
}
