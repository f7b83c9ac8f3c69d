//! The carts on their track, each with its velocity above it.

use carom_physics::Vector;
use carom_widgets_core::message::Travel;
use carom_widgets_core::moment::Moment;
use carom_widgets_core::scene::{
    Camera, Handle, Path, Pose, RIGHT, Scene, Squash, UP, Weight, Words,
};

use super::motion::{Motion, TRACK_LENGTH};
use crate::impact;
use crate::pair::{self, BODIES};
use crate::scale::arrow_scale;

/// Heights above the track, in metres.
const SKY: f64 = 3.6;
const GROUND: f64 = -0.52;
const CENTRE_OF_MASS: f64 = 1.32;
/// Of each cart's arrow. At the impact the old ones rise, to make way for the new.
const LANES: [f64; 2] = [2.06, 1.66];
const RISE: f64 = 0.82;
/// In the reader's seconds.
const RISING_TIME: f64 = 0.12;

const LONGEST_ARROW: f64 = 1.7;
const WHEEL: f64 = 0.13;
/// Between the marks on the track.
const PITCH: f64 = 0.5;

pub(super) fn draw<'a>(moment: Moment<'a>, run: &Motion) -> Scene<'a> {
    let camera =
        Camera::showing(UP * ((SKY + GROUND) / 2.0), Vector::new(TRACK_LENGTH, SKY - GROUND));
    let mut scene = Scene::new(moment, camera);
    let seconds = moment.clock().seconds();
    let places = run.course.places(seconds);
    let blow = impact::blow(run.outcome.impulse);
    pair::notices(moment, run.seen(), run.frame, &mut scene);
    run.course.pace.own_up(moment, &mut scene);

    track(&mut scene, run.course.ground_shift(seconds, PITCH));
    for (body, toward_the_other) in [RIGHT, -RIGHT].into_iter().enumerate() {
        let width = run.widths[body];
        let contact = toward_the_other * (width / 2.0);
        let squash = blow.map(|blow| Squash { contact, normal: RIGHT, blow });
        let pose = Pose { squash, ..Pose::at(places[body]) };
        scene.posed(BODIES[body].tone, pose, &mut |scene| cart(scene, width, BODIES[body].numeral));
        if let Some(mass) = scene.tell(BODIES[body].mass) {
            scene.label("plain", places[body], -UP, Words::plain(&mass));
        }
    }
    if moment.shows("cm") {
        scene.centre_of_mass(run.course.pair.centre_of(places) + UP * CENTRE_OF_MASS);
    }
    scene.flash(UP * (WHEEL + height(run.widths[0].min(run.widths[1])) / 2.0), blow);
    for body in [0, 1] {
        scene.layer("", &mut |scene| arrows(moment, run, scene, body));
    }
    scene
}

fn height(width: f64) -> f64 {
    0.16 + 0.38 * width
}

fn cart(scene: &mut Scene, width: f64, numeral: &str) {
    let centre = UP * (1.25 * WHEEL + height(width) / 2.0);
    scene.rectangle("shadow", UP * -0.03, Vector::new(width * 0.96, 0.09), 3.0);
    scene.block(centre, Vector::new(width, height(width)));
    for side in [-0.29, 0.29] {
        scene.circle("wheel", Vector::new(side * width, WHEEL), WHEEL);
        scene.circle("hub", Vector::new(side * width, WHEEL), WHEEL * 0.36);
    }
    scene.numeral("", centre + UP * 0.03, numeral);
}

/// It runs on past the picture, to fill a wider window.
fn track(scene: &mut Scene, shift: Vector) {
    scene.rectangle("floor", UP * -2.0, Vector::new(3.0 * TRACK_LENGTH, 4.0), 0.0);
    scene.line("ground", RIGHT * (-1.5 * TRACK_LENGTH), RIGHT * (1.5 * TRACK_LENGTH));
    scene.posed("", Pose::at(shift), &mut |scene| {
        // One dashed line is a whole row of marks.
        let end = RIGHT * (1.5 * TRACK_LENGTH);
        scene.path("track-marks", Path::through(&[UP * -0.05 - end, UP * -0.05 + end]));
    });
}

fn arrows(moment: Moment, run: &Motion, scene: &mut Scene, body: usize) {
    let clock = moment.clock();
    let seen = run.seen();
    let names = &BODIES[body];
    let unit = RIGHT * arrow_scale(LONGEST_ARROW, run.course.pair.fastest());
    let has_struck = seen.collides && run.course.pair.collides && clock.is_past_climax();
    let place = run.course.places(clock.seconds())[body];
    let behind = |velocity: Vector| if velocity.x < 0.0 { RIGHT } else { -RIGHT };
    let speed = |velocity: Vector| moment.wording.measure(velocity.x, "m/s");

    let lane = place + UP * LANES[body];

    // The velocity that it came in with stays where the impact left it.
    let makes_way_for_a_guess = BODIES.iter().any(|body| moment.asks_for(body.after));
    let risen = match has_struck {
        _ if makes_way_for_a_guess => 1.0,
        true => (0.5 + clock.watched_since_climax() / RISING_TIME).min(1.0),
        false => 0.0,
    };
    let rise = UP * (RISE * risen);
    let tail = if has_struck { run.course.meeting[body] + UP * LANES[body] } else { lane } + rise;
    let roof = place + UP * (WHEEL + height(run.widths[body]));
    scene.line(&["stem ", names.tone].concat(), roof, if has_struck { lane } else { tail });
    let (class, weight) = pair::emphasis(names.tone, has_struck);
    let velocity = seen.before[body];
    scene.arrow(&class, weight, tail, unit * velocity.x);
    let value = if run.frame == 0 { scene.tell(names.before) } else { Some(speed(velocity)) };
    scene.label(
        &class,
        tail + behind(velocity) * 0.08,
        behind(velocity),
        Words::quantity(names.before_symbol, value.as_deref()),
    );
    let origin = tail - unit * run.course.pair.drift.x;
    let handle = Handle {
        name: names.before,
        tone: names.tone,
        at: tail + unit * velocity.x,
        origin,
        is_tip: true,
    };
    scene.handle(handle, &[(names.before, Travel::Along(unit))]);

    let unit = unit * if has_struck { run.course.pace.boost } else { 1.0 };
    if has_struck {
        let velocity = seen.after[body];
        scene.arrow(names.tone, Weight::Bold, lane, unit * velocity.x);
        let value = pair::is_untold(moment, run.frame).then(|| speed(velocity));
        scene.label(
            names.tone,
            lane,
            behind(velocity),
            Words::quantity(names.after_symbol, value.as_deref()),
        );
    }
    // Once the truth is out, the guess takes the other cart's side of it.
    let aside = if moment.is_concealed() { 0.0 } else { [-0.36, 0.36][body] };
    scene.ghost(names.after, lane + UP * aside, unit, seen.drift.x);
}
