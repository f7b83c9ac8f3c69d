//! A rod that meets a peg off centre.

mod motion;
mod pivot;
mod scene;
mod spec;

use carom_widgets_core::clock::Timeline;
use carom_widgets_core::ledger::{self, Entry, Ledger};
use carom_widgets_core::markup::Node;
use carom_widgets_core::model::{Conditions, Model, Run};
use carom_widgets_core::moment::Moment;
use carom_widgets_core::prediction::Misconception;
use carom_widgets_core::scene::Scene;
use carom_widgets_core::spec::Spec;
use carom_widgets_core::values::Values;

use self::motion::Motion;
pub(crate) use self::spec::NAME;
use crate::impact;
use crate::impact::Directions;

const UPRIGHT: Directions =
    Directions { negative: "motion.down", none: "motion.rest", positive: "motion.up" };
const TURNING: Directions = Directions {
    negative: "motion.clockwise",
    none: "motion.no_spin",
    positive: "motion.counter_clockwise",
};

pub(crate) struct RodImpact;

impl Model for RodImpact {
    fn spec(&self) -> Spec {
        spec::spec()
    }

    fn run(&self, conditions: Conditions) -> Box<dyn Run> {
        Box::new(Motion::new(conditions))
    }

    fn misconceptions(&self, values: &Values) -> Vec<Misconception> {
        let at_the_centre = Misconception {
            label: "mistake-centre",
            readings: self.readings(&values.with("a", 0.0)),
        };
        vec![at_the_centre, impact::keeps_energy(self, values)]
    }

    #[cfg(not(target_arch = "wasm32"))]
    fn explain(&self, rule: &str, value: f64, values: &Values) -> (String, String) {
        impact::explain(rule, value, values)
    }
}

impl Run for Motion {
    fn readings(&self) -> Values {
        spec::readings(&self.rod, &self.outcome)
    }

    fn timeline(&self) -> Timeline {
        scene::timing(self.staged)
    }

    fn scene<'a>(&self, moment: Moment<'a>) -> Scene<'a> {
        scene::draw(moment, self)
    }

    fn outcome(&self, moment: Moment) -> String {
        if !self.outcome.collides {
            return moment.say("never").to_owned();
        }
        let wording = moment.wording;
        let centre = UPRIGHT.phrase(self.outcome.after.vy, "m/s", wording);
        let contact = UPRIGHT.phrase(self.outcome.u_after, "m/s", wording);
        let spin = TURNING.phrase(self.outcome.after.omega, "rad/s", wording);
        let sentence = wording.fill(
            "rod-impact.part",
            &[("centre", &centre), ("contact", &contact), ("spin", &spin)],
        );
        impact::with_loss(sentence, self.outcome.ke_lost, moment)
    }

    fn part(&self, moment: Moment, name: &str) -> Vec<Node> {
        match name {
            "legend" => vec![ledger::legend(
                moment.wording,
                &[("tone-cm", "centre"), ("tone-2", "contact"), ("tone-impulse", "impulse")],
            )],
            "energy" => vec![energy(moment, self.rod)],
            _ => pivot::panel(moment, self),
        }
    }

    fn blow(&self) -> Option<f64> {
        impact::blow(self.outcome.impulse)
    }

    fn is_uneventful(&self) -> bool {
        !self.outcome.collides
    }
}

fn energy(moment: Moment, rod: carom_physics::Rod) -> Node {
    let outcome = rod.solve();
    let entries = [("before", rod, 0.0), ("after", outcome.after, outcome.ke_lost)].map(
        |(side, it, lost)| {
            let parts =
                [0.5 * it.m * it.vy * it.vy, 0.5 * it.inertia() * it.omega * it.omega, lost];
            Entry::new(moment.wording.within("ledger", side), &parts, rod.kinetic_energy())
        },
    );
    let columns = &[("tone-cm", "carried"), ("tone-1", "spin"), ("tone-lost", "lost")];
    Ledger { title: moment.wording.get("ledger.energy"), unit: "J", columns, also: &[] }
        .table(moment.wording, &entries)
}
