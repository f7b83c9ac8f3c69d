//! What is chosen for an author once all of a drawing is known: colours, scales, the view and handles.

use std::sync::Arc;

use carom_physics::Vector;
use carom_quantities::Unit;
use carom_widgets_core::authored::History;
use carom_widgets_core::authoring::phrases::Flaw;

use super::shape::Sketch;
use super::terms::Axes;
use crate::model::Plan;
use crate::model::framing::Proportions;
use crate::model::graph::Side;
use crate::model::run::Run;
use crate::model::shape::{Drag, Kind, Shape};
use crate::system::{Role, System};

const BODY_TONES: [&str; 5] = ["tone-1", "tone-2", "tone-green", "tone-cm", "tone-orange"];
const ARROW_TONES: [&str; 4] = ["tone-green", "tone-orange", "tone-cm", "tone-2"];
/// An axis keeps its author's unit while its largest number is within these.
const HANDY: std::ops::Range<f64> = 0.05..1e5;
/// In the picture's units. A handle must move this far when a given crosses a tenth of its range.
const LEAST_TRAVEL: f64 = 1e-3;
/// A handle that goes less than this share of its way along an axis does not seem to move along it.
const ASIDE: f64 = 0.2;

/// Gives each arrow that is not to the drawing's own scale that of its dimension.
pub(super) fn gauges(sketches: &mut [(usize, Sketch)], Axes(axes): &Axes) {
    let metre = Unit::read("m", None).unwrap_or_default();
    let mut kinds: Vec<Unit> = Vec::new();
    for (_, Sketch { shape, quantity, .. }) in sketches {
        let is_a_distance = |(axis, unit): &(usize, Unit)| {
            unit.has_dimension_of(
                axes[*axis].as_ref().or(axes[1 - axis].as_ref()).unwrap_or(&metre),
            )
        };
        if let Some((_, unit)) = quantity.iter().find(|it| !is_a_distance(it)) {
            shape.gauge =
                kinds.iter().position(|it| it.has_dimension_of(unit)).or(Some(kinds.len()));
            kinds.extend((shape.gauge == Some(kinds.len())).then(|| unit.clone()));
        }
    }
}

/// Bodies and curves take colours in turn, and arrows one for each dimension.
pub(super) fn tones(sketches: &mut [(usize, Sketch)]) {
    let chosen: Vec<_> = sketches.iter().map(|it| it.1.shape.tone.clone()).collect();
    let free = |tones: &[&'static str]| {
        let unused = tones.iter().filter(|tone| !chosen.iter().any(|it| it == *tone));
        unused.chain(tones).copied().collect::<Vec<_>>().into_iter().cycle()
    };
    let (mut bodies, mut areas) = (free(&BODY_TONES), free(&BODY_TONES));
    let gauged = sketches.iter().filter_map(|it| it.1.shape.gauge).max().map_or(0, |it| it + 1);
    let mut arrows = ARROW_TONES.into_iter().cycle().skip(gauged);
    for shape in sketches.iter_mut().map(|it| &mut it.1.shape).filter(|it| it.tone.is_empty()) {
        let tone = match (shape.kind, shape.gauge) {
            (_, Some(gauge)) => Some(ARROW_TONES[gauge % ARROW_TONES.len()]),
            (Kind::Arrow, _) => arrows.next(),
            (Kind::Ball | Kind::Block | Kind::Curve | Kind::Picture, _) => bodies.next(),
            (Kind::Area, _) => areas.next(),
            (Kind::Line | Kind::Angle | Kind::Rod | Kind::Spring, _) => Some("tone-lost"),
            _ => None,
        };
        tone.unwrap_or("tone-ink").clone_into(&mut shape.tone);
    }
}

pub(super) fn proportions(shapes: &[Shape], Axes(axes): &Axes) -> Proportions {
    match axes {
        [Some(x), Some(y)] if !x.has_dimension_of(y) => Proportions::Unrelated,
        _ if shapes.iter().any(|it| it.sweep.is_some()) => Proportions::Readable,
        _ => Proportions::Equal,
    }
}

/// Runs the author's own set-up, and keeps its framing and its graphs' axes as those to come back to.
pub(super) fn home(plan: &mut Plan) -> Run {
    let run = Run::new(Arc::new(plan.clone()), &plan.system.defaults(), None);
    plan.home = Some(run.framing.clone());
    let settle = |side: &mut Side, extent: [f64; 2]| {
        side.home = extent;
        let size = extent[0].abs().max(extent[1].abs());
        if !side.is_exact && !HANDY.contains(&side.unit.from_si(size).abs()) {
            side.unit = side.unit.for_size(size, &plan.system.givens);
        }
    };
    for (graph, traces) in plan.graphs.iter_mut().zip(&run.traces) {
        settle(&mut graph.across, traces.extents[0]);
        settle(&mut graph.up, traces.extents[1]);
    }
    run
}

/// A `stop` may be only a guard, as against a crash. It is more if the author's own `run` ends
/// at it, or if a result is a time.
pub(super) fn expects_stop(system: &System, run: &Run) -> bool {
    let is_time =
        |unit: &Unit| system.time.as_ref().is_some_and(|it| it.unit.has_dimension_of(unit));
    let mut results = system.variables.iter().filter(|it| it.role == Role::Result);
    system.can_stop() && results.any(|it| run.solution.ending().is_stop() || is_time(&it.unit))
}

/// Makes arrow keys move a handle their own way. It takes one of `strides` as each given grows.
fn aim_keys(drag: &mut Drag, strides: &[Vector]) {
    let mut headings: Vec<_> = strides.iter().map(|it| it.direction()).collect();
    if matches!(headings[..], [first, second] if first.x.abs() < second.x.abs() - ASIDE) {
        headings.reverse();
        drag.givens.reverse();
    }
    drag.is_reversed = [
        headings.first().is_some_and(|it| it.x < -ASIDE),
        headings.last().is_some_and(|it| it.y < -ASIDE),
    ];
}

/// Finds the point of a shape that its dragged givens move: as the run starts, or else later.
pub(super) fn handle<'a>(
    shape: &Shape,
    drag: &Drag,
    token: &'a str,
    system: &System,
    run: &Run,
) -> Result<Drag, Flaw<'a>> {
    let defaults = system.defaults();
    let [start, end] = run.span();
    for seconds in [None, Some(start / 2.0 + end / 2.0), Some(end)] {
        let anchors = run.anchors(shape, &defaults, seconds, &run.framing);
        let mut travels = vec![f64::MAX; anchors.len()];
        let mut strides = vec![Vec::new(); anchors.len()];
        for &given in &drag.givens {
            let span = system.givens[given].span;
            let mut values = defaults.clone();
            let nudge = span.step.max((span.max - span.min) / 10.0);
            let sign = if values[given] + nudge <= span.max { 1.0 } else { -1.0 };
            values[given] += sign * nudge;
            let moved = run.anchors(shape, &values, seconds, &run.framing);
            for (index, travel) in travels.iter_mut().enumerate() {
                let stride = moved.get(index).map_or(Vector::ZERO, |&it| it - anchors[index]);
                *travel = travel.min(stride.length().max(0.0));
                strides[index].push(stride * sign);
            }
        }
        let furthest = travels.iter().copied().fold(LEAST_TRAVEL, f64::max);
        let enough = if shape.sweep.is_some() { furthest } else { furthest / 2.0 };
        if let Some(anchor) = travels.iter().position(|&it| it >= enough) {
            let mut drag = Drag { anchor, is_at_start: seconds.is_none(), ..drag.clone() };
            aim_keys(&mut drag, &strides[anchor]);
            return Ok(drag);
        }
    }
    let message = format!("no point of this {} moves with `{token}`", shape.name);
    Err(Flaw::new(token, message, "put `drag` on a shape whose place or size depends on it"))
}
