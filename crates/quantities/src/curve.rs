//! Sampling a function for drawing, so that poles, jumps and gaps show as what they are.

use crate::decimal::sum;
use crate::{magnitude, shift, to_figures};

const INTERVALS: usize = 240;

/// How often an interval is halved to pin something down.
const HALVINGS: usize = 36;

/// An axis has at most this many steps between its ticks.
const MOST_STEPS: u8 = 6;
/// The fraction of a step, or of an axis, that rounding error may put a value out by.
const SLACK: f64 = 1e-6;
/// Values that differ by less than this fraction differ only by rounding.
const ROUNDING: f64 = 1e-9;
/// Enough figures for any tick, and too few for rounding error.
const TICK_FIGURES: i32 = 13;
/// An axis keeps within these sizes, so that its arithmetic cannot overflow or underflow.
const LARGEST: f64 = 1e300;
const SMALLEST: f64 = 1e-300;

/// The bulk of a curve leaves out one in this many of its heights, at the top and at the bottom.
const TAIL: usize = 10;
/// A rise of this fraction of the bulk's height, in one interval, is searched for a jump.
const STEEP: f64 = 0.02;
/// It is a jump if this fraction of the rise is left when the search ends.
const ABRUPT: f64 = 0.1;
/// A search has met a pole if its second half gains these fractions of what the first did, and of
/// the bulk's height.
const POLE_GAIN: f64 = 0.05;
const POLE_HEIGHT: f64 = 1e-3;

#[derive(Clone, Copy, Debug)]
struct Point {
    x: f64,
    y: f64,
}

/// A function between two ends.
#[derive(Clone, Debug)]
pub struct Curve {
    /// In order of x. A point whose y is not finite breaks the line.
    points: Vec<Point>,
    /// The least and greatest y worth showing: near a pole there are far greater ones.
    extent: Option<(f64, f64)>,
}

/// The ends of an axis, and the distance between its ticks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Axis {
    pub min: f64,
    pub max: f64,
    pub step: f64,
}

impl Axis {
    /// With exactly these ends, and at most seven ticks at round numbers.
    pub fn between(min: f64, max: f64) -> Self {
        let count = f64::from(MOST_STEPS);
        let least = (max / count - min / count) * (1.0 - ROUNDING);
        let steps = [1.0, 2.0, 5.0].map(|step| shift(step, magnitude(least)));
        let step = steps.into_iter().find(|&step| step >= least).unwrap_or(steps[0] * 10.0);
        Self { min, max, step }
    }

    /// With round ends that hold all of `curves`, and zero too if it is near.
    pub fn around<'a>(curves: impl IntoIterator<Item = &'a Curve>) -> Self {
        let extents = curves.into_iter().filter_map(|curve| curve.extent);
        Self::holding(extents.flat_map(<[f64; 2]>::from))
    }

    /// With round ends that hold those of the `values` that are finite, and zero too if it is near.
    pub fn holding(values: impl IntoIterator<Item = f64>) -> Self {
        let (min, max) = extent(values.into_iter()).unwrap_or_default();
        let [min, max] = [min, max].map(|end| end.clamp(-LARGEST, LARGEST));
        let size = max.abs().max(min.abs());
        let (min, max) = if size < SMALLEST {
            (-1.0, 1.0)
        } else if max - min > size / 2.0 || max - min <= size * ROUNDING {
            (min.min(0.0), max.max(0.0))
        } else {
            (min, max)
        };
        let step = Self::between(min, max).step;
        let first = libm::floor(min / step + SLACK);
        let last = libm::ceil(max / step - SLACK);
        Self { min: first * step, max: last * step, step }
    }

    /// The round numbers along it.
    pub fn ticks(self) -> impl Iterator<Item = f64> {
        let first = libm::ceil(self.min / self.step - SLACK);
        // Rounding the ends outwards adds steps.
        let ticks = (0..2 * MOST_STEPS).map(move |index| (first + f64::from(index)) * self.step);
        ticks
            .map(|tick| to_figures(tick, TICK_FIGURES))
            .take_while(move |&tick| tick <= self.max + self.step * SLACK)
    }

    /// How far along `value` is, from 0 to 1.
    pub fn fraction(self, value: f64) -> f64 {
        (value - self.min) / (self.max - self.min)
    }
}

struct Sampler<'a> {
    function: &'a dyn Fn(f64) -> f64,
    min: f64,
    max: f64,
    /// The height of the bulk of the curve, which says what counts as a large change.
    height: f64,
    has_pole: bool,
}

impl Sampler<'_> {
    fn at(&self, x: f64) -> Point {
        Point { x, y: (self.function)(x) }
    }

    /// Notes a pole if the values were still running away in the second half of a search.
    fn watch(&mut self, start: f64, halfway: f64, end: f64) {
        let late = (end - halfway).abs();
        self.has_pole |=
            late > POLE_GAIN * (halfway - start).abs() && late > POLE_HEIGHT * self.height;
    }

    /// The top of the peak near `start`, or with a `sign` of −1 the bottom of the trough.
    fn climb(&mut self, start: Point, sign: f64, mut stride: f64) -> Point {
        let mut best = start;
        let mut halfway = start.y;
        for round in 0..HALVINGS {
            stride /= 2.0;
            for x in [best.x - stride, best.x + stride] {
                let point = self.at(x.max(self.min).min(self.max));
                if point.y.is_finite() && sign * point.y > sign * best.y {
                    best = point;
                }
            }
            if round == HALVINGS / 2 {
                halfway = best.y;
            }
        }
        self.watch(start.y, halfway, best.y);
        best
    }

    /// Closes in on the edge of a gap, or on the steepest place, between two points.
    fn narrow(&mut self, mut left: Point, mut right: Point) -> (Point, Point) {
        let size = |left: Point, right: Point| if left.y.is_finite() { left.y } else { right.y };
        let start = size(left, right);
        let mut halfway = start;
        for round in 0..HALVINGS {
            let middle = self.at(left.x / 2.0 + right.x / 2.0);
            let is_on_left = if left.y.is_finite() && right.y.is_finite() {
                !middle.y.is_finite() || (middle.y - left.y).abs() > (right.y - middle.y).abs()
            } else {
                middle.y.is_finite() != left.y.is_finite()
            };
            if is_on_left {
                right = middle;
            } else {
                left = middle;
            }
            if round == HALVINGS / 2 {
                halfway = size(left, right);
            }
        }
        self.watch(start, halfway, size(left, right));
        (left, right)
    }

    /// Adds `next` to `points`, with whatever lies on the way to it.
    fn join(&mut self, points: &mut Vec<Point>, next: Point) {
        if let Some(&last) = points.last() {
            let rise = (next.y - last.y).abs();
            let is_edge = last.y.is_finite() != next.y.is_finite();
            if is_edge || rise.is_finite() && rise > STEEP * self.height {
                let (left, right) = self.narrow(last, next);
                let remains = (right.y - left.y).abs();
                if !remains.is_finite() || remains > ABRUPT * rise {
                    points.extend([left, Point { x: left.x, y: f64::NAN }, right]);
                }
                // The search stopped at a hole, whose far side is still to be found.
                if !is_edge && !right.y.is_finite() {
                    points.push(self.narrow(right, next).1);
                }
            }
        }
        points.push(next);
    }
}

/// The least and the greatest of those `values` that are finite.
fn extent(values: impl Iterator<Item = f64>) -> Option<(f64, f64)> {
    let finite = values.filter(|value| value.is_finite()).map(|value| (value, value));
    finite.reduce(|(least, greatest), (value, _)| (least.min(value), greatest.max(value)))
}

/// The heights between which most of the `points` lie.
fn bulk(points: &[Point]) -> (f64, f64) {
    let mut heights: Vec<_> = points.iter().map(|it| it.y).filter(|y| y.is_finite()).collect();
    heights.sort_by(f64::total_cmp);
    let tail = heights.len() / TAIL;
    extent(heights[tail..heights.len() - tail].iter().copied()).unwrap_or_default()
}

impl Curve {
    pub fn sample(function: &dyn Fn(f64) -> f64, min: f64, max: f64) -> Self {
        let mut sampler = Sampler { function, min, max, height: 0.0, has_pole: false };
        let alongs = (0..=INTERVALS).map(|index| index as f64 / INTERVALS as f64);
        let even: Vec<_> =
            alongs.map(|along| sampler.at(sum(min * (1.0 - along), max * along))).collect();
        let (low, high) = bulk(&even);
        sampler.height = high - low;

        let mut found = even.clone();
        let stride = (max - min) / INTERVALS as f64;
        for (index, &point) in even.iter().enumerate().filter(|(_, point)| point.y.is_finite()) {
            let beside = [index.saturating_sub(1), INTERVALS.min(index + 1)].map(|it| even[it].y);
            for sign in [1.0, -1.0] {
                let [before, after] = beside.map(|other| sign * (point.y - other));
                if before >= 0.0 && after >= 0.0 && before + after > 0.0 {
                    found.push(sampler.climb(point, sign, stride));
                }
            }
        }
        found.sort_by(|a, b| a.x.total_cmp(&b.x));
        let mut points = Vec::new();
        for point in found {
            sampler.join(&mut points, point);
        }

        let mut extent = extent(points.iter().map(|point| point.y));
        if let Some((least, greatest)) = &mut extent
            && sampler.has_pole
        {
            *least = least.max(low - sampler.height);
            *greatest = greatest.min(high + sampler.height);
        }
        Self { points, extent }
    }

    /// Whether the function has no value anywhere.
    pub fn is_empty(&self) -> bool {
        self.extent.is_none()
    }

    /// The least and the greatest height that are worth showing, unless it is empty.
    pub fn extent(&self) -> Option<(f64, f64)> {
        self.extent
    }

    /// How far from zero it is worth showing.
    pub(crate) fn size(&self) -> f64 {
        self.extent.map_or(0.0, |(least, greatest)| least.abs().max(greatest.abs()))
    }

    /// The unbroken runs of the curve inside the axes, as fractions of each.
    pub fn strokes(&self, x: Axis, y: Axis) -> Vec<Vec<(f64, f64)>> {
        let is_above = |point: Point| point.y > 1.0 + SLACK;
        let is_below = |point: Point| point.y < -SLACK;
        let is_inside = |point| !is_above(point) && !is_below(point);
        let mut strokes: Vec<Vec<(f64, f64)>> = Vec::new();
        let mut is_pen_down = false;
        for pair in self.points.windows(2) {
            let [a, b] =
                [pair[0], pair[1]].map(|it| Point { x: x.fraction(it.x), y: y.fraction(it.y) });
            let passes_by = is_above(a) && is_above(b) || is_below(a) && is_below(b);
            if !(a.y - b.y).is_finite() || passes_by {
                is_pen_down = false;
                continue;
            }
            let cut = |point: Point| {
                let height = point.y.clamp(0.0, 1.0);
                let along = (height - a.y) / (b.y - a.y);
                (if is_inside(point) { point.x } else { a.x + along * (b.x - a.x) }, height)
            };
            match strokes.last_mut() {
                Some(stroke) if is_pen_down => stroke.push(cut(b)),
                _ => strokes.push(vec![cut(a), cut(b)]),
            }
            is_pen_down = is_inside(b);
        }
        strokes
    }
}
