//! Fitting a whole run into the picture.

use carom_physics::Vector;
use carom_widgets_core::label;
use carom_widgets_core::scene::WIDTH;
use serde::{Deserialize, Serialize};

use super::gauge::Gauge;
use super::paint::{BALL_RADIUS, BLOCK_SIZE};
use super::shape::{Figure, Kind, Measure, Piece, Shape};

// In the picture's units.
const MARGIN: f64 = 14.0;
const LEAST_HEIGHT: f64 = 110.0;
/// A diagram has no graphs of time under it, and its sliders may make it grow.
const LEAST_DIAGRAM_HEIGHT: f64 = 170.0;
const GREATEST_HEIGHT: f64 = 270.0;
/// Of a picture whose two axes have scales of their own.
const STRETCHED_HEIGHT: f64 = 200.0;
/// What a label needs beside its shape.
const LABEL_ROOM: f64 = 17.0;
const LETTER_WIDTH: f64 = 7.6;
const VALUE_LETTERS: usize = 6;

/// The view stops making room for the author's set-up once that is this many times the present one.
const GREATEST_SHRINKAGE: f64 = 10.0;
/// Curves that would be flatter than this, as height over width, or steeper, are stretched.
const READABLE_SLOPES: std::ops::RangeInclusive<f64> = 0.08..=1.5;
/// The same for a view that the author gave.
const VIEW_SLOPES: std::ops::RangeInclusive<f64> = 0.1..=2.5;
/// What has a fixed size in the picture makes the fit a matter of trial.
const ROUNDS: usize = 8;

/// Where the world is in the picture, whose origin is at its centre.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Framing {
    centre: [f64; 2],
    /// The picture's units for each of the world's, across and up.
    scale: [f64; 2],
    pub height: f64,
    /// How far below its level a ground is drawn.
    pub sinkage: f64,
    is_stretched: bool,
    /// One for each kind of arrow.
    pub gauges: Vec<Gauge>,
}

/// Something that must be in view: a point of the world, with room around it in the picture.
#[derive(Clone, Copy)]
pub(super) struct Pin {
    at: Vector,
    room: Vector,
    /// An arrow from that point, and its gauge. The pin is at its tip.
    arrow: Option<(Vector, usize)>,
}

impl Pin {
    pub(super) fn at(at: Vector, room: f64) -> Self {
        Self { at, room: Vector::new(room, room), arrow: None }
    }
}

fn label_width(shape: &Shape) -> f64 {
    let letters = |piece: &Piece| {
        label::plain(&piece.words).chars().count()
            + if piece.value.is_some() { VALUE_LETTERS } else { 0 }
    };
    (shape.label.iter().map(letters).sum::<usize>() as f64 * LETTER_WIDTH).min(WIDTH / 3.0)
}

/// Adds what `figure` needs to be seen whole.
pub(super) fn pin(figure: &Figure, pins: &mut Vec<Pin>) {
    let shape = figure.shape;
    let Some(&first) = figure.points.first() else { return };
    let label = if shape.label.is_empty() { 0.0 } else { LABEL_ROOM };
    let words = label_width(shape);
    let size = figure.get(Measure::Width).or(figure.get(Measure::Height));
    let mut corners = |centre: Vector, half: Vector| {
        pins.extend([centre + half, centre - half].map(|at| Pin::at(at, label)));
    };
    let room = match (shape.kind, figure.radius(), size) {
        (Kind::Ball | Kind::Angle, Some(radius), _) => {
            return corners(first, Vector::new(radius, radius));
        }
        (Kind::Block | Kind::Picture, _, Some(size)) => {
            let width = figure.get(Measure::Width).unwrap_or(size);
            let height = figure.get(Measure::Height).unwrap_or(size);
            let along = Vector::polar(0.5, figure.degrees(Measure::Angle));
            let (across, up) = (along * width, along.left() * height);
            let centre = if shape.is_shifted { first + up } else { first };
            corners(centre, across + up);
            return corners(centre, across - up);
        }
        (Kind::Text, ..) => {
            return pins.push(Pin { room: Vector::new(words / 2.0, 8.0), ..Pin::at(first, 0.0) });
        }
        (Kind::Ball, ..) => BALL_RADIUS,
        (Kind::Block | Kind::Picture, ..) => BLOCK_SIZE.x * 0.6,
        (Kind::Resistor | Kind::Capacitor | Kind::Inductor | Kind::Battery | Kind::Switch, ..) => {
            14.0
        }
        (Kind::Ground | Kind::Wall | Kind::Spring, ..) => 6.0,
        _ => 0.0,
    };
    pins.extend(figure.points.iter().map(|&at| Pin::at(at, room)));
    // A label is at the far end of an arrow or a curve, and beside the middle of anything else.
    let last = figure.points[figure.points.len() - 1];
    let along = (last - first).direction();
    let (at, across) = match shape.kind {
        Kind::Arrow | Kind::Curve => (last, along.x.abs()),
        _ => ((first + last) * 0.5, along.y.abs()),
    };
    pins.push(Pin {
        room: Vector::new(room + label.max(words * across), room + label),
        ..Pin::at(at, 0.0)
    });
    if let Some(gauge) = shape.gauge {
        pins.push(Pin { arrow: Some((figure.quantity, gauge)), ..Pin::at(first, label) });
    }
    if shape.kind == Kind::Area && shape.sweep.is_some() {
        pins.push(Pin::at(Vector::new(first.x, figure.get(Measure::Level).unwrap_or(0.0)), 0.0));
    }
}

/// The middle and the size of what holds these ranges, each across and up. What is not finite is left out.
fn bounds(ranges: &mut dyn Iterator<Item = [Vector; 2]>) -> ([f64; 2], [f64; 2]) {
    let mut low = [f64::INFINITY; 2];
    let mut high = [f64::NEG_INFINITY; 2];
    for [at, room] in ranges {
        for (axis, (at, room)) in [(at.x, room.x), (at.y, room.y)].into_iter().enumerate() {
            if at.is_finite() {
                low[axis] = low[axis].min(at - room);
                high[axis] = high[axis].max(at + room);
            }
        }
    }
    let or_zero = |value: f64| if value.is_finite() { value } else { 0.0 };
    let middle = [0, 1].map(|axis| or_zero(low[axis] / 2.0 + high[axis] / 2.0));
    (middle, [0, 1].map(|axis| or_zero(high[axis] - low[axis])))
}

/// How a drawing's two axes may differ in scale.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) enum Proportions {
    #[default]
    Equal,
    /// Equal, unless that leaves its curves too flat or too steep to read.
    Readable,
    /// The axes measure different things.
    Unrelated,
}

impl Framing {
    pub(super) fn place(&self, point: Vector) -> Vector {
        let [x, y] = self.centre;
        Vector::new((point.x - x) * self.scale[0], (point.y - y) * self.scale[1])
    }

    /// Whether this place of the picture is in view, and clear of its edge.
    pub(super) fn holds(&self, place: Vector) -> bool {
        place.x.abs() * 2.0 < WIDTH - MARGIN && place.y.abs() * 2.0 < self.height - MARGIN
    }

    /// A width and a height of the world, in the picture.
    pub(super) fn size(&self, size: Vector) -> Vector {
        Vector::new(size.x.abs() * self.scale[0], size.y.abs() * self.scale[1])
    }

    pub(super) fn length(&self, length: f64) -> f64 {
        length.abs() * self.scale[0]
    }

    /// The arrow that stands for `quantity`.
    pub(super) fn arrow(&self, quantity: Vector, gauge: usize) -> Vector {
        self.gauges.get(gauge).map_or(Vector::ZERO, |it| it.arrow(quantity))
    }

    /// For a run whose figures have these `pins`. A `view` gives two opposite corners.
    ///
    /// A view that fitted each run alone would undo what a slider does. So that of the author's own
    /// set-up, `home`, stays for as long as the run is inside it, and always gives the height.
    pub(super) fn fitted(
        mut pins: Vec<Pin>,
        gauges: Vec<Gauge>,
        view: Option<[Vector; 2]>,
        proportions: Proportions,
        is_diagram: bool,
        home: Option<&Self>,
    ) -> Self {
        if let Some(corners) = view {
            pins = corners.map(|corner| Pin::at(corner, -MARGIN)).into();
        }
        let (centre, size) = bounds(&mut pins.iter().map(|pin| [pin.at, Vector::ZERO]));
        let is_stretched = home.map(|home| home.is_stretched).unwrap_or(match proportions {
            Proportions::Unrelated => true,
            _ if view.is_some() => !VIEW_SLOPES.contains(&(size[1] / size[0])),
            Proportions::Readable => {
                size[1] > 0.0 && !READABLE_SLOPES.contains(&(size[1] / size[0]))
            }
            Proportions::Equal => false,
        });
        let tallest = if is_stretched { STRETCHED_HEIGHT } else { GREATEST_HEIGHT };
        let height = home.map_or(tallest, |home| home.height);
        let mut own = Self { centre, scale: [1.0; 2], height, is_stretched, gauges, sinkage: 0.0 };
        let scale = [WIDTH / size[0], height / size[1]];
        let least = Some(scale[0].min(scale[1])).filter(|it| it.is_finite()).unwrap_or(1.0);
        own.scale = scale.map(|it| if is_stretched && it.is_finite() { it } else { least });
        let taken = own.shrink_to(&pins);
        match home {
            None => {
                let least = match view {
                    Some(_) => 0.0,
                    None if is_diagram && size[1] > 0.0 => LEAST_DIAGRAM_HEIGHT,
                    None => LEAST_HEIGHT,
                };
                own.height = libm::ceil(taken + 2.0 * MARGIN).max(least).min(tallest);
            }
            Some(home) if view.is_none() => {
                let is_lost = |axis: usize| {
                    size[axis] > 0.0 && own.scale[axis] > home.scale[axis] * GREATEST_SHRINKAGE
                };
                if !is_lost(0) && !is_lost(1) {
                    let [x, y] = home.centre;
                    let half = Vector::new(WIDTH / home.scale[0], height / home.scale[1]) * 0.5;
                    let corners = [Vector::new(x, y) + half, Vector::new(x, y) - half];
                    pins.extend(corners.map(|corner| Pin::at(corner, -MARGIN)));
                    (own.centre, own.scale) = (home.centre, home.scale);
                    own.shrink_to(&pins);
                }
            }
            Some(_) => {}
        }
        own
    }

    /// Centres the pins, and lessens the scale until they fit. Gives the height that they take.
    fn shrink_to(&mut self, pins: &[Pin]) -> f64 {
        let mut taken = 0.0;
        for _ in 0..ROUNDS {
            let mut ranges = pins.iter().map(|pin| {
                let at = self.place(pin.at);
                let arrow = pin.arrow.map(|(quantity, gauge)| self.arrow(quantity, gauge));
                [arrow.map_or(at, |arrow| at + arrow), pin.room]
            });
            let (middle, size) = bounds(&mut ranges);
            let room = [WIDTH, self.height].map(|it| it - 2.0 * MARGIN);
            let factors = [0, 1].map(|axis| (room[axis] / size[axis]).min(1.0));
            taken = size[1];
            self.centre = [0, 1].map(|axis| self.centre[axis] + middle[axis] / self.scale[axis]);
            if factors[0].min(factors[1]) > 0.998 {
                break;
            }
            for axis in 0..2 {
                self.scale[axis] *=
                    if self.is_stretched { factors[axis] } else { factors[0].min(factors[1]) };
            }
        }
        taken
    }
}
