//! Short ways to reach the page.

use wasm_bindgen::prelude::*;
use web_sys::{Document, Element, Event, EventTarget};

pub(super) fn document() -> Option<Document> {
    web_sys::window()?.document()
}

pub(crate) fn all(root: &Element, selector: &str) -> Vec<Element> {
    let Ok(list) = root.query_selector_all(selector) else { return Vec::new() };
    (0..list.length()).filter_map(|index| list.item(index)).map(JsCast::unchecked_into).collect()
}

pub(super) fn in_page(selector: &str) -> Vec<Element> {
    let page = document().and_then(|document| document.document_element());
    page.map(|page| all(&page, selector)).unwrap_or_default()
}

pub(crate) fn listen(target: &EventTarget, kind: &str, handler: impl Fn(Event) + 'static) {
    let handler = Closure::wrap(Box::new(handler) as Box<dyn Fn(Event)>).into_js_value();
    target.add_event_listener_with_callback(kind, handler.unchecked_ref()).ok();
}

pub(super) fn prefers_stillness() -> bool {
    let query =
        web_sys::window().and_then(|it| it.match_media("(prefers-reduced-motion: reduce)").ok());
    query.flatten().is_some_and(|query| query.matches())
}

/// The window's width and height.
pub(super) fn viewport() -> Option<(f64, f64)> {
    let window = web_sys::window()?;
    Some((window.inner_width().ok()?.as_f64()?, window.inner_height().ok()?.as_f64()?))
}
