//! Sums over moving bodies.

use super::State;
use super::piece::Piece;
use crate::Vector;

/// Moments are about the origin.
#[derive(Clone, Copy, Default)]
pub(super) struct Totals {
    pub mass: f64,
    /// The sum of mass times position.
    pub moment: Vector,
    pub momentum: Vector,
    pub angular_momentum: f64,
    pub energy: f64,
    /// The sizes of the terms of each momentum, which say how much of the sum is rounding.
    pub momentum_terms: f64,
    pub angular_terms: f64,
}

impl Totals {
    pub(super) fn add(&mut self, piece: &Piece, state: &State) {
        let State { position, velocity, spin, .. } = *state;
        let momentum = velocity * piece.mass;
        let own = spin / piece.inverse_inertia;
        self.mass += piece.mass;
        self.moment = self.moment + position * piece.mass;
        self.momentum = self.momentum.plus(momentum, 1.0);
        self.angular_momentum += position.cross(momentum) + own;
        self.energy += 0.5 * (momentum.inner(velocity) + own * spin);
        self.momentum_terms += momentum.bound();
        self.angular_terms += position.bound() * momentum.bound() + own.abs();
    }
}
