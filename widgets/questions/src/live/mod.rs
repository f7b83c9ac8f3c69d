//! Bringing a question to life in the browser: events go to its [`Session`], which is then shown.

mod form;

use std::cell::RefCell;
use std::rc::Rc;

use carom_quantities::Pack;
use carom_widgets_core::browser::dom::{self, all, listen};
use carom_widgets_core::browser::{ask_widget, watch_widget};
use carom_widgets_core::wording::Wording;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, EventInit, UrlSearchParams};

use self::form::{Form, write};
use crate::marking::{HAS_ALGEBRA, Marking};
use crate::session::{Session, seed_of_address};

/// Fired at a question by whatever keeps progress, once it has set `data-seed` there.
const RESTORE: &str = "carom:restore";

/// Takes an event and its target.
type Handler = fn(&mut Live, &Event, &Element);

const HANDLERS: [(&str, Handler); 4] = [
    ("submit", Live::check),
    ("input", |live, _, target| live.edit(target)),
    ("click", Live::press),
    (RESTORE, |live, _, _| live.restore()),
];

struct Live {
    root: Element,
    /// It holds what the parts share. With no parts, it is the one form.
    shared: Element,
    forms: Vec<Form>,
    session: Session,
    /// The seed that the page's address gives it, which no stored one replaces.
    set_seed: Option<u32>,
}

/// Brings `root` to life, if it is a question that this module can mark.
pub fn mount(root: &Element, wording: &Wording) {
    let can_mark = HAS_ALGEBRA || dom::first(root, "[data-algebra]").is_none();
    if root.has_attribute("data-question") && can_mark {
        let live = Live::find(root, wording);
        dom::mark_mounted(root, live.is_some());
        if let Some(live) = live {
            connect(live);
        }
    }
}

fn connect(mut live: Live) {
    // The reader may have answered, or moved a slider, before the wasm arrived.
    live.catch_up();
    live.restore();
    live.show();
    let root = live.root.clone();
    let references: Vec<_> = live.session.references().map(str::to_owned).collect();
    let live = Rc::new(RefCell::new(live));
    for (kind, handle) in HANDLERS {
        let live = live.clone();
        listen(&root, kind, move |event: Event| {
            let (Ok(mut live), Some(target)) = (live.try_borrow_mut(), event.target()) else {
                return;
            };
            handle(&mut live, &event, target.unchecked_ref());
            live.show();
        });
    }
    for reference in references {
        let live = live.clone();
        watch_widget(&reference, move || {
            if let Ok(mut live) = live.try_borrow_mut() {
                live.session.follow_widgets(ask_widget);
                live.show();
            }
        });
    }
}

fn fire(target: &Element, kind: &str) {
    let init = EventInit::new();
    init.set_bubbles(true);
    if let Ok(event) = Event::new_with_event_init_dict(kind, &init) {
        target.dispatch_event(&event).ok();
    }
}

fn seed_in_address() -> Option<String> {
    let query =
        UrlSearchParams::new_with_str(&web_sys::window()?.location().search().ok()?).ok()?;
    query.get("seed").filter(|text| !text.trim().is_empty())
}

impl Live {
    fn find(root: &Element, wording: &Wording) -> Option<Self> {
        let shared = dom::first(root, "[data-marking]")?;
        let marking = Marking::unpack(&shared.get_attribute("data-marking")?)?;
        let key = shared.get_attribute("data-key")?;
        let forms = all(root, "form[data-index]").into_iter().filter_map(Form::new);
        Some(Self {
            root: root.clone(),
            forms: forms.filter(|form| form.part < marking.parts.len()).collect(),
            shared,
            session: Session::new(marking, wording.clone()),
            set_seed: seed_in_address().map(|text| seed_of_address(&text, &key)),
        })
    }

    fn form_of(&self, target: &Element) -> Option<&Form> {
        self.forms.iter().find(|form| form.element.contains(Some(target)))
    }

    /// Takes in whatever has changed with no event.
    fn catch_up(&mut self) {
        self.session.follow_widgets(ask_widget);
        for form in &self.forms {
            let response = form.response();
            if response != self.session.parts[form.part].response {
                self.session.enter(form.part, response);
            }
        }
    }

    fn restore(&mut self) {
        let stored = self.root.get_attribute("data-seed").and_then(|seed| seed.parse().ok());
        let set = self.set_seed.map(|seed| self.session.seed().unwrap_or(seed));
        if let Some(seed) = set.or(stored) {
            self.session.draw(seed);
        }
    }

    fn check(&mut self, event: &Event, target: &Element) {
        let Some(form) = self.form_of(target) else { return };
        let (part, marked) = (form.part, form.root.clone());
        // Said afresh, so that a screen reader repeats even the same verdict.
        write(&form.element, ".question-verdict", "");
        event.prevent_default();
        self.catch_up();
        self.session.check(part);
        self.show();
        fire(&marked, "carom:marked");
        if marked != self.root && self.session.is_complete() {
            fire(&self.root, "carom:marked");
        }
    }

    fn edit(&mut self, target: &Element) {
        if let Some(form) = self.form_of(target).filter(|form| form.has_input(target)) {
            let (part, response) = (form.part, form.response());
            self.session.enter(part, response);
        }
    }

    fn press(&mut self, event: &Event, target: &Element) {
        if let Ok(Some(button)) = target.closest(".question-reading > button") {
            if let Some(form) = self.form_of(target) {
                form.take_offer(&button);
            }
            self.catch_up();
        } else if target.matches(".question-another") == Ok(true) {
            self.draw_another(event);
        }
    }

    fn draw_another(&mut self, event: &Event) {
        // Under `?seed=`, even the later draws are the same for everyone.
        let repeatable = self.set_seed.and(self.session.seed());
        self.session.draw_another(repeatable.map_or(event.time_stamp().to_bits(), u64::from));
        self.forms.iter().for_each(Form::clear);
        // An open solution would give the new answer away.
        for solution in all(&self.root, ".callout-solution") {
            solution.remove_attribute("open").ok();
        }
        if let (None, Some(seed)) = (self.set_seed, self.session.seed()) {
            self.root.set_attribute("data-seed", &seed.to_string()).ok();
            fire(&self.root, "carom:drawn");
        }
    }

    fn show(&self) {
        let session = &self.session;
        for (name, text) in session.givens() {
            write(&self.root, &["[data-given='", name, "']"].concat(), &text);
        }
        self.forms.iter().for_each(|form| form.show(session));
        let has_parts = self.forms.iter().all(|form| form.root != self.root);
        if has_parts {
            form::set_verdict(&self.root, session.is_complete().then_some("right"));
        }
        if has_parts || !session.notice.is_empty() {
            write(&self.shared, ".question-verdict", &session.notice);
        }
    }
}
