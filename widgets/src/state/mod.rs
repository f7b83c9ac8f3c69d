//! All that a reader can change in one widget. What is on the screen is a function of this.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "only the browser acts"))]

mod action;
mod clock;
mod model;
mod prediction;

pub(crate) use action::{Action, Axis, Grip};
pub(crate) use clock::{TICKS, Timing};
pub(crate) use prediction::Verdict;

use crate::number;
use crate::options::Options;
use crate::spec::{Domain, Fault, Range, Spec};

/// Stands for the reader's prediction wherever a parameter's index can.
pub(crate) const GUESS: usize = usize::MAX;

pub(crate) struct State {
    pub options: Options,
    pub values: Vec<f64>,
    pub readings: Vec<f64>,
    /// What was last typed for each parameter, which its slider widens to hold.
    typed: Vec<f64>,
    /// The values when the current drag began.
    pub held: Option<Vec<f64>>,
    pub draft: Option<Draft>,
    pub frame: usize,
    /// −1 at the start of the motion, 0 at the impact and 1 at the end.
    pub phase: f64,
    pub playing: bool,
    /// The slow-motion factor.
    pub rate: f64,
    pub trails: bool,
    pub sound: bool,
    /// Whether the outcome is hidden until the reader commits to a guess.
    pub concealed: bool,
    pub guess: Option<f64>,
}

/// The text in the entry box that the reader is typing in.
#[derive(Clone)]
pub(crate) struct Draft {
    pub index: usize,
    pub text: String,
    pub fault: Option<Fault>,
}

impl State {
    pub(crate) fn new(options: Options) -> Self {
        let mut state = Self {
            values: options.values.clone(),
            readings: options.widget.measure(&options.values),
            typed: options.values.clone(),
            held: None,
            draft: None,
            frame: options.frame,
            phase: 0.0,
            playing: false,
            rate: 1.0,
            trails: true,
            sound: false,
            concealed: options.predict.is_some(),
            guess: None,
            options,
        };
        state.rewind();
        state
    }

    pub(crate) fn spec(&self) -> &'static Spec {
        self.options.widget.spec()
    }

    /// The values that place things in the scene. They hold still during a drag, so that what is
    /// being dragged does not slide away from the pointer.
    pub(crate) fn staged(&self) -> &[f64] {
        self.held.as_deref().unwrap_or(&self.values)
    }

    pub(crate) fn reading(&self, name: &str) -> Option<f64> {
        self.spec().reading(name).map(|index| self.readings[index])
    }

    pub(crate) fn collides(&self) -> bool {
        self.reading("collides") != Some(0.0)
    }

    pub(crate) fn value(&self, index: usize) -> f64 {
        if index == GUESS { self.guess.unwrap_or(0.0) } else { self.values[index] }
    }

    pub(crate) fn range(&self, index: usize) -> Range {
        if index == GUESS {
            return self.guess_range();
        }
        let range = self.options.range(index, &self.values);
        match self.spec().parameters[index].domain {
            Domain::WithinHalf(_) => range,
            _ => range.holding(self.typed[index]),
        }
    }

    pub(crate) fn can_set(&self, index: usize) -> bool {
        if index == GUESS { self.concealed } else { !self.options.is_locked(index) }
    }

    /// Takes a possible value, unless it is locked or some reading would overflow.
    pub(crate) fn set(&mut self, index: usize, value: f64) -> bool {
        if !self.can_set(index) || !value.is_finite() {
            return false;
        }
        self.draft = None;
        if index == GUESS {
            self.guess = Some(value);
            return true;
        }
        let mut values = self.values.clone();
        values[index] = value;
        self.spec().constrain(&mut values);
        let moves_locked =
            (0..values.len()).any(|it| values[it] != self.values[it] && !self.can_set(it));
        let Some(readings) = self.options.measure(&values).filter(|_| !moves_locked) else {
            return false;
        };
        // A guess was about the collision as it stood.
        if !self.concealed && self.spec().parameters[index].domain != Domain::Probe {
            self.guess = None;
        }
        (self.values, self.readings) = (values, readings);
        true
    }

    /// Takes the nearest value that the slider has.
    pub(crate) fn slide(&mut self, index: usize, value: f64) {
        self.set(index, self.range(index).snap(value));
    }

    /// Takes any possible value from an entry box, or notes why not.
    pub(crate) fn enter(&mut self, index: usize, text: &str, mark: char) {
        let read = match index {
            _ if mark != ',' && number::is_ambiguous(text) => Err(Fault::Ambiguous),
            GUESS => number::read_in(text, self.predicted().map_or("", |reading| reading.unit)),
            _ => self.spec().parameters[index].read(text, &self.values),
        };
        let fault = match read {
            Ok(value) if self.set(index, value) => None,
            Ok(value) if self.options.measure(&self.values_with(index, value)).is_some() => {
                Some(Fault::PastTheEnd)
            }
            Ok(_) => Some(Fault::Extreme),
            Err(fault) => Some(fault),
        };
        match (index, fault) {
            (GUESS, Some(_)) => self.guess = None,
            (GUESS, None) | (_, Some(_)) => {}
            _ => self.typed[index] = self.values[index],
        }
        self.draft = Some(Draft { index, text: text.to_owned(), fault });
    }

    fn values_with(&self, index: usize, value: f64) -> Vec<f64> {
        let mut values = self.values.clone();
        if let Some(slot) = values.get_mut(index) {
            *slot = value;
        }
        values
    }

    /// Back to the author's set-up, keeping the reader's taste in playback.
    pub(crate) fn reset(&mut self) {
        let (rate, trails, sound) = (self.rate, self.trails, self.sound);
        *self = Self { rate, trails, sound, ..Self::new(self.options.clone()) };
    }
}
