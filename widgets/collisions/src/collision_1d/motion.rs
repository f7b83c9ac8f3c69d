//! One run of the carts, on a track whose middle is where they touch. Lengths are in metres.

use carom_physics::{Carts, CartsOutcome, Vector};
use carom_widgets_core::model::Conditions;
use carom_widgets_core::scene::RIGHT;

use super::spec;
use crate::course::Course;
use crate::pair::Pair;
use crate::scale::body_scale;

/// As much of the track as is in view.
pub(super) const TRACK_LENGTH: f64 = 8.0;
/// How far from the middle a cart's centre may start, and how far it may get afterwards, which
/// leaves room for its arrow.
const ROOM_BEFORE: f64 = 2.6;
const ROOM_AFTER: f64 = 2.7;
/// Between carts that never meet.
const GAP: f64 = 0.5;

pub(super) struct Motion {
    pub carts: Carts,
    pub outcome: CartsOutcome,
    pub ground: Pair,
    pub frame: usize,
    pub widths: [f64; 2],
    pub course: Course,
}

fn pair(carts: &Carts, outcome: &CartsOutcome) -> Pair {
    Pair {
        masses: [carts.m1, carts.m2],
        before: [RIGHT * carts.u1, RIGHT * carts.u2],
        after: [RIGHT * outcome.v1, RIGHT * outcome.v2],
        centre: RIGHT * outcome.v_cm,
        lost: outcome.ke_lost,
        drift: Vector::ZERO,
        collides: outcome.collides,
    }
}

impl Motion {
    pub(super) fn new(Conditions { values, staged, frame }: Conditions) -> Self {
        let carts = spec::carts(values);
        let outcome = carts.solve();
        let staged = spec::carts(staged);
        let staged = pair(&staged, &staged.solve()).seen_from(frame);
        let widths = staged.masses.map(|mass| 0.55 + 1.45 * body_scale(mass, staged.heaviest()));
        let gap = if staged.collides { 0.0 } else { GAP };
        let meeting = [RIGHT * -(widths[0] + gap), RIGHT * (widths[1] + gap)].map(|it| it * 0.5);
        let course =
            Course::new(staged, meeting, [RIGHT * ROOM_BEFORE; 2], [RIGHT * ROOM_AFTER; 2]);
        Self { carts, outcome, ground: pair(&carts, &outcome), frame, widths, course }
    }

    pub(super) fn seen(&self) -> Pair {
        self.ground.seen_from(self.frame)
    }
}
