//! Removing what is private from a manuscript's trees.

use super::Edition;
use crate::lesson::{Kind, Manuscript, Node, Nodes, Places, Secret, Text, is_blank};
use crate::parse::unmarked;
use crate::source::Span;

/// What was removed.
pub(super) struct Withheld {
    pub nodes: Nodes,
    places: Places,
}

impl Withheld {
    pub(super) fn holds(&self, span: Span) -> bool {
        !self.places.meeting(span).is_empty()
    }
}

pub(super) fn remove_secrets(edition: Edition, manuscript: &mut Manuscript) -> Withheld {
    let mut stretches = Vec::new();
    for stretch in manuscript.stretches.drain(..).filter(|it| edition.withholds(it.secret)) {
        stretches.push(stretch.span);
        manuscript.problems.extend(stretch.doubt);
    }
    let mut pruner = Pruner { edition, stretches: Places::new(stretches), removed: Nodes::new() };
    let Manuscript { title, description, body, .. } = manuscript;
    for nodes in title.iter_mut().chain([description, body]) {
        pruner.prune(nodes);
    }
    if edition.withholds(Secret::Solution) {
        unmarked::remove(manuscript, &mut pruner.removed);
    }
    let mut places = pruner.stretches.into_spans();
    places.extend(pruner.removed.iter().map(|node| node.span));
    Withheld { nodes: pruner.removed, places: Places::new(places) }
}

struct Pruner {
    edition: Edition,
    stretches: Places,
    removed: Nodes,
}

impl Pruner {
    fn prune(&mut self, nodes: &mut Nodes) {
        nodes.retain_mut(|node| {
            if self.keeps(node) {
                return true;
            }
            let blank = Node::new(node.span, Kind::Blank);
            let removed = std::mem::replace(node, blank);
            let leaves_blank = matches!(removed.kind, Kind::Callout(_));
            self.removed.push(removed);
            leaves_blank
        });
    }

    /// Prunes what is in a node, and says whether the node itself stays.
    fn keeps(&mut self, node: &mut Node) -> bool {
        let is_set_aside =
            node.secret == Some(Secret::SpeakerNotes) && self.edition.sets_notes_aside();
        if !is_set_aside && node.secret.is_some_and(|secret| self.edition.withholds(secret)) {
            return false;
        }
        let starts_inside = self.stretches.hold_start_of(node.span);
        match &mut node.kind {
            Kind::Text(text) | Kind::Html(text) => return self.cut(text, node.span),
            // These only group what is in them, which may go on past the end of a stretch.
            Kind::Paragraph(nodes)
            | Kind::Quote(nodes)
            | Kind::Item(nodes)
            | Kind::Arranged(_, nodes)
            | Kind::HtmlBlock(nodes)
            | Kind::Styled(_, nodes) => {
                self.prune(nodes);
                return !(starts_inside && is_blank(nodes));
            }
            Kind::List(list) => {
                self.prune(&mut list.items);
                return !list.items.is_empty();
            }
            _ if starts_inside => return false,
            Kind::Code(_) | Kind::CodeSpan(_) | Kind::Math(_) | Kind::BrokenMath(_) => {
                return self.stretches.meeting(node.span).is_empty();
            }
            _ => node.for_each_list_mut(|children| self.prune(children)),
        }
        if let Kind::Question(question) = &mut node.kind {
            let question = std::sync::Arc::make_mut(question);
            question.hints.retain(|node| !node.is_blank());
            question.solutions.retain(|node| !node.is_blank());
        }
        true
    }

    /// Takes the stretches out of some text, and says whether any is left.
    fn cut(&self, text: &mut Text, span: Span) -> bool {
        let stretches = self.stretches.meeting(span);
        if stretches.is_empty() {
            return true;
        }
        // Unless it is a plain copy of its source, there is no telling which part is private.
        if text.len() != span.range().len() {
            return false;
        }
        let start = span.range().start;
        let mut kept = String::new();
        let mut from = 0;
        for stretch in stretches {
            let to = stretch.range().start.saturating_sub(start);
            kept.push_str(text.get(from..to).unwrap_or_default());
            from = stretch.range().end - start;
        }
        kept.push_str(text.get(from..).unwrap_or_default());
        *text = kept.into();
        !text.is_empty()
    }
}
