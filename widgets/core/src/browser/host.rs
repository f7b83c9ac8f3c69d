//! One widget in the page, and the elements that show it.

use std::cell::RefCell;
use std::rc::Rc;

use web_sys::Element;

use super::pointer::Pointer;
use super::sound::Speaker;
use super::{address, dom, patch};
use crate::markup::Node;
use crate::message::{Control, Message};
use crate::widget::{Effect, Redraw, Response, Widget};

/// Fired at a widget whenever its values may have changed.
pub(super) const CHANGED: &str = "carom:changed";

pub(super) type Shared = Rc<RefCell<Host>>;

pub(super) struct Host {
    pub root: Element,
    body: Element,
    /// What `body` shows now.
    tree: Node,
    pub widget: Box<dyn Widget>,
    pub pointer: Pointer,
    pub awaits_frame: bool,
    /// In milliseconds.
    pub last_frame: Option<f64>,
    speaker: Speaker,
    live_values: Vec<LiveValue>,
}

/// A place in the lesson's text that follows one of the widget's quantities.
struct LiveValue {
    element: Element,
    name: String,
    text: Option<String>,
}

impl Host {
    pub(super) fn new(root: Element, body: Element, mut widget: Box<dyn Widget>) -> Self {
        widget.update(Message::Mounted);
        let mut host = Self {
            root,
            body,
            // The same code drew the built page.
            tree: widget.view(Redraw::All),
            widget,
            pointer: Pointer::default(),
            awaits_frame: false,
            last_frame: None,
            speaker: Speaker::default(),
            live_values: Vec::new(),
        };
        let early = host.missed_messages();
        let linked = address::settings_for(&host.root).map(Message::Arrive);
        let remembered = address::recall(&host.root, &host.signature()).map(Message::Return);
        for message in linked.into_iter().chain(remembered).chain(early) {
            host.send(message);
        }
        host
    }

    /// Whatever the reader typed, slid or unfolded before the wasm arrived.
    fn missed_messages(&self) -> Vec<Message> {
        let missed = |element: &Element| match self.control_of(element)? {
            Control::Panel(panel) => {
                let is_open = element.has_attribute("open");
                let was_open = self.node_of(element)?.attribute("open").is_some();
                (is_open != was_open).then_some(Message::Fold { panel, is_open })
            }
            control => {
                let input = dom::as_input(element);
                (input.value() != input.default_value())
                    .then(|| Message::Input(control, input.value()))
            }
        };
        dom::all(&self.body, "input, details").iter().filter_map(missed).collect()
    }

    /// What differs whenever the author changes the widget.
    fn signature(&self) -> String {
        self.body.get_attribute("data-options").unwrap_or_default()
    }

    fn node_of(&self, element: &Element) -> Option<&Node> {
        patch::locate(&self.body, &self.tree, element)
    }

    pub(super) fn control_of(&self, element: &Element) -> Option<Control> {
        self.node_of(element)?.control
    }

    /// Gives the widget a message, and says how much that changed.
    pub(super) fn send(&mut self, message: Message) -> Redraw {
        let response = self.widget.update(message);
        let redraw = response.redraw;
        self.obey(response);
        redraw
    }

    pub(super) fn obey(&mut self, response: Response) {
        if response.redraw != Redraw::Nothing {
            patch::patch(&self.body, &mut self.tree, self.widget.view(response.redraw));
        }
        if matches!(response.redraw, Redraw::Numbers | Redraw::All) {
            self.write_live_values();
            web_sys::Event::new(CHANGED).and_then(|it| self.root.dispatch_event(&it)).ok();
        }
        match response.effect {
            Some(Effect::PrepareSound) => self.speaker.prepare(),
            Some(Effect::Clack(loudness)) => self.speaker.clack(loudness).unwrap_or(()),
            Some(Effect::ShareLink) => {
                self.share(address::link(&self.root, &self.widget.settings()))
            }
            Some(Effect::ShareEmbed) => {
                self.share(address::snippet(&self.root, &self.widget.settings()))
            }
            Some(Effect::ToggleFullScreen) => dom::toggle_full_screen(&self.root),
            Some(Effect::Remember(settings)) => {
                address::remember(&self.root, &self.signature(), &settings)
            }
            None => {}
        }
    }

    /// A value that was refused leaves the tree as it was, and the input out of step with it.
    pub(super) fn correct(&self, input: &Element) {
        if let Some(node) = self.node_of(input) {
            patch::sync_value(input, node);
        }
    }

    fn share(&mut self, text: Option<String>) {
        let Some(text) = text else { return };
        self.send(Message::Shared { text: text.clone(), is_copied: false });
        if dom::first(&self.body, ".widget-shared").is_some_and(|field| address::copy(&field)) {
            self.send(Message::Shared { text, is_copied: true });
        }
    }

    pub(super) fn find_live_values(&mut self) {
        let prefix = self.root.id() + ".";
        let follows = |element: Element| {
            let name = element.get_attribute("data-value-of")?.strip_prefix(&prefix)?.to_owned();
            Some(LiveValue { text: element.text_content(), element, name })
        };
        self.live_values =
            dom::in_page("[data-value-of]").into_iter().filter_map(follows).collect();
        self.write_live_values();
    }

    fn write_live_values(&mut self) {
        for value in &mut self.live_values {
            let text = self.widget.value_text(&value.name);
            if text.is_some() && text != value.text {
                value.element.set_text_content(text.as_deref());
                value.text = text;
            }
        }
    }
}
