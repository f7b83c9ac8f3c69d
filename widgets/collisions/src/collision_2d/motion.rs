//! One run of the discs, on a table whose middle is where they touch. Lengths are in metres.

use carom_physics::{Discs, DiscsOutcome, Vector};
use carom_widgets_core::model::Conditions;
use carom_widgets_core::scene::UP;

use super::spec;
use crate::course::Course;
use crate::pair::Pair;
use crate::scale::{arrow_scale, body_scale};

/// As much of the table as is in view.
pub(super) const TABLE: Vector = Vector::new(8.0, 5.4);
pub(super) const LONGEST_ARROW: f64 = 1.7;
const LARGEST_RADIUS: f64 = 0.84;
const SMALLEST_RADIUS: f64 = 0.08;
/// Between discs that move as one, and so never meet.
const GAP: f64 = 0.3;

pub(super) struct Motion {
    pub discs: Discs,
    pub outcome: DiscsOutcome,
    pub ground: Pair,
    pub frame: usize,
    pub radii: [f64; 2],
    /// From the first disc to the second, as they touch.
    pub normal: Vector,
    pub course: Course,
}

fn pair(discs: &Discs, outcome: &DiscsOutcome) -> Pair {
    Pair {
        masses: [discs.m1, discs.m2],
        before: [discs.u1, discs.u2],
        after: [outcome.v1, outcome.v2],
        centre: outcome.v_cm,
        lost: outcome.ke_lost,
        drift: Vector::ZERO,
        collides: outcome.collides,
    }
}

impl Motion {
    pub(super) fn new(Conditions { values, staged, frame }: Conditions) -> Self {
        let discs = spec::discs(values);
        let outcome = discs.solve();
        // The offset moves the discs as it is dragged, since it has no arrow to show it.
        let staged = Discs { b: discs.b, ..spec::discs(staged) };
        let staged_outcome = staged.solve();
        let are_in_step = staged.u1 == staged.u2;
        // Discs that only graze still come together, and go on.
        let seen =
            Pair { collides: !are_in_step, ..pair(&staged, &staged_outcome).seen_from(frame) };

        let radii = seen
            .masses
            .map(|mass| (LARGEST_RADIUS * body_scale(mass, seen.heaviest())).max(SMALLEST_RADIUS));
        let (normal, gap) = if are_in_step { (-UP, GAP) } else { (staged_outcome.normal, 0.0) };
        let meeting = [normal * -(radii[0] + gap), normal * (radii[1] + gap)];
        let room = |margin: f64| TABLE * 0.5 - Vector::new(margin, margin);
        // The first disc has the offset's handle behind it, and afterwards each has an arrow ahead.
        let before = [room(radii[0] + 0.65), room(radii[1] + 0.15)];
        let scale = arrow_scale(LONGEST_ARROW, seen.fastest());
        let after = [0, 1].map(|body| {
            let reach = |component: f64| (component.abs() * scale).max(radii[body]) + 0.15;
            TABLE * 0.5 - Vector::new(reach(seen.after[body].x), reach(seen.after[body].y))
        });
        let course = Course::new(seen, meeting, before, after);
        Self { discs, outcome, ground: pair(&discs, &outcome), frame, radii, normal, course }
    }

    pub(super) fn seen(&self) -> Pair {
        self.ground.seen_from(self.frame)
    }

    /// Between their paths after a glancing blow on a resting disc, in degrees.
    pub(super) fn parting_angle(&self) -> Option<f64> {
        let [first, second] = self.ground.after;
        let turn = (first.angle() - second.angle()).abs();
        (self.discs.u2 == Vector::ZERO && self.discs.b != 0.0).then_some(turn.min(360.0 - turn))
    }

    /// Smooth discs that glance slide on, even with no bounce.
    pub(super) fn welds(&self) -> bool {
        self.discs.e == 0.0 && self.discs.b == 0.0 && self.outcome.collides
    }
}
