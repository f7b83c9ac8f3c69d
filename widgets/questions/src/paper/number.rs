//! A numeric answer as a key gives it.

use carom_quantities::{Answer, Mark, Numbers, Numeric, magnitude, shift, to_figures};
use carom_widgets_core::number::{self, Precision};
use carom_widgets_core::wording::Wording;

const USUAL_FIGURES: i32 = 3;
/// All that are not rounding error.
const ALL_FIGURES: i32 = 14;
/// An answer below this, for which zero is right, is what rounding has left of a zero.
const NOISE: f64 = 1e-9;

/// To the figures that it demands, or else to three, and to more if it takes more to be marked right.
pub(super) fn answer_text(answer: &Answer, numbers: &Numbers, wording: &Wording) -> String {
    let (value, unit, mark) = (answer.value_with(numbers), answer.unit().label(), wording.mark());
    let numeric = Numeric::asking(answer, numbers.clone());
    let is_right = |value: f64| {
        let typed = format!("{} {unit}", number::typed(value, '.'));
        numeric.judge(typed.trim(), '.') == Mark::Right
    };
    let digits = if !value.is_finite() {
        number::rounded(value, mark)
    } else if value == 0.0 || value.abs() < NOISE && is_right(0.0) {
        "0".to_owned()
    } else if let Some(figures) = answer.figures() {
        with_figures(value, figures.into(), mark)
    } else {
        let enough = (USUAL_FIGURES..=ALL_FIGURES).find(|it| is_right(to_figures(value, *it)));
        let figures = enough.unwrap_or(USUAL_FIGURES);
        let rounded = to_figures(value, figures);
        let is_exact = rounded == to_figures(value, ALL_FIGURES);
        if is_exact || (figures - 1..6).contains(&magnitude(rounded.abs())) {
            number::given(rounded, mark)
        } else {
            with_figures(value, figures, mark)
        }
    };
    number::with_unit(&digits, unit)
}

/// With a power of ten where zeros would leave the count in doubt.
fn with_figures(value: f64, figures: i32, mark: char) -> String {
    let rounded = to_figures(value, figures);
    let lead = magnitude(rounded.abs());
    let ends_in_zero = lead == figures - 1 && rounded % 10.0 == 0.0;
    if (-3..figures).contains(&lead) && !ends_in_zero {
        Precision::decimals(figures - 1 - lead).text(rounded, mark)
    } else {
        let digits = Precision::decimals(figures - 1).text(shift(rounded, -lead), mark);
        digits + &number::times_ten_to(lead)
    }
}
