//! Every reading at the moment shown, for the eye and for other programs.

use carom_widgets_core::authored::measure;
use carom_widgets_core::markup::{Node, el};
use carom_widgets_core::number::{self, Precision};

use super::Sight;
use crate::piece::{Kind, Property};
use crate::plan::TOTALS;

/// Each hook holds its value in SI, or nothing if there is none yet.
fn hooked(sight: Sight, node: Node, name: &str, si: f64, text: &str) -> Node {
    let is_known = si.is_finite() && sight.sandbox.has_caught_up();
    node.set("data-reading", name)
        .set("data-value", &if is_known { number::exact(si) } else { String::new() })
        .text(if is_known { text } else { "–" })
}

pub(super) fn panel(sight: Sight) -> Node {
    let Sight { run, moment, .. } = sight;
    let readings = run.momentary(sight.elapsed);
    let (totals, of_bodies) = readings.split_at(TOTALS.len());
    let mut list = el("dl.widget-readings");
    for ((name, unit), &value) in TOTALS.into_iter().zip(totals) {
        let reading = hooked(sight, el("dd"), name, value, &measure(moment, value, unit));
        list.push(el("div").child(el("dt").text(sight.say(name))).child(reading));
    }

    let mut head = el("tr").child(el("th").set("scope", "col").text(sight.say("body")));
    for property in Property::MOVING {
        let cell = el("th").set("scope", "col").symbol(property.symbol(Kind::Disc));
        head.push(cell.child(el("small").text(property.unit())));
    }
    // A column has one precision, so that its digits line up and a speck does not pass for a value.
    let precisions: [_; Property::MOVING.len()] = std::array::from_fn(|column| {
        let values = of_bodies.iter().skip(column).step_by(Property::MOVING.len());
        let property = Property::MOVING[column];
        let least = match property {
            Property::X | Property::Y => run.framing.width / 4.0,
            Property::Vx | Property::Vy => run.framing.speed,
            Property::Angle => 10.0,
            _ => 1.0 / run.duration(),
        };
        Precision::of(&[values.map(|&si| property.shown(si).abs()).fold(least, f64::max)])
    });
    let mut rows = el("tbody");
    for (id, (body, values)) in
        run.plan.bodies.iter().zip(of_bodies.chunks(Property::MOVING.len())).enumerate()
    {
        let mut row = el("tr").child(el("th").set("scope", "row").label(&sight.title(id)));
        for ((property, &si), precision) in Property::MOVING.into_iter().zip(values).zip(precisions)
        {
            let shown = if si.is_finite() { property.shown(si) } else { 0.0 };
            let text = precision.text(shown, moment.wording.mark());
            row.push(hooked(sight, el("td"), &body.reading_name(property), si, &text));
        }
        rows.push(row);
    }
    let table = el("table.widget-ledger").child(el("thead").child(head)).child(rows);
    el("div.sandbox-numbers").child(list).children((!run.plan.bodies.is_empty()).then_some(table))
}
