//! What an author's simulation takes and gives.

use carom_quantities::{Given, Unit};

use crate::slider::Slider;
use crate::spec::{Domain, PLAYBACK, Parameter, READINGS, Reading, Role, Spec, Variable};
use crate::symbol::symbol;
use crate::wording::Wording;

/// The group of strings that the author's labels join.
const GROUP: &str = "authored";

#[derive(Clone, Debug, Default)]
pub struct Contents {
    pub givens: Vec<Given>,
    /// Its start is the moment first shown. A diagram has none.
    pub time: Option<Given>,
    pub outputs: Vec<Output>,
    /// What an author may hide, besides what every simulation has.
    pub parts: Vec<&'static str>,
    pub has_trails: bool,
    /// The units in which the predicted result may be guessed, besides its own.
    pub guess_units: super::guess::Spellings,
}

/// A number that a lesson can name, and that the reader does not set.
#[derive(Clone, Debug)]
pub struct Output {
    pub name: String,
    pub label: String,
    pub unit: Unit,
    pub purpose: Purpose,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    /// A given with no range, which is in no list.
    Constant,
    /// Taken at the moment shown.
    Momentary,
    /// Taken at the run's end. It can be predicted.
    Result,
}

impl Contents {
    /// The givens that have a range, and then the time.
    pub(super) fn parameters(&self) -> impl Iterator<Item = &Given> {
        self.givens.iter().filter(|given| given.varies()).chain(&self.time)
    }

    pub fn spec(&self) -> Spec {
        let variable = |name: &str, unit: &Unit| Variable {
            name: name.to_owned(),
            symbol: symbol(name),
            unit: unit.label().to_owned(),
        };
        let mut spec =
            Spec { name: GROUP.to_owned(), has_trails: self.has_trails, ..Spec::default() };
        for given in self.parameters() {
            let range = Slider::of(given).range();
            spec.parameters.push(Parameter {
                variable: variable(&given.name, &given.unit),
                // An author's formulas may mean nothing beyond their ranges.
                domain: Domain::Between { min: range.min, max: range.max, rule: "out_of_range" },
                range,
                default: given.start(),
            });
        }
        for output in &self.outputs {
            let role = match output.purpose {
                Purpose::Constant => Role::Working,
                Purpose::Momentary if self.time.is_some() => Role::Listed,
                Purpose::Momentary | Purpose::Result => Role::Headline,
            };
            spec.readings.push(Reading::signed(variable(&output.name, &output.unit), role));
        }
        spec.parts = [&self.parts[..], &["timeline", "results", "fixed", "share"]].concat();
        spec.panels = vec![READINGS, PLAYBACK];
        spec
    }

    /// `wording`, with the author's label for each quantity.
    pub(super) fn worded(&self, wording: &Wording) -> Wording {
        let parameters = self.parameters().map(|it| (&it.name, &it.label));
        let labels = parameters.chain(self.outputs.iter().map(|it| (&it.name, &it.label)));
        wording.with(labels.map(|(name, label)| ([GROUP, ".", name].concat(), label.clone())))
    }
}
