//! Undoing an author's formulas: finding the givens that put a handle where the reader has it.

use carom_physics::Vector;
use carom_quantities::Span;

/// The values of up to two givens, each as a share of its range.
type Shares = [f64; 2];

const ROUNDS: usize = 6;
/// Of a range. A formula may step, so slopes are taken over a distance that can be seen.
const NUDGE: f64 = 0.005;
/// Keeps a given that hardly moves the handle from flying to the end of its range.
const DAMPING: f64 = 1e-4;
/// A survey tries this many values of each given.
const SURVEYED: u8 = 12;
/// In the picture's units.
const NEAR_ENOUGH: f64 = 0.3;

pub(super) struct Search<'a> {
    pub spans: Vec<Span>,
    /// Where the handle is with these values.
    pub place: &'a dyn Fn(&[f64]) -> Vector,
    pub target: Vector,
}

impl Search<'_> {
    /// The values that bring the handle nearest to the target, starting from the `present` ones.
    ///
    /// If values are cheap to try, it `surveys` their whole ranges too, as an angle that wraps needs.
    pub(super) fn best(&self, present: &[f64], surveys: bool) -> Vec<f64> {
        let mut start = [0.0; 2];
        for ((share, span), value) in start.iter_mut().zip(&self.spans).zip(present) {
            *share = (value - span.min) / (span.max - span.min);
        }
        let (mut best, distance) = self.descend(start);
        if surveys && distance > NEAR_ENOUGH {
            let (far, far_distance) = self.descend(self.survey(start));
            // A handle must not leap to another solution that is no better.
            if far_distance < distance - 4.0 * NEAR_ENOUGH {
                best = far;
            }
        }
        self.values(best)
    }

    fn values(&self, shares: Shares) -> Vec<f64> {
        let value = |(span, share): (&Span, f64)| span.min * (1.0 - share) + span.max * share;
        self.spans.iter().zip(shares).map(value).collect()
    }

    /// From the handle to the target.
    fn miss(&self, shares: Shares) -> Vector {
        self.target - (self.place)(&self.values(shares))
    }

    fn distance(&self, shares: Shares) -> f64 {
        self.miss(shares).length().min(f64::MAX)
    }

    fn survey(&self, start: Shares) -> Shares {
        let mut best = (start, f64::MAX);
        let rows = if self.spans.len() > 1 { SURVEYED } else { 0 };
        for first in 0..=SURVEYED {
            for second in 0..=rows {
                let shares = [first, second].map(|it| f64::from(it) / f64::from(SURVEYED));
                let distance = self.distance(shares);
                if distance < best.1 {
                    best = (shares, distance);
                }
            }
        }
        best.0
    }

    /// Gauss–Newton steps within the ranges, each halved until it helps.
    fn descend(&self, mut shares: Shares) -> (Shares, f64) {
        let mut distance = self.distance(shares);
        for _ in 0..ROUNDS {
            if distance < NEAR_ENOUGH {
                break;
            }
            let step = self.step(shares);
            let tried = [1.0, 0.5, 0.2].into_iter().find_map(|part| {
                let next = [0, 1].map(|axis| (shares[axis] + step[axis] * part).clamp(0.0, 1.0));
                Some((next, self.distance(next))).filter(|it| it.1 < distance - NEAR_ENOUGH / 100.0)
            });
            let Some(better) = tried else { break };
            (shares, distance) = better;
        }
        (shares, distance)
    }

    fn step(&self, shares: Shares) -> Shares {
        let miss = self.miss(shares);
        let slope = |axis: usize| {
            let Some(span) = self.spans.get(axis) else { return Vector::ZERO };
            let nudge = NUDGE.max(span.step / (span.max - span.min)).min(0.5);
            let nudge = if shares[axis] > 0.5 { -nudge } else { nudge };
            let mut nudged = shares;
            nudged[axis] += nudge;
            let slope = (miss - self.miss(nudged)) * (1.0 / nudge);
            // A given that is pressed against the end of its range leaves the work to the other.
            let is_stuck = shares[axis] == if slope.dot(miss) > 0.0 { 1.0 } else { 0.0 };
            if is_stuck { Vector::ZERO } else { slope }
        };
        let (a, b) = (slope(0), slope(1));
        let damping = DAMPING * (a.dot(a) + b.dot(b)) + f64::MIN_POSITIVE;
        let (aa, ab, bb) = (a.dot(a) + damping, a.dot(b), b.dot(b) + damping);
        let step = [bb * a.dot(miss) - ab * b.dot(miss), aa * b.dot(miss) - ab * a.dot(miss)];
        step.map(|it| Some(it / (aa * bb - ab * ab)).filter(|it| it.is_finite()).unwrap_or(0.0))
    }
}
