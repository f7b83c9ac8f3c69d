//! For a family that wraps a player, because its reader changes more than givens, or its runs take time.

use super::super::script::Script;
use super::Player;
use crate::authored::Simulation;
use crate::markup::Node;
use crate::moment::Moment;
use crate::simulator::engine::Engine;
use crate::widget::Redraw;

impl<S: Simulation> Player<S> {
    pub fn moment(&self) -> Moment<'_> {
        self.session.moment()
    }

    pub fn simulation(&self) -> &S {
        &self.session.model.0
    }

    /// A change takes effect with the next run.
    pub fn simulation_mut(&mut self) -> &mut S {
        &mut self.session.model.0
    }

    pub fn history(&self) -> &S::History {
        &self.session.run
    }

    /// Lets `extend` work out more of the run, which may then end sooner. The clock keeps its moment.
    pub fn extend_history(&mut self, extend: impl FnOnce(&mut S::History)) {
        extend(&mut self.session.run);
        let clock = &mut self.session.state.clock;
        let (seconds, is_playing) = (clock.seconds(), clock.is_playing);
        clock.retime(Script::<S>::timeline(&self.session.run));
        clock.stop_at(seconds);
        clock.is_playing = is_playing;
        self.follow_clock();
    }

    /// Works the run out again, after a change to the simulation.
    pub fn rerun(&mut self) {
        self.session.rerun();
        self.follow_clock();
    }

    /// The same when the reader has changed how the run starts, which is then the moment shown.
    pub fn restage(&mut self) {
        let state = &mut self.session.state;
        // A guess was about the run as it stood.
        if !state.is_concealed() {
            state.guess = None;
        }
        self.session.rerun();
        self.rewind();
    }

    /// Stops at the start, unless the author has locked the time.
    pub fn rewind(&mut self) {
        let time = self.time().map(|(_, time)| &time.name);
        if time.is_some_and(|name| self.moment().can_set(name)) {
            self.picked = None;
            self.session.state.clock.rewind();
        }
        self.session.is_in_suspense = false;
        self.session.note_handling();
        self.follow_clock();
    }

    /// Plays from the start, unless the author or the reader wants nothing to move by itself.
    pub fn replay(&mut self) {
        self.session.replay();
        self.follow_clock();
    }

    /// Stops at this `value` of the time, in its own unit.
    pub fn show(&mut self, value: f64) {
        self.pick(value);
        self.session.note_handling();
        self.follow_clock();
    }

    /// The box for a guess. It gives no verdict until the run `is_complete`.
    pub fn prediction(&self, is_complete: bool) -> Node {
        let verdict = self.session.verdict().filter(|_| is_complete);
        self.parts(Redraw::All).prediction(verdict, &self.session.surroundings)
    }
}
