//! One widget alone, for another site's `<iframe>`.

use super::medium::Detached;
use super::writer::{Form, Scope, Writer};
use super::{Output, Renderer};

pub(super) fn render(renderer: &Renderer, path: &str, page: usize, widget: usize) -> Output {
    let mut writer = Writer::new(renderer, path, &Detached);
    let scope = Scope::new(page, Form::Full);
    let node = writer.lesson(scope).widgets[widget].node.as_ref();
    let body = writer.widget(scope, node.expect("only a widget that is shown has an embed"));
    let described = writer.described(page, body);
    let document = writer.document(described);
    writer.finish("embed.html", &document)
}
