//! Arrows, straight and curved.

use carom_physics::Vector;

use super::camera::WIDTH;
use super::canvas::Scene;
use super::path::Path;

/// In the picture's units. Anything that is not zero must be seen to point somewhere.
const SHORTEST: f64 = 7.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Weight {
    Bold,
    Light,
    Hairline,
}

impl Weight {
    /// Half of the shaft's width, and the head's length, in the picture's units.
    fn measures(self) -> (f64, f64) {
        match self {
            Self::Bold => (2.6, 12.0),
            Self::Light => (1.5, 9.0),
            Self::Hairline => (0.45, 6.0),
        }
    }
}

impl Scene<'_> {
    /// An arrow that labels keep clear of, or a dot if `vector` is zero. Gives the place of its tip.
    pub fn arrow(&mut self, class: &str, weight: Weight, tail: Vector, vector: Vector) -> Vector {
        let class = ["arrow ", class].concat();
        let (shaft, head) = weight.measures();
        if vector == Vector::ZERO {
            self.path(&class, Path::default().arc(tail, self.units(shaft + 0.8), 0.0, 360.0));
            return tail;
        }
        let length = vector.length().max(self.units(SHORTEST)).min(self.units(WIDTH));
        let along = vector.direction();
        let tip = tail + along * length;
        let neck = tip - along * self.units(head).min(length);
        let edge = along.left() * self.units(shaft);
        let barb = along.left() * self.units(head * 0.45 + shaft * 0.5);
        let outline =
            [tail + edge, neck + edge, neck + barb, tip, neck - barb, neck - edge, tail - edge];
        self.path(&class, Path::through(&outline).closed());
        self.keep_clear_of_line(tail, tip);
        tip
    }

    /// An arrow that turns about `centre`, from one angle to another.
    pub fn curved_arrow(&mut self, class: &str, centre: Vector, radius: f64, from: f64, to: f64) {
        self.path(&["shaft ", class].concat(), Path::default().arc(centre, radius, from, to));
        let outwards = Vector::polar(1.0, to);
        let onwards = outwards.left() * self.units(Weight::Light.measures().1).copysign(to - from);
        self.arrow(class, Weight::Light, centre + outwards * radius, onwards);
        self.keep_clear_of_line(centre + Vector::polar(radius, from), centre + outwards * radius);
    }
}
