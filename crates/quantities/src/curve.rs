//! Sampling a function for drawing, so that poles, jumps and gaps show as what they are.

use crate::{magnitude, shift, to_figures};

const INTERVALS: usize = 240;

/// How often an interval is halved to pin something down.
const HALVINGS: usize = 36;

type Point = (f64, f64);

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
        let least = (max / 6.0 - min / 6.0) * (1.0 - 1e-9);
        let steps = [1.0, 2.0, 5.0].map(|step| shift(step, magnitude(least)));
        let step = steps.into_iter().find(|&step| step >= least).unwrap_or(steps[0] * 10.0);
        Self { min, max, step }
    }

    /// With round ends that hold all of `curves`, and zero too if it is near.
    pub fn around<'a>(curves: impl IntoIterator<Item = &'a Curve>) -> Self {
        let extents = curves.into_iter().filter_map(|curve| curve.extent);
        let (mut min, mut max) =
            extents.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))).unwrap_or_default();
        (min, max) = (min.clamp(-1e300, 1e300), max.clamp(-1e300, 1e300));
        let (width, size) = (max - min, max.abs().max(min.abs()));
        if size < 1e-300 {
            (min, max) = (-1.0, 1.0);
        } else if width > size / 2.0 || width <= size * 1e-9 {
            (min, max) = (min.min(0.0), max.max(0.0));
        }
        let step = Self::between(min, max).step;
        let (first, last) = (libm::floor(min / step + 1e-6), -libm::floor(-max / step + 1e-6));
        Self { min: first * step, max: last * step, step }
    }

    /// The round numbers along it.
    pub fn ticks(self) -> impl Iterator<Item = f64> {
        let first = -libm::floor(-self.min / self.step + 1e-6);
        let ticks =
            (0..12).map(move |index| to_figures((first + f64::from(index)) * self.step, 13));
        ticks.take_while(move |&tick| tick <= self.max + self.step * 1e-6)
    }

    /// How far along `value` is, from 0 to 1.
    pub fn fraction(self, value: f64) -> f64 {
        (value - self.min) / (self.max - self.min)
    }
}

struct Sampler<'a> {
    function: &'a dyn Fn(f64) -> f64,
    ends: (f64, f64),
    /// The height of the bulk of the curve, which says what counts as a large change.
    height: f64,
    has_pole: bool,
}

impl Sampler<'_> {
    fn at(&self, x: f64) -> Point {
        (x, (self.function)(x))
    }

    /// Notes a pole if the values were still running away in the second half of a search.
    fn watch(&mut self, start: f64, halfway: f64, end: f64) {
        let late = (end - halfway).abs();
        self.has_pole |= late > 0.05 * (halfway - start).abs() && late > 1e-3 * self.height;
    }

    /// The top of the peak near `start`, or with a `sign` of −1 the bottom of the trough.
    fn climb(&mut self, start: Point, sign: f64, mut stride: f64) -> Point {
        let (mut best, mut halfway) = (start, start.1);
        for round in 0..HALVINGS {
            stride /= 2.0;
            for x in [best.0 - stride, best.0 + stride] {
                let point = self.at(x.max(self.ends.0).min(self.ends.1));
                if point.1.is_finite() && sign * point.1 > sign * best.1 {
                    best = point;
                }
            }
            if round == HALVINGS / 2 {
                halfway = best.1;
            }
        }
        self.watch(start.1, halfway, best.1);
        best
    }

    /// Closes in on the edge of a gap, or on the steepest place, between two points.
    fn narrow(&mut self, mut left: Point, mut right: Point) -> (Point, Point) {
        let size = |left: Point, right: Point| if left.1.is_finite() { left.1 } else { right.1 };
        let (start, mut halfway) = (size(left, right), 0.0);
        for round in 0..HALVINGS {
            let middle = self.at(left.0 / 2.0 + right.0 / 2.0);
            let is_on_left = if left.1.is_finite() && right.1.is_finite() {
                !middle.1.is_finite() || (middle.1 - left.1).abs() > (right.1 - middle.1).abs()
            } else {
                middle.1.is_finite() != left.1.is_finite()
            };
            *(if is_on_left { &mut right } else { &mut left }) = middle;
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
            let rise = (next.1 - last.1).abs();
            let is_edge = last.1.is_finite() != next.1.is_finite();
            if is_edge || rise.is_finite() && rise > 0.02 * self.height {
                let (left, right) = self.narrow(last, next);
                let remains = (right.1 - left.1).abs();
                if !remains.is_finite() || remains > 0.1 * rise {
                    points.extend([left, (left.0, f64::NAN), right]);
                }
                // The search stopped at a hole, whose far side is still to be found.
                if !is_edge && !right.1.is_finite() {
                    points.push(self.narrow(right, next).1);
                }
            }
        }
        points.push(next);
    }
}

/// Inserts by hand, since a sorting routine would be a tenth of this crate's wasm.
fn insert(points: &mut Vec<Point>, point: Point) {
    points.insert(points.partition_point(|other| other.0 < point.0), point);
}

impl Curve {
    pub fn sample(function: &dyn Fn(f64) -> f64, min: f64, max: f64) -> Self {
        let mut sampler = Sampler { function, ends: (min, max), height: 0.0, has_pole: false };
        let (mut even, mut heights) = (Vec::new(), Vec::new());
        for index in 0..=INTERVALS {
            let along = index as f64 / INTERVALS as f64;
            let point = sampler.at(crate::decimal::sum(min * (1.0 - along), max * along));
            even.push(point);
            if point.1.is_finite() {
                insert(&mut heights, (point.1, 0.0));
            }
        }
        let ranked = |rank: usize| heights.get(rank).map_or(0.0, |height| height.0);
        let tail = heights.len() / 10;
        let (low, high) = (ranked(tail), ranked(heights.len().saturating_sub(tail + 1)));
        sampler.height = high - low;

        let mut found = even.clone();
        let stride = (max - min) / INTERVALS as f64;
        for (index, &point) in even.iter().enumerate() {
            let beside =
                [index.wrapping_sub(1), index + 1].map(|it| even.get(it).unwrap_or(&point).1);
            for sign in [1.0, -1.0] {
                let drops = beside.map(|other| sign * (point.1 - other));
                if drops[0] >= 0.0
                    && drops[1] >= 0.0
                    && drops[0] + drops[1] > 0.0
                    && point.1.is_finite()
                {
                    insert(&mut found, sampler.climb(point, sign, stride));
                }
            }
        }
        let mut points = Vec::new();
        for point in found {
            sampler.join(&mut points, point);
        }

        let finite = points.iter().map(|point| (point.1, point.1)).filter(|it| it.0.is_finite());
        let mut extent = finite.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)));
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

    /// The unbroken runs of the curve inside the axes, as fractions of each.
    pub fn strokes(&self, x: Axis, y: Axis) -> Vec<Vec<(f64, f64)>> {
        let mut strokes: Vec<Vec<Point>> = Vec::new();
        let mut is_down = false;
        for pair in self.points.windows(2) {
            let [a, b] = [pair[0], pair[1]].map(|it| (x.fraction(it.0), y.fraction(it.1)));
            let side = |point: Point| i32::from(point.1 > 1.0 + 1e-6) - i32::from(point.1 < -1e-6);
            if !(a.1 - b.1).is_finite() || side(a) * side(b) == 1 {
                is_down = false;
                continue;
            }
            let cut = |point: Point| {
                let height = point.1.clamp(0.0, 1.0);
                let along = (height - a.1) / (b.1 - a.1);
                (if side(point) == 0 { point.0 } else { a.0 + along * (b.0 - a.0) }, height)
            };
            match strokes.last_mut() {
                Some(stroke) if is_down => stroke.push(cut(b)),
                _ => strokes.push(vec![cut(a), cut(b)]),
            }
            is_down = side(b) == 0;
        }
        strokes
    }
}
