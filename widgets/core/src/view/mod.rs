//! A simulator's whole interface, as a function of its state.

mod formula;
mod panels;
pub(crate) mod playback;
pub(crate) mod prediction;
mod results;
mod working;

use crate::chart;
use crate::control::{group, toggle};
use crate::markup::{Node, el};
use crate::message::{Command, Field};
use crate::model::{Preset, Run};
use crate::moment::Moment;
use crate::prediction::Verdict;
use crate::scene::Scene;
use crate::tools;
use crate::widget::Remedy;

/// With no more controls than this, a picture that is at least so wide for its height has them beneath it.
const FEW_CONTROLS: usize = 2;
const WIDE_ASPECT: f64 = 1.45;

/// The body of a widget with so many `controls`, and a picture of this width over height.
pub(crate) fn frame(controls: usize, aspect: f64) -> Node {
    let is_stacked = controls <= FEW_CONTROLS && aspect >= WIDE_ASPECT;
    el("div.widget-body").class(if is_stacked { "widget-stacked" } else { "" })
}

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
        let truth = moment.state.options.predict.map(|reading| moment.reading_text(reading));
        let desk = el("div.widget-desk")
            .child(prediction::section(moment, scene.has_ghost, verdict.zip(truth), self.remedies))
            .child(self.controls(&scene.told));
        let more = el("div.widget-more")
            .child(panels::all(moment, self.run))
            .child(tools::view(moment.wording, moment.state.notice.as_ref(), moment.shows("share")))
            .child(results::unlisted(moment));
        self.frame(&scene).child(self.show(scene)).child(self.story()).child(desk).child(more)
    }

    /// All that changes from one frame to the next.
    pub(crate) fn motion(&self) -> Node {
        let scene = self.run.scene(self.moment);
        self.frame(&scene).child(self.show(scene)).children([
            Node::kept(),
            Node::kept(),
            Node::kept(),
        ])
    }

    fn frame(&self, scene: &Scene) -> Node {
        let state = self.moment.state;
        let controls = state.spec.settable().filter(|it| state.can_set(Field::Parameter(it.0)));
        frame(controls.count(), scene.aspect())
    }

    fn show(&self, scene: Scene) -> Node {
        let moment = self.moment;
        let stage = scene.stage(moment.say("scene")).flag("data-scene", true);
        let timeline = || match moment.is_in_flight && !moment.clock().is_on_beat() {
            true => Node::kept(),
            false => playback::timeline(moment, self.run.is_uneventful()),
        };
        let timeline = moment.shows("timeline").then(timeline);
        el("div.widget-show").child(el("div.widget-window").child(stage)).children(timeline)
    }

    /// The key to the picture, and one sentence: what is about to happen, and then what did.
    fn story(&self) -> Node {
        let moment = self.moment;
        let legend = moment
            .shows("legend")
            .then(|| chart::key(moment.wording, "legend", &self.run.legend(moment)));
        let outcome = if moment.is_concealed() {
            String::new()
        } else {
            self.at_rest() + &self.run.outcome(moment)
        };
        let mut sentence = el("p.widget-outcome").set("role", "status");
        // The second holds the room for the outcome, and is what paper and a page without scripts show.
        let mut foretold = el("p.widget-untold");
        if moment.is_told() {
            sentence = sentence.text(&outcome);
        } else if !moment.is_concealed() {
            sentence = sentence.class("widget-prospect").text(&self.run.prospect(moment));
            foretold = foretold.text(&outcome);
        }
        let sentences = el("div.widget-sentence").class(if moment.shows("outcome") {
            ""
        } else {
            "widget-unseen"
        });
        el("div.widget-story").children(legend).child(sentences.child(sentence).child(foretold))
    }

    /// While the picture is in a moving frame, words that say that the numbers after them are not.
    fn at_rest(&self) -> String {
        let Moment { state, wording, .. } = self.moment;
        if state.frame == 0 { String::new() } else { [wording.get("frame.at_rest"), " "].concat() }
    }

    /// `told` are the parameters whose values are in the picture.
    fn controls(&self, told: &[String]) -> Node {
        let moment = self.moment;
        let mut free = el("div.widget-controls");
        let mut fixed = el("p.widget-fixed");
        for (index, parameter) in moment.state.spec.settable() {
            let field = Field::Parameter(index);
            let variable = &parameter.variable;
            if moment.state.can_set(field) {
                free.push(moment.input(field).row(moment.wording));
            } else if moment.shows("fixed") && !told.contains(&variable.name) {
                let item = el("span").set("title", moment.title(&variable.name));
                fixed.push(
                    item.symbol(&variable.symbol).text(" = ").text(&moment.field_text(field)),
                );
            }
        }
        if !fixed.children.is_empty() {
            fixed.text = self.at_rest();
        }
        el("div.widget-settings").child(free).children(self.preset_buttons()).child(fixed)
    }

    fn preset_buttons(&self) -> Option<Node> {
        let Moment { state, wording, .. } = self.moment;
        let mut row = group(wording.get("preset.group"));
        for (index, preset) in self.presets.iter().enumerate() {
            if self.moment.can_set(preset.parameter) {
                let label = wording.within("preset", preset.name);
                row.push(toggle(
                    label,
                    Command::Preset(index),
                    state.values.get(preset.parameter) == preset.value,
                ));
            }
        }
        Some(row).filter(|row| state.shows("presets") && !row.children.is_empty())
    }
}
