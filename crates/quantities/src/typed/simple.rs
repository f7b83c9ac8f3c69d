//! The few forms of number that a guess may take: `-18/11`, `(1/3)`, `3π/4`, `½`. Roots and mixed
//! numbers are left to `exact.rs`, and so stay out of a simulator's download.

use std::f64::consts::PI;

use super::{NumberParser, TIMES, decimal, pi, power_of_ten};
use crate::Unreadable;

impl NumberParser<'_> {
    pub(super) fn simple_value(&mut self) -> Result<f64, Unreadable> {
        let mut sign = self.cursor.sign();
        let is_bracketed = self.cursor.eat("(");
        if is_bracketed {
            sign *= self.cursor.sign();
        }
        let mut value = match self.constant() {
            Some(constant) => constant,
            None => self.number()? * self.times_pi(),
        };
        let mut ahead = self.cursor;
        if ahead.eat("/") {
            let below = ahead.sign();
            ahead.skip_spaces();
            if matches!(ahead.peek(), '0'..='9' | '.' | 'π') {
                self.cursor = ahead;
                let mut over =
                    self.constant().map_or_else(|| self.number(), Ok)? * f64::from(below);
                // `1/2π` divides by both, while `3/4 π` and `1/2*π` do not.
                if self.cursor.peek() != ' ' && pi(&mut self.cursor) {
                    over *= PI;
                }
                if value != 0.0 && value / over == 0.0 {
                    return Err(Unreadable::Extreme);
                }
                value = value / over * self.times_pi();
            }
        }
        if is_bracketed && !self.cursor.eat(")") {
            return Err(Unreadable::Number);
        }
        Ok(value * f64::from(sign))
    }

    /// A bare power of ten, π, or a count of quarters.
    fn constant(&mut self) -> Option<f64> {
        if let Some(power) = self.cursor.attempt(power_of_ten) {
            return Some(decimal("1", power).unwrap_or(f64::NAN));
        } else if pi(&mut self.cursor) {
            return Some(PI);
        }
        let quarters = ["¼", "½", "¾"].iter().position(|it| self.cursor.eat(it))?;
        Some((quarters + 1) as f64 / 4.0)
    }

    /// π if that comes next, with or without a multiplication sign, and otherwise 1.
    fn times_pi(&mut self) -> f64 {
        let found = self.cursor.attempt(|ahead| {
            ahead.eat_any(&TIMES);
            pi(ahead).then_some(PI)
        });
        found.unwrap_or(1.0)
    }
}
