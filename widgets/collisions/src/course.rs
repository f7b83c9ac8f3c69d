//! Where two bodies are as time passes. The impact is at time zero.

use carom_physics::Vector;

use crate::pace::{Pace, time_to_edge};
use crate::pair::Pair;

#[derive(Clone, Copy)]
pub(crate) struct Course {
    /// As the picture's frame of reference sees it.
    pub pair: Pair,
    /// The bodies' centres at time zero.
    pub meeting: [Vector; 2],
    pub pace: Pace,
}

impl Course {
    /// It lasts for as long as both bodies stay within their room, `before` the impact and `after` it.
    pub(crate) fn new(
        pair: Pair,
        meeting: [Vector; 2],
        before: [Vector; 2],
        after: [Vector; 2],
    ) -> Self {
        let time_in = |room: [Vector; 2], velocities: [Vector; 2]| {
            let [first, second] =
                [0, 1].map(|body| time_to_edge(meeting[body], velocities[body], room[body]));
            first.min(second)
        };
        let [speed, speed_after] =
            [pair.before, pair.after].map(|it| it[0].length().max(it[1].length()));
        let leaving = time_in(after, pair.after);
        let pace = match pair.collides {
            true => Pace::around_impact(
                time_in(before, pair.before.map(|it| -it)),
                leaving,
                speed,
                speed / speed_after,
            ),
            false => Pace::without_impact(leaving, speed),
        };
        Self { pair, meeting, pace }
    }

    pub(crate) fn places(&self, seconds: f64) -> [Vector; 2] {
        let velocities = if seconds > 0.0 { self.pair.after } else { self.pair.before };
        [0, 1].map(|body| self.meeting[body] + velocities[body] * seconds)
    }

    /// How far a ground that repeats every `pitch` has slid, if the frame is a moving one.
    pub(crate) fn ground_shift(&self, seconds: f64, pitch: f64) -> Vector {
        let slid = self.pair.drift * -seconds;
        let within = |length: f64| if length.is_finite() { libm::fmod(length, pitch) } else { 0.0 };
        Vector::new(within(slid.x), within(slid.y))
    }
}
