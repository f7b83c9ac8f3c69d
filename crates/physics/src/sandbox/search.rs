//! When two pieces next strike.
//!
//! The distance from a point to a core is convex, so a gap never falls below `gap − approach·t − ½·bend·t²`. Each
//! step goes to where that bound reaches zero, and so never passes an impact, at any speed or spin.

use super::pair::{Pair, TOUCH_WORK, Touch};
use super::piece::Piece;

/// After this many steps, a search is put off until the run has caught up with it.
const MOST_STEPS: usize = 24;

pub(super) struct Search {
    pub from: f64,
    /// Nothing later than this matters.
    pub until: f64,
    /// A speed so low that it counts as rest.
    pub rest: f64,
}

impl Search {
    /// A time before which the pieces do not strike. It is the instant when they do, unless that is hard to find.
    pub(super) fn earliest(&self, first: &Piece, second: &Piece, work: &mut u64) -> f64 {
        *work += 1;
        let mut time = self.from + self.wait_for_circles(first, second);
        if time > self.from && first.half + second.half == 0.0 {
            return time;
        }
        for _ in 0..MOST_STEPS {
            if time > self.until {
                return f64::INFINITY;
            }
            let pair = Pair::at(first, second, time, self.rest);
            let mut step = f64::INFINITY;
            for touch in pair.touches() {
                *work += TOUCH_WORK;
                if pair.strikes(&touch) {
                    return time;
                }
                step = step.min(safe_step(&pair, &touch).max(wait_for_orbits(&pair, &touch)));
            }
            time = (time + step).max(time.next_up());
        }
        time
    }

    /// How long until the circles around the pieces meet, which is exact for discs.
    fn wait_for_circles(&self, first: &Piece, second: &Piece) -> f64 {
        let (one, other) = (first.state(self.from), second.state(self.from));
        let between = one.position.minus(other.position);
        let velocity = one.velocity.minus(other.velocity);
        let reach = first.reach() + second.reach();
        let excess = between.inner(between) - reach * reach;
        // Those that may be touching now are left to the closer look.
        if excess <= 2.0 * reach * first.skin.min(second.skin) {
            return 0.0;
        }
        let closing = -between.inner(velocity);
        let miss = between.cross(velocity);
        let discriminant = velocity.inner(velocity) * reach * reach - miss * miss;
        if closing <= 0.0 || discriminant <= 0.0 {
            return f64::INFINITY;
        }
        excess / (closing + discriminant.sqrt())
    }
}

/// How long the gap surely takes to close, or, if it is all but closed, to reach the floor of the skin.
fn safe_step(pair: &Pair, touch: &Touch) -> f64 {
    let is_open = touch.gap > if touch.approach > touch.gentle { pair.grain } else { pair.skin };
    // Pieces can start below the floor, or be wedged there. They may go a little deeper, but their cores never meet.
    let to_cores = (touch.gap + 0.95 * pair.thickness()).max(0.0);
    let below_floor = (0.02 * (touch.gap + 9.0 * pair.skin)).max(pair.grain).min(0.02 * to_cores);
    let room = if is_open { touch.gap } else { (touch.gap + pair.skin).max(below_floor) };
    let approach = if is_open || touch.approach > pair.noise {
        touch.approach
    } else {
        touch.approach.min(0.0)
    };
    let root = (approach * approach + 2.0 * touch.bend * room).sqrt();
    let step = if approach > 0.0 {
        2.0 * room / (approach + root)
    } else if touch.bend > 0.0 {
        (root - approach) / touch.bend
    } else {
        f64::INFINITY
    };
    step.min(1.0 / pair.poses[1 - touch.owner].piece.turning().abs())
}

/// How long until the end can reach the other piece, however both turn. This skips the turns of a distant rod.
fn wait_for_orbits(pair: &Pair, touch: &Touch) -> f64 {
    if touch.bend == 0.0 {
        return 0.0;
    }
    let (own, other) = (&pair.poses[touch.owner], &pair.poses[1 - touch.owner]);
    let (pivot, arm) = own.orbit(touch.end);
    let (outward, distance) = if other.piece.turning() == 0.0 {
        let (outward, distance, _) = other.towards(pivot);
        (outward, distance)
    } else {
        let offset = pivot.minus(other.state.position);
        (offset * (1.0 / offset.norm()), offset.norm() - other.piece.half)
    };
    let gap = distance - arm - own.piece.radius - other.piece.radius;
    let approach = other.state.velocity.minus(own.state.velocity).inner(outward);
    if gap < -pair.grain {
        0.0
    } else if approach > 0.0 {
        gap / approach
    } else {
        f64::INFINITY
    }
}
