//! A lesson's own page, and the page at an address that it used to have.

use super::medium::{Detached, Medium};
use super::variables::Document;
use super::writer::{Form, Scope, Writer};
use super::{Output, Renderer};
use crate::resolve::Role;

struct OwnPage(usize);

impl Medium for OwnPage {
    fn own_page(&self) -> Option<usize> {
        Some(self.0)
    }
}

pub(super) fn render(renderer: &Renderer, path: &str, page: usize) -> Output {
    let medium = OwnPage(page);
    let mut writer = Writer::new(renderer, path, &medium);
    let scope = Scope::new(page, Form::Full);
    let lesson = writer.lesson(scope);
    // These show only as labels, where problems pass in silence.
    if lesson.front.title.is_some() {
        writer.html(scope, &lesson.title);
    }
    writer.html(scope, &lesson.description);

    let link = writer.link_to_slides(page);
    let body = writer.body_with(page, &link);
    let mut described = writer.described(page, body);
    let is_not_found = renderer.course.pages[page].role == Role::NotFound;
    described.headings = writer.headings(page);
    described.contents = writer.contents(if is_not_found { 0 } else { page });
    let [previous, next] = writer.neighbours(page);
    let document = Document {
        nav: writer.nav(page),
        trail: writer.trail(page),
        previous,
        next,
        ..writer.document(described)
    };
    writer.finish("page.html", &document)
}

pub(super) fn redirect(renderer: &Renderer, path: &str, page: usize) -> Output {
    let mut writer = Writer::new(renderer, path, &Detached);
    let described = writer.described(page, String::new());
    let document = writer.document(described);
    writer.finish("redirect.html", &document)
}
