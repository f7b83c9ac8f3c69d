//! Where bodies have been, and for a picture that cannot be played, where they will go.

use carom_physics::sandbox::Leg;
use carom_widgets_core::scene::{Path, Scene};

use super::Sight;

/// A trail has at most this many straight parts, and all trails together about so many.
const MOST_LEGS: usize = 24;
const ALL_LEGS: usize = 120;

struct Trail<'a> {
    /// Its body's place among the table's.
    index: usize,
    tone: &'a str,
    legs: &'a [Leg],
    /// How many of them to show.
    most: usize,
}

/// Calls `draw` for each body that leaves one.
fn each(sight: Sight, draw: &mut dyn FnMut(Trail)) {
    let Sight { run, moment, .. } = sight;
    let is_shown = moment.has_trails() && moment.shows("trails") && !moment.is_concealed();
    let Some(engine) = run.engine().filter(|_| is_shown) else { return };
    // The first disc of a gas comes just after the pieces.
    let count = run.table.bodies.len().min(run.ids.len() + 1);
    for index in (0..count).filter(|&index| !run.table.bodies[index].fixed) {
        let tone = run.ids.get(index).map_or("tone-2", |&id| sight.tone(id));
        let most = (ALL_LEGS / count).clamp(2, MOST_LEGS);
        draw(Trail { index, tone, legs: engine.legs(index), most });
    }
}

pub(super) fn behind(scene: &mut Scene, sight: Sight) {
    each(sight, &mut |Trail { index, tone, legs, most }| {
        let begun = legs.partition_point(|leg| leg.time <= sight.elapsed);
        let recent = &legs[begun.saturating_sub(most)..begun];
        let mut points: Vec<_> = recent.iter().map(|leg| leg.state.position).collect();
        points.push(sight.run.state(index, sight.elapsed).position);
        scene.path(&["sandbox-trail ", tone].concat(), Path::through(&points));
    });
}

/// The style sheet shows these only on paper and without scripts.
pub(super) fn ahead(scene: &mut Scene, sight: Sight) {
    each(sight, &mut |Trail { index, tone, legs, most }| {
        let rest = &legs[legs.partition_point(|leg| leg.time <= sight.elapsed)..];
        let mut points = vec![sight.run.state(index, sight.elapsed).position];
        points.extend(rest.iter().take(most).map(|leg| leg.state.position));
        if rest.len() < most {
            points.push(sight.run.state(index, f64::INFINITY).position);
        }
        scene.path(&["sandbox-trail dashed ", tone].concat(), Path::through(&points));
    });
}
