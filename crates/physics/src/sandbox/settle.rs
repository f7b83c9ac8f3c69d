//! The end of an inelastic collapse, which impacts one at a time would only tend to.
//!
//! Touching bodies take the pushes along their normals that leave the least kinetic energy, and then no contact is
//! closing. Conjugate gradients find those pushes. Every step lowers the energy, so stopping early gains none.

use super::State;
use super::pair::{Pair, Touch};
use super::piece::Piece;
use crate::Vector;

/// A contact between two pieces of a cluster.
pub(super) struct Link {
    pub pieces: [usize; 2],
    pub point: Vector,
    pub normal: Vector,
    /// On the first piece.
    pub impulse: f64,
    levers: [f64; 2],
    effective_mass: f64,
    /// The speed at which it is closing.
    approach: f64,
    /// Its part in the step being taken.
    direction: f64,
}

impl Link {
    pub(super) fn new(pieces: [usize; 2], pair: &Pair, touch: &Touch) -> Self {
        let Touch { point, normal, approach, .. } = *touch;
        let levers = pair.levers(point, normal);
        let give = |side: usize| {
            let piece = pair.poses[side].piece;
            piece.inverse_mass + piece.inverse_inertia * levers[side] * levers[side]
        };
        let effective_mass = 1.0 / (give(0) + give(1));
        Self {
            pieces,
            point,
            normal,
            impulse: 0.0,
            levers,
            effective_mass,
            approach,
            direction: 0.0,
        }
    }

    pub(super) fn push(&self, impulse: f64, pieces: &[Piece], states: &mut [State]) {
        for (side, impulse) in [impulse, -impulse].into_iter().enumerate() {
            let index = self.pieces[side];
            let moment = self.levers[side] * impulse;
            states[index] = pieces[index].pushed(states[index], self.normal * impulse, moment);
        }
    }

    fn parting(&self, states: &[State]) -> f64 {
        let (first, second) = (&states[self.pieces[0]], &states[self.pieces[1]]);
        first.velocity.minus(second.velocity).inner(self.normal) + first.spin * self.levers[0]
            - second.spin * self.levers[1]
    }

    /// The change in its impulse that would stop it, were it alone. It cannot pull.
    fn wanted(&self) -> f64 {
        if self.impulse > 0.0 || self.approach > 0.0 {
            self.approach * self.effective_mass
        } else {
            0.0
        }
    }
}

/// Finds the impulse of each link, and returns the energy that they take.
pub(super) fn solve(links: &mut [Link], pieces: &[Piece], work: &mut u64) -> f64 {
    let fastest = links.iter().fold(0.0, |most, link| link.approach.max(most));
    let mut changes = vec![State::default(); pieces.len()];
    let mut energy_lost = 0.0;
    let mut last_size = f64::INFINITY;
    for _ in 0..(20 + 4 * links.len()).min(600) {
        *work += links.len() as u64;
        if links.iter().all(|link| link.wanted().abs() <= 1e-13 * fastest * link.effective_mass) {
            break;
        }
        let size: f64 = links.iter().map(|link| link.wanted() * link.approach).sum();
        let mut slope = 0.0;
        for link in links.iter_mut() {
            link.direction = link.wanted() + link.direction * (size / last_size);
            if link.impulse == 0.0 {
                link.direction = link.direction.max(0.0);
            }
            slope += link.direction * link.approach;
            link.pieces.iter().for_each(|&index| changes[index] = State::default());
        }
        links.iter().for_each(|link| link.push(link.direction, pieces, &mut changes));
        let curvature: f64 = links.iter().map(|link| link.direction * link.parting(&changes)).sum();

        // The best step, unless an impulse would turn into a pull before it.
        let best = slope / curvature;
        let room = |link: &Link| {
            if link.direction < 0.0 { -link.impulse / link.direction } else { f64::INFINITY }
        };
        let step = links.iter().fold(best, |step, link| step.min(room(link)));
        if !(step > 0.0 && curvature > 1e-20 * size) {
            break;
        }
        for link in links.iter_mut() {
            let is_spent = room(link) <= step;
            link.impulse = if is_spent { 0.0 } else { link.impulse + step * link.direction };
            link.approach -= step * link.parting(&changes);
        }
        energy_lost += step * (slope - 0.5 * step * curvature);
        last_size = if step < best { f64::INFINITY } else { size };
    }
    energy_lost
}
