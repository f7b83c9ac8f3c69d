//! What each directive becomes, in whichever dialect it was written.

use carom_tex::Style;
use pulldown_cmark::{Event, Tag};

use super::blocks::unwrapped;
use super::stream::Stream;
use super::{Builder, Within};
use crate::lesson::{Custom, Destination, Excerpt, Figure, Part, Prose, Word};
use crate::parse::scan::{Dialect, Directive};
use crate::parse::vocabulary::{
    is_code_directive, is_layout, is_run_directive, is_run_language, kind_of_label,
};
use crate::problem::Problem;

impl Builder<'_> {
    pub(super) fn directive(&mut self, mut directive: Directive, stream: &mut Stream) -> String {
        if let Some(body) = directive.verbatim.take() {
            return self.verbatim_directive(directive, body, stream) + "\n";
        }
        // The scanner wrote the body as a quote. Each arm below reads it to its end.
        if stream.next_if(|event, _| matches!(event, Event::Start(Tag::BlockQuote(_)))).is_none() {
            return String::new();
        }
        let labelled_as = directive.attributes.id.as_ref().and_then(|id| kind_of_label(&id.text));
        let html = match (directive.dialect, directive.name.text.as_str()) {
            (Dialect::Directive, "widget") => self.widget(directive, stream),
            (Dialect::Directive, "question") => self.question(directive, stream),
            (Dialect::Directive, "mistake") => self.mistake(directive, stream),
            (Dialect::Directive, "figure" | "image") => self.picture(directive, stream),
            (Dialect::Directive, "table") => {
                let target = Some(self.numbered("table", directive.attributes.label()));
                let caption = self.phrase(&directive.argument);
                let body = self.body(stream);
                self.figure(Figure { kind: "table", target, body, caption })
            }
            _ if is_for_another_medium(&directive) => {
                // Quarto's authors keep their macros in a hidden block, so it is still read.
                self.inside(Within { hidden: true, ..self.within }, |builder| builder.body(stream));
                return String::new();
            }
            (Dialect::Div, _) if let Some(kind @ ("figure" | "table")) = labelled_as => {
                self.figure_div(kind, directive, stream)
            }
            _ => match super::callouts::kind_of(&directive) {
                Some(kind) => self.callout(kind, directive, stream),
                None => self.custom(directive, |builder| builder.body(stream)),
            },
        };
        html + "\n"
    }

    pub(super) fn body(&mut self, stream: &mut Stream) -> Prose {
        self.inside(Within { directive: true, prompt: false, ..self.within }, |builder| {
            builder.prose(stream)
        })
    }

    fn verbatim_directive(
        &mut self,
        directive: Directive,
        body: Excerpt,
        stream: &mut Stream,
    ) -> String {
        let Directive { name, argument, attributes, .. } = &directive;
        let language = argument.text.split_whitespace().next().unwrap_or_default();
        match name.text.as_str() {
            "math" => {
                let mut tex = Excerpt::of(argument);
                tex.text.push(' ');
                tex.append(&body);
                self.math(tex, Style::Display, attributes.label())
            }
            "=html" => self.html(&body, stream),
            "raw" if language == "html" => self.html(&body, stream),
            format if format == "raw" || format.starts_with('=') => {
                // It is meant for another medium, but its macros may be meant for all.
                if [language, format].iter().any(|format| format.ends_with("tex")) {
                    self.macros.read_preamble(&body.text);
                }
                String::new()
            }
            "glossary" => self.glossary(&body),
            "toctree" => self.table_of_contents(&body, attributes.option("hidden").is_some()),
            code if is_code_directive(code) => {
                let anchor =
                    attributes.label().map(|label| self.anchor(label).0).unwrap_or_default();
                anchor + &self.code(language, body)
            }
            cell if is_run_language(cell) || is_run_directive(cell) => {
                let hint =
                    "it is shown as code; paste in its output, or make it a plain code block";
                self.problems.push(Problem::warning(
                    "cell",
                    name.span.clone(),
                    "carom does not run code cells",
                    hint,
                ));
                // Quarto labels a cell's figure in a comment, and the text refers to it.
                let label = body.lines().find_map(|line| {
                    line.text.starts_with("#| label:").then(|| line.part(9..line.text.len()))
                });
                let label =
                    label.or_else(|| attributes.label()).filter(|label| !label.text.is_empty());
                let kind = label
                    .as_ref()
                    .and_then(|label| kind_of_label(&label.text))
                    .filter(|kind| matches!(*kind, "figure" | "table"));
                let anchor = label.map(|label| match kind {
                    Some(kind) => {
                        let target = self.numbered(kind, Some(label));
                        self.part(Part::Anchor { target })
                    }
                    None => self.anchor(label).0,
                });
                anchor.unwrap_or_default()
                    + &self.code(if is_run_directive(cell) { language } else { cell }, body)
            }
            _ => self.custom(directive, |builder| Prose(builder.code("", body))),
        }
    }

    fn code(&mut self, language: &str, body: Excerpt) -> String {
        let code = body.text.trim_start_matches('\n').to_owned();
        if code.trim().is_empty() {
            String::new()
        } else {
            self.part(Part::Code { language: language.to_owned(), code })
        }
    }

    /// Sphinx's list of pages, as a list of links.
    fn table_of_contents(&mut self, body: &Excerpt, hidden: bool) -> String {
        let mut items = String::new();
        for line in body.lines().filter(|line| !hidden && !line.text.contains('*')) {
            let open = line.text.strip_suffix('>').and_then(|rest| rest.rfind('<'));
            let page =
                line.part(open.map_or(0..line.text.len(), |open| open + 1..line.text.len() - 1));
            let text = self.phrase(&line.part(0..open.unwrap_or(0)));
            let to = if crate::url::is_outside(&page.text) {
                Destination::Address(page.text)
            } else {
                Destination::Name(page.text)
            };
            items += &format!("<li>{}</li>\n", self.link_to(to, page.span, text));
        }
        if items.is_empty() { items } else { format!("<ul>\n{items}</ul>") }
    }

    fn picture(&mut self, directive: Directive, stream: &mut Stream) -> String {
        let Directive { name, argument, attributes, .. } = directive;
        let target = match name.text.as_str() {
            "figure" => Some(self.numbered("figure", attributes.label())),
            _ => self.target_if_named("figure", attributes.label()),
        };
        let caption = unwrapped(self.body(stream));
        if argument.text.is_empty() {
            return self.figure(Figure {
                kind: "figure",
                target,
                body: caption,
                caption: Prose::default(),
            });
        }
        let image = self.image(argument, self.lesson.plain_text(&caption), "", &attributes);
        self.figure(Figure { kind: "figure", target, body: Prose(image), caption })
    }

    /// Quarto's figure, whose last paragraph is its caption.
    fn figure_div(
        &mut self,
        kind: &'static str,
        directive: Directive,
        stream: &mut Stream,
    ) -> String {
        let target = Some(self.numbered(kind, directive.attributes.id));
        let mut body = self.body(stream);
        let last = body.0.rfind("<p>").filter(|start| {
            !body.0[..*start].trim().is_empty() && body.0.trim_end().ends_with("</p>")
        });
        let caption =
            last.map(|start| unwrapped(Prose(body.0.split_off(start)))).unwrap_or_default();
        self.figure(Figure { kind, target, body, caption })
    }

    fn custom(&mut self, directive: Directive, body: impl FnOnce(&mut Self) -> Prose) -> String {
        let Directive { mut name, dialect, argument, attributes, .. } = directive;
        if dialect == Dialect::Div {
            name = Word { text: attributes.classes.first().cloned().unwrap_or_default(), ..name };
        }
        let layout = name.text.is_empty() || is_layout(&name.text);
        let target = self.target_if_named("", attributes.label());
        let title = if layout { Prose::default() } else { self.phrase(&argument) };
        let options =
            attributes.options.into_iter().map(|(key, value)| (key.text, value.text)).collect();
        let body = body(self);
        let custom = Custom {
            name,
            layout,
            target,
            classes: attributes.classes,
            argument: argument.text,
            title,
            options,
            body,
        };
        self.part(Part::Custom(Box::new(custom)))
    }
}

/// Whether a block is one that the tool it was written for leaves out of a web page.
fn is_for_another_medium(Directive { name, argument, attributes, .. }: &Directive) -> bool {
    let is_web = |format: &Word| format.text.contains("html") != format.text.starts_with("not ");
    let conditions = [
        attributes.option("when-format").map(is_web),
        attributes.option("unless-format").map(|format| !is_web(format)),
    ];
    let by_profile = attributes.option("when-profile").is_some();
    let holds = !by_profile && conditions.iter().flatten().all(|holds| *holds);
    name.text == "hidden"
        || name.text == "only" && !is_web(argument)
        || attributes.has_class("hidden")
        || attributes.has_class("content-hidden") && holds
        || attributes.has_class("content-visible") && !holds
}
