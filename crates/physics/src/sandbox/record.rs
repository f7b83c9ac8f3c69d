//! What has happened in a run, kept so that any moment can be read back exactly.

use super::piece::Piece;
use super::totals::Totals;
use super::{Grip, Part, State};
use crate::{Vector, net};

/// A body's free motion from this time until its next leg.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Leg {
    pub time: f64,
    pub state: State,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Impact {
    pub time: f64,
    /// Never a fixed one. Of two moving bodies, it is the later in the table.
    pub body: usize,
    pub other: Part,
    /// Where a rod lands flat, this is the centre of pressure.
    pub point: Vector,
    /// The unit vector from `other` into `body`.
    pub normal: Vector,
    pub normal_impulse: f64,
    /// On `body`, along `normal.left()`.
    pub tangential_impulse: f64,
    pub grip: Grip,
    pub energy_lost: f64,
}

/// The totals of the moving bodies at one moment. Angular momentum is about the origin.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Ledger {
    pub momentum: Vector,
    pub angular_momentum: f64,
    pub kinetic_energy: f64,
    pub energy_lost: f64,
    pub collisions: usize,
    /// By walls, the enclosure and fixed bodies. With `momentum`, it makes a constant.
    pub momentum_taken: Vector,
    pub angular_momentum_taken: f64,
    pub centre_of_mass: Option<Vector>,
}

/// All that has left the moving bodies, up to and at a time.
#[derive(Clone, Copy, Debug, Default)]
struct Outflow {
    time: f64,
    energy: f64,
    momentum: Vector,
    angular_momentum: f64,
}

#[derive(Clone, Debug)]
pub(super) struct Record {
    pub legs: Vec<Vec<Leg>>,
    pub leg_count: usize,
    pub impacts: Vec<Impact>,
    outflows: Vec<Outflow>,
}

impl Record {
    pub(super) fn new(bodies: &[Piece]) -> Self {
        Self {
            legs: bodies.iter().map(|piece| vec![piece.leg]).collect(),
            leg_count: bodies.len(),
            impacts: Vec::new(),
            outflows: vec![Outflow::default()],
        }
    }

    /// A leg that lasted no time is replaced.
    pub(super) fn add_leg(&mut self, body: usize, leg: Leg) {
        match self.legs[body].last_mut() {
            Some(last) if last.time == leg.time => *last = leg,
            _ => {
                self.legs[body].push(leg);
                self.leg_count += 1;
            }
        }
    }

    pub(super) fn lose(&mut self, time: f64, energy: f64) {
        if energy > 0.0 {
            self.outflow(time).energy += energy;
        }
    }

    /// Notes that something fixed gave a moving body this impulse, with this moment about the origin.
    pub(super) fn take(&mut self, time: f64, impulse: Vector, moment: f64) {
        let outflow = self.outflow(time);
        outflow.momentum = outflow.momentum - impulse;
        outflow.angular_momentum = net(outflow.angular_momentum, -moment);
    }

    fn outflow(&mut self, time: f64) -> &mut Outflow {
        let last = self.outflows[self.outflows.len() - 1];
        if last.time < time {
            self.outflows.push(Outflow { time, ..last });
        }
        let index = self.outflows.len() - 1;
        &mut self.outflows[index]
    }

    pub(super) fn state(&self, body: usize, time: f64) -> State {
        let legs = &self.legs[body];
        let leg = &legs[legs.partition_point(|leg| leg.time <= time) - 1];
        leg.state.after(time - leg.time)
    }

    pub(super) fn impacts_until(&self, time: f64) -> usize {
        self.impacts.partition_point(|impact| impact.time <= time)
    }

    pub(super) fn ledger(&self, pieces: &[Piece], time: f64) -> Ledger {
        let outflow = self.outflows[self.outflows.partition_point(|flow| flow.time <= time) - 1];
        let mut totals = Totals::default();
        for (body, piece) in pieces.iter().enumerate().filter(|(_, piece)| !piece.is_fixed()) {
            totals.add(piece, &self.state(body, time));
        }
        let clean = |sum: f64, terms: f64| if sum.abs() <= 2e-14 * terms { 0.0 } else { sum };
        let Totals { mass, momentum, momentum_terms, .. } = totals;
        Ledger {
            momentum: Vector::new(
                clean(momentum.x, momentum_terms),
                clean(momentum.y, momentum_terms),
            ),
            angular_momentum: clean(totals.angular_momentum, totals.angular_terms),
            kinetic_energy: totals.energy,
            energy_lost: outflow.energy,
            collisions: self.impacts_until(time),
            momentum_taken: outflow.momentum,
            angular_momentum_taken: outflow.angular_momentum,
            centre_of_mass: (mass > 0.0).then(|| totals.moment * (1.0 / mass)),
        }
    }
}
