//! A model, with all that makes it a widget.

mod input;
mod links;
mod session;

use std::sync::Arc;

use self::session::Session;
use crate::clock::LAST_TICK;
use crate::markup::Node;
use crate::message::{Command, Control, Field, Key, Message, Setting};
use crate::model::Model;
use crate::moment::{Moment, UNKNOWN};
use crate::number;
use crate::options::Options;
use crate::tools::{self, Notice};
use crate::view::View;
use crate::widget::{Effect, Redraw, Response, Surroundings, Widget};

pub struct Simulator(Session);

impl Simulator {
    pub fn new(model: Arc<dyn Model>, options: Options, surroundings: Surroundings) -> Self {
        Self(Session::new(model, options, surroundings))
    }

    /// A message that comes from the reader's own hand, and so ends any notice.
    fn act(&mut self, message: Message) -> Response {
        let session = &mut self.0;
        match message {
            Message::Input(Control::Entry(field), text) => input::enter(session, field, &text),
            Message::Input(control, text) => match (control, number::read(&text)) {
                (Control::Slider(field), Ok(value)) => input::slide(session, field, value),
                (Control::Timeline, Ok(tick)) => session.state.clock.seek(tick),
                (Control::Speed, Ok(speed)) => session.state.clock.speed = speed,
                _ => return Response::NOTHING,
            },
            Message::Settle(Control::Slider(field) | Control::Entry(field)) => {
                input::settle(session, field)
            }
            Message::Key(Control::Entry(Field::Guess) | Control::Handle(_), Key::Enter) => {
                return self.commit();
            }
            Message::Key(control, key) => return input::step(session, control, key),
            Message::Press(command) => return self.press(command),
            Message::Grab => input::grab(session),
            Message::Drag(grip, place) => input::drag(session, grip, place),
            Message::Release => input::release(session),
            _ => return Response::NOTHING,
        }
        Response::CHANGED
    }

    fn press(&mut self, command: Command) -> Response {
        let session = &mut self.0;
        let state = &mut session.state;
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
            Command::Preset(index) => input::take_preset(session, index),
            Command::Frame(frame) => {
                state.frame = frame;
                session.rerun();
                session.replay();
            }
            Command::Commit => return self.commit(),
            Command::PredictAgain => session.conceal(),
            Command::Reset => session.reset(),
            _ => return tools::press(command).unwrap_or(Response::NOTHING),
        }
        Response::CHANGED
    }

    /// Reveals the outcome, if there is a guess.
    fn commit(&mut self) -> Response {
        let session = &mut self.0;
        if !session.state.is_concealed() {
            return Response::NOTHING;
        }
        if session.state.guess.is_none() {
            input::ask_for_guess(session);
            return Response::CHANGED;
        }
        session.state.draft = None;
        session.state.clock.stops_at_climax = false;
        session.state.clock.seek(LAST_TICK);
        session.replay();
        session.is_in_suspense = true;
        Response::CHANGED
    }
}

impl Simulator {
    fn receive(&mut self, message: Message) -> Response {
        let session = &mut self.0;
        let state = &mut session.state;
        match message {
            Message::Mounted => {
                state.is_mounted = true;
                return Response::NOTHING;
            }
            Message::Fold { panel, is_open } => {
                state.open_panels.retain(|name| *name != panel);
                state.open_panels.extend(is_open.then_some(panel));
            }
            Message::Seen if state.clock.is_at_start() && !session.is_handled => session.replay(),
            Message::Seen if session.is_interrupted => {
                session.is_interrupted = false;
                state.clock.is_playing = true;
            }
            Message::Unseen if state.clock.is_playing => {
                session.is_interrupted = true;
                state.clock.is_playing = false;
            }
            Message::Seen | Message::Unseen => return Response::NOTHING,
            Message::Arrive(settings) => links::arrive(session, &settings),
            Message::Follow(settings) => {
                links::follow(session, &settings);
                session.replay();
            }
            Message::Return(settings) => {
                links::recall(session, &settings);
                session.state.clock.seek(LAST_TICK);
            }
            Message::Shared { text, is_copied } => {
                state.notice = Some(Notice::Shared { text, is_copied })
            }
            message => {
                let response = self.act(message);
                if response.redraw != Redraw::Nothing {
                    self.0.state.notice = None;
                    self.0.is_handled = true;
                    self.0.is_interrupted = false;
                }
                return response;
            }
        }
        Response::CHANGED
    }
}

impl Widget for Simulator {
    fn update(&mut self, message: Message) -> Response {
        let had_guess = self.0.has_committed_guess();
        let mut response = self.receive(message);
        let session = &mut self.0;
        session.is_in_suspense &=
            session.state.clock.is_playing && !session.state.clock.is_past_climax();
        if session.has_committed_guess() != had_guess {
            let memory = if had_guess { Vec::new() } else { links::memory(session) };
            response.effect = Some(Effect::Remember(memory));
        }
        response
    }

    fn advance(&mut self, seconds: f64) -> Response {
        let Session { state, run, is_in_suspense, .. } = &mut self.0;
        if !state.clock.is_playing {
            return Response::NOTHING;
        }
        let was_past = state.clock.is_past_climax();
        state.clock.advance(seconds);
        if state.clock.is_past_climax() == was_past {
            return if state.clock.is_playing { Response::MOVED } else { Response::CHANGED };
        }
        *is_in_suspense = false;
        Response {
            redraw: Redraw::All,
            effect: run.blow().filter(|_| state.has_sound).map(Effect::Clack),
        }
    }

    fn is_playing(&self) -> bool {
        self.0.state.clock.is_playing
    }

    fn view(&self, redraw: Redraw) -> Node {
        let session = &self.0;
        let view = View {
            moment: Moment { is_in_flight: redraw == Redraw::Motion, ..session.moment() },
            run: &*session.run,
            presets: &session.presets,
            remedies: &session.surroundings.remedies,
        };
        match redraw {
            Redraw::Nothing => Node::kept(),
            Redraw::Motion => view.motion(),
            Redraw::All => view.body(session.verdict()),
        }
    }

    fn quantity(&self, name: &str) -> Option<(f64, &str)> {
        let state = &self.0.state;
        match state.spec.parameter(name) {
            Some(index) => Some((state.values[index], &state.spec.parameters[index].variable.unit)),
            None => {
                let index = state.spec.reading(name)?;
                Some((state.readings[index], &state.spec.readings[index].variable.unit))
            }
        }
    }

    fn value_text(&self, name: &str) -> Option<String> {
        let is_withheld = self.0.is_in_suspense && self.0.state.spec.reading(name).is_some();
        if is_withheld { Some(UNKNOWN.to_owned()) } else { self.0.moment().text_of(name) }
    }

    fn settings(&self) -> Vec<Setting> {
        links::settings(&self.0)
    }
}
