//! Where a shape has been: its whole path, faintly, and a bright tail that fades.

use carom_physics::Vector;
use carom_widgets_core::authored::watching_time;
use carom_widgets_core::markup::el;
use carom_widgets_core::scene::{Camera, Scene};

use super::budget::{Budget, MOST_SHAPES};
use super::framing::Framing;
use super::paint::{broken_line, places};
use super::shape::Shape;

/// How long a tail lasts, in the reader's seconds.
const TAIL_TIME: f64 = 1.6;
/// A tail is this many lines, each shorter than the last and laid over it.
const TAIL_LAYERS: u8 = 5;
/// The most repeats of one shape that leave trails.
pub(super) const MOST_TRAILS: usize = 40;

pub(super) struct Trail {
    tone: String,
    /// Which of its shape's repeats leaves it.
    repeat: usize,
    /// In the picture, one for each of the run's sampled moments. It has no value where the shape is not shown.
    pub places: Vec<Vector>,
    /// The `d` of its whole path.
    whole: String,
}

impl Trail {
    /// Those of all `shapes`, in a run that has these `samples` of its slots.
    pub(super) fn all(
        shapes: &[Shape],
        samples: &mut [Vec<f64>],
        framing: &Framing,
        budget: &mut Budget,
    ) -> Vec<Self> {
        let mut trails: Vec<Self> = Vec::new();
        for shape in shapes.iter().filter(|shape| shape.has_trail) {
            let first = trails.len();
            let mut repeats_in_use = 0;
            for (moment, slots) in samples.iter_mut().enumerate() {
                let is_full = trails.len() == first + MOST_TRAILS;
                budget.shapes = if is_full { repeats_in_use } else { MOST_SHAPES };
                let mut repeat = 0;
                let mut extend = |slots: &mut Vec<f64>, budget: &mut Budget| {
                    repeat += 1;
                    let figure = shape.figure(slots, 0, budget);
                    let found = trails[first..].iter().position(|it| it.repeat == repeat);
                    let index = found.map_or(trails.len(), |it| first + it);
                    if !figure.is_shown() || index == first + MOST_TRAILS {
                        return;
                    } else if found.is_none() {
                        let tone = shape.tone.clone();
                        trails.push(Self {
                            tone,
                            repeat,
                            places: Vec::new(),
                            whole: String::new(),
                        });
                        repeats_in_use = repeats_in_use.max(repeat);
                    }
                    let path = &mut trails[index].places;
                    path.resize(moment, Vector::new(f64::NAN, f64::NAN));
                    path.push(places(&figure, framing).pop().unwrap_or_default());
                };
                // Running out of shapes is meant, and the caller sees if the work ran out.
                shape.repeat(0, slots, budget, &mut extend).ok();
            }
        }
        for trail in &mut trails {
            trail.whole = broken_line(&trail.places).data(Camera::diagram(framing.height));
        }
        trails
    }

    /// `times` are those of the samples, and the run is shown at `now`.
    pub(super) fn draw(&self, scene: &mut Scene, times: &[f64], now: f64) {
        let [first, .., last] = *times else { return };
        let lasts = (last - first) * TAIL_TIME / watching_time(last - first);
        scene.grouped(&self.tone, &mut |scene| {
            scene.element(el("path.model-path").set("d", &self.whole));
            for layer in 1..=TAIL_LAYERS {
                let since = now - lasts * f64::from(layer) / f64::from(TAIL_LAYERS);
                scene.path("model-tail", broken_line(&self.between(times, since, now)));
            }
        });
    }

    fn between(&self, times: &[f64], since: f64, until: f64) -> Vec<Vector> {
        let after = |time: f64| times.partition_point(|&it| it <= time).min(self.places.len());
        let at = |time: f64| {
            let index = after(time).checked_sub(1)?;
            let (from, to) = (self.places[index], *self.places.get(index + 1)?);
            Some(from + (to - from) * ((time - times[index]) / (times[index + 1] - times[index])))
        };
        let inside = self.places.get(after(since)..after(until)).unwrap_or_default();
        at(since).into_iter().chain(inside.iter().copied()).chain(at(until)).collect()
    }
}
