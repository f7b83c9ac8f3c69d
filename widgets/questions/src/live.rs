//! Bringing a question's form to life in the browser.

use std::cell::RefCell;
use std::rc::Rc;

use carom_quantities::{Numeric, Pack};
use carom_widgets_core::browser::ask_widget;
use carom_widgets_core::browser::dom::{self, all, listen};
use carom_widgets_core::wording::Wording;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, EventInit, HtmlElement, HtmlInputElement};

use crate::attempts::Attempts;
use crate::reply::{self, Reply};
use crate::text::given_text;

enum Marking {
    Typed(Box<Numeric>),
    /// Whether each choice is right.
    Chosen(Vec<bool>),
}

struct Live {
    root: Element,
    form: Element,
    wording: Wording,
    marking: Marking,
    attempts: Attempts,
}

/// Brings `root` to life, if it is a question.
pub fn mount(root: &Element, wording: &Wording) {
    if root.has_attribute("data-question") {
        dom::mark_mounted(root, mount_one(root, wording).is_some());
    }
}

fn mount_one(root: &Element, wording: &Wording) -> Option<()> {
    let form = all(root, ".question-form").pop()?;
    let marking = match form.get_attribute("data-numeric") {
        Some(packed) => Marking::Typed(Box::new(Numeric::unpack(&packed)?)),
        None => Marking::Chosen(Vec::unpack(&form.get_attribute("data-choices")?)?),
    };
    let live = Live {
        root: root.clone(),
        form: form.clone(),
        wording: wording.clone(),
        marking,
        attempts: Attempts::default(),
    };
    // The reader may have typed before the wasm arrived.
    live.echo();
    let live = Rc::new(RefCell::new(live));
    for kind in ["submit", "input", "click"] {
        let live = live.clone();
        listen(&form, kind, move |event: Event| {
            let Ok(mut live) = live.try_borrow_mut() else { return };
            match kind {
                "submit" => live.check(&event),
                "input" => live.edit(),
                _ => live.press(&event),
            }
        });
    }
    Some(())
}

fn set_hidden(element: &Element, hidden: bool) {
    element.unchecked_ref::<HtmlElement>().set_hidden(hidden);
}

impl Live {
    fn inputs(&self) -> Vec<HtmlInputElement> {
        all(&self.form, "[name=answer]").into_iter().map(JsCast::unchecked_into).collect()
    }

    fn typed(&self) -> String {
        self.inputs().first().map(HtmlInputElement::value).unwrap_or_default()
    }

    fn write(&self, selector: &str, text: &str) {
        for element in all(&self.form, selector) {
            element.set_text_content(Some(text));
        }
    }

    fn check(&mut self, event: &Event) {
        event.prevent_default();
        let inputs = self.inputs();
        let typed = self.typed();
        let reply = match &mut self.marking {
            Marking::Typed(numeric) => {
                for reference in &mut numeric.references {
                    reference.value = ask_widget(&reference.name).unwrap_or(reference.value);
                }
                Reply::to_typed(numeric, &typed, &self.wording)
            }
            Marking::Chosen(right) => {
                let ticked: Vec<_> = inputs.iter().map(HtmlInputElement::checked).collect();
                Reply::to_choices(right, &ticked, &self.wording)
            }
        };
        let reply = self.attempts.count(reply, &self.wording);
        self.root.set_attribute("data-verdict", reply.outcome.name()).ok();
        self.write(".question-verdict", &reply.text);
        self.show_feedback(&reply.feedback);

        let init = EventInit::new();
        init.set_bubbles(true);
        if let Ok(marked) = Event::new_with_event_init_dict("carom:marked", &init) {
            self.root.dispatch_event(&marked).ok();
        }
    }

    fn show_feedback(&self, shown: &[usize]) {
        for (index, feedback) in all(&self.form, ".question-feedback").iter().enumerate() {
            set_hidden(feedback, !shown.contains(&index));
        }
    }

    /// The verdict was on another answer. The feedback stays, to be read while correcting it.
    fn edit(&mut self) {
        self.attempts.change_answer();
        self.write(".question-verdict", "");
        self.echo();
        self.root.remove_attribute("data-verdict").ok();
    }

    fn echo(&self) {
        let Marking::Typed(numeric) = &self.marking else { return };
        let (text, offers) = reply::echo(numeric, &self.typed(), &self.wording);
        self.write(".question-reading > span", &text);
        for (button, offer) in all(&self.form, ".question-reading > button").iter().zip(offers) {
            button.set_text_content(Some(offer.trim()));
            set_hidden(button, offer.is_empty());
        }
    }

    fn press(&mut self, event: &Event) {
        let (Some(target), Some(input)) = (event.target(), self.inputs().pop()) else { return };
        let button: Element = target.unchecked_into();
        if button.matches(".question-reading > button") == Ok(true) {
            input.set_value(&button.text_content().unwrap_or_default());
            input.focus().ok();
            self.edit();
        } else if button.matches(".question-another") == Ok(true) {
            input.set_value("");
            self.edit();
            self.draw(event.time_stamp().to_bits());
        }
    }

    fn draw(&mut self, seed: u64) {
        let Marking::Typed(numeric) = &mut self.marking else { return };
        numeric.draw(seed);
        for (given, value) in numeric.givens() {
            for place in all(&self.root, &format!("[data-given='{}']", given.name)) {
                place.set_text_content(Some(&given_text(given, value, &self.wording)));
            }
        }
        let drawn = reply::drawn(numeric, &self.wording);
        self.write(".question-verdict", &drawn);
        self.show_feedback(&[]);
        self.attempts = Attempts::default();
        // An open solution would give the new answer away.
        if let Some(solution) = dom::first(&self.root, ".callout-solution") {
            solution.remove_attribute("open").ok();
        }
    }
}
