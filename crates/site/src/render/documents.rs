//! Each kind of HTML file: a lesson's page, a book, a widget alone and a moved lesson's old address.

use std::mem::take;

use super::variables::Document;
use super::writer::{Mode, Scope, Writer};
use crate::html::escaped;
use crate::lesson::Part;
use crate::resolve::Role;

/// Typeset math is about this many times the size of its source.
const GROWTH: usize = 24;

impl Writer<'_> {
    pub(super) fn page(&mut self, page: usize) -> String {
        self.own = Some(page);
        let scope = Scope::new(page, Mode::Full);
        let (lesson, role) = (self.lesson(scope), self.site.course.pages[page].role);
        // These show only as labels, where problems pass in silence.
        for prose in lesson
            .front
            .title
            .as_ref()
            .map(|_| &lesson.title)
            .into_iter()
            .chain([&lesson.description])
        {
            self.html(scope, prose);
        }
        let body = self.body(page);
        let mut described = self.described(page, body);
        described.headings = self.headings(page);
        described.contents = self.contents(if role == Role::NotFound { 0 } else { page });
        let [previous, next] = self.neighbours(page);
        let document = Document {
            nav: self.nav(page),
            trail: self.trail(page),
            previous,
            next,
            ..self.document(described)
        };
        self.diagnostics.extend(lesson.locate(take(&mut self.problems)));
        self.template("page.html", &document)
    }

    fn body(&mut self, page: usize) -> String {
        let (scope, found) = (Scope::new(page, Mode::Full), &self.site.course.pages[page]);
        match found.role {
            Role::Glossary => self.glossary(),
            Role::NotFound if found.is_generated() => {
                format!("<p>{}</p>\n", escaped(self.string("page", "not_found_text")))
            }
            _ => {
                let mut html =
                    String::with_capacity((found.lesson.text.len() * GROWTH).min(1 << 20));
                self.write(scope, &found.lesson.body, &mut html);
                self.footnotes(scope, &mut html);
                html
            }
        }
    }

    /// The chapters of a book that is not `bound` have no bodies: a script fetches them.
    pub(super) fn book(&mut self, section: usize, bound: bool) -> String {
        let pages = section..self.site.course.pages[section].end;
        self.book = pages.clone();
        let mut chapters = Vec::new();
        for page in
            pages.filter(|page| *page > section || !self.site.course.pages[*page].is_generated())
        {
            let body = if bound { self.body(page) } else { String::new() };
            chapters.push(self.described(page, body));
        }
        let mut cover = self.described(section, String::new());
        cover.contents = self.chapters(section);
        let document = Document { chapters, ..self.document(cover) };
        self.template(if bound { "book.html" } else { "unbound-book.html" }, &document)
    }

    pub(super) fn embed(&mut self, page: usize, widget: usize) -> String {
        let scope = Scope::new(page, Mode::Full);
        let caption = self.lesson(scope).parts.iter().find_map(|part| match part {
            Part::Widget { widget: found, caption } if *found == widget => Some(caption),
            _ => None,
        });
        let body = self.widget(scope, widget, caption.expect("each widget has its part"));
        let described = self.described(page, body);
        let document = self.document(described);
        self.template("embed.html", &document)
    }

    pub(super) fn redirect(&mut self, page: usize) -> String {
        let described = self.described(page, String::new());
        let document = self.document(described);
        self.template("redirect.html", &document)
    }
}
