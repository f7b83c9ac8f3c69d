//! What a reader takes hold of: each body as the run starts, and the tip of its velocity.

use carom_physics::Vector;
use carom_physics::sandbox::State;
use carom_widgets_core::label;
use carom_widgets_core::markup::{Node, el};
use carom_widgets_core::message::Control;
use carom_widgets_core::number::{self, coordinate};
use carom_widgets_core::scene::{Scene, WIDTH};

use super::Sight;
use super::bodies::{self, CROWD};
use crate::framing::Framing;
use crate::piece::{Kind, Piece, Property};
use crate::widget::controls::Hold;

/// In the picture's units: from an arrow's tip to its knob, and from a body to the ring that marks it as selected.
const KNOB_GAP: f64 = 9.0;
const RING_GAP: f64 = 3.0;
/// Any nearer to a body's centre, and a finger could not tell the two apart.
const NEAREST_KNOB: f64 = 24.0;

/// How far from a piece's centre its knob is when it is at rest.
pub(crate) fn knob_offset(framing: Framing, piece: &Piece) -> f64 {
    (bodies::hub(framing, piece) + framing.units(KNOB_GAP)).max(framing.units(NEAREST_KNOB))
}

fn knob(framing: Framing, piece: &Piece) -> Vector {
    let length = knob_offset(framing, piece) + piece.velocity().length() * framing.gauge();
    piece.position() + piece.velocity().direction() * length
}

/// "disc a".
pub(super) fn spoken_name(sight: Sight, id: usize) -> String {
    let key = ["sandbox.", sight.run.pieces[id].kind.name()].concat();
    sight.moment.wording.fill(&key, &[("name", &label::plain(&sight.title(id)))])
}

fn has_handle(sight: Sight, id: usize) -> bool {
    sight.run.plan.can_edit(id) && (sight.run.ids.len() <= CROWD || sight.selected() == Some(id))
}

fn has_knob(sight: Sight, id: usize, piece: &Piece) -> bool {
    !piece.is_fixed && (piece.velocity() != Vector::ZERO || sight.selected() == Some(id))
}

/// The outline of a piece as it starts, so many of the picture's units outside it.
fn outline(scene: &mut Scene, class: &str, framing: Framing, piece: &Piece, gap: f64) {
    let turn = piece[Property::Angle].to_degrees();
    scene.placed("", piece.position(), turn, &mut |scene| match piece.kind {
        Kind::Disc => {
            scene.circle(class, Vector::ZERO, bodies::hub(framing, piece) + scene.units(gap))
        }
        Kind::Rod => {
            let size = bodies::rod_size(framing, piece) + Vector::new(2.0, 2.0) * scene.units(gap);
            scene.rectangle(class, Vector::ZERO, size, size.y / scene.units(2.0));
        }
    });
}

/// Marks where the handles' bodies started, once they have left.
pub(super) fn starts(scene: &mut Scene, sight: Sight) {
    let framing = sight.run.framing;
    let is_under_way = sight.moment.clock().is_under_way();
    for (id, piece) in sight.run.present().filter(|it| has_handle(sight, it.0)) {
        scene.grouped(sight.tone(id), &mut |scene| {
            if sight.selected() == Some(id) {
                outline(scene, "sandbox-selected", framing, piece, RING_GAP);
            } else if is_under_way {
                outline(scene, "footprint", framing, piece, 0.0);
            }
            if has_knob(sight, id, piece) {
                let tail =
                    piece.position() + piece.velocity().direction() * bodies::hub(framing, piece);
                scene.line("stem sandbox-stem", tail, knob(framing, piece));
            }
        });
    }
}

/// An element that can be dragged, where a `state` puts it. A body's own has that body's shape.
fn handle(sight: Sight, hold: Hold, state: State) -> Node {
    let (framing, piece) = (sight.run.framing, &sight.run.pieces[hold.id]);
    let place = framing.camera().place(framing.clamp(state.position));
    let percent = |share: f64| coordinate(100.0 * share);
    let style = [
        "left:",
        &percent((0.5 + place.x / WIDTH).clamp(0.02, 0.98)),
        "%;top:",
        &percent((0.5 - place.y / WIDTH * framing.aspect).clamp(0.03, 0.97)),
        "%;--across:",
        &percent(2.0 * piece.reach() / framing.width),
        "%;--turn:",
        &coordinate(-libm::fmod(state.angle.to_degrees(), 360.0)),
        "deg",
    ];
    let class = match piece.kind {
        _ if hold.is_velocity => "sandbox-knob",
        Kind::Disc => "sandbox-grip",
        Kind::Rod => "sandbox-grip sandbox-long",
    };
    el("div.widget-handle")
        .class(class)
        .class(sight.tone(hold.id))
        .set("style", &style.concat())
        .control(Control::Handle(hold.grip(place)))
}

/// Makes a handle a slider of two numbers, for keys and screen readers.
fn spoken(sight: Sight, handle: Node, key: &str, id: usize, value: Vector, unit: &str) -> Node {
    let wording = sight.moment.wording;
    let [x, y] = [value.x, value.y].map(|part| number::rounded(part, wording.mark()));
    let words = wording.fill("sandbox.pair", &[("x", &x), ("y", &y), ("unit", wording.unit(unit))]);
    let reach = number::exact(value.x.abs().max(sight.run.framing.width));
    handle
        .set("role", "slider")
        .set("tabindex", "0")
        .set("aria-label", &wording.fill(key, &[("body", &spoken_name(sight, id))]))
        .set("aria-valuemin", &["-", &reach].concat())
        .set("aria-valuemax", &reach)
        .set("aria-valuenow", &number::exact(value.x))
        .set("aria-valuetext", &words)
}

/// Each piece has three, shown or not, so that none changes its place in the page while it is held.
pub(super) fn add(scene: &mut Scene, sight: Sight) {
    let Sight { run, moment, .. } = sight;
    for (index, (id, piece)) in run.present().enumerate().filter(|it| has_handle(sight, it.1.0)) {
        let hold = Hold { id, is_velocity: false };
        let is_selected = sight.selected() == Some(id);
        let body = handle(sight, hold, piece.start()).flag("data-selected", is_selected);
        scene.overlay(spoken(sight, body, "sandbox.place_of", id, piece.position(), "m"));

        let tip = State { position: knob(run.framing, piece), ..State::default() };
        let tip =
            handle(sight, Hold { id, is_velocity: true }, tip).flag("data-selected", is_selected);
        let tip = spoken(sight, tip, "sandbox.velocity_of", id, piece.velocity(), "m/s");
        scene.overlay(tip.flag("data-idle", !has_knob(sight, id, piece)));

        // A body that has stopped somewhere else can be picked up there too.
        let now = run.state(index, sight.elapsed);
        let is_in_view = run.framing.clamp(now.position) == now.position;
        let is_there = !moment.clock().is_playing && is_in_view && now.position != piece.position();
        let twin = handle(sight, hold, now).set("tabindex", "-1").set("aria-hidden", "true");
        scene.overlay(twin.flag("data-idle", !is_there));
    }
}
