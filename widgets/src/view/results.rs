//! The readings, for the eye and for other programs.

use super::View;
use crate::markup::{Node, el};
use crate::number::{self, Precision};
use crate::spec::Shown;

impl View<'_> {
    /// A reading's digits. One that belongs to a sum is rounded so that the sum still holds.
    pub(super) fn reading_digits(self, index: usize) -> String {
        let (spec, mark) = (self.state.spec(), self.wording.mark);
        let name = spec.readings[index].name;
        let Some(sum) = spec.sums.iter().find(|sum| sum.contains(&name)) else {
            return number::rounded(self.state.readings[index], mark);
        };
        let values = sum.map(|name| self.state.reading(name).unwrap_or_default());
        let precision = Precision::of(&values);
        match sum[1..].iter().position(|part| *part == name) {
            Some(part) => precision.parts(&values[1..], values[0], mark).swap_remove(part),
            None => precision.text(values[0], mark),
        }
    }

    pub(crate) fn reading_text(self, index: usize) -> String {
        let reading = &self.state.spec().readings[index];
        match self.state.readings[index] {
            _ if self.state.concealed => "?".to_owned(),
            0.0 if reading.is_flag() => self.wording.get("flag.no").to_owned(),
            _ if reading.is_flag() => self.wording.get("flag.yes").to_owned(),
            _ => number::with_unit(&self.reading_digits(index), reading.unit),
        }
    }

    /// The reading of this name, as text.
    pub(crate) fn text_of(self, name: &str) -> String {
        self.state.spec().reading(name).map(|index| self.reading_text(index)).unwrap_or_default()
    }

    fn hooked(self, node: Node, index: usize) -> Node {
        let (reading, value) = (&self.state.spec().readings[index], self.state.readings[index]);
        let value = match value {
            0.0 if reading.is_flag() => "false".to_owned(),
            _ if reading.is_flag() => "true".to_owned(),
            _ => number::exact(value),
        };
        node.set("data-reading", reading.name).set("data-value", &value)
    }

    pub(super) fn readings(self, shown: Shown) -> Node {
        let mut list = el("dl.widget-readings");
        let readings = self.state.spec().readings.iter().enumerate();
        for (index, reading) in readings.filter(|(_, reading)| reading.shown == shown) {
            let term = el("dt").text(self.name_of(reading.name)).text(" ").symbol(reading.symbol);
            let value = self.hooked(el("dd"), index).text(&self.reading_text(index));
            list.push(el("div").child(term).child(value));
        }
        list
    }

    /// The headline readings, and a hook for each reading that is shown nowhere.
    pub(super) fn results(self) -> Node {
        let in_view = |name| self.shows(name) && !self.state.concealed;
        let mut results = el("div.widget-results");
        for (index, reading) in self.state.spec().readings.iter().enumerate() {
            let is_unshown = match reading.shown {
                Shown::Headline => !in_view("results"),
                Shown::Listed => !in_view("readings"),
                Shown::Working => false,
            };
            if is_unshown {
                results.push(self.hooked(el("span").flag("hidden", true), index));
            }
        }
        if in_view("results") {
            results.push(self.readings(Shown::Headline));
            if self.state.frame != 0 {
                results.push(el("p.widget-note").text(self.wording.get("frame.results")));
            }
        }
        results
    }
}
