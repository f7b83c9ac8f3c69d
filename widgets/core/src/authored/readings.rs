//! A simulation's readings, for the eye and for other programs.

use super::{Contents, Output, Purpose};
use crate::markup::{Node, el};
use crate::moment::{Moment, UNKNOWN};
use crate::number;

/// A whole number up to this size, with no unit, is taken for a count and shown without decimals.
const LARGEST_COUNT: f64 = 1e6;

/// Results, and whatever else the author gave a label, are shown under the picture.
pub(super) fn is_headline(output: &Output) -> bool {
    output.purpose == Purpose::Result || !output.label.is_empty()
}

/// While `is_in_suspense` the reader is watching a prediction play out, and has yet to see its end.
pub(super) fn text(
    moment: Moment,
    contents: &Contents,
    index: usize,
    is_in_suspense: bool,
) -> String {
    let Output { purpose, unit, name, .. } = &contents.outputs[index];
    let value = moment.state.readings[index];
    let is_withheld = match purpose {
        Purpose::Constant => false,
        Purpose::Momentary => moment.is_concealed(),
        Purpose::Result => moment.is_concealed() || is_in_suspense,
    };
    let written = contents.givens.iter().find(|it| it.name == *name && !it.is_worked_out());
    let mark = moment.wording.mark();
    match written {
        _ if is_withheld => UNKNOWN.to_owned(),
        Some(given) => number::with_unit(&number::given(given.start(), mark), unit.label()),
        None => measure(moment, value, unit.label()),
    }
}

/// A value that was worked out, with its unit.
pub fn measure(moment: Moment, value: f64, unit: &str) -> String {
    if value.is_nan() {
        moment.wording.get("model.undefined").to_owned()
    } else if value.is_infinite() {
        if value > 0.0 { "∞" } else { "−∞" }.to_owned()
    } else if unit.is_empty() && value == libm::round(value) && value.abs() < LARGEST_COUNT {
        number::given(value, moment.wording.mark())
    } else {
        moment.wording.measure(value, unit)
    }
}

/// The readings that are `wanted`. Each has a hook, which holds its value in SI.
pub(super) fn list(
    moment: Moment,
    contents: &Contents,
    is_in_suspense: bool,
    wanted: &dyn Fn(&Output) -> bool,
) -> Node {
    let mut list = el("dl.widget-readings");
    for (index, output) in contents.outputs.iter().enumerate() {
        if output.purpose == Purpose::Constant || !wanted(output) {
            continue;
        }
        let symbol = &moment.state.spec.readings[index].variable.symbol;
        let term = match output.label.as_str() {
            "" => el("dt").symbol(symbol),
            label => el("dt").label(label),
        };
        let si = output.unit.to_si(moment.state.readings[index]);
        let value = el("dd")
            .set("data-reading", &output.name)
            .set("data-value", &if si.is_finite() { number::exact(si) } else { String::new() })
            .text(&text(moment, contents, index, is_in_suspense));
        list.push(el("div").child(term).child(value));
    }
    list
}
