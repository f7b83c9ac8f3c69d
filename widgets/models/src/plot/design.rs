//! A plot as its author made it, with its data and its fit. This is what the page carries.

use carom_quantities::{Axis, Curve, Formula, Given, Graph, Pack, Reader, Unit, Writer};
use serde::{Deserialize, Serialize};

use super::ruler::{Ruler, Spacing};

/// The place, among a graph's givens, of the variable along the x axis.
pub(crate) const X: usize = 0;

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Design {
    /// A fit's parameters are among its givens, fixed at what was found.
    pub graph: Graph,
    pub x_label: String,
    pub y_label: String,
    pub x_spacing: Spacing,
    pub y_spacing: Spacing,
    /// The first is the one that the first curve is fitted to and compared with.
    pub series: Vec<Series>,
    pub fitted: Vec<Fitted>,
    /// That of the reading [`CHI2`], if there is one.
    pub chi2_unit: Option<Unit>,
    pub shows_residuals: bool,
    /// The ends of each stretch that is shaded under the first curve.
    pub fills: Vec<[Formula; 2]>,
    pub hidden_parts: Vec<Part>,
    /// Those of the curves and sliders that are left out.
    pub hidden_names: Vec<String>,
}

/// What can be left out of any plot.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Part {
    Marker,
    Readings,
    Legend,
    Results,
    Table,
    Share,
}

pub(crate) const CHI2: &str = "chi2";

/// Measurements of one quantity.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Series {
    pub name: String,
    pub label: String,
    pub points: Vec<Point>,
}

/// In the units of the axes.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Point {
    pub x: f64,
    pub y: f64,
    /// Zero if it has none.
    pub error: f64,
}

/// A parameter that the fit found.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Fitted {
    /// Its place among the givens.
    pub given: usize,
    /// Its standard error, as a reading.
    pub error_name: String,
    pub error: f64,
    pub error_unit: Unit,
}

impl Series {
    pub(crate) fn is_weighted(&self) -> bool {
        self.points.iter().all(|point| point.error > 0.0)
    }
}

impl Design {
    pub(crate) fn starts(&self) -> Vec<f64> {
        self.graph.givens.iter().map(Given::start).collect()
    }

    pub(super) fn shows(&self, part: Part) -> bool {
        !self.hidden_parts.contains(&part)
    }

    /// Whether the curve or the slider of this name is there.
    pub(super) fn shows_named(&self, name: &str) -> bool {
        !self.hidden_names.iter().any(|hidden| hidden == name)
    }

    /// Whether there is a curve to read off.
    pub(super) fn has_marker(&self) -> bool {
        self.shows(Part::Marker) && self.graph.lines.iter().any(|line| self.shows_named(&line.name))
    }

    pub(crate) fn x_ruler(&self) -> Ruler {
        let span = self.graph.givens[X].span;
        Ruler::between(span.min, span.max, self.x_spacing)
    }

    /// The height of one curve at `x`, when the other givens have these `values`.
    pub(crate) fn height(&self, line: usize, values: &mut [f64], x: f64) -> f64 {
        values[X] = x;
        self.graph.height(&self.graph.lines[line], values)
    }

    /// Samples one curve between the ends of `along`. It is in places on the axes, which `limit` may move.
    pub(super) fn curve(
        &self,
        line: usize,
        values: &[f64],
        along: Axis,
        limit: &dyn Fn(f64) -> f64,
    ) -> Curve {
        let values = std::cell::RefCell::new(values.to_vec());
        let place = |at| {
            let height = self.height(line, &mut values.borrow_mut(), self.x_spacing.value(at));
            limit(self.y_spacing.place(height))
        };
        Curve::sample(&place, along.min, along.max)
    }

    /// The first series, less the first curve.
    pub(super) fn residuals(&self, values: &[f64]) -> Vec<Point> {
        let mut values = values.to_vec();
        let points = self.series.iter().take(1).flat_map(|series| &series.points);
        points.map(|&it| Point { y: it.y - self.height(0, &mut values, it.x), ..it }).collect()
    }

    /// The sum of the squared residuals: each over its error if they have any. It is in SI.
    pub(super) fn chi2(&self, values: &[f64]) -> f64 {
        let is_weighted = self.series.first().is_some_and(Series::is_weighted);
        let unit_size = self.graph.unit.as_difference().to_si(1.0);
        let misses = self.residuals(values).into_iter();
        let misses = misses.map(|it| if is_weighted { it.y / it.error } else { it.y * unit_size });
        misses.map(|miss| miss * miss).sum()
    }
}

impl Pack for Design {
    fn write(&self, writer: &mut Writer) {
        writer.put(self);
    }

    fn read(reader: &mut Reader) -> Option<Self> {
        reader.take()
    }
}
