//! The plane, centred on the point of contact. The arrows stay where they are, as in a textbook's
//! diagram, and the discs move through it.

use carom_physics::Vector;

use super::motion::{Motion, OPENING, departure, pair};
use super::weld;
use crate::impact;
use crate::pair::{NUMERALS, Pair, TONES, arrow_classes, notices};
use crate::scale::{arrow_scale, body_scale};
use carom_widgets_core::message::Travel;
use carom_widgets_core::moment::Moment;
use carom_widgets_core::scene::{Path, RIGHT, Scene, UP, WIDTH};

const HEIGHT: f64 = 280.0;
/// How far the fastest disc comes: from outside the picture.
const TRAVEL: f64 = 260.0;

/// Where the discs are as time passes.
struct Stage {
    pair: Pair,
    radii: [f64; 2],
    normal: Vector,
    touching: [Vector; 2],
}

impl Stage {
    fn new(discs: carom_physics::Discs, frame: usize) -> Self {
        let (pair, outcome) = (pair(&discs, &discs.solve()).seen_from(frame), discs.solve());
        let radii = pair.masses.map(|mass| (32.0 * body_scale(mass, pair.heaviest())).max(3.0));
        let gap = if pair.before[0] == pair.before[1] { 14.0 } else { 0.0 };
        let normal = if gap > 0.0 { -UP } else { outcome.normal };
        Self {
            pair,
            radii,
            normal,
            touching: [normal * -(radii[0] + gap), normal * (radii[1] + gap)],
        }
    }

    fn shift(&self, velocity: Vector, phase: f64) -> Vector {
        let stretch = if phase > 0.0 { departure(self.pair) } else { 1.0 };
        velocity * (1.0 / self.pair.fastest()) * (TRAVEL * phase * stretch)
    }

    fn places(&self, phase: f64) -> [Vector; 2] {
        let velocities = if phase > 0.0 { self.pair.after } else { self.pair.before };
        [0, 1].map(|body| self.touching[body] + self.shift(velocities[body], phase))
    }
}

pub(super) fn draw<'a>(moment: Moment<'a>, run: &Motion) -> Scene<'a> {
    let mut scene = Scene::new(moment, HEIGHT);
    notices(moment, run.outcome.collides, run.frame, &mut scene);
    // The offset moves the discs as it is dragged, since it has no arrow to show it.
    let stage = Stage::new(carom_physics::Discs { b: run.discs.b, ..run.staged }, run.frame);
    grid(&mut scene, stage.shift(-stage.pair.drift, impact::phase(moment)));
    if moment.has_trails() {
        trails(moment, &mut scene, &stage);
    }
    diagram(moment, run, &mut scene, &stage);
    scene.come_forward();
    bodies(moment, run, &mut scene, &stage);
    scene
}

/// The ground, which has slid by `shift` if the frame is a moving one.
fn grid(scene: &mut Scene, shift: Vector) {
    let origin = Vector::new(libm::fmod(shift.x, 40.0), libm::fmod(shift.y, 40.0));
    let mut path = Path::default();
    for index in -6_i8..=6 {
        for (along, across) in [(RIGHT, UP), (UP, RIGHT)] {
            let middle = origin + across * (40.0 * f64::from(index));
            path = path.to("M", middle - along * 240.0).to("L", middle + along * 240.0);
        }
    }
    scene.path("grid", path);
}

fn trails(moment: Moment, scene: &mut Scene, stage: &Stage) {
    let phase = impact::phase(moment);
    let [start, turn, now] = [-1.0, phase.min(0.0), phase].map(|phase| stage.places(phase));
    for body in [0, 1] {
        let class = [["trail ", "trail dashed "][body], TONES[body]].concat();
        scene.path(&class, Path::through(&[start[body], turn[body], now[body]]));
    }
    if moment.shows("cm") {
        scene.line("trail dotted tone-cm", stage.pair.centre_of(start), stage.pair.centre_of(now));
    }
}

fn diagram(moment: Moment, run: &Motion, scene: &mut Scene, stage: &Stage) {
    let wording = moment.wording;
    let now = run.seen();
    let (scale, starts) = (arrow_scale(72.0, stage.pair.fastest()), stage.places(-OPENING));
    let arrow = |velocity: Vector| velocity.direction() * (velocity.length() * scale).min(WIDTH);
    let speed = |velocity: Vector| wording.measure(velocity.length(), "m/s");
    if run.outcome.collides {
        scene.line("tether", stage.normal * -70.0, stage.normal * 70.0);
    }
    for body in [0, 1] {
        let (tone, radius) = (TONES[body], stage.radii[body]);
        let [early, late] = &arrow_classes(moment, run.outcome.collides, body);
        for place in [starts[body], stage.touching[body]] {
            scene.circle(&["outline ", tone].concat(), place, radius - 0.5);
            scene.keep_clear(place, radius * 0.8);
        }
        let (tail, velocity) = (starts[body], now.before[body]);
        let outwards = (tail - starts[1 - body]).direction();
        let aside = velocity.direction().left();
        let side = if aside.dot(outwards + UP * 0.01) < 0.0 { -aside } else { aside };
        scene.arrow(early, tail, arrow(velocity));
        scene.quantity(
            early,
            tail + side * (radius - 2.0),
            side,
            ["u_1", "u_2"][body],
            &speed(velocity),
        );
        let origin = tail - arrow(stage.pair.drift);
        let grip: &[_] = match body {
            0 => &[("u1", Travel::Along(RIGHT * scale))],
            _ => &[("theta", Travel::Around), ("u2", Travel::Outwards(scale))],
        };
        scene.handle(["u1", "u2"][body], tone, tail + arrow(velocity), origin, grip);

        let (tail, velocity) = (stage.touching[body], now.after[body]);
        if run.outcome.collides && !moment.is_concealed() {
            scene.arrow(late, tail, arrow(velocity));
            let side = if velocity == Vector::ZERO { -UP } else { velocity.direction() };
            let beyond = tail + side * arrow(velocity).length().max(radius);
            scene.quantity(late, beyond, side, ["v_1", "v_2"][body], &speed(velocity));
        }
        scene.ghost(["v1x", "v2x"][body], tail, RIGHT * scale, now.drift.x);
        scene.ghost(["v1y", "v2y"][body], tail, UP * scale, now.drift.y);
    }
    let closing = (stage.pair.before[0] - stage.pair.before[1]).direction();
    let unit = closing.left() * -(stage.radii[0] + stage.radii[1]).max(30.0);
    let at = starts[0] - closing * (stage.radii[0] + 20.0);
    if moment.can_set("b") {
        scene.line("tether", at - unit * 0.6, at + unit * 0.6);
    }
    scene.handle("offset", "tone-1", at, at - unit * run.discs.b, &[("b", Travel::Along(unit))]);
}

fn bodies(moment: Moment, run: &Motion, scene: &mut Scene, stage: &Stage) {
    let places = stage.places(impact::phase(moment));
    let centre = stage.pair.centre_of(places);
    if impact::phase(moment) > 0.0 && run.welds() {
        let [first, second] = stage.radii.map(|radius| radius * radius * radius);
        weld::draw(scene, centre, libm::cbrt(first + second), stage.normal, stage.pair.share());
    } else {
        for body in [0, 1] {
            scene.circle(&["solid ", TONES[body]].concat(), places[body], stage.radii[body]);
            if stage.radii[body] > 7.0 {
                scene.numeral("", places[body], NUMERALS[body]);
            } else {
                scene.numeral(TONES[body], places[body] + UP * 14.0, NUMERALS[body]);
            }
        }
    }
    if moment.shows("cm") {
        scene.centre_of_mass(centre);
    }
}
