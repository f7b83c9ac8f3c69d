//! Every reading at the moment shown, for the eye and for other programs.

use carom_widgets_core::authored::measure;
use carom_widgets_core::markup::{Node, el};
use carom_widgets_core::number::{self, Precision};

use super::Sight;
use crate::piece::{Kind, Property};
use crate::plan::TOTALS;

/// The hook of a reading that has a `name` holds its value in SI, or nothing if there is none yet.
fn hooked(sight: Sight, node: Node, name: Option<&str>, si: f64, text: &str) -> Node {
    let is_known = si.is_finite() && sight.sandbox.has_caught_up();
    let node = node.text(if is_known { text } else { "–" });
    let Some(name) = name else { return node };
    node.set("data-reading", name)
        .set("data-value", &if is_known { number::exact(si) } else { String::new() })
}

pub(super) fn panel(sight: Sight) -> Node {
    let Sight { run, moment, .. } = sight;
    let of_bodies: Vec<_> =
        (0..run.ids.len()).map(|index| run.moving(index, sight.elapsed)).collect();
    let mut list = el("dl.widget-readings");
    for ((name, unit), value) in TOTALS.into_iter().zip(run.totals(sight.elapsed)) {
        let reading = hooked(sight, el("dd"), Some(name), value, &measure(moment, value, unit));
        list.push(el("div").child(el("dt").text(sight.say(name))).child(reading));
    }

    let mut head = el("tr").child(el("th").set("scope", "col").text(sight.say("body")));
    for property in Property::MOVING {
        let cell = el("th").set("scope", "col").symbol(property.symbol(Kind::Disc));
        head.push(cell.child(el("small").text(property.unit())));
    }
    // A column has one precision, so that its digits line up and a speck does not pass for a value.
    let precisions: [_; Property::MOVING.len()] = std::array::from_fn(|column| {
        let values = of_bodies.iter().map(|values| values[column]);
        let property = Property::MOVING[column];
        let least = match property {
            Property::X | Property::Y => run.framing.width / 4.0,
            Property::Vx | Property::Vy => run.framing.speed,
            Property::Angle => 10.0,
            _ => 1.0 / run.duration(),
        };
        Precision::of(&[values.map(|si| property.shown(si).abs()).fold(least, f64::max)])
    });
    let mut rows = el("tbody");
    for (&id, values) in run.ids.iter().zip(&of_bodies) {
        let mut row = el("tr").child(el("th").set("scope", "row").label(&sight.title(id)));
        for ((property, &si), precision) in Property::MOVING.into_iter().zip(values).zip(precisions)
        {
            let shown = if si.is_finite() { property.shown(si) } else { 0.0 };
            let text = precision.text(shown, moment.wording.mark());
            let name = run.plan.bodies.get(id).map(|body| body.reading_name(property));
            row.push(hooked(sight, el("td"), name.as_deref(), si, &text));
        }
        rows.push(row);
    }
    let table = el("table.widget-ledger").child(el("thead").child(head)).child(rows);
    el("div.sandbox-numbers").child(list).children((!run.ids.is_empty()).then_some(table))
}
