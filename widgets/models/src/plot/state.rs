//! A plot as its reader has it set.

use carom_quantities::{Axis, Given, Graph, Span};
use carom_widgets_core::control::Draft;
use carom_widgets_core::fault::Fault;
use carom_widgets_core::message::{Field, Setting};
use carom_widgets_core::number;
use carom_widgets_core::range::Range;
use carom_widgets_core::wording::Wording;

pub(crate) struct State {
    pub graph: Graph,
    pub y_label: String,
    /// One for each given, in its own unit. The first is the marker's place on the x axis.
    pub values: Vec<f64>,
    /// The x under a passing mouse.
    pub hover: Option<f64>,
    pub draft: Option<Draft>,
}

impl State {
    pub(crate) fn new(graph: Graph, y_label: String) -> Self {
        let mut plot = Self { graph, y_label, values: Vec::new(), hover: None, draft: None };
        plot.values = plot.start();
        plot
    }

    pub(super) fn start(&self) -> Vec<f64> {
        self.graph.givens.iter().map(Given::start).collect()
    }

    pub(super) fn x_axis(&self) -> Axis {
        Axis::between(self.range(0).min, self.range(0).max)
    }

    pub(crate) fn range(&self, index: usize) -> Range {
        let Span { min, max, step } = self.graph.givens[index].span;
        Range { min, max, step }
    }

    pub(crate) fn sliders(&self) -> impl Iterator<Item = (usize, &Given)> {
        self.graph.givens.iter().enumerate().filter(|(_, given)| given.varies())
    }

    pub(super) fn slide(&mut self, index: usize, value: f64) {
        self.values[index] = self.graph.givens[index].span.nearest(self.range(index).clamp(value));
        self.draft = None;
        self.hover = None;
    }

    /// An author's formula may mean nothing beyond its ranges, so a typed value keeps to them.
    pub(super) fn enter(&mut self, index: usize, text: &str, mark: char) {
        let fault = match number::read_in(text, self.graph.givens[index].unit.label()) {
            _ if mark != ',' && number::is_ambiguous(text) => Some(Fault::Ambiguous),
            Ok(value) if self.range(index).clamp(value) != value => Some(Fault::OutOfRange),
            read => read.map(|value| self.values[index] = value).err(),
        };
        self.draft = Some(Draft { field: Field::Parameter(index), text: text.to_owned(), fault });
    }

    /// A value that was worked out, which may be at a pole or in a gap.
    pub(super) fn result_text(value: f64, unit: &str, wording: &Wording) -> String {
        if value.is_finite() {
            wording.measure(value, unit)
        } else {
            wording.get("plot.undefined").to_owned()
        }
    }

    /// Takes the author's values with a link's `settings` over them, each clamped to its slider.
    pub(super) fn follow(&mut self, settings: &[Setting]) {
        let mut values = self.start();
        for (index, given) in self.sliders() {
            let asked = Setting::find(settings, &given.name);
            if let Some(Ok(value)) = asked.map(|text| number::read_in(text, given.unit.label())) {
                values[index] = self.range(index).clamp(value);
            }
        }
        self.values = values;
        self.draft = None;
        self.hover = None;
    }

    /// The x that is this `fraction` of the way along the axis.
    pub(super) fn x_at(&self, fraction: f64) -> f64 {
        let range = self.range(0);
        self.graph.givens[0]
            .span
            .nearest(range.clamp(range.min * (1.0 - fraction) + range.max * fraction))
    }
}
