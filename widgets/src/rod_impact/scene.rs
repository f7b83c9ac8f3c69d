//! The rod on its peg, with its velocities just before the impact drawn on an outline above.

use carom_physics::{Rod, Vector};

use super::spec;
use crate::scene::{Path, RIGHT, Scene, UP, WIDTH, arrow_scale};
use crate::state::{Grip, Timing};
use crate::view::View;

const HEIGHT: f64 = 250.0;
const LENGTH: f64 = 200.0;
/// The rod's centre as it touches the peg.
const CENTRE: Vector = Vector::new(0.0, -22.0);
const DROP: f64 = 92.0;
/// In radians. Further round, the rod might strike the peg again, which the model leaves out.
const MOST_TURN: f64 = 0.45;

pub(super) fn timing(rod: Rod) -> Timing {
    let seconds = |it: Rod, distance: f64| {
        (distance / LENGTH * it.length / it.vy.abs()).min(MOST_TURN / it.omega.abs())
    };
    let before = Some(seconds(rod, DROP)).filter(|time| time.is_normal()).unwrap_or(1.0);
    let after = seconds(rod.solve().after, 62.0).min(2.0 * before).max(1e-6 * before);
    Timing { before, after, opening: 0.0 }
}

pub(super) fn draw(view: View<'_>) -> Scene<'_> {
    let (state, wording) = (view.state, view.wording);
    let mut scene = Scene::new(view, HEIGHT);
    let (staged, rod) = (spec::rod(state.staged()), spec::rod(&state.values));
    let (outcome, held) = (rod.solve(), staged.solve());
    if !outcome.collides && !state.concealed {
        scene.notice("notice", 0.0, view.say("miss"));
    }
    let speeds = [staged.vy, held.u_before, held.after.vy, held.u_after];
    let fastest = speeds.iter().fold(0.0, |most: f64, speed| most.max(speed.abs()));
    let scale = 2.0 * arrow_scale(52.0, 2.0 * fastest);
    let lever = RIGHT * (rod.a / rod.length * LENGTH);
    let away = if rod.a < 0.0 { -RIGHT } else { RIGHT };
    let velocities = |scene: &mut Scene, centre: Vector, it: Rod, contact: f64, after: bool| {
        let fade = if after == state.is_after() || !outcome.collides { "" } else { " faint" };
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
    moving_rod(view, &mut scene, staged);
    velocities(&mut scene, above, rod, outcome.u_before, false);
    scene.handle(
        "vy",
        "tone-cm",
        above + UP * (rod.vy * scale),
        Grip::along(above, spec::VY, UP * scale),
    );
    let peg = CENTRE + lever - UP * 9.5;
    scene.circle("peg", peg, 6.0);
    scene.handle(
        "peg",
        "tone-peg",
        peg,
        Grip::along(peg - lever, spec::A, RIGHT * (LENGTH / rod.length)),
    );
    if outcome.collides && !state.concealed {
        velocities(&mut scene, CENTRE, outcome.after, outcome.u_after, true);
        let class = if state.is_after() { "tone-impulse" } else { "tone-impulse faint" };
        scene.named_arrow(class, peg - UP * 62.0, UP * 50.0, away, ["J", &view.text_of("impulse")]);
    }
    scene.ghost("vy_after", CENTRE + away * 9.0, UP * scale, 0.0);
    scene.ghost("u_after", CENTRE + lever - away * 9.0, UP * scale, 0.0);
    scene.label("plain", above + away * 100.0, away, ["", wording.get("ledger.before")]);
    scene
}

fn moving_rod(view: View, scene: &mut Scene, rod: Rod) {
    let outcome = rod.solve();
    // A contact point that is not approaching would have to have come through the peg.
    let phase = if outcome.collides { view.state.phase } else { view.state.phase.max(0.0) };
    let (time, rod) = (timing(rod).seconds(phase), if phase > 0.0 { outcome.after } else { rod });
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
