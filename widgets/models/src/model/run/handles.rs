//! The handles of a run's dragged shapes: where they are, and what pulling one sets.

use carom_physics::Vector;
use carom_widgets_core::authored::History;
use carom_widgets_core::message::Travel;
use carom_widgets_core::moment::Moment;
use carom_widgets_core::scene::{Handle, Scene};

use super::pull::Search;
use super::{CURVE_POINTS, ROUGH_POINTS, Run};
use crate::model::budget::{Budget, PICTURE_WORK};
use crate::model::framing::Framing;
use crate::model::paint::{self, Painter};
use crate::model::shape::{Drag, Kind, Shape};

impl Run {
    /// The view holds still during a drag, until a handle is pulled out of it.
    pub(super) fn has_handles_within(&self, framing: &Framing) -> bool {
        self.plan.shapes.iter().all(|shape| {
            let Some(drag) = shape.drag.as_ref().filter(|drag| drag.is_at_start) else {
                return true;
            };
            self.anchors(shape, &self.values, None, framing)
                .get(drag.anchor)
                .is_none_or(|&at| framing.holds(at))
        })
    }

    /// Where a handle could be on the first of a shape's figures, if the givens had these `values`.
    pub(in crate::model) fn anchors(
        &self,
        shape: &Shape,
        values: &[f64],
        seconds: Option<f64>,
        framing: &Framing,
    ) -> Vec<Vector> {
        let system = &self.plan.system;
        let mut slots = match seconds {
            _ if values == self.values => self.solution.at(seconds.unwrap_or(self.span()[0])),
            Some(seconds) => system.solve(values).at(seconds),
            None => system.at_start(values),
        };
        let mut anchors = Vec::new();
        // A drag tries many values, so each gets a rough curve's share of the work.
        let mut budget = Budget::new(1, PICTURE_WORK / (CURVE_POINTS / ROUGH_POINTS) as u64);
        shape
            .repeat(0, &mut slots, &mut budget, &mut |slots, budget| {
                anchors = paint::anchors(&shape.figure(slots, ROUGH_POINTS, budget), framing);
            })
            .ok();
        anchors
    }

    fn handle_place(
        &self,
        shape: &Shape,
        drag: &Drag,
        values: &[f64],
        moment: Moment,
        framing: &Framing,
    ) -> Vector {
        // The givens have yet to move such a shape at the start, so its handle is then where it ends up.
        let clock = moment.clock();
        let seconds = if clock.is_at_start() { f64::MAX } else { clock.seconds() };
        let seconds = (!drag.is_at_start).then_some(seconds);
        let anchors = self.anchors(shape, values, seconds, framing);
        anchors.get(drag.anchor).copied().unwrap_or(Vector::new(f64::NAN, f64::NAN))
    }

    /// Each shape that is dragged by its start, faintly and as it was then, so that its handle holds something.
    pub(super) fn add_ghosts(&self, painter: &mut Painter) {
        for shape in &self.plan.shapes {
            let Some(drag) = shape.drag.as_ref().filter(|drag| drag.is_at_start) else { continue };
            let is_free =
                |&given: &usize| painter.moment.can_set(&self.plan.system.givens[given].name);
            let mut figures = Vec::new();
            if !painter.moment.clock().is_at_start() && drag.givens.iter().any(is_free) {
                shape
                    .figures(
                        &mut self.solution.at(self.span()[0]),
                        &mut Budget::new(1, PICTURE_WORK),
                        CURVE_POINTS,
                        &mut figures,
                    )
                    .ok();
            }
            painter.ghosts(&figures);
        }
    }

    pub(super) fn add_handles(&self, scene: &mut Scene, moment: Moment) {
        for (index, shape) in self.plan.shapes.iter().enumerate() {
            let Some(drag) = &shape.drag else { continue };
            let at = self.handle_place(shape, drag, &self.values, moment, &self.framing);
            let name = |&given: &usize| self.plan.system.givens[given].name.as_str();
            let sets: Vec<_> =
                drag.givens.iter().map(|it| (name(it), Travel::Authored(index))).collect();
            let could_hide_it =
                matches!(shape.kind, Kind::Ball | Kind::Block | Kind::Arrow) && drag.anchor == 0;
            let tone =
                [shape.tone.as_str(), if could_hide_it { " model-small" } else { "" }].concat();
            if (at.x + at.y).is_finite() {
                scene.handle(
                    Handle { name: "shape", tone: &tone, at, origin: at, is_tip: false },
                    &sets,
                );
            }
        }
    }

    /// As [`History::pull`].
    pub(super) fn pulled(
        &self,
        handle: usize,
        target: Vector,
        moment: Moment,
    ) -> Vec<(usize, f64)> {
        let Some(shape @ Shape { drag: Some(drag), .. }) = self.plan.shapes.get(handle) else {
            return Vec::new();
        };
        let givens = &self.plan.system.givens;
        let free: Vec<_> =
            drag.givens.iter().copied().filter(|&it| moment.can_set(&givens[it].name)).collect();
        let place = |tried: &[f64]| {
            let mut values = self.values.clone();
            free.iter().zip(tried).for_each(|(&given, &value)| values[given] = value);
            self.handle_place(
                shape,
                drag,
                &values,
                moment,
                self.grabbed.as_ref().unwrap_or(&self.framing),
            )
        };
        let spans = free.iter().map(|&given| givens[given].span).collect();
        let present: Vec<_> = free.iter().map(|&given| self.values[given]).collect();
        let best = Search { spans, place: &place, target }.best(&present, drag.is_at_start);
        free.iter().copied().zip(best).collect()
    }
}
