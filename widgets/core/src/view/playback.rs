//! The timeline, and the reader's taste in watching.

use crate::clock::LAST_TICK;
use crate::control::{button, toggle};
use crate::markup::{Node, el};
use crate::message::{Command, Control};
use crate::moment::Moment;
use crate::number::{self, Precision};
use crate::wording::Wording;

/// A button whose picture comes from the style sheet.
fn icon_button(wording: &Wording, name: &str, command: Command) -> Node {
    let label = wording.within("time", name);
    let icon = button("", command).class("widget-icon").set("data-icon", name);
    icon.set("aria-label", label).set("title", label)
}

pub(super) fn timeline(moment: Moment, is_uneventful: bool) -> Node {
    let clock = moment.clock();
    let wording = moment.wording;
    let digits = Precision::of(&[clock.reach()]).text(clock.seconds(), wording.mark());
    let time = number::with_unit(&digits, "s");
    let spoken = if clock.is_playing {
        wording.get("time.playing")
    } else if clock.is_at_climax() && !is_uneventful {
        wording.get("time.impact")
    } else {
        &time
    };
    let scrubber = el("input")
        .set("type", "range")
        .at("min", -LAST_TICK)
        .at("max", LAST_TICK)
        .at("value", clock.tick())
        .set("autocomplete", "off")
        .set("aria-label", wording.get("time.scrub"))
        .set("aria-valuetext", spoken);
    let time = el("span.widget-time").set("aria-hidden", "true").text(&time);
    transport(moment, scrubber.control(Control::Timeline)).child(time)
}

/// The buttons around a timeline's `scrubber`.
pub(crate) fn transport(moment: Moment, scrubber: Node) -> Node {
    let wording = moment.wording;
    let play = match moment.clock().is_playing {
        true => icon_button(wording, "pause", Command::Pause),
        false => icon_button(wording, "play", Command::Play),
    };
    el("div.widget-timeline")
        .child(play)
        .child(icon_button(wording, "restart", Command::Restart))
        .child(icon_button(wording, "back", Command::StepBack))
        .child(scrubber)
        .child(icon_button(wording, "forward", Command::StepForward))
}

pub(super) fn preferences(moment: Moment) -> Node {
    let sound = toggle(moment.wording.get("time.sound"), Command::Sound, moment.state.has_sound);
    pace_and_trails(moment).child(sound)
}

pub(crate) fn pace_and_trails(moment: Moment) -> Node {
    let Moment { state, wording, .. } = moment;
    let factor = Precision::HUNDREDTHS.text(state.clock.speed, wording.mark()) + "×";
    let slider = el("input")
        .set("type", "range")
        .set("min", "0.05")
        .set("max", "1")
        .set("step", "0.05")
        .set("value", &number::exact(state.clock.speed))
        .set("autocomplete", "off")
        .set("aria-valuetext", &factor);
    let speed = el("label.widget-rate")
        .text(wording.get("time.rate"))
        .child(slider.control(Control::Speed));
    let mut row = el("div.widget-buttons.widget-playback").child(speed.text(&factor));
    if state.spec.has_trails {
        row.push(toggle(wording.get("time.trails"), Command::Trails, state.has_trails));
    }
    row
}
