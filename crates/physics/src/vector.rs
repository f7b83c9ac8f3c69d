//! Vectors in the plane, with arithmetic that leaves no rounding noise where zero is meant.

use std::ops::{Add, Mul, Neg, Sub};

/// `a + b`, but exactly zero when all that would be left of the terms is their rounding error.
pub fn net(a: f64, b: f64) -> f64 {
    let sum = a + b;
    if sum == 0.0 || sum.abs() < 2e-14 * a.abs() { 0.0 } else { sum }
}

/// A vector in the plane.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Vector {
    pub x: f64,
    pub y: f64,
}

impl Vector {
    pub const ZERO: Self = Self::new(0.0, 0.0);

    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    /// The vector of this length, turned from +x by `degrees`. Quarter turns are exact.
    pub fn polar(length: f64, degrees: f64) -> Self {
        let turn = libm::fmod(degrees, 360.0);
        let quarters = libm::round(turn / 90.0);
        let rest = turn - 90.0 * quarters;
        let (sin, cos) = libm::sincos(rest.to_radians());
        // The one other angle whose sine a student knows exactly.
        let sin = if rest.abs() == 30.0 { rest / 60.0 } else { sin };
        let unit = (0..quarters as i32 & 3).fold(Self::new(cos, sin), |unit, _| unit.left());
        unit * length
    }

    pub fn length(self) -> f64 {
        libm::hypot(self.x, self.y)
    }

    /// The direction in degrees from +x, from 0 to 360.
    pub fn angle(self) -> f64 {
        let degrees = libm::atan2(self.y, self.x).to_degrees();
        if degrees < 0.0 { degrees + 360.0 } else { degrees }
    }

    /// The unit vector along this one, or along +x if this one is zero.
    pub fn direction(self) -> Self {
        match self.length() {
            0.0 => Self::new(1.0, 0.0),
            length => Self::new(self.x / length, self.y / length),
        }
    }

    /// This vector turned a quarter turn counter-clockwise.
    pub fn left(self) -> Self {
        Self::new(-self.y, self.x)
    }

    pub fn dot(self, other: Self) -> f64 {
        net(self.x * other.x, self.y * other.y)
    }
}

impl Add for Vector {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(net(self.x, other.x), net(self.y, other.y))
    }
}

impl Sub for Vector {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + -other
    }
}

impl Neg for Vector {
    type Output = Self;

    fn neg(self) -> Self {
        Self::new(-self.x, -self.y)
    }
}

impl Mul<f64> for Vector {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}
