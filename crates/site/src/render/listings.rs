//! What is gathered from the whole course: the glossary and the sitemap.

use serde::Serialize;

use super::Output;
use super::navigation::NavEntry;
use super::writer::{Form, Scope, Writer};
use crate::lesson::{Kind, Node, plain_text};
use crate::resolve::{Role, natural_order};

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
