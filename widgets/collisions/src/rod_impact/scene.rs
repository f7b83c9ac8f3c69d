//! The rod and its peg, with the velocities of its centre and of the point that strikes.

use carom_physics::Vector;
use carom_widgets_core::message::Travel;
use carom_widgets_core::moment::Moment;
use carom_widgets_core::scene::{Camera, Handle, Pose, RIGHT, Scene, Squash, UP, Weight, Words};

use super::motion::Motion;
use crate::impact;
use crate::pair;
use crate::scale::arrow_scale;

/// In rod lengths.
const VIEW: Vector = Vector::new(1.55, 1.0);
const THICKNESS: f64 = 0.068;
const PEG: f64 = 0.03;
const LONGEST_ARROW: f64 = 0.24;

/// The velocities at one side of the impact.
struct Velocities {
    centre: f64,
    contact: f64,
    spin: f64,
    symbols: [&'static str; 3],
    /// Whether their labels give their values.
    has_values: bool,
}

pub(super) fn draw<'a>(moment: Moment<'a>, run: &Motion) -> Scene<'a> {
    let mut scene = Scene::new(moment, Camera::showing(UP * 0.03, VIEW));
    let Motion { rod, outcome, .. } = *run;
    let clock = moment.clock();
    let has_struck = outcome.collides && clock.is_past_climax();
    if !outcome.collides && !moment.is_concealed() {
        scene.notice(moment.say("miss"));
    }
    run.pace.own_up(moment, &mut scene);

    let lever = rod.a / rod.length;
    let contact = Vector::new(lever, -THICKNESS / 2.0);
    let blow = impact::blow(outcome.impulse);
    // A peg can dent the rod only a little, so the whole squash goes into its thickness.
    let squash = blow.map(|blow| Squash { contact, normal: UP, blow });
    let pose = Pose { squash, ..run.pose(clock.seconds()) };
    let peg = contact - UP * PEG;
    scene.posed("tone-peg", Pose::at(peg), &mut |scene| {
        scene.circle("mount", Vector::ZERO, 2.0 * PEG);
        scene.disc(PEG);
        scene.shade_disc(PEG);
    });
    scene.posed("tone-1", pose, &mut |scene| body(scene, lever));
    let half = Vector::polar(0.5, pose.turn);
    scene.keep_clear_of_line(pose.at - half, pose.at + half);
    scene.flash(contact, blow);

    let staged = [
        run.staged.vy,
        run.staged_outcome.u_before,
        run.staged_outcome.after.vy,
        run.staged_outcome.u_after,
    ];
    let fastest = staged.iter().fold(0.0, |most: f64, speed| most.max(speed.abs()));
    // A rod's usual speeds are half of a cart's.
    let scale = 2.0 * arrow_scale(LONGEST_ARROW, 2.0 * fastest);
    let away = if lever < 0.0 { -RIGHT } else { RIGHT };

    let grip = peg - UP * (3.2 * PEG);
    let handle =
        Handle { name: "peg", tone: "tone-peg", at: grip, origin: UP * grip.y, is_tip: false };
    scene.layer("", &mut |scene| {
        if scene.handle(handle, &[("a", Travel::Along(RIGHT * (1.0 / rod.length)))]) {
            scene.line("stem tone-peg", peg - UP * PEG, grip);
            scene.line("tether", Vector::new(-0.5, grip.y), Vector::new(0.5, grip.y));
        }
    });
    let start = run.pose(run.pace.start());
    let handle = Handle {
        name: "vy",
        tone: "tone-cm",
        at: start.at + UP * (rod.vy * scale),
        origin: start.at,
        is_tip: true,
    };
    let is_draggable = scene.handle(handle, &[("vy", Travel::Along(UP * scale))]);

    let boosted = scale * if has_struck { run.pace.boost } else { 1.0 };
    scene.layer("", &mut |scene| {
        if !has_struck {
            let symbols = ["v_y", "u", "ω"];
            let before = Velocities {
                centre: rod.vy,
                contact: outcome.u_before,
                spin: rod.omega,
                symbols,
                has_values: false,
            };
            return velocities(moment, scene, start, lever, scale, &before);
        }
        if is_draggable {
            let (class, weight) = pair::emphasis("tone-cm", true);
            scene.arrow(&class, weight, start.at, UP * (rod.vy * scale));
            scene.label(&class, start.at, -away, Words::symbol("v_y"));
        }
        let has_values = !moment.shows("outcome");
        let symbols = ["v′_y", "u′", "ω′"];
        let after = Velocities {
            centre: outcome.after.vy,
            contact: outcome.u_after,
            spin: outcome.after.omega,
            symbols,
            has_values,
        };
        velocities(moment, scene, pose, lever, boosted, &after);
        let tail = grip - UP * (0.035 + LONGEST_ARROW * (0.4 + 0.6 * blow.unwrap_or(0.0)));
        scene.arrow("tone-impulse", Weight::Bold, tail, grip - UP * 0.035 - tail);
        let impulse = moment.text_of("impulse");
        scene.label(
            "tone-impulse",
            tail + UP * 0.03,
            -away,
            Words::quantity("J", impulse.as_deref()),
        );
    });
    scene.centre_of_mass(pose.at);
    let struck = run.pose(clock.seconds().max(0.0));
    let aside = away * if moment.is_concealed() { 0.0 } else { 0.045 };
    scene.ghost("vy_after", struck.at + aside, UP * boosted, 0.0);
    scene.ghost(
        "u_after",
        struck.at + Vector::polar(lever, struck.turn) - aside,
        UP * boosted,
        0.0,
    );
    scene
}

fn body(scene: &mut Scene, lever: f64) {
    let size = Vector::new(1.0, THICKNESS);
    scene.rectangle("shadow", Vector::new(0.006, -0.012), size, 4.0);
    scene.block(Vector::ZERO, size);
    scene.circle("spot tone-2", RIGHT * lever, THICKNESS * 0.3);
}

fn velocities(
    moment: Moment,
    scene: &mut Scene,
    pose: Pose,
    lever: f64,
    scale: f64,
    shown: &Velocities,
) {
    let away = if lever < 0.0 { -RIGHT } else { RIGHT };
    let value = |value, unit| shown.has_values.then(|| moment.wording.measure(value, unit));
    let contact = pose.at + Vector::polar(lever, pose.turn);
    let [centre_symbol, contact_symbol, spin_symbol] = shown.symbols;
    for (tone, tail, speed, side, symbol) in [
        ("tone-cm", pose.at, shown.centre, -away, centre_symbol),
        ("tone-2", contact, shown.contact, away, contact_symbol),
    ] {
        let tip = scene.arrow(tone, Weight::Bold, tail, UP * (speed * scale));
        let clear_of_the_rod = tail + UP * (tip.y - tail.y).abs().max(0.12).copysign(speed) * 0.8;
        let value = value(speed, "m/s");
        scene.label(
            tone,
            clear_of_the_rod + side * 0.03,
            side,
            Words::quantity(symbol, value.as_deref()),
        );
    }
    if shown.spin != 0.0 {
        let middle = pose.turn + (-away).angle();
        let sweep = 8.0_f64.copysign(shown.spin);
        scene.curved_arrow("tone-1", pose.at, 0.55, middle - sweep, middle + sweep);
        let value = value(shown.spin, "rad/s");
        scene.label(
            "tone-1",
            pose.at + Vector::polar(0.57, middle),
            -away,
            Words::quantity(spin_symbol, value.as_deref()),
        );
    }
}
