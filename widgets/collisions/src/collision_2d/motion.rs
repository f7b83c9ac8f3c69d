//! One run of the discs.

use carom_physics::{Discs, DiscsOutcome, Vector};
use carom_widgets_core::model::Conditions;

use super::spec;
use crate::pair::Pair;

/// How much of the approach is left in the picture that a reader first sees.
pub(super) const OPENING: f64 = 0.4;

pub(super) struct Motion {
    pub discs: Discs,
    pub outcome: DiscsOutcome,
    pub ground: Pair,
    pub frame: usize,
    pub staged: Discs,
}

pub(super) fn pair(discs: &Discs, outcome: &DiscsOutcome) -> Pair {
    Pair {
        masses: [discs.m1, discs.m2],
        before: [discs.u1, discs.u2],
        after: [outcome.v1, outcome.v2],
        centre: outcome.v_cm,
        lost: outcome.ke_lost,
        drift: Vector::ZERO,
    }
}

/// How many times longer than the approach it takes the slower disc to leave the picture.
pub(super) fn departure(pair: Pair) -> f64 {
    let speeds = pair.after.iter().map(|velocity| velocity.length()).filter(|&speed| speed > 0.0);
    (pair.fastest() / speeds.fold(pair.fastest(), f64::min)).min(2.5)
}

impl Motion {
    pub(super) fn new(Conditions { values, staged, frame }: Conditions) -> Self {
        let discs = spec::discs(values);
        let outcome = discs.solve();
        Self { discs, outcome, ground: pair(&discs, &outcome), frame, staged: spec::discs(staged) }
    }

    pub(super) fn seen(&self) -> Pair {
        self.ground.seen_from(self.frame)
    }

    /// Smooth discs that glance slide on, even with no bounce.
    pub(super) fn welds(&self) -> bool {
        self.discs.e == 0.0 && self.discs.b == 0.0 && self.outcome.collides
    }
}
