//! What only a lesson with slides has: pauses, and speaker notes that are kept apart from its text.

use crate::lesson::{Arrangement, Kind, Node, Nodes, Secret, plain_text, walk_mut};

/// Moves each speaker's note out of the tree, and leaves its number in its place.
pub(super) fn take_notes(nodes: &mut Nodes, notes: &mut Vec<Nodes>) {
    for node in nodes {
        if node.secret != Some(Secret::SpeakerNotes) {
            node.for_each_list_mut(|children| take_notes(children, notes));
            continue;
        }
        let place = Kind::Arranged(Arrangement::SpeakerNote(notes.len()), Nodes::new());
        let note = std::mem::replace(node, Node::new(node.span, place));
        notes.push(match note.kind {
            Kind::Custom(custom) if custom.title.is_empty() => custom.body,
            Kind::Custom(custom) => {
                [vec![Node::new(note.span, Kind::Paragraph(custom.title))], custom.body].concat()
            }
            _ => vec![note],
        });
    }
}

/// Reads each paragraph that is only `. . .`. On the page it shows nothing.
pub(super) fn mark_pauses(body: &mut Nodes, is_for_slides: bool) {
    walk_mut(body, &mut |node| {
        if let Kind::Paragraph(inside) = &node.kind
            && inside.iter().all(|it| matches!(it.kind, Kind::Text(_)))
            && plain_text(inside) == ". . ."
        {
            let pause = Kind::Arranged(Arrangement::Pause, Nodes::new());
            node.kind = if is_for_slides { pause } else { Kind::Blank };
        }
    });
}
