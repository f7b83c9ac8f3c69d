//! What is one tap away.

use super::{playback, results, working};
use crate::chart;
use crate::markup::{Node, el};
use crate::message::Control;
use crate::model::Run;
use crate::moment::Moment;
use crate::spec::{CHARTS, PLAYBACK, READINGS, WORKING};

pub(super) fn all(moment: Moment, run: &dyn Run) -> Node {
    let state = moment.state;
    let mut panels = el("div.widget-panels");
    let is_there = |name: &str| match name {
        CHARTS => state.shows(CHARTS) && state.spec.charts.iter().any(|chart| state.shows(chart)),
        READINGS => state.shows(READINGS) || state.shows("results"),
        _ => state.shows(name),
    };
    for &name in state.spec.panels.iter().filter(|name| is_there(name) && !state.is_concealed()) {
        let is_open = state.open_panels.contains(&name);
        // Other programs read the readings' hooks, folded or not.
        let is_needed = is_open || !state.is_mounted || name == READINGS;
        let content = if is_needed {
            el("div.widget-panel").children(content(moment, run, name))
        } else {
            Node::kept()
        };
        let panel = el("details")
            .set("data-panel", name)
            .flag("open", is_open)
            .control(Control::Panel(name));
        let panel = panel.flag("data-starts-open", state.starts_open(name));
        panels.push(panel.child(el("summary").text(title(moment, name))).child(content));
    }
    panels
}

/// The charts' panel is named after its chart, if the author has left only one.
fn title<'a>(moment: Moment<'a>, name: &str) -> &'a str {
    let mut charts = moment.state.spec.charts.iter().filter(|chart| moment.shows(chart));
    match (charts.next(), charts.next()) {
        (Some(only), None) if name == CHARTS => moment.wording.within("ledger", only),
        _ => moment.wording.within("panel", name),
    }
}

fn content(moment: Moment, run: &dyn Run, name: &str) -> Vec<Node> {
    match name {
        CHARTS => {
            let shown = moment.state.spec.charts.iter().filter(|name| moment.shows(name));
            let charts: Vec<_> = shown.flat_map(|name| run.charts(moment.wording, name)).collect();
            vec![chart::row(&charts, moment.wording, moment.is_told())]
        }
        WORKING if run.is_uneventful() => {
            vec![el("p").text(moment.wording.get("working.no_impact"))]
        }
        WORKING => vec![working::lines(moment)],
        READINGS => results::lists(moment),
        PLAYBACK => vec![playback::preferences(moment)],
        _ => run.panel(moment, name),
    }
}
