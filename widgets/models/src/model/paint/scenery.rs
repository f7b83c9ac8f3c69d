//! What holds still behind the rest: grounds, walls and inclines.

use carom_physics::Vector;
use carom_widgets_core::scene::{Path, RIGHT, UP, WIDTH};

use super::bodies::{ball_radius, block_size};
use super::{Berth, Painter, beside};
use crate::model::framing::Framing;
use crate::model::shape::{Figure, Kind};

/// A ground runs on past the picture, to fill a window of any shape.
const FAR: f64 = 5.0 * WIDTH;
const SLAB_DEPTH: f64 = 8.0;

/// How far below its level to draw a ground, so that bodies whose centres come down to it rest on it.
///
/// An author's equations are for a point, and a ball drawn around that would be half buried. Where
/// anything else may stand on the ground, it stays where it is.
pub(in crate::model) fn sinkage(figures: &[Figure], framing: &Framing) -> f64 {
    let mut grounds = figures.iter().filter(|it| it.shape.kind == Kind::Ground);
    let Some(&[level]) = grounds.next().map(|ground| &ground.points[..]) else { return 0.0 };
    let mut depth = 0.0_f64;
    for figure in figures {
        let half = match figure.shape.kind {
            Kind::Incline | Kind::Rod | Kind::Picture => return 0.0,
            Kind::Ball => ball_radius(figure, framing),
            Kind::Block if !figure.shape.is_shifted => block_size(figure, framing).y / 2.0,
            _ => continue,
        };
        let clearance = framing.place(figure.points[0]).y - framing.place(level).y;
        if clearance < -1.0 {
            return 0.0;
        }
        depth = depth.max(half - clearance.max(0.0));
    }
    depth
}

impl Painter<'_, '_> {
    /// A ground or a wall with no ends. It is solid on the side that is nearer to the picture's edge.
    pub(super) fn boundary(&mut self, at: Vector) -> Berth {
        let (middle, inwards) = match at.x.is_nan() {
            true if at.y > self.framing.height / 4.0 => (UP * at.y, UP),
            true => (UP * (at.y - self.framing.sinkage), -UP),
            false => (RIGHT * at.x, if at.x > 0.0 { RIGHT } else { -RIGHT }),
        };
        self.solid(middle + inwards.left() * FAR, middle - inwards.left() * FAR, inwards * FAR);
        Berth { anchor: middle, side: -inwards }
    }

    /// A ground or a wall between two points.
    pub(super) fn slab(&mut self, from: Vector, to: Vector) -> Berth {
        let outwards = beside(from, to, 0.0).side;
        let is_floor = outwards.y.abs() > 0.7 && (from.y + to.y) / 2.0 < self.framing.height / 4.0;
        let side = if is_floor && outwards.y > 0.0 { -outwards } else { outwards };
        self.solid(from, to, side * SLAB_DEPTH);
        self.keep_clear_of_line(from, to);
        Berth { anchor: (from + to) * 0.5 + side * SLAB_DEPTH, side }
    }

    fn solid(&mut self, from: Vector, to: Vector, depth: Vector) {
        self.scene.path("floor", Path::through(&[from, to, to + depth, from + depth]));
        self.scene.line("ground", from, to);
    }

    pub(super) fn incline(&mut self, from: Vector, to: Vector) -> Berth {
        let (low, high) = if from.y < to.y { (from, to) } else { (to, from) };
        let corner = Vector::new(high.x, low.y);
        self.scene.path("model-incline", Path::through(&[low, high, corner]).closed());
        Berth { anchor: (low + high + corner) * (1.0 / 3.0), side: Vector::ZERO }
    }
}
