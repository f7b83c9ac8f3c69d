//! Footnotes, numbered in the order of their marks. One that only private text uses is private too.

use std::collections::{HashMap, HashSet};

use crate::lesson::{Kind, Node, Nodes, walk, walk_mut};

/// The name of every note that has a mark, private or not.
pub(super) fn marked_names(body: &[Node]) -> HashSet<String> {
    let mut names = HashSet::new();
    walk(body, &mut |node| {
        if let Kind::FootnoteMark(mark) = &node.kind {
            names.insert(mark.name.clone());
        }
    });
    names
}

/// Takes the notes out of `body`, and numbers their marks. Those that are not published join `withheld`.
pub(super) fn gather(
    body: &mut Nodes,
    marked: &HashSet<String>,
    withheld: &mut Nodes,
) -> Vec<Nodes> {
    let mut typed = Vec::new();
    take_notes(body, &mut typed);
    if typed.is_empty() {
        return Vec::new();
    }
    let mut notes = Notes::default();
    let mut unmarked = Vec::new();
    for (name, text) in typed {
        if notes.waiting.contains_key(&name) {
            withheld.extend(text);
            continue;
        }
        unmarked.extend((!marked.contains(&name)).then(|| name.clone()));
        notes.waiting.insert(name, text);
    }
    notes.number_marks(body);
    // A note with no mark is kept, as markdown keeps it.
    for name in unmarked {
        notes.publish(&name);
    }
    // Notes may have marks, and so add to the list.
    let mut next = 0;
    while let Some(text) = notes.published.get_mut(next) {
        let mut text = std::mem::take(text);
        notes.number_marks(&mut text);
        notes.published[next] = text;
        next += 1;
    }
    withheld.extend(notes.waiting.into_values().flatten());
    notes.published
}

fn take_notes(nodes: &mut Nodes, notes: &mut Vec<(String, Nodes)>) {
    nodes.retain_mut(|node| {
        node.for_each_list_mut(|children| take_notes(children, notes));
        let Kind::Footnote(note) = &mut node.kind else { return true };
        notes.push((std::mem::take(&mut note.name), std::mem::take(&mut note.body)));
        false
    });
}

#[derive(Default)]
struct Notes {
    waiting: HashMap<String, Nodes>,
    numbers: HashMap<String, usize>,
    published: Vec<Nodes>,
}

impl Notes {
    /// Whether the note was waiting.
    fn publish(&mut self, name: &str) -> bool {
        let Some((name, text)) = self.waiting.remove_entry(name) else { return false };
        self.published.push(text);
        self.numbers.insert(name, self.published.len());
        true
    }

    fn number_marks(&mut self, nodes: &mut [Node]) {
        walk_mut(nodes, &mut |node| {
            if let Kind::FootnoteMark(mark) = &mut node.kind {
                mark.is_first = self.publish(&mark.name);
                mark.number = self.numbers.get(&mark.name).copied();
            }
        });
    }
}
