//! Noting the text that is only for the page, or only for the slides.

use super::Builder;
use crate::lesson::{Kind, Node, Secret, SecretStretch};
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

    /// A heading that is for one medium takes its whole section with it.
    pub(super) fn spread_media(&mut self, nodes: &[Node]) {
        let mut sections: Vec<(u8, Secret)> = Vec::new();
        for node in nodes {
            if let Kind::Heading(heading) = &node.kind {
                sections.retain(|(level, _)| *level < heading.level);
                let secret = self.media_of_headings.get(&heading.target);
                sections.extend(secret.map(|secret| (heading.level, *secret)));
            }
            for (_, secret) in &sections {
                self.keep_to_medium(Some(*secret), node.span);
            }
        }
    }
}
