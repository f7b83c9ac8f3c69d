//! One run of the carts, on a track whose middle is where they touch. Lengths are in metres.

use carom_physics::{Carts, CartsOutcome, Vector};
use carom_widgets_core::model::Conditions;
use carom_widgets_core::scene::RIGHT;

use super::spec;
use crate::course::Course;
use crate::pair::Pair;
use crate::scale::{arrow_scale, body_scale};

/// As much of the track as is in view.
pub(super) const TRACK_LENGTH: f64 = 8.0;
/// How far from the middle a cart's centre may start.
const ROOM_BEFORE: f64 = 2.6;
pub(super) const LONGEST_ARROW: f64 = 1.6;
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
        let scale = arrow_scale(LONGEST_ARROW, staged.fastest());
        // Both a cart and its arrow stay in view.
        let room_after = [0, 1].map(|body| {
            let reach = (staged.after[body].length() * scale).max(widths[body] / 2.0);
            RIGHT * (TRACK_LENGTH / 2.0 - reach - 0.15)
        });
        let course = Course::new(staged, meeting, [RIGHT * ROOM_BEFORE; 2], room_after);
        Self { carts, outcome, ground: pair(&carts, &outcome), frame, widths, course }
    }

    pub(super) fn seen(&self) -> Pair {
        self.ground.seen_from(self.frame)
    }
}
