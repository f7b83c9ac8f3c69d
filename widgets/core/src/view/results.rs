//! The readings, for the eye and for other programs.

use crate::markup::{Node, el};
use crate::moment::Moment;
use crate::number;
use crate::spec::{READINGS, Role};

fn hooked(moment: Moment, node: Node, index: usize) -> Node {
    let reading = &moment.state.spec.readings[index];
    let value = moment.state.readings[index];
    let text = match reading.role {
        Role::Flag => (if value == 0.0 { "false" } else { "true" }).to_owned(),
        _ => number::exact(value),
    };
    node.set("data-reading", &reading.variable.name).set("data-value", &text)
}

fn list(moment: Moment, roles: &[Role]) -> Node {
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

/// The outcome's own readings, and then the rest.
pub(super) fn lists(moment: Moment) -> Vec<Node> {
    let headlines =
        moment.shows("results").then(|| list(moment, &[Role::Headline]).class("widget-headlines"));
    let rest = moment.shows(READINGS).then(|| list(moment, &[Role::Flag, Role::Listed]));
    let rest = rest.filter(|list| !list.children.is_empty());
    let is_moving = moment.state.frame != 0;
    let note = is_moving.then(|| el("p.widget-note").text(moment.wording.get("frame.results")));
    [headlines, rest, note].into_iter().flatten().collect()
}

/// A hook for each reading that is in no list.
pub(super) fn unlisted(moment: Moment) -> Node {
    let mut hooks = el("div").flag("hidden", true);
    for (index, reading) in moment.state.spec.readings.iter().enumerate() {
        let list = match reading.role {
            Role::Headline => "results",
            Role::Listed | Role::Flag => READINGS,
            Role::Working => continue,
        };
        if !moment.shows(list) || moment.is_concealed() {
            hooks.push(hooked(moment, el("span"), index));
        }
    }
    hooks
}
