//! Vector arithmetic that keeps every digit. The operators round a near cancellation to zero, and a gap is one.

use crate::Vector;

impl Vector {
    /// `self + other·factor`.
    pub(super) fn plus(self, other: Self, factor: f64) -> Self {
        Self::new(self.x + other.x * factor, self.y + other.y * factor)
    }

    pub(super) fn minus(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }

    pub(super) fn inner(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    pub(super) fn cross(self, other: Self) -> f64 {
        self.x * other.y - self.y * other.x
    }

    pub(super) fn norm(self) -> f64 {
        self.inner(self).sqrt()
    }

    /// A quick bound on the length, at most √2 times too large.
    pub(super) fn bound(self) -> f64 {
        self.x.abs() + self.y.abs()
    }

    /// The unit vector at an angle in radians. The first few quarter turns are exact.
    pub(super) fn unit(angle: f64) -> Self {
        let (sin, cos) = libm::sincos(angle);
        let clean = |value: f64| if value.abs() < 1e-15 { 0.0 } else { value };
        Self::new(clean(cos), clean(sin))
    }
}
