//! A simulator's state and its run, kept in step with each other.

use super::engine::Engine;
use crate::clock::Clock;
use crate::fault::Fault;
use crate::message::Field;
use crate::model::{Conditions, Preset};
use crate::moment::Moment;
use crate::options::Options;
use crate::prediction::Verdict;
use crate::spec::Domain;
use crate::state::State;
use crate::values::Values;
use crate::widget::Surroundings;

pub(crate) struct Session<E: Engine> {
    pub model: E,
    /// What a link is measured against. In an embed, the state's own options follow the address.
    pub authored: Options,
    pub presets: Vec<Preset>,
    pub surroundings: Surroundings,
    pub state: State,
    pub run: E::Run,
    /// The values when the present drag began.
    pub before_drag: Option<Values>,
    /// The values when the reader began to type. Each keystroke starts from these, so that a
    /// half-typed number leaves no trace.
    pub before_typing: Option<Values>,
    /// Whether the reader has touched it, after which coming into view starts nothing.
    pub is_handled: bool,
    /// Whether it stopped only because it went out of view.
    pub is_interrupted: bool,
    /// Whether the reader has committed to a guess, and is watching to see how it did.
    pub is_in_suspense: bool,
}

impl<E: Engine> Session<E> {
    pub(crate) fn new(model: E, options: Options, surroundings: Surroundings) -> Self {
        let spec = model.spec();
        let values = &options.values;
        let run = model.run(Conditions { values, staged: values, frame: options.frame }, None);
        let mut clock = Clock::new(E::timeline(&run));
        clock.stops_at_climax = options.predict.is_some();
        let mut state = State {
            values: values.clone(),
            readings: model.readings(&run),
            typed: values.clone(),
            draft: None,
            frame: options.frame,
            clock,
            has_trails: true,
            has_sound: false,
            guess: None,
            open_panels: Vec::new(),
            is_mounted: false,
            notice: None,
            spec,
            options: options.clone(),
        };
        state.open_panels =
            state.spec.panels.iter().copied().filter(|it| state.starts_open(it)).collect();
        let presets = model.presets();
        Self {
            model,
            authored: options,
            presets,
            surroundings,
            state,
            run,
            before_drag: None,
            before_typing: None,
            is_handled: false,
            is_interrupted: false,
            is_in_suspense: false,
        }
    }

    pub(crate) fn moment(&self) -> Moment<'_> {
        Moment { state: &self.state, wording: &self.surroundings.wording, is_in_flight: false }
    }

    fn run_with(&self, values: &Values) -> E::Run {
        let staged = self.before_drag.as_ref().unwrap_or(values);
        let held = self.before_drag.as_ref().map(|_| &self.run);
        self.model.run(Conditions { values, staged, frame: self.state.frame }, held)
    }

    fn adopt(&mut self, run: E::Run, readings: Values) {
        self.state.readings = readings;
        self.state.clock.retime(E::timeline(&run));
        self.run = run;
    }

    /// Works the run out again, after a change to something that it depends on.
    pub(crate) fn rerun(&mut self) {
        let run = self.run_with(&self.state.values);
        let readings = self.model.readings(&run);
        self.adopt(run, readings);
    }

    /// Takes `values`, unless that would move a locked parameter or overflow a reading.
    pub(crate) fn take(&mut self, mut values: Values) -> Result<(), Fault> {
        let state = &self.state;
        state.spec.constrain(&mut values);
        let mut is_another_run = false;
        for (index, parameter) in state.spec.parameters.iter().enumerate() {
            let field = Field::Parameter(index);
            if values[index] == state.values[index] {
                continue;
            }
            match parameter.domain {
                _ if state.can_set(field) => is_another_run |= state.shapes_the_run(field),
                Domain::WithinHalf { rule, .. } => return Err(Fault::Rule(rule)),
                _ => return Err(Fault::OutOfRange),
            }
        }
        let run = self.run_with(&values);
        let readings = self.model.readings(&run);
        if !values.are_finite() || !(E::MAY_BE_UNDEFINED || readings.are_finite()) {
            return Err(Fault::Extreme);
        }
        // A guess was about the run as it stood.
        if is_another_run && !state.is_concealed() {
            self.state.guess = None;
        }
        self.state.values = values;
        self.adopt(run, readings);
        Ok(())
    }

    /// Gives one parameter a possible value. If that is refused, all stays as it was.
    pub(crate) fn set(&mut self, index: usize, value: f64) {
        let mut values = self.state.values.clone();
        values[index] = value;
        self.take(values).ok();
        self.state.draft = None;
        self.before_typing = None;
    }

    /// Plays from the start, unless the author or the reader wants nothing to move by itself.
    pub(crate) fn replay(&mut self) {
        let state = &mut self.state;
        if state.options.autoplay && !state.is_concealed() && !self.surroundings.prefers_stillness {
            state.clock.restart();
        }
    }

    /// Hides the outcome for another guess, if the author asks for one.
    pub(crate) fn conceal(&mut self) {
        let state = &mut self.state;
        state.guess = None;
        state.clock.stops_at_climax = state.options.predict.is_some();
        state.clock.rewind();
    }

    /// Back to the author's values and frame.
    pub(crate) fn restore(&mut self) {
        let state = &mut self.state;
        state.values = state.options.values.clone();
        state.typed = state.options.values.clone();
        state.frame = state.options.frame;
        state.draft = None;
        state.guess = None;
        self.before_drag = None;
        self.before_typing = None;
        self.is_interrupted = false;
        self.rerun();
    }

    /// Back to the author's set-up, keeping the reader's taste in playback.
    pub(crate) fn reset(&mut self) {
        self.restore();
        self.conceal();
    }

    pub(crate) fn has_committed_guess(&self) -> bool {
        self.state.guess.is_some() && !self.state.is_concealed()
    }

    pub(crate) fn verdict(&self) -> Option<Verdict> {
        let state = &self.state;
        let reading = state.options.predict?;
        let guess = state.guess.filter(|_| !state.is_concealed() && !self.is_in_suspense)?;
        let misconceptions = self.model.misconceptions(&state.values);
        let theories: Vec<_> =
            misconceptions.iter().map(|it| (it.label, it.readings[reading])).collect();
        Some(guess.judge(
            state.readings[reading],
            state.spec.readings[reading].is_signed,
            &theories,
        ))
    }
}
