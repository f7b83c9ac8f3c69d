//! The sandbox's whole interface: the player's parts, with its own among them.

mod bodies;
mod editor;
pub(crate) mod handles;
mod histogram;
mod impacts;
mod ledgers;
mod numbers;
mod scene;
mod trails;

use carom_widgets_core::authored::View;
use carom_widgets_core::control::toggle;
use carom_widgets_core::markup::{Node, el};
use carom_widgets_core::message::Command;
use carom_widgets_core::moment::Moment;
use carom_widgets_core::spec::{CHARTS, PLAYBACK, READINGS};
use carom_widgets_core::widget::Redraw;

use crate::links;
use crate::run::Run;
use crate::script::{BODIES, CENTRE};
use crate::widget::Sandbox;
use crate::widget::controls::Action;

/// The colours that bodies take in turn.
pub(crate) const TONES: [&str; 7] =
    ["tone-1", "tone-2", "tone-teal", "tone-orange", "tone-pink", "tone-green", "tone-brown"];

/// One moment of a sandbox, as its parts are drawn from it.
#[derive(Clone, Copy)]
pub(crate) struct Sight<'a> {
    pub sandbox: &'a Sandbox,
    pub run: &'a Run,
    pub moment: Moment<'a>,
    pub elapsed: f64,
}

impl<'a> Sight<'a> {
    fn say(self, name: &str) -> &'a str {
        self.moment.wording.within("sandbox", name)
    }

    /// The author's label for the piece that has this `id`, or else its name.
    fn title(self, id: usize) -> String {
        let label = self.run.plan.bodies.get(id).map(|it| &it.label).filter(|it| !it.is_empty());
        label.cloned().unwrap_or_else(|| links::name(&self.run.plan, id))
    }

    fn tone(self, id: usize) -> &'a str {
        self.run.plan.bodies.get(id).map_or(TONES[id % TONES.len()], |body| &body.tone)
    }

    /// The id of the piece that is marked as selected.
    fn selected(self) -> Option<usize> {
        let is_marked = self.sandbox.selected.is_some() || self.moment.is_open(BODIES);
        self.sandbox.selection().filter(|_| is_marked).map(|(id, _)| id)
    }
}

/// Every section has a place of its own even when empty, so that none shifts under the focus.
pub(crate) fn body(sandbox: &Sandbox, redraw: Redraw) -> Node {
    let parts = sandbox.player.parts(redraw);
    let (run, moment) = (sandbox.run(), parts.moment);
    let sight = Sight { sandbox, run, moment, elapsed: sandbox.elapsed() };
    // Until the engine gets to the moment shown, the page keeps what it has: at first, the build's picture.
    let once_known =
        |draw: &dyn Fn() -> Node| if sandbox.has_caught_up() { draw() } else { Node::kept() };

    let show = el("div.widget-show")
        .child(once_known(&|| el("div.widget-window").child(scene::stage(sight))))
        .child(parts.with_numbers(&|| parts.timeline()));
    let story = parts.with_numbers(&|| {
        let notice = sandbox.notice.map_or("", |key| moment.wording.get(key));
        parts
            .story()
            .child(el("p.model-trouble").set("role", "status").text(notice))
            .child(once_known(&|| impacts::account(sight)))
            .child(el("p.sandbox-wait").text(sight.say("wait")))
    });
    let has_histogram = !run.plan.gases.is_empty() && moment.shows("histogram");
    let histogram = || if has_histogram { histogram::chart(sight) } else { el("div") };
    let desk = el("div.widget-desk")
        .child(parts.at_rest(&|| sandbox.player.prediction(run.is_complete())))
        .child(parts.with_numbers(&|| once_known(&histogram)))
        .child(parts.at_rest(&|| parts.controls()));

    let sliders = run.plan.givens.iter().filter(|given| moment.can_set(&given.name)).count();
    let frame = match (has_histogram, sliders) {
        (true, _) => parts.frame(usize::MAX, run.framing.aspect),
        (false, 0) => parts.frame(0, f64::INFINITY),
        (false, _) => parts.frame(sliders, run.framing.aspect),
    };
    frame
        .class("sandbox")
        .flag("data-working", !run.is_complete())
        .flag("data-behind", !sandbox.has_caught_up())
        .children([show, story, desk, parts.with_numbers(&|| more(sight, &parts))])
}

fn more(sight: Sight, parts: &View) -> Node {
    let Sight { run, moment, .. } = sight;
    let if_open = |panel, draw: &dyn Fn(Sight) -> Node| {
        if moment.is_open(panel) { draw(sight) } else { el("div") }
    };
    let is_told = !moment.is_concealed();
    let editor = || parts.panel(BODIES, !run.plan.is_locked, if_open(BODIES, &editor::panel));
    let preferences = || {
        let mut row = parts.pace_and_trails();
        if moment.shows(CENTRE) {
            row.push(toggle(
                sight.say(CENTRE),
                Action::ToggleCentre.command(),
                moment.is_open(CENTRE),
            ));
        }
        row.push(toggle(moment.wording.get("time.sound"), Command::Sound, moment.has_sound()));
        parts.panel(PLAYBACK, parts.has_timeline(), row)
    };
    let panels = el("div.widget-panels")
        .child(parts.at_rest(&editor))
        .child(parts.panel(CHARTS, is_told, if_open(CHARTS, &ledgers::panel)))
        // Other programs read the readings' hooks, whether they are shown or not.
        .child(parts.panel(READINGS, is_told, numbers::panel(sight)))
        .child(parts.at_rest(&preferences));
    el("div.widget-more").child(panels).child(parts.at_rest(&|| parts.tools()))
}
