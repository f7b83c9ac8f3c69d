//! Drawing figures. From here on, every place and size is in the picture's own units.

mod bodies;
mod circuit;
mod scenery;
mod strokes;

use carom_physics::Vector;
use carom_quantities::to_figures;
use carom_widgets_core::authored::measure;
use carom_widgets_core::markup::el;
use carom_widgets_core::moment::Moment;
use carom_widgets_core::number;
use carom_widgets_core::scene::{Scene, UP, Words};

pub(super) use self::bodies::{BALL_RADIUS, BLOCK_SIZE};
pub(super) use self::scenery::sinkage;
pub(super) use self::strokes::broken_line;
use super::framing::Framing;
use super::shape::{Figure, Kind};

/// A picture with more figures than this has no shading, and its labels do not avoid its shapes.
const CROWD: usize = 60;
/// Enough for any given, and too few for the noise of converting it.
const GIVEN_FIGURES: i32 = 12;

pub(super) struct Painter<'a, 's> {
    pub scene: &'a mut Scene<'s>,
    pub moment: Moment<'s>,
    pub framing: &'a Framing,
    pub pictures: &'a [String],
    pub is_crowded: bool,
}

/// Where a label would like to be: beside a point, on one side of it.
struct Berth {
    anchor: Vector,
    side: Vector,
}

pub(super) fn is_crowd(figures: usize) -> bool {
    figures > CROWD
}

/// Which figures are drawn over which, whatever the order of the author's lines.
pub(super) fn layer(kind: Kind) -> u8 {
    match kind {
        Kind::Ground | Kind::Wall | Kind::Incline => 0,
        Kind::Ball | Kind::Block => 2,
        Kind::Arrow | Kind::Text => 3,
        _ => 1,
    }
}

/// A figure's points in the picture, with an arrow's tip.
pub(super) fn places(figure: &Figure, framing: &Framing) -> Vec<Vector> {
    let mut places: Vec<_> = figure.points.iter().map(|&point| framing.place(point)).collect();
    if let (Some(gauge), Some(&tail)) = (figure.shape.gauge, places.first()) {
        places.push(tail + framing.arrow(figure.quantity, gauge));
    }
    places
}

/// The places on a figure where a handle could be, the likeliest first.
pub(super) fn anchors(figure: &Figure, framing: &Framing) -> Vec<Vector> {
    let mut anchors = places(figure, framing);
    anchors.reverse();
    match (figure.shape.kind, &mut anchors[..]) {
        (Kind::Ground, [only]) => only.x = 0.0,
        (Kind::Wall, [only]) => only.y = 0.0,
        (Kind::Ball, &mut [centre]) => {
            anchors.push(centre + Vector::new(bodies::ball_radius(figure, framing), 0.0));
        }
        (Kind::Block | Kind::Picture, &mut [at]) => {
            anchors.push(bodies::corner(figure, framing, at))
        }
        (Kind::Angle, _) => {
            let arc = strokes::Arc::of(figure, framing);
            anchors.insert(0, arc.centre + Vector::polar(arc.radius, arc.to));
        }
        _ => {}
    }
    anchors
}

fn is_finite(point: Vector) -> bool {
    (point.x + point.y).is_finite()
}

impl Painter<'_, '_> {
    /// Draws these faintly, and with no labels.
    pub(super) fn ghosts(&mut self, figures: &[Figure]) {
        let Self { moment, framing, pictures, is_crowded, .. } = *self;
        self.scene.grouped("model-ghost", &mut |scene| {
            let mut painter = Painter { scene, moment, framing, pictures, is_crowded };
            for figure in figures {
                painter.outline(figure);
            }
        });
    }

    /// Draws a figure without its label, and says where that belongs.
    fn outline(&mut self, figure: &Figure) -> Option<Berth> {
        let places = places(figure, self.framing);
        let shape = figure.shape;
        let gauge = shape.gauge.and_then(|it| self.framing.gauges.get(it));
        let is_cut = gauge.is_some_and(|it| it.marks_as_cut(figure.quantity));
        let class =
            [shape.tone.as_str(), if is_cut { " dashed " } else { " " }, &shape.style].concat();
        Some(match (shape.kind, &places[..]) {
            (Kind::Curve, _) => self.curve(&class, &places),
            (Kind::Area, _) => self.area(&class, figure, places),
            (Kind::Ground | Kind::Wall, &[at]) => self.boundary(at),
            _ if !places.iter().all(|&it| is_finite(it)) => return None,
            (Kind::Ball, &[at]) => self.ball(&class, figure, at),
            (Kind::Block, &[at]) => self.block(&class, figure, at),
            (Kind::Picture, &[at]) => self.picture(figure, at),
            (Kind::Text, &[at]) => Berth { anchor: at, side: Vector::ZERO },
            (Kind::Angle, _) => self.angle(&class, figure),
            (Kind::Line | Kind::Wire, &[from, to, ..]) => {
                self.line(&class, &places);
                beside(from, to, 0.0)
            }
            (Kind::Arrow, &[from, .., to]) => self.arrow(&class, from, to),
            (Kind::Rod, &[from, .., to]) => self.rod(&class, figure, from, to),
            (Kind::Spring, &[from, .., to]) => self.spring(&class, figure, from, to),
            (Kind::Ground | Kind::Wall, &[from, .., to]) => self.slab(from, to),
            (Kind::Incline, &[from, .., to]) => self.incline(from, to),
            (_, &[from, .., to]) => self.component(&class, figure, from, to),
            _ => return None,
        })
    }

    pub(super) fn figure(&mut self, figure: &Figure) {
        let shape = figure.shape;
        let berth =
            self.outline(figure).filter(|it| is_finite(it.anchor) && !shape.label.is_empty());
        let Some(berth) = berth else { return };
        // Finding room for each label of a crowd would take too long.
        if shape.kind == Kind::Text || self.is_crowded && !shape.repeats.is_empty() {
            return self.text(figure, berth.anchor + berth.side * 11.0);
        }
        let words = words(figure, self.moment);
        self.scene.label(&shape.tone, berth.anchor, berth.side, Words::plain(&words));
    }

    /// Text stays exactly where the author put it.
    fn text(&mut self, figure: &Figure, at: Vector) {
        let text = el("text.label").class(&figure.shape.tone).at("x", at.x).at("y", -at.y);
        self.scene.element(text.set("dy", ".3em").label(&words(figure, self.moment)));
        self.keep_clear(at, 12.0);
    }

    fn keep_clear(&mut self, centre: Vector, radius: f64) {
        if !self.is_crowded {
            self.scene.keep_clear(centre, radius);
        }
    }

    fn keep_clear_of_line(&mut self, from: Vector, to: Vector) {
        if !self.is_crowded {
            self.scene.keep_clear_of_line(from, to);
        }
    }
}

/// A figure's label, with its live values filled in.
pub(super) fn words(figure: &Figure, moment: Moment) -> String {
    let mut words = String::new();
    for (piece, &value) in figure.shape.label.iter().zip(&figure.values) {
        words += &piece.words;
        match &piece.value {
            Some((_, unit)) if piece.is_given => {
                let value = to_figures(unit.from_si(value), GIVEN_FIGURES);
                words +=
                    &number::with_unit(&number::given(value, moment.wording.mark()), unit.label());
            }
            Some(_) if moment.is_concealed() => words.push('?'),
            Some((_, unit)) => words += &measure(moment, unit.from_si(value), unit.label()),
            None => {}
        }
    }
    words
}

/// So far from the middle of a line, on the side that faces away from the picture's centre.
fn beside(from: Vector, to: Vector, distance: f64) -> Berth {
    let middle = (from + to) * 0.5;
    let left = (to - from).direction().left();
    let side = if left.dot(middle + UP * 20.0) < 0.0 { -left } else { left };
    Berth { anchor: middle + side * distance, side }
}
