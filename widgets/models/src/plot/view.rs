//! A plot's whole interface: axes' titles, the picture, a legend, a fit's results and the sliders.

use carom_widgets_core::control::Input;
use carom_widgets_core::markup::{Node, el};
use carom_widgets_core::message::{Control, Field};
use carom_widgets_core::widget::Redraw;
use carom_widgets_core::wording::Wording;
use carom_widgets_core::{label, number, tools};

use super::design::{Design, Part, X};
use super::drawing::Drawing;
use super::ruler::Spacing;
use super::state::State;
#[cfg(not(target_arch = "wasm32"))]
use super::table::panel as table;
use super::{legend, results};
use crate::axes::{self, Scale, named, symbol, with_unit};

pub(super) fn body(
    state: &State,
    drawing: &Drawing,
    wording: &Wording,
    notice: Option<&tools::Notice>,
    redraw: Redraw,
) -> Node {
    let design = &state.design;
    let has_desk = state.controls().next().is_some()
        || design.chi2_unit.is_some() && design.shows(Part::Results);
    let body = el("div.widget-body").class(if has_desk { "" } else { "widget-stacked" });
    let body = body.child(show(state, drawing, wording, redraw));
    if redraw != Redraw::All {
        return body.children([Node::kept(), Node::kept()]);
    }
    let results = design.chi2_unit.is_some().then(|| results::view(state, wording));
    let desk = el("div.widget-desk").flag("hidden", !has_desk).children(results);
    let has_table = !design.series.is_empty() && design.shows(Part::Table);
    let more = el("div.widget-more").children(has_table.then(|| table(design, wording)));
    body.child(desk.child(controls(state, wording))).child(more.child(tools::view(
        wording,
        notice,
        design.shows(Part::Share),
    )))
}

#[cfg(target_arch = "wasm32")]
fn table(_: &Design, _: &Wording) -> Node {
    Node::kept()
}

fn show(state: &State, drawing: &Drawing, wording: &Wording, redraw: Redraw) -> Node {
    let (design, mark) = (&state.design, wording.mark());
    // A passing mouse moves only the marker and the legend.
    let still = |draw: &dyn Fn() -> Node| if redraw == Redraw::All { draw() } else { Node::kept() };
    let across = || design.x_ruler().scale(mark).thinned();
    let up = drawing.y.scale(mark);
    let residuals = drawing.residuals.as_ref();
    let strip_scale = residuals.map(|it| it.scale(mark));

    let grid =
        || axes::grid(&if residuals.is_some() { across().unnumbered() } else { across() }, &up);
    let picture = el("svg")
        .flag("data-scene", true)
        .set("role", "img")
        .set("aria-label", &description(design, wording))
        .child(still(&grid))
        .child(still(&|| drawing.curves(state)))
        .child(still(&|| drawing.points(design)))
        .children(design.has_marker().then(|| drawing.marker(state)));
    let area = el("div.plot-area").child(picture);
    let area =
        if design.has_marker() { area.control(Control::Surface) } else { area.class("plot-still") };
    let widest = strip_scale.iter().map(Scale::widest).fold(up.widest(), usize::max);
    el("div.widget-show.plot")
        .set("style", &axes::gutter(widest))
        .child(still(&|| y_title(design, &up)))
        .child(area)
        .children(residuals.map(|it| still(&|| it.view(design, &across(), wording))))
        .child(still(&|| x_title(design, &across())))
        .child(legend::view(state, wording))
}

/// The label and the name of each thing that the y axis measures: the points, or else the curves.
fn heights(design: &Design) -> Vec<(&str, &str)> {
    if design.series.is_empty() {
        let shown = design.graph.lines.iter().filter(|line| design.shows_named(&line.name));
        shown.map(|line| (&*line.label, &*line.name)).collect()
    } else {
        design.series.iter().map(|series| (&*series.label, &*series.name)).collect()
    }
}

fn description(design: &Design, wording: &Wording) -> String {
    let pick =
        |(label, name): (&str, &str)| label::plain(if label.is_empty() { name } else { label });
    let y: Vec<_> = heights(design).into_iter().map(pick).collect();
    let x = &design.graph.givens[X];
    let count: usize = design.series.iter().map(|series| series.points.len()).sum();
    let key = if design.series.is_empty() {
        "plot.scene"
    } else if design.fitted.is_empty() {
        "plot.scene_of_points"
    } else {
        "plot.scene_of_fit"
    };
    let count = number::exact(count as f64);
    wording.fill(key, &[("y", &y.join(", ")), ("x", &pick((&x.label, &x.name))), ("count", &count)])
}

fn x_title(design: &Design, scale: &Scale) -> Node {
    let x = &design.graph.givens[X];
    with_unit(named(el("div.plot-x-title"), &design.x_label, &x.name), scale, x.unit.label())
}

/// The author's title for the axis, or else the names of what it measures.
fn y_title(design: &Design, scale: &Scale) -> Node {
    let mut title = el("div.plot-y-title").label(&design.y_label);
    if design.y_label.is_empty() {
        for (index, (label, name)) in heights(design).into_iter().enumerate() {
            title = named(title.text(if index == 0 { "" } else { ", " }), label, name);
        }
    }
    with_unit(title, scale, design.graph.unit.label())
}

fn controls(plot: &State, wording: &Wording) -> Node {
    let mut controls = el("div.widget-controls");
    let mut longest = 0;
    for (index, given) in plot.controls() {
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
        let mut row = control.row(wording);
        if index == X && plot.design.x_spacing == Spacing::Logarithmic {
            slide_by_fraction(&mut row, plot.design.x_ruler().fraction(plot.values[X]));
        }
        controls.push(row);
        // From the stops at the ends, so that the boxes keep their width while a slider moves.
        let stops = [given.span.min, given.span.max].map(|end| slider.stops_around(end));
        let lengths = stops.into_iter().flatten().map(|it| number::typed(it, '.').len());
        longest = lengths.fold(longest, usize::max);
    }
    controls.set("style", &format!("--plot-digits:{longest}ch"))
}

/// The slider of a logarithmic axis runs from 0 to 1, so that its thumb keeps pace with the marker.
fn slide_by_fraction(row: &mut Node, fraction: f64) {
    let sliders =
        row.children.iter_mut().filter(|it| matches!(it.control, Some(Control::Slider(_))));
    for (name, text) in sliders.flat_map(|slider| &mut slider.attributes) {
        *text = number::exact(match *name {
            "min" => 0.0,
            "max" => 1.0,
            "value" => fraction,
            _ => continue,
        });
    }
}
