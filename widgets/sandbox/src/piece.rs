//! One body as the run starts, in the terms in which authors, readers and links set it.

use std::ops::{Index, IndexMut};

use carom_physics::Vector;
use carom_physics::sandbox::{Body, Shape, State};
use carom_quantities::to_figures;
use serde::{Deserialize, Serialize};

/// In SI. A reader's values keep within these, so that no product of them overflows.
const SMALLEST: f64 = 1e-40;
const LARGEST: f64 = 1e40;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum Kind {
    #[default]
    Disc,
    Rod,
}

impl Kind {
    pub(crate) const ALL: [Self; 2] = [Self::Disc, Self::Rod];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Disc => "disc",
            Self::Rod => "rod",
        }
    }
}

/// A number of a body that a reader can set.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Property {
    X,
    Y,
    Vx,
    Vy,
    Mass,
    /// A disc's radius, or a rod's length.
    Size,
    Angle,
    Spin,
}

impl Property {
    pub(crate) const COUNT: usize = 8;
    pub(crate) const ALL: [Self; Self::COUNT] =
        [Self::X, Self::Y, Self::Vx, Self::Vy, Self::Mass, Self::Size, Self::Angle, Self::Spin];
    /// Those that change in a run, each of which is a reading.
    pub(crate) const MOVING: [Self; 6] =
        [Self::X, Self::Y, Self::Vx, Self::Vy, Self::Angle, Self::Spin];

    pub(crate) fn name(self, kind: Kind) -> &'static str {
        match self {
            Self::X => "x",
            Self::Y => "y",
            Self::Vx => "vx",
            Self::Vy => "vy",
            Self::Mass => "mass",
            Self::Size if kind == Kind::Disc => "radius",
            Self::Size => "length",
            Self::Angle => "angle",
            Self::Spin => "spin",
        }
    }

    pub(crate) fn symbol(self, kind: Kind) -> &'static str {
        match self {
            Self::X | Self::Y => self.name(kind),
            Self::Vx => "v_x",
            Self::Vy => "v_y",
            Self::Mass => "m",
            Self::Size if kind == Kind::Disc => "r",
            Self::Size => "ℓ",
            Self::Angle => "θ",
            Self::Spin => "ω",
        }
    }

    pub(crate) fn unit(self) -> &'static str {
        match self {
            Self::X | Self::Y | Self::Size => "m",
            Self::Vx | Self::Vy => "m/s",
            Self::Mass => "kg",
            Self::Angle => "°",
            Self::Spin => "rad/s",
        }
    }

    /// A value in SI, as a number of [`Property::unit`].
    pub(crate) fn shown(self, si: f64) -> f64 {
        if self == Self::Angle { to_figures(si.to_degrees(), 13) } else { si }
    }

    /// The inverse of [`Property::shown`].
    pub(crate) fn in_si(self, shown: f64) -> f64 {
        if self == Self::Angle { shown.to_radians() } else { shown }
    }

    pub(crate) fn is_positive(self) -> bool {
        matches!(self, Self::Mass | Self::Size)
    }

    pub(crate) fn admits(self, value: f64) -> bool {
        (if self.is_positive() { SMALLEST } else { -LARGEST }..=LARGEST).contains(&value)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Piece {
    pub kind: Kind,
    /// In SI, by [`Property`].
    pub values: [f64; Property::COUNT],
    /// Of a rod.
    pub width: f64,
    pub is_fixed: bool,
    pub is_removed: bool,
}

impl Index<Property> for Piece {
    type Output = f64;

    fn index(&self, property: Property) -> &f64 {
        &self.values[property as usize]
    }
}

impl IndexMut<Property> for Piece {
    fn index_mut(&mut self, property: Property) -> &mut f64 {
        &mut self.values[property as usize]
    }
}

impl Piece {
    pub(crate) fn position(&self) -> Vector {
        Vector::new(self[Property::X], self[Property::Y])
    }

    pub(crate) fn velocity(&self) -> Vector {
        Vector::new(self[Property::Vx], self[Property::Vy])
    }

    pub(crate) fn moved_to(mut self, place: Vector) -> Self {
        (self[Property::X], self[Property::Y]) = (place.x, place.y);
        self
    }

    /// How far from its centre it reaches.
    pub(crate) fn reach(&self) -> f64 {
        self[Property::Size] * if self.kind == Kind::Disc { 1.0 } else { 0.5 }
    }

    /// Half of the width and height of the upright rectangle that holds it.
    pub(crate) fn extent(&self) -> Vector {
        let thickness = if self.kind == Kind::Disc { self.reach() } else { self.width / 2.0 };
        let arm = Vector::polar(self.reach() - thickness, self[Property::Angle].to_degrees());
        Vector::new(arm.x.abs() + thickness, arm.y.abs() + thickness)
    }

    pub(crate) fn start(&self) -> State {
        State {
            position: self.position(),
            velocity: self.velocity(),
            angle: self[Property::Angle],
            spin: self[Property::Spin],
        }
    }

    pub(crate) fn body(&self) -> Body {
        let size = self[Property::Size];
        let shape = match self.kind {
            Kind::Disc => Shape::Disc { radius: size },
            Kind::Rod => Shape::Rod { length: size, width: self.width },
        };
        Body { shape, mass: self[Property::Mass], fixed: self.is_fixed, start: self.start() }
    }
}
