//! From the browser's events to a widget's actions.

use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlInputElement, KeyboardEvent};

use super::host::Host;
use super::{Shared, animation, dom, patch};
use crate::state::{Action, GUESS, TICKS};

/// The loader sends the last two: when the picture first comes into view, and after a link.
const KINDS: &str = "input change click keydown pointerdown pointermove pointerup pointercancel pointerout lostpointercapture carom:seen carom:link";

pub(super) fn connect(shared: &Shared) {
    let root = shared.borrow().root.clone();
    for kind in KINDS.split(' ') {
        let shared = shared.clone();
        dom::listen(&root, kind, move |event| {
            // Changing the page can itself cause an event, which is of no interest.
            let Ok(mut host) = shared.try_borrow_mut() else { return };
            let target: Option<Element> = event.target().map(JsCast::unchecked_into);
            if let Some(target) =
                target.filter(|target| host.handle(kind, &event, target).is_some())
            {
                host.render();
                // A value that was refused leaves the tree as it was, and the slider out of step.
                if let Some(node) = patch::locate(&host.body, &host.tree, &target) {
                    patch::sync_value(&target, node);
                }
                animation::wake(&shared, &mut host);
            }
        });
    }
}

impl Host {
    /// Gives `None` if nothing has changed.
    fn handle(&mut self, kind: &str, event: &Event, target: &Element) -> Option<()> {
        match kind {
            "carom:seen" => return self.preview(),
            "carom:link" => {
                self.follow_link()?;
                self.replay();
            }
            "input" => {
                let text = target.unchecked_ref::<HtmlInputElement>().value();
                self.model.input(self.action_of(target)?, &text, self.wording.mark);
            }
            "change" => match self.action_of(target)? {
                Action::Slide(index) | Action::Enter(index) if index != GUESS => self.replay()?,
                _ => return None,
            },
            "keydown" => self.key(event.unchecked_ref(), self.action_of(target)?)?,
            "click" if self.action_of(target) != Some(Action::Point) => {
                return self.press(self.action_of(target)?);
            }
            _ => self.pointer(kind, event.unchecked_ref(), target)?,
        }
        (self.shared, self.is_preview) = (None, false);
        Some(())
    }

    fn key(&mut self, event: &KeyboardEvent, action: Action) -> Option<()> {
        if event.alt_key() || event.ctrl_key() || event.meta_key() {
            return None;
        }
        let key = event.key();
        if key == "Enter" && matches!(action, Action::Enter(GUESS) | Action::Drag(_)) {
            // The box or handle is about to go, and the focus must not go with it.
            let button = dom::all(&self.body, ".widget-predict > button").pop()?;
            if self.model.simulation().filter(|state| state.concealed)?.guess.is_some() {
                button.unchecked_ref::<HtmlInputElement>().focus().ok();
            }
            event.prevent_default();
            return self.press(Action::Commit);
        }
        self.model.key(action, &key).then(|| event.prevent_default())
    }

    fn press(&mut self, action: Action) -> Option<()> {
        match action {
            Action::Slide(_)
            | Action::Enter(_)
            | Action::Drag(_)
            | Action::Scrub
            | Action::Rate => return None,
            Action::CopyLink | Action::Embed => return self.share(action),
            Action::FullScreen => return self.toggle_full_screen(),
            Action::Sound => self.prepare_sound(),
            _ => {}
        }
        (self.shared, self.is_preview) = (None, false);
        if self.model.press(action) && self.replay().is_none() && action == Action::Commit {
            self.model.simulation()?.seek(TICKS / 5.0);
        }
        Some(())
    }

    fn toggle_full_screen(&self) -> Option<()> {
        let document = dom::document()?;
        match document.fullscreen_element() {
            Some(_) => document.exit_fullscreen(),
            None => self.root.request_fullscreen().ok()?,
        }
        Some(())
    }
}
