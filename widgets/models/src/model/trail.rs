//! Where a shape has been: its whole path, faintly, and a bright tail that fades.

use carom_physics::Vector;
use carom_widgets_core::authored::watching_time;
use carom_widgets_core::markup::el;
use carom_widgets_core::scene::{Camera, Scene};

use super::framing::Framing;
use super::paint::{broken_line, places};
use super::shape::{Figure, Shape};

/// How long a tail lasts, in the reader's seconds.
const TAIL_TIME: f64 = 1.6;
/// A tail is this many lines, each shorter than the last and laid over it.
const TAIL_LAYERS: u8 = 5;
/// The most repeats of one shape that leave trails.
const MOST_TRAILS: usize = 40;

pub(super) struct Trail {
    tone: String,
    /// In the picture, one for each of the run's sampled moments.
    places: Vec<Vector>,
    /// The `d` of its whole path.
    whole: String,
}

/// The point of a figure that leaves the trail.
fn tip(figure: &Figure, framing: &Framing) -> Vector {
    places(figure, framing).pop().unwrap_or_default()
}

/// Each repeat's tip.
fn tips(shape: &Shape, slots: &mut Vec<f64>, framing: &Framing) -> Vec<Vector> {
    let mut tips = Vec::new();
    shape.repeat(0, slots, &mut { MOST_TRAILS }, &mut |slots| {
        tips.push(tip(&shape.figure(slots, 0), framing));
    });
    tips
}

impl Trail {
    /// Those of all `shapes`, in a run that has these `samples` of its slots.
    pub(super) fn all(shapes: &[Shape], samples: &mut [Vec<f64>], framing: &Framing) -> Vec<Self> {
        let mut trails: Vec<Self> = Vec::new();
        for shape in shapes.iter().filter(|shape| shape.has_trail) {
            let first = trails.len();
            for (moment, slots) in samples.iter_mut().enumerate() {
                for (repeat, tip) in tips(shape, slots, framing).into_iter().enumerate() {
                    if trails.len() == first + repeat {
                        let tone = shape.tone.clone();
                        trails.push(Self { tone, places: Vec::new(), whole: String::new() });
                    }
                    let places = &mut trails[first + repeat].places;
                    places.resize(moment, Vector::new(f64::NAN, f64::NAN));
                    places.push(tip);
                }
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
