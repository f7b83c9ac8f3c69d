//! One run of the rod. Lengths are in rod lengths, from where its centre is at the impact.

use carom_physics::{Rod, RodOutcome, Vector};
use carom_widgets_core::model::Conditions;
use carom_widgets_core::scene::{Pose, UP};

use super::spec;
use crate::pace::Pace;

/// How far its centre may go before the impact, and after it.
const DROP: f64 = 0.36;
const REBOUND: f64 = 0.2;
const HEADROOM: f64 = 0.48;
/// In radians. Further round, the rod might strike the peg again, which the model leaves out.
const MOST_TURN: f64 = 0.45;

#[derive(Clone, Copy)]
pub(super) struct Motion {
    pub rod: Rod,
    pub outcome: RodOutcome,
    /// The rod that places things in the picture, and what becomes of it.
    pub staged: Rod,
    pub staged_outcome: RodOutcome,
    pub pace: Pace,
    /// The point that angular momentum is taken about, from the peg.
    pub pivot: Vector,
}

impl Motion {
    pub(super) fn new(Conditions { values, staged, .. }: Conditions) -> Self {
        let rod = spec::rod(values);
        let staged = spec::rod(staged);
        let staged_outcome = staged.solve();
        let time_for =
            |rod: Rod, way: f64| (way * rod.length / rod.vy.abs()).min(MOST_TURN / rod.omega.abs());
        let leaving = time_for(staged_outcome.after, REBOUND);
        let speed = 2.0 * staged.vy.abs().max(staged_outcome.u_before.abs());
        // Neither end may start above the picture.
        let clearance = HEADROOM / (staged.vy.abs() / staged.length + staged.omega.abs() / 2.0);
        let arriving = time_for(staged, DROP).min(clearance);
        let pace = match staged_outcome.collides {
            true => {
                Pace::around_impact(arriving, leaving, speed, leaving / arriving * (DROP / REBOUND))
            }
            false => Pace::without_impact(leaving, speed),
        };
        let pivot = Vector::new(values.get("pivot_x"), values.get("pivot_y"));
        Self { rod, outcome: rod.solve(), staged, staged_outcome, pace, pivot }
    }

    pub(super) fn pose(&self, seconds: f64) -> Pose {
        let rod = if seconds > 0.0 { self.staged_outcome.after } else { self.staged };
        Pose {
            turn: (rod.omega * seconds).to_degrees(),
            ..Pose::at(UP * (rod.vy * seconds / rod.length))
        }
    }
}
