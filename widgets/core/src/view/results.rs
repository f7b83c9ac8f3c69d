//! The readings, for the eye and for other programs.

use crate::markup::{Node, el};
use crate::moment::Moment;
use crate::number;
use crate::spec::Role;

fn hooked(moment: Moment, node: Node, index: usize) -> Node {
    let reading = &moment.state.spec.readings[index];
    let value = moment.state.readings[index];
    let text = match reading.role {
        Role::Flag => (if value == 0.0 { "false" } else { "true" }).to_owned(),
        _ => number::exact(value),
    };
    node.set("data-reading", &reading.variable.name).set("data-value", &text)
}

/// The readings that have one of these `roles`.
pub(super) fn list(moment: Moment, roles: &[Role]) -> Node {
    let mut list = el("dl.widget-readings");
    let readings = moment.state.spec.readings.iter().enumerate();
    for (index, reading) in readings.filter(|(_, reading)| roles.contains(&reading.role)) {
        let term = el("dt")
            .text(moment.title(&reading.variable.name))
            .text(" ")
            .symbol(&reading.variable.symbol);
        let value = hooked(moment, el("dd"), index).text(&moment.reading_text(index));
        list.push(el("div").child(term).child(value));
    }
    list
}

/// The headline readings, and a hook for each reading that is shown nowhere.
pub(super) fn results(moment: Moment) -> Node {
    let in_view = |name| moment.shows(name) && !moment.is_concealed();
    let mut results = el("div.widget-results");
    for (index, reading) in moment.state.spec.readings.iter().enumerate() {
        let is_unshown = match reading.role {
            Role::Headline => !in_view("results"),
            Role::Listed | Role::Flag => !in_view("readings"),
            Role::Working => false,
        };
        if is_unshown {
            results.push(hooked(moment, el("span").flag("hidden", true), index));
        }
    }
    if in_view("results") {
        results.push(list(moment, &[Role::Headline]));
        if moment.state.frame != 0 {
            results.push(el("p.widget-note").text(moment.wording.get("frame.results")));
        }
    }
    results
}
