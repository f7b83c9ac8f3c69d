//! What only a lesson with slides has: pauses, and speaker notes that are kept apart from its text.

use std::collections::HashMap;

use crate::lesson::{
    Arrangement, Kind, List, Node, Nodes, Secret, Styling, plain_text, walk, walk_mut,
};

/// Moves each speaker's note out of the tree, and leaves its number in its place.
pub(super) fn take_notes(body: &mut Nodes) -> Vec<Nodes> {
    let mut footnotes = HashMap::new();
    walk(body, &mut |node| {
        if let Kind::Footnote(it) = &node.kind {
            let item = || Node::new(node.span, Kind::Item(it.body.clone()));
            footnotes.entry(it.name.clone()).or_insert_with(item);
        }
    });
    let mut notes = Vec::new();
    move_notes(body, &mut notes);
    notes.iter_mut().for_each(|note| append_footnotes(note, &footnotes));
    notes
}

/// A note numbers its own footnotes, so that the slides' numbers do not depend on it.
fn append_footnotes(note: &mut Nodes, footnotes: &HashMap<String, Node>) {
    let mut items = Nodes::new();
    walk_mut(note, &mut |node| match &node.kind {
        Kind::FootnoteMark(mark) if let Some(item) = footnotes.get(&mark.name) => {
            items.push(item.clone());
            let number = Node::new(node.span, Kind::Text(items.len().to_string().into()));
            node.kind = Kind::Styled(Styling::Superscript, vec![number]);
        }
        Kind::Footnote(_) => node.kind = Kind::Blank,
        _ => {}
    });
    if let Some(span) = items.first().map(|first| first.span) {
        note.push(Node::new(span, Kind::List(Box::new(List { start: Some(1), items }))));
    }
}

fn move_notes(nodes: &mut Nodes, notes: &mut Vec<Nodes>) {
    for node in nodes {
        if node.secret != Some(Secret::SpeakerNotes) {
            node.for_each_list_mut(|children| move_notes(children, notes));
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
