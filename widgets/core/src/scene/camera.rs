//! From a world's coordinates to the picture's.

use carom_physics::Vector;

use crate::number::coordinate;

/// The picture is this many units wide on any screen. Its origin is at its centre.
pub const WIDTH: f64 = 400.0;
pub const RIGHT: Vector = Vector::new(1.0, 0.0);
pub const UP: Vector = Vector::new(0.0, 1.0);

#[derive(Clone, Copy, Debug)]
pub struct Camera {
    pub(super) centre: Vector,
    /// The picture's units for each of the world's.
    pub(super) scale: f64,
    pub(super) height: f64,
}

impl Camera {
    /// Shows a part of the world of this `size`, about its `centre`.
    pub fn showing(centre: Vector, size: Vector) -> Self {
        Self { centre, scale: WIDTH / size.x, height: libm::round(WIDTH * (size.y / size.x)) }
    }

    /// For a diagram that is laid out in the picture's own units.
    pub fn diagram(height: f64) -> Self {
        Self::showing(Vector::ZERO, Vector::new(WIDTH, height))
    }

    /// Where a `point` is in the picture's units, from its centre and with up positive.
    pub fn place(self, point: Vector) -> Vector {
        (point - self.centre) * self.scale
    }
}

/// The SVG transform that moves things by this vector of the picture.
pub(super) fn translate(by: Vector) -> String {
    ["translate(", &coordinate(by.x), " ", &coordinate(-by.y), ")"].concat()
}
