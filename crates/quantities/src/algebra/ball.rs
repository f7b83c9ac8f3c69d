//! Arithmetic that knows its own rounding error, and that neither overflows nor underflows.
//!
//! Two expressions differ only if they are further apart than their errors allow. So no tolerance has
//! to be guessed, whether terms cancel or a value is as small as `exp(-5000)`.

use std::f64::consts::{LN_2, TAU};

/// The most by which one operation rounds its result, as a fraction of it.
const ROUNDING: f64 = f64::EPSILON / 2.0;
/// The bounds are to first order, and take libm at its word. This covers both.
const MARGIN: f64 = 4.0;
/// The largest power of two that a value may have.
const WIDEST: f64 = 1e9;

/// `(middle ± radius) × 2^scale`, where the larger of `middle` and `radius` is near 1.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ball {
    middle: f64,
    radius: f64,
    scale: i32,
}

/// Why there is no value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Gap {
    /// Outside a function's domain, as the root of a negative number is.
    Undefined,
    /// At a pole or a jump, or lost in rounding. That is no evidence either way.
    Unsure,
}

pub(super) type Value = Result<Ball, Gap>;

impl Ball {
    pub(super) const ZERO: Self = Self { middle: 0.0, radius: 0.0, scale: 0 };
    pub(super) const ONE: Self = Self { middle: 0.5, radius: 0.0, scale: 1 };

    fn new(middle: f64, radius: f64, scale: f64) -> Value {
        if !(middle + radius).is_finite() || scale.abs() > WIDEST {
            return Err(Gap::Unsure);
        }
        let shift = libm::frexp(middle.abs().max(radius)).1;
        Ok(Self {
            middle: libm::scalbn(middle, -shift),
            radius: libm::scalbn(radius, -shift),
            scale: scale as i32 + shift,
        })
    }

    pub(super) fn exact(value: f64) -> Value {
        Self::new(value, 0.0, 0.0)
    }

    /// A number that came from decimals. A small whole one lost nothing.
    pub(super) fn rounded(value: f64) -> Value {
        let is_exact = value.abs() < 1e15 && value == libm::round(value);
        Self::new(value, if is_exact { 0.0 } else { ROUNDING * value.abs() }, 0.0)
    }

    /// A number that came through a few operations on plain floats, as a given does.
    pub(super) fn worked_out(value: f64) -> Value {
        Self::rounded(value).map(|ball| Self { radius: 64.0 * ball.radius, ..ball })
    }

    /// The nearest float, which may be infinite.
    pub(super) fn float(self) -> f64 {
        libm::scalbn(self.middle, self.scale)
    }

    pub(super) fn error(self) -> f64 {
        libm::scalbn(self.radius, self.scale)
    }

    pub(super) fn is_zero(self) -> bool {
        self.middle == 0.0 && self.radius == 0.0
    }

    pub(super) fn may_be_zero(self) -> bool {
        self.middle.abs() <= MARGIN * self.radius
    }

    /// Whether it is known to four figures.
    pub(super) fn is_sharp(self) -> bool {
        self.radius < 1e-4 * self.middle.abs()
    }

    /// −1, 1, or 0 if it may be zero.
    pub(super) fn sign(self) -> f64 {
        if self.may_be_zero() { 0.0 } else { self.middle.signum() }
    }

    /// Whether the two may be equal, give or take this `fraction` of `self`.
    pub(super) fn meets(self, other: Self, fraction: f64) -> bool {
        let wide = Self { radius: self.radius + fraction * self.middle.abs() / MARGIN, ..self };
        wide.minus(other).is_ok_and(Self::may_be_zero)
    }

    pub(super) fn negated(self) -> Self {
        Self { middle: -self.middle, ..self }
    }

    pub(super) fn abs(self) -> Self {
        Self { middle: self.middle.abs(), ..self }
    }

    pub(super) fn plus(self, other: Self) -> Value {
        if self.is_zero() || other.is_zero() {
            return Ok(if self.is_zero() { other } else { self });
        }
        let scale = self.scale.max(other.scale);
        let aligned = |part: f64, own: i32| libm::scalbn(part, own - scale);
        let middle = aligned(self.middle, self.scale) + aligned(other.middle, other.scale);
        let radius = aligned(self.radius, self.scale) + aligned(other.radius, other.scale);
        Self::new(middle, radius + ROUNDING * middle.abs(), scale.into())
    }

    pub(super) fn minus(self, other: Self) -> Value {
        self.plus(other.negated())
    }

    pub(super) fn times(self, other: Self) -> Value {
        let middle = self.middle * other.middle;
        let radius =
            self.radius * (other.middle.abs() + other.radius) + other.radius * self.middle.abs();
        let scale = f64::from(self.scale) + f64::from(other.scale);
        Self::new(middle, radius + ROUNDING * middle.abs(), scale)
    }

    pub(super) fn over(self, other: Self) -> Value {
        if other.may_be_zero() {
            return Err(Gap::Unsure);
        }
        let middle = self.middle / other.middle;
        let radius =
            (self.radius + middle.abs() * other.radius) / (other.middle.abs() - other.radius);
        let scale = f64::from(self.scale) - f64::from(other.scale);
        Self::new(middle, radius + ROUNDING * middle.abs(), scale)
    }

    pub(super) fn exp(self) -> Value {
        let power = self.float();
        let doublings = libm::round(power / LN_2);
        let middle = libm::exp(power - doublings * LN_2);
        let error = self.error() + 2.0 * ROUNDING * (1.0 + power.abs());
        Self::new(middle, middle * error * libm::exp(error), doublings)
    }

    pub(super) fn ln(self) -> Value {
        if self.may_be_zero() {
            return Err(Gap::Unsure);
        } else if self.middle < 0.0 {
            return Err(Gap::Undefined);
        }
        let middle = match self.float() {
            value if value.is_normal() => libm::log(value),
            _ => libm::log(self.middle) + f64::from(self.scale) * LN_2,
        };
        let radius = self.radius / (self.middle - self.radius);
        Self::new(middle, radius + 2.0 * ROUNDING * middle.abs(), 0.0)
    }

    /// The whole number that it may be.
    pub(super) fn whole(self) -> Option<f64> {
        let nearest = libm::round(self.float());
        (self.error() < 1e-3 && Self::exact(nearest).ok()?.meets(self, 0.0)).then_some(nearest)
    }

    /// A negative number has its real odd roots, as at school: `(-8)^(1/3)` is −2.
    pub(super) fn power(self, exponent: Self) -> Value {
        if exponent.is_zero() {
            return Ok(Self::ONE);
        } else if self.may_be_zero() {
            return self.power_of_nearly_zero(exponent);
        }
        let size = self.abs().ln()?.times(exponent)?.exp()?;
        if self.middle > 0.0 {
            return Ok(size);
        }
        // Plain floats rule out most denominators at a fraction of the cost.
        let power = exponent.float();
        let is_near_whole =
            |value: f64| (value - libm::round(value)).abs() < 1e-9 * value.abs().max(1.0);
        let numerator = (1..100)
            .step_by(2)
            .filter(|&odd| is_near_whole(power * f64::from(odd)))
            .find_map(|odd: i32| exponent.times(Self::exact(odd.into()).ok()?).ok()?.whole());
        let is_even = numerator.ok_or(Gap::Undefined)? as i64 % 2 == 0;
        Ok(if is_even { size } else { size.negated() })
    }

    fn power_of_nearly_zero(self, exponent: Self) -> Value {
        if exponent.sign() <= 0.0 {
            return Err(Gap::Unsure);
        } else if self.is_zero() {
            return Ok(self);
        }
        let largest = Self::new(self.middle.abs() + self.radius, 0.0, self.scale.into())?;
        let bound = largest.power(exponent)?;
        Self::new(0.0, bound.middle + bound.radius, bound.scale.into())
    }

    /// Applies a function that is smooth, or that has steps, by trying it at both ends of the ball.
    pub(super) fn through(self, function: fn(f64) -> f64) -> Value {
        let at = self.float();
        // Any wider, and a sine could turn between the ends.
        if self.error() > 0.01 && (!self.is_sharp() || function(at / 2.0) != function(at)) {
            return Err(Gap::Unsure);
        }
        let is_exact = self.radius == 0.0 || at.is_infinite();
        let reach = if is_exact { 0.0 } else { self.error().max(f64::EPSILON * at.abs()) };
        let values = [at, at - reach, at + reach].map(function);
        // Rounding may have carried it just past the end of the domain, as in asin(1).
        let middle = values.into_iter().find(|it| !it.is_nan()).ok_or(Gap::Undefined)?;
        let radius = values.into_iter().fold(0.0, |most, it| (it - middle).abs().max(most));
        Self::new(middle, radius + 2.0 * ROUNDING * middle.abs(), 0.0)
    }

    /// As [`Ball::through`], for a function that is `x` near zero, where a float would underflow.
    pub(super) fn through_odd(self, function: fn(f64) -> f64) -> Value {
        if self.scale < -100 { Ok(self) } else { self.through(function) }
    }

    /// Γ(self + 1), by Stirling's series once the argument has been raised to where that is exact.
    pub(super) fn factorial(self) -> Value {
        if self.float() < -200.0 {
            return Err(Gap::Unsure);
        }
        let mut raised = self;
        let mut divisor = Self::ONE;
        while raised.float() < 30.0 {
            raised = raised.plus(Self::ONE)?;
            divisor = divisor.times(raised)?;
        }
        let inverse = 1.0 / raised.float();
        let series = [-1680.0, 1260.0, -360.0, 12.0]
            .into_iter()
            .fold(0.0, |sum, below| sum * inverse * inverse + 1.0 / below);
        let root = raised.times(Self::rounded(TAU)?)?.power(Self::exact(0.5)?)?;
        let exponent = raised.ln()?.minus(Self::ONE)?.times(raised)?;
        exponent.plus(Self::rounded(series * inverse)?)?.exp()?.times(root)?.over(divisor)
    }
}
