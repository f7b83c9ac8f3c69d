//! The part of the table that is in view, and the scale of its arrows.

use carom_physics::Vector;
use carom_widgets_core::number;
use carom_widgets_core::scene::{Camera, WIDTH};
use serde::{Deserialize, Serialize};

use crate::piece::Piece;
use crate::plan::point;
use crate::run::Run;

/// A picture's width over its height keeps within these.
const TALLEST: f64 = 1.0;
const WIDEST: f64 = 3.0;
/// The room around a box and around open ground, as shares of the longer side.
const BOX_MARGIN: f64 = 0.03;
const OPEN_MARGIN: f64 = 0.08;
/// To follow the bodies, an open view grows to this many times the size of the start, or the reach of the smallest.
const GROWTH: f64 = 1.6;
const REACHES_ACROSS: f64 = 36.0;
/// The moments at which it looks where they have got to.
const LOOKS: u8 = 12;
/// In the picture's units, of the arrow for the framing's speed.
const ARROW: f64 = 40.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Framing {
    centre: [f64; 2],
    pub width: f64,
    /// Its width over its height.
    pub aspect: f64,
    /// A typical speed.
    pub speed: f64,
}

#[derive(Clone, Copy)]
struct Bounds {
    low: Vector,
    high: Vector,
}

impl Bounds {
    const EMPTY: Self =
        Self { low: Vector::new(f64::MAX, f64::MAX), high: Vector::new(f64::MIN, f64::MIN) };

    fn about(centre: Vector, half: Vector) -> Self {
        Self { low: centre - half, high: centre + half }
    }

    fn add(&mut self, centre: Vector, half: Vector) {
        let Self { low, high } = Self::about(centre, half);
        self.low = Vector::new(self.low.x.min(low.x), self.low.y.min(low.y));
        self.high = Vector::new(self.high.x.max(high.x), self.high.y.max(high.y));
    }

    fn clamp(self, point: Vector) -> Vector {
        Vector::new(
            point.x.max(self.low.x).min(self.high.x),
            point.y.max(self.low.y).min(self.high.y),
        )
    }

    fn holds(self, other: Self) -> bool {
        self.clamp(other.low) == other.low && self.clamp(other.high) == other.high
    }

    fn centre(self) -> Vector {
        (self.low + self.high) * 0.5
    }

    fn size(self) -> Vector {
        self.high - self.low
    }

    fn longer_side(self) -> f64 {
        self.size().x.max(self.size().y)
    }
}

impl Framing {
    /// It keeps the shape of the author's own, so that nothing on the page shifts, and all of it if it can.
    pub(crate) fn of(run: &Run) -> Self {
        let home = run.plan.home;
        let mut bounds = Bounds::EMPTY;
        let mut margin = 0.0;
        if let Some(corners) = &run.plan.view {
            corners.iter().for_each(|corner| bounds.add(point(corner, &run.slots), Vector::ZERO));
        } else if let Some(size) = run.table.enclosure {
            (bounds, margin) = (Bounds::about(Vector::ZERO, size * 0.5), BOX_MARGIN);
        } else {
            run.present().for_each(|(_, piece)| bounds.add(piece.position(), piece.extent()));
            match home.map(Self::bounds).filter(|home| run.ids.is_empty() || home.holds(bounds)) {
                Some(home) => bounds = home,
                None => (bounds, margin) = (with_the_action(run, bounds), OPEN_MARGIN),
            }
        }
        let room = 2.0 * margin * bounds.longer_side();
        let size = bounds.size() + Vector::new(room, room);
        let aspect = home.map_or((size.x / size.y).clamp(TALLEST, WIDEST), |home| home.aspect);
        let (centre, width) = (bounds.centre(), size.x.max(size.y * aspect));
        if !(width.is_normal() && width > 0.0 && centre.length().is_finite()) {
            return home.unwrap_or(Self { centre: [0.0; 2], width: 4.0, aspect: 2.0, speed: 1.0 });
        }
        let top = run.present().map(|(_, piece)| piece.velocity().length()).fold(0.0, f64::max);
        let speed = match home {
            Some(home) if top <= 2.5 * home.speed => home.speed,
            _ if top.is_normal() => top,
            _ => number::round_down(width / run.duration()),
        };
        Self { centre: [centre.x, centre.y], width, aspect, speed }
    }

    fn bounds(self) -> Bounds {
        Bounds::about(self.centre(), self.size() * 0.5)
    }

    pub(crate) fn centre(self) -> Vector {
        Vector::new(self.centre[0], self.centre[1])
    }

    pub(crate) fn size(self) -> Vector {
        Vector::new(self.width, self.width / self.aspect)
    }

    pub(crate) fn camera(self) -> Camera {
        Camera::showing(self.centre(), self.size())
    }

    /// The length on the table of so many of the picture's units.
    pub(crate) fn units(self, count: f64) -> f64 {
        count * (self.width / WIDTH)
    }

    /// The length on the table of the arrow for one metre per second.
    pub(crate) fn gauge(self) -> f64 {
        self.units(ARROW) / self.speed
    }

    /// The nearest place to `point` that is in view.
    pub(crate) fn clamp(self, point: Vector) -> Vector {
        self.bounds().clamp(point)
    }
}

/// The bounds of the `start`, with the walls and where the bodies go, so far as that leaves them large enough to see.
fn with_the_action(run: &Run, start: Bounds) -> Bounds {
    let smallest = run.present().map(|(_, piece)| Piece::reach(piece)).fold(f64::MAX, f64::min);
    let side = (start.longer_side() * GROWTH).max(smallest * REACHES_ACROSS);
    let limit = Bounds::about(start.centre(), Vector::new(side, side) * 0.5);
    let mut bounds = start;
    for wall in &run.table.walls {
        let along = (wall.to - wall.from).direction();
        let length = (wall.to - wall.from).length();
        let nearest = (start.centre() - wall.from).dot(along).max(0.0).min(length);
        for offset in if length <= side { [0.0, length] } else { [nearest; 2] } {
            bounds.add(wall.from + along * offset, Vector::ZERO);
        }
    }
    for (index, (_, piece)) in run.present().enumerate() {
        for look in 1..=LOOKS {
            let elapsed = run.duration() * f64::from(look) / f64::from(LOOKS);
            let place = limit.clamp(run.state(index, elapsed).position);
            bounds.add(place, Vector::new(piece.reach(), piece.reach()));
        }
    }
    bounds
}
