//! The caption and the label of a diagram, which make it a figure.

use std::sync::Arc;

use super::Builder;
use crate::lesson::{Excerpt, Figure, Kind, Node, TargetKind, Word};
use crate::parse::scan::Directive;
use crate::source::Span;

impl Builder<'_> {
    /// `build` makes the diagram itself.
    pub(super) fn diagram(
        &mut self,
        mut directive: Directive,
        body: &Excerpt,
        span: Span,
        build: impl FnOnce(&mut Self, Directive) -> Kind,
    ) -> Kind {
        let caption = directive.attributes.option("caption").map(Excerpt::to_word);
        let caption = caption.or_else(|| setting(body, "fig-cap"));
        let commented = setting(body, "label");
        if caption.is_none() && commented.is_none() {
            return build(self, directive);
        }
        let label = commented.or_else(|| directive.attributes.label());
        let target = self.numbered_if_named(TargetKind::Figure, label, span);
        directive.attributes.id = None;
        directive
            .attributes
            .options
            .retain(|(key, _)| !matches!(&*key.text, "name" | "label" | "id"));
        let body = vec![Node::new(span, build(self, directive))];
        let caption = self.phrase(&caption.unwrap_or_default());
        Kind::Figure(Arc::new(Figure { kind: TargetKind::Figure, target, body, caption }))
    }
}

/// Quarto's `//| key: value`, or in Mermaid, `%%| key: value`.
fn setting(body: &Excerpt, key: &str) -> Option<Word> {
    body.lines().find_map(|line| {
        let rest = line.text.strip_prefix("//|").or_else(|| line.text.strip_prefix("%%|"))?;
        let value = rest.trim_start().strip_prefix(key)?.strip_prefix(':')?.trim_start();
        let quotes = usize::from(value.len() > 1 && value.starts_with('"') && value.ends_with('"'));
        let inside = line.text.len() - value.len() + quotes..line.text.len() - quotes;
        Some(line.part(inside)).filter(|value| !matches!(&*value.text, "" | "|" | ">"))
    })
}
