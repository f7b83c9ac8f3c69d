//! Buttons, and the slider with a box for an exact value.

use crate::fault::Fault;
use crate::label;
use crate::markup::{Node, el};
use crate::message::{Command, Control, Field};
use crate::number;
use crate::range::Range;
use crate::wording::Wording;

pub fn button(label: &str, command: Command) -> Node {
    el("button").set("type", "button").text(label).control(Control::Button(command))
}

/// A button that stays down while its choice holds.
pub fn toggle(label: &str, command: Command, pressed: bool) -> Node {
    button(label, command).set("aria-pressed", if pressed { "true" } else { "false" })
}

/// A row of buttons with a name for the ear.
pub fn group(name: &str) -> Node {
    el("div.widget-buttons").set("role", "group").set("aria-label", name)
}

/// The text in the entry box that the reader is typing in.
#[derive(Clone, Debug)]
pub struct Draft {
    pub field: Field,
    pub text: String,
    pub fault: Option<Fault>,
}

impl Draft {
    /// Whether `text` in this `field` is a further keystroke, and not a fresh start.
    pub fn continues_as(&self, field: Field, text: &str) -> bool {
        let shared_start =
            text.bytes().zip(self.text.bytes()).take_while(|(new, old)| new == old).count();
        let shared_end = text
            .bytes()
            .rev()
            .zip(self.text.bytes().rev())
            .take_while(|(new, old)| new == old)
            .count();
        let only_adds_or_removes = shared_start + shared_end >= text.len().min(self.text.len());
        self.field == field && only_adds_or_removes
    }
}

/// One number that the reader sets, as it is to be shown.
pub struct Input<'a> {
    pub field: Field,
    /// The entry box's `name`.
    pub name: &'a str,
    pub label: &'a str,
    pub symbol: &'a str,
    pub unit: &'a str,
    pub value: f64,
    pub range: Range,
    pub draft: Option<&'a Draft>,
}

impl Input<'_> {
    /// What a screen reader calls it.
    pub(crate) fn title(&self) -> String {
        label::plain(if self.label.is_empty() { self.name } else { self.label })
    }

    /// The value with its unit in words, where there are words for it.
    pub fn spoken(&self, wording: &Wording) -> String {
        [&number::given(self.value, wording.mark()), " ", wording.unit(self.unit)]
            .concat()
            .trim()
            .to_owned()
    }

    pub fn row(&self, wording: &Wording) -> Node {
        // The browser would round a typed value to the step, so the steps are taken in Rust.
        let slider = el("input")
            .set("type", "range")
            .set("min", &number::exact(self.range.min))
            .set("max", &number::exact(self.range.max))
            .set("step", "any")
            .set("value", &number::exact(self.value))
            .set("autocomplete", "off")
            .set("aria-label", &self.title())
            .set("aria-valuetext", &self.spoken(wording));
        let entry = self.entry(&number::typed(self.value, wording.mark()), wording);
        let row = el("div.widget-control")
            .child(self.caption())
            .child(slider.control(Control::Slider(self.field)));
        row.child(entry).child(self.fault(wording))
    }

    pub fn caption(&self) -> Node {
        // "Mass 1" needs no numeral beside `m₁`.
        let subscript = self.symbol.split_once('_').map(|(_, subscript)| [" ", subscript].concat());
        let label = subscript.and_then(|it| self.label.strip_suffix(&it)).unwrap_or(self.label);
        let name = el("span.widget-name").label(label);
        // An author who writes "Time $t$" has given the symbol, and a whole word is none.
        let is_word = self.symbol.split('_').next().is_some_and(|it| it.chars().count() > 3);
        let needs_none = label::has_math(label) || is_word && !label.is_empty();
        if needs_none { name } else { name.text(" ").symbol(self.symbol) }
    }

    /// The box and its unit. It shows `text`, unless the reader is typing in it.
    pub fn entry(&self, text: &str, wording: &Wording) -> Node {
        let joint = if self.unit.is_empty() { "" } else { ", " };
        let is_wrong = self.draft.is_some_and(|draft| draft.fault.is_some());
        // A phone's number pad has no minus sign.
        let mode = if self.range.min < 0.0 { "text" } else { "decimal" };
        let mut input = el("input")
            .set("type", "text")
            .set("inputmode", mode)
            .set("autocomplete", "off")
            .set("aria-label", &[&self.title(), joint, wording.unit(self.unit)].concat())
            .set("aria-invalid", if is_wrong { "true" } else { "false" })
            .set("value", self.draft.map_or(text, |draft| &draft.text));
        if self.field != Field::Guess {
            input = input.set("name", self.name);
        }
        let unit = el("span").set("aria-hidden", "true").text(self.unit);
        el("span.widget-entry").child(input.control(Control::Entry(self.field))).child(unit)
    }

    pub fn fault(&self, wording: &Wording) -> Node {
        let fault = self.draft.and_then(|draft| draft.fault);
        let text = fault.map_or("", |fault| wording.within("fault", fault.key()));
        el("span.widget-fault").set("aria-live", "polite").text(text)
    }
}
