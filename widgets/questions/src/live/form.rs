//! The form of one part in the page: reading the response in it, and showing how that fared.

use carom_widgets_core::browser::dom::{self, all};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, HtmlInputElement};

use crate::marking::HAS_ALGEBRA;
use crate::reply::{Echo, Outcome};
use crate::session::{Response, Session};

pub(super) struct Form {
    /// Its index among the question's parts.
    pub part: usize,
    /// What takes the verdict: the part, or a question that has none.
    pub root: Element,
    pub element: Element,
    /// These three are in the order of the built page, however the choices have been shuffled since.
    inputs: Vec<HtmlInputElement>,
    choices: Vec<Element>,
    feedback: Vec<Element>,
}

/// Text that is the same is left alone, so that a screen reader does not repeat it.
pub(super) fn write(within: &Element, selector: &str, text: &str) {
    for element in all(within, selector) {
        if element.text_content().as_deref() != Some(text) {
            element.set_text_content(Some(text));
        }
    }
}

pub(super) fn set_verdict(root: &Element, verdict: Option<&str>) {
    match verdict {
        Some(verdict) => root.set_attribute("data-verdict", verdict).ok(),
        None => root.remove_attribute("data-verdict").ok(),
    };
}

fn set_hidden(element: &Element, hidden: bool) {
    element.unchecked_ref::<HtmlElement>().set_hidden(hidden);
}

impl Form {
    pub(super) fn new(element: Element) -> Option<Self> {
        let inputs = all(&element, "[name=answer]");
        Some(Self {
            part: element.get_attribute("data-index")?.parse::<u32>().ok()? as usize,
            root: element.closest("[data-part], [data-question]").ok()??,
            inputs: inputs.into_iter().map(JsCast::unchecked_into).collect(),
            choices: all(&element, ".question-choice"),
            feedback: all(&element, ".question-feedback"),
            element,
        })
    }

    fn text_box(&self) -> Option<&HtmlInputElement> {
        self.inputs.first().filter(|_| self.choices.is_empty())
    }

    pub(super) fn has_input(&self, element: &Element) -> bool {
        self.inputs.contains(element.unchecked_ref())
    }

    pub(super) fn response(&self) -> Response {
        Response {
            typed: self.text_box().map(HtmlInputElement::value).unwrap_or_default(),
            ticked: self.inputs.iter().map(HtmlInputElement::checked).collect(),
        }
    }

    /// Puts the reading on this `button` in the box.
    pub(super) fn take_offer(&self, button: &Element) {
        if let Some(input) = self.text_box() {
            input.set_value(&button.get_attribute("value").unwrap_or_default());
            input.focus().ok();
        }
    }

    pub(super) fn clear(&self) {
        match self.text_box() {
            Some(input) => input.set_value(""),
            None => self.inputs.iter().for_each(|input| input.set_checked(false)),
        }
    }

    pub(super) fn show(&self, session: &Session) {
        let part = &session.parts[self.part];
        set_verdict(&self.root, part.outcome.map(Outcome::name));
        if session.notice.is_empty() || self.root.has_attribute("data-part") {
            write(&self.element, ".question-verdict", &part.message);
        }
        for (index, feedback) in self.feedback.iter().enumerate() {
            let is_shown = part.feedback.contains(&index);
            set_hidden(feedback, !is_shown);
            let is_right = is_shown && session.is_right_choice(self.part, index);
            feedback.toggle_attribute_with_force("data-right", is_right).ok();
        }
        self.show_echo(session);
        self.arrange(&session.order(self.part));
    }

    fn show_echo(&self, session: &Session) {
        let Echo { text, html, offers, offers_html } = session.echo(self.part);
        match dom::first(&self.element, ".question-reading > span") {
            Some(line) if HAS_ALGEBRA && !html.is_empty() => {
                if line.inner_html() != html {
                    line.set_inner_html(&html);
                }
            }
            _ => write(&self.element, ".question-reading > span", &text),
        }
        let buttons = all(&self.element, ".question-reading > button");
        for (index, (button, offer)) in buttons.iter().zip(offers).enumerate() {
            button.set_attribute("value", offer.trim()).ok();
            match offers_html.as_ref().and_then(|both| both.get(index)) {
                Some(html) if HAS_ALGEBRA => button.set_inner_html(html),
                _ => button.set_text_content(Some(offer.trim())),
            }
            set_hidden(button, offer.is_empty());
        }
    }

    /// Moves the elements themselves, so that the keyboard and a screen reader follow the eye.
    fn arrange(&self, order: &[usize]) {
        let wanted: Vec<_> = order.iter().filter_map(|at| self.choices.get(*at).cloned()).collect();
        if wanted == all(&self.element, ".question-choice") {
            return;
        }
        let focused = dom::first(&self.element, ":focus");
        for choice in &wanted {
            choice.parent_node().map(|list| list.append_child(choice));
        }
        focused.map(|input| input.unchecked_ref::<HtmlElement>().focus());
    }
}
