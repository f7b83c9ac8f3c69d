//! The table from above. The velocities that the discs start with stay where they started, and
//! those that they leave with go along.

use carom_physics::Vector;
use carom_widgets_core::message::Travel;
use carom_widgets_core::moment::Moment;
use carom_widgets_core::scene::{
    Camera, Handle, Path, Pose, RIGHT, Scene, Squash, UP, Weight, Words,
};

use super::motion::{LONGEST_ARROW, Motion, TABLE};
use super::weld;
use crate::impact;
use crate::pair::{self, BODIES};
use crate::scale::arrow_scale;

/// In metres.
const PITCH: f64 = 1.0;
/// A disc with a smaller radius has its numeral beside it.
const ROOM_FOR_A_NUMERAL: f64 = 0.3;

pub(super) fn draw<'a>(moment: Moment<'a>, run: &Motion) -> Scene<'a> {
    let mut scene = Scene::new(moment, Camera::showing(Vector::ZERO, TABLE));
    let clock = moment.clock();
    let has_struck = run.outcome.collides && clock.is_past_climax();
    let scale = arrow_scale(LONGEST_ARROW, run.course.pair.fastest());
    pair::notices(moment, run.seen(), run.frame, &mut scene);
    run.course.pace.own_up(moment, &mut scene);

    scene.posed("", Pose::at(run.course.ground_shift(clock.seconds(), PITCH)), &mut dots);
    for (body, start) in run.course.places(run.course.pace.start()).into_iter().enumerate() {
        scene.circle(&["footprint ", BODIES[body].tone].concat(), start, run.radii[body] * 0.97);
    }
    scene.layer("", &mut |scene| trails(moment, run, scene));
    scene.layer("", &mut |scene| bodies(moment, run, scene));
    scene.flash(Vector::ZERO, impact::blow(run.outcome.impulse));
    scene.layer("", &mut |scene| {
        offset_handle(run, scene);
        for body in [0, 1] {
            arrow_before(moment, run, scene, body, scale, has_struck);
        }
    });
    scene.layer("", &mut |scene| arrows_after(moment, run, scene, scale, has_struck));
    if moment.shows("cm") {
        scene.centre_of_mass(run.course.pair.centre_of(run.course.places(clock.seconds())));
    }
    scene
}

/// Each dotted line is a whole row of dots. They run on past the picture, to fill a wider window.
fn dots(scene: &mut Scene) {
    let row = |path: Path, index: i8| {
        let middle = UP * (PITCH * f64::from(index));
        path.and_through(&[middle - RIGHT * TABLE.x, middle + RIGHT * TABLE.x])
    };
    scene.path("table-marks", (-4..=4).fold(Path::default(), row));
}

fn trails(moment: Moment, run: &Motion, scene: &mut Scene) {
    if !moment.has_trails() {
        return;
    }
    let seconds = moment.clock().seconds();
    let [start, turn, now] =
        [run.course.pace.start(), seconds.min(0.0), seconds].map(|it| run.course.places(it));
    for (body, class) in ["trail tone-1", "trail dashed tone-2"].into_iter().enumerate() {
        scene.path(class, Path::through(&[start[body], turn[body], now[body]]));
    }
    if moment.shows("cm") {
        scene.line(
            "trail dotted tone-cm",
            run.course.pair.centre_of(start),
            run.course.pair.centre_of(now),
        );
    }
}

fn is_welded(moment: Moment, run: &Motion) -> bool {
    run.welds() && moment.clock().seconds() > 0.0
}

fn bodies(moment: Moment, run: &Motion, scene: &mut Scene) {
    let clock = moment.clock();
    let places = run.course.places(clock.seconds());
    let blow = impact::blow(run.outcome.impulse);
    let squash = |contact| blow.map(|blow| Squash { contact, normal: run.normal, blow });
    if is_welded(moment, run) {
        let [first, second] = run.radii.map(|radius| radius * radius * radius);
        let radius = libm::cbrt(first + second);
        let centre = run.course.pair.centre_of(places);
        let pose = Pose { squash: squash(Vector::ZERO), ..Pose::at(centre) };
        scene.posed("tone-1", pose, &mut |scene| {
            weld::draw(scene, radius, run.normal, run.course.pair.share())
        });
        return scene.keep_clear(centre, radius * 0.85);
    }
    let velocities = if clock.is_past_climax() { run.seen().after } else { run.seen().before };
    for (body, names) in BODIES.iter().enumerate() {
        let radius = run.radii[body];
        let pose = Pose { squash: squash(-run.course.meeting[body]), ..Pose::at(places[body]) };
        // The numeral keeps out of the arrow's way.
        let behind = -velocities[body].direction();
        scene.posed(names.tone, pose, &mut |scene| {
            scene.disc(radius);
            scene.shade_disc(radius);
            match radius >= ROOM_FOR_A_NUMERAL {
                true => scene.numeral("", behind * (radius * 0.5), names.numeral),
                false => scene.numeral(names.tone, behind * (radius + 0.2), names.numeral),
            }
        });
        scene.keep_clear(places[body], radius * 0.85);
    }
}

/// The side of an arrow that is further from `other`.
fn away_from(other: Vector, tail: Vector, vector: Vector) -> Vector {
    let side = vector.direction().left();
    if side.dot(tail - other + UP * 0.01) < 0.0 { -side } else { side }
}

fn arrow_before(
    moment: Moment,
    run: &Motion,
    scene: &mut Scene,
    body: usize,
    scale: f64,
    has_struck: bool,
) {
    let names = &BODIES[body];
    let starts = run.course.places(run.course.pace.start());
    let tail = starts[body];
    let velocity = run.seen().before[body];
    let (class, weight) = pair::emphasis(names.tone, has_struck);
    scene.arrow(&class, weight, tail, velocity * scale);
    let value = match run.frame {
        0 => scene.tell(names.before),
        _ => Some(moment.wording.measure(velocity.length(), "m/s")),
    };
    let side = away_from(starts[1 - body], tail, velocity);
    let words = Words::quantity(names.before_symbol, value.as_deref());
    scene.label(&class, tail + side * run.radii[body], side, words);

    let origin = tail - run.course.pair.drift * scale;
    let handle = Handle {
        name: names.before,
        tone: names.tone,
        at: tail + velocity * scale,
        origin,
        is_tip: true,
    };
    match body {
        0 => scene.handle(handle, &[("u1", Travel::Along(RIGHT * scale))]),
        _ => scene.handle(handle, &[("theta", Travel::Around), ("u2", Travel::Outwards(scale))]),
    };
}

fn arrows_after(moment: Moment, run: &Motion, scene: &mut Scene, scale: f64, has_struck: bool) {
    let seen = run.seen();
    let scale = scale * if has_struck { run.course.pace.boost } else { 1.0 };
    let mut tails = run.course.places(moment.clock().seconds().max(0.0));
    let is_welded = is_welded(moment, run);
    if is_welded {
        tails = [run.course.pair.centre_of(tails); 2];
    }
    for (body, names) in BODIES.iter().enumerate() {
        let tail = tails[body];
        let velocity = seen.after[body];
        if has_struck && !(is_welded && body == 1) {
            let (tone, symbol) =
                if is_welded { ("tone-cm", "v") } else { (names.tone, names.after_symbol) };
            let is_on_the_disc = (velocity * scale).length() < run.radii[body];
            let class = if is_on_the_disc { "tone-paper" } else { tone };
            let tip = scene.arrow(class, Weight::Bold, tail, velocity * scale);
            let value = pair::is_untold(moment, run.frame)
                .then(|| moment.wording.measure(velocity.length(), "m/s"));
            let side = away_from(tails[1 - body], tail, velocity);
            let is_clear_of_the_disc = (tip - tail).length() > run.radii[body] + 0.3;
            let anchor = if is_clear_of_the_disc { tip } else { tail + side * run.radii[body] };
            scene.label(tone, anchor, side, Words::quantity(symbol, value.as_deref()));
        }
        scene.ghost(&[names.after, "x"].concat(), tail, RIGHT * scale, seen.drift.x);
        scene.ghost(&[names.after, "y"].concat(), tail, UP * scale, seen.drift.y);
    }
}

/// A knob behind the first disc, which slides it across its line of approach.
fn offset_handle(run: &Motion, scene: &mut Scene) {
    let pair = run.course.pair;
    let closing = (pair.before[0] - pair.before[1]).direction();
    let unit = closing.left() * -(run.radii[0] + run.radii[1]).max(0.6);
    let at = run.course.places(run.course.pace.start())[0] - closing * (run.radii[0] + 0.3);
    let handle = Handle {
        name: "offset",
        tone: "tone-1",
        at,
        origin: at - unit * run.discs.b,
        is_tip: false,
    };
    if scene.handle(handle, &[("b", Travel::Along(unit))]) {
        for side in [-1.0, 1.0] {
            scene.arrow("plain", Weight::Hairline, at, unit.direction() * (0.42 * side));
        }
    }
}
