//! Bodies that touch one another, settled together: the end of a collapse, or one step of a lasting contact.

use super::State;
use super::grid::Grid;
use super::links::{Link, Solver};
use super::pair::Pair;
use super::piece::Piece;
use super::strike::Laws;
use super::totals::Totals;
use crate::Vector;

/// Bodies count as touching within this part of the smaller one's reach.
pub(super) const NEAR: f64 = 1e-3;
/// Climbing out of the skin may cost this part of the energy. If it costs more, the bodies are wedged.
const MOST_CLIMB: f64 = 1e-2;

pub(super) struct Cluster {
    /// The moving bodies.
    pub members: Vec<usize>,
    /// Whether any of them touches something fixed.
    pub is_anchored: bool,
    /// How often turning could press a contact through its skin. It is zero if nothing turns.
    pub rate: f64,
    /// Whether settling found no room to lift them properly out of the skin.
    pub is_cramped: bool,
    links: Vec<Link>,
}

impl Cluster {
    /// All that touches a body, directly or through other moving bodies.
    pub(super) fn around(
        first: usize,
        pieces: &[Piece],
        grid: &Grid,
        time: f64,
        work: &mut u64,
    ) -> Self {
        let mut cluster = Self::of(first);
        let mut done = 0;
        while let Some(&body) = cluster.members.get(done) {
            grid.visit_neighbours(body, &mut |other| {
                *work += 2;
                cluster.join(done, other, &Pair::at(&pieces[body], &pieces[other], time, 0.0));
            });
            done += 1;
        }
        cluster
    }

    pub(super) fn of(body: usize) -> Self {
        Self {
            members: vec![body],
            is_anchored: false,
            rate: 0.0,
            is_cramped: false,
            links: Vec::new(),
        }
    }

    /// Links the member in this place to another piece, if they touch and an earlier member has not done so.
    pub(super) fn join(&mut self, place: usize, other: usize, pair: &Pair) {
        for touch in pair.touches().filter(|touch| touch.gap <= NEAR * pair.size()) {
            match self.members.iter().position(|&member| member == other) {
                Some(earlier) if earlier < place => return,
                Some(_) => {}
                None if pair.poses[1].piece.is_fixed() => self.is_anchored = true,
                None => self.members.push(other),
            }
            self.rate = self.rate.max((touch.bend / pair.hop()).sqrt());
            self.links.push(Link::new([self.members[place], other], pair, &touch));
        }
    }

    /// The states of all pieces after settling, from those before.
    pub(super) fn settle(
        &mut self,
        pieces: &[Piece],
        before: &[State],
        laws: Laws,
        work: &mut u64,
    ) -> Vec<State> {
        let energy = self.totals(pieces, before).energy;
        let mut states = before.to_vec();
        // In a tight spot, a quick climb may cost too much, or there may be no room for one at all.
        for haste in [1.0, 0.1, 0.01, 0.0] {
            let rate = haste * self.rate;
            self.is_cramped = haste < 0.1;
            let mut solver = Solver { pieces, links: &mut self.links, laws, work };
            solver.solve(&mut states, rate);
            let is_solved = rate == 0.0 || solver.links.iter().all(|link| link.is_met(rate, laws));
            if is_solved && self.repay(pieces, &mut states, energy, laws) {
                break;
            }
            states.copy_from_slice(before);
        }
        states
    }

    pub(super) fn totals(&self, pieces: &[Piece], states: &[State]) -> Totals {
        let mut totals = Totals::default();
        self.members.iter().for_each(|&member| totals.add(&pieces[member], &states[member]));
        totals
    }

    /// Takes back any energy that climbing out of the skin has added, and says whether that could be done.
    fn repay(&self, pieces: &[Piece], states: &mut [State], energy: f64, laws: Laws) -> bool {
        let debt = self.totals(pieces, states).energy - energy;
        if debt.abs() <= 1e-15 * energy || (debt < 0.0 && !laws.is_elastic()) {
            return true;
        }
        debt.abs() <= MOST_CLIMB * self.drain(pieces, states, debt)
    }

    /// Takes up to this much energy from the bodies' motion among themselves, and returns how much that motion had.
    ///
    /// A cluster that is free keeps both its momenta.
    pub(super) fn drain(&self, pieces: &[Piece], states: &mut [State], energy: f64) -> f64 {
        let totals = self.totals(pieces, states);
        let centre = totals.moment * (1.0 / totals.mass);
        let mut drift = Vector::ZERO;
        let mut spin = 0.0;
        let mut inertia = 0.0;
        if !self.is_anchored {
            for &member in &self.members {
                let (piece, offset) = (&pieces[member], states[member].position.minus(centre));
                inertia += piece.mass * offset.inner(offset) + 1.0 / piece.inverse_inertia;
            }
            drift = totals.momentum * (1.0 / totals.mass);
            spin = (totals.angular_momentum - centre.cross(totals.momentum)) / inertia;
        }
        let spare = totals.energy - 0.5 * (totals.momentum.inner(drift) + inertia * spin * spin);
        let cut = 1.0 - (1.0 - energy / spare).max(0.0).sqrt();
        for &member in &self.members {
            let state = &mut states[member];
            let rigid = drift.plus(state.position.minus(centre).left(), spin);
            state.velocity = state.velocity.plus(rigid.minus(state.velocity), cut);
            state.spin += (spin - state.spin) * cut;
        }
        spare
    }
}
