//! The ways from a page to those near it. None lists the whole course, so output grows in step with it.

use serde::Serialize;

use super::writer::{Form, Scope, Writer};
use crate::resolve::{LessonNumber, Role};

/// A longer list of siblings is cut to a window around the one that leads here.
const MOST_SIBLINGS: usize = 24;
const WINDOW: usize = 15;
/// Parts stand open in the sidebar if that makes a list no longer than this.
const MOST_IN_OPEN_PARTS: usize = 40;

#[derive(Default, Serialize)]
pub(super) struct NavEntry<'a> {
    url: String,
    title_html: &'a str,
    number: Option<&'a LessonNumber>,
    is_section: bool,
    current: bool,
    depth: usize,
    /// Stands for the siblings that are left out, and leads to their section's contents.
    more: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    description_html: Option<String>,
    /// Whether a project's contents have pages under it that this list does not show.
    is_folded: bool,
    /// In a page's contents, the first chapters of a part.
    chapters: Vec<NavEntry<'a>>,
}

#[derive(Serialize)]
pub(super) struct HeadingEntry<'a> {
    level: u8,
    id: &'a str,
    html: String,
}

impl<'a> Writer<'a> {
    pub(super) fn entry(&self, page: usize) -> NavEntry<'a> {
        let found = &self.course.pages[page];
        NavEntry {
            url: self.href(page, None, "", ""),
            title_html: self.title(page),
            number: found.number.as_ref(),
            is_section: found.role == Role::Section,
            current: self.medium.own_page() == Some(page),
            ..NavEntry::default()
        }
    }

    /// The children of each section on the way to `page`, and its own.
    pub(super) fn nav(&self, page: usize) -> Vec<NavEntry<'a>> {
        let mut way = self.course.ancestors(page);
        way.push(page);
        if way[0] != 0 {
            way = vec![0];
        }
        let mut entries = Vec::new();
        self.list_children(&way, 0, &mut entries);
        entries
    }

    fn list_children(&self, way: &[usize], depth: usize, entries: &mut Vec<NavEntry<'a>>) {
        let (section, next) = (way[depth], way.get(depth + 1));
        let children = &self.course.pages[section].children;
        let shown = if children.len() <= MOST_SIBLINGS {
            0..children.len()
        } else {
            let centre = next.and_then(|next| children.binary_search(next).ok()).unwrap_or(0);
            let start = centre.saturating_sub(WINDOW / 2).min(children.len() - WINDOW);
            start..start + WINDOW
        };
        let more = || NavEntry {
            url: self.href(section, None, "", "carom-contents"),
            depth,
            more: true,
            ..NavEntry::default()
        };
        entries.extend((shown.start > 0).then(more));
        let pages = &self.course.pages;
        let parts = children[shown.clone()].iter().filter(|child| pages[**child].is_part);
        let length = shown.len() + parts.map(|part| pages[*part].children.len()).sum::<usize>();
        let opens_parts = depth == 0 && length <= MOST_IN_OPEN_PARTS;
        for child in &children[shown.clone()] {
            if next == Some(child) {
                entries.push(NavEntry { depth, ..self.entry(*child) });
                self.list_children(way, depth + 1, entries);
            } else if opens_parts && pages[*child].is_part {
                entries.push(NavEntry { depth, ..self.entry(*child) });
                entries.extend(pages[*child].children.iter().map(|it| self.closed(*it, depth + 1)));
            } else {
                entries.push(self.closed(*child, depth));
            }
        }
        entries.extend((shown.end < children.len()).then(more));
    }

    fn closed(&self, page: usize, depth: usize) -> NavEntry<'a> {
        let found = &self.course.pages[page];
        let is_folded = !found.children.is_empty()
            && (found.is_part || found.role == Role::Lesson || found.number.is_some());
        NavEntry { depth, is_folded, ..self.entry(page) }
    }

    /// A part's chapters, as far as a short list goes.
    fn first_chapters(&self, part: usize) -> Vec<NavEntry<'a>> {
        let found = &self.course.pages[part];
        let all = if found.is_part { &found.children[..] } else { &[] };
        let more = || NavEntry { more: true, ..self.entry(part) };
        let shown = all.iter().take(MOST_SIBLINGS).map(|chapter| self.entry(*chapter));
        shown.chain((all.len() > MOST_SIBLINGS).then(more)).collect()
    }

    pub(super) fn trail(&self, page: usize) -> Vec<NavEntry<'a>> {
        self.course.ancestors(page).into_iter().skip(1).map(|section| self.entry(section)).collect()
    }

    /// The pages before and after, passing over those that only list others.
    pub(super) fn neighbours(&self, page: usize) -> [Option<NavEntry<'a>>; 2] {
        let pages = &self.course.pages[..self.course.pages[0].end];
        let is_read = |index: &usize| {
            page < pages.len()
                && pages[*index].is_whole()
                && (!pages[*index].is_generated() || pages[*index].role == Role::Glossary)
        };
        [(0..page).rev().find(is_read), (page + 1..pages.len()).find(is_read)]
            .map(|found| found.map(|page| self.entry(page)))
    }

    pub(super) fn contents(&mut self, section: usize) -> Vec<NavEntry<'a>> {
        let pages = &self.course.pages;
        let described = pages[section].children.iter().map(|&child| {
            let description_html =
                Some(self.html(Scope::new(child, Form::Label), &pages[child].lesson.description));
            NavEntry { description_html, chapters: self.first_chapters(child), ..self.entry(child) }
        });
        described.collect()
    }

    /// Every page of a book, for its first page.
    pub(super) fn chapters(&self, section: usize) -> Vec<NavEntry<'a>> {
        let course = self.course;
        let top = course.ancestors(section).len() + 1;
        (section + 1..course.pages[section].end)
            .map(|page| NavEntry { depth: course.ancestors(page).len() - top, ..self.entry(page) })
            .collect()
    }

    /// The two highest levels below the title.
    pub(super) fn headings(&mut self, page: usize) -> Vec<HeadingEntry<'a>> {
        let scope = Scope::new(page, Form::Label);
        let lesson = self.lesson(scope);
        if !self.course.pages[page].is_whole() {
            return Vec::new();
        }
        let headings =
            &lesson.headings[usize::from(lesson.has_heading).min(lesson.headings.len())..];
        let top = headings.iter().map(|(level, _)| *level).min().unwrap_or(2);
        let shown = headings
            .iter()
            .filter(|(level, _)| *level <= top + 1)
            .map(|(level, target)| (level, &lesson.targets.all[*target]));
        shown
            .map(|(level, target)| HeadingEntry {
                level: level + 2 - top,
                id: &target.id,
                html: self.html(scope, &target.title),
            })
            .filter(|heading| !heading.html.is_empty())
            .collect()
    }
}
