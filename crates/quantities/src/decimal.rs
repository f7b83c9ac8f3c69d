//! Powers of ten, without the standard library's float formatting.

/// `value × 10^places`.
pub fn shift(mut value: f64, mut places: i32) -> f64 {
    while places != 0 {
        // Powers of ten are exact up to the 22nd.
        let stride = places.clamp(-22, 22);
        let power = (0..stride.abs()).fold(1.0, |power, _| power * 10.0);
        value = if stride > 0 { value * power } else { value / power };
        places -= stride;
    }
    value
}

/// `base^power`. A general power is 2 KB of wasm.
pub(crate) fn raised(base: f64, power: i32) -> f64 {
    let (mut product, mut square, mut left) = (1.0, base, power.unsigned_abs());
    while left > 0 {
        if left % 2 == 1 {
            product *= square;
        }
        (square, left) = (square * square, left / 2);
    }
    if power < 0 { 1.0 / product } else { product }
}

/// The power of ten of the leading digit: 2 for 193. Zero counts as 0.
pub fn magnitude(value: f64) -> i32 {
    if value == 0.0 || !value.is_finite() {
        return 0;
    }
    let guess = (libm::ilogb(value) * 30_103).div_euclid(100_000);
    guess + i32::from(shift(value.abs(), -guess) >= 10.0 - 1e-12)
}

/// `value` rounded to so many significant figures.
pub fn to_figures(value: f64, figures: i32) -> f64 {
    let places = figures - 1 - magnitude(value);
    shift(libm::round(shift(value, places)), -places) + 0.0
}

/// `a + b`, which is exactly zero when only rounding error is left.
pub(crate) fn sum(a: f64, b: f64) -> f64 {
    if (a + b).abs() < 4e-15 * a.abs() { 0.0 } else { a + b }
}
