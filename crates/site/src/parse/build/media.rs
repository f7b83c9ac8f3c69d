//! Noting the text that is only for the page, or only for the slides.

use super::Builder;
use crate::lesson::{Kind, Node, Secret, SecretStretch, TargetId};
use crate::parse::attributes::Attributes;
use crate::parse::media;
use crate::source::Span;

impl Builder<'_> {
    pub(super) fn keep_to_medium(&mut self, secret: Option<Secret>, span: Span) {
        let stretch = secret.map(|secret| SecretStretch { span, secret, doubt: None });
        self.manuscript.stretches.extend(stretch);
    }

    /// Follows, and takes out, the attributes' condition on the medium.
    pub(super) fn take_medium(&mut self, attributes: &mut Attributes, span: Span) {
        self.keep_to_medium(media::take(attributes), span);
    }

    /// Gives a node a secret besides its own.
    ///
    /// The span of a block that holds a directive may run on into the next block, so only its
    /// first byte is marked, which takes the whole of it out.
    pub(super) fn add_secret(&mut self, secret: Secret, node: &Node) {
        let start = node.span.range().start;
        let first_byte = Span::new(node.span.file, start..start + 1);
        let (span, inside): (_, &[Node]) = match &node.kind {
            Kind::Paragraph(_)
            | Kind::HtmlBlock(_)
            | Kind::Styled(..)
            | Kind::Text(_)
            | Kind::Html(_) => (node.span, &[]),
            Kind::Quote(nodes) | Kind::Item(nodes) | Kind::Arranged(_, nodes) => {
                (first_byte, nodes)
            }
            Kind::List(list) => (first_byte, &list.items),
            _ => (first_byte, &[]),
        };
        self.keep_to_medium(Some(secret), span);
        inside.iter().for_each(|node| self.add_secret(secret, node));
    }

    /// Notes, and takes out, what a heading's attributes say of the medium of its section.
    pub(super) fn take_section_media(&mut self, heading: TargetId, attributes: &mut Attributes) {
        let is_notes = attributes.has_class("notes") && self.manuscript.front.has_slides();
        let notes = is_notes.then_some(Secret::SpeakerNotes);
        for secret in media::take(attributes).into_iter().chain(notes) {
            self.media_of_headings.entry(heading).or_default().push(secret);
        }
    }

    /// A heading that is for one medium takes its whole section with it.
    pub(super) fn spread_media(&mut self, nodes: &[Node]) {
        let mut sections: Vec<(u8, Secret)> = Vec::new();
        for node in nodes {
            if let Kind::Heading(heading) = &node.kind {
                sections.retain(|(level, _)| *level < heading.level);
                let secrets = self.media_of_headings.get(&heading.target).into_iter().flatten();
                sections.extend(secrets.map(|secret| (heading.level, *secret)));
            }
            for (_, secret) in &sections {
                self.add_secret(*secret, node);
            }
        }
    }
}
