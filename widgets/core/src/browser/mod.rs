//! Bringing the built page's widgets to life. Nothing else in the core touches the browser.

mod address;
pub mod dom;
mod events;
mod frames;
mod host;
mod patch;
mod pointer;
mod sound;

use std::cell::RefCell;
use std::rc::Rc;

use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
pub use web_sys::Element;
use web_sys::js_sys::Array;
use web_sys::{CustomEvent, CustomEventInit};

use self::host::{Host, Shared};
use crate::widget::{Remedy, Surroundings, Widget};
use crate::wording::Wording;

/// Makes the widget of this name again, from the built page's `.widget-body`.
pub type Revive = fn(&str, &Element, Surroundings) -> Option<Box<dyn Widget>>;

thread_local! {
    static HOSTS: RefCell<Vec<Shared>> = const { RefCell::new(Vec::new()) };
}

/// Mounts the widget at `root`, if it has one of these `names`.
pub fn mount(root: &Element, names: &[&str], wording: &Wording, revive: Revive) {
    let Some(name) = root.get_attribute("data-widget").filter(|it| names.contains(&it.as_str()))
    else {
        return;
    };
    let host = host_for(root, &name, wording, revive).map(|host| Rc::new(RefCell::new(host)));
    dom::mark_mounted(root, host.is_some());
    if let Some(host) = host {
        events::connect(&host);
        host.borrow_mut().find_live_values();
        // It may have a run to finish working out.
        frames::wake(&host, &mut host.borrow_mut());
        HOSTS.with_borrow_mut(|hosts| hosts.push(host));
    }
}

/// What the build packed into an attribute of a widget's `body`.
///
/// It is `Pack::unpack` with the browser's own base64, which saves 2 KB.
pub fn unpack<T: serde::de::DeserializeOwned>(body: &Element, attribute: &str) -> Option<T> {
    let standard = |character| match character {
        '-' => '+',
        '_' => '/',
        other => other,
    };
    let text: String = body.get_attribute(attribute)?.chars().map(standard).collect();
    let bytes: Vec<_> = web_sys::window()?.atob(&text).ok()?.chars().map(|it| it as u8).collect();
    postcard::from_bytes(&bytes).ok()
}

/// Catches up with a live preview, which replaces widgets and the text that follows them.
pub fn refresh() {
    HOSTS.with_borrow_mut(|hosts| hosts.retain(|host| host.borrow().root.is_connected()));
    HOSTS.with_borrow(|hosts| hosts.iter().for_each(|host| host.borrow_mut().find_live_values()));
}

fn host_for(root: &Element, name: &str, wording: &Wording, revive: Revive) -> Option<Host> {
    let remedy = |link: &Element| {
        Some(Remedy {
            label: link.get_attribute("data-remedy")?,
            url: link.get_attribute("href")?,
            title: link.text_content()?,
        })
    };
    let body = dom::first(root, ".widget-body")?;
    let pictures = body.get_attribute("data-pictures").unwrap_or_default();
    let surroundings = Surroundings {
        wording: wording.clone(),
        remedies: dom::all(root, "[data-remedy]").iter().filter_map(remedy).collect(),
        pictures: pictures.split('\n').map(str::to_owned).collect(),
        prefers_stillness: dom::prefers_stillness(),
        is_embed: address::is_embed(root),
    };
    let widget = revive(name, &body, surroundings)?;
    Some(Host::new(root.clone(), body, widget))
}

/// The value of `ID.NAME` as the reader has that widget set now, if it is live.
///
/// The widget may run in another family's module, so it is asked by an event.
pub fn ask_widget(reference: &str) -> Option<f64> {
    let (id, name) = reference.split_once('.')?;
    let exchange = Array::of1(&name.into());
    let init = CustomEventInit::new();
    init.set_detail(&exchange);
    let event = CustomEvent::new_with_event_init_dict(events::ASK, &init).ok()?;
    dom::document()?.get_element_by_id(id)?.dispatch_event(&event).ok()?;
    exchange.get(1).as_f64()
}

/// Calls `react` after each change to the widget of `ID.NAME`, once that widget can be asked again.
pub fn watch_widget(reference: &str, react: impl Fn() + 'static) {
    let Some(((id, _), document)) = reference.split_once('.').zip(dom::document()) else { return };
    let id = id.to_owned();
    let react = Closure::wrap(Box::new(react) as Box<dyn Fn()>).into_js_value();
    // On the document, since a live preview replaces widgets.
    dom::listen(&document, host::CHANGED, move |event| {
        let is_watched = event.target().is_some_and(|it| it.unchecked_ref::<Element>().id() == id);
        if let Some(window) = web_sys::window().filter(|_| is_watched) {
            window.queue_microtask(react.unchecked_ref());
        }
    });
}
