//! Initial value problems with events.
//!
//! A *point* is the time and then the states, so the time is one more state, whose rate is 1.
//!
//! Each comparison in the equations is a *surface*. Its *gap* is its left side less its right, and its *side* is
//! the sign of the gap. A side is kept fixed through a step, so the rates stay smooth, and changes only at an
//! instant that has been located. Events test sides, and never the states themselves.
//!
//! Motion that would cross a surface infinitely often is *held* on it, which is the limit of that motion: a block
//! sticks under friction, and a ball comes to rest. It is let go when holding it would take a pull.

mod accuracy;
mod coefficients;
mod explicit;
mod field;
mod holds;
mod implicit;
mod instant;
mod linear;
mod run;
mod scan;
mod stepper;
mod trajectory;

pub use run::solve;
pub use trajectory::Trajectory;

pub const MOST_STEPS: usize = 50_000;
/// A switch in the rates counts as an event.
pub const MOST_EVENTS: usize = 20_000;
/// In arithmetical operations, roughly. They are counted, so that a run ends at the same place on every machine.
pub const MOST_WORK: u64 = 100_000_000;

/// What is to be solved. Every method is a pure function of its arguments, but for `work`.
pub trait Equations {
    fn surfaces(&self) -> usize;

    fn events(&self) -> usize;

    /// The rate of each part of `point`, the time's included.
    fn rates(&mut self, point: &[f64], sides: &[f64], rates: &mut [f64]);

    fn gaps(&mut self, point: &[f64], gaps: &mut [f64]);

    /// How fast each gap changes as `point` moves at `velocity`.
    fn slopes(&mut self, point: &[f64], velocity: &[f64], slopes: &mut [f64]);

    /// Whether the test of `event` is true.
    fn is_met(&mut self, event: usize, point: &[f64], sides: &[f64]) -> bool;

    /// Makes the assignments of `event`.
    fn act(&mut self, event: usize, point: &mut [f64]);

    fn stops(&self, event: usize) -> bool;

    /// How many operations the calls so far have taken.
    fn work(&self) -> u64;
}

/// Why a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// It reached the end of its time.
    Complete,
    /// An event stopped it.
    Stopped,
    /// A state or its rate grows without bound.
    BlowsUp,
    /// A state or its rate has no value.
    Undefined,
    /// Events come closer and closer together, and do not end in rest.
    PileUp,
    /// Events set one another off without end, at one instant.
    Endless,
    /// It reached [`MOST_STEPS`] or [`MOST_WORK`].
    TooManySteps,
    /// It reached [`MOST_EVENTS`].
    TooManyEvents,
}
