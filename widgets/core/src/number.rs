//! Reading and writing numbers, with the same text natively and in the browser.

pub use carom_quantities::{magnitude, shift};

use crate::fault::Fault;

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
    decimal::parse(&[&exact(units), "e", &exact(place.into())].concat()) + 0.0
}

/// `units × 10^-decimals`, with no exponent.
fn fixed(units: i64, decimals: i32, minus: char, mark: char) -> String {
    let mut backwards = Vec::new();
    let (mut rest, mut place) = (units.unsigned_abs(), -decimals);
    let grouped = shift(rest as f64, place) >= 1e4;
    while rest > 0 || place <= 0 {
        if place == 0 && decimals > 0 {
            backwards.push(mark);
        } else if grouped && place > 0 && place % 3 == 0 {
            backwards.push('\u{202f}');
        }
        backwards.push(char::from(b'0' + (rest % 10) as u8));
        (rest, place) = (rest / 10, place + 1);
    }
    backwards.extend((units < 0).then_some(minus));
    backwards.into_iter().rev().collect()
}

/// A position in a drawing, to a tenth of a unit.
pub fn coordinate(value: f64) -> String {
    match libm::round(value.clamp(-9999.0, 9999.0) * 10.0) as i64 {
        tenths if tenths % 10 == 0 => fixed(tenths / 10, 0, '-', '.'),
        tenths => fixed(tenths, 1, '-', '.'),
    }
}

pub fn times_ten_to(power: i32) -> String {
    let raised = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    let mut text = String::from("×10");
    for character in fixed(power.into(), 0, '⁻', '.').chars() {
        text.push(character.to_digit(10).map_or(character, |digit| raised[digit as usize]));
    }
    text
}

/// A value with every digit that it was given, for an entry box.
pub fn typed(value: f64, mark: char) -> String {
    exact(value).chars().map(|character| if character == '.' { mark } else { character }).collect()
}

/// A value with every digit that it was given, for the eye.
pub fn given(value: f64, mark: char) -> String {
    let text = typed(value.abs(), mark);
    let sign = if value < 0.0 { "−" } else { "" };
    match text.split_once('e') {
        Some((digits, power)) => {
            [sign, digits, &times_ten_to(decimal::parse(power) as i32)].concat()
        }
        None => [sign, &text].concat(),
    }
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

    /// Three figures of the largest value, and up to two more for the sake of the smallest.
    pub fn of(values: &[f64]) -> Self {
        let sizes = values.iter().map(|value| value.abs()).filter(|&size| size > 0.0);
        let largest = sizes.clone().fold(0.0, f64::max);
        // 9.996 is about to be shown as 10.0.
        let lead = magnitude(largest * 1.000_500_25);
        let place = (magnitude(sizes.fold(largest, f64::min)) - 1).max(lead - 4).min(lead - 2);
        match lead {
            -3..=5 => Self { place: place.min(0), power: 0 },
            _ => Self { place, power: lead },
        }
    }

    fn units(self, value: f64) -> i64 {
        // Two routes to one exact half, such as 0.3125, must not round it different ways.
        libm::round(shift(value, -self.place) * (1.0 + 1e-12)) as i64
    }

    fn write(self, units: i64, mark: char) -> String {
        let digits = fixed(units, self.power - self.place, '−', mark);
        if self.power == 0 { digits } else { digits + &times_ten_to(self.power) }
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
        let (mut sum, mut shown) = (0.0, 0_i64);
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
