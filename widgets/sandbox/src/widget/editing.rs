//! What dragging, keys, sliders and buttons do to the bodies. Each edit is to how the run starts.

use carom_physics::Vector;
use carom_widgets_core::control::Draft;
use carom_widgets_core::fault::Fault;
use carom_widgets_core::message::{Command, Control, Key, Message};
use carom_widgets_core::number;
use carom_widgets_core::scene::{RIGHT, UP};
use carom_widgets_core::widget::{Response, Widget};

use super::Sandbox;
use super::controls::{self, Action, Hold};
use super::placing::{self, Room};
use crate::piece::{Piece, Property};
use crate::script::{BODIES, CENTRE};
use crate::view::handles::knob_offset;

/// A key takes a body across the picture in about so many steps, and its velocity to a typical one.
const STEPS_ACROSS: f64 = 40.0;
const STEPS_TO_SPEED: f64 = 10.0;

const NO_ROOM: Fault = Fault::Rule("no_room");

impl Sandbox {
    /// Acts on a message that is [about the bodies](controls::is_own), unless it means nothing.
    pub(super) fn edit(&mut self, message: &Message) -> Option<Response> {
        match *message {
            Message::Press(Command::Own(number)) => self.act(Action::numbered(number)),
            Message::Focus(Control::Handle(grip)) => self.select(Hold::of(grip)?.id),
            Message::Key(Control::Handle(_), Key::Enter) => {
                self.unfold(BODIES, true);
            }
            Message::Key(Control::Handle(grip), key) => self.nudge(Hold::of(grip)?, key)?,
            Message::Grab => {
                self.before_drag = Some(self.player.simulation().edits.clone());
                self.player.update(Message::Grab);
                self.player.rewind();
            }
            Message::Drag(grip, place) => self.drag(Hold::of(grip)?, place),
            Message::Release => self.release()?,
            Message::Input(
                control @ (Control::Slider(field) | Control::Entry(field)),
                ref text,
            ) => {
                let property = controls::property(field)?;
                match control {
                    Control::Slider(_) => self.slide(property, number::read(text).ok()?),
                    _ => self.type_in(property, text),
                }
            }
            Message::Key(control, key) => {
                let property = controls::property(control.stepped_by(key)?)?;
                let (id, piece) = self.selection()?;
                let range = controls::range(self.run(), id, property);
                self.slide(property, range.after_key(property.shown(piece[property]), key)?);
            }
            Message::Settle(_) if self.draft.as_ref().is_none_or(|it| it.fault.is_none()) => {
                self.player.replay()
            }
            _ => return None,
        }
        Some(Response::CHANGED)
    }

    /// The selected piece, or else the first that can be edited.
    pub(crate) fn selection(&self) -> Option<(usize, Piece)> {
        let run = self.run();
        let editable = || run.present().filter(|it| run.plan.can_edit(it.0));
        let found = editable().find(|it| Some(it.0) == self.selected).or_else(|| editable().next());
        found.map(|(id, piece)| (id, *piece))
    }

    fn select(&mut self, id: usize) {
        if self.selected.replace(id) != Some(id) {
            self.draft = None;
        }
    }

    fn unfold(&mut self, panel: &'static str, is_open: bool) {
        self.player.update(Message::Fold { panel, is_open });
    }

    /// Puts `piece` in the place of the one with this `id`, unless that spoils a sound set-up.
    fn put(&mut self, id: usize, piece: Piece) -> Result<(), Fault> {
        let run = self.run();
        if !piece.is_removed && !Room::without(run, id).fits(&piece) {
            return Err(NO_ROOM);
        }
        let was_sound = run.motion.is_ok();
        let before = self.player.simulation().edits.clone();
        let mut edits = before.clone();
        edits.record(id, &piece, &run.authored);
        self.notice = None;
        self.player.simulation_mut().edits = edits;
        self.player.restage();
        // Only the gas can have failed to fit.
        if was_sound && self.run().motion.is_err() {
            self.player.simulation_mut().edits = before;
            self.player.restage();
            return Err(NO_ROOM);
        }
        Ok(())
    }

    fn put_or_say_why(&mut self, id: usize, piece: Piece) {
        self.select(id);
        if self.put(id, piece).is_err() {
            self.notice = Some("sandbox.blocked");
        }
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::Select(id) => {
                self.select(id);
                self.player.rewind();
            }
            Action::ToggleCentre => self.unfold(CENTRE, !self.player.moment().is_open(CENTRE)),
            Action::Add(kind) => match placing::welcome(self.run(), kind) {
                Some((id, piece)) => self.put_or_say_why(id, piece),
                None => self.notice = Some("sandbox.full"),
            },
            Action::Remove => {
                if let Some((id, piece)) = self.selection() {
                    self.put_or_say_why(id, Piece { is_removed: true, ..piece });
                    self.selected = None;
                    self.draft = None;
                }
            }
        }
    }

    fn launch(&mut self, id: usize, velocity: Vector, step: f64) {
        let mut piece = self.run().pieces[id];
        piece[Property::Vx] = number::snap(velocity.x, step);
        piece[Property::Vy] = number::snap(velocity.y, step);
        self.put_or_say_why(id, piece);
    }

    /// `place` is in the picture's units.
    fn drag(&mut self, Hold { id, is_velocity }: Hold, place: Vector) {
        let run = self.run();
        let (piece, framing) = (run.pieces[id], run.framing);
        let target = framing.clamp(framing.centre() + place * framing.units(1.0));
        if is_velocity {
            let pull = target - piece.position();
            let speed = (pull.length() - knob_offset(framing, &piece)).max(0.0) / framing.gauge();
            self.launch(id, pull.direction() * speed, number::round_down(framing.speed / 20.0));
        } else {
            let moved = Room::without(run, id).approach(run, piece, target);
            self.put_or_say_why(id, moved);
        }
    }

    fn release(&mut self) -> Option<()> {
        let before = self.before_drag.take()?;
        self.player.update(Message::Release);
        match before == self.player.simulation().edits {
            true => self.unfold(BODIES, true),
            false => self.player.replay(),
        }
        Some(())
    }

    fn nudge(&mut self, Hold { id, is_velocity }: Hold, key: Key) -> Option<()> {
        let direction = match key {
            Key::Left => -RIGHT,
            Key::Right => RIGHT,
            Key::Up => UP,
            Key::Down => -UP,
            _ => return None,
        };
        let run = self.run();
        let (piece, framing) = (run.pieces[id], run.framing);
        if is_velocity {
            let step = number::round_down(framing.speed / STEPS_TO_SPEED);
            self.launch(id, piece.velocity() + direction * step, step / 100.0);
            return Some(());
        }
        // A key cannot carry a body past another as a finger can, so it hops to the next free place.
        let step = number::round_down(framing.width / STEPS_ACROSS);
        let hop = |count: u8| {
            let place = piece.position() + direction * (step * f64::from(count));
            let tidy = |value| carom_quantities::to_figures(value, 12);
            piece.moved_to(Vector::new(tidy(place.x), tidy(place.y)))
        };
        let mut room = Room::without(run, id);
        let moved = (1..=100).map(hop).find(|it| room.fits(it)).unwrap_or(hop(1));
        self.put_or_say_why(id, moved);
        Some(())
    }

    /// `value` is in the property's own unit.
    fn set(&mut self, property: Property, value: f64) -> Result<(), Fault> {
        let (id, mut piece) = self.selection().ok_or(NO_ROOM)?;
        if !property.admits(value) {
            let is_too_low = property.is_positive() && value <= 0.0;
            return Err(if is_too_low { Fault::NotPositive } else { Fault::Extreme });
        }
        piece[property] = property.in_si(value);
        self.select(id);
        self.put(id, piece)
    }

    fn slide(&mut self, property: Property, value: f64) {
        let Some((id, _)) = self.selection() else { return };
        self.draft = None;
        if self.set(property, controls::range(self.run(), id, property).snap(value)).is_err() {
            self.notice = Some("sandbox.blocked");
        }
    }

    fn type_in(&mut self, property: Property, text: &str) {
        let read = match self.player.moment().wording.mark() != ',' && number::is_ambiguous(text) {
            true => Err(Fault::Ambiguous),
            false => number::read_in(text, property.unit()),
        };
        let fault = read.and_then(|value| self.set(property, value)).err();
        self.draft = Some(Draft { field: controls::field(property), text: text.to_owned(), fault });
    }
}
