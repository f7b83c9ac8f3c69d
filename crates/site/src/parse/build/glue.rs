//! Jupyter Book's `{glue}` roles and directives, which show what the same notebook has stored.

use std::sync::Arc;

use super::Builder;
use super::blocks::unwrapped;
use super::stream::Stream;
use super::survey::Private;
use crate::lesson::{Alt, Code, Figure, Image, Kind, Node, Reference, SecretStretch, TargetKind};
use crate::parse::notebook::Output;
use crate::parse::scan::Directive;
use crate::source::Span;

/// What follows `glue:` in a name. It is empty for any form.
fn form(name: &str) -> Option<&str> {
    match name {
        "glue" | "glue:any" => Some(""),
        name => name.strip_prefix("glue:"),
    }
}

impl Builder<'_> {
    /// `None` if it is no such role, or nothing that fits is stored.
    pub(super) fn glued_inline(&mut self, name: &str, typed: &str, span: Span) -> Option<Node> {
        let (key, format) = match form(name)? {
            "" => (typed, ""),
            "text" => typed.split_once(':').unwrap_or((typed, "")),
            _ => return None,
        };
        let glued = self.stored.glued.get(key).filter(|_| !self.within.output)?;
        let kind = match glued.output.as_ref().and_then(|output| picture(output, "", span)) {
            Some(picture) => picture,
            None => Kind::Text(glued.text(format)?.into()),
        };
        self.stored.pasted.push((span, glued.cell));
        Some(Node::new(span, kind))
    }

    /// The same, of what a directive names.
    pub(super) fn glued_block(&mut self, directive: &Directive, span: Span) -> Option<Node> {
        form(&directive.name.text).filter(|it| matches!(*it, "" | "figure"))?;
        let key = directive.argument.text.trim();
        let glued = self.stored.glued.get(key).filter(|_| !self.within.output)?;
        let alt = directive.attributes.option("alt").map_or("", |alt| &alt.text);
        let kind = match glued.output.as_ref()? {
            Output::Text(_, text) => {
                Kind::Code(Box::new(Code { language: String::new(), text: text.clone() }))
            }
            Output::Html(html) => {
                let class = "cell-output cell-output-html table-scroll";
                Kind::Html(format!("<div class=\"{class}\">{html}</div>\n").into())
            }
            output => picture(output, alt, span)?,
        };
        self.stored.pasted.push((span, glued.cell));
        Some(Node::new(span, kind))
    }

    /// Makes each value that is `pasted` as private as the place of the cell that stored it.
    pub(super) fn hide_pasted(&mut self, pasted: &[(Span, usize)], private: &[Private]) {
        for &(span, cell) in pasted {
            let around = private.iter().filter(|it| it.0.contains(&cell));
            let stretches = around.map(|it| SecretStretch { span, secret: it.1, doubt: None });
            self.manuscript.stretches.extend(stretches);
        }
    }

    /// `glued` in its place, where the directive's body is its caption.
    pub(super) fn pasted(
        &mut self,
        glued: Node,
        directive: &Directive,
        stream: &mut Stream,
    ) -> Kind {
        let kind = TargetKind::Figure;
        let target = (directive.name.text == "glue:figure")
            .then(|| self.numbered(kind, directive.attributes.label(), glued.span));
        let caption = unwrapped(self.body(stream));
        Kind::Figure(Arc::new(Figure { kind, target, body: vec![glued], caption }))
    }
}

fn picture(output: &Output<String>, alt: &str, span: Span) -> Option<Kind> {
    let Output::Picture { to, width } = output else { return None };
    Some(Kind::Image(Box::new(Image {
        reference: Reference { to: to.clone(), span },
        alt: Alt::Text(alt.to_owned()),
        tooltip: String::new(),
        width: width.map(|width| format!("{width}px")),
        height: None,
    })))
}
