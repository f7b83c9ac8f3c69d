//! A simulator's whole interface, as a function of its state.

mod control;
mod ledger;
mod playback;
mod prediction;
mod results;
mod tools;
mod working;

pub(crate) use control::Control;
pub(crate) use ledger::{Entry, Ledger};
pub(crate) use tools::tools;

use crate::markup::{Node, el};
use crate::model::Page;
use crate::scene::Scene;
use crate::spec::Shown;
use crate::state::{Action, GUESS, State};
use crate::{Wording, number};

#[derive(Clone, Copy)]
pub(crate) struct View<'a> {
    pub state: &'a State,
    pub wording: &'a Wording,
    page: Page<'a>,
}

pub(crate) fn button(label: &str, action: Action) -> Node {
    el("button").set("type", "button").text(label).does(action)
}

/// A button that stays down while its choice holds.
pub(crate) fn toggle(label: &str, action: Action, pressed: bool) -> Node {
    button(label, action).set("aria-pressed", if pressed { "true" } else { "false" })
}

/// A row of buttons with a name for the ear.
pub(crate) fn group(name: &str) -> Node {
    el("div.widget-buttons").set("role", "group").set("aria-label", name)
}

impl<'a> View<'a> {
    pub(crate) fn new(state: &'a State, page: Page<'a>) -> Self {
        Self { state, wording: page.wording, page }
    }

    /// Every section has a place of its own even when empty, so that none shifts under the focus.
    pub(crate) fn body(self) -> Node {
        let scene = self.state.options.widget.scene(self);
        let desk = el("div.widget-desk")
            .child(self.prediction(scene.has_ghost))
            .child(self.controls())
            .child(self.outcome())
            .child(self.results())
            .child(self.ledgers())
            .child(self.panels())
            .child(tools(self.page, self.shows("share")));
        el("div.widget-body").child(self.show(scene)).child(desk)
    }

    /// The first child of the body, and all that changes from one frame to the next.
    pub(crate) fn show(self, scene: Scene) -> Node {
        let spec = self.state.spec();
        let mut show = el("div.widget-show").child(scene.stage(self.say("scene")));
        if self.shows("timeline") {
            show.push(self.timeline());
        }
        if spec.parts.contains(&"playback") && self.shows("playback") {
            show.push(self.playback());
        }
        self.with_parts(show, &["legend"])
    }

    pub(crate) fn shows(self, name: &str) -> bool {
        self.state.options.shows(name)
    }

    /// One of this widget's own strings.
    pub(crate) fn say(self, name: &str) -> &'a str {
        self.wording.within(self.state.spec().name, name)
    }

    fn name_of(self, quantity: &str) -> &'a str {
        self.wording.quantity(self.state.spec().name, quantity)
    }

    pub(crate) fn parameter_text(self, index: usize) -> String {
        let digits = number::given(self.state.value(index), self.wording.mark);
        number::with_unit(&digits, self.state.spec().parameters[index].unit)
    }

    /// A parameter's name and value, for a screen reader.
    pub(crate) fn spoken(self, index: usize) -> String {
        let control = self.control(index);
        [control.label, ": ", &control.spoken(self.wording)].concat()
    }

    fn control(self, index: usize) -> Control<'a> {
        let state = self.state;
        let [name, label, symbol, unit] = match state.predicted() {
            Some(it) if index == GUESS => ["", self.name_of(it.name), it.symbol, it.unit],
            _ => {
                let it = &state.spec().parameters[index];
                [it.name, self.name_of(it.name), it.symbol, it.unit]
            }
        };
        let draft = state.draft.as_ref().filter(|draft| draft.index == index);
        let (value, range) = (state.value(index), state.range(index));
        Control { index, name, label, symbol, unit, value, range, draft }
    }

    fn controls(self) -> Node {
        let (mut free, mut fixed) = (el("div.widget-controls"), el("p.widget-fixed"));
        for (index, parameter) in self.state.spec().settable() {
            if self.state.can_set(index) {
                free.push(self.control(index).row(self.wording));
            } else if self.shows("fixed") {
                let item = el("span").set("title", self.name_of(parameter.name));
                fixed.push(
                    item.symbol(parameter.symbol).text(" = ").text(&self.parameter_text(index)),
                );
            }
        }
        self.with_parts(el("div.widget-settings").child(free).child(fixed), &["presets"])
    }

    fn outcome(self) -> Node {
        let class = if self.shows("outcome") { "" } else { "widget-unseen" };
        let sentence = el("p.widget-outcome").class(class).set("role", "status");
        if self.state.concealed {
            return sentence;
        }
        sentence.text(&self.state.options.widget.outcome(self))
    }

    fn ledgers(self) -> Node {
        let ledgers = el("div.widget-ledgers");
        if self.state.concealed {
            ledgers
        } else {
            self.with_parts(ledgers, &["momentum", "energy"])
        }
    }

    /// Adds those of the widget's own parts, by these `names`, that are in view from the start.
    fn with_parts(self, mut parent: Node, names: &[&str]) -> Node {
        for name in names {
            if self.state.spec().parts.contains(name) && self.shows(name) {
                self.state.options.widget.part(self, name, &mut parent);
            }
        }
        parent
    }

    fn panels(self) -> Node {
        let mut panels = el("div.widget-panels");
        let names = self.state.spec().panels.iter().filter(|name| self.shows(name));
        for &name in names.filter(|_| !self.state.concealed) {
            let mut content = el("div.widget-panel");
            match name {
                "working" => self.working(&mut content),
                "readings" => content.push(self.readings(Shown::Listed)),
                "playback" => content.push(self.playback()),
                _ => self.state.options.widget.part(self, name, &mut content),
            }
            let summary = el("summary").text(self.wording.within("panel", name));
            let panel = el("details").set("data-panel", name);
            let open = self.state.options.open.contains(&name);
            panels.push(panel.flag("open", open).child(summary).child(content));
        }
        panels
    }

    /// A key to the picture: each entry's class and the name of its string.
    pub(crate) fn legend(self, entries: &[(&str, &str)]) -> Node {
        let entry = |&(tone, name)| {
            el("li").child(el("i.swatch").class(tone)).text(self.wording.within("legend", name))
        };
        entries.iter().map(entry).fold(el("ul.widget-legend"), Node::child)
    }
}
