//! Numbers that are put together from others: `-18/11`, `1 1/2`, `3π/4`, `2√13`, `sqrt(2)/2`.

use std::f64::consts::PI;

use super::{NumberParser, TIMES, pi};
use crate::Unreadable;
use crate::cursor::{Cursor, FRACTIONS};
use crate::decimal::raised;

const SQUARE_ROOTS: [&str; 3] = ["√", "sqrt", "Sqrt"];
const CUBE_ROOTS: [&str; 2] = ["∛", "cbrt"];

type Read = Result<f64, Unreadable>;

impl NumberParser<'_> {
    /// A product with at most one `/`. The limit on a text's length also bounds the nesting.
    pub(super) fn value(&mut self) -> Read {
        let sign = self.cursor.sign();
        // `½/3` is one number, but `1 1/2/3` is not.
        let has_whole = digits(&mut { self.cursor }, 15).is_some();
        let mixed = self.cursor.attempt(mixed_number);
        let mut has_divided = mixed.is_some() && has_whole;
        self.is_exact |= mixed.is_some();
        let mut value = mixed.map_or_else(|| self.factor(), Ok)?;
        loop {
            let mut ahead = self.cursor;
            let divides = !has_divided && ahead.eat("/");
            let below = if divides { ahead.sign() } else { 1 };
            let times = !divides && ahead.eat_any(&TIMES);
            // `√2 × 3` is one number, but `2 × 3` is a sum to be worked out.
            let takes_any = divides || times && self.has_irrational;
            if !(starts_irrational(ahead) || takes_any && starts_number(ahead)) {
                return Ok(value * f64::from(sign));
            }
            (self.cursor, self.is_exact) = (ahead, true);
            let mut next = self.factor()? * f64::from(below);
            // `1/2π` divides by both, while `3/4 π` and `1/2*π` do not.
            while self.cursor.peek() != ' ' && starts_irrational(self.cursor) {
                next *= self.factor()?;
            }
            let result = if divides { value / next } else { value * next };
            if result == 0.0 && value != 0.0 && next != 0.0 {
                return Err(Unreadable::Extreme);
            }
            value = result;
            has_divided |= divides;
        }
    }

    fn factor(&mut self) -> Read {
        if self.cursor.eat("(") {
            let value = self.value()?;
            return if self.cursor.eat(")") { Ok(value) } else { Err(Unreadable::Number) };
        }
        let value = if pi(&mut self.cursor) {
            raised(PI, self.cursor.power().unwrap_or(1))
        } else if self.cursor.eat_any(&SQUARE_ROOTS) {
            libm::sqrt(self.factor()?)
        } else if self.cursor.eat_any(&CUBE_ROOTS) {
            libm::cbrt(self.factor()?)
        } else {
            return self.number();
        };
        (self.is_exact, self.has_irrational) = (true, true);
        if value.is_nan() { Err(Unreadable::Number) } else { Ok(value) }
    }
}

fn starts_irrational(mut ahead: Cursor) -> bool {
    pi(&mut ahead) || ahead.eat_any(&SQUARE_ROOTS) || ahead.eat_any(&CUBE_ROOTS)
}

/// The bracket of `1/(2π)` does, and that of `5/(kg K)` does not.
fn starts_number(mut ahead: Cursor) -> bool {
    ahead.eat("(");
    ahead.skip_spaces();
    matches!(ahead.peek(), '0'..='9' | '.') || starts_irrational(ahead)
}

/// `1 1/2`, `1½`, or `½` alone.
fn mixed_number(cursor: &mut Cursor) -> Option<f64> {
    let whole = digits(cursor, 15);
    cursor.skip_spaces();
    if let Some((_, fraction)) = FRACTIONS.iter().find(|it| it.0 == cursor.peek()) {
        cursor.advance();
        return Some(whole.unwrap_or(0.0) + proper_fraction(&mut Cursor::new(fraction))?);
    }
    Some(whole? + proper_fraction(cursor)?)
}

fn proper_fraction(cursor: &mut Cursor) -> Option<f64> {
    // In `1 500/7`, the space separates thousands.
    let above = digits(cursor, 2)?;
    cursor.eat("/").then_some(())?;
    let below = digits(cursor, 3)?;
    (above < below).then_some(above / below)
}

fn digits(cursor: &mut Cursor, most: usize) -> Option<f64> {
    cursor.attempt(|ahead| {
        ahead.skip_spaces();
        let digits = ahead.run(|character| character.is_ascii_digit());
        (1..=most).contains(&digits.len()).then(|| super::decimal(&digits, 0).ok())?
    })
}
