//! What a reader can drag in a scene, by pointer or by key.

use carom_physics::Vector;

use super::arrows::Weight;
use super::camera::{UP, WIDTH};
use super::canvas::Scene;
use super::labels::Words;
use crate::markup::el;
use crate::message::{Axis, Control, Field, Grip, Travel};
use crate::moment::Moment;
use crate::number;

/// Half of a knob's size, in the picture's units.
const KNOB: f64 = 8.0;

#[derive(Clone, Copy)]
pub struct Handle<'a> {
    /// The string `handle.NAME` names it.
    pub name: &'a str,
    pub tone: &'a str,
    pub at: Vector,
    /// Where it would be if what it sets were zero.
    pub origin: Vector,
    /// Whether it is the tip of an arrow from there, which its knob must not cover.
    pub is_tip: bool,
}

impl Scene<'_> {
    /// Adds a handle that `sets` one parameter or two, unless they are locked. Says whether it did.
    pub fn handle(&mut self, handle: Handle, sets: &[(&str, Travel)]) -> bool {
        let axis = |&(name, travel): &(&str, Travel)| {
            Some(Axis { field: self.moment.field(name)?, travel })
        };
        let axes: Vec<_> = sets.iter().filter_map(axis).collect();
        self.add_handle(handle, &axes)
    }

    fn add_handle(&mut self, handle: Handle, axes: &[Axis]) -> bool {
        let Moment { state, wording, .. } = self.moment;
        let in_picture =
            |axis: &Axis| Axis { travel: axis.travel.scaled(self.camera.scale), ..*axis };
        let mut free = axes.iter().filter(|axis| state.can_set(axis.field)).map(in_picture);
        let Some(first) = free.next() else { return false };
        let grip = Grip { origin: self.camera.place(handle.origin), first, second: free.next() };
        let speak = |axis: Axis| {
            let input = self.moment.input(axis.field);
            [&input.title(), ": ", &input.spoken(wording)].concat()
        };
        let spoken: Vec<_> = grip.axes().map(speak).collect();
        let range = state.range(first.field);
        let place = self.camera.place(handle.at);
        let percent = |offset: f64, size: f64| {
            number::coordinate(100.0 * (offset + size / 2.0).max(KNOB).min(size - KNOB) / size)
        };
        let style = [
            "left:",
            &percent(place.x, WIDTH),
            "%;top:",
            &percent(-place.y, self.camera.height),
            "%",
        ];
        let reach = handle.at - handle.origin;
        let beyond =
            if handle.is_tip && reach != Vector::ZERO { reach.direction() } else { Vector::ZERO };
        let nudge = [
            ";--nudge:",
            &number::coordinate(beyond.x * 0.7),
            "em ",
            &number::coordinate(beyond.y * -0.7),
            "em",
        ]
        .concat();
        let mut name = wording.within("handle", handle.name).to_owned();
        // An author's handles share one string, so what they set tells them apart.
        for axis in grip.axes().filter(|axis| matches!(axis.travel, Travel::Authored(_))) {
            name = [&name, ", ", &self.moment.input(axis.field).title()].concat();
        }
        let knob = el("div.widget-handle")
            .class(handle.tone)
            .set("style", &(style.concat() + &nudge))
            .set("role", "slider")
            .set("tabindex", "0")
            .set("aria-label", &name)
            .set("aria-valuemin", &number::exact(range.min))
            .set("aria-valuemax", &number::exact(range.max))
            .set("aria-valuenow", &number::exact(state.value(first.field)))
            .set("aria-valuetext", &spoken.join(", "));
        self.handles.push(knob.control(Control::Handle(grip)));
        self.labels.avoid(place + beyond * KNOB, Vector::new(KNOB, KNOB));
        true
    }

    /// The reader's guess at `reading`, if that is what they are asked: a dashed arrow from `tail`
    /// that grows by `unit`. A moving frame of reference takes `drift` off it.
    pub fn ghost(&mut self, reading: &str, tail: Vector, unit: Vector, drift: f64) {
        let Moment { state, wording, .. } = self.moment;
        if !self.moment.asks_for(reading) || !(state.is_concealed() || state.guess.is_some()) {
            return;
        }
        self.has_ghost = true;
        let reach = self.units(WIDTH) / unit.length();
        let vector = unit * (state.value(Field::Guess) - drift).max(-reach).min(reach);
        let tip = tail + vector;
        let head = vector.direction() * vector.length().min(self.units(9.0));
        self.line("shaft dashed tone-guess", tail, tip - head);
        self.arrow("tone-guess", Weight::Light, tip - head, head);
        self.keep_clear_of_line(tail, tip);
        let handle = Handle {
            name: "guess",
            tone: "tone-guess",
            at: tip,
            origin: tail - unit * drift,
            is_tip: true,
        };
        self.add_handle(handle, &[Axis { field: Field::Guess, travel: Travel::Along(unit) }]);
        // In line with its own arrow, it cannot be taken for the name of the true one.
        let is_level = unit.dot(UP) == 0.0;
        let (anchor, side) =
            if is_level { (tail, -vector.direction()) } else { (tip, unit.left().direction()) };
        self.label("tone-guess", anchor, side, Words::plain(wording.get("predict.ghost")));
    }
}
