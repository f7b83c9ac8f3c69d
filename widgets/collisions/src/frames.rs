//! The switch between frames of reference, and how each of them divides the kinetic energy.

use carom_widgets_core::chart::Series;
use carom_widgets_core::control::{group, toggle};
use carom_widgets_core::markup::{Node, el};
use carom_widgets_core::message::Command;
use carom_widgets_core::number::{self, Precision};
use carom_widgets_core::wording::Wording;

use crate::pair::{FRAMES, Pair, kinetic_energy};

const SHARES: [Series; 3] = [
    Series { tone: "tone-cm", name: "carried" },
    Series { tone: "tone-kept", name: "kept" },
    Series { tone: "tone-lost", name: "lost" },
];

/// The kinetic energy before the impact in one frame, and what becomes of it.
struct Division {
    shares: [f64; 3],
    before: f64,
}

/// `ground` is the pair at rest, and `shown` the frame that the picture is in.
pub(crate) fn panel(ground: Pair, shown: usize, wording: &Wording) -> Vec<Node> {
    let kept = kinetic_energy(ground.masses[0] * ground.share(), ground.after[0] - ground.after[1]);
    let divide = |frame| {
        let seen = ground.seen_from(frame);
        let carried = kinetic_energy(ground.masses[0] + ground.masses[1], seen.centre);
        Division { shares: [carried, kept, ground.lost], before: seen.energy(seen.before).total }
    };
    let divisions: Vec<_> = (0..FRAMES.len()).map(divide).collect();
    let values: Vec<_> =
        divisions.iter().flat_map(|it| it.shares.into_iter().chain([it.before])).collect();
    let precision = Precision::of(&values);
    let most = values.iter().fold(f64::MIN_POSITIVE, |most, &value| most.max(value));

    let mut switch = group(wording.get("panel.frames"));
    let mut rows = el("tbody").child(heading(wording));
    for (frame, Division { shares, before }) in divisions.iter().enumerate() {
        let name = wording.within("frame", FRAMES[frame]);
        switch.push(toggle(name, Command::Frame(frame), frame == shown));
        let mut texts = precision.parts(shares, *before, wording.mark());
        texts.push(precision.text(*before, wording.mark()));
        let row = el("tr").class(if frame == shown { "current" } else { "" });
        let cells = texts.iter().map(|text| el("td").text(text));
        rows.push(row.child(el("th").set("scope", "row").text(name)).children(cells));
        rows.push(bars(shares, most));
    }
    let caption = el("caption").text(wording.get("ledger.by_frame")).child(el("span").text(" (J)"));
    let table = el("table.widget-ledger").child(caption).child(rows);
    vec![switch, table, el("p.widget-note").text(wording.get("frame.moral"))]
}

fn heading(wording: &Wording) -> Node {
    let column = || el("th").set("scope", "col");
    let share = |it: Series| {
        column().child(el("i.swatch").class(it.tone)).text(wording.within("ledger", it.name))
    };
    el("tr")
        .child(el("td"))
        .children(SHARES.map(share))
        .child(column().text(wording.get("ledger.before")))
}

/// Each share starts where the last one ended.
fn bars(shares: &[f64; 3], most: f64) -> Node {
    let percent = |length: f64| number::coordinate(100.0 * (length / most));
    let mut track = el("div.ledger-track");
    let mut sum = 0.0;
    for (&share, series) in shares.iter().zip(SHARES) {
        let style = ["margin-left:", &percent(sum), "%;width:", &percent(share), "%"].concat();
        track.push(el("i").class(series.tone).set("style", &style));
        sum += share;
    }
    el("tr.ledger-bars").set("aria-hidden", "true").child(el("td").set("colspan", "5").child(track))
}
