//! Lines, arrows, curves, areas and angles.

use carom_physics::Vector;
use carom_widgets_core::scene::{Path, UP, WIDTH, Weight};

use super::{Berth, Painter, is_finite, places};
use crate::model::framing::Framing;
use crate::model::shape::{Figure, Measure};

/// A curve that leaps this far between two points has passed through a pole.
const LEAP: f64 = 2.0 * WIDTH;
/// A point this near to the line through its neighbours adds nothing to a curve.
const UNSEEN_BEND: f64 = 0.1;
/// A shorter arrow is not drawn.
const SHORTEST_ARROW: f64 = 0.5;
const ARROW_HEAD: f64 = 9.0;
const ARC_RADIUS: f64 = 30.0;

/// The unbroken runs of a line through `points`, without those that make no difference to the eye.
pub(in crate::model) fn broken_line(points: &[Vector]) -> Path {
    let mut path = Path::default();
    let is_joined = |a: &Vector, b: &Vector| (a.x - b.x).abs() + (a.y - b.y).abs() < LEAP;
    for run in points.chunk_by(is_joined).filter(|run| run.len() > 1) {
        let mut last = run[0];
        path = path.and_through(&[last]);
        for pair in run[1..].windows(2) {
            let [x, y] = [pair[0].x - last.x, pair[0].y - last.y];
            let [on_x, on_y] = [pair[1].x - pair[0].x, pair[1].y - pair[0].y];
            let is_straight =
                (x * on_y - y * on_x).abs() <= UNSEEN_BEND * (on_x.abs() + on_y.abs());
            if !is_straight || x * on_x + y * on_y < 0.0 {
                last = pair[0];
                path = path.line_to(last);
            }
        }
        path = path.line_to(run[run.len() - 1]);
    }
    path
}

/// An angle's mark. Its directions are in degrees.
pub(super) struct Arc {
    pub centre: Vector,
    pub radius: f64,
    pub from: f64,
    pub to: f64,
}

impl Arc {
    pub(super) fn of(figure: &Figure, framing: &Framing) -> Self {
        let places = places(figure, framing);
        let centre = places.first().copied().unwrap_or_default();
        let radius = figure.radius().map_or(ARC_RADIUS, |it| framing.length(it));
        let mut from = figure.degrees(Measure::Start);
        let mut sweep = match figure.get(Measure::End) {
            Some(end) => end.to_degrees() - from,
            None => figure.degrees(Measure::Angle),
        };
        // Between points, it is the lesser of the two angles.
        if let [_, rest @ .., end] = &places[..] {
            from = rest.first().map_or(from, |start| (*start - centre).angle());
            sweep = (*end - centre).angle() - from;
            sweep -= 360.0 * libm::round(sweep / 360.0);
        }
        Self { centre, radius, from, to: from + libm::fmod(sweep, 360.0) }
    }
}

impl Painter<'_, '_> {
    pub(super) fn line(&mut self, class: &str, points: &[Vector]) {
        self.scene.path(&["model-line ", class].concat(), Path::through(points));
        for pair in points.windows(2) {
            self.keep_clear_of_line(pair[0], pair[1]);
        }
    }

    pub(super) fn arrow(&mut self, class: &str, from: Vector, to: Vector) -> Berth {
        let side = (to - from).direction();
        let length = (to - from).length();
        if length < SHORTEST_ARROW {
            // The group keeps the place of what is drawn later.
            self.scene.path("", Path::default());
            return Berth { anchor: Vector::new(f64::NAN, f64::NAN), side };
        }
        let has = |style: &str| class.split(' ').any(|it| it == style);
        let weight = match has("model-thick") {
            true => Weight::Bold,
            false if self.is_crowded || has("model-thin") => Weight::Hairline,
            false => Weight::Light,
        };
        let mut tail = from;
        if has("dashed") || has("dotted") {
            tail = to - side * ARROW_HEAD.min(length);
            self.line(class, &[from, tail]);
        }
        Berth { anchor: self.scene.arrow(class, weight, tail, to - tail), side }
    }

    pub(super) fn curve(&mut self, class: &str, points: &[Vector]) -> Berth {
        self.scene.path(&["model-curve ", class].concat(), broken_line(points));
        let half = Vector::new(WIDTH, self.framing.height) * 0.5;
        let mut seen = points.iter().filter(|it| it.x.abs() < half.x && it.y.abs() < half.y);
        let anchor = seen.next_back().copied().unwrap_or(Vector::new(f64::NAN, f64::NAN));
        Berth { anchor, side: Vector::polar(1.0, 45.0) }
    }

    pub(super) fn area(&mut self, class: &str, figure: &Figure, mut points: Vec<Vector>) -> Berth {
        points.retain(|&point| is_finite(point));
        if let (Some(_), &[first, .., last]) = (&figure.shape.sweep, &points[..]) {
            let level = figure.get(Measure::Level).unwrap_or(0.0);
            let base = self.framing.place(Vector::new(0.0, level)).y;
            // A closed curve, such as an ellipse, is filled as it is.
            if (first - last).length() > 1.0 {
                points.extend([Vector::new(last.x, base), Vector::new(first.x, base)]);
            }
        }
        self.scene.path(&["model-area ", class].concat(), Path::through(&points).closed());
        let sum = points.iter().fold(Vector::ZERO, |sum, &point| sum + point);
        Berth { anchor: sum * (1.0 / points.len() as f64), side: -UP }
    }

    pub(super) fn angle(&mut self, class: &str, figure: &Figure) -> Berth {
        let Arc { centre, radius, from, to } = Arc::of(figure, self.framing);
        let arc = || Path::default().arc(centre, radius, from, to);
        self.scene.path(&["model-sector ", class].concat(), arc().line_to(centre));
        self.scene.path(&["model-line model-thin ", class].concat(), arc());
        let side = Vector::polar(1.0, (from + to) / 2.0);
        Berth { anchor: centre + side * (radius - 2.0), side }
    }
}
