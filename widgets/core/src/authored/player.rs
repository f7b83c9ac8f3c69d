//! An author's simulation as a widget: a simulator's session, in which the time is a parameter too.

mod steering;

use carom_physics::Vector;
use carom_quantities::{Given, to_figures};

use super::script::Script;
use super::view::View;
use super::{History, Simulation, readings};
use crate::control::Draft;
use crate::markup::Node;
use crate::message::{Command, Control, Field, Grip, Key, Message, Setting, Travel};
use crate::moment::Moment;
use crate::number;
use crate::options::Options;
use crate::simulator::links;
use crate::simulator::session::Session;
use crate::slider::Slider;
use crate::widget::{Redraw, Response, Surroundings, Widget};

/// In play, numbers follow once in so many of the reader's seconds. More often, none could be read.
const BEAT: f64 = 0.12;
/// The figures of a time that the reader did not choose.
const TIME_FIGURES: i32 = 3;
/// A step along the timeline is about this share of the run.
const TIME_STEP: f64 = 0.01;

/// What became of a message that the player saw before its session did.
enum Interception {
    /// It means here what it means to a simulator.
    NotMine,
    Handled,
    /// It was the player's, but could not be acted on.
    Refused,
}

pub struct Player<S: Simulation> {
    session: Session<Script<S>>,
    /// The moment that the reader, a link or the author has picked, in the time's own unit. It is
    /// kept through changes of the set-up, until the reader presses Play.
    picked: Option<f64>,
    since_beat: f64,
}

impl<S: Simulation> Player<S> {
    pub fn new(simulation: S, options: Options, mut surroundings: Surroundings) -> Self {
        surroundings.wording = simulation.contents().worded(&surroundings.wording);
        let session = Session::new(Script(simulation), options, surroundings);
        let mut player = Self { session, picked: None, since_beat: 0.0 };
        player.picked = player.first_moment();
        player.follow_clock();
        player
    }

    /// The parts of the interface, for a family that lays them out with some of its own.
    pub fn parts(&self, redraw: Redraw) -> View<'_> {
        let session = &self.session;
        View {
            moment: Moment { is_in_flight: redraw != Redraw::All, ..session.moment() },
            redraw,
            contents: session.model.0.contents(),
            run: &session.run,
            time: self.time().and_then(|(index, _)| Some((index, self.slider(index)?.range()))),
            is_in_suspense: session.is_in_suspense,
        }
    }

    /// The time, and its place among the parameters.
    fn time(&self) -> Option<(usize, &Given)> {
        let time = self.session.model.0.contents().time.as_ref()?;
        Some((self.session.state.spec.parameters.len() - 1, time))
    }

    fn is_time(&self, field: Field) -> bool {
        self.time().is_some_and(|(index, _)| field == Field::Parameter(index))
    }

    /// The moment that Reset comes back to, unless that is simply a start from which to play.
    fn first_moment(&self) -> Option<f64> {
        let (index, time) = self.time()?;
        let state = &self.session.state;
        let value = state.options.values[index];
        (value != time.span.min || !state.can_set(Field::Parameter(index))).then_some(value)
    }

    /// Brings the clock, the time's parameter and the readings into step.
    fn follow_clock(&mut self) {
        let Session { model, state, run, .. } = &mut self.session;
        let mut seconds = 0.0;
        if let Some(time) = &model.0.contents().time {
            let picked = self.picked.filter(|_| !state.is_concealed());
            match picked {
                Some(value) => state.clock.stop_at(time.unit.to_si(value)),
                None if state.is_concealed() => state.clock.rewind(),
                None => {}
            }
            seconds = state.clock.seconds();
            let index = state.spec.parameters.len() - 1;
            if state.can_set(Field::Parameter(index)) {
                state.values[index] = picked.unwrap_or_else(|| rounded(time, seconds, run.span()));
            }
        }
        state.readings = model.readings_at(run, seconds);
    }

    fn pick(&mut self, value: f64) {
        let Some((index, _)) = self.time() else { return };
        if self.session.state.can_set(Field::Parameter(index)) {
            self.picked = Some(value);
            self.session.state.draft = None;
            self.session.is_in_suspense = false;
        }
    }

    fn pick_the_present(&mut self) {
        if let Some((index, _)) = self.time() {
            self.pick(self.session.state.values[index]);
        }
    }

    /// The stops of a parameter's slider. Those of the time span the run as it turned out.
    fn slider(&self, index: usize) -> Option<Slider> {
        let mut given = self.session.model.0.contents().parameters().nth(index)?.clone();
        if self.is_time(Field::Parameter(index)) {
            let [start, end] = self.session.run.span().map(|it| given.unit.from_si(it));
            given.span.max = end.max(start);
            if start < end {
                given.span.step = number::shift(1.0, number::magnitude((end - start) * TIME_STEP));
            }
        }
        Some(Slider::of(&given))
    }

    fn set(&mut self, index: usize, value: f64) {
        if self.is_time(Field::Parameter(index)) {
            self.pick(value);
        } else if value != self.session.state.values[index] {
            self.session.set(index, value);
        }
    }

    fn slide(&mut self, index: usize, text: &str) -> Interception {
        let (Some(slider), Ok(value)) = (self.slider(index), number::read(text)) else {
            return Interception::Refused;
        };
        self.set(index, slider.range().clamp(slider.nearest(value)));
        Interception::Handled
    }

    fn step(&mut self, index: usize, key: Key) -> Interception {
        let Some(slider) = self.slider(index) else { return Interception::Refused };
        let value = slider.range().clamp(self.session.state.values[index]);
        let Some(value) = slider.after_key(value, key) else { return Interception::NotMine };
        self.set(index, slider.range().clamp(value));
        self.session.replay();
        Interception::Handled
    }

    /// The key that steps a given so that its handle moves the way of `key`.
    fn aimed(&self, control: Control, key: Key) -> Key {
        let Control::Handle(grip) = control else { return key };
        let Travel::Authored(handle) = grip.first.travel else { return key };
        let (axis, opposite) = match key {
            Key::Left => (0, Key::Right),
            Key::Right => (0, Key::Left),
            Key::Up => (1, Key::Down),
            Key::Down => (1, Key::Up),
            _ => return key,
        };
        if self.session.run.is_handle_reversed(handle, axis) { opposite } else { key }
    }

    fn step_time(&mut self, key: Key) -> Interception {
        match self.time() {
            Some((index, _)) => self.step(index, key),
            None => Interception::NotMine,
        }
    }

    fn type_time(&mut self, index: usize, text: String) {
        let Session { state, surroundings, .. } = &self.session;
        let read = match surroundings.wording.mark() != ',' && number::is_ambiguous(&text) {
            true => Err(crate::fault::Fault::Ambiguous),
            false => state.spec.parameters[index].read(&text, &state.values),
        };
        self.pick(read.unwrap_or(state.values[index]));
        let field = Field::Parameter(index);
        self.session.state.draft = Some(Draft { field, text, fault: read.err() });
    }

    fn drag(&mut self, grip: Grip, place: Vector) -> Interception {
        let Travel::Authored(handle) = grip.first.travel else { return Interception::NotMine };
        if self.session.run.is_handle_at_start(handle) {
            self.picked = None;
            self.session.state.clock.rewind();
        } else {
            self.pick_the_present();
        }
        let mut values = self.session.state.values.clone();
        for (given, value) in self.session.run.pull(handle, place, self.session.moment()) {
            let given = &self.session.model.0.contents().givens[given];
            let Some(index) = self.session.state.spec.parameter(&given.name) else {
                return Interception::Refused;
            };
            values[index] = Slider::of(given).nearest(value);
        }
        self.session.state.draft = None;
        if self.session.take(values).is_ok() {
            Interception::Handled
        } else {
            Interception::Refused
        }
    }

    /// Acts on a message that means something else here than to a simulator, if this is one.
    fn intercept(&mut self, message: &Message) -> Interception {
        match *message {
            Message::Input(Control::Slider(Field::Parameter(index)), ref text) => {
                self.slide(index, text)
            }
            Message::Input(Control::Entry(field @ Field::Parameter(index)), ref text)
                if self.is_time(field) =>
            {
                self.type_time(index, text.clone());
                Interception::Handled
            }
            // The box cannot be typed in while it counts.
            Message::Focus(Control::Entry(field)) if self.is_time(field) && self.is_playing() => {
                self.pick_the_present();
                Interception::Handled
            }
            Message::Key(control, key) => match control.stepped_by(key) {
                Some(Field::Parameter(index)) => self.step(index, self.aimed(control, key)),
                Some(Field::Guess) | None => Interception::NotMine,
            },
            Message::Press(Command::Pause) => {
                self.pick_the_present();
                Interception::Handled
            }
            Message::Press(Command::StepBack) => self.step_time(Key::Left),
            Message::Press(Command::StepForward) => self.step_time(Key::Right),
            Message::Drag(grip, place) => self.drag(grip, place),
            _ => Interception::NotMine,
        }
    }

    fn delegate(&mut self, message: Message) -> Response {
        let is_afresh = matches!(
            message,
            Message::Arrive(_)
                | Message::Follow(_)
                | Message::Press(Command::Reset | Command::PredictAgain)
        );
        let plays = matches!(message, Message::Press(Command::Play | Command::Restart));
        let is_linked = match (&message, self.time()) {
            (Message::Arrive(settings) | Message::Follow(settings), Some((_, time))) => {
                Setting::find(settings, &time.name).is_some()
            }
            _ => false,
        };
        let is_return = matches!(message, Message::Return(_));
        let was_concealed = self.session.state.is_concealed();
        let response = self.session.update(message);
        if is_linked {
            self.pick_the_present();
        } else if is_afresh {
            self.picked = self.first_moment();
        } else if plays || is_return || was_concealed && !self.session.state.is_concealed() {
            let is_locked = |(index, _)| !self.session.state.can_set(Field::Parameter(index));
            self.picked = self.picked.filter(|_| self.time().is_some_and(is_locked));
        }
        self.session.is_in_suspense &= self.picked.is_none();
        response
    }
}

/// A moment of a run in the time's own unit, to as many decimals as suit the run's `span`.
fn rounded(time: &Given, seconds: f64, span: [f64; 2]) -> f64 {
    let [start, end] = span.map(|it| time.unit.from_si(it));
    let value = time.unit.from_si(seconds);
    if value == start {
        return to_figures(value, 13);
    }
    let place = number::magnitude(end - start) + 1 - TIME_FIGURES;
    number::snap(value, number::shift(1.0, place)).max(time.span.min).min(time.span.max)
}

impl<S: Simulation> Widget for Player<S> {
    fn update(&mut self, message: Message) -> Response {
        let response = match self.intercept(&message) {
            Interception::Handled => {
                self.session.note_handling();
                Response::CHANGED
            }
            // A refused drag may still have stopped the clock.
            Interception::Refused => Response::CHANGED,
            Interception::NotMine => self.delegate(message),
        };
        self.follow_clock();
        response
    }

    fn advance(&mut self, seconds: f64) -> Response {
        let clock = &mut self.session.state.clock;
        if !clock.is_playing {
            return Response::NOTHING;
        }
        clock.advance(seconds);
        self.since_beat += seconds;
        let redraw = match clock.is_playing {
            true if self.since_beat < BEAT => Redraw::Motion,
            true => Redraw::Numbers,
            false => Redraw::All,
        };
        self.session.is_in_suspense &= redraw != Redraw::All;
        if redraw != Redraw::Motion {
            self.since_beat = 0.0;
        }
        self.follow_clock();
        Response { redraw, effect: None }
    }

    fn is_playing(&self) -> bool {
        self.session.state.clock.is_playing
    }

    fn view(&self, redraw: Redraw) -> Node {
        self.parts(redraw).body(self.session.verdict(), &self.session.surroundings)
    }

    fn quantity(&self, name: &str) -> Option<(f64, &str)> {
        self.session.state.quantity(name)
    }

    fn value_text(&self, name: &str) -> Option<String> {
        let Session { model, state, is_in_suspense, .. } = &self.session;
        let moment = self.session.moment();
        match state.spec.reading(name) {
            Some(index) => Some(readings::text(moment, model.0.contents(), index, *is_in_suspense)),
            None => moment.field(name).map(|field| moment.field_text(field)),
        }
    }

    /// A link names a moment only if the reader has picked one, since it stops the run there.
    fn settings(&self) -> Vec<Setting> {
        let mut settings = links::settings(&self.session);
        if let Some((_, time)) = self.time().filter(|_| self.picked.is_none()) {
            settings.retain(|setting| setting.name != time.name);
        }
        settings
    }
}
