//! A plot as its reader has it set.

use carom_quantities::{Axis, Given, Graph};
use carom_widgets_core::control::Draft;
use carom_widgets_core::fault::Fault;
use carom_widgets_core::message::{Field, Setting};
use carom_widgets_core::number;
use carom_widgets_core::slider::Slider;

/// The place, among a graph's givens, of the variable along the x axis.
pub(super) const X: usize = 0;

pub(crate) struct State {
    pub graph: Graph,
    pub y_label: String,
    /// One for each given, in its own unit. That of [`X`] is the marker's place.
    pub values: Vec<f64>,
    /// The values that Reset comes back to.
    pub home: Vec<f64>,
    /// The x under a passing mouse.
    pub hover: Option<f64>,
    pub draft: Option<Draft>,
    /// What the given of the `draft` was before the reader began to type.
    pub before_typing: Option<f64>,
}

impl State {
    pub(crate) fn new(graph: Graph, y_label: String) -> Self {
        let home: Vec<_> = graph.givens.iter().map(Given::start).collect();
        let values = home.clone();
        Self { graph, y_label, values, home, hover: None, draft: None, before_typing: None }
    }

    pub(super) fn x_axis(&self) -> Axis {
        let span = self.graph.givens[X].span;
        Axis::between(span.min, span.max)
    }

    pub(crate) fn slider(&self, index: usize) -> Slider {
        Slider::of(&self.graph.givens[index])
    }

    pub(crate) fn sliders(&self) -> impl Iterator<Item = (usize, &Given)> {
        self.graph.givens.iter().enumerate().filter(|(_, given)| given.varies())
    }

    /// The values at which the curves are read off: under the mouse, or else at the marker.
    pub(super) fn probe(&self) -> Vec<f64> {
        let mut probe = self.values.clone();
        probe[X] = self.hover.unwrap_or(probe[X]);
        probe
    }

    pub(super) fn set(&mut self, index: usize, value: f64) {
        let mut values = self.values.clone();
        values[index] = value;
        self.set_all(values);
    }

    pub(super) fn set_all(&mut self, values: Vec<f64>) {
        self.values = values;
        self.draft = None;
        self.before_typing = None;
        self.hover = None;
    }

    /// Takes what an entry box holds. If that is refused, what was typed on the way to it is undone.
    pub(super) fn enter(&mut self, index: usize, text: &str, mark: char) {
        let field = Field::Parameter(index);
        let continues = self.draft.as_ref().is_some_and(|draft| draft.continues_as(field, text));
        let before = self.before_typing.filter(|_| continues).unwrap_or(self.values[index]);
        let read = self.read(index, text, mark);
        self.set(index, read.unwrap_or(before));
        self.before_typing = Some(before);
        self.draft = Some(Draft { field, text: text.to_owned(), fault: read.err() });
    }

    /// An author's formula may mean nothing beyond its ranges, so a typed value keeps to them.
    fn read(&self, index: usize, text: &str, mark: char) -> Result<f64, Fault> {
        if mark != ',' && number::is_ambiguous(text) {
            return Err(Fault::Ambiguous);
        }
        let value = number::read_in(text, self.graph.givens[index].unit.label())?;
        if self.slider(index).range().holds(value) { Ok(value) } else { Err(Fault::OutOfRange) }
    }

    /// Takes the author's values with a link's `settings` over them, and says if it had to clamp one.
    pub(super) fn follow(&mut self, settings: &[Setting]) -> bool {
        let mut values: Vec<_> = self.graph.givens.iter().map(Given::start).collect();
        let mut is_clamped = false;
        for (index, given) in self.sliders() {
            let asked = Setting::find(settings, &given.name);
            if let Some(Ok(value)) = asked.map(|text| number::read_in(text, given.unit.label())) {
                values[index] = self.slider(index).range().clamp(value);
                is_clamped |= values[index] != value;
            }
        }
        self.set_all(values);
        is_clamped
    }
}
