//! Bringing the built page's widgets and questions to life. Only this module and
//! `question::live` touch the browser.

mod animation;
pub(crate) mod dom;
mod events;
mod host;
mod patch;
mod pointer;
mod share;
mod sound;

use std::cell::RefCell;
use std::rc::Rc;

use host::Host;
use wasm_bindgen::prelude::*;
use web_sys::Element;

use crate::{Wording, question};

type Shared = Rc<RefCell<Host>>;

thread_local! {
    static HOSTS: RefCell<Vec<Shared>> = const { RefCell::new(Vec::new()) };
}

/// Mounts every widget and question in the page that is not live yet.
#[wasm_bindgen]
pub fn mount(wording: &str) {
    let wording = Rc::new(Wording::from_table(wording));
    // A live preview replaces widgets that have changed.
    HOSTS.with_borrow_mut(|hosts| hosts.retain(|host| host.borrow().root.is_connected()));
    for root in dom::in_page(":is([data-widget],[data-question]):not([data-state=live])") {
        let mounted = match root.has_attribute("data-widget") {
            true => mount_widget(&root, &wording),
            false => question::live::mount(&root, &wording),
        };
        root.set_attribute("data-state", if mounted.is_some() { "live" } else { "failed" }).ok();
    }
    // The built text shows what a prediction conceals, and a live preview may have replaced it.
    HOSTS.with_borrow(|hosts| hosts.iter().for_each(|host| host.borrow().write_values()));
}

fn mount_widget(root: &Element, wording: &Rc<Wording>) -> Option<()> {
    let host = Rc::new(RefCell::new(Host::new(root, wording)?));
    events::connect(&host);
    HOSTS.with_borrow_mut(|hosts| hosts.push(host));
    Some(())
}

/// The value of `ID.NAME` as the reader has that widget set now.
pub(crate) fn shown_by_widget(reference: &str) -> Option<f64> {
    let (id, name) = reference.split_once('.')?;
    HOSTS.with_borrow(|hosts| {
        let host = hosts.iter().find(|host| host.borrow().root.id() == id)?.borrow();
        host.model.quantity(name).map(|(value, _)| value)
    })
}
