//! Two discs in a plane.

mod motion;
mod scene;
mod spec;
mod weld;

use carom_physics::Vector;
use carom_widgets_core::clock::Timeline;
use carom_widgets_core::ledger::Ledger;
use carom_widgets_core::markup::Node;
use carom_widgets_core::model::{Conditions, Model, Preset, Run};
use carom_widgets_core::moment::Moment;
use carom_widgets_core::number;
use carom_widgets_core::prediction::Misconception;
use carom_widgets_core::scene::Scene;
use carom_widgets_core::scene::{RIGHT, UP};
use carom_widgets_core::spec::Spec;
use carom_widgets_core::values::Values;

use self::motion::Motion;
pub(crate) use self::spec::NAME;
use crate::impact;
use crate::pair::{BODIES, Pair};

pub(crate) struct Collision2d;

impl Model for Collision2d {
    fn spec(&self) -> Spec {
        spec::spec()
    }

    fn run(&self, conditions: Conditions) -> Box<dyn Run> {
        Box::new(Motion::new(conditions))
    }

    fn misconceptions(&self, values: &Values) -> Vec<Misconception> {
        vec![impact::keeps_energy(self, values), impact::sticks(self, &values.with("b", 0.0))]
    }

    fn presets(&self) -> Vec<Preset> {
        vec![
            Preset { name: "elastic", values: vec![("e", 1.0)] },
            Preset { name: "inelastic", values: vec![("e", 0.5)] },
            // Only a central impact welds.
            Preset { name: "stick", values: vec![("e", 0.0), ("b", 0.0)] },
        ]
    }

    #[cfg(not(target_arch = "wasm32"))]
    fn explain(&self, rule: &str, value: f64, values: &Values) -> (String, String) {
        impact::explain(rule, value, values)
    }
}

impl Run for Motion {
    fn readings(&self) -> Values {
        spec::readings(&self.discs, &self.outcome)
    }

    fn timeline(&self) -> Timeline {
        let seen = motion::pair(&self.staged, &self.staged.solve()).seen_from(self.frame);
        let before = 8.0 / seen.fastest();
        impact::timeline(before, before * motion::departure(seen), motion::OPENING)
    }

    fn scene<'a>(&self, moment: Moment<'a>) -> Scene<'a> {
        scene::draw(moment, self)
    }

    fn outcome(&self, moment: Moment) -> String {
        if !self.outcome.collides {
            return moment
                .say(if self.discs.b.abs() == 1.0 { "graze" } else { "never" })
                .to_owned();
        }
        let wording = moment.wording;
        let [first, second] = self.ground.after.map(|velocity| {
            let key = if velocity == Vector::ZERO { "motion.rest" } else { "motion.towards" };
            let speed = wording.measure(velocity.length(), "m/s");
            let angle = number::exact(libm::fmod(libm::round(velocity.angle()), 360.0)) + "°";
            wording.fill(key, &[("speed", &speed), ("angle", &angle)])
        });
        let key = if self.welds() { "collision-2d.stick" } else { "collision-2d.part" };
        let sentence = wording.fill(key, &[("first", &first), ("second", &second)]);
        impact::with_loss(sentence, self.outcome.ke_lost, moment)
    }

    fn part(&self, moment: Moment, name: &str) -> Vec<Node> {
        let wording = moment.wording;
        let after = moment.clock().is_past_climax();
        let seen = self.seen();
        let side = wording.within("ledger", if after { "after" } else { "before" });
        match name {
            "legend" => {
                let entries = [BODIES[0], BODIES[1], ("tone-cm", "cm")];
                vec![carom_widgets_core::ledger::legend(
                    wording,
                    &entries[..if moment.shows("cm") { 3 } else { 2 }],
                )]
            }
            "momentum" => {
                let labels = [[side, ", x"].concat(), [side, ", y"].concat()];
                let rows = |after| {
                    [seen.momentum(&labels[0], after, RIGHT), seen.momentum(&labels[1], after, UP)]
                };
                let ledger = Ledger {
                    title: wording.get("ledger.momentum"),
                    unit: "kg·m/s",
                    columns: &BODIES,
                    also: &rows(!after),
                };
                vec![ledger.table(wording, &rows(after))]
            }
            "energy" => vec![
                Pair::energy_ledger(moment, &[seen.energy("", !after)])
                    .table(wording, &[seen.energy(side, after)]),
            ],
            _ => self.ground.frames(moment, self.frame),
        }
    }

    fn blow(&self) -> Option<f64> {
        impact::blow(self.outcome.impulse)
    }

    fn is_uneventful(&self) -> bool {
        !self.outcome.collides
    }
}
