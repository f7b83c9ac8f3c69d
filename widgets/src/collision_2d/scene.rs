//! The plane, centred on the point of contact. The arrows stay where they are, as in a textbook's
//! diagram, and the discs move through it.

use carom_physics::Vector;

use super::{departure, pair, spec, weld, welds};
use crate::pair::{NUMERALS, Pair, TONES, arrow_classes, notices};
use crate::scene::{Path, RIGHT, Scene, UP, WIDTH, arrow_scale, body_scale};
use crate::state::{Axis, Grip};
use crate::view::View;

const HEIGHT: f64 = 280.0;
/// How far the fastest disc comes: from outside the picture.
const TRAVEL: f64 = 260.0;
pub(super) const OPENING: f64 = -0.4;

/// Where the discs are as time passes.
struct Stage {
    pair: Pair,
    radii: [f64; 2],
    normal: Vector,
    touching: [Vector; 2],
}

impl Stage {
    fn new(values: &[f64], frame: usize) -> Self {
        let (pair, outcome) = (pair(values).seen_from(frame), spec::discs(values).solve());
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

pub(super) fn draw(view: View<'_>) -> Scene<'_> {
    let mut scene = Scene::new(view, HEIGHT);
    notices(view, &mut scene);
    // The offset moves the discs as it is dragged, since it has no arrow to show it.
    let mut staged = view.state.staged().to_vec();
    staged[spec::B] = view.state.values[spec::B];
    let stage = Stage::new(&staged, view.state.frame);
    grid(&mut scene, stage.shift(-stage.pair.drift, view.state.phase));
    if view.state.trails {
        trails(view, &mut scene, &stage);
    }
    diagram(view, &mut scene, &stage);
    scene.come_forward();
    bodies(view, &mut scene, &stage);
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

fn trails(view: View, scene: &mut Scene, stage: &Stage) {
    let phase = view.state.phase;
    let [start, turn, now] = [-1.0, phase.min(0.0), phase].map(|phase| stage.places(phase));
    for body in [0, 1] {
        let class = [["trail ", "trail dashed "][body], TONES[body]].concat();
        scene.path(&class, Path::through(&[start[body], turn[body], now[body]]));
    }
    if view.shows("cm") {
        scene.line("trail dotted tone-cm", stage.pair.centre_of(start), stage.pair.centre_of(now));
    }
}

fn diagram(view: View, scene: &mut Scene, stage: &Stage) {
    let (state, wording) = (view.state, view.wording);
    let now = pair(&state.values).seen_from(state.frame);
    let (scale, starts) = (arrow_scale(72.0, stage.pair.fastest()), stage.places(OPENING));
    let arrow = |velocity: Vector| velocity.direction() * (velocity.length() * scale).min(WIDTH);
    let speed = |velocity: Vector| wording.measure(velocity.length(), "m/s");
    if state.collides() {
        scene.line("tether", stage.normal * -70.0, stage.normal * 70.0);
    }
    for body in [0, 1] {
        let (tone, radius) = (TONES[body], stage.radii[body]);
        let [early, late] = &arrow_classes(view, body);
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
        let turning = Grip {
            origin,
            first: Axis::Angle(spec::THETA),
            second: Some(Axis::Radius(spec::U2, scale)),
        };
        let grip = [Grip::along(origin, spec::U1, RIGHT * scale), turning][body];
        scene.handle(["u1", "u2"][body], tone, tail + arrow(velocity), grip);

        let (tail, velocity) = (stage.touching[body], now.after[body]);
        if state.collides() && !state.concealed {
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
    if state.can_set(spec::B) {
        scene.line("tether", at - unit * 0.6, at + unit * 0.6);
    }
    scene.handle(
        "offset",
        "tone-1",
        at,
        Grip::along(at - unit * state.values[spec::B], spec::B, unit),
    );
}

fn bodies(view: View, scene: &mut Scene, stage: &Stage) {
    let places = stage.places(view.state.phase);
    let centre = stage.pair.centre_of(places);
    if view.state.phase > 0.0 && welds(&view.state.values) {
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
    if view.shows("cm") {
        scene.centre_of_mass(centre);
    }
}
