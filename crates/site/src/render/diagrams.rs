//! Code that stands for a picture: it is drawn, or else shown, and the author told.

use super::highlight;
use super::writer::{Scope, Writer};
use crate::diagram::{self, is_diagram, is_graphviz};
use crate::lesson::{Code, Custom, Kind};
use crate::problem::Problem;
use crate::source::Span;

const HINT: &str = "save it as an SVG file with its own tool, and link that as a picture";

impl Writer<'_> {
    pub(super) fn code(&mut self, scope: Scope, code: &Code, span: Span, html: &mut String) {
        if is_diagram(&code.language) {
            let start = span.range().start;
            let place = Span::new(span.file, start..start + 1);
            match self.diagram(scope, &code.language, &code.text, place) {
                Ok(drawing) => return html.push_str(&drawing),
                Err(message) => {
                    self.report(scope, [Problem::note("diagram", place, message, HINT)])
                }
            }
        }
        highlight::write(&code.language, &code.text, html);
    }

    /// A directive asks for a picture outright, so to show its code is worth a warning.
    pub(super) fn diagram_directive(&mut self, scope: Scope, custom: &Custom) -> Option<String> {
        let text = match custom.body.first().map(|node| &node.kind) {
            Some(Kind::Code(code)) => &code.text,
            _ => "",
        };
        let drawing = self.diagram(scope, &custom.name, text, custom.name_span);
        drawing
            .map_err(|message| {
                self.report(scope, [Problem::warning("directive", custom.name_span, message, HINT)])
            })
            .ok()
    }

    fn diagram(
        &mut self,
        scope: Scope,
        language: &str,
        text: &str,
        place: Span,
    ) -> Result<String, String> {
        if !is_graphviz(language) {
            return Err(format!(
                "carom does not draw `{language}` diagrams, so this one is shown as code"
            ));
        }
        let drawing = diagram::draw(text)
            .map_err(|reason| format!("this graph is shown as code, since {reason}"))?;
        let messages = drawing.left_out.map(|what| format!("this graph is drawn without {what}"));
        self.report(scope, messages.map(|message| Problem::note("diagram", place, message, HINT)));
        Ok(format!("<div class=\"table-scroll graph\" tabindex=\"0\">{}</div>\n", drawing.svg))
    }
}
