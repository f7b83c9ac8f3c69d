//! The walk through markdown's events. What needs nothing from the course goes straight to its HTML writer.

use std::iter::once;

use pulldown_cmark::html::push_html;
use pulldown_cmark::{CodeBlockKind, Event, Tag, TagEnd};

use super::stream::{Stream, has_reserved, marker};
use super::{Builder, Within};
use crate::lesson::{Figure, Part, Piece, Prose, hole, leading_hole, pieces};
use crate::parse::attributes::Attributes;
use crate::parse::is_table_caption;
use crate::parse::scan::{Find, Found};
use crate::problem::Span;

impl Builder<'_> {
    /// Everything up to the end of the element that is open, which it closes.
    pub(super) fn prose(&mut self, stream: &mut Stream) -> Prose {
        let prose = self.prose_until(stream, |_| false);
        stream.next();
        prose
    }

    /// The same, but it also stops before an event that passes the test, and closes nothing.
    pub(super) fn prose_until(&mut self, stream: &mut Stream, stops: fn(&Event) -> bool) -> Prose {
        let mut html = String::new();
        push_html(&mut html, self.events(stream, stops));
        Prose(html)
    }

    fn events<'m>(
        &mut self,
        stream: &mut Stream<'m>,
        stops: fn(&Event) -> bool,
    ) -> impl Iterator<Item = Event<'m>> {
        let (mut depth, mut mid_line) = (0_usize, false);
        std::iter::from_fn(move || {
            let (event, range) = stream.next_if(|event, _| {
                depth > 0 || !matches!(event, Event::End(_)) && !stops(event)
            })?;
            let mut event = self.translate(event, range, stream, depth == 0);
            let is_phrase =
                |tag| matches!(tag, TagEnd::Emphasis | TagEnd::Strong | TagEnd::Strikethrough);
            match &mut event {
                Event::Start(tag) => {
                    (depth, self.within.phrases) =
                        (depth + 1, self.within.phrases + usize::from(is_phrase(tag.to_end())))
                }
                Event::End(tag) => {
                    (depth, self.within.phrases) =
                        (depth - 1, self.within.phrases - usize::from(is_phrase(*tag)))
                }
                Event::Html(block) if mid_line && !block.is_empty() => {
                    *block = format!("\n{block}").into()
                }
                _ => {}
            }
            mid_line = match &event {
                Event::End(tag) => is_phrase(*tag),
                event => matches!(
                    event,
                    Event::Start(Tag::Item)
                        | Event::Text(_)
                        | Event::Code(_)
                        | Event::InlineHtml(_)
                ),
            };
            Some(event)
        })
    }

    /// An element that holds parts is read to its end here, and given as HTML.
    fn translate<'m>(
        &mut self,
        event: Event<'m>,
        range: Span,
        stream: &mut Stream<'m>,
        outermost: bool,
    ) -> Event<'m> {
        let block = |html: String| Event::Html(html.into());
        let inline = |html: String| Event::InlineHtml(html.into());
        let markdown = &stream.markdown.text[range.start..];
        match event {
            Event::Text(text) if has_reserved(&text) => inline(self.fill(&text, stream, true)),
            Event::Text(text) => {
                self.waiting_names.clear();
                Event::Text(text)
            }
            Event::Code(code) if has_reserved(&code) => {
                Event::Code(stream.restored(&code).into_owned().into())
            }
            Event::InlineHtml(html) if stream.tags_are_text => {
                inline(self.fill(&html, stream, true))
            }
            Event::InlineHtml(html) => inline(self.raw_html([(html, range)], stream)),
            Event::FootnoteReference(name) => inline(self.footnote_reference(&name)),
            Event::TaskListMarker(done) => inline(self.part(Part::Task { done }) + "\n"),
            Event::Start(Tag::Link { link_type, dest_url, title, .. }) => {
                inline(self.markdown_link(link_type, &dest_url, &title, range, stream))
            }
            Event::Start(Tag::Image { dest_url, title, .. }) => {
                inline(self.markdown_image(&dest_url, &title, range, stream))
            }
            Event::Start(Tag::Paragraph) => block(self.paragraph(stream)),
            Event::Start(Tag::Heading { level, .. }) => block(match marker(markdown) {
                Some(rest) => self.marked_block(rest, stream),
                None => self.heading(level as u8, stream),
            }),
            Event::Start(Tag::CodeBlock(kind)) => block(self.code_block(&kind, stream)),
            Event::Start(Tag::HtmlBlock) => {
                let lines = stream.rest_of_element().filter_map(|(event, range)| match event {
                    Event::Html(line) | Event::Text(line) => Some((line, range)),
                    _ => None,
                });
                let lines: Vec<_> = lines.collect();
                block(self.raw_html(lines, stream))
            }
            Event::Start(Tag::FootnoteDefinition(name)) => {
                self.footnote_definition(&name, stream);
                block(String::new())
            }
            Event::Start(Tag::List(_)) if outermost && self.starts_choices(markdown) => {
                self.choices(stream);
                block(String::new())
            }
            table @ Event::Start(Tag::Table(_)) => block(self.table(table, stream)),
            event => event,
        }
    }

    fn paragraph(&mut self, stream: &mut Stream) -> String {
        let first_part = self.lesson.parts.len();
        let inside =
            self.inside(Within { prompt: false, ..self.within }, |builder| builder.prose(stream));
        if !self.lesson.parts[first_part..].iter().any(|part| matches!(part, Part::Figure(_))) {
            let html = wrapped(&inside.0);
            if let Some(heading) = self.bare_heading.take_if(|_| {
                !html.is_empty() && !self.within.directive && self.within.footnote.is_none()
            }) {
                self.lesson.targets.all[heading].preview.0.push_str(&html);
            }
            return html;
        }
        // HTML allows no figure in a paragraph.
        let (mut html, mut run) = (String::new(), String::new());
        for piece in pieces(&inside.0) {
            match piece {
                Piece::Hole(part) if matches!(self.lesson.parts[part], Part::Figure(_)) => {
                    html.extend([
                        wrapped(std::mem::take(&mut run).trim()),
                        hole(part),
                        "\n".to_owned(),
                    ]);
                }
                Piece::Hole(part) => run.push_str(&hole(part)),
                Piece::Text(text) => run.push_str(text),
            }
        }
        html + &wrapped(run.trim())
    }

    /// The rest of a heading or caption, and the `{#id}` at its end.
    pub(super) fn title(&mut self, stream: &mut Stream) -> (Prose, Attributes) {
        let within =
            Within { title: true, phrases: self.within.phrases + 1, prompt: false, ..self.within };
        let title = self.inside(within, |builder| builder.prose(stream));
        (Prose(title.0.trim_ascii().to_owned()), self.title_attributes.take().unwrap_or_default())
    }

    fn heading(&mut self, level: u8, stream: &mut Stream) -> String {
        let target = self.target("section");
        let (title, attributes) = self.title(stream);
        let id = crate::url::heading_id(&self.lesson.plain_text(&title));
        self.name(target, attributes.id, if id.is_empty() { "section" } else { &id });
        let heading = self.part(Part::Heading { level, target });
        let described = &mut self.lesson.targets.all[target];
        (described.title, described.preview) = (title, Prose(heading.clone()));
        if !self.within.directive && self.within.footnote.is_none() {
            self.lesson.headings.push((level, target));
            self.bare_heading = Some(target);
        }
        heading + "\n"
    }

    /// A line that the scanner wrote. `rest` follows its marker.
    fn marked_block(&mut self, rest: &str, stream: &mut Stream) -> String {
        stream.rest_of_element().for_each(drop);
        match leading_hole(rest).and_then(|(hole, _)| stream.take(hole)) {
            Some(Find { found: Found::Directive(directive), .. }) => {
                self.directive(*directive, stream)
            }
            Some(Find { found: Found::Target(name), .. }) => {
                let (anchor, target) = self.anchor(name);
                self.waiting_names.push(target);
                anchor
            }
            _ => String::new(),
        }
    }

    fn code_block(&mut self, kind: &CodeBlockKind, stream: &mut Stream) -> String {
        self.waiting_names.clear();
        let mut code = String::new();
        for (event, _) in stream.rest_of_element() {
            if let Event::Text(text) = event {
                code.push_str(&text);
            }
        }
        let info = match kind {
            CodeBlockKind::Fenced(info) => stream.restored(info),
            CodeBlockKind::Indented => "".into(),
        };
        // Pandoc writes `{.python}`.
        let language =
            info.strip_prefix("{.").map_or(&*info, |rest| rest.split('}').next().unwrap_or(rest));
        let language = language.split(' ').next().unwrap_or_default().to_owned();
        self.part(Part::Code { language, code: stream.restored(&code).into_owned() }) + "\n"
    }

    fn table<'m>(&mut self, opening: Event<'m>, stream: &mut Stream<'m>) -> String {
        let mut html = String::from("<div class=\"table-scroll\">");
        let names = std::mem::take(&mut self.waiting_names);
        self.inside(Within { prompt: false, ..self.within }, |builder| {
            push_html(
                &mut html,
                once(opening)
                    .chain(builder.events(stream, |_| false))
                    .chain([Event::End(TagEnd::Table)]),
            );
        });
        stream.next();
        html.push_str("</div>\n");
        if stream
            .next_if(|event, markdown| {
                *event == Event::Start(Tag::Paragraph) && is_table_caption(markdown)
            })
            .is_none()
        {
            return html;
        }
        let (caption, attributes) = self.title(stream);
        let caption =
            Prose(caption.0.split_once(':').map_or("", |(_, text)| text).trim_start().to_owned());
        self.waiting_names = names;
        let target = self.numbered_if_named("table", attributes.id);
        self.figure(Figure { kind: "table", target, body: Prose(html), caption }) + "\n"
    }

    pub(super) fn figure(&mut self, figure: Figure) -> String {
        let (target, caption) = (figure.target, figure.caption.clone());
        let hole = self.part(Part::Figure(Box::new(figure)));
        if let Some(target) = target {
            let described = &mut self.lesson.targets.all[target];
            described.preview = Prose(hole.clone());
            // Only a one-paragraph caption can stand as a link's text.
            described.title = if caption.0.contains("<p>") { Prose::default() } else { caption };
        }
        hole
    }
}

/// A paragraph, unless all that it held was comments or macros.
pub(super) fn wrapped(inside: &str) -> String {
    if inside.trim_ascii().is_empty() { String::new() } else { format!("<p>{inside}</p>\n") }
}

/// The inside of some prose that is one paragraph, or else all of it.
pub(super) fn unwrapped(prose: Prose) -> Prose {
    let inside =
        prose.0.trim_ascii().strip_prefix("<p>").and_then(|rest| rest.strip_suffix("</p>"));
    inside
        .filter(|inside| !inside.contains("<p>"))
        .map(|inside| Prose(inside.to_owned()))
        .unwrap_or(prose)
}
