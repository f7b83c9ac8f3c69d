//! Whether two expressions agree at a set of points, and how they are related if not.

use super::ball::{Ball, Gap, Value};
use super::sample::Point;

/// What rounding a number to three figures can do.
const ROUGHLY: f64 = 0.01;

/// The values of a target and of a reader's expression, at each point where the target has one.
#[derive(Clone)]
pub(super) struct Comparison(Vec<Pair>);

#[derive(Clone, Copy)]
struct Pair {
    target: Ball,
    typed: Value,
    group: usize,
}

/// How many points tell each way.
#[derive(Default)]
struct Tally {
    /// The target is known well there.
    sharp: usize,
    /// Both are known well, and are equal. A vague value meets anything, so it proves nothing.
    agree: usize,
    both_zero: usize,
    differ: usize,
    /// Of those that differ, the ones that are out by little beside the target's usual size.
    near: usize,
    undefined: usize,
}

impl Tally {
    fn has_evidence(&self) -> bool {
        if self.sharp > 0 { self.agree * 10 >= self.sharp } else { self.both_zero > 0 }
    }
}

impl Comparison {
    pub(super) fn new(points: &[Point], target: &[Value], typed: &[Value]) -> Self {
        let pairs = points.iter().zip(target).zip(typed).filter_map(|((point, target), &typed)| {
            Some(Pair { target: target.ok()?, typed, group: point.group })
        });
        Self(pairs.collect())
    }

    fn tally(&self, fraction: f64) -> Tally {
        let mut tally = Tally::default();
        for Pair { target, typed, .. } in &self.0 {
            tally.sharp += usize::from(target.is_sharp());
            match *typed {
                Err(Gap::Unsure) => {}
                Err(Gap::Undefined) => tally.undefined += 1,
                Ok(typed) if !target.meets(typed, fraction) => {
                    tally.differ += 1;
                    tally.near += usize::from(
                        fraction > 0.0 && self.is_slight(target.minus(typed), fraction),
                    );
                }
                Ok(typed) if target.is_sharp() && typed.is_sharp() => tally.agree += 1,
                Ok(typed) => {
                    tally.both_zero += usize::from(target.may_be_zero() && typed.may_be_zero())
                }
            }
        }
        tally
    }

    /// Whether `miss` is within this `fraction` of the target at a quarter of the points.
    fn is_slight(&self, miss: Value, fraction: f64) -> bool {
        let size = miss.map_or(f64::INFINITY, |miss| miss.float().abs() / fraction);
        self.0.iter().filter(|pair| pair.target.float().abs() > size).count() * 4 >= self.0.len()
    }

    /// With a tolerance, a few points may miss slightly: near a root, any rounding is a large fraction.
    pub(super) fn agrees(&self, tolerance: f64) -> bool {
        let tally = self.tally(tolerance);
        let may_differ = tally.near.min(tally.agree / 10);
        tally.undefined == 0 && tally.differ <= may_differ && tally.has_evidence()
    }

    pub(super) fn agrees_roughly(&self) -> bool {
        self.agrees(ROUGHLY)
    }

    pub(super) fn agrees_where_defined(&self) -> bool {
        let tally = self.tally(0.0);
        tally.undefined > 0 && tally.differ == 0 && tally.agree > 0
    }

    pub(super) fn agrees_in_part(&self) -> bool {
        let tally = self.tally(0.0);
        tally.agree * 4 > tally.sharp
    }

    fn scaled(&self, factor: Ball) -> Self {
        let scale =
            |pair: &Pair| Pair { typed: pair.typed.and_then(|it| it.times(factor)), ..*pair };
        Self(self.0.iter().map(scale).collect())
    }

    pub(super) fn negated(&self) -> Self {
        self.scaled(Ball::ONE.negated())
    }

    /// With the typed values scaled to meet the target at one point.
    pub(super) fn without_factor(&self) -> Option<Self> {
        let mut ratios = self.0.iter().filter_map(|pair| pair.target.over(pair.typed.ok()?).ok());
        ratios.find(|ratio| ratio.is_sharp()).map(|ratio| self.scaled(ratio))
    }

    /// With both sides counted from the point of each group where they are known best.
    pub(super) fn without_constant(&self) -> Self {
        let mut pairs = Vec::new();
        for group in self.0.chunk_by(|one, next| one.group == next.group) {
            let known = group.iter().filter_map(|pair| Some((pair.target, pair.typed.ok()?)));
            let error = |(target, typed): (Ball, Ball)| target.error() + typed.error();
            let origin = known.reduce(|best, it| if error(it) < error(best) { it } else { best });
            let (target, typed) = origin.unwrap_or((Ball::ZERO, Ball::ZERO));
            pairs.extend(group.iter().filter_map(|pair| {
                let typed = pair.typed.and_then(|it| it.minus(typed));
                Some(Pair { target: pair.target.minus(target).ok()?, typed, group: pair.group })
            }));
        }
        Self(pairs)
    }
}
