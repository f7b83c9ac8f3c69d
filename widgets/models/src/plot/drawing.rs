//! A plot's picture: its curves, their shading and its points, against the y axis that suits them.

use carom_quantities::{Axis, Curve, Formula, Given};
use carom_widgets_core::markup::{Node, el};

use super::design::{Design, X};
use super::points;
use super::residuals::Residuals;
use super::ruler::{Ruler, Spacing};
use super::state::State;
use crate::axes::{self, percent};

/// The axis stops making room for the first curves once they are this many times the present ones.
const GREATEST_SHRINKAGE: f64 = 50.0;
/// A dot that only rounding puts beyond the axis is still drawn.
const EDGE_SLACK: f64 = 1e-6;
/// In decades. A curve that dives further below the lowest point does not take the axis with it.
const DEEPEST_DIVE: f64 = 1.0;
/// In decades. A curve that passes a round end by no more than this is not worth a further one.
const OVERSHOOT: f64 = 1e-4;

/// The sampled curves that are shown, each with its line's index.
type Curves = Vec<(usize, Curve)>;

pub(super) struct Drawing {
    pub y: Ruler,
    pub residuals: Option<Residuals>,
    /// The values of the givens that `paths` are for.
    values: Vec<f64>,
    /// The curves that Reset comes back to.
    home: Curves,
    paths: Vec<(usize, String)>,
    /// Of the `home` curves, if the reader has changed them.
    ghost_paths: Vec<(usize, String)>,
}

impl Drawing {
    /// For a plot that is at its home values.
    pub(super) fn of(plot: &State) -> Self {
        let home = sample(&plot.design, &plot.home);
        let y = y_ruler(&plot.design, &home, &[]);
        let paths = paths(&home, &plot.design, y);
        let residuals = plot.design.shows_residuals.then(|| Residuals::of(plot, y));
        Self { y, residuals, values: plot.home.clone(), home, paths, ghost_paths: Vec::new() }
    }

    /// Samples the curves again, if a given that shapes them has changed.
    pub(super) fn follow(&mut self, plot: &State) {
        let shapes_alike = |values: &[f64]| values[X + 1..] == plot.values[X + 1..];
        if shapes_alike(&self.values) {
            return;
        }
        let curves = sample(&plot.design, &plot.values);
        let ghosts = if shapes_alike(&plot.home) { &[] } else { &self.home[..] };
        let y = y_ruler(&plot.design, &curves, ghosts);
        if y != self.y || ghosts.len() != self.ghost_paths.len() {
            self.ghost_paths = paths(ghosts, &plot.design, y);
        }
        self.paths = paths(&curves, &plot.design, y);
        self.values = plot.values.clone();
        self.residuals = plot.design.shows_residuals.then(|| Residuals::of(plot, y));
        self.y = y;
    }

    pub(super) fn curves(&self, plot: &State) -> Node {
        let mut svg = axes::layer();
        for ends in &plot.design.fills {
            let shade = el("path.plot-fill").set("data-line", "0").set("fill-opacity", "0.2");
            svg.push(shade.set("d", &self.shading(plot, ends)));
        }
        for (class, paths) in [("plot-ghost", &self.ghost_paths), ("plot-curve", &self.paths)] {
            for (index, path) in paths {
                svg.push(el("path").class(class).at("data-line", *index as f64).set("d", path));
            }
        }
        svg
    }

    /// The outline of what lies between the first curve and the x axis, from one end to the other.
    fn shading(&self, plot: &State, ends: &[Formula; 2]) -> String {
        let (design, x, y) = (&plot.design, plot.design.x_ruler(), self.y.axis);
        let mut variables = plot.values.clone();
        Given::fill(&design.graph.givens, &plot.values, &mut variables);
        let unit = &design.graph.givens[X].unit;
        let [from, to] = ends.each_ref().map(|end| unit.from_si(end.evaluate(&variables)));
        let place = |end| x.spacing.place(end).max(x.axis.min).min(x.axis.max);
        let stretch = Axis { min: place(from.min(to)), max: place(from.max(to)), ..x.axis };
        let mut outline = String::new();
        if stretch.min < stretch.max {
            let base = self.y.fraction(0.0).clamp(0.0, 1.0);
            let curve = design.curve(0, &plot.values, stretch, &|place| place.clamp(y.min, y.max));
            for mut stroke in curve.strokes(x.axis, y) {
                stroke.extend([(stroke[stroke.len() - 1].0, base), (stroke[0].0, base)]);
                axes::path(&mut outline, &stroke);
            }
        }
        outline
    }

    pub(super) fn points(&self, design: &Design) -> Node {
        let series = design.series.iter().enumerate();
        el("g").children(
            series.map(|(index, it)| points::layer(index, &it.points, design.x_ruler(), self.y)),
        )
    }

    /// A rule at the probe's value of x, with a dot where it meets each curve.
    pub(super) fn marker(&self, plot: &State) -> Node {
        let (graph, probe) = (&plot.design.graph, plot.probe());
        let x = percent(plot.design.x_ruler().fraction(probe[X]));
        let mut marker =
            el("g.plot-marker").child(el("line").set("y2", "100%").set("x1", &x).set("x2", &x));
        for (index, _) in &self.paths {
            let y = self.y.fraction(graph.height(&graph.lines[*index], &probe));
            if (-EDGE_SLACK..=1.0 + EDGE_SLACK).contains(&y) {
                let dot = el("circle").set("r", "4.5").set("cx", &x).set("cy", &percent(1.0 - y));
                marker.push(dot.at("data-line", *index as f64));
            }
        }
        marker
    }
}

fn sample(design: &Design, values: &[f64]) -> Curves {
    let shown =
        design.graph.lines.iter().enumerate().filter(|(_, line)| design.shows_named(&line.name));
    let along = design.x_ruler().axis;
    shown.map(|(index, _)| (index, design.curve(index, values, along, &|place| place))).collect()
}

/// An axis that fitted the `curves` alone would undo what a slider does to their height.
fn y_ruler(design: &Design, curves: &[(usize, Curve)], ghosts: &[(usize, Curve)]) -> Ruler {
    let spacing = design.y_spacing;
    if let [min, max] = design.graph.range[..] {
        return Ruler::between(min, max, spacing);
    }
    let mut places = Vec::new();
    let points = design.series.iter().flat_map(|series| &series.points);
    let x = design.x_ruler();
    for point in points.filter(|point| point.is_within(x, None)) {
        places.extend([-point.error, 0.0, point.error].map(|by| spacing.place(point.y + by)));
    }
    let lowest = places.iter().copied().filter(|it| it.is_finite()).reduce(f64::min);
    let floor =
        lowest.filter(|_| spacing == Spacing::Logarithmic).map_or(f64::MIN, |it| it - DEEPEST_DIVE);
    let overshoot = if spacing == Spacing::Logarithmic { OVERSHOOT } else { 0.0 };
    let mut holding_too =
        |curves: &[(usize, Curve)]| {
            let extents = curves.iter().filter_map(|(_, curve)| curve.extent());
            places.extend(extents.flat_map(|(low, high)| {
                [low + overshoot, high - overshoot].map(|it| it.max(floor))
            }));
            Ruler::holding(&places, spacing)
        };
    let (own, both) = (holding_too(curves), holding_too(ghosts));
    let length = |ruler: Ruler| ruler.axis.max - ruler.axis.min;
    if length(own) * GREATEST_SHRINKAGE < length(both) { own } else { both }
}

fn paths(curves: &[(usize, Curve)], design: &Design, y: Ruler) -> Vec<(usize, String)> {
    let path = |(index, curve): &(usize, Curve)| {
        let mut path = String::new();
        for stroke in curve.strokes(design.x_ruler().axis, y.axis) {
            axes::path(&mut path, &stroke);
        }
        (*index, path)
    };
    curves.iter().map(path).collect()
}
