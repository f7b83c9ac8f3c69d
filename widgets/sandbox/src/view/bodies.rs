//! Discs, rods and gases, and the arrows for their velocities.

use carom_physics::Vector;
use carom_widgets_core::label;
use carom_widgets_core::markup::el;
use carom_widgets_core::number::{coordinate, push_coordinate};
use carom_widgets_core::scene::{Pose, RIGHT, Scene, UP, Weight, Words};

use super::Sight;
use crate::framing::Framing;
use crate::piece::{Kind, Piece, Property};

/// More bodies than this are drawn plainly, and only the selected one has handles.
pub(super) const CROWD: usize = 24;
const FEW: usize = 4;
/// In the picture's units: the least that can be seen, and the least radius with room for a name or a spin's mark.
const SMALLEST_RADIUS: f64 = 1.5;
const THINNEST_ROD: f64 = 4.5;
const NAMED_RADIUS: f64 = 7.0;
const MARKED_RADIUS: f64 = 4.0;
const LARGEST_NAME: f64 = 16.0;
const LONGEST_ARROW: f64 = 130.0;

fn radius(framing: Framing, piece: &Piece) -> f64 {
    piece.reach().max(framing.units(SMALLEST_RADIUS))
}

/// A rod's length and width, as it is drawn.
pub(super) fn rod_size(framing: Framing, piece: &Piece) -> Vector {
    Vector::new(piece[Property::Size].max(0.0), piece.width.max(framing.units(THINNEST_ROD)))
}

/// How far from its centre a piece's arrow starts.
pub(super) fn hub(framing: Framing, piece: &Piece) -> f64 {
    if piece.kind == Kind::Disc { radius(framing, piece) } else { 0.0 }
}

/// The table's body at this `index`, which is one of the pieces.
pub(super) fn piece(scene: &mut Scene, sight: Sight, index: usize) {
    let Sight { run, moment, .. } = sight;
    let id = run.ids[index];
    let (piece, state) = (&run.pieces[id], run.state(index, sight.elapsed));
    let (at, framing) = (state.position, run.framing);
    let turned = Pose { turn: libm::fmod(state.angle.to_degrees(), 360.0), ..Pose::at(at) };
    let radius = radius(framing, piece);
    let is_named = moment.shows("names") && !moment.is_in_flight();
    let title = if is_named { sight.title(id) } else { String::new() };
    let has_room = piece.kind == Kind::Disc && radius >= framing.units(NAMED_RADIUS);
    let is_inside = has_room && letters(&title) <= 2;
    // Beside the body, a bare name is worth its room only among a few.
    let is_labelled = run.plan.bodies.get(id).is_some_and(|body| !body.label.is_empty());
    let is_beside = !is_inside && (is_labelled || run.ids.len() <= FEW && !piece.is_fixed);
    scene.carried(sight.tone(id), at, &mut |scene| {
        let (side, clearance) = match piece.kind {
            Kind::Rod => {
                let size = rod_size(framing, piece);
                scene.posed("", turned, &mut |scene| rod(scene, size));
                // A label moves with the centre and does not turn, so it stays near there.
                (Vector::polar(1.0, turned.turn + 60.0), size.y + scene.units(4.0))
            }
            Kind::Disc => {
                let name = if is_inside { &*title } else { "" };
                let is_shaded = run.ids.len() <= CROWD;
                scene.posed("", Pose::at(at), &mut |scene| disc(scene, radius, name, is_shaded));
                if !piece.is_fixed {
                    scene.posed("", turned, &mut |scene| spin_mark(scene, radius));
                }
                (UP, radius)
            }
        };
        scene.keep_clear(at, hub(framing, piece));
        if is_beside && !title.is_empty() {
            scene.label("", at + side * clearance, side, Words::plain(&title));
        }
    });
}

fn letters(title: &str) -> usize {
    label::plain(title).chars().count()
}

fn disc(scene: &mut Scene, radius: f64, name: &str, is_shaded: bool) {
    scene.disc(radius);
    if is_shaded && radius > scene.units(MARKED_RADIUS) {
        scene.shade_disc(radius);
    }
    if !name.is_empty() {
        let share = if letters(name) == 1 { 1.0 } else { 0.85 };
        let size = (share * radius / scene.units(1.0)).min(LARGEST_NAME);
        let style = ["font-size:", &coordinate(size), "px"].concat();
        scene.element(el("text.sandbox-name").set("style", &style).set("dy", ".32em").label(name));
    }
}

/// A dot near a disc's rim, which shows it turn.
fn spin_mark(scene: &mut Scene, radius: f64) {
    if radius > scene.units(MARKED_RADIUS) {
        let size = (radius * 0.14).max(scene.units(1.2)).min(scene.units(3.0));
        scene.circle("sandbox-mark", RIGHT * (radius - 1.5 * size), size);
    }
}

fn rod(scene: &mut Scene, size: Vector) {
    let rounding = size.y / scene.units(2.0);
    scene.rectangle("solid", Vector::ZERO, size, rounding);
    scene.rectangle(
        "sandbox-sheen",
        Vector::ZERO,
        Vector::new((size.x - size.y).max(0.0), size.y * 0.3),
        1.0,
    );
    scene.circle("spot", Vector::ZERO, scene.units(2.6));
}

fn arrow(scene: &mut Scene, class: &str, framing: Framing, tail: Vector, velocity: Vector) {
    let length = (velocity.length() * framing.gauge()).min(framing.units(LONGEST_ARROW));
    if length > framing.units(0.5) {
        scene.arrow(class, Weight::Light, tail, velocity.direction() * length);
    }
}

pub(super) fn arrows(scene: &mut Scene, sight: Sight) {
    let Sight { run, moment, .. } = sight;
    if !moment.shows("arrows") || run.ids.len() > CROWD {
        return;
    }
    for (index, (id, piece)) in run.present().enumerate().filter(|it| !it.1.1.is_fixed) {
        // Bodies that start in touch have collided by the first moment.
        let state = if moment.clock().is_under_way() {
            run.state(index, sight.elapsed)
        } else {
            piece.start()
        };
        let tail = state.position + state.velocity.direction() * hub(run.framing, piece);
        arrow(scene, sight.tone(id), run.framing, tail, state.velocity);
    }
}

/// Each gas is one path, whose round-ended strokes of no length are its discs. One disc stands out, for the eye to follow.
pub(super) fn gases(scene: &mut Scene, sight: Sight) {
    let Sight { run, elapsed, .. } = sight;
    let (camera, unit) = (run.framing.camera(), run.framing.units(1.0));
    let add = |path: &mut String, place: Vector| {
        let place = camera.place(place);
        path.push('M');
        push_coordinate(path, place.x);
        path.push(' ');
        push_coordinate(path, -place.y);
        path.push_str("h0");
    };
    for (number, (gas, planned)) in run.gases.iter().zip(&run.plan.gases).enumerate() {
        let radius = planned.radius.evaluate(&run.slots).max(SMALLEST_RADIUS * unit);
        let can_spin = run.table.friction > 0.0 && radius > MARKED_RADIUS * unit;
        let [mut discs, mut tracer, mut marks] = [const { String::new() }; 3];
        for index in gas.clone() {
            let state = run.state(index, elapsed);
            add(if index == run.ids.len() { &mut tracer } else { &mut discs }, state.position);
            if can_spin {
                add(
                    &mut marks,
                    state.position + Vector::polar(radius * 0.55, state.angle.to_degrees()),
                );
            }
        }
        let tone = ["tone-1", "tone-teal", "tone-orange", "tone-pink"][number % 4];
        for (class, data, width) in
            [(tone, discs, 2.0), ("tone-2", tracer, 2.0), ("sandbox-marks", marks, 0.5)]
        {
            let path =
                el("path.sandbox-gas").class(class).at("stroke-width", width * radius / unit);
            scene.element(path.set("d", &data));
        }
    }
}
