//! Time. Nothing is integrated, so any moment can be reached from any other, exactly.

use super::State;

/// The timeline's steps on each side of the impact.
pub(crate) const TICKS: f64 = 50.0;

/// How long a widget's motion lasts, in seconds of the model's time.
#[derive(Clone, Copy)]
pub(crate) struct Timing {
    pub before: f64,
    pub after: f64,
    /// The phase of the picture that a reader first sees.
    pub opening: f64,
}

impl Timing {
    /// As long after the impact as before it.
    pub(crate) fn even(seconds: f64) -> Self {
        Self { before: seconds, after: seconds, opening: -1.0 }
    }

    fn span(self, phase: f64) -> f64 {
        if phase < 0.0 { self.before } else { self.after }
    }

    /// The time since the impact.
    pub(crate) fn seconds(self, phase: f64) -> f64 {
        phase * self.span(phase)
    }
}

impl State {
    pub(crate) fn timing(&self) -> Option<Timing> {
        self.options.widget.timing(self)
    }

    pub(crate) fn tick(&self) -> f64 {
        libm::round(self.phase * TICKS)
    }

    /// A prediction is made before seeing past the impact.
    fn last_phase(&self) -> f64 {
        if self.concealed { 0.0 } else { 1.0 }
    }

    pub(crate) fn seek(&mut self, tick: f64) {
        self.playing = false;
        self.phase = (tick / TICKS).max(-1.0).min(self.last_phase());
    }

    /// Stops at the opening picture.
    pub(crate) fn rewind(&mut self) {
        self.playing = false;
        self.phase = self.timing().map_or(0.0, |timing| timing.opening);
    }

    pub(crate) fn play(&mut self) {
        let Some(timing) = self.timing() else { return };
        if self.phase >= self.last_phase() || self.phase == timing.opening {
            self.phase = -1.0;
        }
        self.playing = true;
    }

    /// Plays from the start.
    pub(crate) fn restart(&mut self) {
        self.rewind();
        self.play();
    }

    /// Whether the impact has happened, and the reader may see what it did.
    pub(crate) fn is_after(&self) -> bool {
        self.phase >= 0.0 && !self.concealed
    }

    /// Moves on by `seconds` of the reader's time. That is the model's time too, unless the
    /// approach would be too quick or too slow to watch.
    pub(crate) fn advance(&mut self, seconds: f64) {
        let Some(timing) = self.timing() else { return };
        let approach = timing.before.clamp(1.0, 3.5);
        let mut phase = self.phase + seconds * self.rate / approach * self.stretch(timing);
        if self.phase < 0.0 && phase > 0.0 {
            phase *= timing.before / timing.after;
        }
        self.phase = phase.min(self.last_phase());
        self.playing = self.phase < self.last_phase();
    }

    fn stretch(&self, timing: Timing) -> f64 {
        timing.before / timing.span(self.phase)
    }
}
