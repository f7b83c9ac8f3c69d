//! The symbols of a circuit, each midway between its two ends.

use carom_physics::Vector;
use carom_widgets_core::scene::Path;

use super::{Berth, Painter, beside};
use crate::model::shape::{Figure, Kind, Measure};

/// A symbol shrinks if its ends are closer than this.
const FULL_SIZE: f64 = 56.0;

/// Each stroke of a symbol, as points along it and across it. The first is joined to its leads.
type Strokes = &'static [&'static [(i8, i8)]];

const RESISTOR: Strokes =
    &[&[(-24, 0), (-20, 8), (-12, -8), (-4, 8), (4, -8), (12, 8), (20, -8), (24, 0)]];
const CAPACITOR: Strokes = &[&[(-5, -15), (-5, 15)], &[(5, -15), (5, 15)]];
/// The long plate, which is positive, is towards the second end.
const BATTERY: Strokes = &[
    &[(-4, -8), (-5, -8), (-5, 8), (-4, 8), (-4, -8)],
    &[(4, -16), (4, 16)],
    &[(9, 12), (15, 12)],
    &[(12, 9), (12, 15)],
];
const OPEN_SWITCH: Strokes = &[&[(-15, 0), (11, 15)]];
const CLOSED_SWITCH: Strokes = &[&[(-15, 0), (16, 3)]];

impl Painter<'_, '_> {
    pub(super) fn component(
        &mut self,
        class: &str,
        figure: &Figure,
        from: Vector,
        to: Vector,
    ) -> Berth {
        let is_closed = figure.get(Measure::Closed).is_some_and(|test| test > 0.0)
            || figure.get(Measure::Open) == Some(0.0);
        let (half, strokes, reach): (f64, Strokes, f64) = match figure.shape.kind {
            Kind::Resistor => (24.0, RESISTOR, 9.0),
            Kind::Capacitor => (5.0, CAPACITOR, 18.0),
            Kind::Battery => (4.0, BATTERY, 18.0),
            Kind::Switch => (15.0, if is_closed { CLOSED_SWITCH } else { OPEN_SWITCH }, 13.0),
            _ => (24.0, &[], 7.0),
        };
        let size = ((to - from).length() / FULL_SIZE).min(1.0);
        let along = (to - from).direction() * size;
        let berth = beside(from, to, reach * size);
        let middle = (from + to) * 0.5;
        let place = |x: f64, y: f64| middle + along * x + berth.side * (y * size);
        let ends = [place(-half, 0.0), place(half, 0.0)];
        let mut path = Path::through(&[from, ends[0]]).and_through(&[ends[1], to]);
        for stroke in strokes {
            let points: Vec<_> = stroke.iter().map(|&(x, y)| place(x.into(), y.into())).collect();
            path = path.and_through(&points);
        }
        if figure.shape.kind == Kind::Inductor {
            let turn = if along.left().dot(berth.side) > 0.0 { -180.0 } else { 180.0 };
            let back = (-along).angle();
            for x in [-18.0, -6.0, 6.0, 18.0] {
                path = path.arc(place(x, 0.0), 6.0 * size, back, back + turn);
            }
        }
        self.scene.path(&["model-line ", class].concat(), path);
        if figure.shape.kind == Kind::Switch {
            for end in ends {
                self.scene.circle(&["ring ", class].concat(), end, 2.6 * size);
            }
        }
        self.keep_clear_of_line(from, to);
        berth
    }
}
