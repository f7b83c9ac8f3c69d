//! What a question points at. Paper cannot be followed, so that is printed with the question.

use std::collections::HashSet;
use std::fmt::Write;

use super::paper::{Paper, scope};
use super::plan::{is_help, is_task};
use crate::html::escaped;
use crate::lesson::{Citation, Destination, Kind, Link, Node, Reference, TargetId, TargetKind};
use crate::render::writer::{Scope, Writer};
use crate::resolve::Resolved;

/// A page, and a target in it.
type Place = (usize, TargetId);

#[derive(Default)]
pub(super) struct Wanted {
    /// What the block being written points at.
    places: Vec<Place>,
    /// What the sheet has, or will have, a copy of.
    shown: HashSet<Place>,
    /// The page and the number there of each footnote, in the sheet's order.
    footnotes: Vec<(usize, usize)>,
    footnotes_written: usize,
}

impl Wanted {
    pub(super) fn want(&mut self, page: usize, target: TargetId) {
        self.places.push((page, target));
    }

    pub(super) fn show(&mut self, page: usize, target: TargetId) {
        self.shown.insert((page, target));
    }

    /// Notes the figures and equations that are printed as part of these nodes.
    pub(super) fn show_all(&mut self, page: usize, nodes: &[Node]) {
        for node in nodes {
            match &node.kind {
                Kind::Callout(callout) if is_help(callout) => continue,
                Kind::Question(question) => {
                    self.show_all(page, &question.prompt);
                    continue;
                }
                Kind::Figure(figure) => self.shown.extend(figure.target.map(|it| (page, it))),
                Kind::Widget(widget) => self.show(page, widget.target),
                Kind::Math(it) => self.shown.extend(it.rows.iter().flatten().map(|it| (page, *it))),
                _ => {}
            }
            node.for_each_list(|children| self.show_all(page, children));
        }
    }

    fn footnote_number(&mut self, note: (usize, usize)) -> usize {
        if !self.footnotes.contains(&note) {
            self.footnotes.push(note);
        }
        self.footnotes.iter().take_while(|it| **it != note).count() + 1
    }

    fn next_footnote(&mut self) -> Option<(usize, (usize, usize))> {
        let note = *self.footnotes.get(self.footnotes_written)?;
        self.footnotes_written += 1;
        Some((self.footnotes_written, note))
    }
}

impl Paper<'_> {
    /// Notes what a node points at, and gives its HTML if that is not the usual.
    pub(super) fn reference(
        &self,
        writer: &mut Writer,
        scope: Scope,
        node: &Node,
    ) -> Option<String> {
        match &node.kind {
            Kind::Link(link) => self.link(writer, scope, link),
            Kind::Math(math) => {
                let places = math.references.iter().filter_map(|it| place_of(writer, scope, it));
                let places: Vec<_> = places.collect();
                self.wanted.borrow_mut().places.extend(places);
                None
            }
            Kind::FootnoteMark(mark) => {
                let number = self.wanted.borrow_mut().footnote_number((scope.page, mark.number?));
                Some(format!(r#"<sup class="footnote-reference">{number}</sup>"#))
            }
            _ => None,
        }
    }

    fn link(&self, writer: &mut Writer, scope: Scope, link: &Link) -> Option<String> {
        let place = place_of(writer, scope, &link.reference);
        self.wanted.borrow_mut().places.extend(place);
        if !link.text.is_empty() {
            let (words, address) = (writer.html(scope, &link.text), link.reference.to.typed());
            let is_outside = address.starts_with("https://") || address.starts_with("http://");
            let says_more = is_outside && crate::lesson::plain_text(&link.text) != address;
            return Some(if says_more { format!("{words} ({})", escaped(address)) } else { words });
        }
        let number = self.number_of(writer, place?)?;
        Some(match link.reference.to {
            Destination::Label(_, Citation::Number) => number,
            _ => format!("{}\u{a0}{number}", escaped(writer.string("blocks", "question"))),
        })
    }

    /// Such as `3` or `3b`, for an item or a part that is on the sheet.
    fn number_of(&self, writer: &Writer, (page, target): Place) -> Option<String> {
        let mut items = self.plan.items_of(self.chapter_at(page)?);
        let node = writer.course.pages[page].lesson.targets.all[target].preview.first()?;
        match &node.kind {
            Kind::Question(question) if let Some(part) = question.part => {
                let (place, _) = items.find(|(_, it)| it.question == Some(question.index))?;
                Some(format!("{}{}", place + 1, char::from(b'a' + (part % 26) as u8)))
            }
            _ if is_task(node) => {
                items.find(|(_, it)| it.target == Some(target)).map(|it| (it.0 + 1).to_string())
            }
            _ => None,
        }
    }

    /// A block, after the figures and equations that it needs and before its footnotes.
    pub(super) fn with_references(&self, writer: &mut Writer, block: String) -> String {
        let mut footnotes = self.footnotes(writer);
        let mut places = std::mem::take(&mut self.wanted.borrow_mut().places);
        let kind =
            |&(page, target): &Place| writer.course.pages[page].lesson.targets.all[target].kind;
        // A figure may hold a widget that is wanted too.
        places.sort_by_key(|place| kind(place) == TargetKind::Widget);
        let mut copies = Vec::new();
        for (page, target) in places {
            if self.wanted.borrow_mut().shown.insert((page, target)) {
                copies.push(self.copy(writer, (page, target)));
            }
        }
        footnotes += &self.footnotes(writer);
        self.wanted.borrow_mut().places.clear();
        let copies = copies.iter().filter(|copy| !copy.is_empty());
        let mut copies: Vec<_> =
            copies.map(|copy| format!("<div class=\"sheet-material\">\n{copy}</div>\n")).collect();
        // They may not all fit on its page, but the nearest should.
        let Some(last) = copies.pop() else { return block + &footnotes };
        format!(
            "{}<div class=\"sheet-together\">\n{last}{block}{footnotes}</div>\n",
            copies.concat()
        )
    }

    /// Empty for what its name says enough of, or what could hold an answer, as an example does.
    fn copy(&self, writer: &mut Writer, (page, target): Place) -> String {
        let lesson = writer.lesson(scope(page));
        let found = &lesson.targets.all[target];
        match found.kind {
            TargetKind::Widget if !self.is_key() => {
                let widget = lesson.widgets.iter().find(|widget| widget.target == target);
                let node = widget.and_then(|widget| widget.node.as_ref());
                node.map(|node| self.widget(writer, scope(page), node)).unwrap_or_default()
            }
            TargetKind::Figure | TargetKind::Table | TargetKind::Equation | TargetKind::Work => {
                self.wanted.borrow_mut().show_all(page, &found.preview);
                writer.html(scope(page), &found.preview)
            }
            _ => String::new(),
        }
    }

    fn footnotes(&self, writer: &mut Writer) -> String {
        let mut html = String::new();
        let next = || self.wanted.borrow_mut().next_footnote();
        while let Some((number, (page, own_number))) = next() {
            let note = &writer.lesson(scope(page)).footnotes[own_number - 1];
            let text = writer.html(scope(page), note);
            let _ = writeln!(html, r#"<li value="{number}">{text}</li>"#);
        }
        if html.is_empty() {
            html
        } else {
            format!("<ol class=\"sheet-footnotes\">\n{html}</ol>\n")
        }
    }
}

fn place_of(writer: &mut Writer, scope: Scope, reference: &Reference) -> Option<Place> {
    let Resolved::Page { page, target: Some(target), .. } = writer.follow(scope, reference) else {
        return None;
    };
    Some((page, writer.course.pages[page].lesson.targets.all[target].same_as.unwrap_or(target)))
}
