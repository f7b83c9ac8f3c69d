//! A rod that meets a peg off centre.

mod pivot;
mod scene;
mod spec;

use crate::catalogue::{Misconception, Widget, supposing};
use crate::markup::Node;
use crate::pair;
use crate::scene::Scene;
use crate::spec::Spec;
use crate::state::{State, Timing};
use crate::view::{Entry, Ledger, View};

pub(crate) struct RodImpact;

impl Widget for RodImpact {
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
        let (outcome, wording) = (spec::rod(&view.state.values).solve(), view.wording);
        let upright = ["motion.down", "motion.rest", "motion.up"];
        let (centre, contact) = (
            wording.motion(outcome.after.vy, "m/s", upright),
            wording.motion(outcome.u_after, "m/s", upright),
        );
        let spin = wording.motion(
            outcome.after.omega,
            "rad/s",
            ["motion.clockwise", "motion.no_spin", "motion.counter_clockwise"],
        );
        let values = [("centre", centre.as_str()), ("contact", &contact), ("spin", &spin)];
        wording.fill("rod-impact.part", &values) + " " + &pair::loss(view)
    }

    fn timing(&self, state: &State) -> Option<Timing> {
        Some(scene::timing(spec::rod(state.staged())))
    }

    fn part(&self, view: View, name: &str, parent: &mut Node) {
        match name {
            "legend" => parent.push(view.legend(&[
                ("tone-cm", "centre"),
                ("tone-2", "contact"),
                ("tone-impulse", "impulse"),
            ])),
            "energy" => parent.push(energy(view)),
            _ => pivot::panel(view, parent),
        }
    }

    fn misconceptions(&self, values: &[f64]) -> Vec<(Misconception, Vec<f64>)> {
        vec![
            (Misconception::Centre, supposing(self, values, spec::A, 0.0)),
            (Misconception::Energy, supposing(self, values, spec::E, 1.0)),
        ]
    }
}

fn energy(view: View) -> Node {
    let rod = spec::rod(&view.state.values);
    let outcome = rod.solve();
    let entries = [("before", rod, 0.0), ("after", outcome.after, outcome.ke_lost)].map(
        |(side, it, lost)| {
            let parts =
                [0.5 * it.m * it.vy * it.vy, 0.5 * it.inertia() * it.omega * it.omega, lost];
            Entry::new(view.wording.within("ledger", side), &parts, rod.kinetic_energy())
        },
    );
    let columns = &[("tone-cm", "carried"), ("tone-1", "spin"), ("tone-lost", "lost")];
    Ledger { title: view.wording.get("ledger.energy"), unit: "J", columns, also: &[] }
        .table(view, &entries)
}
