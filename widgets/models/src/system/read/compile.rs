//! From a checked model to the code that solves it.

use carom_quantities::{Compiled, Compiler, Register};

use super::definition::Kind;
use super::{Checked, Model};
use crate::system::{Code, Event};

pub(super) fn compile(model: &Model) -> Code {
    let states = model.of_kind(Kind::Start);
    let fixed = model.givens.len();
    let mut compiler = Compiler::new(fixed, 1 + states.len());
    let point: Vec<Register> = (fixed..=fixed + states.len()).collect();
    let place_of =
        |slot: usize| states.iter().position(|it| it.slot == slot).map(|index| 1 + index);

    let start_time =
        compiler.number(model.time.as_ref().map_or(0.0, |it| it.unit.to_si(it.span.min)));
    let at_start = slots(model, &mut compiler, start_time, |_| None);
    let moving = slots(model, &mut compiler, point[0], |value| Some(point[place_of(value.slot)?]));

    let start =
        [start_time].into_iter().chain(states.iter().map(|state| at_start[state.slot].live));
    let (zero, one) = (compiler.number(0.0), compiler.number(1.0));
    let rates = states
        .iter()
        .map(|state| model.rate_of(state).map_or(zero.into(), |rate| moving[rate.slot]));
    let rates: Vec<Compiled> = [one.into()].into_iter().chain(rates).collect();

    let mut events = Vec::new();
    for event in &model.events {
        let test = compiler.add(&event.test, &moving).latched;
        let mut outcome = point.clone();
        for (slot, formula) in &event.assignments {
            if let Some(place) = place_of(*slot) {
                outcome[place] = compiler.add(formula, &moving).live;
            }
        }
        let (test, outcome) = (compiler.routine(vec![test]), compiler.routine(outcome));
        events.push(Event { test, outcome, stops: event.stops });
    }

    let live = |values: &[Compiled]| values.iter().map(|it| it.live).collect();
    let result_slots = moving.len() - model.of_kind(Kind::Result).len()..moving.len();
    let latched_rates = compiler.routine(rates.iter().map(|it| it.latched).collect());
    let (sides, gaps) = compiler.surfaces();
    Code {
        point_size: point.len(),
        start: compiler.routine(start.collect()),
        moment: compiler.routine(live(&moving[..result_slots.start])),
        results: compiler.routine(live(&moving[result_slots.clone()])),
        result_slots,
        rates: latched_rates,
        live_rates: compiler.routine(if sides.is_empty() { Vec::new() } else { live(&rates) }),
        sides,
        gaps,
        events,
        program: compiler.finish(),
    }
}

/// The value of every slot, when the `time` and those that are `inputs` are in the given registers.
fn slots(
    model: &Model,
    compiler: &mut Compiler,
    time: Register,
    inputs: impl Fn(&Checked) -> Option<Register>,
) -> Vec<Compiled> {
    let known = (0..model.givens.len()).chain(model.time.as_ref().map(|_| time));
    let mut slots: Vec<Compiled> = known.map(Compiled::from).collect();
    for value in &model.values {
        slots.push(
            inputs(value).map_or_else(|| compiler.add(&value.formula, &slots), Compiled::from),
        );
    }
    slots
}
