//! Impacts: a flash in play, and at rest their impulses, in the picture and in words.

use carom_physics::sandbox::{Grip, Impact, Part};
use carom_widgets_core::authored::watching_time;
use carom_widgets_core::markup::{Node, el};
use carom_widgets_core::number;
use carom_widgets_core::scene::{Scene, Weight, Words};

use super::Sight;
use crate::widget::stepping::at_hand;

/// In the reader's seconds.
const FLASH_TIME: f64 = 0.3;
/// In the picture's units, of the hardest blow.
const FLASH_RADIUS: f64 = 20.0;
const IMPULSE_ARROW: f64 = 56.0;
/// The most impacts that are shown at once.
const MOST_SHOWN: usize = 4;
/// As a share of the normal impulse. A thin rod has a skin's width, so even a square hit rubs it a little.
const LEAST_FRICTION: f64 = 1e-5;

/// The tangential impulse, or 0 if it is negligible. That of a slip is real, however little friction there is.
fn friction(impact: &Impact) -> f64 {
    let is_negligible = impact.tangential_impulse.abs() < LEAST_FRICTION * impact.normal_impulse;
    if is_negligible && impact.grip != Grip::Slipped { 0.0 } else { impact.tangential_impulse }
}

/// Those at which the reader has stopped.
fn shown<'a>(sight: Sight<'a>) -> &'a [Impact] {
    let Sight { moment, .. } = sight;
    let is_shown = moment.shows("impacts") && !moment.clock().is_playing && !moment.is_concealed();
    if is_shown { at_hand(sight.run, sight.elapsed) } else { &[] }
}

pub(super) fn marks(scene: &mut Scene, sight: Sight) {
    if sight.moment.clock().is_playing {
        return flashes(scene, sight);
    }
    let impacts = shown(sight);
    let size = |it: &Impact| it.normal_impulse.max(it.tangential_impulse.abs());
    let largest = impacts.iter().map(size).fold(f64::MIN_POSITIVE, f64::max);
    let longest = scene.units(if impacts.len() == 1 { IMPULSE_ARROW } else { IMPULSE_ARROW / 3.0 });
    for impact in impacts.iter().take(MOST_SHOWN) {
        for (tone, symbol, direction, impulse) in [
            ("tone-impulse", "J_n", impact.normal, impact.normal_impulse),
            ("tone-guess", "J_t", impact.normal.left(), friction(impact)),
        ] {
            let vector = direction * (impulse / largest * longest);
            if impulse != 0.0 {
                let tip = scene.arrow(tone, Weight::Bold, impact.point, vector);
                if impacts.len() == 1 {
                    scene.label(tone, tip, vector.direction(), Words::symbol(symbol));
                }
            }
        }
        scene.circle("spot", impact.point, scene.units(2.6));
    }
}

fn flashes(scene: &mut Scene, Sight { run, elapsed, .. }: Sight) {
    if !run.gases.is_empty() {
        return;
    }
    let lifetime = FLASH_TIME * run.duration() / watching_time(run.duration());
    let hardest = 2.0 * run.typical_momentum();
    let recent = run.impacts_until(elapsed).iter().rev().take(MOST_SHOWN);
    for impact in recent.take_while(|it| elapsed - it.time < lifetime) {
        let age = (elapsed - impact.time) / lifetime;
        let blow = libm::sqrt(impact.normal_impulse / hardest).min(1.0);
        let place = run.framing.camera().place(impact.point);
        let ring = el("circle.sandbox-flash").at("cx", place.x).at("cy", -place.y);
        let radius = FLASH_RADIUS * (0.25 + 0.75 * blow) * (0.3 + 0.7 * age);
        scene.element(ring.at("r", radius).at("opacity", 1.0 - age));
    }
}

fn party(sight: Sight, part: Part) -> String {
    let key = match part {
        Part::Body(index) => match sight.run.ids.get(index) {
            Some(&id) => return sight.title(id),
            None => "a_gas_disc",
        },
        Part::Wall(_) | Part::Enclosure => "a_wall",
    };
    sight.say(key).to_owned()
}

/// One that `is_alone` at its instant has room for more words.
fn line(sight: Sight, number: usize, impact: &Impact, is_alone: bool) -> Node {
    let wording = sight.moment.wording;
    let parties = [
        ("number", &*number::exact(number as f64)),
        ("body", &party(sight, Part::Body(impact.body))),
        ("other", &party(sight, impact.other)),
    ];
    let impulse = |tone, name, symbol, value: f64| {
        let key = el("span").child(el("i.swatch").class(tone));
        let key = if is_alone { key.text(sight.say(name)).text(" ") } else { key };
        key.symbol(symbol).text(" = ").text(&wording.measure(value.abs(), "N·s"))
    };
    let grip = match impact.grip {
        Grip::Smooth => "smooth",
        Grip::Slipped => "slipped",
        Grip::Stuck => "stuck",
        Grip::Reversed => "reversed",
    };
    el("p.sandbox-impact")
        .child(el("b").label(&wording.fill("sandbox.impact", &parties)))
        .child(impulse("tone-impulse", "normal", "J_n", impact.normal_impulse))
        .child(impulse("tone-guess", "tangential", "J_t", friction(impact)))
        .children(
            (is_alone || impact.grip != Grip::Smooth).then(|| el("span").text(sight.say(grip))),
        )
}

/// What happened at this instant, or else how many impacts there have been.
pub(super) fn account(sight: Sight) -> Node {
    let Sight { run, moment, .. } = sight;
    let counted = |key, count: usize| {
        el("p.widget-note")
            .text(&moment.wording.fill(key, &[("count", &number::exact(count as f64))]))
    };
    let (impacts, count) = (shown(sight), run.impacts_until(sight.elapsed).len());
    let first = count - impacts.len() + 1;
    let lines = impacts
        .iter()
        .take(MOST_SHOWN)
        .zip(first..)
        .map(|(it, number)| line(sight, number, it, impacts.len() == 1));
    let mut told = el("div").set("role", "status").children(lines);
    if impacts.len() > MOST_SHOWN {
        told.push(counted("sandbox.more_at_once", impacts.len() - MOST_SHOWN));
    }
    // A screen reader would call out every change of the count, so that is no part of the status.
    let tally = impacts.is_empty() && moment.shows("impacts") && !moment.is_concealed();
    el("div.sandbox-account").child(told).children(tally.then(|| counted("sandbox.so_far", count)))
}
