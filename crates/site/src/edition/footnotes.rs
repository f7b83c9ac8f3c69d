//! Footnotes, numbered in the order of their marks. One that only private text uses is private too.

use std::collections::{HashMap, HashSet};

use crate::lesson::{Kind, Manuscript, Node, Nodes, walk, walk_mut};
use crate::problem::Problem;
use crate::source::{Sources, Span};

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

/// Takes the notes out of the body, and numbers their marks. Those that are not published join `withheld`.
pub(super) fn gather(
    Manuscript { body, sources, problems, .. }: &mut Manuscript,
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
    let mentions = mentions(sources);
    for (name, span, text) in typed {
        if notes.waiting.contains_key(&name) {
            let message = format!("this is left out, since `[^{name}]` is already defined");
            let hint = "give each footnote, and its mark, a name of its own";
            problems.push(Problem::warning("footnote", span, message, hint));
            withheld.extend(text);
            continue;
        }
        if !marked.contains(&name) {
            let hint = format!("write `[^{name}]` in the text, or delete the footnote");
            // Comments are not in the tree, so a mark in one shows only in the source.
            let message = if mentions.get(&name).is_some_and(|count| *count > 1) {
                "this footnote is left out, since its mark is only in a comment, code or HTML"
            } else {
                unmarked.push(name.clone());
                "this footnote is published, though it has no mark"
            };
            problems.push(Problem::note("footnote", span, message, hint));
        }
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

/// How often each `[^name]` was typed, its definition included.
fn mentions(sources: &Sources) -> HashMap<String, usize> {
    let mut counts = HashMap::new();
    let after_openers = sources.iter().flat_map(|(_, source)| source.text.split("[^").skip(1));
    for (name, _) in after_openers.filter_map(|rest| rest.split_once(']')) {
        *counts.entry(name.to_lowercase()).or_default() += 1;
    }
    counts
}

fn take_notes(nodes: &mut Nodes, notes: &mut Vec<(String, Span, Nodes)>) {
    nodes.retain_mut(|node| {
        node.for_each_list_mut(|children| take_notes(children, notes));
        let Kind::Footnote(note) = &mut node.kind else { return true };
        notes.push((std::mem::take(&mut note.name), node.span, std::mem::take(&mut note.body)));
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
