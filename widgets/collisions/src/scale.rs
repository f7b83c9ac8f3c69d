//! How large bodies and arrows are drawn.

/// The masses that the sliders usually span, in kilograms.
const USUAL_MASSES: std::ops::RangeInclusive<f64> = 0.1..=20.0;
/// The speed of the longest arrow that there is room for, in metres per second.
const USUAL_SPEED: f64 = 5.0;

/// How large to draw a body of this `mass`, as a fraction of the largest that there is room for.
///
/// Light bodies are magnified, but only half way, so that adding mass is still seen to add size.
pub(crate) fn body_scale(mass: f64, heaviest: f64) -> f64 {
    let usual = heaviest.max(*USUAL_MASSES.start()).min(*USUAL_MASSES.end());
    libm::cbrt(mass / heaviest * libm::sqrt(usual / USUAL_MASSES.end()))
}

/// The length of an arrow for each unit of velocity, if `room` is the longest that one may be.
///
/// The scale holds still over ordinary speeds, so that a faster body has a longer arrow.
pub(crate) fn arrow_scale(room: f64, fastest: f64) -> f64 {
    let longest = fastest.max((2.5 * fastest).min(USUAL_SPEED));
    room / if longest > 1e-300 { longest } else { USUAL_SPEED }
}
