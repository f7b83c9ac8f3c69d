//! What a session needs of whatever works its runs out: a built-in model, or an author's.

use std::sync::Arc;

use crate::clock::Timeline;
use crate::fault::Fault;
use crate::model::{Conditions, Model, Preset, Run};
use crate::prediction::{self, Misconception};
use crate::spec::Spec;
use crate::values::Values;

pub(crate) trait Engine {
    type Run;

    /// Whether a set-up is taken even though one of its readings has no value.
    const MAY_BE_UNDEFINED: bool;

    fn spec(&self) -> Spec;

    /// During a drag, `held` is the run that is on show.
    fn run(&self, conditions: Conditions, held: Option<&Self::Run>) -> Self::Run;

    fn timeline(run: &Self::Run) -> Timeline;

    fn readings(&self, run: &Self::Run) -> Values;

    /// The value of a typed guess, in the `unit` of its reading.
    fn read_guess(&self, text: &str, unit: &str, mark: char) -> Result<f64, Fault> {
        prediction::read(text, unit, mark)
    }

    fn misconceptions(&self, _values: &Values) -> Vec<Misconception> {
        Vec::new()
    }

    fn presets(&self) -> Vec<Preset> {
        Vec::new()
    }
}

impl Engine for Arc<dyn Model> {
    type Run = Box<dyn Run>;

    const MAY_BE_UNDEFINED: bool = false;

    fn spec(&self) -> Spec {
        Model::spec(&**self)
    }

    fn run(&self, conditions: Conditions, _: Option<&Self::Run>) -> Self::Run {
        Model::run(&**self, conditions)
    }

    fn timeline(run: &Self::Run) -> Timeline {
        run.timeline()
    }

    fn readings(&self, run: &Self::Run) -> Values {
        run.readings()
    }

    fn misconceptions(&self, values: &Values) -> Vec<Misconception> {
        Model::misconceptions(&**self, values)
    }

    fn presets(&self) -> Vec<Preset> {
        Model::presets(&**self)
    }
}
