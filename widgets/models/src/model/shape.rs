//! An author's shapes as formulas, and the figures that they come to at one moment.

use carom_physics::Vector;
use carom_quantities::{Formula, Unit};
use serde::{Deserialize, Serialize};

use super::budget::{Budget, MOST_SHAPES, Shortfall};

/// A bound that is worked out may fall a rounding error short of a step.
const SLACK: f64 = 1e-9;
/// However many curves share a picture's points, each has this many.
const FEWEST_POINTS: usize = 12;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) enum Kind {
    #[default]
    Ball,
    Block,
    Rod,
    Spring,
    Line,
    Arrow,
    Curve,
    Area,
    Ground,
    Wall,
    Incline,
    Angle,
    Text,
    Picture,
    Wire,
    Resistor,
    Capacitor,
    Inductor,
    Battery,
    Switch,
}

/// A number that a shape may have, in SI.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Measure {
    Radius,
    Diameter,
    Width,
    Height,
    Length,
    Angle,
    /// The direction that an angle is counted from.
    Start,
    /// The direction that it is counted to.
    End,
    ByX,
    ByY,
    Scale,
    /// Where a ground or a wall is, or what an area reaches to.
    Level,
    Coils,
    Closed,
    Open,
    Shown,
}

const MEASURES: usize = Measure::Shown as usize + 1;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Shape {
    pub kind: Kind,
    /// What the string that names its kind is called.
    pub name: String,
    pub points: Vec<[Formula; 2]>,
    pub measures: Vec<(Measure, Formula)>,
    /// Its point is a rod's middle or a block's base, in place of an end or a centre.
    pub is_shifted: bool,
    /// The outermost first.
    pub repeats: Vec<Repeat>,
    /// What runs along a curve, or along the edge of an area.
    pub sweep: Option<Repeat>,
    pub label: Vec<Piece>,
    /// Its colour, and then any styles, as classes.
    pub tone: String,
    pub style: String,
    pub has_trail: bool,
    pub drag: Option<Drag>,
    /// For an arrow that is no length: which of the drawing's scales of arrows it is drawn to.
    pub gauge: Option<usize>,
    /// A picture's place among the widget's.
    pub picture: usize,
}

/// A variable of one shape's own.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Repeat {
    pub slot: usize,
    pub first: Formula,
    pub last: Formula,
    pub step: Formula,
}

/// Some words of a label, and any live value that follows them.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Piece {
    pub words: String,
    pub value: Option<(Formula, Unit)>,
    /// Whether the value is a given, which is shown as it was written and not rounded.
    pub is_given: bool,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Drag {
    /// Places among the givens.
    pub givens: Vec<usize>,
    /// Which of the figure's anchors has the handle.
    pub anchor: usize,
    /// Whether the handle is where the shape starts, and not where it is at the moment shown.
    pub is_at_start: bool,
    /// Whether it moves left as its first given grows, and whether down as its last does.
    pub is_reversed: [bool; 2],
}

/// One shape, once, in the world's coordinates.
pub(super) struct Figure<'a> {
    pub shape: &'a Shape,
    /// A ground's has no x, and a wall's no y.
    pub points: Vec<Vector>,
    /// What an arrow with a gauge stands for.
    pub quantity: Vector,
    /// One for each piece of the label.
    pub values: Vec<f64>,
    measures: [Option<f64>; MEASURES],
}

impl Figure<'_> {
    pub(super) fn get(&self, measure: Measure) -> Option<f64> {
        self.measures[measure as usize]
    }

    /// Whether its `if` lets it be seen.
    pub(super) fn is_shown(&self) -> bool {
        self.get(Measure::Shown).is_none_or(|test| test > 0.0)
    }

    pub(super) fn radius(&self) -> Option<f64> {
        self.get(Measure::Radius).or(self.get(Measure::Diameter).map(|it| it / 2.0)).map(f64::abs)
    }

    pub(super) fn degrees(&self, measure: Measure) -> f64 {
        self.get(measure).unwrap_or(0.0).to_degrees()
    }

    /// From its first point to its second, where the author gave a size and not that point.
    fn reach(&self) -> Option<Vector> {
        let along = Vector::polar(1.0, self.degrees(Measure::Angle));
        let by = self.get(Measure::ByX).zip(self.get(Measure::ByY)).map(|(x, y)| Vector::new(x, y));
        let reach = by.or(self.get(Measure::Length).map(|length| along * length));
        let slope = || match (self.get(Measure::Width), self.get(Measure::Height)) {
            (Some(width), Some(height)) => Some(Vector::new(width, height)),
            (Some(width), None) => Some(along * (width / along.x.abs())),
            (None, height) => Some(along * (height? / along.y)),
        };
        let reach = if self.shape.kind == Kind::Incline { reach.or_else(slope) } else { reach };
        Some(reach? * self.get(Measure::Scale).unwrap_or(1.0))
    }

    /// Adds the points that follow from its measures.
    fn complete(&mut self) {
        let level = self.get(Measure::Level).unwrap_or(0.0);
        match (self.shape.kind, &self.points[..], self.reach()) {
            (_, &[_], Some(reach)) if self.shape.gauge.is_some() => self.quantity = reach,
            (_, &[first], Some(reach)) => {
                let first = if self.shape.is_shifted { first - reach * 0.5 } else { first };
                self.points = vec![first, first + reach];
            }
            (Kind::Ground, &[] | &[_], _) => {
                self.points =
                    vec![Vector::new(f64::NAN, self.points.first().map_or(level, |it| it.y))];
            }
            (Kind::Wall, &[] | &[_], _) => {
                self.points =
                    vec![Vector::new(self.points.first().map_or(level, |it| it.x), f64::NAN)];
            }
            _ => {}
        }
    }
}

impl Repeat {
    pub(super) fn set(&self, slots: &mut Vec<f64>, value: f64) {
        slots.resize(slots.len().max(self.slot + 1), f64::NAN);
        slots[self.slot] = value;
    }
}

impl Shape {
    /// Calls `visit` with the slots of each repeat in turn, for as long as the `budget` lasts.
    pub(super) fn repeat(
        &self,
        depth: usize,
        slots: &mut Vec<f64>,
        budget: &mut Budget,
        visit: &mut dyn FnMut(&mut Vec<f64>, &mut Budget),
    ) -> Result<(), Shortfall> {
        let Some(repeat) = self.repeats.get(depth) else {
            budget.shapes = budget.shapes.checked_sub(1).ok_or(Shortfall::Shapes)?;
            visit(slots, budget);
            return budget.check();
        };
        let first = budget.evaluate(&repeat.first, slots);
        let last = budget.evaluate(&repeat.last, slots);
        let step = budget.evaluate(&repeat.step, slots);
        let count = (libm::floor((last - first) / step + SLACK) + 1.0) as usize;
        for index in 0..count.min(MOST_SHAPES) {
            repeat.set(slots, first + index as f64 * step);
            self.repeat(depth + 1, slots, budget, visit)?;
        }
        if count > MOST_SHAPES { Err(Shortfall::Shapes) } else { budget.check() }
    }

    /// What it comes to with these `slots`. A curve has about so many `points`.
    pub(super) fn figure(
        &self,
        slots: &mut Vec<f64>,
        points: usize,
        budget: &mut Budget,
    ) -> Figure<'_> {
        let mut figure = Figure {
            shape: self,
            points: Vec::new(),
            quantity: Vector::ZERO,
            values: Vec::new(),
            measures: [None; MEASURES],
        };
        match (&self.sweep, self.points.first()) {
            (Some(sweep), Some(point)) => {
                let first = budget.evaluate(&sweep.first, slots);
                let last = budget.evaluate(&sweep.last, slots);
                let steps = points.max(FEWEST_POINTS);
                for index in 0..=steps {
                    let share = index as f64 / steps as f64;
                    sweep.set(slots, first * (1.0 - share) + last * share);
                    figure.points.push(budget.point(point, slots));
                }
            }
            _ => {
                for point in &self.points {
                    figure.points.push(budget.point(point, slots));
                }
            }
        }
        for (measure, formula) in &self.measures {
            figure.measures[*measure as usize] = Some(budget.evaluate(formula, slots));
        }
        for piece in &self.label {
            figure
                .values
                .push(piece.value.as_ref().map_or(0.0, |it| budget.evaluate(&it.0, slots)));
        }
        figure.complete();
        figure
    }

    /// Each figure that is to be seen, for as long as the `budget` lasts.
    /// Curves have so many `points` each, or fewer if there are many.
    pub(super) fn figures<'a>(
        &'a self,
        slots: &mut Vec<f64>,
        budget: &mut Budget,
        points: usize,
        figures: &mut Vec<Figure<'a>>,
    ) -> Result<(), Shortfall> {
        /// Up to this many curves of one shape have all their points.
        const FULL_CURVES: usize = 8;
        let room = budget.shapes;
        if self.sweep.is_some() {
            // This only counts them. Any shortfall is met again below.
            self.repeat(0, slots, budget, &mut |_, _| {}).ok();
        }
        let points = points * FULL_CURVES / (room - budget.shapes).max(FULL_CURVES);
        budget.shapes = room;
        self.repeat(0, slots, budget, &mut |slots, budget| {
            let figure = self.figure(slots, points, budget);
            if figure.is_shown() {
                figures.push(figure);
            }
        })
    }
}
