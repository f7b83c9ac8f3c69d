//! A rod that meets a peg off centre.

mod motion;
mod pivot;
mod scene;
mod spec;

use carom_physics::Rod;
use carom_widgets_core::chart::{self, Chart, Series, Tally};
use carom_widgets_core::clock::Timeline;
use carom_widgets_core::markup::Node;
use carom_widgets_core::model::{Conditions, Model, Run};
use carom_widgets_core::moment::Moment;
use carom_widgets_core::prediction::Misconception;
use carom_widgets_core::scene::Scene;
use carom_widgets_core::spec::Spec;
use carom_widgets_core::values::Values;
use carom_widgets_core::wording::Wording;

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
        self.pace.timeline()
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

    fn prospect(&self, moment: Moment) -> String {
        let speed = moment.wording.measure(-self.outcome.u_before, "m/s");
        moment.wording.fill("rod-impact.closing", &[("speed", &speed)])
    }

    fn legend(&self, _: Moment) -> Vec<Series<'static>> {
        vec![
            Series { tone: "tone-cm", name: "centre" },
            Series { tone: "tone-2", name: "contact" },
            Series { tone: "tone-impulse", name: "impulse" },
        ]
    }

    fn panel(&self, moment: Moment, name: &str) -> Vec<Node> {
        match name {
            "energy" => vec![chart::row(
                &[energy_chart(self, moment.wording)],
                moment.wording,
                moment.is_told(),
            )],
            "angular-momentum" => pivot::panel(moment, self),
            _ => Vec::new(),
        }
    }

    fn blow(&self) -> Option<f64> {
        impact::blow(self.outcome.impulse)
    }

    fn is_uneventful(&self) -> bool {
        !self.outcome.collides
    }
}

fn energy_chart<'a>(run: &Motion, wording: &'a Wording) -> Chart<'a> {
    let tally = |rod: Rod| Tally {
        parts: [0.5 * rod.m * rod.vy * rod.vy, 0.5 * rod.inertia() * rod.omega * rod.omega],
        total: rod.kinetic_energy(),
    };
    Chart {
        title: wording.get("ledger.energy"),
        unit: "J",
        series: &[
            Series { tone: "tone-cm", name: "carried" },
            Series { tone: "tone-1", name: "spin" },
        ],
        before: tally(run.rod),
        after: tally(run.outcome.after),
        lost: Some(run.outcome.ke_lost),
    }
}
