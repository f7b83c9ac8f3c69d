//! All that a reader can change in one simulator. What is on the screen is a function of this.

use crate::clock::Clock;
use crate::control::Draft;
use crate::message::Field;
use crate::options::Options;
use crate::prediction::{self, Guess};
use crate::range::Range;
use crate::spec::{CHARTS, Domain, Spec, Variable};
use crate::tools::Notice;
use crate::values::Values;

/// What a guess is scaled by when the set-up has no quantity of its kind.
const USUAL_SCALE: f64 = 4.0;

pub(crate) struct State {
    pub spec: Spec,
    pub options: Options,
    pub values: Values,
    pub readings: Values,
    /// What was last typed for each parameter, which its slider widens to hold.
    pub typed: Values,
    pub draft: Option<Draft>,
    pub frame: usize,
    pub clock: Clock,
    pub has_trails: bool,
    pub has_sound: bool,
    pub guess: Option<Guess>,
    pub open_panels: Vec<&'static str>,
    pub is_mounted: bool,
    pub notice: Option<Notice>,
}

impl State {
    /// Whether the outcome is hidden until the reader commits to a guess.
    pub(crate) fn is_concealed(&self) -> bool {
        self.clock.stops_at_climax
    }

    pub(crate) fn shows(&self, name: &str) -> bool {
        self.options.shows(&self.spec, name)
    }

    /// Whether the author has this panel unfolded.
    pub(crate) fn starts_open(&self, panel: &str) -> bool {
        let opens_a_chart = || self.spec.charts.iter().any(|name| self.options.opens(name));
        self.options.opens(panel) || panel == CHARTS && opens_a_chart()
    }

    pub(crate) fn variable(&self, field: Field) -> &Variable {
        match field {
            Field::Parameter(index) => &self.spec.parameters[index].variable,
            Field::Guess => &self.spec.readings[self.options.predict.unwrap_or_default()].variable,
        }
    }

    pub(crate) fn value(&self, field: Field) -> f64 {
        match field {
            Field::Parameter(index) => self.values[index],
            Field::Guess => self.guess.map_or(0.0, |guess| guess.value),
        }
    }

    /// A parameter or reading, and its unit.
    pub(crate) fn quantity(&self, name: &str) -> Option<(f64, &str)> {
        match self.spec.parameter(name) {
            Some(index) => Some((self.values[index], &self.spec.parameters[index].variable.unit)),
            None => {
                let index = self.spec.reading(name)?;
                Some((self.readings[index], &self.spec.readings[index].variable.unit))
            }
        }
    }

    pub(crate) fn range(&self, field: Field) -> Range {
        let Field::Parameter(index) = field else {
            return prediction::range(self.guess_scale()).holding(self.value(field));
        };
        let range = self.options.range(&self.spec, index, &self.values);
        match self.spec.parameters[index].domain {
            Domain::WithinHalf { .. } => range,
            _ => range.holding(self.typed[index]),
        }
    }

    pub(crate) fn can_set(&self, field: Field) -> bool {
        match field {
            Field::Parameter(_) => !self.options.locks(&self.variable(field).name),
            Field::Guess => self.is_concealed(),
        }
    }

    /// Whether changing this field gives another run to watch.
    pub(crate) fn shapes_the_run(&self, field: Field) -> bool {
        matches!(field, Field::Parameter(index) if self.spec.parameters[index].domain != Domain::Probe)
    }

    /// The size of the set-up's own quantities of the predicted kind, which gives nothing away.
    pub(crate) fn guess_scale(&self) -> f64 {
        let unit = &self.variable(Field::Guess).unit;
        let alike = self.spec.settable().filter(|(_, it)| it.variable.unit == *unit);
        let largest = alike.fold(0.0, |most: f64, (index, _)| most.max(self.values[index].abs()));
        if largest > 0.0 { largest } else { USUAL_SCALE }
    }
}
