//! A simulation's whole interface, laid out as a simulator's is.

use super::{Contents, History, readings};
use crate::control::Input;
use crate::markup::{Node, el};
use crate::message::{Control, Field};
use crate::moment::Moment;
use crate::prediction::Verdict;
use crate::range::Range;
use crate::slider::Slider;
use crate::spec::{PLAYBACK, READINGS};
use crate::view::{self, playback, prediction};
use crate::widget::{Redraw, Surroundings};
use crate::{number, tools};

/// What graphs with no picture count as, in laying the widget out.
const GRAPH_ASPECT: f64 = 2.0;

pub struct View<'a> {
    pub moment: Moment<'a>,
    pub redraw: Redraw,
    pub contents: &'a Contents,
    pub run: &'a dyn History,
    /// The time's place among the parameters, and what its slider spans.
    pub time: Option<(usize, Range)>,
    pub is_in_suspense: bool,
}

impl View<'_> {
    /// Every section has a place of its own even when empty, so that none shifts under the focus.
    pub(super) fn body(&self, verdict: Option<Verdict>, surroundings: &Surroundings) -> Node {
        let moment = self.moment;
        // Anything in an author's picture may move, so each frame draws all of it.
        let scene =
            self.run.scene(Moment { is_in_flight: false, ..moment }, &surroundings.pictures);
        let controls = self.givens().filter(|&(field, _)| moment.state.can_set(field)).count();
        let aspect = scene.as_ref().filter(|_| controls > 0).map(|it| it.0.aspect());
        let window = scene.map(|(scene, description)| {
            el("div.widget-window").child(scene.stage(&description).flag("data-scene", true))
        });
        let graphs = self.run.graphs(moment);
        let graphs = el("div.model-graphs")
            .at("data-count", graphs.len() as f64)
            .flag("data-scene", window.is_none())
            .children(graphs);
        let show = el("div.widget-show")
            .children(window)
            .child(graphs)
            .child(self.with_numbers(&|| self.timeline()));
        let desk = self.at_rest(&|| {
            el("div.widget-desk")
                .child(self.prediction(verdict, surroundings))
                .child(self.controls())
        });
        self.frame(controls, aspect.unwrap_or(GRAPH_ASPECT))
            .child(show)
            .child(self.with_numbers(&|| self.story()))
            .child(desk)
            .child(self.with_numbers(&|| self.more()))
    }

    /// The empty body, laid out for so many `controls` and a picture of this width over height.
    pub fn frame(&self, controls: usize, aspect: f64) -> Node {
        view::frame(controls, aspect).class("model")
    }

    pub(super) fn prediction(&self, verdict: Option<Verdict>, surroundings: &Surroundings) -> Node {
        let moment = self.moment;
        let predicted = moment.state.options.predict;
        let truth = predicted.map(|it| readings::text(moment, self.contents, it, false));
        prediction::section(moment, false, verdict.zip(truth), &surroundings.remedies)
    }

    /// What follows the time, but too closely to read if it did so in every frame.
    pub fn with_numbers(&self, draw: &dyn Fn() -> Node) -> Node {
        if self.redraw == Redraw::Motion { Node::kept() } else { draw() }
    }

    /// What play leaves as it is.
    pub fn at_rest(&self, draw: &dyn Fn() -> Node) -> Node {
        if self.redraw == Redraw::All { draw() } else { Node::kept() }
    }

    /// The parameters other than the time.
    fn givens(&self) -> impl Iterator<Item = (Field, Slider)> {
        let givens = self.contents.givens.iter().filter(|given| given.varies());
        givens.enumerate().map(|(index, given)| (Field::Parameter(index), Slider::of(given)))
    }

    pub fn has_timeline(&self) -> bool {
        let can_set = |(index, _)| self.moment.state.can_set(Field::Parameter(index));
        self.time.is_some_and(can_set) && self.moment.shows("timeline")
    }

    pub fn timeline(&self) -> Node {
        let Moment { wording, .. } = self.moment;
        let Some((index, range)) = self.time.filter(|_| self.has_timeline()) else {
            return el("div");
        };
        let field = Field::Parameter(index);
        let mut input = Input { range, ..self.moment.input(field) };
        if input.label.is_empty() {
            input.label = wording.get("model.time");
        }
        // A screen reader would call out every change.
        let spoken = match self.moment.clock().is_playing {
            true => wording.get("time.playing").to_owned(),
            false => input.spoken(wording),
        };
        let scrubber = el("input")
            .set("type", "range")
            .set("min", &number::exact(range.min))
            .set("max", &number::exact(range.max))
            .set("step", "any")
            .set("value", &number::exact(range.clamp(input.value)))
            .set("autocomplete", "off")
            .set("aria-label", &input.title())
            .set("aria-valuetext", &spoken);
        playback::transport(self.moment, scrubber.control(Control::Slider(field)))
            .flag("inert", self.moment.is_concealed())
            .child(input.entry(&number::typed(input.value, wording.mark()), wording))
    }

    /// The main readings, and a sentence if something is amiss.
    pub fn story(&self) -> Node {
        let Moment { state, wording, .. } = self.moment;
        let headlines =
            readings::list(self.moment, self.contents, self.is_in_suspense, &readings::is_headline);
        let is_shown = self.moment.shows("results") && !headlines.children.is_empty();
        let time = self.time.map(|(index, _)| Field::Parameter(index));
        let fault =
            state.draft.as_ref().filter(|it| Some(it.field) == time).and_then(|it| it.fault);
        let sentence = match (fault, self.run.trouble().filter(|_| !state.is_concealed())) {
            (Some(fault), _) => wording.within("fault", fault.key()).to_owned(),
            (None, Some(key)) => wording.fill(key, &[("time", &self.end_text())]),
            (None, None) => String::new(),
        };
        el("div.widget-story")
            .child(headlines.class("model-headlines").flag("hidden", !is_shown))
            .child(el("p.model-trouble").set("role", "status").text(&sentence))
    }

    fn end_text(&self) -> String {
        let Some(time) = &self.contents.time else { return String::new() };
        self.moment.wording.measure(time.unit.from_si(self.run.span()[1]), time.unit.label())
    }

    pub fn controls(&self) -> Node {
        let moment = self.moment;
        let mut free = el("div.widget-controls");
        let mut fixed = el("p.widget-fixed");
        let mut longest = 0;
        for (field, slider) in self.givens() {
            let input = Input { range: slider.range(), ..moment.input(field) };
            if moment.state.can_set(field) {
                free.push(input.row(moment.wording));
                longest = longest.max(slider.longest_text());
            } else if moment.shows("fixed") {
                let item = el("span").set("title", &input.title()).symbol(input.symbol);
                fixed.push(item.text(" = ").text(&moment.field_text(field)));
            }
        }
        let digits = ["--plot-digits:", &number::exact(longest as f64), "ch"].concat();
        el("div.widget-settings").child(free.set("style", &digits)).child(fixed)
    }

    /// A folded panel.
    pub fn panel(&self, name: &'static str, is_shown: bool, content: Node) -> Node {
        let Moment { state, wording, .. } = self.moment;
        el("details")
            .set("data-panel", name)
            .flag("hidden", !is_shown || !state.shows(name))
            .flag("open", state.open_panels.contains(&name))
            .flag("data-starts-open", state.starts_open(name))
            .control(Control::Panel(name))
            .child(el("summary").text(wording.within("panel", name)))
            .child(el("div.widget-panel").child(content))
    }

    pub fn pace_and_trails(&self) -> Node {
        playback::pace_and_trails(self.moment)
    }

    pub fn tools(&self) -> Node {
        let Moment { state, wording, .. } = self.moment;
        tools::view(wording, state.notice.as_ref(), state.shows("share"))
    }

    fn more(&self) -> Node {
        // Other programs read the readings' hooks, whether they are shown or not.
        let rest = readings::list(self.moment, self.contents, self.is_in_suspense, &|output| {
            !readings::is_headline(output)
        });
        let has_rest = !rest.children.is_empty() && !self.moment.is_concealed();
        let preferences = || self.panel(PLAYBACK, self.has_timeline(), self.pace_and_trails());
        let panels = el("div.widget-panels")
            .child(self.panel(READINGS, has_rest, rest))
            .child(self.at_rest(&preferences));
        el("div.widget-more").child(panels).child(self.at_rest(&|| self.tools()))
    }
}
