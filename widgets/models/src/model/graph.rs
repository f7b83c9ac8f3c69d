//! A model's graphs: whole curves, and a dot on each that follows the timeline.

use carom_physics::Vector;
use carom_quantities::{Axis, Formula, Unit};
use carom_widgets_core::label;
use carom_widgets_core::markup::{Node, el};
use carom_widgets_core::moment::Moment;
use carom_widgets_core::scene::Camera;
use serde::{Deserialize, Serialize};

use super::budget::Budget;
use super::paint::broken_line;
use super::swings;
use crate::axes::{self, Rule, Scale};

/// An axis stops making room for the author's set-up once that is this many times the present one.
const GREATEST_SHRINKAGE: f64 = 10.0;
/// The side of the square that curves are drawn in, before it is stretched over the graph.
const SIDE: f64 = 400.0;
/// A graph that shares its row has room for this many numbers on each axis.
const FEW_NUMBERS: usize = 4;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Graph {
    pub across: Side,
    pub up: Side,
    /// In a diagram, the given that runs along it.
    pub swept: Option<usize>,
}

/// What one axis measures.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Side {
    pub series: Vec<Series>,
    pub unit: Unit,
    /// The least and the greatest of the author's own set-up, in SI.
    pub home: [f64; 2],
    /// Whether it runs exactly from its least value to its greatest, as the time does.
    pub is_exact: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Series {
    pub formula: Formula,
    pub name: String,
    pub label: String,
}

/// A graph of one run.
pub(super) struct Traces {
    across: Axis,
    up: Axis,
    /// The least and the greatest along each axis, in SI.
    pub extents: [[f64; 2]; 2],
    paths: Vec<String>,
    /// Those of the curve that has most.
    pub swings: usize,
}

impl Side {
    fn columns(&self, samples: &[Vec<f64>], budget: &mut Budget) -> Vec<Vec<f64>> {
        let column =
            |it: &Series| samples.iter().map(|slots| budget.evaluate(&it.formula, slots)).collect();
        self.series.iter().map(column).collect()
    }

    /// One that fitted this run alone would undo what a slider does to its curves.
    fn axis(&self, [least, greatest]: [f64; 2]) -> Axis {
        let [low, high] = self.home;
        let is_lost = (greatest - least) * GREATEST_SHRINKAGE < high - low && least < greatest;
        let ends = if is_lost || self.is_exact {
            [least, greatest]
        } else {
            [least.min(low), greatest.max(high)]
        };
        let [min, max] = ends.map(|si| self.unit.from_si(si));
        if self.is_exact && min < max { Axis::between(min, max) } else { Axis::holding([min, max]) }
    }

    fn title(&self, mut title: Node, scale: &Scale) -> Node {
        let is_legend = self.series.len() > 1;
        // After a legend, the unit would seem to be the last curve's alone.
        if is_legend {
            title = axes::with_unit(title, scale, self.unit.label());
        }
        for (index, series) in self.series.iter().enumerate() {
            let mut name = el("span");
            if is_legend {
                let stroke =
                    el("path.plot-curve").at("data-line", index as f64).set("d", "M0 5H28");
                name.push(el("svg.plot-key").set("aria-hidden", "true").child(stroke));
            }
            title.push(axes::named(name, &series.label, &series.name));
        }
        if is_legend { title } else { axes::with_unit(title, scale, self.unit.label()) }
    }

    fn spoken(&self) -> String {
        let name =
            |it: &Series| label::plain(if it.label.is_empty() { &it.name } else { &it.label });
        self.series.iter().map(name).collect::<Vec<_>>().join(", ")
    }
}

fn extent(columns: &[Vec<f64>]) -> [f64; 2] {
    let values = columns.iter().flatten().filter(|value| value.is_finite());
    values.fold([f64::NAN; 2], |[least, greatest], &it| [least.min(it), greatest.max(it)])
}

/// Leaves out numbers until few enough are left. Zero is always among them.
fn sparse(mut scale: Scale, most: usize) -> Scale {
    let mut numbered: Vec<_> = scale.ticks.iter_mut().filter(|it| !it.text.is_empty()).collect();
    let stride = numbered.len().div_ceil(most);
    let kept = numbered.iter().position(|tick| tick.rule == Rule::Zero).unwrap_or(0);
    for (index, tick) in numbered.iter_mut().enumerate() {
        if !index.abs_diff(kept).is_multiple_of(stride) {
            tick.text.clear();
        }
    }
    scale
}

impl Graph {
    pub(super) fn traces(&self, samples: &[Vec<f64>], budget: &mut Budget) -> Traces {
        let (across, up) = (self.across.columns(samples, budget), self.up.columns(samples, budget));
        let extents = [extent(&across), extent(&up)];
        let (x_axis, y_axis) = (self.across.axis(extents[0]), self.up.axis(extents[1]));
        let mut swings = 0;
        let path = |heights: &Vec<f64>| {
            let place = |(&x, &y)| {
                let x = x_axis.fraction(self.across.unit.from_si(x));
                Vector::new(x * SIDE, (y_axis.fraction(self.up.unit.from_si(y)) - 1.0) * SIDE)
            };
            let places: Vec<_> = across.iter().flatten().zip(heights).map(place).collect();
            swings = swings.max(swings::count(&places));
            broken_line(&places).data(Camera::diagram(SIDE))
        };
        let paths = up.iter().map(path).collect();
        Traces { across: x_axis, up: y_axis, extents, paths, swings }
    }

    /// With its dots at the moment that has these `slots`.
    pub(super) fn view(
        &self,
        traces: &Traces,
        slots: &[f64],
        is_alone: bool,
        moment: Moment,
    ) -> Node {
        let mut dots = el("g.plot-marker");
        let fraction = |axis: Axis, side: &Side, series: &Series| {
            axis.fraction(side.unit.from_si(series.formula.evaluate(slots)))
        };
        let x =
            self.across.series.first().map_or(0.0, |it| fraction(traces.across, &self.across, it));
        for (index, series) in self.up.series.iter().enumerate() {
            let y = fraction(traces.up, &self.up, series);
            if (x + y).is_finite() && !moment.is_concealed() {
                let dot = el("circle").set("r", "4.5").at("data-line", index as f64);
                dots.push(dot.set("cx", &axes::percent(x)).set("cy", &axes::percent(1.0 - y)));
            }
        }
        let wording = moment.wording;
        let mut up = sparse(Scale::of(traces.up, wording.mark()), FEW_NUMBERS + 2);
        let most = if is_alone { usize::MAX } else { FEW_NUMBERS };
        let mut across = sparse(Scale::of(traces.across, wording.mark()).thinned(), most);
        let gutter = axes::gutter(up.widest());
        // An axis is fitted to the outcome, and would give it away.
        if moment.is_concealed() {
            up.ticks.iter_mut().chain(&mut across.ticks).for_each(|tick| tick.text.clear());
        }
        let still =
            |draw: &dyn Fn() -> Node| if moment.is_in_flight() { Node::kept() } else { draw() };
        let picture = el("svg")
            .set("role", "img")
            .set("aria-label", &self.description(traces, moment))
            .child(still(&|| axes::grid(&across, &up)))
            .child(still(&|| curves(if moment.is_concealed() { &[] } else { &traces.paths })))
            .child(dots);
        el("div.plot.model-graph")
            .set("style", &gutter)
            .child(still(&|| self.up.title(el("div.plot-y-title"), &up)))
            .child(el("div.plot-area").child(picture))
            .child(still(&|| self.across.title(el("div.plot-x-title"), &across)))
    }

    fn description(&self, traces: &Traces, moment: Moment) -> String {
        let Side { unit, .. } = &self.up;
        let [least, greatest] =
            traces.extents[1].map(|si| moment.wording.measure(unit.from_si(si), unit.label()));
        let key = if moment.is_concealed() { "model.hidden_graph" } else { "model.graph" };
        let (x, y) = (self.across.spoken(), self.up.spoken());
        moment
            .wording
            .fill(key, &[("x", &x), ("y", &y), ("least", &least), ("greatest", &greatest)])
    }
}

fn curves(paths: &[String]) -> Node {
    let mut layer = el("svg").set("viewBox", "0 0 400 400").set("preserveAspectRatio", "none");
    for (index, path) in paths.iter().enumerate() {
        layer.push(el("path.plot-curve").at("data-line", index as f64).set("d", path));
    }
    layer
}
