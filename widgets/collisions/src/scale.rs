//! How large bodies and arrows are drawn.

/// How large to draw a body of this `mass`, as a fraction of the largest that there is room for.
///
/// Within the sliders' usual range the scale holds still, so that a heavier body is a bigger one.
pub(crate) fn body_scale(mass: f64, heaviest: f64) -> f64 {
    libm::cbrt(mass / if (0.1..=20.0).contains(&heaviest) { 20.0 } else { heaviest })
}

/// Units of the scene for each unit of velocity, if `room` is the longest that an arrow may be.
///
/// The scale holds still from 1 to 5, so that a faster body has a longer arrow.
pub(crate) fn arrow_scale(room: f64, fastest: f64) -> f64 {
    room / if fastest > 1e-300 { fastest.max((5.0 * fastest).min(5.0)) } else { 5.0 }
}
