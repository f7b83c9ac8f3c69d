//! A plot's picture.
//!
//! The picture has no `viewBox`: places are percentages, so that its text is one size on any screen.

use carom_quantities::{Axis, Curve};

use super::state::State;
use carom_widgets_core::markup::{Node, el};
use carom_widgets_core::number;

/// A fraction of the picture's width or height.
fn percent(fraction: f64) -> String {
    number::coordinate(fraction * 100.0) + "%"
}

/// The number at a tick. The ticks of one axis all have a power of ten, or none has.
fn tick_text(axis: Axis, tick: f64, mark: char) -> String {
    let power = number::magnitude(axis.max.abs().max(axis.min.abs()));
    if tick == 0.0 || (-3..=5).contains(&power) {
        return number::given(tick, mark);
    }
    let digits = carom_quantities::to_figures(number::shift(tick, -power), 12);
    number::given(digits, mark) + &number::times_ten_to(power)
}

/// The curves as they are now, against the y axis that suits them.
pub(super) struct Drawing {
    y: Axis,
    curves: Vec<Curve>,
    /// The curves as the lesson set them up, if the reader has changed them.
    ghosts: Vec<Curve>,
}

impl Drawing {
    pub(super) fn of(plot: &State) -> Self {
        let (curves, start) = (plot.graph.curves(&plot.values), plot.start());
        let has_changed = start.get(1..) != plot.values.get(1..);
        let ghosts = if has_changed { plot.graph.curves(&start) } else { Vec::new() };
        let y = match plot.graph.range[..] {
            [min, max] => Axis::between(min, max),
            _ => {
                // An axis that fitted the curves alone would undo what a slider does to their height.
                let (own, both) =
                    (Axis::around(&curves), Axis::around(curves.iter().chain(&ghosts)));
                if (own.max - own.min) * 50.0 < both.max - both.min { own } else { both }
            }
        };
        Self { y, curves, ghosts }
    }

    /// The room that the y axis's numbers need, in characters.
    pub(super) fn gutter(&self, mark: char) -> String {
        let widths = self.y.ticks().map(|tick| tick_text(self.y, tick, mark).chars().count());
        ["--plot-gutter:", &number::exact(widths.fold(3, usize::max) as f64), "ch"].concat()
    }

    /// The axes and the curves, with a marker at the `probe`.
    pub(super) fn svg(&self, plot: &State, probe: &[f64], mark: char) -> Node {
        let (mut grid, x_axis) = (el("g"), plot.x_axis());
        let rule = |tick| el("line").class(if tick == 0.0 { "plot-zero" } else { "plot-grid" });
        for tick in self.y.ticks() {
            let y = percent(1.0 - self.y.fraction(tick));
            grid.push(rule(tick).set("x2", "100%").set("y1", &y).set("y2", &y));
            grid.push(el("text.plot-y-tick").set("y", &y).text(&tick_text(self.y, tick, mark)));
        }
        for tick in x_axis.ticks() {
            let x = percent(x_axis.fraction(tick));
            grid.push(rule(tick).set("y2", "100%").set("x1", &x).set("x2", &x));
            grid.push(
                el("text.plot-x-tick")
                    .set("x", &x)
                    .set("y", "100%")
                    .text(&tick_text(x_axis, tick, mark)),
            );
        }
        let mut paths =
            el("svg").set("viewBox", "0 0 1000 1000").set("preserveAspectRatio", "none");
        for (class, curves) in [("plot-ghost", &self.ghosts), ("plot-curve", &self.curves)] {
            for (index, curve) in curves.iter().enumerate() {
                let mut path = String::new();
                for stroke in curve.strokes(x_axis, self.y) {
                    for (index, (x, y)) in stroke.into_iter().enumerate() {
                        let [x, y] = [x, 1.0 - y].map(|it| number::coordinate(it * 1000.0));
                        path.extend([if index == 0 { "M" } else { " " }, &x, ",", &y]);
                    }
                }
                paths.push(el("path").class(class).at("data-line", index as f64).set("d", &path));
            }
        }
        el("svg").child(grid).child(paths).child(self.marker(plot, probe))
    }

    /// A rule at the probe's value of x, with a dot where it meets each curve.
    fn marker(&self, plot: &State, probe: &[f64]) -> Node {
        let x = percent(plot.x_axis().fraction(probe[0]));
        let mut marker =
            el("g.plot-marker").child(el("line").set("y2", "100%").set("x1", &x).set("x2", &x));
        for (index, line) in plot.graph.lines.iter().enumerate() {
            let y = self.y.fraction(plot.graph.height(line, probe));
            if (-1e-6..=1.0 + 1e-6).contains(&y) {
                let dot = el("circle").set("r", "4.5").set("cx", &x).set("cy", &percent(1.0 - y));
                marker.push(dot.at("data-line", index as f64));
            }
        }
        marker
    }
}
