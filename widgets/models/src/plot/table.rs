//! A plot's points as tables, for a reader who cannot see them or wants their values.
//!
//! They never change, so the built page has them and the browser keeps them.

use carom_quantities::to_figures;
use carom_widgets_core::markup::{Node, el};
use carom_widgets_core::number::{self, Precision};
use carom_widgets_core::wording::Wording;

use super::design::{Design, Point, Series, X};
use crate::axes::named;

/// A longer table would be most of its page's weight.
const MOST_ROWS: usize = 500;
/// Enough for any measurement, and too few for the noise of converting one.
const FIGURES: i32 = 10;
/// Of an uncertainty, which is often worked out.
const ERROR_FIGURES: i32 = 3;
/// For a point that has no error bar.
const NO_ERROR: &str = "–";
/// Numbers are padded to no more digits than this.
const MOST_DIGITS: usize = 11;

pub(super) fn panel(design: &Design, wording: &Wording) -> Node {
    let tables = design.series.iter().map(|series| table(design, series, wording));
    let tables = el("div.widget-panel.plot-tables").set("tabindex", "0").children(tables);
    let tables = tables.set("role", "group").set("aria-label", wording.get("plot.table"));
    let summary = el("summary").text(wording.get("plot.table"));
    el("div.widget-panels")
        .child(el("details").set("data-panel", "table").child(summary).child(tables))
}

/// With the same decimals, so that they line up, unless one needs a power of ten.
fn texts(values: Vec<f64>, mark: char) -> Vec<String> {
    let own: Vec<_> = values.iter().map(|&value| number::given(value, mark)).collect();
    let decimals =
        own.iter().map(|text| text.split_once(mark).map_or(0, |it| it.1.len())).max().unwrap_or(0);
    let length = own.iter().map(String::len).max().unwrap_or(0);
    if own.iter().any(|text| text.contains('×')) || length + decimals > MOST_DIGITS {
        return own;
    }
    let precision = Precision::decimals(decimals as i32);
    values.into_iter().map(|value| precision.text_with_zeros(value, mark)).collect()
}

fn table(design: &Design, series: &Series, wording: &Wording) -> Node {
    let (x, y_unit) = (&design.graph.givens[X], design.graph.unit.label());
    let has_errors = series.points.iter().any(|point| point.error > 0.0);
    let heading = |label: &str, name: &str, unit: &str| {
        let heading = named(el("th").set("scope", "col"), label, name);
        if unit.is_empty() { heading } else { heading.text(&format!(" ({unit})")) }
    };
    let head = el("tr")
        .child(heading(&design.x_label, &x.name, x.unit.label()))
        .child(heading(&series.label, &series.name, y_unit))
        .children(has_errors.then(|| heading(wording.get("plot.error"), "", y_unit)));
    let points = &series.points[..series.points.len().min(MOST_ROWS)];
    let column = |value: fn(&Point) -> f64, figures| {
        texts(points.iter().map(|it| to_figures(value(it), figures)).collect(), wording.mark())
    };
    let mut columns = vec![column(|it| it.x, FIGURES), column(|it| it.y, FIGURES)];
    if has_errors {
        let errors = column(|it| it.error, ERROR_FIGURES).into_iter().zip(points);
        let shown = errors.map(|(text, it)| if it.error > 0.0 { text } else { NO_ERROR.into() });
        columns.push(shown.collect());
    }
    let rows = (0..points.len())
        .map(|row| el("tr").children(columns.iter().map(|it| el("td").text(&it[row]))));
    let [shown, count] = [MOST_ROWS, series.points.len()].map(|count| count.to_string());
    let caption = (series.points.len() > MOST_ROWS).then(|| {
        el("caption")
            .text(&wording.fill("plot.first_rows", &[("shown", &shown), ("count", &count)]))
    });
    el("table.widget-ledger")
        .children(caption)
        .child(el("thead").child(head))
        .child(el("tbody").children(rows))
}
