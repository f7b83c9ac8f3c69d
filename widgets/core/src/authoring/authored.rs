//! An author's simulation, as the site generator sees it.

use std::ops::Range;

use super::checked::Checked;
use super::options::{Chosen, Rules};
use super::problem::{Place, Problem};
use crate::authored::{Player, Simulation};
use crate::markup::Node;
use crate::number;
use crate::options::Options;
use crate::prediction::DROPPED_SIGN;
use crate::spec::Role;
use crate::values::Values;
use crate::widget::{Surroundings, Widget};

/// The options that every simulation takes, and that [`CheckedAuthored::new`] reads.
pub const SHARED_KEYS: [&str; 5] = ["lock", "hide", "open", "predict", "autoplay"];

pub struct CheckedAuthored<S> {
    chosen: Chosen<Ranges<S>>,
    /// What the browser makes the simulation from.
    packed: String,
    /// As [`Checked::notes`] and [`Checked::pictures`] give them.
    pub notes: Vec<Problem>,
    pub pictures: Vec<(usize, Range<usize>)>,
}

/// A simulation whose only rule is that each value keeps to its range.
struct Ranges<S>(S);

impl<S: Simulation> Rules for Ranges<S> {
    fn explain(&self, _: &str, name: &str, _: f64, _: &Values) -> (String, String) {
        let spec = self.0.contents().spec();
        let ends = spec.parameter(name).map(|index| spec.parameters[index].range);
        let [min, max] = ends.map_or([0.0; 2], |it| [it.min, it.max]).map(number::exact);
        let message = format!("`{name}` is outside its control's range, {min} to {max}");
        (message, "a link cannot widen a slider; the widget's own range for it can".to_owned())
    }
}

impl<S: Simulation> CheckedAuthored<S> {
    /// Checks those of a directive's `lines` that have [`SHARED_KEYS`], and leaves the rest alone.
    pub fn new(
        simulation: S,
        packed: String,
        lines: &[(&str, &str)],
    ) -> Result<Self, Vec<Problem>> {
        let places: Vec<_> =
            (0..lines.len()).filter(|&line| SHARED_KEYS.contains(&lines[line].0)).collect();
        let own: Vec<_> = places.iter().map(|&line| lines[line]).collect();
        let put_back = |problem: Problem| {
            let place = match problem.place {
                Place::Key(line) => Place::Key(places[line]),
                Place::Value(line) => Place::Value(places[line]),
                other => other,
            };
            Problem { place, ..problem }
        };
        let spec = simulation.spec();
        let chosen = Chosen::new(Ranges(simulation), spec, &own)
            .map_err(|problems| problems.into_iter().map(put_back).collect::<Vec<_>>())?;
        let predicted = chosen.options.predict.map(|index| &chosen.spec.readings[index]);
        if let Some(reading) = predicted.filter(|it| it.role != Role::Headline) {
            let name = &reading.variable.name;
            let line = lines.iter().position(|it| it.0 == "predict").unwrap_or_default();
            return Err(vec![Problem::new(
                Place::Value(line),
                format!("`{name}` changes during the run, so there is no one value to predict"),
                format!("add `:result: last = {name}`, and predict `last`"),
            )]);
        }
        Ok(Self { chosen, packed, notes: Vec::new(), pictures: Vec::new() })
    }

    pub fn options(&self) -> &Options {
        &self.chosen.options
    }
}

impl<S: Simulation + Clone + Send + Sync + 'static> Checked for CheckedAuthored<S> {
    fn widget(&self, surroundings: Surroundings) -> Box<dyn Widget> {
        let Chosen { model, options, .. } = &self.chosen;
        Box::new(Player::new(model.0.clone(), options.clone(), surroundings))
    }

    fn revealed(&self, surroundings: Surroundings) -> Box<dyn Widget> {
        let options = Options { predict: None, ..self.chosen.options.clone() };
        Box::new(Player::new(self.chosen.model.0.clone(), options, surroundings))
    }

    fn annotate(&self, body: Node) -> Node {
        body.set("data-options", &self.chosen.options.encode()).set("data-model", &self.packed)
    }

    fn has_parameter(&self, name: &str) -> bool {
        self.chosen.parameter_names().contains(&name)
    }

    fn quantity_names(&self) -> Vec<&str> {
        let readings = self.chosen.reading_names(&[Role::Headline, Role::Listed, Role::Working]);
        [self.chosen.parameter_names(), readings].concat()
    }

    fn remedies(&self) -> Vec<&'static str> {
        self.chosen.options.predict.map(|_| DROPPED_SIGN).into_iter().collect()
    }

    fn pictures(&self) -> Vec<(usize, Range<usize>)> {
        self.pictures.clone()
    }

    fn notes(&self) -> &[Problem] {
        &self.notes
    }

    fn check_settings(&self, settings: &[(&str, &str)]) -> Vec<Problem> {
        self.chosen.check_settings(settings)
    }
}
