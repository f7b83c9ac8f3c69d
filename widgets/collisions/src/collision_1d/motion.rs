//! One run of the carts.

use carom_physics::{Carts, CartsOutcome, Vector};
use carom_widgets_core::model::Conditions;
use carom_widgets_core::scene::RIGHT;

use super::spec;
use crate::pair::Pair;

pub(super) struct Motion {
    pub carts: Carts,
    pub outcome: CartsOutcome,
    pub ground: Pair,
    pub frame: usize,
    /// The pair that places things in the picture, as its frame sees it.
    pub staged: Pair,
}

fn pair(carts: &Carts, outcome: &CartsOutcome) -> Pair {
    Pair {
        masses: [carts.m1, carts.m2],
        before: [RIGHT * carts.u1, RIGHT * carts.u2],
        after: [RIGHT * outcome.v1, RIGHT * outcome.v2],
        centre: RIGHT * outcome.v_cm,
        lost: outcome.ke_lost,
        drift: Vector::ZERO,
    }
}

impl Motion {
    pub(super) fn new(Conditions { values, staged, frame }: Conditions) -> Self {
        let carts = spec::carts(values);
        let outcome = carts.solve();
        let staged = spec::carts(staged);
        let staged = pair(&staged, &staged.solve()).seen_from(frame);
        Self { carts, outcome, ground: pair(&carts, &outcome), frame, staged }
    }

    pub(super) fn seen(&self) -> Pair {
        self.ground.seen_from(self.frame)
    }
}
