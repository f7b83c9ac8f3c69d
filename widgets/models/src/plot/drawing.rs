//! A plot's picture.

use carom_quantities::{Axis, Curve};
use carom_widgets_core::markup::{Node, el};

use super::state::{State, X};
use crate::axes::{self, percent};

/// The axis stops making room for the first curves once they are this many times the present ones.
const GREATEST_SHRINKAGE: f64 = 50.0;
/// A dot that only rounding puts beyond the axis is still drawn.
const EDGE_SLACK: f64 = 1e-6;

/// The sampled curves, against the y axis that suits them.
pub(super) struct Drawing {
    pub y: Axis,
    /// The values of the givens that `paths` are for.
    values: Vec<f64>,
    /// The curves that Reset comes back to.
    home: Vec<Curve>,
    paths: Vec<String>,
    /// Of the `home` curves, if the reader has changed them.
    ghost_paths: Vec<String>,
}

impl Drawing {
    /// For a plot that is at its home values.
    pub(super) fn of(plot: &State) -> Self {
        let home = plot.graph.curves(&plot.home);
        let y = y_axis(plot, &home, &[]);
        let paths = paths(&home, plot.x_axis(), y);
        Self { y, values: plot.home.clone(), home, paths, ghost_paths: Vec::new() }
    }

    /// Samples the curves again, if a given that shapes them has changed.
    pub(super) fn follow(&mut self, plot: &State) {
        let shapes_alike = |values: &[f64]| values[X + 1..] == plot.values[X + 1..];
        if shapes_alike(&self.values) {
            return;
        }
        let curves = plot.graph.curves(&plot.values);
        let ghosts = if shapes_alike(&plot.home) { &[] } else { &self.home[..] };
        let y = y_axis(plot, &curves, ghosts);
        if y != self.y || ghosts.len() != self.ghost_paths.len() {
            self.ghost_paths = paths(ghosts, plot.x_axis(), y);
        }
        self.paths = paths(&curves, plot.x_axis(), y);
        self.values = plot.values.clone();
        self.y = y;
    }

    pub(super) fn curves(&self) -> Node {
        let mut svg = axes::layer();
        for (class, paths) in [("plot-ghost", &self.ghost_paths), ("plot-curve", &self.paths)] {
            for (index, path) in paths.iter().enumerate() {
                svg.push(el("path").class(class).at("data-line", index as f64).set("d", path));
            }
        }
        svg
    }

    /// A rule at the probe's value of x, with a dot where it meets each curve.
    pub(super) fn marker(&self, plot: &State) -> Node {
        let probe = plot.probe();
        let x = percent(plot.x_axis().fraction(probe[X]));
        let mut marker =
            el("g.plot-marker").child(el("line").set("y2", "100%").set("x1", &x).set("x2", &x));
        for (index, line) in plot.graph.lines.iter().enumerate() {
            let y = self.y.fraction(plot.graph.height(line, &probe));
            if (-EDGE_SLACK..=1.0 + EDGE_SLACK).contains(&y) {
                let dot = el("circle").set("r", "4.5").set("cx", &x).set("cy", &percent(1.0 - y));
                marker.push(dot.at("data-line", index as f64));
            }
        }
        marker
    }
}

/// An axis that fitted the `curves` alone would undo what a slider does to their height.
fn y_axis(plot: &State, curves: &[Curve], ghosts: &[Curve]) -> Axis {
    if let [min, max] = plot.graph.range[..] {
        return Axis::between(min, max);
    }
    let own = Axis::around(curves);
    let both = Axis::around(curves.iter().chain(ghosts));
    if (own.max - own.min) * GREATEST_SHRINKAGE < both.max - both.min { own } else { both }
}

fn paths(curves: &[Curve], x_axis: Axis, y_axis: Axis) -> Vec<String> {
    let path = |curve: &Curve| {
        let mut path = String::new();
        for stroke in curve.strokes(x_axis, y_axis) {
            axes::path(&mut path, &stroke);
        }
        path
    };
    curves.iter().map(path).collect()
}
