//! A plot's whole interface: axes' titles, the picture, a readout and the sliders.

use super::drawing::Drawing;
use super::state::State;
use super::symbol::symbol;
use carom_widgets_core::control::Input;
use carom_widgets_core::markup::{Node, el};
use carom_widgets_core::message::{Control, Field};
use carom_widgets_core::number;
use carom_widgets_core::tools::{self, Notice};
use carom_widgets_core::wording::Wording;

/// An author's label, or else the symbol for the name.
fn named(node: Node, label: &str, name: &str) -> Node {
    if label.is_empty() { node.symbol(&symbol(name)) } else { node.text(label) }
}

fn with_unit(title: Node, unit: &str) -> Node {
    if unit.is_empty() { title } else { title.text(&[" (", unit, ")"].concat()) }
}

pub(super) fn body(plot: &State, wording: &Wording, notice: Option<&Notice>) -> Node {
    let graph = &plot.graph;
    let x = &graph.givens[0];
    let mut probe = plot.values.clone();
    probe[0] = plot.hover.unwrap_or(probe[0]);

    let y_title = match &graph.lines[..] {
        [line] if plot.y_label.is_empty() => named(el("div.plot-y-title"), &line.label, &line.name),
        _ => el("div.plot-y-title").text(&plot.y_label),
    };
    let pick = |label: &str, name: &str| if label.is_empty() { name } else { label }.to_owned();
    let curves: Vec<_> = graph.lines.iter().map(|line| pick(&line.label, &line.name)).collect();
    let description =
        wording.fill("plot.scene", &[("y", &curves.join(", ")), ("x", &pick(&x.label, &x.name))]);
    let drawing = Drawing::of(plot);
    let picture = drawing
        .svg(plot, &probe, wording.mark())
        .set("role", "img")
        .set("aria-label", &description);
    let figure = el("div.widget-show.plot")
        .set("style", &drawing.gutter(wording.mark()))
        .child(with_unit(y_title, graph.unit.label()))
        .child(el("div.plot-area").child(picture).control(Control::Surface))
        .child(with_unit(named(el("div.plot-x-title"), &x.label, &x.name), x.unit.label()))
        .child(readout(plot, &probe, wording));

    let mut controls = el("div.widget-controls");
    for (index, given) in plot.sliders() {
        let control = Input {
            field: Field::Parameter(index),
            name: &given.name,
            label: &given.label,
            symbol: &symbol(&given.name),
            unit: given.unit.label(),
            value: plot.values[index],
            range: plot.range(index),
            draft: plot.draft.as_ref().filter(|draft| draft.field == Field::Parameter(index)),
        };
        controls.push(control.row(wording));
    }
    el("div.widget-body")
        .child(figure)
        .child(el("div.widget-desk").child(controls).child(tools::view(wording, notice, true)))
}

/// Each curve's key, with its height at the `probe`. The hooks hold its height at the marker.
fn readout(plot: &State, probe: &[f64], wording: &Wording) -> Node {
    let (graph, x) = (&plot.graph, &plot.graph.givens[0]);
    let place = number::with_unit(&number::given(probe[0], wording.mark()), x.unit.label());
    let mut list = el("ul.widget-legend")
        .set("aria-live", if plot.hover.is_some() { "off" } else { "polite" });
    list.push(el("li").symbol(&symbol(&x.name)).text(" = ").text(&place));
    for (index, line) in graph.lines.iter().enumerate() {
        let key = el("svg.plot-key").set("aria-hidden", "true");
        let stroke = el("path.plot-curve").at("data-line", index as f64).set("d", "M0 5H28");
        let at_marker = graph.unit.to_si(graph.height(line, &plot.values));
        let value = el("b")
            .set("data-reading", &line.name)
            .set(
                "data-value",
                &if at_marker.is_finite() { number::exact(at_marker) } else { String::new() },
            )
            .text(&State::result_text(graph.height(line, probe), graph.unit.label(), wording));
        list.push(
            named(el("li").child(key.child(stroke)), &line.label, &line.name)
                .text(" = ")
                .child(value),
        );
    }
    list
}
