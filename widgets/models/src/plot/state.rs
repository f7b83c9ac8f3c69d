//! A plot as its reader has it set.

use carom_quantities::Given;
use carom_widgets_core::control::Draft;
use carom_widgets_core::fault::Fault;
use carom_widgets_core::message::{Field, Key, Setting};
use carom_widgets_core::number;
use carom_widgets_core::range::Range;
use carom_widgets_core::slider::Slider;

use super::design::{Design, X};
use super::ruler::Spacing;

/// What a key moves the marker by, along a logarithmic axis.
const FRACTIONS: Range = Range { min: 0.0, max: 1.0, step: 0.01 };

pub(crate) struct State {
    pub design: Design,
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
    pub(crate) fn new(design: Design) -> Self {
        let home = design.starts();
        let values = home.clone();
        Self { design, values, home, hover: None, draft: None, before_typing: None }
    }

    pub(crate) fn slider(&self, index: usize) -> Slider {
        Slider::of(&self.design.graph.givens[index])
    }

    pub(crate) fn sliders(&self) -> impl Iterator<Item = (usize, &Given)> {
        self.design.graph.givens.iter().enumerate().filter(|(_, given)| given.varies())
    }

    /// Those of the sliders that the reader is shown. A link can set the others too.
    pub(super) fn controls(&self) -> impl Iterator<Item = (usize, &Given)> {
        let is_needed = |index| index != X || self.design.has_marker();
        self.sliders()
            .filter(move |(index, it)| is_needed(*index) && self.design.shows_named(&it.name))
    }

    fn is_logarithmic(&self, index: usize) -> bool {
        index == X && self.design.x_spacing == Spacing::Logarithmic
    }

    /// Where the marker stops, at this `fraction` of the way along its axis.
    pub(super) fn along(&self, fraction: f64) -> f64 {
        let slider = self.slider(X);
        match fraction {
            _ if !self.is_logarithmic(X) => slider.along(fraction),
            ..=0.0 => slider.range().min,
            1.0.. => slider.range().max,
            _ => slider.range().clamp(self.design.x_ruler().along(fraction)),
        }
    }

    /// Where a slider stops, when its thumb is dragged to this `position`.
    pub(super) fn slid_to(&self, index: usize, position: f64) -> f64 {
        if self.is_logarithmic(index) {
            self.along(position)
        } else {
            self.slider(index).nearest(position)
        }
    }

    pub(super) fn after_key(&self, index: usize, key: Key) -> Option<f64> {
        if !self.is_logarithmic(index) {
            return self.slider(index).after_key(self.values[index], key);
        }
        let fraction = self.design.x_ruler().fraction(self.values[X]);
        Some(self.along(FRACTIONS.snap(FRACTIONS.after_key(fraction, key)?)))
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
        let value = number::read_in(text, self.design.graph.givens[index].unit.label())?;
        if self.slider(index).range().holds(value) { Ok(value) } else { Err(Fault::OutOfRange) }
    }

    /// Takes the author's values with a link's `settings` over them, and says if it had to clamp one.
    pub(super) fn follow(&mut self, settings: &[Setting]) -> bool {
        let mut values = self.design.starts();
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
