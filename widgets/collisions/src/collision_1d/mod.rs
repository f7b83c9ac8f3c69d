//! Two carts on a track.

mod contact;
mod motion;
mod scene;
mod spec;

use carom_widgets_core::clock::Timeline;
use carom_widgets_core::markup::Node;
use carom_widgets_core::model::{Conditions, Model, Run};
use carom_widgets_core::moment::Moment;
use carom_widgets_core::prediction::Misconception;
use carom_widgets_core::scene::Scene;
use carom_widgets_core::spec::{FRAME_SWITCH, Spec};
use carom_widgets_core::values::Values;
use carom_widgets_core::wording::Wording;

use self::motion::Motion;
pub(crate) use self::spec::NAME;
use crate::frames;
use crate::impact;
use crate::impact::Directions;
use carom_widgets_core::chart::Chart;
use carom_widgets_core::scene::RIGHT;

const ALONG_THE_TRACK: Directions =
    Directions { negative: "motion.left", none: "motion.rest", positive: "motion.right" };

pub(crate) struct Collision1d;

impl Model for Collision1d {
    fn spec(&self) -> Spec {
        spec::spec()
    }

    fn run(&self, conditions: Conditions) -> Box<dyn Run> {
        Box::new(Motion::new(conditions))
    }

    fn misconceptions(&self, values: &Values) -> Vec<Misconception> {
        vec![impact::keeps_energy(self, values), impact::sticks(self, values)]
    }

    #[cfg(not(target_arch = "wasm32"))]
    fn explain(&self, rule: &str, value: f64, values: &Values) -> (String, String) {
        impact::explain(rule, value, values)
    }
}

impl Run for Motion {
    fn readings(&self) -> Values {
        spec::readings(&self.outcome)
    }

    fn timeline(&self) -> Timeline {
        self.course.pace.timeline()
    }

    fn scene<'a>(&self, moment: Moment<'a>) -> Scene<'a> {
        scene::draw(moment, self)
    }

    fn outcome(&self, moment: Moment) -> String {
        if !self.outcome.collides {
            return moment.say("never").to_owned();
        }
        let wording = moment.wording;
        let [first, second] =
            self.ground.after.map(|it| ALONG_THE_TRACK.phrase(it.x, "m/s", wording));
        let key = if self.carts.e == 0.0 { "collision-1d.stick" } else { "collision-1d.part" };
        let sentence = wording.fill(key, &[("first", &first), ("second", &second)]);
        impact::with_loss(sentence, self.outcome.ke_lost, moment)
    }

    fn prospect(&self, moment: Moment) -> String {
        self.ground.prospect(moment)
    }

    fn charts<'a>(&self, wording: &'a Wording, name: &str) -> Vec<Chart<'a>> {
        match name {
            "momentum" => vec![self.seen().momentum_chart(wording.get("ledger.momentum"), RIGHT)],
            "energy" => vec![self.seen().energy_chart(wording)],
            _ => Vec::new(),
        }
    }

    fn panel(&self, moment: Moment, name: &str) -> Vec<Node> {
        match name {
            FRAME_SWITCH => frames::panel(self.ground, self.frame, moment.wording),
            "contact" => contact::panel(moment, self.carts),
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
