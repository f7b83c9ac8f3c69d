//! One set-up, and as much of its motion as has been worked out.
//!
//! Times here are `elapsed` since the run's start, which an author need not put at zero.

use std::ops::Range;
use std::sync::Arc;

use carom_physics::sandbox::{self as engine, Fault, Impact, Ledger, State, Status, Table};
use carom_widgets_core::authored::History;
use carom_widgets_core::moment::Moment;
use carom_widgets_core::scene::Scene;

use crate::edits::Edits;
use crate::framing::Framing;
use crate::piece::{Piece, Property};
use crate::plan::{Plan, TOTALS};

/// The engine's work between two frames: a few milliseconds.
pub(crate) const SLICE: u32 = 30_000;
/// A total that is less than this share of its terms is their rounding error.
const NOISE: f64 = 1e-13;

#[derive(Clone)]
pub(crate) struct Run {
    pub plan: Arc<Plan>,
    /// The givens, in SI.
    pub slots: Vec<f64>,
    /// The author's bodies before the reader's edits.
    pub authored: Vec<Piece>,
    /// By id, removed or not.
    pub pieces: Vec<Piece>,
    /// The id of each of the table's first bodies. The rest are gas.
    pub ids: Vec<usize>,
    /// Each gas's places among the table's bodies.
    pub gases: Vec<Range<usize>>,
    pub table: Table,
    /// Shared, since a lesson's every `{value}` asks for the author's own run.
    pub motion: Result<Arc<engine::Run>, Fault>,
    pub framing: Framing,
    /// In SI. They have no values until the run is complete.
    pub results: Vec<f64>,
}

impl Run {
    /// Works out the first slice, which for a few bodies is all there is.
    pub(crate) fn new(plan: Arc<Plan>, slots: Vec<f64>, edits: &Edits) -> Self {
        let authored: Vec<_> = plan.bodies.iter().map(|body| body.piece(&slots)).collect();
        let pieces = edits.apply(&authored);
        let ids: Vec<_> = (0..pieces.len()).filter(|&id| !pieces[id].is_removed).collect();
        let mut table = plan.bare_table(&slots);
        table.bodies = ids.iter().map(|&id| pieces[id].body()).collect();
        let mut soundness = table.check();
        let mut gases = Vec::new();
        for gas in &plan.gases {
            let first = table.bodies.len();
            soundness = soundness.and_then(|()| table.scatter(gas.gas(&slots)));
            gases.extend(soundness.is_ok().then_some(first..table.bodies.len()));
        }
        let [start, end] = plan.span();
        let motion = soundness.and_then(|()| engine::Run::new(&table, end - start)).map(Arc::new);
        let results = vec![f64::NAN; plan.results.len()];
        let framing = Framing::default();
        let mut run =
            Self { plan, slots, authored, pieces, ids, gases, table, motion, framing, results };
        run.work(SLICE);
        run.framing = Framing::of(&run);
        run
    }

    pub(crate) fn work(&mut self, amount: u32) {
        let Ok(motion) = &mut self.motion else { return };
        // A run that was cut short has no end at which to take results.
        if Arc::make_mut(motion).advance(amount) != Status::Finished {
            return;
        }
        let mut slots = self.slots.clone();
        slots.push(self.plan.span()[1]);
        slots.extend(self.momentary(self.duration()));
        for (value, result) in self.results.iter_mut().zip(&self.plan.results) {
            *value = result.formula.evaluate(&slots);
            slots.push(*value);
        }
    }

    pub(crate) fn engine(&self) -> Option<&engine::Run> {
        self.motion.as_deref().ok()
    }

    /// Whether there is no more to work out.
    pub(crate) fn is_complete(&self) -> bool {
        self.engine().is_none_or(|it| it.status() != Status::Running)
    }

    /// Whether all is known up to and at this moment. The instant that the engine has reached may be half solved.
    pub(crate) fn knows(&self, elapsed: f64) -> bool {
        self.is_complete() || self.engine().is_some_and(|it| elapsed < it.reached())
    }

    /// That which the author asked for.
    pub(crate) fn duration(&self) -> f64 {
        let [start, end] = self.plan.span();
        end - start
    }

    pub(crate) fn elapsed(&self, moment: Moment) -> f64 {
        moment.clock().seconds() - self.plan.span()[0]
    }

    /// The pieces that are on the table, in its order, with their ids.
    pub(crate) fn present(&self) -> impl Iterator<Item = (usize, &Piece)> {
        self.ids.iter().map(|&id| (id, &self.pieces[id]))
    }

    /// That of the table's body at this `index`.
    pub(crate) fn state(&self, index: usize, elapsed: f64) -> State {
        match self.engine() {
            Some(engine) => engine.state(index, elapsed),
            None => self.table.bodies[index].start,
        }
    }

    /// All those up to and at this moment.
    pub(crate) fn impacts_until(&self, elapsed: f64) -> &[Impact] {
        self.engine().map_or(&[], |it| &it.impacts()[..it.impacts_until(elapsed)])
    }

    /// The momentum that one body would have with all the energy of the start.
    pub(crate) fn typical_momentum(&self) -> f64 {
        let moving = self.table.bodies.iter().filter(|body| !body.fixed);
        let squares = moving.map(|body| {
            let State { velocity, spin, .. } = body.start;
            body.mass * (body.mass * velocity.dot(velocity) + body.inertia() * spin * spin)
        });
        libm::sqrt(squares.sum())
    }

    /// With no rounding error where a total is zero.
    pub(crate) fn ledger(&self, elapsed: f64) -> Option<Ledger> {
        let mut ledger = self.engine()?.ledger(elapsed);
        let momentum = self.typical_momentum();
        let reach = self.framing.width;
        let energy = ledger.kinetic_energy + ledger.energy_lost;
        for (value, scale) in [
            (&mut ledger.momentum.x, momentum),
            (&mut ledger.momentum.y, momentum),
            (&mut ledger.momentum_taken.x, momentum),
            (&mut ledger.momentum_taken.y, momentum),
            (&mut ledger.angular_momentum, momentum * reach),
            (&mut ledger.angular_momentum_taken, momentum * reach),
            (&mut ledger.energy_lost, energy),
        ] {
            if value.abs() < NOISE * scale {
                *value = 0.0;
            }
        }
        Some(ledger)
    }

    /// The [`TOTALS`], in SI.
    pub(crate) fn totals(&self, elapsed: f64) -> [f64; TOTALS.len()] {
        self.ledger(elapsed).map_or([f64::NAN; 6], |it| {
            let Ledger { momentum, angular_momentum, kinetic_energy, energy_lost, .. } = it;
            let count = it.collisions as f64;
            [momentum.x, momentum.y, angular_momentum, kinetic_energy, energy_lost, count]
        })
    }

    /// [`Property::MOVING`] for the table's body at this `index`, in SI.
    pub(crate) fn moving(&self, index: usize, elapsed: f64) -> [f64; Property::MOVING.len()] {
        let State { position, velocity, angle, spin } = self.state(index, elapsed);
        [position.x, position.y, velocity.x, velocity.y, angle, spin]
    }

    /// The totals, and then the readings of each of the author's bodies.
    fn momentary(&self, elapsed: f64) -> Vec<f64> {
        let mut readings = self.totals(elapsed).to_vec();
        let mut index = 0;
        for piece in &self.pieces[..self.authored.len()] {
            if piece.is_removed {
                readings.extend([f64::NAN; Property::MOVING.len()]);
                continue;
            }
            readings.extend(self.moving(index, elapsed));
            index += 1;
        }
        readings
    }
}

impl History for Run {
    fn span(&self) -> [f64; 2] {
        let [start, end] = self.plan.span();
        match self.engine() {
            Some(it) if matches!(it.status(), Status::Running | Status::Finished) => [start, end],
            Some(cut_short) => [start, start + cut_short.reached()],
            None => [start, start],
        }
    }

    fn readings(&self, seconds: f64) -> Vec<f64> {
        let givens = self.plan.givens.iter().zip(&self.slots);
        let mut readings: Vec<_> = givens.filter(|it| !it.0.varies()).map(|it| *it.1).collect();
        readings.extend(self.momentary(seconds - self.plan.span()[0]));
        readings.extend(&self.results);
        readings
    }

    /// The sandbox draws its own, since that also shows what the reader has selected.
    fn scene<'a>(&self, _: Moment<'a>, _: &[String]) -> Option<(Scene<'a>, String)> {
        None
    }

    fn trouble(&self) -> Option<&'static str> {
        Some(match self.motion.as_ref().map(|it| it.status()) {
            Ok(Status::Running | Status::Finished) => return None,
            Ok(Status::TooManyImpacts) => "sandbox.too_many_impacts",
            Ok(_) => "sandbox.too_much_work",
            Err(Fault::Overlap(..)) => "sandbox.overlap",
            Err(Fault::GasDoesNotFit) => "sandbox.gas_does_not_fit",
            Err(Fault::TooManyBodies) => "sandbox.too_many_bodies",
            Err(_) => "sandbox.impossible",
        })
    }
}
