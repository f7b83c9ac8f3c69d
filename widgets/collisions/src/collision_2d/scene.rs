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
/// The radius of a disc as it is drawn, before it is sized to its mass.
const DISC: f64 = 0.6;
const PITCH: f64 = 1.0;
/// A disc with a smaller radius has its numeral beside it.
const ROOM_FOR_A_NUMERAL: f64 = 0.3;

pub(super) fn draw<'a>(moment: Moment<'a>, run: &Motion) -> Scene<'a> {
    let mut scene = Scene::new(moment, Camera::showing(Vector::ZERO, TABLE));
    let clock = moment.clock();
    let has_struck = run.outcome.collides && clock.is_past_climax();
    let scale = arrow_scale(LONGEST_ARROW, run.course.pair.fastest());

    scene.posed("", Pose::at(run.course.ground_shift(clock.seconds(), PITCH)), &mut dots);
    scene.still("", &mut |scene| {
        pair::notices(moment, run.seen(), run.frame, scene);
        run.course.pace.announce_boost(moment, scene);
        if has_struck {
            scene.line("normal", run.normal * -TABLE.x, run.normal * TABLE.x);
        }
        for (body, start) in run.course.places(run.course.pace.start()).into_iter().enumerate() {
            scene.circle(
                &["footprint ", BODIES[body].tone].concat(),
                start,
                run.radii[body] * 0.97,
            );
        }
    });
    scene.growing(&mut |scene| trails(moment, run, scene));
    let boosted = scale * if has_struck { run.course.pace.boost } else { 1.0 };
    if has_struck && run.welds() {
        welded(moment, run, &mut scene, boosted);
    } else {
        // The first disc's arrow may lie over the second disc.
        for body in [1, 0] {
            apart(moment, run, &mut scene, body, boosted, has_struck);
        }
    }
    scene.flash(Vector::ZERO, impact::blow(run.outcome.impulse));
    scene.still("", &mut |scene| {
        offset_handle(run, scene);
        for body in [0, 1] {
            arrow_before(moment, run, scene, body, scale);
            // A guess is made from where the disc will be struck.
            if moment.is_concealed() {
                ghosts(run, scene, body, run.course.meeting[body], scale);
            }
        }
    });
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

fn squash(run: &Motion, contact: Vector) -> Option<Squash> {
    impact::blow(run.outcome.impulse).map(|blow| Squash { contact, normal: run.normal, blow })
}

fn apart(
    moment: Moment,
    run: &Motion,
    scene: &mut Scene,
    body: usize,
    scale: f64,
    has_struck: bool,
) {
    let names = &BODIES[body];
    let places = run.course.places(moment.clock().seconds());
    let place = places[body];
    let radius = run.radii[body];
    let pose = Pose {
        size: radius / DISC,
        squash: squash(run, -run.course.meeting[body]),
        ..Pose::at(place)
    };
    scene.carried(names.tone, place, &mut |scene| {
        scene.posed("", pose, &mut |scene| {
            scene.disc(DISC);
            scene.shade_disc(DISC);
        });
        scene.still("", &mut |scene| {
            let velocity =
                if has_struck { run.seen().after[body] } else { run.seen().before[body] };
            // The numeral keeps out of the arrow's way.
            let behind = -velocity.direction();
            match radius >= ROOM_FOR_A_NUMERAL {
                true => scene.numeral("", place + behind * (radius * 0.5), names.numeral),
                false => scene.numeral(names.tone, place + behind * (radius + 0.2), names.numeral),
            }
            scene.keep_clear(place, radius * 0.85);
            if has_struck {
                let side = away_from(places[1 - body], place, velocity);
                let leaving = Leaving { place, radius, velocity, side, symbol: names.after_symbol };
                arrow_after(moment, run, scene, &leaving, scale);
            } else if moment.clock().is_under_way() {
                scene.arrow("", Weight::Bold, place, velocity * scale);
            }
            if !moment.is_concealed() {
                ghosts(run, scene, body, place, scale);
            }
        });
    });
}

fn welded(moment: Moment, run: &Motion, scene: &mut Scene, scale: f64) {
    let [first, second] = run.radii.map(|radius| radius * radius * radius);
    let radius = libm::cbrt(first + second);
    let place = run.course.pair.centre_of(run.course.places(moment.clock().seconds()));
    let pose = Pose { squash: squash(run, Vector::ZERO), ..Pose::at(place) };
    scene.carried("tone-cm", place, &mut |scene| {
        scene.posed("tone-1", pose, &mut |scene| {
            weld::draw(scene, radius, run.normal, run.course.pair.share())
        });
        scene.still("", &mut |scene| {
            let velocity = run.seen().centre;
            scene.keep_clear(place, radius * 0.85);
            let leaving =
                Leaving { place, radius, velocity, side: velocity.direction().left(), symbol: "v" };
            arrow_after(moment, run, scene, &leaving, scale);
            for body in [0, 1] {
                ghosts(run, scene, body, place, scale);
            }
        });
    });
}

/// The side of an arrow that is further from `other`.
fn away_from(other: Vector, tail: Vector, vector: Vector) -> Vector {
    let side = vector.direction().left();
    if side.dot(tail - other + UP * 0.01) < 0.0 { -side } else { side }
}

fn arrow_before(moment: Moment, run: &Motion, scene: &mut Scene, body: usize, scale: f64) {
    let names = &BODIES[body];
    let starts = run.course.places(run.course.pace.start());
    let tail = starts[body];
    let velocity = run.seen().before[body];
    let (class, weight) = pair::emphasis(names.tone, moment.clock().is_under_way());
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

/// A disc after the impact.
struct Leaving {
    place: Vector,
    radius: f64,
    velocity: Vector,
    /// Where its label goes.
    side: Vector,
    symbol: &'static str,
}

fn arrow_after(moment: Moment, run: &Motion, scene: &mut Scene, leaving: &Leaving, scale: f64) {
    let Leaving { place, radius, velocity, side, symbol } = *leaving;
    let length = (velocity * scale).length();
    let class = if length < radius { "tone-paper" } else { "" };
    let tip = scene.arrow(class, Weight::Bold, place, velocity * scale);
    let value = pair::needs_values(moment, run.frame)
        .then(|| moment.wording.measure(velocity.length(), "m/s"));
    let anchor = if length > radius + 0.3 { tip } else { place + side * radius };
    scene.label("", anchor, side, Words::quantity(symbol, value.as_deref()));
}

fn ghosts(run: &Motion, scene: &mut Scene, body: usize, place: Vector, scale: f64) {
    let drift = run.seen().drift;
    scene.ghost(&[BODIES[body].after, "x"].concat(), place, RIGHT * scale, drift.x);
    scene.ghost(&[BODIES[body].after, "y"].concat(), place, UP * scale, drift.y);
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
