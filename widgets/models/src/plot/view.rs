//! A plot's whole interface: axes' titles, the picture, a readout and the sliders.

use carom_widgets_core::control::Input;
use carom_widgets_core::label;
use carom_widgets_core::markup::{Node, el};
use carom_widgets_core::message::{Control, Field};
use carom_widgets_core::widget::Redraw;
use carom_widgets_core::wording::Wording;
use carom_widgets_core::{number, tools};

use super::drawing::Drawing;
use super::state::{State, X};
use crate::axes::{self, Scale, named, symbol, with_unit};

pub(super) fn body(
    state: &State,
    drawing: &Drawing,
    wording: &Wording,
    notice: Option<&tools::Notice>,
    redraw: Redraw,
) -> Node {
    // A passing mouse moves only the marker and the readout.
    let still = |draw: &dyn Fn() -> Node| if redraw == Redraw::All { draw() } else { Node::kept() };
    let across = Scale::of(state.x_axis(), wording.mark()).thinned();
    let up = Scale::of(drawing.y, wording.mark());

    let picture = el("svg")
        .flag("data-scene", true)
        .set("role", "img")
        .set("aria-label", &description(state, wording))
        .child(still(&|| axes::grid(&across, &up)))
        .child(still(&|| drawing.curves()))
        .child(drawing.marker(state));
    let show = el("div.widget-show.plot")
        .set("style", &axes::gutter(up.widest()))
        .child(still(&|| y_title(state, &up)))
        .child(el("div.plot-area").child(picture).control(Control::Surface))
        .child(still(&|| x_title(state, &across)))
        .child(readout(state, wording));
    let tools = || tools::view(wording, notice, true);
    el("div.widget-body")
        .child(show)
        .child(still(&|| el("div.widget-desk").child(controls(state, wording))))
        .child(still(&|| el("div.widget-more").child(tools())))
}

/// A value that was worked out, which may be at a pole or in a gap.
pub(super) fn result_text(value: f64, unit: &str, wording: &Wording) -> String {
    if value.is_finite() {
        wording.measure(value, unit)
    } else {
        wording.get("plot.undefined").to_owned()
    }
}

fn description(plot: &State, wording: &Wording) -> String {
    let pick = |label: &str, name: &str| label::plain(if label.is_empty() { name } else { label });
    let curves: Vec<_> = plot.graph.lines.iter().map(|it| pick(&it.label, &it.name)).collect();
    let x = &plot.graph.givens[X];
    wording.fill("plot.scene", &[("y", &curves.join(", ")), ("x", &pick(&x.label, &x.name))])
}

fn x_title(plot: &State, scale: &Scale) -> Node {
    let x = &plot.graph.givens[X];
    with_unit(named(el("div.plot-x-title"), &x.label, &x.name), scale, x.unit.label())
}

/// The author's title for the axis, or else the names of its curves.
fn y_title(plot: &State, scale: &Scale) -> Node {
    let mut title = el("div.plot-y-title").label(&plot.y_label);
    if plot.y_label.is_empty() {
        for (index, line) in plot.graph.lines.iter().enumerate() {
            title = named(title.text(if index == 0 { "" } else { ", " }), &line.label, &line.name);
        }
    }
    with_unit(title, scale, plot.graph.unit.label())
}

fn controls(plot: &State, wording: &Wording) -> Node {
    let mut controls = el("div.widget-controls");
    let mut longest = 0;
    for (index, given) in plot.sliders() {
        let (field, slider) = (Field::Parameter(index), plot.slider(index));
        let control = Input {
            field,
            name: &given.name,
            label: &given.label,
            symbol: &symbol(&given.name),
            unit: given.unit.label(),
            value: plot.values[index],
            range: slider.range(),
            draft: plot.draft.as_ref().filter(|draft| draft.field == field),
        };
        controls.push(control.row(wording));
        // From the stops at the ends, so that the boxes keep their width while a slider moves.
        let stops = [given.span.min, given.span.max].map(|end| slider.stops_around(end));
        let lengths = stops.into_iter().flatten().map(|it| number::typed(it, '.').len());
        longest = lengths.fold(longest, usize::max);
    }
    controls.set("style", &format!("--plot-digits:{longest}ch"))
}

/// Each curve's key, with its height at the probe. The hooks hold its height at the marker.
fn readout(plot: &State, wording: &Wording) -> Node {
    let graph = &plot.graph;
    let probe = plot.probe();
    let x = &graph.givens[X];
    let place = number::with_unit(&number::given(probe[X], wording.mark()), x.unit.label());
    let mut list = el("ul.widget-legend")
        .set("aria-live", if plot.hover.is_some() { "off" } else { "polite" });
    list.push(el("li").symbol(&symbol(&x.name)).text(" = ").text(&place));
    for (index, line) in graph.lines.iter().enumerate() {
        let stroke = el("path.plot-curve").at("data-line", index as f64).set("d", "M0 5H28");
        let key = el("svg.plot-key").set("aria-hidden", "true").child(stroke);
        let at_marker = graph.unit.to_si(graph.height(line, &plot.values));
        let exact = if at_marker.is_finite() { number::exact(at_marker) } else { String::new() };
        let value = el("b")
            .set("data-reading", &line.name)
            .set("data-value", &exact)
            .text(&result_text(graph.height(line, &probe), graph.unit.label(), wording));
        list.push(named(el("li").child(key), &line.label, &line.name).text(" = ").child(value));
    }
    list
}
