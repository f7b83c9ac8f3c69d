//! What a fit found: each parameter with its uncertainty, and how well the curve meets the points.

use carom_quantities::{magnitude, shift, to_figures};
use carom_widgets_core::markup::{Node, el};
use carom_widgets_core::number::{self, Precision};
use carom_widgets_core::wording::Wording;

use super::design::{CHI2, Part, Series};
use super::state::State;
use crate::axes::symbol;

/// Of an uncertainty. Its value is shown to the same place.
const ERROR_FIGURES: i32 = 2;
/// A value is shown to no more figures, however closely the curve meets the points.
const MOST_FIGURES: i32 = 10;
/// A value that leads with one of these powers of ten is written in full.
const PLAIN_POWERS: std::ops::RangeInclusive<i32> = -3..=5;
/// Unless it would end in more zeros than this, which would pass for figures.
const MOST_PADDING: i32 = 1;

/// A value and its uncertainty, rounded to the same place.
pub(super) struct Uncertain {
    pub value: String,
    pub error: String,
    /// The power of ten that they share, as in `×10⁻⁴`, or nothing.
    pub times: String,
}

impl Uncertain {
    pub(super) fn new(value: f64, error: f64, mark: char) -> Self {
        let lead = magnitude(value.abs().max(error));
        let place = magnitude(to_figures(error, ERROR_FIGURES)) + 1 - ERROR_FIGURES;
        let is_plain = PLAIN_POWERS.contains(&lead) && place <= MOST_PADDING;
        let power = if is_plain { 0 } else { lead };
        let times = if power == 0 { String::new() } else { number::times_ten_to(power) };
        if error == 0.0 || place <= lead - MOST_FIGURES {
            let value = number::given(to_figures(shift(value, -power), MOST_FIGURES), mark);
            return Self { value, error: "0".to_owned(), times };
        }
        let text = |number: f64| {
            let rounded = shift(libm::round(shift(number, -place)), place - power);
            Precision::decimals(power - place).text_with_zeros(rounded, mark)
        };
        Self { value: text(value), error: text(error), times }
    }
}

/// An element that other programs can read a value from, in SI.
pub(super) fn hook(node: Node, name: &str, si: f64) -> Node {
    let exact = if si.is_finite() { number::exact(si) } else { String::new() };
    node.set("data-reading", name).set("data-value", &exact)
}

/// Hidden results keep their hooks.
pub(super) fn view(plot: &State, wording: &Wording) -> Node {
    let design = &plot.design;
    let mut list =
        el("dl.widget-readings.plot-results").flag("hidden", !design.shows(Part::Results));
    for fitted in &design.fitted {
        let given = &design.graph.givens[fitted.given];
        let Uncertain { value, error, times } =
            Uncertain::new(given.start(), fitted.error, wording.mark());
        let [open, close] = if times.is_empty() { ["", ""] } else { ["(", ")"] };
        let value = hook(el("span"), &given.name, given.unit.to_si(given.start())).text(&value);
        let error = hook(el("span"), &fitted.error_name, fitted.error_unit.to_si(fitted.error))
            .text(&error);
        let ending = number::with_unit(&[close, &times].concat(), given.unit.label());
        let name = el("dt").label(&given.label).text(" ").symbol(&symbol(&given.name)).text(" =");
        let found = el("dd").text(open).child(value).text(" ±\u{a0}").child(error).text(&ending);
        list.push(el("div.plot-fitted").child(name).child(found));
    }
    if let Some(unit) = &design.chi2_unit {
        let chi2 = design.chi2(&plot.values);
        let name = if design.series.first().is_some_and(Series::is_weighted) {
            let freedom = design.series[0].points.len() - design.fitted.len();
            wording.fill("plot.chi2", &[("count", &number::exact(freedom as f64))])
        } else {
            wording.get("plot.squares").to_owned()
        };
        let value = hook(el("dd"), CHI2, chi2).text(&super::legend::result_text(
            unit.from_si(chi2),
            unit.label(),
            wording,
        ));
        list.push(el("div").child(el("dt").text(&name)).child(value));
    }
    list
}

#[cfg(test)]
mod tests {
    macro_rules! shown {
        ($($name:ident: $value:expr, $error:expr => $text:expr;)*) => {$(
            #[test]
            fn $name() {
                let super::Uncertain { value, error, times } = super::Uncertain::new($value, $error, '.');
                assert_eq!(format!("{value} ± {error}{times}").replace('\u{202f}', " "), $text);
            }
        )*};
    }

    shown! {
        everyday: 9.81234, 0.03449 => "9.812 ± 0.034";
        an_error_that_rounds_up: 9.81234, 0.0998 => "9.81 ± 0.10";
        hundreds_in_doubt: 12_345.6, 432.1 => "12 350 ± 430";
        thousands_in_doubt: 12_345.6, 4321.0 => "1.23 ± 0.43×10⁴";
        barely_known: 312_345.0, 158_000.0 => "3.1 ± 1.6×10⁵";
        small: 5.501_564e-4, 7.2669e-6 => "5.502 ± 0.073×10⁻⁴";
        large: -6.022e23, 1.2e21 => "−6.022 ± 0.012×10²³";
        no_different_from_zero: -0.0004, 0.31 => "0.00 ± 0.31";
        a_perfect_fit: 2.000_000_000_000_000_4, 3e-16 => "2 ± 0";
        nothing: 0.0, 0.0 => "0 ± 0";
    }
}
