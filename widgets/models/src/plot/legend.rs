//! The key to a plot's points and curves, with each curve's height at the marker.

use carom_quantities::Line;
use carom_widgets_core::markup::{Node, el};
use carom_widgets_core::number;
use carom_widgets_core::wording::Wording;

use super::design::{Part, X};
use super::points;
use super::results::hook;
use super::state::State;
use crate::axes::{named, symbol};

/// A value that was worked out, which may be at a pole or in a gap.
pub(super) fn result_text(value: f64, unit: &str, wording: &Wording) -> String {
    if value.is_finite() {
        wording.measure(value, unit)
    } else {
        wording.get("plot.undefined").to_owned()
    }
}

/// It shows heights at the probe. The hooks hold those at the marker, even of what is hidden.
pub(super) fn view(plot: &State, wording: &Wording) -> Node {
    let (design, graph) = (&plot.design, &plot.design.graph);
    let reads_off = design.has_marker() && design.shows(Part::Readings);
    let probe = plot.probe();
    // The y axis's title has named a lone curve or series.
    let curves = graph.lines.iter().filter(|line| design.shows_named(&line.name)).count();
    let is_needed = reads_off || curves + design.series.len() > 1;
    let mut list = el("ul.widget-legend")
        .flag("hidden", !design.shows(Part::Legend) || !is_needed)
        .set("aria-live", if plot.hover.is_some() { "off" } else { "polite" });
    if reads_off {
        let x = &graph.givens[X];
        let place = number::with_unit(&number::given(probe[X], wording.mark()), x.unit.label());
        list.push(el("li").symbol(&symbol(&x.name)).text(" = ").text(&place));
    }
    for (index, series) in design.series.iter().enumerate() {
        list.push(named(el("li").child(points::key(index)), &series.label, &series.name));
    }
    for (index, line) in graph.lines.iter().enumerate() {
        let stroke = el("path.plot-curve").at("data-line", index as f64).set("d", "M0 5H28");
        let key = el("svg.plot-key").set("aria-hidden", "true").child(stroke);
        let is_fit = index == 0 && !design.fitted.is_empty() && is_unnamed(line);
        let label = if is_fit { wording.get("plot.fit") } else { &line.label };
        let is_shown = design.shows_named(&line.name);
        let mut entry = named(el("li").flag("hidden", !is_shown).child(key), label, &line.name);
        let mut value =
            hook(el("b"), &line.name, graph.unit.to_si(graph.height(line, &plot.values)));
        if reads_off && is_shown {
            entry = entry.text(" = ");
            value =
                value.text(&result_text(graph.height(line, &probe), graph.unit.label(), wording));
        }
        list.push(entry.child(value));
    }
    list
}

fn is_unnamed(first: &Line) -> bool {
    first.label.is_empty() && matches!(first.name.trim_end_matches('_'), "y" | "y1")
}
