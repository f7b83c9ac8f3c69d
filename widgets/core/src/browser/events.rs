//! From the browser's events to a widget's messages.

use wasm_bindgen::JsCast;
use web_sys::js_sys::Array;
use web_sys::{CustomEvent, Element, Event, HtmlElement, KeyboardEvent};

use super::host::{Host, Shared};
use super::pointer::Phase;
use super::{address, dom, frames};
use crate::message::{Control, Key, Message};
use crate::widget::Redraw;

/// Its `detail` is an array that holds a quantity's name. The widget adds the value.
pub(super) const ASK: &str = "carom:ask";

type Handler = fn(&mut Host, &Event, &Element);

/// The loader sends those that start with `carom:`, except for [`ASK`].
const HANDLERS: [(&str, Handler); 16] = [
    ("input", input),
    ("change", settle),
    ("focusin", |host, _, target| send(host, host.control_of(target).map(Message::Focus))),
    ("keydown", key),
    ("toggle", fold),
    ("click", |host, event, target| point(host, Phase::Click, event, target)),
    ("pointerdown", |host, event, target| point(host, Phase::Down, event, target)),
    ("pointermove", |host, event, target| point(host, Phase::Move, event, target)),
    ("pointerout", |host, event, target| point(host, Phase::Out, event, target)),
    ("pointerup", |host, event, target| point(host, Phase::End, event, target)),
    ("pointercancel", |host, event, target| point(host, Phase::End, event, target)),
    ("lostpointercapture", |host, event, target| point(host, Phase::End, event, target)),
    ("carom:seen", |host, _, _| send(host, Some(Message::Seen))),
    ("carom:unseen", |host, _, _| send(host, Some(Message::Unseen))),
    ("carom:link", |host, _, _| send(host, address::settings_for(&host.root).map(Message::Follow))),
    (ASK, answer),
];

pub(super) fn connect(shared: &Shared) {
    let root = shared.borrow().root.clone();
    for (kind, handler) in HANDLERS {
        let shared = shared.clone();
        dom::listen(&root, kind, move |event| {
            // Changing the page can itself cause an event, which is of no interest.
            if let (Ok(mut host), Some(target)) = (shared.try_borrow_mut(), event.target()) {
                handler(&mut host, &event, target.unchecked_ref());
                frames::wake(&shared, &mut host);
            }
        });
    }
}

fn send(host: &mut Host, message: Option<Message>) {
    if let Some(message) = message {
        host.send(message);
    }
}

fn input(host: &mut Host, _: &Event, target: &Element) {
    let text = dom::as_input(target).value();
    send(host, host.control_of(target).map(|control| Message::Input(control, text)));
    host.correct(target);
}

fn settle(host: &mut Host, _: &Event, target: &Element) {
    send(host, host.control_of(target).map(Message::Settle));
}

fn fold(host: &mut Host, _: &Event, target: &Element) {
    if let Some(Control::Panel(panel)) = host.control_of(target) {
        host.send(Message::Fold { panel, is_open: target.has_attribute("open") });
    }
}

fn point(host: &mut Host, phase: Phase, event: &Event, target: &Element) {
    let control = host.control_of(target);
    let message = host.pointer.follow(phase, event.unchecked_ref(), target, control);
    // A finger does not bring the focus with it.
    if let Some(Message::Grab) = message {
        send(host, control.map(Message::Focus));
    }
    send(host, message);
}

fn key(host: &mut Host, event: &Event, target: &Element) {
    let event: &KeyboardEvent = event.unchecked_ref();
    let (Some(control), Some(key)) = (host.control_of(target), key_of(event)) else { return };
    // A held Enter would commit to a guess, and then take it back.
    if key == Key::Enter && event.repeat() {
        return event.prevent_default();
    }
    if host.send(Message::Key(control, key)) == Redraw::Nothing {
        return;
    }
    event.prevent_default();
    // Committing to a guess takes its box and its handle away, and the focus must not go with them.
    if key == Key::Enter && dom::first(&host.root, ".widget-guess input").is_none() {
        let button = dom::first(&host.root, ".widget-predict > button");
        button.and_then(|button| button.unchecked_ref::<HtmlElement>().focus().ok());
    }
}

fn key_of(event: &KeyboardEvent) -> Option<Key> {
    if event.alt_key() || event.ctrl_key() || event.meta_key() {
        return None;
    }
    Some(match event.key().as_str() {
        "ArrowLeft" => Key::Left,
        "ArrowRight" => Key::Right,
        "ArrowUp" => Key::Up,
        "ArrowDown" => Key::Down,
        "PageUp" => Key::PageUp,
        "PageDown" => Key::PageDown,
        "Home" => Key::Home,
        "End" => Key::End,
        "Enter" => Key::Enter,
        _ => return None,
    })
}

fn answer(host: &mut Host, event: &Event, _: &Element) {
    let exchange: Array = event.unchecked_ref::<CustomEvent>().detail().unchecked_into();
    let name = exchange.get(0).as_string().unwrap_or_default();
    if let Some((value, _)) = host.widget.quantity(&name) {
        exchange.push(&value.into());
    }
}
