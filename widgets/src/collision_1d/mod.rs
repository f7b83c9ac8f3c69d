//! Two carts on a track.

mod contact;
mod scene;
mod spec;

use carom_physics::Vector;

use crate::catalogue::{Misconception, Widget, supposing};
use crate::markup::Node;
use crate::pair::{self, BODIES, Pair};
use crate::scene::{RIGHT, Scene};
use crate::spec::Spec;
use crate::state::{State, Timing};
use crate::view::{Ledger, View};

/// How far the fastest cart travels on each side of the impact, in metres.
const RUN: f64 = 6.0;

pub(crate) struct Collision1d;

fn pair(values: &[f64]) -> Pair {
    let carts = spec::carts(values);
    let outcome = carts.solve();
    Pair {
        masses: [carts.m1, carts.m2],
        before: [RIGHT * carts.u1, RIGHT * carts.u2],
        after: [RIGHT * outcome.v1, RIGHT * outcome.v2],
        centre: RIGHT * outcome.v_cm,
        lost: outcome.ke_lost,
        drift: Vector::ZERO,
    }
}

impl Widget for Collision1d {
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
        if !view.state.collides() {
            return view.say("never").to_owned();
        }
        let wording = view.wording;
        let [first, second] = pair(&view.state.values)
            .after
            .map(|it| wording.motion(it.x, "m/s", ["motion.left", "motion.rest", "motion.right"]));
        let key = if view.state.values[spec::E] == 0.0 {
            "collision-1d.stick"
        } else {
            "collision-1d.part"
        };
        wording.fill(key, &[("first", &first), ("second", &second)]) + " " + &pair::loss(view)
    }

    fn timing(&self, state: &State) -> Option<Timing> {
        Some(Timing::even(RUN / pair(state.staged()).seen_from(state.frame).fastest()))
    }

    fn part(&self, view: View, name: &str, parent: &mut Node) {
        let (ground, wording) = (pair(&view.state.values), view.wording);
        let seen = ground.seen_from(view.state.frame);
        let sides = [(wording.get("ledger.before"), false), (wording.get("ledger.after"), true)];
        match name {
            "momentum" => {
                let title = wording.get("ledger.momentum");
                let ledger = Ledger { title, unit: "kg·m/s", columns: &BODIES, also: &[] };
                parent.push(
                    ledger.table(
                        view,
                        &sides.map(|(label, after)| seen.momentum(label, after, RIGHT)),
                    ),
                );
            }
            "energy" => {
                let entries = sides.map(|(label, after)| seen.energy(label, after));
                parent.push(Pair::energy_ledger(view, &[]).table(view, &entries));
            }
            "frames" => ground.frames(view, parent),
            _ => contact::panel(view, parent),
        }
    }

    fn misconceptions(&self, values: &[f64]) -> Vec<(Misconception, Vec<f64>)> {
        vec![
            (Misconception::Energy, supposing(self, values, spec::E, 1.0)),
            (Misconception::Stick, supposing(self, values, spec::E, 0.0)),
        ]
    }
}
