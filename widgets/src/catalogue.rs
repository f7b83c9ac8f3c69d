//! What a widget is, and the list of them.

use crate::markup::Node;
use crate::scene::Scene;
use crate::spec::Spec;
use crate::state::{State, Timing};
use crate::view::View;

pub(crate) const WIDGETS: [&dyn Widget; 4] = [
    &crate::collision_1d::Collision1d,
    &crate::collision_2d::Collision2d,
    &crate::rod_impact::RodImpact,
    &crate::vector_lab::VectorLab,
];

pub(crate) fn find(name: &str) -> Option<&'static dyn Widget> {
    WIDGETS.into_iter().find(|widget| widget.spec().name == name)
}

/// A simulator. Every method is a pure function, so it gives the same natively and in the browser.
pub(crate) trait Widget: Sync {
    fn spec(&self) -> &'static Spec;

    /// The readings that follow from the parameters' `values`, each in the spec's order.
    fn measure(&self, values: &[f64]) -> Vec<f64>;

    /// The picture at the state's moment.
    fn scene<'a>(&self, view: View<'a>) -> Scene<'a>;

    /// What happens, in a sentence.
    fn outcome(&self, view: View) -> String;

    /// How long the motion lasts, if there is any.
    fn timing(&self, _state: &State) -> Option<Timing> {
        None
    }

    /// Adds to `parent` the widget's own part or panel of this name.
    fn part(&self, _view: View, _name: &str, _parent: &mut Node) {}

    /// Wrong ways to think, each with the readings that it leads to.
    fn misconceptions(&self, values: &[f64]) -> Vec<(Misconception, Vec<f64>)>;
}

/// A mistake that a prediction can reveal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Misconception {
    Sign,
    Energy,
    Stick,
    Centre,
    Components,
}

impl Misconception {
    /// The key of its explanation, and the label of the place in a course that mends it.
    pub(crate) fn label(self) -> &'static str {
        match self {
            Self::Sign => "mistake-sign",
            Self::Energy => "mistake-energy",
            Self::Stick => "mistake-stick",
            Self::Centre => "mistake-centre",
            Self::Components => "mistake-components",
        }
    }
}

/// What `widget` would read if the parameter at `index` had another `value`.
pub(crate) fn supposing(widget: &dyn Widget, values: &[f64], index: usize, value: f64) -> Vec<f64> {
    let mut values = values.to_vec();
    values[index] = value;
    widget.measure(&values)
}
