//! Two discs in a plane.

mod motion;
mod scene;
mod spec;
mod weld;

use carom_physics::Vector;
use carom_widgets_core::chart::{Chart, Series};
use carom_widgets_core::clock::Timeline;
use carom_widgets_core::markup::Node;
use carom_widgets_core::model::{Conditions, Model, Preset, Run};
use carom_widgets_core::moment::Moment;
use carom_widgets_core::number;
use carom_widgets_core::prediction::Misconception;
use carom_widgets_core::scene::Scene;
use carom_widgets_core::scene::{RIGHT, UP};
use carom_widgets_core::spec::Spec;
use carom_widgets_core::values::Values;
use carom_widgets_core::wording::Wording;

use self::motion::Motion;
pub(crate) use self::spec::NAME;
use crate::frames;
use crate::impact;
use crate::pair::SERIES;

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
        let restitution = |name, value| Preset { name, parameter: "e", value };
        vec![restitution("elastic", 1.0), restitution("inelastic", 0.5), restitution("stick", 0.0)]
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
        self.course.pace.timeline()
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
        let mut sentence = wording.fill(key, &[("first", &first), ("second", &second)]);
        if let Some(degrees) = self.parting_angle() {
            let angle = number::exact(libm::round(degrees)) + "°";
            sentence.extend([" ", &wording.fill("collision-2d.angle", &[("angle", &angle)])]);
        }
        if self.discs.e == 0.0 && !self.welds() {
            sentence.extend([" ", moment.say("slide")]);
        }
        impact::with_loss(sentence, self.outcome.ke_lost, moment)
    }

    fn prospect(&self, moment: Moment) -> String {
        self.ground.prospect(moment)
    }

    fn legend(&self, moment: Moment) -> Vec<Series<'static>> {
        let centre = moment.shows("cm").then_some(Series { tone: "tone-cm", name: "cm" });
        let normal = Series { tone: "tone-impulse", name: "normal" };
        SERIES.into_iter().chain(centre).chain([normal]).collect()
    }

    fn charts<'a>(&self, wording: &'a Wording, name: &str) -> Vec<Chart<'a>> {
        let seen = self.seen();
        match name {
            "momentum" => vec![
                seen.momentum_chart(wording.get("chart.momentum_x"), RIGHT),
                seen.momentum_chart(wording.get("chart.momentum_y"), UP),
            ],
            "energy" => vec![seen.energy_chart(wording)],
            _ => Vec::new(),
        }
    }

    fn panel(&self, moment: Moment, _: &str) -> Vec<Node> {
        frames::panel(self.ground, self.frame, moment.wording)
    }

    fn blow(&self) -> Option<f64> {
        impact::blow(self.outcome.impulse)
    }

    fn is_uneventful(&self) -> bool {
        !self.outcome.collides
    }
}
