//! The dimensions that were multiplied to make a term, so that a message can speak in them.

use super::Operation::{self, *};
use super::Term;
use crate::Unit;
use crate::dimension::{self, Dimension};

/// Each dimension with its power, in the order written.
#[derive(Clone, Debug)]
pub(crate) struct Factors(Vec<(Dimension, i32)>);

impl Factors {
    pub(super) fn of(dimension: Dimension) -> Self {
        Self(if dimension == Dimension::NONE { Vec::new() } else { vec![(dimension, 1)] })
    }

    pub(super) fn after(operation: Operation, a: &Term, b: &Term, dimension: Dimension) -> Self {
        let sign = match operation {
            Negate => return a.factors.clone(),
            Multiply if dimension != Dimension::NONE => 1,
            Divide if dimension != Dimension::NONE => -1,
            _ => return Self::of(dimension),
        };
        let others = b.factors.0.iter().map(|&(dimension, power)| (dimension, power * sign));
        Self(a.factors.0.iter().copied().chain(others).collect())
    }

    /// Such as `s·F/Ω`.
    pub(super) fn label(&self) -> String {
        let mut merged: Vec<(String, i32)> = Vec::new();
        for &(dimension, power) in &self.0 {
            let mut label = Unit::everyday_label(dimension);
            if self.0.len() > 1 && !label.chars().all(char::is_alphabetic) {
                label = format!("({label})");
            }
            match merged.iter_mut().find(|it| it.0 == label) {
                Some(earlier) => earlier.1 += power,
                None => merged.push((label, power)),
            }
        }
        merged.retain(|it| it.1 != 0);
        dimension::label(&merged)
    }

    /// Whether it would be a plain number if all that follows its first `/` were below the line.
    pub(super) fn lacks_brackets(&self) -> bool {
        let mut is_below = false;
        let bracketed = self.0.iter().fold(Dimension::NONE, |whole, &(dimension, power)| {
            is_below |= power < 0;
            whole.times(dimension, if is_below { -1 } else { 1 })
        });
        bracketed == Dimension::NONE
    }
}
