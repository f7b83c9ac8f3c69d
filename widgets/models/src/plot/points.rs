//! Measured points and their error bars. Each series is a few paths, however many points it has.

use carom_widgets_core::markup::{Node, el};

use super::design::Point;
use super::ruler::Ruler;
use crate::axes;

/// Half the width of an error bar's cap, as a fraction of the picture's.
const CAP: f64 = 0.007;
/// With more points than this, they are drawn small and their bars have no caps.
const CROWD: usize = 60;
/// A point that only rounding puts beyond an axis is still drawn.
const INSIDE: std::ops::RangeInclusive<f64> = -1e-6..=1.0 + 1e-6;

impl Point {
    pub(crate) fn is_within(self, x: Ruler, y: Option<Ruler>) -> bool {
        INSIDE.contains(&x.fraction(self.x))
            && y.is_none_or(|y| INSIDE.contains(&y.fraction(self.y)))
    }
}

/// The series of this `index`, in a layer of its own.
pub(super) fn layer(index: usize, points: &[Point], x: Ruler, y: Ruler) -> Node {
    let is_crowded = points.len() > CROWD;
    let (mut bars, mut dots) = (String::new(), String::new());
    for point in points.iter().filter(|point| point.is_within(x, Some(y))) {
        let across = x.fraction(point.x);
        axes::path(&mut dots, &[(across, y.fraction(point.y))]);
        dots.push_str(DOT);
        if point.error == 0.0 {
            continue;
        }
        let ends = [point.y - point.error, point.y + point.error].map(|end| y.fraction(end));
        // `max` also takes a bar that passes zero to the foot of a logarithmic axis.
        axes::path(&mut bars, &[(across, ends[0].max(0.0)), (across, ends[1].min(1.0))]);
        for end in ends.into_iter().filter(|end| INSIDE.contains(end) && !is_crowded) {
            axes::path(&mut bars, &[(across - CAP, end), (across + CAP, end)]);
        }
    }
    let layer =
        axes::layer().class("plot-points").class(if is_crowded { "plot-crowd" } else { "" });
    layer.child(marks(index, &bars, &dots))
}

/// The series' sign in the legend.
pub(super) fn key(index: usize) -> Node {
    el("svg.plot-key.plot-point-key").set("aria-hidden", "true").child(marks(
        index,
        "",
        &["M6 5", DOT].concat(),
    ))
}

/// A stroke of no length, whose caps make a dot that the layer's stretching does not squash.
const DOT: &str = "h.01";

/// Their bare attributes are for a theme that has no styles for them.
fn marks(index: usize, bars: &str, dots: &str) -> Node {
    let path = |node: Node, shape, width| {
        node.set("d", shape).set("stroke-width", width).set("vector-effect", "non-scaling-stroke")
    };
    let group = el("g.plot-series").at("data-series", index as f64);
    let group = group.set("stroke", "currentColor").set("stroke-linecap", "round");
    let group = group.child(path(el("path.plot-bars"), bars, "1")).child(path(
        el("path.plot-dots"),
        dots,
        "7",
    ));
    // Each series has a shape of its own, and every other one is hollow.
    group.children((index % 2 == 1).then(|| path(el("path.plot-holes"), dots, "0")))
}
