//! A simulator's whole interface, as a function of its state.

mod playback;
mod prediction;
mod results;
mod working;

use crate::control::{group, toggle};
use crate::markup::{Node, el};
use crate::message::{Command, Control, Field};
use crate::model::{Preset, Run};
use crate::moment::Moment;
use crate::prediction::Verdict;
use crate::scene::Scene;
use crate::spec::Role;
use crate::tools;
use crate::widget::Remedy;

pub(crate) struct View<'a> {
    pub moment: Moment<'a>,
    pub run: &'a dyn Run,
    pub presets: &'a [Preset],
    pub remedies: &'a [Remedy],
}

impl View<'_> {
    /// Every section has a place of its own even when empty, so that none shifts under the focus.
    pub(crate) fn body(&self, verdict: Option<Verdict>) -> Node {
        let moment = self.moment;
        let scene = self.run.scene(moment);
        let desk = el("div.widget-desk")
            .child(prediction::section(moment, scene.has_ghost, verdict, self.remedies))
            .child(self.controls())
            .child(self.outcome())
            .child(results::results(moment))
            .child(self.ledgers())
            .child(self.panels())
            .child(tools::view(
                moment.wording,
                moment.state.notice.as_ref(),
                moment.shows("share"),
            ));
        el("div.widget-body").child(self.show(scene)).child(desk)
    }

    /// All that changes from one frame to the next.
    pub(crate) fn motion(&self) -> Node {
        el("div.widget-body").child(self.show(self.run.scene(self.moment))).child(Node::kept())
    }

    fn show(&self, scene: Scene) -> Node {
        let moment = self.moment;
        let mut show = el("div.widget-show").child(scene.stage(moment.say("scene")));
        if moment.shows("timeline") {
            show.push(playback::timeline(moment, self.run.is_uneventful()));
        }
        if self.has_part("playback") {
            show.push(playback::preferences(moment));
        }
        show.children(self.part("legend"))
    }

    fn has_part(&self, name: &str) -> bool {
        self.moment.state.spec.parts.contains(&name) && self.moment.shows(name)
    }

    fn part(&self, name: &str) -> Vec<Node> {
        if self.has_part(name) { self.run.part(self.moment, name) } else { Vec::new() }
    }

    fn controls(&self) -> Node {
        let moment = self.moment;
        let mut free = el("div.widget-controls");
        let mut fixed = el("p.widget-fixed");
        for (index, parameter) in moment.state.spec.settable() {
            let field = Field::Parameter(index);
            if moment.state.can_set(field) {
                free.push(moment.input(field).row(moment.wording));
            } else if moment.shows("fixed") {
                let item = el("span").set("title", moment.title(&parameter.variable.name));
                fixed.push(
                    item.symbol(&parameter.variable.symbol)
                        .text(" = ")
                        .text(&moment.field_text(field)),
                );
            }
        }
        el("div.widget-settings").child(free).child(fixed).children(self.preset_buttons())
    }

    fn preset_buttons(&self) -> Option<Node> {
        let Moment { state, wording } = self.moment;
        let mut row = group(wording.get("preset.group"));
        for (index, preset) in self.presets.iter().enumerate() {
            let &(name, value) = preset.values.first()?;
            if self.moment.can_set(name) {
                let label = wording.within("preset", preset.name);
                row.push(toggle(label, Command::Preset(index), state.values.get(name) == value));
            }
        }
        Some(row).filter(|row| self.has_part("presets") && !row.children.is_empty())
    }

    fn outcome(&self) -> Node {
        let class = if self.moment.shows("outcome") { "" } else { "widget-unseen" };
        let sentence = el("p.widget-outcome").class(class).set("role", "status");
        if self.moment.is_concealed() {
            sentence
        } else {
            sentence.text(&self.run.outcome(self.moment))
        }
    }

    fn ledgers(&self) -> Node {
        let ledgers = el("div.widget-ledgers");
        if self.moment.is_concealed() {
            return ledgers;
        }
        ledgers.children(self.part("momentum")).children(self.part("energy"))
    }

    fn panels(&self) -> Node {
        let Moment { state, wording } = self.moment;
        let mut panels = el("div.widget-panels");
        let names = state.spec.panels.iter().filter(|name| state.shows(name));
        for &name in names.filter(|_| !state.is_concealed()) {
            let summary = el("summary").text(wording.within("panel", name));
            let panel = el("details")
                .set("data-panel", name)
                .flag("open", state.open_panels.contains(&name));
            panels.push(panel.control(Control::Panel(name)).child(summary).child(self.panel(name)));
        }
        panels
    }

    fn panel(&self, name: &'static str) -> Node {
        let moment = self.moment;
        el("div.widget-panel").children(match name {
            "working" if self.run.is_uneventful() => {
                vec![el("p").text(moment.wording.get("working.no_impact"))]
            }
            "working" => vec![working::lines(moment)],
            "readings" => vec![results::list(moment, &[Role::Flag, Role::Listed])],
            "playback" => vec![playback::preferences(moment)],
            _ => self.run.part(moment, name),
        })
    }
}
