//! A table of parts that add up to totals, with a bar for each row.

use crate::markup::{Node, el};
use crate::number::{self, Precision};
use crate::wording::Wording;

pub struct Ledger<'a> {
    pub title: &'a str,
    pub unit: &'a str,
    /// Each part's class, and the name of its string.
    pub columns: &'a [(&'a str, &'a str)],
    /// Values that the bars and the decimals must also suit, so that both hold still in play.
    pub also: &'a [Entry<'a>],
}

pub struct Entry<'a> {
    pub label: &'a str,
    pub parts: Vec<f64>,
    pub total: f64,
    /// Whether this is the row that the picture shows.
    pub current: bool,
}

impl<'a> Entry<'a> {
    pub fn new(label: &'a str, parts: &[f64], total: f64) -> Self {
        Self { label, parts: parts.to_vec(), total, current: false }
    }
}

impl Ledger<'_> {
    pub fn table(&self, wording: &Wording, entries: &[Entry]) -> Node {
        let (mut values, mut least, mut most) = (Vec::new(), 0.0_f64, 0.0_f64);
        for entry in entries.iter().chain(self.also) {
            let mut sum = 0.0;
            for &part in &entry.parts {
                sum += part;
                (least, most) = (least.min(sum), most.max(sum));
                values.push(part);
            }
            values.push(entry.total);
        }
        let precision = Precision::of(&values);

        let mut head = el("tr").child(el("td"));
        for &(tone, name) in self.columns {
            let cell = el("th").set("scope", "col").child(el("i.swatch").class(tone));
            head.push(cell.text(wording.within("ledger", name)));
        }
        let mut body = el("tbody")
            .child(head.child(el("th").set("scope", "col").text(wording.get("ledger.total"))));
        for entry in entries {
            let label = el("th").set("scope", "row").text(entry.label);
            let mut row = el("tr").class(if entry.current { "current" } else { "" }).child(label);
            for text in precision.parts(&entry.parts, entry.total, wording.mark()) {
                row.push(el("td").text(&text));
            }
            body.push(row.child(el("td").text(&precision.text(entry.total, wording.mark()))));
            let cell = el("td").at("colspan", self.columns.len() as f64 + 2.0);
            body.push(
                el("tr.ledger-bars")
                    .set("aria-hidden", "true")
                    .child(cell.child(self.bars(entry, least, most))),
            );
        }
        let caption =
            el("caption").text(self.title).child(el("span").text(&[" (", self.unit, ")"].concat()));
        el("table.widget-ledger").child(caption).child(body)
    }

    /// Each part starts where the last one ended. If any runs backwards, each gets a lane.
    fn bars(&self, entry: &Entry, least: f64, most: f64) -> Node {
        let span = (most / 2.0 - least / 2.0).max(f64::MIN_POSITIVE);
        let percent = |length: f64| number::coordinate((length / span * 50.0).min(100.0)) + "%";
        let bar = |class: &str, from: f64, length: f64| {
            let style = [
                "margin-left:",
                &percent(from.min(from + length) - least),
                ";width:",
                &percent(length.abs()),
            ];
            el("i").class(class).set("style", &style.concat())
        };
        let is_signed = least < 0.0 || !self.columns.iter().any(|column| column.1 == "lost");
        let mut track = el("div.ledger-track").class(if is_signed { "signed" } else { "" });
        let mut sum = 0.0;
        for (&part, column) in entry.parts.iter().zip(self.columns) {
            track.push(bar(column.0, sum, part));
            sum += part;
        }
        if is_signed {
            track.push(bar("tone-total", 0.0, entry.total));
            track.push(bar("ledger-zero", 0.0, 0.0));
        }
        track
    }
}

/// A key to a picture: each entry's class and the name of its string.
pub fn legend(wording: &Wording, entries: &[(&str, &str)]) -> Node {
    let entry = |&(tone, name)| {
        el("li").child(el("i.swatch").class(tone)).text(wording.within("legend", name))
    };
    el("ul.widget-legend").children(entries.iter().map(entry))
}
