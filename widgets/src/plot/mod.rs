//! An author's own formulas, drawn as curves with sliders.

mod drawing;
mod symbol;
mod view;

use carom_quantities::{Axis, Given, Graph, Span};

use crate::markup::Node;
use crate::model::{Model, Page, Settings};
use crate::spec::{Fault, Range};
use crate::state::{Action, Draft};
use crate::{Wording, number};

#[derive(Clone)]
pub(crate) struct Plot {
    pub graph: Graph,
    pub y_label: String,
    /// One for each given, in its own unit. The first is the marker's place on the x axis.
    values: Vec<f64>,
    /// The x under a passing mouse.
    hover: Option<f64>,
    draft: Option<Draft>,
}

impl Plot {
    pub(crate) fn new(graph: Graph, y_label: String) -> Self {
        let mut plot = Self { graph, y_label, values: Vec::new(), hover: None, draft: None };
        plot.values = plot.start();
        plot
    }

    fn start(&self) -> Vec<f64> {
        self.graph.givens.iter().map(Given::start).collect()
    }

    fn x_axis(&self) -> Axis {
        Axis::between(self.range(0).min, self.range(0).max)
    }

    pub(crate) fn range(&self, index: usize) -> Range {
        let Span { min, max, step } = self.graph.givens[index].span;
        Range { min, max, step }
    }

    pub(crate) fn sliders(&self) -> impl Iterator<Item = (usize, &Given)> {
        self.graph.givens.iter().enumerate().filter(|(_, given)| given.varies())
    }

    fn slide(&mut self, index: usize, value: f64) {
        self.values[index] = self.graph.givens[index].span.nearest(self.range(index).clamp(value));
        (self.draft, self.hover) = (None, None);
    }

    /// An author's formula may mean nothing beyond its ranges, so a typed value keeps to them.
    fn enter(&mut self, index: usize, text: &str, mark: char) {
        let fault = match number::read_in(text, self.graph.givens[index].unit.label()) {
            _ if mark != ',' && number::is_ambiguous(text) => Some(Fault::Ambiguous),
            Ok(value) if self.range(index).clamp(value) != value => Some(Fault::OutOfRange),
            read => read.map(|value| self.values[index] = value).err(),
        };
        self.draft = Some(Draft { index, text: text.to_owned(), fault });
    }

    /// A value that was worked out, which may be at a pole or in a gap.
    fn result_text(value: f64, unit: &str, wording: &Wording) -> String {
        if value.is_finite() {
            wording.measure(value, unit)
        } else {
            wording.get("plot.undefined").to_owned()
        }
    }
}

impl Model for Plot {
    fn body(&self, page: Page) -> Node {
        view::body(self, page)
    }

    fn quantity(&self, name: &str) -> Option<(f64, &str)> {
        self.graph.quantity(name, &self.values).map(|(value, unit)| (value, unit.label()))
    }

    fn value_text(&self, name: &str, wording: &Wording) -> Option<String> {
        let (value, unit) = self.quantity(name)?;
        let is_given =
            self.graph.givens.iter().any(|given| given.name == name && !given.is_worked_out());
        Some(match is_given {
            true => number::with_unit(&number::given(value, wording.mark), unit),
            false => Self::result_text(value, unit, wording),
        })
    }

    fn input(&mut self, action: Action, text: &str, mark: char) {
        match (action, number::read(text)) {
            (Action::Enter(index), _) => self.enter(index, text, mark),
            (Action::Slide(index), Ok(value)) => self.slide(index, value),
            _ => {}
        }
    }

    fn key(&mut self, action: Action, key: &str) -> bool {
        let Some(index) = action.keyed(key) else { return false };
        let value = self.range(index).after_key(self.values[index], key);
        value.map(|value| self.slide(index, value)).is_some()
    }

    fn press(&mut self, action: Action) -> bool {
        if action == Action::Reset {
            self.follow(&|_| None);
        }
        false
    }

    fn follow(&mut self, settings: Settings) {
        let mut values = self.start();
        for (index, given) in self.sliders() {
            if let Some(Ok(value)) =
                settings(&given.name).map(|text| number::read_in(&text, given.unit.label()))
            {
                values[index] = self.range(index).clamp(value);
            }
        }
        (self.values, self.draft, self.hover) = (values, None, None);
    }

    fn settings(&self) -> (Vec<(&str, String)>, bool) {
        (
            self.sliders()
                .map(|(index, given)| (given.name.as_str(), number::exact(self.values[index])))
                .collect(),
            true,
        )
    }

    fn point(&mut self, fraction: Option<f64>, pressed: bool) {
        let range = self.range(0);
        let x = fraction.map(|it| range.clamp(range.min * (1.0 - it) + range.max * it));
        match x {
            Some(x) if pressed => self.slide(0, x),
            _ => self.hover = x.map(|x| self.graph.givens[0].span.nearest(x)),
        }
    }
}
