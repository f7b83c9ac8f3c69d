//! Obsidian's `![[Note]]`, `![[Note#Heading]]` and `![[Note#^block]]`.

use std::collections::HashSet;
use std::ops::Range;
use std::sync::Arc;

use carom_tex::Macros;

use super::{Builder, Within};
use crate::data_files::Refusal;
use crate::lesson::{Destination, Kind, Node, Nodes, Word, plain_text, walk, walk_mut};
use crate::parse::front_matter;
use crate::problem::Problem;
use crate::url;

impl Builder<'_> {
    /// `None` if it is better as a link: one that names no lesson, or this one, or stands in a phrase.
    pub(super) fn embed(&mut self, name: &Word) -> Option<Node> {
        let (note, fragment) = name.text.split_once('#').unwrap_or((&name.text, ""));
        let path = self.files.find_note(note.trim())?;
        if self.is_open(&path) || self.within.phrases > 0 {
            return None;
        }
        let is_excluded = self.project.is_excluded_by_list(&path);
        let file = if is_excluded { Err(Refusal::Held) } else { Ok(path.clone()) };
        let source = self.opened(file, name)?;
        let text = source.text.clone();
        let mut macros: Macros = self.macros.clone();
        let body = front_matter::read(&text, &mut macros, &mut Vec::new()).1;

        // The whole note is read, since what makes a part private may stand outside that part.
        let own_macros = std::mem::replace(&mut self.macros, macros);
        let (counted, told) = (self.manuscript.counts.len(), self.manuscript.problems.len());
        let within = Within { is_copy: true, prompt: None, ..self.within };
        let nodes = self.inside(within, |builder| {
            builder.read_source(source, body..text.len(), name.span.clone())
        });
        self.macros = own_macros;
        // The note reports its own faults, and its numbers are its own.
        self.manuscript.problems.truncate(told);
        self.manuscript.counts.truncate(counted);

        let Some(part) = part_of(&nodes, fragment.rsplit('#').next().unwrap_or_default(), &text)
        else {
            let message = format!("`{note}` has no such heading or block outside its boxes");
            self.report(Problem::note(
                "include",
                name.span.clone(),
                message,
                "it is shown as a link",
            ));
            return None;
        };
        let mut marks = HashSet::new();
        walk(&nodes[part.clone()], &mut |node| {
            if let Kind::FootnoteMark(mark) = &node.kind {
                marks.insert(mark.name.clone());
            }
        });
        let is_kept = |(index, node): &(usize, Node)| match &node.kind {
            Kind::Footnote(footnote) => marks.contains(&footnote.name),
            _ => part.contains(index),
        };
        let mut nodes = nodes.into_iter().enumerate().filter(is_kept).map(|it| it.1).collect();
        self.adapt(&mut nodes, &path);
        Some(Node::new(self.span(name.span.clone()), Kind::Quote(nodes)))
    }

    /// Makes the links and footnotes of the note at `path` work in this lesson.
    fn adapt(&self, nodes: &mut Nodes, path: &str) {
        let way = url::relative_path(&self.manuscript.file, path);
        let prefix = format!("{}:", self.manuscript.sources.iter().count());
        let adapt = |to: &mut Destination| match to {
            Destination::Address(address) if address.starts_with(['#', '?']) => {
                address.insert_str(0, &way)
            }
            Destination::Address(address)
                if !url::is_outside(address) && !address.starts_with('/') =>
            {
                address.insert_str(0, url::split_folder(&way).0);
            }
            Destination::Name(name) if name.starts_with('#') => name.insert_str(0, &way),
            _ => {}
        };
        walk_mut(nodes, &mut |node| match &mut node.kind {
            Kind::Link(link) => adapt(&mut link.reference.to),
            Kind::Image(image) => adapt(&mut image.reference.to),
            Kind::HtmlAddress(reference) => adapt(&mut reference.to),
            Kind::Footnote(footnote) => footnote.name.insert_str(0, &prefix),
            Kind::FootnoteMark(mark) => mark.name.insert_str(0, &prefix),
            Kind::Heading(heading) if heading.level == 1 => Arc::make_mut(heading).level = 2,
            _ => {}
        });
    }
}

/// Which of a note's `nodes` a heading or a `^block` names.
fn part_of(nodes: &[Node], fragment: &str, text: &str) -> Option<Range<usize>> {
    let fragment = fragment.trim();
    if fragment.is_empty() {
        return Some(0..nodes.len());
    } else if fragment.starts_with('^') {
        let ends_line = |at: &usize| {
            text[at + fragment.len()..].lines().next().is_none_or(|it| it.trim().is_empty())
        };
        let at = text.match_indices(fragment).map(|it| it.0).find(ends_line)?;
        // On a line of its own, it names the block above.
        let index = nodes.iter().rposition(|node| node.span.range().start < at)?;
        return Some(index..index + 1);
    }
    let heading = |node: &Node| match &node.kind {
        Kind::Heading(it) => Some((it.level, url::heading_id(&plain_text(&it.title)))),
        _ => None,
    };
    let wanted = url::heading_id(fragment);
    let first = nodes.iter().position(|node| heading(node).is_some_and(|it| it.1 == wanted))?;
    let level = heading(&nodes[first])?.0;
    let length =
        nodes[first + 1..].iter().position(|node| heading(node).is_some_and(|it| it.0 <= level));
    Some(first..length.map_or(nodes.len(), |length| first + 1 + length))
}
