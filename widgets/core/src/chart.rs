//! A bar chart of some parts and their total, before and after, side by side.

use crate::markup::{Node, el};
use crate::number::{self, Precision};
use crate::wording::Wording;

const WIDTH: f64 = 240.0;
const HEIGHT: f64 = 140.0;
/// The bars lie between these, which leaves room for the numbers and the names.
const TOP: f64 = 18.0;
const BOTTOM: f64 = 120.0;
const NUMBER_HEIGHT: f64 = 13.0;
/// The width of what lies behind one side's bars.
const BAND: f64 = 112.0;
const BAR_WIDTH: f64 = 24.0;
const BAR_PITCH: f64 = 32.0;

pub struct Chart<'a> {
    pub title: &'a str,
    pub unit: &'a str,
    pub series: &'a [Series<'a>],
    pub before: Tally,
    pub after: Tally,
    /// What the total has lost, for a quantity that can only fall.
    pub lost: Option<f64>,
}

/// One of the parts.
#[derive(Clone, Copy)]
pub struct Series<'a> {
    pub tone: &'a str,
    /// The string `ledger.NAME` names it.
    pub name: &'a str,
}

pub struct Tally {
    pub parts: [f64; 2],
    pub total: f64,
}

/// The numbers on one side's bars.
struct Figures {
    parts: Vec<String>,
    total: String,
    lost: Option<String>,
}

impl Tally {
    fn values(&self) -> [f64; 3] {
        [self.parts[0], self.parts[1], self.total]
    }
}

impl Chart<'_> {
    /// Until it `is_told`, the side that comes after is there only for paper and for pages without scripts.
    pub fn view(&self, wording: &Wording, is_told: bool) -> Node {
        let untold = if is_told { "" } else { "widget-untold" };
        let values = [self.before.values(), self.after.values()].concat();
        let least = values.iter().fold(0.0, |least: f64, &value| least.min(value));
        let most = values.iter().fold(0.0, |most: f64, &value| most.max(value));
        let floor = if least < 0.0 { BOTTOM - NUMBER_HEIGHT } else { BOTTOM };
        let span = (most / 2.0 - least / 2.0).max(f64::MIN_POSITIVE);
        let level = |value: f64| floor - (value / 2.0 - least / 2.0) / span * (floor - TOP);

        // The unit takes the power of ten, since a bar has no room for one.
        let largest = most.max(-least);
        let power =
            Some(number::magnitude(largest)).filter(|it| !(-1..=3).contains(it)).unwrap_or(0);
        let [before, after] = self.figures(largest, power, wording.mark());
        let unit = match power {
            0 => self.unit.to_owned(),
            _ => number::with_unit(&number::times_ten_to(power), self.unit),
        };

        let rule = |class, value| {
            el("path").class(class).set(
                "d",
                &["M0 ", &number::coordinate(level(value)), "h", &number::coordinate(WIDTH)]
                    .concat(),
            )
        };
        let mut picture = el("svg")
            .set(
                "viewBox",
                &["0 0 ", &number::coordinate(WIDTH), " ", &number::coordinate(HEIGHT)].concat(),
            )
            .set("role", "img")
            .child(rule("chart-level", self.before.total));
        let mut description = self.title.to_owned();
        for (side, tally, figures, middle, class) in [
            ("before", &self.before, before, WIDTH * 0.25, ""),
            ("after", &self.after, after, WIDTH * 0.75, untold),
        ] {
            let name = wording.within("ledger", side);
            let band = el("rect.chart-band")
                .at("x", middle - BAND / 2.0)
                .at("width", BAND)
                .at("height", HEIGHT);
            picture.push(band.at("rx", 5.0));
            picture.push(self.bars(tally, &figures, middle, &level, wording).class(class));
            picture.push(el("text.chart-side").at("x", middle).at("y", HEIGHT - 5.0).text(name));
            description += &self.describe(name, &figures, wording);
        }
        let heading = el("p")
            .child(el("b").text(self.title))
            .child(el("span").text(&[" (", &unit, ") "].concat()))
            .child(el("em").class(untold).text(&self.moral(wording)));
        let picture = picture.child(rule("chart-zero", 0.0)).set("aria-label", &description);
        el("div.widget-chart").child(heading).child(picture)
    }

    /// Rounded so that what is shown adds up.
    fn figures(&self, largest: f64, power: i32, mark: char) -> [Figures; 2] {
        let scaled = |value: f64| number::shift(value, -power);
        let precision = Precision::of(&[scaled(largest)]);
        let whole = |tally: &Tally| Figures {
            parts: precision.parts(&tally.parts.map(scaled), scaled(tally.total), mark),
            total: precision.text(scaled(tally.total), mark),
            lost: None,
        };
        let Some(lost) = self.lost.filter(|&lost| lost > 0.0) else {
            return [whole(&self.before), whole(&self.after)];
        };
        let start = scaled(self.before.total);
        let [first, second] = self.after.parts;
        let mut parts = precision.parts(&[first, second, lost].map(scaled), start, mark);
        let total =
            precision.parts(&[self.after.total, lost].map(scaled), start, mark).swap_remove(0);
        [whole(&self.before), Figures { lost: parts.pop(), parts, total }]
    }

    fn bars(
        &self,
        tally: &Tally,
        figures: &Figures,
        middle: f64,
        level: &dyn Fn(f64) -> f64,
        wording: &Wording,
    ) -> Node {
        let bar = |tone: &str, x: f64, from: f64, to: f64| {
            // A value that is not zero is never lost in the axis.
            let height = (level(from) - level(to)).abs().max(if from == to { 0.0 } else { 1.5 });
            let top = if to < from { level(from) } else { level(from) - height };
            el("rect")
                .class(tone)
                .at("x", x - BAR_WIDTH / 2.0)
                .at("y", top)
                .at("width", BAR_WIDTH)
                .at("height", height)
        };
        let number = |x: f64, value: f64, text: &str| {
            let y = level(value) + if value < 0.0 { NUMBER_HEIGHT - 1.0 } else { -4.0 };
            el("text").at("x", x).at("y", y).text(text)
        };
        let mut group = el("g");
        for (index, series) in self.series.iter().enumerate() {
            let x = middle + BAR_PITCH * (index as f64 - 1.0);
            group.push(bar(series.tone, x, 0.0, tally.parts[index]));
            group.push(number(x, tally.parts[index], &figures.parts[index]));
        }
        let x = middle + BAR_PITCH;
        group.push(bar("tone-total", x, 0.0, tally.total));
        let mut total = number(x, tally.total, &figures.total).class("chart-total");
        if let Some(lost) = &figures.lost {
            group.push(bar("tone-lost", x, tally.total, self.before.total));
            let words = wording.fill("chart.lost", &[("amount", lost)]);
            group.push(number(x, self.before.total, &words).class("chart-lost"));
            // What was lost lies above the bar, so its number goes inside it if there is room.
            if level(0.0) - level(tally.total) > NUMBER_HEIGHT + 4.0 {
                let inside = level(tally.total) + NUMBER_HEIGHT;
                total = el("text.chart-total.chart-inside")
                    .at("x", x)
                    .at("y", inside)
                    .text(&figures.total);
            }
        }
        group.child(total)
    }

    fn describe(&self, side: &str, figures: &Figures, wording: &Wording) -> String {
        let mut text = [". ", side, ":"].concat();
        let parts = self.series.iter().map(|series| series.name).zip(&figures.parts);
        for (name, figure) in parts
            .chain([("total", &figures.total)])
            .chain(figures.lost.iter().map(|it| ("lost", it)))
        {
            text.extend([" ", wording.within("ledger", name), " ", figure, ";"]);
        }
        text.pop();
        text
    }

    fn moral(&self, wording: &Wording) -> String {
        match self.lost {
            Some(lost) if lost > 0.0 => {
                let percent = number::rounded(100.0 * (lost / self.before.total), wording.mark());
                wording.fill("chart.drops", &[("percent", &percent)])
            }
            None if self.after.total != self.before.total => {
                wording.get("chart.changes").to_owned()
            }
            _ => wording.get("chart.stays").to_owned(),
        }
    }
}

/// A key to a picture or to charts. Each entry is named by the string `GROUP.NAME`.
pub fn key(wording: &Wording, group: &str, entries: &[Series]) -> Node {
    let entry = |series: &Series| {
        el("li").child(el("i.swatch").class(series.tone)).text(wording.within(group, series.name))
    };
    el("ul.widget-legend").children(entries.iter().map(entry))
}

/// Charts of the same series, side by side, over their one key.
pub fn row(charts: &[Chart], wording: &Wording, is_told: bool) -> Node {
    let mut entries = charts.first().map_or_else(Vec::new, |chart| chart.series.to_vec());
    entries.push(Series { tone: "tone-total", name: "total" });
    if charts.iter().any(|chart| chart.lost.is_some()) {
        entries.push(Series { tone: "tone-lost", name: "lost" });
    }
    let row =
        el("div.widget-ledgers").children(charts.iter().map(|chart| chart.view(wording, is_told)));
    el("div.widget-charts").child(row).child(key(wording, "ledger", &entries))
}
