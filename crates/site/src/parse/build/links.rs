//! Links and pictures, as markdown and Obsidian write them.

use std::ops::Range;
use std::sync::Arc;

use pulldown_cmark::LinkType;

use super::stream::Stream;
use super::{Builder, Within};
use crate::dialect::Dialect;
use crate::lesson::{
    Alt, Destination, Figure, Image, Kind, Link, Node, Nodes, Reference, TargetKind, Word, is_blank,
};
use crate::parse::attributes::Attributes;
use crate::parse::{comments, secrets};
use crate::picture::MediaKind;
use crate::problem::Problem;
use crate::url;

impl Builder<'_> {
    /// `typed` is where the destination is.
    pub(super) fn link_to(&self, to: Destination, typed: Range<usize>, text: Nodes) -> Node {
        let span = self.span(typed);
        let link = Link { reference: Reference { to, span }, text, tooltip: String::new() };
        Node::new(span, Kind::Link(Box::new(link)))
    }

    fn link_text(&mut self, stream: &mut Stream) -> Nodes {
        let within = Within { phrases: self.within.phrases + 1, title: false, ..self.within };
        self.inside(within, |builder| builder.nodes(stream))
    }

    pub(super) fn markdown_link(
        &mut self,
        kind: LinkType,
        address: &str,
        tooltip: &str,
        range: Range<usize>,
        stream: &mut Stream,
        out: &mut Nodes,
    ) {
        let span = self.span(stream.source_range(range.clone()));
        let Word { text: address, span: typed } = located(address, range, stream);
        let address = if kind == LinkType::Email { format!("mailto:{address}") } else { address };
        let mut text = self.link_text(stream);
        // MyST fills in an empty link, and takes a DOI for an address.
        let is_myst = self.dialect == Dialect::Myst;
        if is_myst && text.is_empty() && url::is_outside(&address) && address.contains('/') {
            text.push(Node::new(span, Kind::Text(address.as_str().into())));
        }
        let doi = address.strip_prefix("doi:").filter(|_| is_myst);
        let address = doi.map(|doi| format!("https://doi.org/{doi}")).unwrap_or(address);
        let reference = Reference { to: Destination::Address(address), span: self.span(typed) };
        let mut attributes = stream.take_attributes();
        self.take_medium(&mut attributes, span);
        let secret = secrets::of_attributes(&attributes);
        out.extend(attributes.id.map(|id| Node { secret, ..self.anchor(id).0 }));
        let tooltip = comments::removed_from_text(&stream.restored(tooltip));
        let link = Link { reference, text, tooltip };
        out.push(Node { span, secret, kind: Kind::Link(Box::new(link)) });
    }

    pub(super) fn markdown_image(
        &mut self,
        address: &str,
        tooltip: &str,
        range: Range<usize>,
        stream: &mut Stream,
        out: &mut Nodes,
    ) {
        let span = self.span(stream.source_range(range.clone()));
        let is_alone = self.is_implicit_figure(range.clone(), stream);
        let address = located(address, range, stream);
        let names = std::mem::take(&mut self.waiting_names);
        let description = self.link_text(stream);
        self.waiting_names = names;
        let mut attributes = stream.take_attributes();
        self.take_medium(&mut attributes, span);
        let secret = secrets::of_attributes(&attributes);
        let tooltip = comments::removed_from_text(&stream.restored(tooltip));
        if self.dialect == Dialect::Myst && address.text.starts_with('#') {
            let message = format!("`{}` is linked to, and not embedded", address.text);
            let hint = "to show it here, copy it, or paste a cell's output with `glue`";
            self.report(Problem::note("markup", address.span.clone(), message, hint));
            let link = self.link_to(Destination::Address(address.text), address.span, description);
            return out.push(Node { span, secret, ..link });
        }
        let target = if self.within.phrases > 0 {
            out.extend(attributes.id.clone().map(|id| Node { secret, ..self.anchor(id).0 }));
            None
        } else {
            self.numbered_if_named(TargetKind::Figure, attributes.id.clone(), span)
        };
        let kind = if target.is_some() || is_alone && !is_blank(&description) {
            let body =
                vec![Node::new(span, self.image(address, Alt::Caption, tooltip, &attributes))];
            Kind::Figure(Arc::new(Figure {
                kind: TargetKind::Figure,
                target,
                body,
                caption: description,
            }))
        } else {
            self.image(address, Alt::Description(description), tooltip, &attributes)
        };
        out.push(Node { span, secret, kind });
    }

    /// `alt` holds unless the attributes give one.
    pub(super) fn image(
        &self,
        address: Word,
        alt: Alt,
        tooltip: String,
        attributes: &Attributes,
    ) -> Kind {
        let given = attributes.option("alt").or_else(|| attributes.option("fig-alt"));
        let size = |key| attributes.option(key).and_then(|value| length(&value.text));
        let span = self.span(address.span);
        Kind::Image(Box::new(Image {
            reference: Reference { to: Destination::Address(address.text), span },
            alt: given.map_or(alt, |given| Alt::Text(given.text.clone())),
            tooltip,
            width: size("width").or_else(|| size("figwidth")),
            height: size("height"),
        }))
    }

    pub(super) fn wiki_link(&mut self, name: Word, text: Option<Word>, embed: bool) -> Node {
        let name = comments::removed_from_word(&name, &mut Vec::new());
        if !embed || MediaKind::of(&name.text).is_none() {
            let text = self.phrase(&text.unwrap_or_default());
            return self.link_to(Destination::Name(name.text), name.span, text);
        }
        // `![[a.png|A cart|300x200]]`. Obsidian has no other place for alt text, so the name stands in.
        let file = url::split_folder(&name.text).1;
        let mut alt = file.rsplit_once('.').map_or(file, |(stem, _)| stem).to_owned();
        let mut size = (None, None);
        let options = text.map(|text| comments::removed_from_text(&text.text));
        for option in options.iter().flat_map(|options| options.split('|')) {
            let option = option.trim_end_matches('\\').trim();
            let (across, down) = option.split_once('x').unwrap_or((option, ""));
            match across.parse::<u32>() {
                Ok(_) if down.is_empty() || down.parse::<u32>().is_ok() => {
                    size = (length(across), length(down))
                }
                _ => option.clone_into(&mut alt),
            }
        }
        let span = self.span(name.span);
        let image = Image {
            reference: Reference { to: Destination::Name(name.text), span },
            alt: Alt::Text(alt),
            tooltip: String::new(),
            width: size.0,
            height: size.1,
        };
        Node::new(span, Kind::Image(Box::new(image)))
    }
}

/// An address with its place in the source, or else that of its whole link.
fn located(address: &str, range: Range<usize>, stream: &Stream) -> Word {
    // Only the end is searched, so that pictures inside pictures do not take quadratic time.
    let markdown = &stream.markdown.text;
    let start =
        markdown.ceil_char_boundary(range.end.saturating_sub(address.len() + 200).max(range.start));
    let at = markdown[start..range.end].rfind(address).filter(|_| !address.is_empty());
    let span = stream.source_range(at.map_or(range, |at| start + at..start + at + address.len()));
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
