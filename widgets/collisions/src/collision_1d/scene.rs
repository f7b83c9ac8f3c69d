//! The track, with velocities before the impact above it and those after it below.

use carom_physics::Vector;

use super::motion::Motion;
use crate::impact;
use crate::pair::{NUMERALS, Pair, TONES, arrow_classes, notices};
use crate::scale::{arrow_scale, body_scale};
use carom_widgets_core::message::Travel;
use carom_widgets_core::moment::Moment;
use carom_widgets_core::scene::{Path, RIGHT, Scene, UP, WIDTH};

const HEIGHT: f64 = 186.0;
const TRACK: f64 = -22.0;
/// How far the fastest cart goes on each side of the impact.
const TRAVEL: f64 = 84.0;
const BEFORE_LANES: [f64; 2] = [60.0, 38.0];
const AFTER_LANES: [f64; 2] = [-56.0, -77.0];

pub(super) fn draw<'a>(moment: Moment<'a>, run: &Motion) -> Scene<'a> {
    let mut scene = Scene::new(moment, HEIGHT);
    notices(moment, run.outcome.collides, run.frame, &mut scene);
    let [staged, now] = [run.staged, run.seen()];
    let meets = staged.before[0].x > staged.before[1].x;
    // Carts that never meet start side by side, and only part.
    let (gap, phase) = if meets {
        (0.0, impact::phase(moment))
    } else {
        (8.0, (impact::phase(moment) + 1.0) / 2.0)
    };
    let shift = |velocity: Vector| velocity.x / staged.fastest() * TRAVEL * phase;
    track(&mut scene, shift(-staged.drift));

    let unit = RIGHT * arrow_scale(80.0, staged.fastest());
    let mut places = [Vector::ZERO; 2];
    for body in [0, 1] {
        let width = 20.0 + 40.0 * body_scale(staged.masses[body], staged.heaviest());
        let moving = if impact::phase(moment) > 0.0 { staged.after } else { staged.before }[body];
        places[body].x = [-1.0, 1.0][body] * (width / 2.0 + gap) + shift(moving);
        scene.moved(places[body].x, |scene| {
            scene.label(
                "plain",
                UP * (TRACK + 3.0),
                -UP,
                ["", &moment.text_of(["m1", "m2"][body]).unwrap_or_default()],
            );
            arrows(moment, run, scene, body, [staged, now], unit);
            cart(scene, body, width);
        });
    }
    if moment.shows("cm") {
        scene.moved(staged.centre_of(places).x, |scene| scene.centre_of_mass(UP * 24.0));
    }
    scene
}

/// One cart's velocities, each as long as `unit` for every metre per second.
fn arrows(
    moment: Moment,
    run: &Motion,
    scene: &mut Scene,
    body: usize,
    [staged, now]: [Pair; 2],
    unit: Vector,
) {
    let length = |velocity: Vector| RIGHT * (velocity.x * unit.x).clamp(-WIDTH, WIDTH);
    let mut arrow = |class: &str, symbol: &str, tail: Vector, velocity: Vector| {
        let behind = if velocity.x < 0.0 { RIGHT } else { -RIGHT };
        scene.line("tether", UP * (TRACK + if tail.y < 0.0 { -20.0 } else { 0.0 }), tail);
        scene.named_arrow(
            class,
            tail,
            length(velocity),
            behind,
            [symbol, &moment.wording.measure(velocity.x, "m/s")],
        );
    };
    let (tone, above, below) = (TONES[body], UP * BEFORE_LANES[body], UP * AFTER_LANES[body]);
    let [early, late] = &arrow_classes(moment, run.outcome.collides, body);
    arrow(early, ["u_1", "u_2"][body], above, now.before[body]);
    if run.outcome.collides && !moment.is_concealed() {
        arrow(late, ["v_1", "v_2"][body], below, now.after[body]);
    }
    let grip = [(["u1", "u2"][body], Travel::Along(unit))];
    scene.handle(
        ["u1", "u2"][body],
        tone,
        above + length(now.before[body]),
        above - length(staged.drift),
        &grip,
    );
    let beside = if moment.is_concealed() { 0.0 } else { [9.0, -9.0][body] };
    scene.ghost(["v1", "v2"][body], below + UP * beside, unit, now.drift.x);
}

/// The ground, whose marks have slid by `shift` if the frame is a moving one.
fn track(scene: &mut Scene, shift: f64) {
    let edge = Vector::new(WIDTH / 2.0, TRACK);
    let first = libm::fmod(shift, 20.0) - 20.0 - edge.x;
    let mark = |path: Path, index: u8| {
        let top = Vector::new(first + 20.0 * f64::from(index), TRACK);
        path.to("M", top).to("L", top - Vector::new(3.0, 4.0))
    };
    scene.path("ground", (0..23).fold(Path::through(&[edge - RIGHT * WIDTH, edge]), mark));
}

fn cart(scene: &mut Scene, body: usize, width: f64) {
    let height = 6.0 + width * 0.45;
    let centre = Vector::new(0.0, TRACK + 5.0 + height / 2.0);
    for side in [-0.28, 0.28] {
        scene.circle("wheel", Vector::new(side * width, TRACK + 3.8), 3.2);
    }
    scene.rectangle(&["solid ", TONES[body]].concat(), centre, width, height);
    scene.numeral("", centre, NUMERALS[body]);
    scene.keep_clear(centre, width / 2.0);
}
