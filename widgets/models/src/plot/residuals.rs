//! The strip under a plot that shows how far each point lies from the first curve.

use carom_quantities::{Axis, magnitude, shift};
use carom_widgets_core::markup::{Node, el};
use carom_widgets_core::wording::Wording;

use super::design::{Design, Point, Series};
use super::points;
use super::ruler::{Ruler, Spacing};
use super::state::State;
use crate::axes::{self, Scale};

/// The strip reaches one of these times a power of ten, on each side of zero.
const REACHES: [f64; 8] = [1.0, 1.5, 2.0, 3.0, 4.0, 6.0, 8.0, 10.0];
/// Residuals of less than this fraction of the y axis are rounding error, which is not worth magnifying.
const ROUNDING: f64 = 1e-9;

pub(super) struct Residuals {
    points: Vec<Point>,
    ruler: Ruler,
}

/// Whether each is drawn in units of its point's error. Over many powers of ten, the largest would dwarf the rest.
fn is_in_errors(design: &Design) -> bool {
    design.y_spacing == Spacing::Logarithmic
        && design.series.first().is_some_and(Series::is_weighted)
}

impl Residuals {
    pub(super) fn of(plot: &State, y: Ruler) -> Self {
        let (mut points, x) = (plot.design.residuals(&plot.values), plot.design.x_ruler());
        let mut least = y.ends().into_iter().map(f64::abs).fold(0.0, f64::max) * ROUNDING;
        if is_in_errors(&plot.design) {
            for point in &mut points {
                (point.y, point.error) = (point.y / point.error, 1.0);
            }
            least = 1.0;
        }
        let sizes =
            points.iter().filter(|it| it.is_within(x, None)).map(|it| it.y.abs() + it.error);
        let size = sizes.filter(|size| size.is_finite()).fold(least, f64::max);
        let reaches = REACHES.map(|reach| shift(reach, magnitude(size)));
        let reach = reaches.into_iter().find(|&reach| reach >= size).unwrap_or(size);
        let ruler =
            Ruler { axis: Axis { min: -reach, max: reach, step: reach }, spacing: Spacing::Even };
        Self { points, ruler }
    }

    pub(super) fn scale(&self, mark: char) -> Scale {
        self.ruler.scale(mark)
    }

    /// `across` numbers the x axis, which it shares with the plot.
    pub(super) fn view(&self, design: &Design, across: &Scale, wording: &Wording) -> Node {
        let scale = self.scale(wording.mark());
        let name = wording.get("plot.residuals");
        let title = el("div.plot-y-title").text(name);
        let picture = el("svg").set("role", "img").set("aria-label", name);
        let picture = picture.child(axes::grid(across, &scale)).child(points::layer(
            0,
            &self.points,
            design.x_ruler(),
            self.ruler,
        ));
        let unit = if is_in_errors(design) { "σ" } else { design.graph.unit.label() };
        el("div.plot-residuals")
            .child(axes::with_unit(title, &scale, unit))
            .child(el("div.plot-area").child(picture))
    }
}
