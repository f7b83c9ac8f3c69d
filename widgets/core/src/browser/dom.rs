//! Short ways to reach the page.

use wasm_bindgen::prelude::*;
use web_sys::{Document, Element, Event, EventTarget, HtmlInputElement};

pub fn document() -> Option<Document> {
    web_sys::window()?.document()
}

pub fn first(root: &Element, selector: &str) -> Option<Element> {
    root.query_selector(selector).ok()?
}

pub fn all(root: &Element, selector: &str) -> Vec<Element> {
    let Ok(list) = root.query_selector_all(selector) else { return Vec::new() };
    (0..list.length()).filter_map(|index| list.item(index)).map(JsCast::unchecked_into).collect()
}

pub fn in_page(selector: &str) -> Vec<Element> {
    let page = document().and_then(|document| document.document_element());
    page.map(|page| all(&page, selector)).unwrap_or_default()
}

/// Listens as events go down to their targets, since some never come back up.
pub fn listen(target: &EventTarget, kind: &str, handler: impl Fn(Event) + 'static) {
    let handler = Closure::wrap(Box::new(handler) as Box<dyn Fn(Event)>).into_js_value();
    target.add_event_listener_with_callback_and_bool(kind, handler.unchecked_ref(), true).ok();
}

pub fn mark_mounted(root: &Element, is_live: bool) {
    root.set_attribute("data-state", if is_live { "live" } else { "failed" }).ok();
}

pub(super) fn as_input(element: &Element) -> &HtmlInputElement {
    element.unchecked_ref()
}

pub(super) fn prefers_stillness() -> bool {
    let query =
        web_sys::window().and_then(|it| it.match_media("(prefers-reduced-motion: reduce)").ok());
    query.flatten().is_some_and(|query| query.matches())
}

pub(super) fn is_in_window(x: f64, y: f64) -> bool {
    let within = |place: f64, size: Result<JsValue, JsValue>| {
        size.ok().and_then(|size| size.as_f64()).is_some_and(|size| (0.0..size).contains(&place))
    };
    web_sys::window().is_some_and(|it| within(x, it.inner_width()) && within(y, it.inner_height()))
}

pub(super) fn toggle_full_screen(element: &Element) {
    match document() {
        Some(document) if document.fullscreen_element().is_some() => document.exit_fullscreen(),
        _ => element.request_fullscreen().unwrap_or(()),
    }
}
