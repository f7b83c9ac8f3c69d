//! The carts on their track, each with its velocity above it.

use carom_physics::Vector;
use carom_widgets_core::message::Travel;
use carom_widgets_core::moment::Moment;
use carom_widgets_core::scene::{Camera, Handle, Pose, RIGHT, Scene, Squash, UP, Weight, Words};

use super::motion::{LONGEST_ARROW, Motion, TRACK_LENGTH};
use crate::impact;
use crate::pair::{self, BODIES};
use crate::scale::arrow_scale;

/// Heights above the track, in metres.
const SKY: f64 = 3.6;
const GROUND: f64 = -0.52;
const CENTRE_OF_MASS: f64 = 1.32;
/// Of each cart's arrow. Those at the start rise once the carts leave, or to make way for a guess.
const LANES: [f64; 2] = [2.06, 1.66];
const RISE: f64 = 0.82;

/// A cart as it is drawn, before it is sized to its mass.
const CART: Vector = Vector::new(1.5, 0.74);
const WHEEL: f64 = 0.14;
const CLEARANCE: f64 = 0.17;
/// Between the marks on the track.
const PITCH: f64 = 0.5;

pub(super) fn draw<'a>(moment: Moment<'a>, run: &Motion) -> Scene<'a> {
    let camera =
        Camera::showing(UP * ((SKY + GROUND) / 2.0), Vector::new(TRACK_LENGTH, SKY - GROUND));
    let mut scene = Scene::new(moment, camera);
    let seconds = moment.clock().seconds();
    let places = run.course.places(seconds);
    let blow = impact::blow(run.outcome.impulse);
    let has_struck =
        run.outcome.collides && run.course.pair.collides && moment.clock().is_past_climax();
    let unit = RIGHT * arrow_scale(LONGEST_ARROW, run.course.pair.fastest());

    scene.still("", &mut |scene| {
        pair::notices(moment, run.seen(), run.frame, scene);
        run.course.pace.announce_boost(moment, scene);
        // The track runs on past the picture, to fill a wider window.
        scene.rectangle("floor", UP * -2.0, Vector::new(3.0 * TRACK_LENGTH, 4.0), 0.0);
        scene.line("ground", RIGHT * (-1.5 * TRACK_LENGTH), RIGHT * (1.5 * TRACK_LENGTH));
    });
    scene.posed("", Pose::at(run.course.ground_shift(seconds, PITCH) - UP * 0.05), &mut |scene| {
        // One dashed line is a whole row of marks.
        scene.line("track-marks", RIGHT * (-1.5 * TRACK_LENGTH), RIGHT * (1.5 * TRACK_LENGTH));
    });
    for (body, toward_the_other) in [RIGHT, -RIGHT].into_iter().enumerate() {
        let names = &BODIES[body];
        let place = places[body];
        let size = run.widths[body] / CART.x;
        let contact = toward_the_other * (run.widths[body] / 2.0);
        let squash = blow.map(|blow| Squash { contact, normal: RIGHT, blow });
        scene.carried(names.tone, place, &mut |scene| {
            scene.posed("", Pose { size, squash, ..Pose::at(place) }, &mut cart);
            scene.still("", &mut |scene| {
                scene.numeral("", place + UP * ((CLEARANCE + CART.y * 0.53) * size), names.numeral);
                if let Some(mass) = scene.tell(names.mass) {
                    scene.label("plain", place, -UP, Words::plain(&mass));
                }
                arrow_now(moment, run, scene, body, unit, has_struck);
            });
        });
    }
    if moment.shows("cm") {
        scene.centre_of_mass(run.course.pair.centre_of(places) + UP * CENTRE_OF_MASS);
    }
    scene.flash(UP * (0.6 * roof(run.widths[0].min(run.widths[1]))), blow);
    for body in [0, 1] {
        scene.still("", &mut |scene| arrow_before(moment, run, scene, body, unit));
    }
    scene
}

fn roof(width: f64) -> f64 {
    (CLEARANCE + CART.y) * width / CART.x
}

fn cart(scene: &mut Scene) {
    scene.rectangle("shadow", UP * -0.03, Vector::new(CART.x * 0.96, 0.09), 3.0);
    scene.block(UP * (CLEARANCE + CART.y / 2.0), CART);
    for side in [-0.29, 0.29] {
        scene.circle("wheel", Vector::new(side * CART.x, WHEEL), WHEEL);
        scene.circle("hub", Vector::new(side * CART.x, WHEEL), WHEEL * 0.36);
    }
}

/// The velocity that a cart starts with stays where it started.
fn arrow_before(moment: Moment, run: &Motion, scene: &mut Scene, body: usize, unit: Vector) {
    let names = &BODIES[body];
    let start = run.course.places(run.course.pace.start())[body];
    let is_left_behind = moment.clock().is_under_way();
    let is_risen = is_left_behind || BODIES.iter().any(|body| moment.asks_for(body.after));
    let tail = start + UP * (LANES[body] + if is_risen { RISE } else { 0.0 });
    let velocity = run.seen().before[body].x;
    let (class, weight) = pair::emphasis(names.tone, is_left_behind);
    scene.arrow(&class, weight, tail, unit * velocity);
    let value = match run.frame {
        0 => scene.tell(names.before),
        _ => Some(moment.wording.measure(velocity, "m/s")),
    };
    let words = Words::quantity(names.before_symbol, value.as_deref());
    scene.label(&class, tail + unit * (velocity / 2.0) + UP * 0.08, UP, words);
    let origin = tail - unit * run.course.pair.drift.x;
    let handle = Handle {
        name: names.before,
        tone: names.tone,
        at: tail + unit * velocity,
        origin,
        is_tip: true,
    };
    scene.handle(handle, &[(names.before, Travel::Along(unit))]);
    // A guess is made from where the cart will be struck, which has room on both sides.
    if moment.is_concealed() {
        scene.ghost(
            names.after,
            run.course.meeting[body] + UP * LANES[body],
            unit,
            run.seen().drift.x,
        );
    }
    if !is_left_behind {
        scene.line(&["stem ", names.tone].concat(), start + UP * roof(run.widths[body]), tail);
    }
}

/// The velocity that a cart has now goes along with it.
fn arrow_now(
    moment: Moment,
    run: &Motion,
    scene: &mut Scene,
    body: usize,
    unit: Vector,
    has_struck: bool,
) {
    let names = &BODIES[body];
    let seen = run.seen();
    let place = run.course.places(moment.clock().seconds())[body];
    let tail = place + UP * LANES[body];
    let unit = unit * if has_struck { run.course.pace.boost } else { 1.0 };
    let velocity = if has_struck { seen.after[body].x } else { seen.before[body].x };
    if moment.clock().is_under_way() && !moment.is_concealed() {
        scene.line("stem", place + UP * roof(run.widths[body]), tail);
        scene.arrow("", Weight::Bold, tail, unit * velocity);
    }
    if has_struck {
        let value =
            pair::needs_values(moment, run.frame).then(|| moment.wording.measure(velocity, "m/s"));
        let behind = if velocity < 0.0 { RIGHT } else { -RIGHT };
        scene.label(
            "",
            tail + behind * 0.05,
            behind,
            Words::quantity(names.after_symbol, value.as_deref()),
        );
    }
    // Once the truth is out, the guess goes along with it, in the other cart's lane.
    if !moment.is_concealed() {
        scene.ghost(names.after, place + UP * LANES[1 - body], unit, seen.drift.x);
    }
}
