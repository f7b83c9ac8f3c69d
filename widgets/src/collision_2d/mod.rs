//! Two discs in a plane.

mod scene;
mod spec;
mod weld;

use carom_physics::Vector;

use crate::catalogue::{Misconception, Widget, supposing};
use crate::markup::Node;
use crate::number;
use crate::pair::{self, BODIES, Pair};
use crate::scene::{RIGHT, Scene, UP};
use crate::spec::Spec;
use crate::state::{Action, State, Timing};
use crate::view::{Ledger, View, group, toggle};

/// How far the fastest disc travels on each side of the impact, in metres.
const RUN: f64 = 8.0;
const PRESETS: [(&str, f64); 3] = [("elastic", 1.0), ("inelastic", 0.5), ("stick", 0.0)];

pub(crate) struct Collision2d;

fn pair(values: &[f64]) -> Pair {
    let discs = spec::discs(values);
    let outcome = discs.solve();
    Pair {
        masses: [discs.m1, discs.m2],
        before: [discs.u1, discs.u2],
        after: [outcome.v1, outcome.v2],
        centre: outcome.v_cm,
        lost: outcome.ke_lost,
        drift: Vector::ZERO,
    }
}

/// Smooth discs that glance slide on, even with no bounce.
fn welds(values: &[f64]) -> bool {
    values[spec::E] == 0.0 && values[spec::B] == 0.0 && spec::discs(values).solve().collides
}

/// How many times longer than the approach it takes the slower disc to leave the picture.
fn departure(pair: Pair) -> f64 {
    let speeds = pair.after.iter().map(|velocity| velocity.length()).filter(|&speed| speed > 0.0);
    (pair.fastest() / speeds.fold(pair.fastest(), f64::min)).min(2.5)
}

impl Widget for Collision2d {
    fn spec(&self) -> &'static Spec {
        &spec::SPEC
    }

    fn measure(&self, values: &[f64]) -> Vec<f64> {
        spec::measure(values)
    }

    fn scene<'a>(&self, view: View<'a>) -> Scene<'a> {
        scene::draw(view)
    }

    fn outcome(&self, view: View) -> String {
        let (values, wording) = (&view.state.values, view.wording);
        if !view.state.collides() {
            return view
                .say(if values[spec::B].abs() == 1.0 { "graze" } else { "never" })
                .to_owned();
        }
        let [first, second] = pair(values).after.map(|velocity| {
            let key = if velocity == Vector::ZERO { "motion.rest" } else { "motion.towards" };
            let degrees = libm::fmod(libm::round(velocity.angle()), 360.0);
            let (speed, angle) =
                (wording.measure(velocity.length(), "m/s"), number::exact(degrees) + "°");
            wording.fill(key, &[("speed", &speed), ("angle", &angle)])
        });
        let key = if welds(values) { "collision-2d.stick" } else { "collision-2d.part" };
        wording.fill(key, &[("first", &first), ("second", &second)]) + " " + &pair::loss(view)
    }

    fn timing(&self, state: &State) -> Option<Timing> {
        let seen = pair(state.staged()).seen_from(state.frame);
        let before = RUN / seen.fastest();
        Some(Timing { before, after: before * departure(seen), opening: scene::OPENING })
    }

    fn part(&self, view: View, name: &str, parent: &mut Node) {
        let (state, wording) = (view.state, view.wording);
        let (ground, after) = (pair(&state.values), state.is_after());
        let seen = ground.seen_from(state.frame);
        let side = wording.within("ledger", if after { "after" } else { "before" });
        match name {
            "legend" => {
                let entries = [BODIES[0], BODIES[1], ("tone-cm", "cm")];
                parent.push(view.legend(&entries[..if view.shows("cm") { 3 } else { 2 }]));
            }
            "presets" if state.can_set(spec::E) => {
                let preset = |&(name, e): &(&str, f64)| {
                    toggle(
                        wording.within("preset", name),
                        Action::Preset(spec::E, e),
                        state.values[spec::E] == e,
                    )
                };
                parent.push(
                    PRESETS
                        .iter()
                        .map(preset)
                        .fold(group(wording.get("preset.group")), Node::child),
                );
            }
            "momentum" => {
                let labels = [[side, ", x"].concat(), [side, ", y"].concat()];
                let rows = |after| {
                    [seen.momentum(&labels[0], after, RIGHT), seen.momentum(&labels[1], after, UP)]
                };
                let title = wording.get("ledger.momentum");
                let ledger =
                    Ledger { title, unit: "kg·m/s", columns: &BODIES, also: &rows(!after) };
                parent.push(ledger.table(view, &rows(after)));
            }
            "energy" => {
                let other = [seen.energy("", !after)];
                parent.push(
                    Pair::energy_ledger(view, &other).table(view, &[seen.energy(side, after)]),
                );
            }
            "frames" => ground.frames(view, parent),
            _ => {}
        }
    }

    fn misconceptions(&self, values: &[f64]) -> Vec<(Misconception, Vec<f64>)> {
        let mut stuck = values.to_vec();
        stuck[spec::B] = 0.0;
        vec![
            (Misconception::Energy, supposing(self, values, spec::E, 1.0)),
            (Misconception::Stick, supposing(self, &stuck, spec::E, 0.0)),
        ]
    }
}
