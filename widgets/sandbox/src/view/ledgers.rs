//! Momentum, angular momentum and energy: what the bodies have, what has left them, and the total, which stays.

use carom_widgets_core::markup::{Node, el};
use carom_widgets_core::number::{self, Precision, coordinate};

use super::Sight;
use crate::plan::TOTALS;

/// The place of kinetic energy among the [`TOTALS`].
const ENERGY: usize = 3;

struct Account {
    /// Its place among the [`TOTALS`].
    reading: usize,
    held: f64,
    gone: f64,
    /// Taken at the start, so that it is exactly the same at every moment.
    total: f64,
    /// Bars are drawn to at least this, so that a small value looks small.
    scale: f64,
}

pub(super) fn panel(sight: Sight) -> Node {
    let run = sight.run;
    let Some((now, start)) = run.ledger(sight.elapsed).zip(run.ledger(0.0)) else {
        return el("div");
    };
    let momentum = run.typical_momentum();
    let held = [now.momentum.x, now.momentum.y, now.angular_momentum, now.kinetic_energy];
    let gone =
        [now.momentum_taken.x, now.momentum_taken.y, now.angular_momentum_taken, now.energy_lost];
    let at_start = start.momentum + start.momentum_taken;
    let totals = [
        at_start.x,
        at_start.y,
        start.angular_momentum + start.angular_momentum_taken,
        start.kinetic_energy + start.energy_lost,
    ];
    let scales = [momentum, momentum, momentum * run.framing.size().y / 4.0, 0.0];
    let account = |reading: usize| Account {
        reading,
        held: held[reading],
        gone: gone[reading],
        total: totals[reading],
        scale: scales[reading],
    };
    el("div.sandbox-ledgers").children((0..held.len()).map(|it| table(sight, &account(it))))
}

fn table(sight: Sight, &Account { reading, held, gone, total, scale }: &Account) -> Node {
    let (name, unit) = TOTALS[reading];
    let is_energy = reading == ENERGY;
    let largest = held.abs().max(gone.abs()).max(total.abs());
    // Energy has no sign, so its bars have the whole track.
    let (zero, reach) = if is_energy { (0.0, 100.0) } else { (50.0, 50.0) };
    let mark = sight.moment.wording.mark();
    let precision = Precision::of(&[largest]);
    let mut texts = precision.parts(&[held, gone], total, mark);
    texts.push(precision.text(total, mark));
    let rows = [
        ("held", "tone-1", held),
        (if is_energy { "lost" } else { "taken" }, "tone-lost", gone),
        ("total", "tone-total", total),
    ];
    let row = |((key, tone, value), text): ((&str, &str, f64), &String)| {
        let length = reach * (value / largest.max(scale).max(f64::MIN_POSITIVE));
        let place = coordinate(zero + length.min(0.0));
        let style = ["margin-left:", &place, "%;width:", &coordinate(length.abs()), "%"].concat();
        let track = el("div.ledger-track").child(el("i").class(tone).set("style", &style));
        el("tr")
            .child(el("th").set("scope", "row").text(sight.say(key)))
            .child(
                el("td.sandbox-bar")
                    .child(track.set("style", &["--zero:", &number::exact(zero), "%"].concat())),
            )
            .child(el("td").text(text))
    };
    let caption =
        el("caption").text(sight.say(name)).child(el("span").text(&[" (", unit, ")"].concat()));
    el("table.widget-ledger")
        .child(caption)
        .child(el("tbody").children(rows.into_iter().zip(&texts).map(row)))
}
