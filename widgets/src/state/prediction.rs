//! Predict, then watch: the reader's guess at one reading, and what it shows about their thinking.

use super::{Draft, GUESS, State};
use crate::catalogue::Misconception;
use crate::number;
use crate::spec::{Fault, Range, Reading};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Verdict {
    Right,
    Mistake(Misconception),
    Wrong,
}

impl State {
    pub(crate) fn predicted(&self) -> Option<&'static Reading> {
        self.options.predict.map(|index| &self.spec().readings[index])
    }

    /// Whether this reading is being guessed at, or has a guess to show beside it.
    pub(crate) fn predicts(&self, reading: &str) -> bool {
        self.predicted().is_some_and(|it| it.name == reading)
            && (self.concealed || self.guess.is_some())
    }

    /// The size of the set-up's own quantities of the predicted kind, which gives nothing away.
    fn guess_scale(&self) -> f64 {
        let unit = self.predicted().map_or("", |reading| reading.unit);
        let alike = self.spec().settable().filter(|(_, parameter)| parameter.unit == unit);
        let largest = alike.fold(0.0, |most: f64, (index, _)| most.max(self.values[index].abs()));
        if largest > 0.0 { largest } else { 4.0 }
    }

    pub(super) fn guess_range(&self) -> Range {
        let scale = self.guess_scale();
        let (max, step) = (3.0 * scale, number::shift(1.0, number::magnitude(scale / 2.0) - 1));
        Range { min: -max, max, step }.holding(self.value(GUESS))
    }

    /// Reveals the outcome, if there is a guess.
    pub(super) fn commit(&mut self) -> bool {
        if self.guess.is_none() {
            let typed = self.draft.take().filter(|it| it.index == GUESS && it.fault.is_some());
            let (text, fault) = (String::new(), Some(Fault::NotANumber));
            self.draft = typed.or(Some(Draft { index: GUESS, text, fault }));
            return false;
        }
        self.draft = None;
        std::mem::take(&mut self.concealed)
    }

    pub(super) fn conceal(&mut self) {
        (self.concealed, self.guess) = (true, None);
        self.rewind();
    }

    /// A guess counts as a value if it is within 5% of it, or as near as dragging can get.
    pub(crate) fn verdict(&self) -> Option<Verdict> {
        let (index, guess) = (self.options.predict?, self.guess.filter(|_| !self.concealed)?);
        let draggable = matches!(self.predicted()?.unit, "m/s");
        let slack = if draggable { self.guess_scale() / 40.0 } else { 0.0 };
        let is_near = |value: f64| (guess - value).abs() <= (0.05 * value.abs()).max(slack);
        let truth = self.readings[index];
        if is_near(truth) && guess * truth >= 0.0 {
            return Some(Verdict::Right);
        }
        let theories = self.options.widget.misconceptions(&self.values);
        let held = theories.iter().find(|it| is_near(it.1[index]) && it.1[index] != truth);
        Some(match held {
            _ if is_near(-truth) => Verdict::Mistake(Misconception::Sign),
            Some(theory) => Verdict::Mistake(theory.0),
            None => Verdict::Wrong,
        })
    }
}
