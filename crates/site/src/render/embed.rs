//! One widget alone, for another site's `<iframe>`.

use super::medium::Medium;
use super::writer::{Form, Scope, Writer};
use super::{Output, Renderer};
use crate::lesson::Lesson;

struct Embed<'a> {
    page: usize,
    /// Set if the widget is only on the slides.
    deck: Option<&'a Lesson>,
}

impl Medium for Embed<'_> {
    fn edition_of(&self, page: usize) -> Option<&Lesson> {
        self.deck.filter(|_| page == self.page)
    }
}

pub(super) fn render(renderer: &Renderer, path: &str, page: usize, widget: usize) -> Output {
    let lesson = &renderer.course.pages[page].lesson;
    let deck = lesson.deck.as_deref().filter(|_| lesson.widgets[widget].node.is_none());
    let medium = Embed { page, deck };
    let mut writer = Writer::new(renderer, path, &medium);
    let scope = Scope::new(page, Form::Full);
    let node = writer.lesson(scope).widgets[widget].node.as_ref();
    let body = writer.widget(scope, node.expect("only a widget that is shown has an embed"));
    let described = writer.described(page, body);
    let document = writer.document(described);
    writer.finish("embed.html", &document)
}
