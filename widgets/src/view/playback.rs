//! The timeline, and the reader's taste in watching.

use super::{View, button, toggle};
use crate::markup::{Node, el};
use crate::number::{self, Precision};
use crate::state::{Action, TICKS};

impl View<'_> {
    /// A button whose picture comes from the style sheet.
    fn icon_button(self, name: &str, action: Action) -> Node {
        let label = self.wording.within("time", name);
        let icon = button("", action).class("widget-icon").set("data-icon", name);
        icon.set("aria-label", label).set("title", label)
    }

    pub(super) fn timeline(self) -> Node {
        let (state, wording) = (self.state, self.wording);
        let Some(timing) = state.timing() else { return el("div") };
        let precision = Precision::of(&[timing.before.max(timing.after)]);
        let time =
            number::with_unit(&precision.text(timing.seconds(state.phase), wording.mark), "s");
        let spoken = match state.tick() {
            _ if state.playing => wording.get("time.playing").to_owned(),
            0.0 if state.collides() => wording.get("time.impact").to_owned(),
            _ => time.clone(),
        };
        let scrubber = el("input")
            .set("type", "range")
            .at("min", -TICKS)
            .at("max", TICKS)
            .at("value", state.tick())
            .set("autocomplete", "off")
            .set("aria-label", wording.get("time.scrub"))
            .set("aria-valuetext", &spoken);
        el("div.widget-timeline")
            .child(self.icon_button(if state.playing { "pause" } else { "play" }, Action::Play))
            .child(self.icon_button("restart", Action::Restart))
            .child(self.icon_button("back", Action::Step(-1.0)))
            .child(scrubber.does(Action::Scrub))
            .child(self.icon_button("forward", Action::Step(1.0)))
            .child(el("span.widget-time").set("aria-hidden", "true").text(&time))
    }

    pub(super) fn playback(self) -> Node {
        let (state, wording) = (self.state, self.wording);
        let factor = Precision::HUNDREDTHS.text(state.rate, wording.mark) + "×";
        let rate = el("input")
            .set("type", "range")
            .set("min", "0.05")
            .set("max", "1")
            .set("step", "0.05")
            .set("value", &number::exact(state.rate))
            .set("autocomplete", "off")
            .set("aria-valuetext", &factor);
        let rate =
            el("label.widget-rate").text(wording.get("time.rate")).child(rate.does(Action::Rate));
        let mut row = el("div.widget-buttons.widget-playback").child(rate.text(&factor));
        if self.state.spec().parts.contains(&"playback") {
            row.push(toggle(wording.get("time.trails"), Action::Trails, state.trails));
        }
        row.child(toggle(wording.get("time.sound"), Action::Sound, state.sound))
    }
}
