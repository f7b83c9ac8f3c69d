//! What is gathered from the whole course: the glossary, the sitemap and the search index.

use carom_search::Section;
use serde::Serialize;

use super::Output;
use super::navigation::NavEntry;
use super::writer::{Form, Scope, Writer};
use crate::lesson::{Kind, Node, plain_text};
use crate::resolve::{Course, Page, Role, SEARCH_FOLDER, natural_order};

#[derive(Serialize)]
struct Glossary<'a> {
    terms: Vec<Term<'a>>,
}

#[derive(Serialize)]
struct Term<'a> {
    name: String,
    name_html: String,
    body: String,
    url: String,
    lesson: NavEntry<'a>,
}

#[derive(Serialize)]
struct Sitemap {
    urls: Vec<String>,
}

impl Writer<'_> {
    pub(super) fn glossary(&mut self) -> String {
        let mut terms = Vec::new();
        for (index, page) in self.course.pages.iter().enumerate() {
            let scope = Scope::new(index, Form::Copy);
            for term in page.terms() {
                let [Node { kind: Kind::Callout(callout), .. }] = &term.preview[..] else {
                    continue;
                };
                terms.push(Term {
                    name: plain_text(&term.title),
                    name_html: self.html(scope, &term.title),
                    body: self.html(scope, &callout.body),
                    url: self.href(index, callout.target, "", ""),
                    lesson: self.entry(index),
                });
            }
        }
        terms.sort_by(|a, b| natural_order(&a.name).cmp(natural_order(&b.name)));
        self.template("partials/glossary.html", &Glossary { terms })
    }

    pub(super) fn sitemap(self) -> Output {
        let pages =
            self.course.pages.iter().filter(|page| page.role != Role::NotFound && !page.is_draft);
        let urls = pages.filter_map(|page| self.absolute(&page.url)).collect();
        self.finish("sitemap.xml", &Sitemap { urls })
    }
}

pub(super) fn search_file(course: &Course, path: &str) -> Vec<u8> {
    let mut pages = None;
    let page =
        |number: usize| searched(pages.get_or_insert_with(|| course.searched_pages())[number]);
    let file = course
        .outputs
        .search
        .as_ref()
        .and_then(|index| index.file(&path[SEARCH_FOLDER.len()..], page));
    file.unwrap_or_default().to_vec()
}

fn searched(page: &Page) -> carom_search::Page {
    let lesson = &page.lesson;
    let sections = lesson.passages().into_iter().map(|passage| {
        match passage.heading.map(|target| &lesson.targets.all[target]) {
            Some(heading) => Section {
                id: heading.id.clone(),
                heading: plain_text(&heading.title),
                text: passage.text,
            },
            None => Section { text: passage.text, ..Section::default() },
        }
    });
    carom_search::Page {
        url: page.url.clone(),
        title: plain_text(&lesson.title),
        sections: sections.collect(),
    }
}
