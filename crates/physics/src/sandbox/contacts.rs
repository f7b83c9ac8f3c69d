//! Many contacts solved at once, with no rebound.
//!
//! The pushes along the normals that leave no contact closing are those that leave the least kinetic energy, and
//! conjugate gradients find them. Every step lowers that energy, so it does no harm to stop early.

use super::State;
use super::pair::{Pair, Touch};
use super::piece::Piece;
use super::strike::Laws;
use crate::Vector;

/// Bounds links times steps, so that one solution cannot overrun a slice by much. The next takes up what is left.
const MOST_LINK_STEPS: usize = 300_000;

/// The places in their cluster of two pieces in contact. A fixed piece has none.
pub(super) type Sides = [Option<usize>; 2];

/// The direction of a contact's normal or of its friction.
pub(super) struct Line {
    sides: Sides,
    direction: Vector,
    moments: [f64; 2],
    effective_mass: f64,
}

impl Line {
    fn new(sides: Sides, pair: &Pair, direction: Vector, moments: [f64; 2]) -> Self {
        let effective_mass = 1.0 / pair.give(moments, moments, 1.0);
        Self { sides, direction, moments, effective_mass }
    }

    fn push(&self, impulse: f64, pieces: &[Piece], states: &mut [State]) {
        for (side, impulse) in [impulse, -impulse].into_iter().enumerate() {
            let Some(index) = self.sides[side] else { continue };
            let moment = self.moments[side] * impulse;
            states[index] = pieces[index].pushed(states[index], self.direction * impulse, moment);
        }
    }

    fn speed(&self, states: &[State]) -> f64 {
        let state = |side: usize| self.sides[side].map_or(State::default(), |place| states[place]);
        state(0).speed_past(&state(1), self.direction, self.moments)
    }
}

pub(super) struct Link {
    normal: Line,
    tangent: Line,
    /// How far it must climb out of the skin. If it is still open, minus how far it may close.
    depth: f64,
    impulse: f64,
    /// How much faster it should be parting.
    shortfall: f64,
    /// Its part in the step being taken.
    share: f64,
}

impl Link {
    pub(super) fn new(sides: Sides, pair: &Pair, touch: &Touch) -> Self {
        let Touch { point, normal, gap, .. } = *touch;
        Self {
            normal: Line::new(sides, pair, normal, pair.levers(point, normal)),
            tangent: Line::new(sides, pair, normal.left(), pair.moments(point, normal.left())),
            depth: if gap > pair.hop() {
                pair.hop() - gap
            } else {
                (pair.hop() - pair.skin - gap).max(0.0)
            },
            impulse: 0.0,
            shortfall: 0.0,
            share: 0.0,
        }
    }

    /// Whether it is parting about as fast as was asked.
    pub(super) fn is_met(&self, rate: f64, laws: Laws) -> bool {
        self.shortfall <= 0.5 * self.depth.abs() * rate + 0.1 * laws.rest
    }

    /// The change in its impulse that would suit it, were it alone. It cannot pull.
    fn wanted(&self) -> f64 {
        let is_free = self.impulse > 0.0 || self.shortfall > 0.0;
        if is_free { self.shortfall * self.normal.effective_mass } else { 0.0 }
    }

    /// The longest step that leaves it pushing.
    fn room(&self) -> f64 {
        if self.share < 0.0 { -self.impulse / self.share } else { f64::INFINITY }
    }
}

pub(super) struct Solver<'a> {
    pub pieces: &'a [Piece],
    pub links: &'a mut [Link],
    pub laws: Laws,
    pub work: &'a mut u64,
}

impl Solver<'_> {
    /// Changes the states so that no gap closes, and no overlap lasts, for longer than `1 / rate`.
    pub(super) fn solve(&mut self, states: &mut [State], rate: f64) {
        let friction = self.laws.friction;
        self.links.iter_mut().for_each(|link| link.impulse = 0.0);
        self.push_apart(states, rate);
        if friction > 0.0 {
            for Link { tangent, impulse, .. } in self.links.iter() {
                let most = friction * impulse;
                let holding = -tangent.speed(states) * tangent.effective_mass;
                tangent.push(holding.max(-most).min(most), self.pieces, states);
            }
            self.push_apart(states, rate);
        }
    }

    fn push_apart(&mut self, states: &mut [State], rate: f64) {
        *self.work += 2 * self.links.len() as u64;
        let mut worst = 0.0_f64;
        for link in self.links.iter_mut() {
            link.shortfall = link.depth * rate - link.normal.speed(states);
            worst = worst.max(link.shortfall);
        }
        for link in self.links.iter() {
            link.normal.push(-link.impulse, self.pieces, states);
        }
        self.descend((1e-13 * worst).max(0.05 * self.laws.rest));
        for link in self.links.iter() {
            link.normal.push(link.impulse, self.pieces, states);
        }
    }

    fn descend(&mut self, tolerance: f64) {
        let links = &mut *self.links;
        let mut changes = vec![State::default(); self.pieces.len()];
        let mut last_size = f64::INFINITY;
        for _ in 0..(20 + 4 * links.len()).min(MOST_LINK_STEPS / links.len().max(1)) {
            *self.work += links.len() as u64;
            if links
                .iter()
                .all(|link| link.wanted().abs() <= tolerance * link.normal.effective_mass)
            {
                break;
            }
            let size: f64 = links.iter().map(|link| link.wanted() * link.shortfall).sum();
            let mut slope = 0.0;
            for link in links.iter_mut() {
                link.share = link.wanted() + link.share * (size / last_size);
                if link.impulse == 0.0 {
                    link.share = link.share.max(0.0);
                }
                slope += link.share * link.shortfall;
            }
            changes.fill(State::default());
            links.iter().for_each(|link| link.normal.push(link.share, self.pieces, &mut changes));
            let curvature: f64 =
                links.iter().map(|link| link.share * link.normal.speed(&changes)).sum();

            // Where contacts are more than enough, some pushes cancel, and have no best size.
            let best = if curvature > 1e-20 * size { slope / curvature } else { f64::INFINITY };
            let step = links.iter().fold(best, |step, link| step.min(link.room())).max(0.0);
            if step == f64::INFINITY {
                break;
            }
            for link in links.iter_mut() {
                let is_spent = link.room() <= step;
                link.impulse = if is_spent { 0.0 } else { link.impulse + step * link.share };
                link.shortfall -= step * link.normal.speed(&changes);
            }
            last_size = if step != best { f64::INFINITY } else { size };
        }
    }
}
