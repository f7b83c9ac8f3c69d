//! An impulse and its two components.

mod scene;
mod spec;

use carom_physics::Vector;
use carom_widgets_core::model::{Conditions, Model, Run};
use carom_widgets_core::moment::Moment;
use carom_widgets_core::prediction::Misconception;
use carom_widgets_core::scene::Scene;
use carom_widgets_core::spec::Spec;
use carom_widgets_core::values::Values;

pub(crate) use self::spec::NAME;

pub(crate) struct VectorLab;

struct Impulse {
    magnitude: f64,
    angle: f64,
    staged: f64,
}

impl Model for VectorLab {
    fn spec(&self) -> Spec {
        spec::spec()
    }

    fn run(&self, Conditions { values, staged, .. }: Conditions) -> Box<dyn Run> {
        Box::new(Impulse {
            magnitude: values.get("magnitude"),
            angle: values.get("angle"),
            staged: staged.get("magnitude"),
        })
    }

    fn misconceptions(&self, values: &Values) -> Vec<Misconception> {
        let right = self.readings(values);
        let swapped = Vector::new(right.get("y"), right.get("x"));
        vec![Misconception { label: "mistake-components", readings: spec::readings(swapped) }]
    }
}

impl Run for Impulse {
    fn readings(&self) -> Values {
        spec::readings(Vector::polar(self.magnitude, self.angle))
    }

    fn scene<'a>(&self, moment: Moment<'a>) -> Scene<'a> {
        scene::draw(moment, self.magnitude, self.angle, self.staged)
    }

    fn outcome(&self, moment: Moment) -> String {
        let [x, y] = ["x", "y"].map(|name| moment.text_of(name).unwrap_or_default());
        moment.wording.fill("vector-lab.part", &[("x", &x), ("y", &y)])
    }
}
