//! How long a run lasts on each side of its impact, and how fast it is shown.

use carom_physics::Vector;
use carom_widgets_core::clock::{Stretch, Timeline};
use carom_widgets_core::moment::Moment;
use carom_widgets_core::number;
use carom_widgets_core::scene::Scene;

/// What follows an impact is shown for at most this many times the approach.
const LONGEST_AFTERMATH: f64 = 1.4;
/// Motion that is more than this many times slower than the approach is sped up.
const SLOW_DRIFT: f64 = 8.0;
/// An approach takes as long to watch as this many metres would take, within these seconds.
const WATCHED_DISTANCE: f64 = 5.0;
const QUICKEST_APPROACH: f64 = 0.7;
const SLOWEST_APPROACH: f64 = 2.2;
/// In the reader's seconds. The flash has to fade.
const SHORTEST_AFTERMATH: f64 = 0.6;

#[derive(Clone, Copy)]
pub(crate) struct Pace {
    /// In the model's seconds. It is zero if there is no impact.
    before: f64,
    after: f64,
    /// The reader's seconds for the approach, or for the whole run if there is none.
    watched: f64,
    /// How many times time and arrows are magnified after the impact.
    pub boost: f64,
}

impl Pace {
    /// The bodies have room for so many seconds `before` the impact and `after` it, which may be
    /// endless. The fastest has this `speed`, and the impact slows things so many times.
    pub(crate) fn around_impact(before: f64, after: f64, speed: f64, slowdown: f64) -> Self {
        let before = finite(before);
        let boost = if slowdown > SLOW_DRIFT { number::round_down(slowdown / 1.5) } else { 1.0 };
        let boost = if (before * boost * LONGEST_AFTERMATH).is_finite() { boost } else { 1.0 };
        let after = after.min(LONGEST_AFTERMATH * before * boost).max(1e-6 * before);
        Self { before, after, watched: watched(speed), boost }
    }

    pub(crate) fn without_impact(seconds: f64, speed: f64) -> Self {
        Self { before: 0.0, after: finite(seconds), watched: 1.5 * watched(speed), boost: 1.0 }
    }

    pub(crate) fn start(self) -> f64 {
        -self.before
    }

    pub(crate) fn timeline(self) -> Timeline {
        let approach = Stretch { from: -self.before, to: 0.0, watched: self.watched };
        let aftermath = Stretch { from: 0.0, to: self.after, watched: self.watched };
        let stretches = if self.before == 0.0 {
            vec![aftermath]
        } else {
            let watched = self.watched * (self.after / self.boost / self.before);
            vec![approach, Stretch { watched: watched.max(SHORTEST_AFTERMATH), ..aftermath }]
        };
        Timeline { stretches, climax: 0.0 }
    }

    /// Says so in the picture, once time and arrows are magnified.
    pub(crate) fn announce_boost(self, moment: Moment, scene: &mut Scene) {
        if self.boost > 1.0 && moment.clock().is_past_climax() {
            let factor = number::given(self.boost, moment.wording.mark());
            scene.notice(&moment.wording.fill("time.boost", &[("factor", &factor)]));
        }
    }
}

/// Something that never moves is shown for a second.
fn finite(seconds: f64) -> f64 {
    if seconds.is_normal() && seconds > 0.0 { seconds } else { 1.0 }
}

/// Faster bodies look faster, within what an eye can follow.
fn watched(speed: f64) -> f64 {
    (WATCHED_DISTANCE / speed).clamp(QUICKEST_APPROACH, SLOWEST_APPROACH)
}

/// How long something at `place` takes to get as far as `room` from the middle, across or up.
pub(crate) fn time_to_edge(place: Vector, velocity: Vector, room: Vector) -> f64 {
    let along = |place: f64, velocity: f64, room: f64| match velocity {
        0.0 => f64::INFINITY,
        // Even a body that starts at the edge goes a little way.
        _ => (room - place * velocity.signum()).max(room / 4.0) / velocity.abs(),
    };
    along(place.x, velocity.x, room.x).min(along(place.y, velocity.y, room.y))
}
