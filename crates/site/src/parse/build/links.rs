//! Links and pictures, as markdown and Obsidian write them.

use pulldown_cmark::LinkType;

use super::stream::Stream;
use super::{Builder, Within};
use crate::lesson::{Destination, Figure, Image, Link, Part, Prose, Word};
use crate::parse::attributes::Attributes;
use crate::picture::Medium;
use crate::problem::{Problem, Span};
use crate::url;

/// Pictures inside the descriptions of pictures are read no deeper than this.
const MOST_NESTED_PHRASES: usize = 100;

impl Builder<'_> {
    pub(super) fn link(&mut self, to: Destination, span: Span) -> usize {
        self.lesson.links.push(Link { to, span, shown: !self.within.hidden });
        self.lesson.links.len() - 1
    }

    pub(super) fn link_to(&mut self, to: Destination, span: Span, text: Prose) -> String {
        let link = self.link(to, span);
        self.part(Part::Link { link, text, tooltip: String::new() })
    }

    fn link_text(&mut self, stream: &mut Stream) -> Prose {
        if self.within.phrases > MOST_NESTED_PHRASES {
            stream.rest_of_element().for_each(drop);
            return Prose::default();
        }
        self.inside(
            Within { phrases: self.within.phrases + 1, title: false, ..self.within },
            |builder| builder.prose(stream),
        )
    }

    pub(super) fn markdown_link(
        &mut self,
        kind: LinkType,
        address: &str,
        tooltip: &str,
        range: Span,
        stream: &mut Stream,
    ) -> String {
        let Word { text: address, span } = located(address, range, stream);
        let address = if kind == LinkType::Email { format!("mailto:{address}") } else { address };
        let link = self.link(Destination::Address(address), span);
        let text = self.link_text(stream);
        let anchor = stream.take_attributes().id.map(|id| self.anchor(id).0).unwrap_or_default();
        anchor
            + &self.part(Part::Link { link, text, tooltip: stream.restored(tooltip).into_owned() })
    }

    pub(super) fn markdown_image(
        &mut self,
        address: &str,
        tooltip: &str,
        range: Span,
        stream: &mut Stream,
    ) -> String {
        let address = located(address, range, stream);
        let names = std::mem::take(&mut self.waiting_names);
        let caption = self.link_text(stream);
        self.waiting_names = names;
        let attributes = stream.take_attributes();
        let image = self.image(
            address,
            self.lesson.plain_text(&caption),
            &stream.restored(tooltip),
            &attributes,
        );
        if self.within.phrases > 0 {
            return attributes.id.map(|id| self.anchor(id).0).unwrap_or_default() + &image;
        }
        match self.numbered_if_named("figure", attributes.id) {
            Some(target) => self.figure(Figure {
                kind: "figure",
                target: Some(target),
                body: Prose(image),
                caption,
            }),
            None => image,
        }
    }

    /// `description` stands in for the alt text if the attributes give none.
    pub(super) fn image(
        &mut self,
        address: Word,
        description: String,
        tooltip: &str,
        attributes: &Attributes,
    ) -> String {
        let given = attributes.option("alt").or_else(|| attributes.option("fig-alt"));
        if given.is_none()
            && description.is_empty()
            && !self.within.hidden
            && Medium::of(&address.text).is_none_or(|medium| medium == Medium::Picture)
        {
            let hint = "describe it between the brackets, for readers who cannot see it; mark a decoration with `{alt=\"\"}`";
            self.problems.push(Problem::warning(
                "alt",
                address.span.clone(),
                "this picture has no alt text",
                hint,
            ));
        }
        let size = |key| attributes.option(key).and_then(|value| length(&value.text));
        let image = Image {
            link: self.link(Destination::Address(address.text), address.span),
            alt: given.map_or(description, |alt| alt.text.clone()),
            tooltip: tooltip.to_owned(),
            width: size("width").or_else(|| size("figwidth")),
            height: size("height"),
        };
        self.part(Part::Image(Box::new(image)))
    }

    pub(super) fn wiki_link(&mut self, name: Word, text: Option<Word>, embed: bool) -> String {
        if !embed || Medium::of(&name.text).is_none() {
            let text = self.phrase(&text.unwrap_or_default());
            return self.link_to(Destination::Name(name.text), name.span, text);
        }
        // `![[a.png|A cart|300x200]]`. Obsidian has no other place for alt text, so the name stands in.
        let file = url::split_folder(&name.text).1;
        let (mut alt, mut width, mut height) =
            (file.rsplit_once('.').map_or(file, |(stem, _)| stem).to_owned(), None, None);
        for option in text
            .iter()
            .flat_map(|text| text.text.split('|'))
            .map(|option| option.trim_end_matches('\\').trim())
        {
            let (across, down) = option.split_once('x').unwrap_or((option, ""));
            match across.parse::<u32>() {
                Ok(_) if down.is_empty() || down.parse::<u32>().is_ok() => {
                    (width, height) = (length(across), length(down))
                }
                _ => option.clone_into(&mut alt),
            }
        }
        let link = self.link(Destination::Name(name.text), name.span);
        self.part(Part::Image(Box::new(Image { link, alt, tooltip: String::new(), width, height })))
    }
}

/// An address with its place in the source, or else that of its whole link.
fn located(address: &str, range: Span, stream: &Stream) -> Word {
    // Only the end is searched, so that pictures inside pictures do not take quadratic time.
    let markdown = &stream.markdown.text;
    let start =
        markdown.ceil_char_boundary(range.end.saturating_sub(address.len() + 200).max(range.start));
    let at = markdown[start..range.end].rfind(address).filter(|_| !address.is_empty());
    let span = stream.span(at.map_or(range, |at| start + at..start + at + address.len()));
    Word { text: stream.restored(address).into_owned(), span }
}

/// A size as CSS writes it.
fn length(text: &str) -> Option<String> {
    let (number, unit) =
        text.split_at(text.find(|c: char| !c.is_ascii_digit() && c != '.').unwrap_or(text.len()));
    number.parse::<f32>().ok().filter(|number| *number > 0.0)?;
    match unit.trim() {
        "" => Some(format!("{number}px")),
        unit @ ("px" | "%" | "em" | "rem" | "cm" | "mm" | "in" | "pt") => {
            Some(format!("{number}{unit}"))
        }
        _ => None,
    }
}
