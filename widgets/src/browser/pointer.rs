//! Dragging a handle, and pointing at a plot.

use carom_physics::Vector;
use web_sys::{Element, PointerEvent};

use super::dom;
use super::host::Host;
use crate::scene::WIDTH;
use crate::spec::Domain;
use crate::state::{Action, GUESS, Grip};

#[derive(Clone)]
pub(super) struct Drag {
    pointer: i32,
    grip: Grip,
    /// The layer of handles, which covers the scene exactly.
    layer: Element,
    /// From the pointer to the handle's centre, so that taking hold moves nothing.
    slack: Vector,
}

fn centre(element: &Element) -> (Vector, f64) {
    let rect = element.get_bounding_client_rect();
    (Vector::new(rect.x() + rect.width() / 2.0, rect.y() + rect.height() / 2.0), rect.width())
}

impl Host {
    pub(super) fn pointer(
        &mut self,
        kind: &str,
        event: &PointerEvent,
        target: &Element,
    ) -> Option<()> {
        let at = Vector::new(event.client_x().into(), event.client_y().into());
        if let Some(drag) = self.drag.clone() {
            return (drag.pointer == event.pointer_id())
                .then(|| self.continue_drag(kind, event, at, &drag))?;
        }
        match (kind, self.action_of(target)?) {
            ("pointerdown", Action::Drag(grip)) if event.button() == 0 => {
                target.set_pointer_capture(event.pointer_id()).ok();
                let (layer, slack) = (target.parent_element()?, centre(target).0 - at);
                self.drag = Some(Drag { pointer: event.pointer_id(), grip, layer, slack });
                let state = self.model.simulation()?;
                (state.held, state.playing) = (Some(state.values.clone()), false);
            }
            // A finger that comes down may be starting to scroll, so only a tap or a slide counts.
            ("click" | "pointermove", Action::Point) => {
                let (middle, width) = centre(target);
                self.model.point(
                    Some((at.x - middle.x) / width + 0.5),
                    kind == "click" || event.buttons() == 1,
                );
            }
            ("pointerout", Action::Point) => self.model.point(None, false),
            _ => return None,
        }
        Some(())
    }

    fn continue_drag(
        &mut self,
        kind: &str,
        event: &PointerEvent,
        at: Vector,
        drag: &Drag,
    ) -> Option<()> {
        let (state, (width, height)) = (self.model.simulation()?, dom::viewport()?);
        let in_window = (0.0..width).contains(&at.x) && (0.0..height).contains(&at.y);
        match kind {
            "pointerout" | "pointerdown" => return None,
            "pointermove" if in_window && event.buttons() != 0 => {
                let (middle, size) = centre(&drag.layer);
                let offset = (at + drag.slack - middle) * (WIDTH / size);
                state.drag(drag.grip, Vector::new(offset.x, -offset.y));
            }
            _ => {
                let index = drag.grip.first.index();
                let is_moved = state.held.take().is_some_and(|held| held != state.values);
                self.drag = None;
                if is_moved
                    && index != GUESS
                    && state.spec().parameters[index].domain != Domain::Probe
                {
                    self.replay();
                }
            }
        }
        Some(())
    }
}
