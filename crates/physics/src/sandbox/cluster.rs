//! Bodies that touch one another, settled together: the end of a collapse, or one step of a lasting contact.

use super::State;
use super::contacts::{Link, Solver};
use super::grid::Grid;
use super::pair::{Pair, TOUCH_WORK};
use super::piece::Piece;
use super::strike::Laws;
use super::totals::Totals;
use crate::Vector;

/// Bodies count as touching within this part of the smaller one's reach.
pub(super) const NEAR: f64 = 1e-3;
/// Climbing out of the skin may cost this part of the energy. If it costs more, the bodies are wedged.
const MOST_CLIMB: f64 = 1e-2;

pub(super) struct Cluster {
    /// The moving bodies. States are given and returned in this order.
    pub members: Vec<usize>,
    /// A copy of each member, so that settling a few costs the same on any table.
    pieces: Vec<Piece>,
    /// Whether any of them touches something fixed.
    pub is_anchored: bool,
    /// How often turning could press a contact through its skin. It is zero if nothing turns.
    pub rate: f64,
    /// Whether settling found no room to lift them properly out of the skin.
    pub is_cramped: bool,
    links: Vec<Link>,
}

/// How a cluster would move as one body. A free one keeps both its momenta, and an anchored one is at rest.
struct Rigid {
    centre: Vector,
    drift: Vector,
    spin: f64,
    /// The energy of the rest of the motion. Where there is none, it may round to below zero.
    spare: f64,
}

impl Rigid {
    /// Takes away this share of the bodies' motion among themselves.
    fn impose(&self, states: &mut [State], share: f64) {
        for state in states {
            let velocity = self.drift.plus(state.position.minus(self.centre).left(), self.spin);
            state.velocity = state.velocity.plus(velocity.minus(state.velocity), share);
            state.spin += (self.spin - state.spin) * share;
        }
    }
}

impl Cluster {
    /// All that touches a body, directly or through other moving bodies.
    ///
    /// `places` is room to note each piece's place among the members. It is all `None`, before and after.
    pub(super) fn around(
        first: usize,
        pieces: &[Piece],
        grid: &Grid,
        time: f64,
        places: &mut [Option<usize>],
        work: &mut u64,
    ) -> Self {
        let mut cluster = Self::of(first, &pieces[first]);
        places[first] = Some(0);
        let mut done = 0;
        while let Some(&body) = cluster.members.get(done) {
            grid.visit_neighbours(body, &mut |other| {
                if places[other].is_none_or(|place| place > done) {
                    let pair = Pair::at(&pieces[body], &pieces[other], time, 0.0);
                    cluster.join(done, other, &mut places[other], &pair, work);
                }
            });
            done += 1;
        }
        cluster.members.iter().for_each(|&member| places[member] = None);
        cluster
    }

    /// A moving body and one other piece, whatever else they touch.
    pub(super) fn of_pair([body, other]: [usize; 2], pair: &Pair, work: &mut u64) -> Self {
        let mut cluster = Self::of(body, pair.poses[0].piece);
        cluster.join(0, other, &mut None, pair, work);
        cluster
    }

    fn of(body: usize, piece: &Piece) -> Self {
        Self {
            members: vec![body],
            pieces: vec![*piece],
            is_anchored: false,
            rate: 0.0,
            is_cramped: false,
            links: Vec::new(),
        }
    }

    /// Links the member in this place to another piece if they touch, and gives that a place if it needs one.
    fn join(
        &mut self,
        place: usize,
        other: usize,
        other_place: &mut Option<usize>,
        pair: &Pair,
        work: &mut u64,
    ) {
        let piece = pair.poses[1].piece;
        for touch in pair.touches() {
            *work += TOUCH_WORK;
            if touch.gap > NEAR * pair.size() {
                continue;
            }
            if piece.is_fixed() {
                self.is_anchored = true;
            } else if other_place.is_none() {
                *other_place = Some(self.members.len());
                self.members.push(other);
                self.pieces.push(*piece);
            }
            self.rate = self.rate.max((touch.bend / pair.hop()).sqrt());
            self.links.push(Link::new([Some(place), *other_place], pair, &touch));
        }
    }

    pub(super) fn states(&self, time: f64) -> Vec<State> {
        self.pieces.iter().map(|piece| piece.state(time)).collect()
    }

    /// The states after settling, from those before.
    pub(super) fn settle(&mut self, before: &[State], laws: Laws, work: &mut u64) -> Vec<State> {
        let energy = self.totals(before).energy;
        let mut states = before.to_vec();
        // In a tight spot, a quick climb may cost too much, or there may be no room for one at all.
        for haste in [1.0, 0.1, 0.01, 0.0] {
            *work += 8 + 2 * states.len() as u64;
            let rate = haste * self.rate;
            self.is_cramped = haste < 0.1;
            let mut solver = Solver { pieces: &self.pieces, links: &mut self.links, laws, work };
            solver.solve(&mut states, rate);
            let is_solved = rate == 0.0 || solver.links.iter().all(|link| link.is_met(rate, laws));
            if is_solved && self.repay(&mut states, energy, laws) {
                break;
            }
            states.copy_from_slice(before);
        }
        states
    }

    /// Stops the bodies moving past each other.
    pub(super) fn jam(&self, states: &mut [State]) {
        self.rigid(states).impose(states, 1.0);
    }

    pub(super) fn totals(&self, states: &[State]) -> Totals {
        let mut totals = Totals::default();
        self.pieces.iter().zip(states).for_each(|(piece, state)| totals.add(piece, state));
        totals
    }

    /// Takes back any energy that climbing out of the skin has added, and says whether that could be done.
    fn repay(&self, states: &mut [State], energy: f64, laws: Laws) -> bool {
        let debt = self.totals(states).energy - energy;
        if debt.abs() <= 1e-15 * energy || (debt < 0.0 && !laws.is_elastic()) {
            return true;
        }
        let rigid = self.rigid(states);
        let can_pay = debt.abs() <= MOST_CLIMB * rigid.spare;
        if can_pay {
            rigid.impose(states, 1.0 - (1.0 - debt / rigid.spare).sqrt());
        }
        can_pay
    }

    fn rigid(&self, states: &[State]) -> Rigid {
        let totals = self.totals(states);
        let centre = totals.moment * (1.0 / totals.mass);
        if self.is_anchored {
            return Rigid { centre, drift: Vector::ZERO, spin: 0.0, spare: totals.energy };
        }
        let mut inertia = 0.0;
        for (piece, state) in self.pieces.iter().zip(states) {
            let offset = state.position.minus(centre);
            inertia += piece.mass * offset.inner(offset) + 1.0 / piece.inverse_inertia;
        }
        let drift = totals.momentum * (1.0 / totals.mass);
        let spin = (totals.angular_momentum - centre.cross(totals.momentum)) / inertia;
        let spare = totals.energy - 0.5 * (totals.momentum.inner(drift) + inertia * spin * spin);
        Rigid { centre, drift, spin, spare }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sandbox::{Body, Part, Shape};

    #[test]
    fn a_jam_leaves_alone_what_already_moves_as_one() {
        let mut has_rounded_below_zero = false;
        for step in 1..100 {
            let velocity = Vector::new(0.1 * f64::from(step), 0.7);
            let start = State { velocity, spin: 0.3, ..State::default() };
            let body = Body { shape: Shape::Disc { radius: 0.1 }, mass: 0.3, fixed: false, start };
            let cluster = Cluster::of(0, &Piece::body(Part::Body(0), &body, 1.0));
            let mut states = [start];
            has_rounded_below_zero |= cluster.rigid(&states).spare < 0.0;
            cluster.jam(&mut states);
            assert!(states[0].velocity.minus(velocity).norm() < 1e-14, "{states:?}");
            assert!((states[0].spin - 0.3).abs() < 1e-14, "{states:?}");
        }
        assert!(has_rounded_below_zero);
    }
}
