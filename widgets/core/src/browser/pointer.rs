//! What a mouse or a finger means: a press, a drag of a handle, or pointing at a surface.

use carom_physics::Vector;
use web_sys::{Element, PointerEvent};

use super::dom;
use crate::message::{Command, Control, Grip, Message};
use crate::scene::WIDTH;

/// A finger that has gone this many pixels sideways is not scrolling the page.
const SIDEWAYS: f64 = 8.0;
/// Two taps within this many milliseconds and pixels are one double tap.
const DOUBLE_TAP_TIME: f64 = 600.0;
const DOUBLE_TAP_DISTANCE: f64 = 24.0;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Phase {
    Down,
    Move,
    Out,
    End,
    Click,
}

#[derive(Default)]
pub(super) struct Pointer {
    hold: Option<Hold>,
    /// What the button under the pointer did as it went down. Taking the focus from an entry box
    /// starts a replay, which turns Play into Pause before the click arrives.
    aimed_at: Option<Command>,
    last_commit: Option<Tap>,
}

struct Hold {
    pointer: i32,
    /// What places are measured against.
    frame: Element,
    purpose: Purpose,
}

enum Purpose {
    /// `slack` leads from the pointer to the handle's centre, so that taking hold moves nothing.
    Drag {
        grip: Grip,
        slack: Vector,
    },
    /// A finger is down on a surface, and may be starting to scroll.
    Undecided {
        start: Vector,
    },
    Point,
}

#[derive(Clone, Copy)]
struct Tap {
    time: f64,
    place: Vector,
}

/// The element's centre in the window, and its width.
fn measure(element: &Element) -> (Vector, f64) {
    let rect = element.get_bounding_client_rect();
    (Vector::new(rect.x() + rect.width() / 2.0, rect.y() + rect.height() / 2.0), rect.width())
}

fn across(surface: &Element, place: Vector) -> f64 {
    let (middle, width) = measure(surface);
    ((place.x - middle.x) / width + 0.5).clamp(0.0, 1.0)
}

impl Pointer {
    pub(super) fn follow(
        &mut self,
        phase: Phase,
        event: &PointerEvent,
        target: &Element,
        control: Option<Control>,
    ) -> Option<Message> {
        let place = Vector::new(event.client_x().into(), event.client_y().into());
        if self.hold.is_some() && phase != Phase::Click {
            return self.continue_hold(phase, event, place);
        }
        // Committing rearranges the box, so a second tap would land on something else.
        if phase == Phase::Click && self.repeats_the_commit(event, place) {
            event.prevent_default();
            return None;
        }
        let mut hold = |frame: Element, purpose| {
            target.set_pointer_capture(event.pointer_id()).ok();
            self.hold = Some(Hold { pointer: event.pointer_id(), frame, purpose });
        };
        match (phase, control?) {
            (Phase::Down, _) if event.button() != 0 => None,
            (Phase::Down, Control::Handle(grip)) => {
                // The layer of handles covers the picture exactly.
                hold(
                    target.parent_element()?,
                    Purpose::Drag { grip, slack: measure(target).0 - place },
                );
                Some(Message::Grab)
            }
            (Phase::Down, Control::Surface) if event.pointer_type() == "touch" => {
                hold(target.clone(), Purpose::Undecided { start: place });
                None
            }
            (Phase::Down, Control::Surface) => {
                hold(target.clone(), Purpose::Point);
                Some(Message::Point(across(target, place)))
            }
            (Phase::Down, Control::Button(command)) => {
                self.aimed_at = Some(command);
                None
            }
            (Phase::Click, Control::Button(command)) => Some(self.press(command, event, place)),
            (Phase::Click, Control::Surface) => Some(Message::Point(across(target, place))),
            (Phase::Move, Control::Surface) => Some(Message::Hover(Some(across(target, place)))),
            (Phase::Out, Control::Surface) => Some(Message::Hover(None)),
            _ => None,
        }
    }

    fn repeats_the_commit(&self, event: &PointerEvent, place: Vector) -> bool {
        self.last_commit.is_some_and(|last| {
            event.time_stamp() - last.time < DOUBLE_TAP_TIME
                && (place - last.place).length() < DOUBLE_TAP_DISTANCE
        })
    }

    fn press(&mut self, command: Command, event: &PointerEvent, place: Vector) -> Message {
        let aimed_at = self.aimed_at.take();
        let is_by_key = event.detail() == 0;
        if is_by_key {
            return Message::Press(command);
        }
        if command == Command::Commit {
            self.last_commit = Some(Tap { time: event.time_stamp(), place });
        }
        let is_play_or_pause =
            |command: &Command| matches!(command, Command::Play | Command::Pause);
        let aimed_at = aimed_at.filter(|it| is_play_or_pause(it) && is_play_or_pause(&command));
        Message::Press(aimed_at.unwrap_or(command))
    }

    fn continue_hold(
        &mut self,
        phase: Phase,
        event: &PointerEvent,
        place: Vector,
    ) -> Option<Message> {
        let hold = self.hold.as_mut().filter(|hold| hold.pointer == event.pointer_id())?;
        let is_moving = phase == Phase::Move && event.buttons() != 0;
        match hold.purpose {
            _ if matches!(phase, Phase::Out | Phase::Down) => None,
            Purpose::Drag { grip, slack } if is_moving && dom::is_in_window(place.x, place.y) => {
                let (middle, width) = measure(&hold.frame);
                let offset = (place + slack - middle) * (WIDTH / width);
                Some(Message::Drag(grip, Vector::new(offset.x, -offset.y)))
            }
            Purpose::Undecided { start } if is_moving => {
                let moved = place - start;
                if moved.x.abs() < SIDEWAYS.max(moved.y.abs()) {
                    return None;
                }
                hold.purpose = Purpose::Point;
                Some(Message::Point(across(&hold.frame, place)))
            }
            Purpose::Point if is_moving => Some(Message::Point(across(&hold.frame, place))),
            _ => {
                self.hold = None;
                Some(Message::Release)
            }
        }
    }
}
