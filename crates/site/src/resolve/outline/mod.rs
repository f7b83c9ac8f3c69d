//! The order and nesting of the pages. Folders and `nav` make an outline, or a project's contents do, and pages are read off it.

mod folders;
mod listed;
mod nav;
mod numbers;
mod stable;
mod tree;

use std::sync::Arc;

pub(crate) use self::folders::natural_order;
use self::listed::Arranged;
pub(super) use self::nav::Nav;
pub(crate) use self::numbers::LessonNumber;
use self::numbers::{Counter, Series};
use self::stable::Places;
use self::tree::Outline;
use super::page::{Page, Presence, Role};
use super::pieces;
use super::place::{self, Placed};
use crate::config::Config;
use crate::diagnostic::Diagnostic;
use crate::folder::Layout;
use crate::lesson::Lesson;
use crate::project::Contents;
use crate::theme::Look;

const GLOSSARY: &str = "glossary.html";
const NOT_FOUND: &str = "404.html";

/// What puts a course's lessons in order.
pub(super) struct Order<'a> {
    pub nav: &'a Nav,
    pub contents: Option<&'a Contents>,
    pub layout: &'a Layout<'a>,
    pub config: &'a Config,
}

impl Order<'_> {
    fn arrange(
        &self,
        home_name: &str,
        lessons: Vec<Placed>,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Arranged {
        let Self { nav, contents, layout, config } = self;
        if let Some(contents) = contents.filter(|_| config.nav.is_empty()) {
            let source = &config.project.source;
            return listed::arrange(contents, source, home_name, layout, lessons, diagnostics);
        }
        let mut outline = folders::outline(home_name, layout, lessons);
        nav.reorder(&mut outline);
        Counter::of(Series::Chapters).run_through(&mut outline.children);
        Arranged { outline, asides: Vec::new() }
    }

    /// The outline once `awaited` are out. What is wrong with it is reported then, and not before.
    fn finished(&self, published: &[Placed], awaited: Vec<Placed>) -> Outline {
        let unreported = &mut Vec::new();
        let mut lessons = [published.to_vec(), awaited].concat();
        lessons.retain(|placed| placed.url != NOT_FOUND);
        if let Some(contents) = self.contents.filter(|_| self.config.nav.is_empty()) {
            pieces::take(&mut lessons, &[], contents, unreported);
        }
        let lessons = place::without_clashes(lessons, &mut Vec::new(), unreported);
        self.arrange("", lessons, unreported).outline
    }
}

/// Every page in reading order, with those that carom adds. No two lessons may have one URL.
/// Those in `awaited` get no page, but their numbers are kept free.
pub(super) fn pages(
    mut lessons: Vec<Placed>,
    awaited: Vec<Placed>,
    order: &Order,
    look: &Look,
    diagnostics: &mut Vec<Diagnostic>,
) -> Vec<Page> {
    let config = order.config;
    let titled = |key| Arc::new(Lesson::contents_page(look.strings.get("page", key)));
    let not_found = match lessons.iter().position(|placed| placed.url == NOT_FOUND) {
        Some(own) => Some(lessons.remove(own).lesson),
        None => config.base_url.as_ref().map(|_| titled("not_found")),
    };
    let mut pages = Vec::with_capacity(lessons.len() + 3);

    let title = config.title.as_ref().or(config.project.title.as_ref());
    let home_name = title.map_or(look.strings.get("page", "contents"), String::as_str);
    let places = (!awaited.is_empty()).then(|| Places::of(&order.finished(&lessons, awaited)));
    let Arranged { mut outline, asides } = order.arrange(home_name, lessons, diagnostics);
    if let Some(places) = places {
        places.apply(&mut outline.children);
    }
    flatten(outline, None, &mut pages);

    let has_terms = pages.iter().any(|page| page.terms().next().is_some());
    let mut urls = pages.iter().map(|page| &page.url).chain(asides.iter().map(|aside| &aside.url));
    if has_terms && !urls.any(|url| url == GLOSSARY) {
        let glossary =
            append(&mut pages, titled("glossary"), GLOSSARY.to_owned(), Role::Glossary, Some(0));
        pages[0].children.push(glossary);
        pages[0].end = pages.len();
    }
    for Placed { lesson, url } in asides {
        append(&mut pages, lesson, url, Role::Lesson, None);
    }
    if let Some(lesson) = not_found {
        append(&mut pages, lesson, NOT_FOUND.to_owned(), Role::NotFound, None);
    }
    pages
}

fn flatten(outline: Outline, parent: Option<usize>, pages: &mut Vec<Page>) -> usize {
    let Outline { name, url, lesson, role, label, number, is_part, children } = outline;
    let lesson = lesson.unwrap_or_else(|| Arc::new(Lesson::contents_page(&name)));
    let page = append(pages, lesson, url, role, parent);
    pages[page].label = label;
    pages[page].number = number;
    pages[page].is_part = is_part;
    pages[page].children =
        children.into_iter().map(|child| flatten(child, Some(page), pages)).collect();
    pages[page].end = pages.len();
    page
}

fn append(
    pages: &mut Vec<Page>,
    lesson: Arc<Lesson>,
    url: String,
    role: Role,
    parent: Option<usize>,
) -> usize {
    let end = pages.len() + 1;
    pages.push(Page {
        lesson,
        url,
        role,
        label: None,
        number: None,
        is_part: false,
        is_draft: false,
        presence: Presence::Whole,
        parent,
        children: Vec::new(),
        end,
    });
    end - 1
}
