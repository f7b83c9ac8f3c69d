//! Reading and writing numbers, with the same text natively and in the browser.
//!
//! Nothing here that the wasm holds uses `format!`, whose machinery would add 2 KB to each module.

pub use carom_quantities::{magnitude, shift};

use crate::fault::Fault;

/// A number that leads with one of these powers of ten is written in full.
const PLAIN_POWERS: std::ops::RangeInclusive<i32> = -3..=5;
/// So is one that was given with all but this many of its digits, such as 299792458 or 0.00025.
const MOST_PADDING: usize = 3;
/// As many figures as survive a few roundings.
const SOUND_FIGURES: i32 = 14;
/// A whole part with more digits than this is set in groups of three.
const LONGEST_UNGROUPED: usize = 4;
/// Far outside any drawing.
const FARTHEST_COORDINATE: f64 = 9999.0;
/// To three figures, 9.995 is 10.0.
const ROUNDS_UP: f64 = 10.0 / 9.995;
/// Two routes to one exact half, such as 0.3125, must not round it different ways.
const NUDGE: f64 = 1.0 + 1e-12;

/// Exact conversion between floats and decimals. In wasm, std's would cost 35 KB, and the browser
/// has its own that follows the same rules.
#[cfg(target_arch = "wasm32")]
mod decimal {
    use wasm_bindgen::prelude::wasm_bindgen;

    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(js_name = Number)]
        pub(super) fn parse(text: &str) -> f64;
        #[wasm_bindgen(js_name = String)]
        pub(super) fn shortest(value: f64) -> String;
    }
}

#[cfg(not(target_arch = "wasm32"))]
mod decimal {
    pub(super) fn parse(text: &str) -> f64 {
        text.parse().unwrap_or(f64::NAN)
    }

    /// As JavaScript writes it.
    pub(super) fn shortest(value: f64) -> String {
        match value.abs() {
            0.0 => "0".to_owned(),
            1e-6..1e21 => format!("{value}"),
            ..1.0 => format!("{value:e}"),
            _ => format!("{value:e}").replace('e', "e+"),
        }
    }
}

/// The shortest text that reads back as exactly this value, for programs and entry boxes.
pub fn exact(value: f64) -> String {
    decimal::shortest(value)
}

/// Reads a typed number, which may have a true minus sign, a decimal comma and an exponent.
pub fn read(text: &str) -> Result<f64, Fault> {
    let mut plain = String::new();
    for character in text.trim().chars() {
        plain.push(match character {
            '−' | '–' => '-',
            ',' | '٫' => '.',
            'E' => 'e',
            '0'..='9' | '.' | '-' | '+' | 'e' => character,
            _ => return Err(Fault::NotANumber),
        });
    }
    let value = decimal::parse(&plain);
    let mut mantissa = plain.bytes().take_while(|&byte| byte != b'e');
    let underflows = value == 0.0 && mantissa.any(|byte| matches!(byte, b'1'..=b'9'));
    if plain.is_empty() || value.is_nan() {
        Err(Fault::NotANumber)
    } else if value.is_infinite() || value.is_subnormal() || underflows {
        Err(Fault::Extreme)
    } else {
        Ok(value + 0.0)
    }
}

/// Like [`read`], for text that may end with `unit`.
pub fn read_in(text: &str, unit: &str) -> Result<f64, Fault> {
    read(text.trim().strip_suffix(unit).unwrap_or(text))
}

/// Whether the comma in `text` could as well be separating thousands.
pub fn is_ambiguous(text: &str) -> bool {
    let Some((whole, rest)) = text.split_once(',') else { return false };
    let whole = whole.trim_start_matches(|character: char| !character.is_ascii_digit());
    (1..=3).contains(&whole.len())
        && !whole.starts_with('0')
        && rest.bytes().take_while(u8::is_ascii_digit).count() == 3
}

/// The nearest multiple of `step`, as the decimal that a person would write.
pub fn snap(value: f64, step: f64) -> f64 {
    let place = magnitude(step);
    let units = libm::round(value / step) * libm::round(shift(step, -place));
    decimal::parse(&[exact(units), exact(place.into())].join("e")) + 0.0
}

/// To 1, 2 or 5 times a power of ten.
pub fn round_down(value: f64) -> f64 {
    if !value.is_finite() {
        return value;
    }
    let power = magnitude(value);
    let digit = [5.0, 2.0].into_iter().find(|&digit| shift(digit, power) <= value);
    shift(digit.unwrap_or(1.0), power)
}

/// `units × 10^-decimals`, with no exponent.
fn fixed(units: i64, decimals: usize, mark: char) -> String {
    let mut digits = String::new();
    let mut rest = units.unsigned_abs();
    while rest > 0 || digits.len() <= decimals {
        digits.insert(0, char::from(b'0' + (rest % 10) as u8));
        rest /= 10;
    }
    let (whole, fraction) = digits.split_at(digits.len() - decimals);
    let mut text = String::from(if units < 0 { "−" } else { "" });
    for (index, digit) in whole.chars().enumerate() {
        if whole.len() > LONGEST_UNGROUPED && index > 0 && (whole.len() - index).is_multiple_of(3) {
            text.push('\u{202f}');
        }
        text.push(digit);
    }
    if !fraction.is_empty() {
        text.push(mark);
    }
    text + fraction
}

/// A position in a drawing, to a tenth of a unit.
pub fn coordinate(value: f64) -> String {
    let mut text = String::new();
    push_coordinate(&mut text, value);
    text
}

/// Adds a [`coordinate`] to a path, which may have thousands.
pub fn push_coordinate(text: &mut String, value: f64) {
    let tenths = libm::round(value.clamp(-FARTHEST_COORDINATE, FARTHEST_COORDINATE) * 10.0) as i32;
    let size = tenths.unsigned_abs();
    let digit = |place: u32| char::from(b'0' + (size / place % 10) as u8);
    if tenths < 0 {
        text.push('-');
    }
    for place in [10_000, 1000, 100, 10] {
        if size >= place || place == 10 {
            text.push(digit(place));
        }
    }
    if digit(1) != '0' {
        text.push('.');
        text.push(digit(1));
    }
}

pub fn times_ten_to(power: i32) -> String {
    let raised = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    let mut text = String::from("×10");
    for character in exact(power.into()).chars() {
        text.push(character.to_digit(10).map_or('⁻', |digit| raised[digit as usize]));
    }
    text
}

/// Every digit of a value's size, and a power of ten where that saves a row of zeros.
fn digits_and_power(value: f64, mark: char) -> (String, Option<i32>) {
    let text = exact(value.abs());
    if let Some((mantissa, power)) = text.split_once('e') {
        // Rounding to a step leaves noise at these sizes, where no power of ten is an exact float.
        let mantissa = carom_quantities::to_figures(decimal::parse(mantissa), SOUND_FIGURES);
        let carry = magnitude(mantissa);
        let (digits, _) = digits_and_power(shift(mantissa, -carry), mark);
        return (digits, Some(decimal::parse(power) as i32 + carry));
    }
    let (whole, fraction) = text.split_once('.').unwrap_or((&text, ""));
    let all = [whole, fraction].concat();
    let figures = all.trim_matches('0');
    let padding = all.len() - figures.len() - usize::from(whole == "0");
    let lead = whole.len() as i32 - 1 - all.bytes().take_while(|&it| it == b'0').count() as i32;
    let joined = |whole: &str, fraction: &str| match fraction {
        "" => whole.to_owned(),
        _ => [whole, mark.encode_utf8(&mut [0; 4]), fraction].concat(),
    };
    if PLAIN_POWERS.contains(&lead) || padding <= MOST_PADDING {
        return (joined(whole, fraction), None);
    }
    let (first, rest) = figures.split_at(1);
    (joined(first, rest), Some(lead))
}

/// A value with every digit that it was given, for an entry box.
pub fn typed(value: f64, mark: char) -> String {
    let sign = if value < 0.0 { "-" } else { "" };
    match digits_and_power(value, mark) {
        (digits, Some(power)) => [sign, &digits, "e", &exact(power.into())].concat(),
        (digits, None) => [sign, &digits].concat(),
    }
}

/// A value with every digit that it was given, for the eye.
pub fn given(value: f64, mark: char) -> String {
    let sign = if value < 0.0 { "−" } else { "" };
    let (digits, power) = digits_and_power(value, mark);
    [sign, &digits, &power.map(times_ten_to).unwrap_or_default()].concat()
}

/// A result, to three significant figures.
pub fn rounded(value: f64, mark: char) -> String {
    Precision::of(&[value]).text(value, mark)
}

/// The last decimal place that some numbers are shown to, and the power of ten that they share.
#[derive(Clone, Copy)]
pub struct Precision {
    place: i32,
    power: i32,
}

impl Precision {
    pub const HUNDREDTHS: Self = Self { place: -2, power: 0 };

    /// So many decimal places, or none if `count` is less than one.
    pub fn decimals(count: i32) -> Self {
        Self { place: -count.max(0), power: 0 }
    }

    /// Three figures of the largest value, and up to two more for the sake of the smallest.
    pub fn of(values: &[f64]) -> Self {
        let sizes = values.iter().map(|value| value.abs()).filter(|&size| size > 0.0);
        let largest = sizes.clone().fold(0.0, f64::max);
        let lead = magnitude(largest * ROUNDS_UP);
        let place = (magnitude(sizes.fold(largest, f64::min)) - 1).max(lead - 4).min(lead - 2);
        if PLAIN_POWERS.contains(&lead) {
            Self { place: place.min(0), power: 0 }
        } else {
            Self { place, power: lead }
        }
    }

    fn units(self, value: f64) -> i64 {
        libm::round(shift(value, -self.place) * NUDGE) as i64
    }

    fn write(self, units: i64, mark: char) -> String {
        let digits = fixed(units, self.power.abs_diff(self.place) as usize, mark);
        if self.power == 0 { digits } else { digits + &times_ten_to(self.power) }
    }

    /// With all of its decimals, even if it is zero.
    pub fn text_with_zeros(self, value: f64, mark: char) -> String {
        self.write(self.units(value), mark)
    }

    /// Zero is a bare `0`, and a value that merely rounds to zero keeps its decimals.
    pub fn text(self, value: f64, mark: char) -> String {
        match value {
            0.0 => "0".to_owned(),
            _ if !value.is_finite() => "—".to_owned(),
            _ => self.write(self.units(value), mark),
        }
    }

    /// The texts of `parts`, which add up to the text of `total`.
    ///
    /// Running sums are rounded, from the last part back. So no part is off by a whole unit, and the
    /// last reads the same however the others are divided.
    pub fn parts(self, parts: &[f64], total: f64, mark: char) -> Vec<String> {
        let first = parts.iter().position(|&part| part != 0.0);
        let mut sum = 0.0;
        let mut shown = 0_i64;
        let mut texts = Vec::new();
        for (index, &part) in parts.iter().enumerate().rev() {
            sum = if Some(index) == first { total } else { sum + part };
            let units = self.units(sum).saturating_sub(shown);
            shown = self.units(sum);
            let plain = part == 0.0 || !sum.is_finite();
            texts.insert(0, if plain { self.text(part, mark) } else { self.write(units, mark) });
        }
        texts
    }
}

/// A number and its unit, which never part at the end of a line.
pub fn with_unit(number: &str, unit: &str) -> String {
    let gap = if matches!(unit, "" | "°") { "" } else { "\u{a0}" };
    [number, gap, unit].concat()
}

#[cfg(test)]
mod tests {
    macro_rules! shown {
        ($($name:ident: $value:expr => $given:expr, $typed:expr;)*) => {$(
            #[test]
            fn $name() {
                assert_eq!([super::given($value, ','), super::typed($value, ',')], [$given, $typed]);
                assert_eq!(super::read($typed), Ok($value));
            }
        )*};
    }

    #[test]
    fn the_noise_of_a_far_power_of_ten_is_not_shown() {
        assert_eq!(super::typed(1e-21_f64.next_down(), '.'), "1e-21");
        assert_eq!(super::given(2.527_000_000_000_000_4e27, '.'), "2.527×10²⁷");
    }

    shown! {
        zero: 0.0 => "0", "0";
        a_round_number_of_everyday_size: 100_000.0 => "100000", "100000";
        twenty_zeros: 3e20 => "3×10²⁰", "3e20";
        millions: -1.5e6 => "−1,5×10⁶", "-1,5e6";
        many_figures: 299_792_458.0 => "299792458", "299792458";
        beyond_what_javascript_writes_out: 6.022e23 => "6,022×10²³", "6,022e23";
        small: 0.00025 => "0,00025", "0,00025";
        smaller: 0.000_025 => "2,5×10⁻⁵", "2,5e-5";
        tiny: 1.6e-19 => "1,6×10⁻¹⁹", "1,6e-19";
    }
}
