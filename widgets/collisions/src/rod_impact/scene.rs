//! The rod and its peg, with the velocities of its centre and of the point that strikes.

use carom_physics::Vector;
use carom_widgets_core::message::Travel;
use carom_widgets_core::moment::Moment;
use carom_widgets_core::scene::{Camera, Handle, Pose, RIGHT, Scene, Squash, UP, Weight, Words};

use super::motion::Motion;
use crate::impact;
use crate::pair;

/// In rod lengths.
const VIEW: Vector = Vector::new(1.55, 1.0);
const THICKNESS: f64 = 0.068;
const PEG: f64 = 0.03;
const LONGEST_ARROW: f64 = 0.25;

pub(super) fn draw<'a>(moment: Moment<'a>, run: &Motion) -> Scene<'a> {
    let mut scene = Scene::new(moment, Camera::showing(UP * 0.05, VIEW));
    let outcome = run.outcome;
    let has_struck = outcome.collides && moment.clock().is_past_climax();
    let lever = lever(run);
    let contact = Vector::new(lever, -THICKNESS / 2.0);
    let blow = impact::blow(outcome.impulse);
    let squash = blow.map(|blow| Squash { contact, normal: UP, blow });
    let pose = Pose { squash, ..run.pose(moment.clock().seconds()) };
    let scale = scale(run);
    let boosted = scale * if has_struck { run.pace.boost } else { 1.0 };
    // Once the truth is out, a guess stands beside it.
    let aside = away(run) * if moment.is_concealed() { 0.0 } else { 0.045 };
    let value =
        |value, unit| (!moment.shows("outcome")).then(|| moment.wording.measure(value, unit));

    scene.still("tone-peg", &mut |scene| {
        if !outcome.collides && !moment.is_concealed() {
            scene.notice(moment.say("miss"));
        }
        run.pace.announce_boost(moment, scene);
        peg(moment, run, scene, contact - UP * PEG, blow.filter(|_| has_struck));
    });
    scene.carried("tone-cm", pose.at, &mut |scene| {
        scene.posed("tone-1", pose, &mut |scene| body(scene, lever));
        scene.still("", &mut |scene| {
            let half = Vector::polar(0.5, pose.turn);
            scene.keep_clear_of_line(pose.at - half, pose.at + half);
            if has_struck {
                let speed = value(outcome.after.vy, "m/s");
                let words = Words::quantity("v′_y", speed.as_deref());
                velocity(scene, "tone-cm", pose.at, outcome.after.vy * boosted, -away(run), words);
                let rate = value(outcome.after.omega, "rad/s");
                spin(
                    scene,
                    pose.at,
                    -away(run),
                    outcome.after.omega,
                    Words::quantity("ω′", rate.as_deref()),
                );
            } else if moment.clock().is_under_way() {
                velocity(
                    scene,
                    "tone-cm",
                    pose.at,
                    run.rod.vy * scale,
                    -away(run),
                    Words::symbol("v_y"),
                );
            }
            scene.centre_of_mass(pose.at);
            if !moment.is_concealed() {
                scene.ghost("vy_after", pose.at + aside, UP * boosted, 0.0);
            }
        });
    });
    let struck = run.pose(moment.clock().seconds().max(0.0));
    let spot = struck.at + Vector::polar(arm(run), struck.turn);
    scene.carried("tone-2", spot, &mut |scene| {
        scene.still("", &mut |scene| {
            if has_struck {
                let speed = value(outcome.u_after, "m/s");
                let words = Words::quantity("u′", speed.as_deref());
                velocity(scene, "tone-2", spot, outcome.u_after * boosted, away(run), words);
            }
            scene.ghost("u_after", spot - aside, UP * boosted, 0.0);
        });
    });
    scene.flash(contact, blow);
    if moment.is_concealed() {
        // A guess is made from where the rod will be struck.
        scene.still("", &mut |scene| scene.ghost("vy_after", Vector::ZERO, UP * scale, 0.0));
    }
    scene.still("", &mut |scene| arrows_before(run, scene, scale, moment.clock().is_under_way()));
    scene
}

/// Where along the rod the peg strikes.
fn lever(run: &Motion) -> f64 {
    run.rod.a / run.rod.length
}

/// Where the contact point's arrow is drawn, which is never on top of the centre's.
fn arm(run: &Motion) -> f64 {
    lever(run).abs().max(0.05) * away(run).x
}

/// From the rod's centre towards the peg.
fn away(run: &Motion) -> Vector {
    if run.rod.a < 0.0 { -RIGHT } else { RIGHT }
}

fn scale(run: &Motion) -> f64 {
    let outcome = run.staged_outcome;
    let speeds = [run.staged.vy, outcome.u_before, outcome.after.vy, outcome.u_after];
    let fastest = speeds.iter().fold(0.0, |most: f64, speed| most.max(speed.abs()));
    // What is left after the impact is often small, so the fastest takes all the room.
    LONGEST_ARROW / if fastest > 1e-300 { fastest } else { 1.0 }
}

/// The peg and its knob, and its impulse once the `blow` has fallen.
fn peg(moment: Moment, run: &Motion, scene: &mut Scene, centre: Vector, blow: Option<f64>) {
    scene.posed("", Pose::at(centre), &mut |scene| {
        scene.circle("mount", Vector::ZERO, 2.0 * PEG);
        scene.disc(PEG);
        scene.shade_disc(PEG);
    });
    let knob = centre - UP * (3.2 * PEG);
    let handle =
        Handle { name: "peg", tone: "tone-peg", at: knob, origin: UP * knob.y, is_tip: false };
    if scene.handle(handle, &[("a", Travel::Along(RIGHT * (1.0 / run.rod.length)))]) {
        scene.line("stem", centre - UP * PEG, knob);
        scene.line("tether", Vector::new(-0.5, knob.y), Vector::new(0.5, knob.y));
    }
    if let Some(blow) = blow {
        let arrow = UP * (LONGEST_ARROW * (0.15 + 1.5 * libm::sqrt(blow)).min(1.0));
        let tail = knob - UP * 0.035 - arrow;
        scene.arrow("tone-impulse", Weight::Bold, tail, arrow);
        let impulse = moment.text_of("impulse");
        let beside = tail + UP * 0.03 - away(run) * 0.02;
        scene.label("tone-impulse", beside, -away(run), Words::quantity("J", impulse.as_deref()));
    }
}

fn body(scene: &mut Scene, lever: f64) {
    let size = Vector::new(1.0, THICKNESS);
    scene.rectangle("shadow", Vector::new(0.006, -0.012), size, 4.0);
    scene.block(Vector::ZERO, size);
    scene.circle("spot tone-2", RIGHT * lever, THICKNESS * 0.3);
}

/// The velocities that the rod starts with stay where it started. Once it has left, only one that can be dragged does.
fn arrows_before(run: &Motion, scene: &mut Scene, scale: f64, is_left_behind: bool) {
    let start = run.pose(run.pace.start());
    let length = run.rod.vy * scale;
    let origin = start.at + UP * (THICKNESS / 2.0).copysign(length);
    let handle =
        Handle { name: "vy", tone: "tone-cm", at: origin + UP * length, origin, is_tip: true };
    let is_draggable = scene.handle(handle, &[("vy", Travel::Along(UP * scale))]);
    if !is_left_behind {
        let spot = start.at + Vector::polar(arm(run), start.turn);
        velocity(scene, "tone-cm", start.at, length, -away(run), Words::symbol("v_y"));
        velocity(
            scene,
            "tone-2",
            spot,
            run.outcome.u_before * scale,
            away(run),
            Words::symbol("u"),
        );
        spin(scene, start.at, -away(run), run.rod.omega, Words::symbol("ω"));
    } else if is_draggable {
        let (class, weight) = pair::emphasis("tone-cm", true);
        scene.arrow(&class, weight, origin, UP * length);
        scene.label(&class, start.at, -away(run), Words::symbol("v_y"));
    }
}

/// An upright arrow of this signed `length`, with its `words` on one `side`.
fn velocity(scene: &mut Scene, tone: &str, tail: Vector, length: f64, side: Vector, words: Words) {
    // From the surface, so that a short one is not lost on the rod.
    let tail = tail + UP * if length == 0.0 { 0.0 } else { (THICKNESS / 2.0).copysign(length) };
    scene.arrow(tone, Weight::Bold, tail, UP * length);
    let clear_of_the_rod = tail + UP * (0.6 * length.abs().clamp(0.1, 1.0).copysign(length));
    scene.label(tone, clear_of_the_rod + side * 0.03, side, words);
}

/// A curved arrow beyond the end of the rod that is on this `side`.
fn spin(scene: &mut Scene, centre: Vector, side: Vector, omega: f64, words: Words) {
    if omega != 0.0 {
        let sweep = 8.0_f64.copysign(omega);
        scene.curved_arrow("tone-1", centre, 0.55, side.angle() - sweep, side.angle() + sweep);
        scene.label("tone-1", centre + side * 0.57, side, words);
    }
}
