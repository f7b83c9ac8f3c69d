//! A built-in simulator, as the site generator sees it.

use std::sync::Arc;

use super::checked::Checked;
use super::options::{Chosen, Rules};
use super::problem::Problem;
use crate::markup::Node;
use crate::model::Model;
use crate::options::Options;
use crate::prediction::DROPPED_SIGN;
use crate::simulator::Simulator;
use crate::spec::Role;
use crate::values::Values;
use crate::widget::{Surroundings, Widget};

pub struct CheckedSimulator(Chosen<Arc<dyn Model>>);

impl CheckedSimulator {
    /// Checks a directive's `:key: value` lines.
    pub fn new(model: Arc<dyn Model>, lines: &[(&str, &str)]) -> Result<Self, Vec<Problem>> {
        let spec = model.spec();
        Chosen::new(model, spec, lines).map(Self)
    }
}

impl Rules for Arc<dyn Model> {
    fn overflows(&self, values: &Values) -> bool {
        !self.readings(values).are_finite()
    }

    fn explain(&self, rule: &str, _: &str, value: f64, values: &Values) -> (String, String) {
        Model::explain(&**self, rule, value, values)
    }
}

impl Checked for CheckedSimulator {
    fn widget(&self, surroundings: Surroundings) -> Box<dyn Widget> {
        Box::new(Simulator::new(self.0.model.clone(), self.0.options.clone(), surroundings))
    }

    fn revealed(&self, surroundings: Surroundings) -> Box<dyn Widget> {
        let options = Options { predict: None, ..self.0.options.clone() };
        Box::new(Simulator::new(self.0.model.clone(), options, surroundings))
    }

    fn annotate(&self, body: Node) -> Node {
        body.set("data-options", &self.0.options.encode())
    }

    fn has_parameter(&self, name: &str) -> bool {
        self.0.parameter_names().contains(&name)
    }

    fn quantity_names(&self) -> Vec<&str> {
        [
            self.0.parameter_names(),
            self.0.reading_names(&[Role::Flag, Role::Headline, Role::Listed]),
        ]
        .concat()
    }

    fn is_flag(&self, name: &str) -> bool {
        self.0.reading_names(&[Role::Flag]).contains(&name)
    }

    fn remedies(&self) -> Vec<&'static str> {
        if self.0.options.predict.is_none() {
            return Vec::new();
        }
        let misconceptions = self.0.model.misconceptions(&self.0.options.values);
        misconceptions.iter().map(|it| it.label).chain([DROPPED_SIGN]).collect()
    }

    fn check_settings(&self, settings: &[(&str, &str)]) -> Vec<Problem> {
        self.0.check_settings(settings)
    }
}
