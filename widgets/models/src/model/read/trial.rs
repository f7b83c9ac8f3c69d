//! Drawing a model at its defaults and at the ends of its ranges, and explaining what is left out.

use carom_physics::Vector;
use carom_quantities::Given;
use carom_widgets_core::authoring::phrases::Flaw;
use carom_widgets_core::authoring::{Place, Problem};

use super::Lines;
use super::shape::Sketch;
use crate::model::budget::{Budget, MOST_SHAPES, Shortfall};
use crate::model::run::{CURVE_POINTS, MOST_SAMPLES, Run};
use crate::model::shape::Figure;
use crate::model::swings::{self, FAITHFUL_POINTS};
use crate::model::trail::MOST_TRAILS;
use crate::system::System;

/// A prime, so that a wave which fits the drawn points exactly does not fit these too.
const PROBING_POINTS: usize = 1009;
/// A curve is measured at this size, where ripples too small to mislead are no swings.
const PROBING_SIZE: f64 = 20.0;
const LESS_WORK: &str = "use fewer terms in its sums, or repeat it fewer times";

/// The defaults, and then the ends of the ranges, together and one at a time.
fn set_ups(system: &System) -> Vec<Vec<f64>> {
    let defaults = system.defaults();
    let ends = |end: fn(&Given) -> f64| system.givens.iter().map(end).collect();
    let mut set_ups = vec![defaults.clone(), ends(|it| it.span.min), ends(|it| it.span.max)];
    for (index, given) in system.givens.iter().enumerate().filter(|it| it.1.varies()) {
        for end in [given.span.min, given.span.max] {
            let mut values = defaults.clone();
            values[index] = end;
            if !set_ups.contains(&values) {
                set_ups.push(values);
            }
        }
    }
    set_ups
}

/// Draws the start of each set-up. Gives the notes, or the error.
pub(super) fn try_shapes(
    sketches: &[(usize, Sketch)],
    system: &System,
    lines: &Lines,
) -> Result<Vec<Problem>, Problem> {
    let mut notes = Vec::new();
    let mut is_slow = false;
    for (index, values) in set_ups(system).iter().enumerate() {
        let is_default = index == 0;
        let mut slots = system.at_start(values);
        let mut budget = Budget::for_picture();
        // One slow picture is enough to wait for. After it, shapes are only counted.
        let points = if is_slow { 0 } else { CURVE_POINTS };
        for (line, sketch) in sketches {
            let text = lines[*line].1;
            let problem =
                |token, message: &str, hint: &str| Flaw::new(token, message, hint).at(*line, text);
            let mut figures = Vec::new();
            let outcome = sketch.shape.figures(&mut slots, &mut budget, points, &mut figures);
            let note = match outcome {
                Err(Shortfall::Shapes) => {
                    let message =
                        format!("this takes the drawing past its limit of {MOST_SHAPES} shapes");
                    let hint =
                        "repeat it fewer times, at the ends of the sliders too, or draw a `curve`";
                    return Err(problem(sketch.repeat, &message, hint));
                }
                Err(_) if is_default => {
                    let message = "this takes the drawing past its limit of work";
                    return Err(problem(text, message, LESS_WORK));
                }
                Err(_) => {
                    is_slow = true;
                    let message = "at the end of a slider, this takes the drawing past its limit of work, and only part is drawn";
                    problem(text, message, &format!("narrow the slider's range, or {LESS_WORK}"))
                }
                Ok(()) if sketch.shape.has_trail && figures.len() > MOST_TRAILS => {
                    let message = format!("only {MOST_TRAILS} repeats of a shape leave trails");
                    let hint = "draw those that need a trail on a line of their own";
                    problem(sketch.repeat, &message, hint)
                }
                Ok(()) if is_default && is_too_wavy(&figures, &mut slots) => {
                    let message = "this curve swings too often to be drawn faithfully";
                    problem(text, message, "draw a shorter stretch of it")
                }
                Ok(()) => continue,
            };
            if notes.iter().all(|it: &Problem| it.place != note.place) {
                notes.push(note);
            }
            if outcome.is_err() {
                break;
            }
        }
    }
    Ok(notes)
}

/// Whether the last of one shape's `figures` is a curve with too few points. The `slots` are its own.
fn is_too_wavy(figures: &[Figure], slots: &mut Vec<f64>) -> bool {
    let Some(drawn) = figures.last().filter(|it| it.shape.sweep.is_some()) else { return false };
    let points = drawn.shape.figure(slots, PROBING_POINTS, &mut Budget::for_picture()).points;
    let scale = |part: fn(&Vector) -> f64| {
        let parts = || points.iter().map(part).filter(|it| it.is_finite());
        let (least, greatest) = (parts().fold(0.0, f64::min), parts().fold(0.0, f64::max));
        PROBING_SIZE / (greatest - least).max(1e-300)
    };
    let (across, up) = (scale(|it| it.x), scale(|it| it.y));
    let places: Vec<_> = points.iter().map(|it| Vector::new(it.x * across, it.y * up)).collect();
    swings::count(&places) * FAITHFUL_POINTS > drawn.points.len()
}

/// A note of what the author's own set-up leaves out as it runs.
pub(super) fn shortfall(run: &Run) -> Option<Problem> {
    let (message, hint) = match run.shortfall? {
        Shortfall::Shapes => (
            format!("during the run, the drawing passes its limit of {MOST_SHAPES} shapes"),
            "repeat shapes fewer times, or draw a `curve`",
        ),
        Shortfall::Work => (
            "drawing this run passes the limit of work, so only part is drawn".to_owned(),
            "use fewer terms in the sums of its graphs and shapes, or fewer trails",
        ),
        Shortfall::Samples => (
            format!("a graph or a trail swings too often to be drawn in {MOST_SAMPLES} points"),
            "shorten :time:, or the range that the graph runs along",
        ),
    };
    Some(Problem::new(Place::Name, message, hint))
}
