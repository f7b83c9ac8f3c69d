//! The order and nesting of the pages. Folders make an outline, `nav` reorders it, and pages are read off it.

mod folders;
mod nav;
mod tree;

use std::sync::Arc;

pub(crate) use self::folders::natural_order;
pub(super) use self::nav::Nav;
use self::tree::Outline;
use super::page::{Page, Role};
use super::place::Placed;
use crate::config::Config;
use crate::folder::Layout;
use crate::lesson::Lesson;
use crate::theme::Look;

const GLOSSARY: &str = "glossary.html";
const NOT_FOUND: &str = "404.html";

/// Every page in reading order, with those that carom adds. No two lessons may have one URL.
pub(super) fn pages(
    mut lessons: Vec<Placed>,
    nav: &Nav,
    layout: &Layout,
    config: &Config,
    look: &Look,
) -> Vec<Page> {
    let titled = |key| Arc::new(Lesson::contents_page(look.strings.get("page", key)));
    let not_found = match lessons.iter().position(|placed| placed.url == NOT_FOUND) {
        Some(own) => Some(lessons.remove(own).lesson),
        None => config.base_url.as_ref().map(|_| titled("not_found")),
    };
    let mut pages = Vec::with_capacity(lessons.len() + 3);

    let home_name = config.title.as_deref().unwrap_or(look.strings.get("page", "contents"));
    let mut outline = folders::outline(home_name, layout, lessons);
    nav.reorder(&mut outline);
    flatten(outline, None, &mut pages);
    for (number, page) in pages.iter_mut().filter(|page| page.role == Role::Lesson).enumerate() {
        page.number = Some(number + 1);
    }

    let has_terms = pages.iter().any(|page| page.terms().next().is_some());
    if has_terms && !pages.iter().any(|page| page.url == GLOSSARY) {
        let glossary =
            append(&mut pages, titled("glossary"), GLOSSARY.to_owned(), Role::Glossary, Some(0));
        pages[0].children.push(glossary);
        pages[0].end = pages.len();
    }
    if let Some(lesson) = not_found {
        append(&mut pages, lesson, NOT_FOUND.to_owned(), Role::NotFound, None);
    }
    pages
}

fn flatten(outline: Outline, parent: Option<usize>, pages: &mut Vec<Page>) -> usize {
    let Outline { name, url, lesson, role, children } = outline;
    let lesson = lesson.unwrap_or_else(|| Arc::new(Lesson::contents_page(&name)));
    let page = append(pages, lesson, url, role, parent);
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
        number: None,
        is_draft: false,
        parent,
        children: Vec::new(),
        end,
    });
    end - 1
}
