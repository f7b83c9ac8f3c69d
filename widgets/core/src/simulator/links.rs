//! A simulator's set-up as the settings of a link, and back.

use super::engine::Engine;
use super::session::Session;
use crate::message::{Field, Setting};
use crate::number;
use crate::options::{FRAME_KEY, REACH_SUFFIX};
use crate::prediction::Guess;
use crate::spec::FRAME_SWITCH;
use crate::tools::Notice;

const GUESS_KEY: &str = "guess";
const ALLOWANCE_KEY: &str = "allowance";

pub(crate) fn settings(session: &Session<impl Engine>) -> Vec<Setting> {
    let state = &session.state;
    let mut settings = Vec::new();
    for (index, parameter) in
        state.spec.settable().filter(|it| state.can_set(Field::Parameter(it.0)))
    {
        let name = &parameter.variable.name;
        let text = number::exact(state.values[index]);
        settings.push(Setting::new(name, &text));
        if !session.authored.range(&state.spec, index, &state.values).holds(state.values[index]) {
            settings.push(Setting::new(&[name, REACH_SUFFIX].concat(), &text));
        }
    }
    if state.frame != session.authored.frame {
        settings.push(Setting::new(FRAME_KEY, state.spec.frames[state.frame]));
    }
    settings
}

/// Takes the author's set-up with a link's `settings` over it. They come from strangers, so a
/// number is clamped to its slider, which only a possible value can widen, and the rest is ignored.
pub(crate) fn follow(session: &mut Session<impl Engine>, settings: &[Setting]) {
    session.restore();
    let mut is_clamped = false;
    for index in 0..session.state.spec.parameters.len() {
        let state = &mut session.state;
        let field = Field::Parameter(index);
        let parameter = &state.spec.parameters[index];
        let name = &parameter.variable.name;
        let asked = Setting::find(settings, name)
            .map(|text| number::read_in(text, &parameter.variable.unit));
        let Some(Ok(asked)) = asked.filter(|_| state.can_set(field) && state.shapes_the_run(field))
        else {
            continue;
        };
        let reach = Setting::find(settings, &[name, REACH_SUFFIX].concat());
        if let Some(Ok(reach)) = reach.map(|text| parameter.read(text, &state.values)) {
            state.typed[index] = reach;
        }
        let asked = parameter.domain.wrap(asked);
        let value = state.range(field).clamp(asked);
        session.set(index, value);
        is_clamped |= session.state.values[index] != asked;
    }
    let state = &mut session.state;
    let asked = Setting::find(settings, FRAME_KEY).filter(|_| state.shows(FRAME_SWITCH));
    state.frame =
        state.spec.frames.iter().position(|name| asked == Some(name)).unwrap_or(state.frame);
    state.notice = is_clamped.then_some(Notice::Clamped);
    session.rerun();
    session.state.clock.rewind();
}

/// An embed's address is how a teacher set it up, so Reset comes back to that.
pub(crate) fn arrive(session: &mut Session<impl Engine>, settings: &[Setting]) {
    follow(session, settings);
    let state = &mut session.state;
    if session.surroundings.is_embed {
        state.options.values = state.values.clone();
        state.options.frame = state.frame;
    }
}

/// The set-up and the guess that the reader has committed to.
pub(crate) fn memory(session: &Session<impl Engine>) -> Vec<Setting> {
    let mut settings = settings(session);
    if let Some(guess) = session.state.guess {
        settings.push(Setting::new(GUESS_KEY, &number::exact(guess.value)));
        settings.push(Setting::new(ALLOWANCE_KEY, &number::exact(guess.allowance)));
    }
    settings
}

/// Takes back what `memory` gave.
pub(crate) fn recall(session: &mut Session<impl Engine>, settings: &[Setting]) {
    follow(session, settings);
    let read = |key| number::read(Setting::find(settings, key)?).ok();
    if let (Some(value), Some(allowance)) = (read(GUESS_KEY), read(ALLOWANCE_KEY)) {
        session.state.guess = Some(Guess { value, allowance });
        session.state.clock.stops_at_climax = false;
    }
}
