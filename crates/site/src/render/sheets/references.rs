//! What a question points at. Paper cannot be followed, so that is printed with the question.

use std::collections::HashSet;
use std::fmt::Write;

use super::material::{self, Absence};
use super::paper::{Paper, scope};
use super::plan::{is_help, is_task};
use crate::html::escaped;
use crate::lesson::{Citation, Destination, Kind, Link, Node, Reference, TargetId, TargetKind};
use crate::render::writer::{Scope, Writer};
use crate::resolve::Resolved;
use crate::source::Span;

/// A page, and a target in it.
type Place = (usize, TargetId);
/// A page, and the reference in it.
pub(super) type Origin = (usize, Span);

#[derive(Default)]
pub(super) struct Wanted {
    /// What the block being written points at.
    places: Vec<(Place, Origin)>,
    /// The references that lead off the sheet.
    pub absences: Vec<(Origin, Absence)>,
    /// What the sheet has, or will have, a copy of.
    shown: HashSet<Place>,
    /// The page and the number there of each footnote, in the sheet's order.
    footnotes: Vec<(usize, usize)>,
    footnotes_written: usize,
}

impl Wanted {
    pub(super) fn want(&mut self, place: Place, origin: Origin) {
        self.places.push((place, origin));
    }

    pub(super) fn show(&mut self, page: usize, target: TargetId) {
        self.shown.insert((page, target));
    }

    /// Notes the targets that are printed as part of these nodes.
    pub(super) fn show_all(&mut self, page: usize, nodes: &[Node]) {
        for node in nodes {
            if !matches!(&node.kind, Kind::Callout(callout) if is_help(callout)) {
                self.shown.extend(material::targets(node).into_iter().map(|it| (page, it)));
                material::for_each_printed_list(node, |children| self.show_all(page, children));
            }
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
                for reference in &math.references {
                    self.want(writer, scope, reference);
                }
                None
            }
            Kind::FootnoteMark(mark) => {
                let number = self.wanted.borrow_mut().footnote_number((scope.page, mark.number?));
                Some(format!(r#"<sup class="footnote-reference">{number}</sup>"#))
            }
            _ => None,
        }
    }

    fn want(&self, writer: &mut Writer, scope: Scope, reference: &Reference) -> Option<Place> {
        let origin = (scope.page, reference.span);
        match writer.follow(scope, reference) {
            Resolved::Page { page, target: Some(target), .. } => {
                let same_as = writer.course.pages[page].lesson.targets.all[target].same_as;
                let place = (page, same_as.unwrap_or(target));
                self.wanted.borrow_mut().want(place, origin);
                Some(place)
            }
            Resolved::Withheld => {
                self.wanted.borrow_mut().absences.push((origin, Absence::Withheld));
                None
            }
            _ => None,
        }
    }

    fn link(&self, writer: &mut Writer, scope: Scope, link: &Link) -> Option<String> {
        let place = self.want(writer, scope, &link.reference);
        if !link.text.is_empty() {
            let (words, address) = (writer.html(scope, &link.text), link.reference.to.typed());
            let is_outside = address.starts_with("https://") || address.starts_with("http://");
            let says_more = is_outside && crate::lesson::plain_text(&link.text) != address;
            return Some(if says_more { format!("{words} ({})", escaped(address)) } else { words });
        }
        let Some((noun, number)) = self.number_of(writer, place?) else {
            return listing_name(writer, place?);
        };
        Some(match link.reference.to {
            Destination::Label(_, Citation::Number) => number,
            _ => format!("{}\u{a0}{number}", escaped(noun)),
        })
    }

    /// Such as `Question` and `3b`, for a part, an item or an exercise of several that is on the sheet.
    fn number_of<'w>(
        &self,
        writer: &Writer<'w>,
        (page, target): Place,
    ) -> Option<(&'w str, String)> {
        let node = writer.course.pages[page].lesson.targets.all[target].preview.first()?;
        let part = if let Kind::Question(question) = &node.kind { question.part } else { None };
        let places =
            self.chapter_at(page).filter(|_| is_task(node) || part.is_some())?.items_in(node)?;
        if places.len() > 1 {
            let numbers = format!("{}–{}", places.start + 1, places.end);
            return Some((writer.string("sheets", "questions"), numbers));
        }
        let letter = part.map(|part| char::from(b'a' + (part % 26) as u8));
        let number = format!("{}{}", places.end, String::from_iter(letter));
        Some((writer.string("blocks", "question"), number))
    }

    /// A block, after the figures and equations that it needs and before its footnotes.
    pub(super) fn with_references(&self, writer: &mut Writer, block: String) -> String {
        let mut footnotes = self.footnotes(writer);
        let mut places = std::mem::take(&mut self.wanted.borrow_mut().places);
        let kind =
            |&(page, target): &Place| writer.course.pages[page].lesson.targets.all[target].kind;
        // A figure may hold a widget that is wanted too.
        places.sort_by_key(|(place, _)| kind(place) == TargetKind::Widget);
        let mut copies = Vec::new();
        for (place, origin) in places {
            if !self.wanted.borrow().shown.contains(&place) {
                match self.copy(writer, place) {
                    Ok(copy) => copies.push(copy),
                    Err(absence) => self.wanted.borrow_mut().absences.push((origin, absence)),
                }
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

    /// Empty for what its name says enough of.
    fn copy(&self, writer: &mut Writer, (page, target): Place) -> Result<String, Absence> {
        let lesson = writer.lesson(scope(page));
        match lesson.targets.all[target].kind {
            // Its definition may be the very thing that is asked for.
            TargetKind::Term => return Ok(String::new()),
            TargetKind::Widget if self.is_key() => return Ok(String::new()),
            _ => {}
        }
        let nodes = material::find(lesson, target)?;
        self.wanted.borrow_mut().show(page, target);
        self.wanted.borrow_mut().show_all(page, &nodes);
        Ok(writer.html(scope(page), &nodes))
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

/// A block of code has no number, so it goes by its caption.
fn listing_name(writer: &mut Writer, (page, target): Place) -> Option<String> {
    let lesson = writer.lesson(scope(page));
    if lesson.targets.all[target].kind != TargetKind::Place {
        return None;
    }
    let nodes = material::find(lesson, target).ok()?;
    Some(escaped(&match &nodes.first()?.kind {
        Kind::Arranged(_, inside) => crate::lesson::plain_text(inside.get(..1)?),
        _ => writer.string("sheets", "listing").to_owned(),
    }))
}
