//! What a family supplies to make a simulator. The core adds the controls, the clock, predictions and links.

use crate::chart::{Chart, Series};
use crate::clock::Timeline;
use crate::markup::Node;
use crate::moment::Moment;
use crate::prediction::Misconception;
use crate::scene::Scene;
use crate::spec::Spec;
use crate::values::Values;
use crate::wording::Wording;

/// Every method of a model and of its runs is a pure function, so it gives the same natively and in the browser.
pub trait Model: Send + Sync {
    fn spec(&self) -> Spec;

    /// Works out the whole motion. It is called once for each change of set-up.
    fn run(&self, conditions: Conditions) -> Box<dyn Run>;

    fn misconceptions(&self, _values: &Values) -> Vec<Misconception> {
        Vec::new()
    }

    fn presets(&self) -> Vec<Preset> {
        Vec::new()
    }

    /// For an author whose `value` breaks a `rule` of the spec's: what is wrong, and what to do.
    #[cfg(not(target_arch = "wasm32"))]
    fn explain(&self, rule: &str, _value: f64, _values: &Values) -> (String, String) {
        (format!("this value breaks the rule `{rule}`"), "choose another".to_owned())
    }

    /// What the model would read with these values.
    fn readings(&self, values: &Values) -> Values {
        self.run(Conditions { values, staged: values, frame: 0 }).readings()
    }
}

#[derive(Clone, Copy)]
pub struct Conditions<'a> {
    pub values: &'a Values,
    /// The values that place and scale things in the picture. They hold still during a drag, so
    /// that what is being dragged does not slide away from the pointer.
    pub staged: &'a Values,
    /// A place among the spec's frames of reference.
    pub frame: usize,
}

/// One set-up's whole motion, which can be read at any moment.
pub trait Run {
    /// In the spec's order.
    fn readings(&self) -> Values;

    fn timeline(&self) -> Timeline {
        Timeline::default()
    }

    fn scene<'a>(&self, moment: Moment<'a>) -> Scene<'a>;

    /// What happens, in a sentence.
    fn outcome(&self, moment: Moment) -> String;

    /// What is about to happen, in a sentence that gives nothing away.
    fn prospect(&self, _moment: Moment) -> String {
        String::new()
    }

    /// The key to the picture. The string `legend.NAME` names each entry.
    fn legend(&self, _moment: Moment) -> Vec<Series<'static>> {
        Vec::new()
    }

    /// The charts that go by this name in the spec.
    fn charts<'a>(&self, _wording: &'a Wording, _name: &str) -> Vec<Chart<'a>> {
        Vec::new()
    }

    /// The model's own panel of this name.
    fn panel(&self, _moment: Moment, _name: &str) -> Vec<Node> {
        Vec::new()
    }

    /// How hard the blow at the climax is, from 0 to 1, if there is one.
    fn blow(&self) -> Option<f64> {
        None
    }

    /// Whether nothing at all happens, so that there is no working to show.
    fn is_uneventful(&self) -> bool {
        false
    }
}

/// A button that gives a parameter a value.
#[derive(Clone, Copy)]
pub struct Preset {
    /// The string `preset.NAME` names it.
    pub name: &'static str,
    pub parameter: &'static str,
    pub value: f64,
}
