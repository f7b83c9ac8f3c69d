//! Obsidian's `![[Note]]`, `![[Note#Heading]]` and `![[Note#^block]]`.

use std::collections::HashSet;
use std::ops::Range;
use std::sync::Arc;

use carom_tex::Macros;

use super::{Builder, Within};
use crate::data_files::Refusal;
use crate::lesson::{Destination, Kind, Node, Nodes, Secret, Word, plain_text, walk, walk_mut};
use crate::parse::{front_matter, unmarked};
use crate::problem::Problem;
use crate::source::FileId;
use crate::url;

impl Builder<'_> {
    /// `None` if it is better as a link: one that names no lesson, or this one, or stands in a phrase.
    pub(super) fn embed(&mut self, name: &Word) -> Option<Node> {
        let (note, fragment) = name.text.split_once('#').unwrap_or((&name.text, ""));
        let path = self.files.find_note(note.trim())?;
        if self.is_open(&path) || self.within.phrases > 0 {
            return None;
        }
        let is_excluded = self.project.is_excluded(&path);
        let file = if is_excluded { Err(Refusal::Held) } else { Ok(path.clone()) };
        let source = self.opened(file, name)?;
        let text = source.text.clone();
        let mut macros: Macros = self.macros.clone();
        let body = front_matter::read(&text, &mut macros, &mut Vec::new()).1;

        // The whole note is read, since what makes a part private may stand outside that part.
        let own_macros = std::mem::replace(&mut self.macros, macros);
        let (counted, told) = (self.manuscript.counts.len(), self.manuscript.problems.len());
        let within = Within { is_copy: true, prompt: None, ..self.within };
        let outer_note = self.intake.note.replace(path.clone());
        let (file, mut nodes) = self.inside(within, |builder| {
            builder.read_source(source, Some(body..text.len()), name.span.clone())
        });
        self.intake.note = outer_note;
        self.macros = own_macros;
        // The note reports its own faults, and its numbers are its own.
        let mut problems = self.manuscript.problems.split_off(told);
        self.manuscript.counts.truncate(counted);

        let announced = unmarked::places(&nodes).0;
        let fragment = fragment.rsplit('#').next().unwrap_or_default().trim();
        let part = match fragment {
            "" => Some(0..nodes.len()),
            _ if fragment.starts_with('^') => block_named(&mut nodes, fragment, file, &text),
            _ => section_named(&nodes, fragment, file, &text),
        };
        let Some(part) = part else {
            let message = format!("`{note}` has no such heading or block outside its boxes");
            self.report(Problem::note(
                "include",
                name.span.clone(),
                message,
                "it is shown as a link",
            ));
            return None;
        };
        let start_of = |index: usize| {
            let mut own = nodes[index..].iter().filter(|node| node.span.file == file);
            own.next().map_or(text.len(), |node| node.span.range().start)
        };
        let shown = if part.start == 0 { 0 } else { start_of(part.start) }..start_of(part.end);
        // A loop or a limit may be met only by way of this lesson.
        problems.retain(|Problem { span, .. }| {
            self.intake.overruns.contains(span)
                && (span.file != file || shown.contains(&span.range().start))
        });
        self.manuscript.problems.append(&mut problems);
        // The heading that announces a solution may stand above the part.
        if !fragment.is_empty() && announced.contains(&nodes[part.start].span) {
            for node in &mut nodes[part.clone()] {
                node.secret.get_or_insert(Secret::Solution);
            }
            let note = self.private_part_note(name);
            self.doubt_solution(note);
        }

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
        let way = url::relative_path(self.link_base(), path);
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

/// Which of a note's `nodes` has the `^name`. Of a list, only the item that has it is kept.
fn block_named(nodes: &mut [Node], name: &str, file: FileId, text: &str) -> Option<Range<usize>> {
    let is_name = |node: &Node| match &node.kind {
        Kind::Anchor(_) => node.span.file == file && text.get(node.span.range()) == Some(name),
        // Outside a vault, a short name is left as text.
        Kind::Text(words) => words.split(' ').next_back() == Some(name),
        _ => false,
    };
    let has_name = |node: &Node| {
        let mut is_found = false;
        walk(std::slice::from_ref(node), &mut |node| is_found |= is_name(node));
        is_found
    };
    let mut index = nodes.iter().position(has_name)?;
    match &mut nodes[index].kind {
        Kind::List(list) => list.items.retain(has_name),
        // On a line of its own, it names the block above.
        Kind::Paragraph(inlines)
            if inlines.len() == 1 && ["", name].contains(&&*plain_text(inlines)) =>
        {
            index = nodes[..index].iter().rposition(|node| !node.is_blank())?;
        }
        _ => {}
    }
    Some(index..index + 1)
}

/// Which of a note's `nodes` are under the heading with this `title`, as it reads or as it was typed.
fn section_named(nodes: &[Node], title: &str, file: FileId, text: &str) -> Option<Range<usize>> {
    let level =
        |node: &Node| if let Kind::Heading(it) = &node.kind { Some(it.level) } else { None };
    let reads_so = |node: &Node| matches!(&node.kind, Kind::Heading(it) if url::heading_id(&plain_text(&it.title)) == url::heading_id(title));
    // Obsidian drops signs such as `^` and `\` from a link to a heading.
    let letters = |text: &str| url::folded(text).replace(|c: char| !c.is_alphanumeric(), "");
    let is_typed_so = |node: &Node| {
        let typed = text.get(node.span.range()).filter(|_| node.span.file == file);
        level(node).is_some() && typed.is_some_and(|typed| letters(typed) == letters(title))
    };
    let first = nodes.iter().position(reads_so).or_else(|| nodes.iter().position(is_typed_so))?;
    let ends_it = |node: &Node| level(node).is_some() && level(node) <= level(&nodes[first]);
    let length = nodes[first + 1..].iter().position(ends_it);
    Some(first..length.map_or(nodes.len(), |length| first + 1 + length))
}
