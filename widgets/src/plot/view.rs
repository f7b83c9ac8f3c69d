//! A plot's whole interface: axes' titles, the picture, a readout and the sliders.

use super::Plot;
use super::drawing::Drawing;
use super::symbol::symbol;
use crate::markup::{Node, el};
use crate::model::Page;
use crate::state::Action;
use crate::view::{Control, tools};
use crate::{Wording, number};

/// An author's label, or else the symbol for the name.
fn named(node: Node, label: &str, name: &str) -> Node {
    if label.is_empty() { node.symbol(&symbol(name)) } else { node.text(label) }
}

fn with_unit(title: Node, unit: &str) -> Node {
    if unit.is_empty() { title } else { title.text(&[" (", unit, ")"].concat()) }
}

pub(super) fn body(plot: &Plot, page: Page) -> Node {
    let (graph, wording, x) = (&plot.graph, page.wording, &plot.graph.givens[0]);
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
    let picture =
        drawing.svg(plot, &probe, wording.mark).set("role", "img").set("aria-label", &description);
    let figure = el("div.widget-show.plot")
        .set("style", &drawing.gutter(wording.mark))
        .child(with_unit(y_title, graph.unit.label()))
        .child(el("div.plot-area").child(picture).does(Action::Point))
        .child(with_unit(named(el("div.plot-x-title"), &x.label, &x.name), x.unit.label()))
        .child(readout(plot, &probe, wording));

    let mut controls = el("div.widget-controls");
    for (index, given) in plot.sliders() {
        let control = Control {
            index,
            name: &given.name,
            label: &given.label,
            symbol: &symbol(&given.name),
            unit: given.unit.label(),
            value: plot.values[index],
            range: plot.range(index),
            draft: plot.draft.as_ref().filter(|draft| draft.index == index),
        };
        controls.push(control.row(wording));
    }
    el("div.widget-body")
        .child(figure)
        .child(el("div.widget-desk").child(controls).child(tools(page, true)))
}

/// Each curve's key, with its height at the `probe`. The hooks hold its height at the marker.
fn readout(plot: &Plot, probe: &[f64], wording: &Wording) -> Node {
    let (graph, x) = (&plot.graph, &plot.graph.givens[0]);
    let place = number::with_unit(&number::given(probe[0], wording.mark), x.unit.label());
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
            .text(&Plot::result_text(graph.height(line, probe), graph.unit.label(), wording));
        list.push(
            named(el("li").child(key.child(stroke)), &line.label, &line.name)
                .text(" = ")
                .child(value),
        );
    }
    list
}
