//! Setting a field by slider, keys, typing or dragging. All four end alike: with the new run played.

use carom_physics::Vector;

use super::engine::Engine;
use super::session::Session;
use crate::control::Draft;
use crate::fault::Fault;
use crate::message::{Control, Field, Grip, Key};
use crate::number;
use crate::prediction::Guess;
use crate::widget::Response;

/// Takes the nearest value that the field's slider has.
pub(crate) fn slide(session: &mut Session<impl Engine>, field: Field, value: f64) {
    let state = &mut session.state;
    let value = state.range(field).snap(value);
    match field {
        _ if !state.can_set(field) => {}
        Field::Parameter(index) => session.set(index, value),
        Field::Guess => {
            state.guess = Some(Guess::dragged(value, state.guess_scale()));
            state.draft = None;
        }
    }
}

pub(crate) fn step(session: &mut Session<impl Engine>, control: Control, key: Key) -> Response {
    let state = &session.state;
    let Some(field) = control.stepped_by(key) else { return Response::NOTHING };
    let Some(mut value) = state.range(field).after_key(state.value(field), key) else {
        return Response::NOTHING;
    };
    if let Field::Parameter(index) = field {
        value = state.spec.parameters[index].domain.wrap(value);
    }
    slide(session, field, value);
    // A key lands exactly where it was aimed.
    if field == Field::Guess {
        session.state.guess = session.state.guess.map(|guess| Guess::typed(guess.value));
    }
    settle(session, field);
    Response::CHANGED
}

/// Takes any possible value from an entry box, or notes why not.
pub(crate) fn enter(session: &mut Session<impl Engine>, field: Field, text: &str) {
    let outcome = match field {
        Field::Parameter(index) => enter_parameter(session, index, text),
        Field::Guess => enter_guess(session, text),
    };
    session.state.draft = Some(Draft { field, text: text.to_owned(), fault: outcome.err() });
}

fn enter_parameter(
    session: &mut Session<impl Engine>,
    index: usize,
    text: &str,
) -> Result<(), Fault> {
    let state = &session.state;
    let continues =
        state.draft.as_ref().is_some_and(|it| it.continues_as(Field::Parameter(index), text));
    let before =
        session.before_typing.take().filter(|_| continues).unwrap_or_else(|| state.values.clone());
    let read = match session.surroundings.wording.mark() != ',' && number::is_ambiguous(text) {
        true => Err(Fault::Ambiguous),
        false => state.spec.parameters[index].read(text, &before),
    };
    let outcome = read.and_then(|value| {
        let mut values = before.clone();
        values[index] = value;
        session.take(values)
    });
    if outcome.is_err() {
        session.take(before.clone())?;
    }
    session.state.typed[index] = session.state.values[index];
    session.before_typing = Some(before);
    outcome
}

fn enter_guess(session: &mut Session<impl Engine>, text: &str) -> Result<(), Fault> {
    let state = &mut session.state;
    let read = session.model.read_guess(
        text,
        &state.variable(Field::Guess).unit,
        session.surroundings.wording.mark(),
    );
    state.guess = read.ok().map(Guess::typed);
    read.map(drop)
}

/// Shows why there is nothing to commit to.
pub(crate) fn ask_for_guess(session: &mut Session<impl Engine>) {
    let typed =
        session.state.draft.take().filter(|it| it.field == Field::Guess && it.fault.is_some());
    let empty = Draft { field: Field::Guess, text: String::new(), fault: Some(Fault::NotANumber) };
    session.state.draft = Some(typed.unwrap_or(empty));
}

/// The reader has finished with this field.
pub(crate) fn settle(session: &mut Session<impl Engine>, field: Field) {
    session.before_typing = None;
    let is_refused = session.state.draft.as_ref().is_some_and(|draft| draft.fault.is_some());
    if session.state.shapes_the_run(field) && !is_refused {
        session.replay();
    }
}

pub(crate) fn grab(session: &mut Session<impl Engine>) {
    session.before_drag = Some(session.state.values.clone());
    session.state.clock.is_playing = false;
}

pub(crate) fn drag(session: &mut Session<impl Engine>, grip: Grip, place: Vector) {
    for axis in grip.axes() {
        slide(session, axis.field, axis.travel.value_at(place - grip.origin));
    }
}

pub(crate) fn release(session: &mut Session<impl Engine>) {
    let Some(before) = session.before_drag.take() else { return };
    session.rerun();
    let state = &session.state;
    if state.spec.settable().any(|(index, _)| before[index] != state.values[index]) {
        session.replay();
    }
}

pub(crate) fn take_preset(session: &mut Session<impl Engine>, index: usize) {
    let Some(&preset) = session.presets.get(index) else { return };
    if let Some(parameter) = session.state.spec.parameter(preset.parameter) {
        session.set(parameter, preset.value);
        session.replay();
    }
}
