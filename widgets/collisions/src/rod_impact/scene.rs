//! The rod on its peg, with its velocities just before the impact drawn on an outline above.

use carom_physics::{Rod, Vector};

use super::motion::Motion;
use crate::impact;
use crate::scale::arrow_scale;
use carom_widgets_core::clock::Timeline;
use carom_widgets_core::message::Travel;
use carom_widgets_core::moment::Moment;
use carom_widgets_core::scene::{Path, RIGHT, Scene, UP, WIDTH};

const HEIGHT: f64 = 250.0;
const LENGTH: f64 = 200.0;
/// The rod's centre as it touches the peg.
const CENTRE: Vector = Vector::new(0.0, -22.0);
const DROP: f64 = 92.0;
/// In radians. Further round, the rod might strike the peg again, which the model leaves out.
const MOST_TURN: f64 = 0.45;

pub(super) fn timing(rod: Rod) -> Timeline {
    let seconds = |it: Rod, distance: f64| {
        (distance / LENGTH * it.length / it.vy.abs()).min(MOST_TURN / it.omega.abs())
    };
    let before = Some(seconds(rod, DROP)).filter(|time| time.is_normal()).unwrap_or(1.0);
    let after = seconds(rod.solve().after, 62.0).min(2.0 * before).max(1e-6 * before);
    impact::timeline(before, after, 0.0)
}

pub(super) fn draw<'a>(moment: Moment<'a>, run: &Motion) -> Scene<'a> {
    let wording = moment.wording;
    let mut scene = Scene::new(moment, HEIGHT);
    let (staged, rod) = (run.staged, run.rod);
    let (outcome, held) = (rod.solve(), staged.solve());
    if !outcome.collides && !moment.is_concealed() {
        scene.notice("notice", 0.0, moment.say("miss"));
    }
    let speeds = [staged.vy, held.u_before, held.after.vy, held.u_after];
    let fastest = speeds.iter().fold(0.0, |most: f64, speed| most.max(speed.abs()));
    let scale = 2.0 * arrow_scale(52.0, 2.0 * fastest);
    let lever = RIGHT * (rod.a / rod.length * LENGTH);
    let away = if rod.a < 0.0 { -RIGHT } else { RIGHT };
    let velocities = |scene: &mut Scene, centre: Vector, it: Rod, contact: f64, after: bool| {
        let fade = if after == moment.clock().is_past_climax() || !outcome.collides {
            ""
        } else {
            " faint"
        };
        let symbols = if after { ["v′_y", "u′", "ω′"] } else { ["v_y", "u", "ω"] };
        for (index, tone, tail, speed) in
            [(0, "tone-cm", centre, it.vy), (1, "tone-2", centre + lever, contact)]
        {
            let (class, arrow) = ([tone, fade].concat(), UP * (speed * scale).clamp(-WIDTH, WIDTH));
            scene.arrow(&class, tail, arrow);
            let beside = tail + arrow.direction() * (arrow.length() * 0.6).max(15.0);
            let beside = if speed == 0.0 { tail + UP * 15.0 } else { beside };
            scene.quantity(
                &class,
                beside,
                [-away, away][index],
                symbols[index],
                &wording.measure(speed, "m/s"),
            );
        }
        if it.omega != 0.0 {
            spin(
                scene,
                &["tone-1", fade].concat(),
                centre,
                -away,
                it.omega,
                [symbols[2], &wording.measure(it.omega, "rad/s")],
            );
        }
    };

    let above = CENTRE + UP * DROP;
    for centre in [above, CENTRE] {
        scene.rectangle("outline tone-1", centre, LENGTH - 1.0, 6.0);
        scene.keep_clear_of_line(centre - RIGHT * 100.0, centre + RIGHT * 100.0);
    }
    moving_rod(moment, &mut scene, staged);
    velocities(&mut scene, above, rod, outcome.u_before, false);
    scene.handle(
        "vy",
        "tone-cm",
        above + UP * (rod.vy * scale),
        above,
        &[("vy", Travel::Along(UP * scale))],
    );
    let peg = CENTRE + lever - UP * 9.5;
    scene.circle("peg", peg, 6.0);
    scene.handle(
        "peg",
        "tone-peg",
        peg,
        peg - lever,
        &[("a", Travel::Along(RIGHT * (LENGTH / rod.length)))],
    );
    if outcome.collides && !moment.is_concealed() {
        velocities(&mut scene, CENTRE, outcome.after, outcome.u_after, true);
        let class =
            if moment.clock().is_past_climax() { "tone-impulse" } else { "tone-impulse faint" };
        scene.named_arrow(
            class,
            peg - UP * 62.0,
            UP * 50.0,
            away,
            ["J", &moment.text_of("impulse").unwrap_or_default()],
        );
    }
    scene.ghost("vy_after", CENTRE + away * 9.0, UP * scale, 0.0);
    scene.ghost("u_after", CENTRE + lever - away * 9.0, UP * scale, 0.0);
    scene.label("plain", above + away * 100.0, away, ["", wording.get("ledger.before")]);
    scene
}

fn moving_rod(moment: Moment, scene: &mut Scene, rod: Rod) {
    let outcome = rod.solve();
    // A contact point that is not approaching would have to have come through the peg.
    let phase =
        if outcome.collides { impact::phase(moment) } else { impact::phase(moment).max(0.0) };
    let (time, rod) = (
        if phase == 0.0 { 0.0 } else { moment.clock().seconds() },
        if phase > 0.0 { outcome.after } else { rod },
    );
    let centre = CENTRE + UP * (rod.vy * time / rod.length * LENGTH);
    let half = Vector::polar(LENGTH / 2.0, (rod.omega * time).to_degrees());
    scene.line("rod tone-1", centre - half, centre + half);
    scene.centre_of_mass(centre);
}

/// A curved arrow round the end of the rod that is on this `side`.
fn spin(
    scene: &mut Scene,
    class: &str,
    centre: Vector,
    side: Vector,
    omega: f64,
    words: [&str; 2],
) {
    let (middle, sweep, radius) = (side.angle(), 11.0_f64.copysign(omega), LENGTH / 2.0 + 12.0);
    scene.path(
        &["shaft ", class].concat(),
        Path::default().arc(centre, radius, middle - sweep, middle + sweep * 0.7),
    );
    let tip = Vector::polar(radius, middle + sweep);
    scene.arrowhead(class, centre + tip, tip.direction().left() * 9.0_f64.copysign(omega));
    scene.keep_clear(centre + side * radius, 14.0);
    scene.quantity(class, centre + side * (radius + 8.0) + UP * 18.0, UP, words[0], words[1]);
}
