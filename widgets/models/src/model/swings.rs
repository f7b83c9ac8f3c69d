//! How often a line turns back, which says how many points it needs.

use carom_physics::Vector;

/// So many points between one turn and the next look smooth.
pub(super) const SMOOTH_POINTS: usize = 16;
/// With fewer than this, the line that is drawn is not the formula's.
pub(super) const FAITHFUL_POINTS: usize = 4;
/// In the picture's units. A smaller wobble, such as rounding makes, is no swing.
const LEAST_SWING: f64 = 1.0;

/// The turns of a line through these `places` in a picture, along the axis that has more.
pub(super) fn count(places: &[Vector]) -> usize {
    let along = |axis: Vector| {
        let mut turns = 0;
        let mut heading = 1.0;
        let mut furthest = f64::NAN;
        for place in places {
            let position = place.dot(axis) * heading;
            if position < furthest - LEAST_SWING {
                turns += 1;
                heading = -heading;
                furthest = -position;
            } else {
                furthest = furthest.max(position);
            }
        }
        turns
    };
    along(Vector::new(1.0, 0.0)).max(along(Vector::new(0.0, 1.0)))
}
