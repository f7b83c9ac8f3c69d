//! What each message does to a session.

use super::engine::Engine;
use super::session::Session;
use super::{input, links};
use crate::clock::LAST_TICK;
use crate::message::{Command, Control, Field, Key, Message};
use crate::number;
use crate::tools::{self, Notice};
use crate::widget::{Effect, Redraw, Response};

impl<E: Engine> Session<E> {
    pub(crate) fn update(&mut self, message: Message) -> Response {
        let had_guess = self.has_committed_guess();
        let mut response = self.receive(message);
        self.is_in_suspense &= self.state.clock.is_playing && !self.state.clock.is_past_climax();
        if self.has_committed_guess() != had_guess {
            let memory = if had_guess { Vec::new() } else { links::memory(self) };
            response.effect = Some(Effect::Remember(memory));
        }
        response
    }

    /// A message that comes from the reader's own hand, and so ends any notice.
    fn act(&mut self, message: Message) -> Response {
        match message {
            Message::Input(Control::Entry(field), text) => input::enter(self, field, &text),
            Message::Input(control, text) => match (control, number::read(&text)) {
                (Control::Slider(field), Ok(value)) => input::slide(self, field, value),
                (Control::Timeline, Ok(tick)) => self.state.clock.seek(tick),
                (Control::Speed, Ok(speed)) => self.state.clock.speed = speed,
                _ => return Response::NOTHING,
            },
            Message::Settle(Control::Slider(field) | Control::Entry(field)) => {
                input::settle(self, field)
            }
            Message::Key(Control::Entry(Field::Guess) | Control::Handle(_), Key::Enter) => {
                return self.commit();
            }
            Message::Key(control, key) => return input::step(self, control, key),
            Message::Press(command) => return self.press(command),
            Message::Grab => input::grab(self),
            Message::Drag(grip, place) => input::drag(self, grip, place),
            Message::Release => input::release(self),
            _ => return Response::NOTHING,
        }
        Response::CHANGED
    }

    fn press(&mut self, command: Command) -> Response {
        let state = &mut self.state;
        match command {
            Command::Play => state.clock.play(),
            Command::Pause => state.clock.is_playing = false,
            Command::Restart => state.clock.restart(),
            Command::StepBack => state.clock.seek(state.clock.tick() - 1.0),
            Command::StepForward => state.clock.seek(state.clock.tick() + 1.0),
            Command::Trails => state.has_trails = !state.has_trails,
            Command::Sound => {
                state.has_sound = !state.has_sound;
                return Response::causing(Effect::PrepareSound);
            }
            Command::Preset(index) => input::take_preset(self, index),
            Command::Frame(frame) => {
                state.frame = frame;
                self.rerun();
                self.replay();
            }
            Command::Commit => return self.commit(),
            Command::PredictAgain => self.conceal(),
            Command::Reset => self.reset(),
            _ => return tools::press(command).unwrap_or(Response::NOTHING),
        }
        Response::CHANGED
    }

    /// The reader has done something with their own hand.
    pub(crate) fn note_handling(&mut self) {
        self.state.notice = None;
        self.is_handled = true;
        self.is_interrupted = false;
    }

    /// Reveals the outcome, if there is a guess.
    fn commit(&mut self) -> Response {
        if !self.state.is_concealed() {
            return Response::NOTHING;
        }
        if self.state.guess.is_none() {
            input::ask_for_guess(self);
            return Response::CHANGED;
        }
        self.state.draft = None;
        self.state.clock.stops_at_climax = false;
        self.state.clock.seek(LAST_TICK);
        self.replay();
        self.is_in_suspense = true;
        Response::CHANGED
    }

    fn receive(&mut self, message: Message) -> Response {
        let state = &mut self.state;
        match message {
            Message::Mounted => {
                state.is_mounted = true;
                return Response::NOTHING;
            }
            Message::Fold { panel, is_open } => {
                state.open_panels.retain(|name| *name != panel);
                state.open_panels.extend(is_open.then_some(panel));
            }
            Message::Seen if state.clock.is_at_start() && !self.is_handled => self.replay(),
            Message::Seen if self.is_interrupted => {
                self.is_interrupted = false;
                state.clock.is_playing = true;
            }
            Message::Unseen if state.clock.is_playing => {
                self.is_interrupted = true;
                state.clock.is_playing = false;
            }
            Message::Seen | Message::Unseen => return Response::NOTHING,
            Message::Arrive(settings) => links::arrive(self, &settings),
            Message::Follow(settings) => {
                links::follow(self, &settings);
                self.replay();
            }
            Message::Return(settings) => {
                links::recall(self, &settings);
                self.state.clock.seek(LAST_TICK);
            }
            Message::Shared { text, is_copied } => {
                state.notice = Some(Notice::Shared { text, is_copied })
            }
            message => {
                let response = self.act(message);
                if response.redraw != Redraw::Nothing {
                    self.note_handling();
                }
                return response;
            }
        }
        Response::CHANGED
    }
}
