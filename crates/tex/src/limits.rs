//! How large a formula may be, and how much macros may add to a lesson.

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::problem::Problem;
use crate::token::Token;

pub(crate) const LONGEST_FORMULA: usize = 64 << 10;
pub(crate) const MOST_EXPANDED: usize = 1 << 20;
pub(crate) const MOST_LEVELS: usize = 200;
/// The engine sets aside room for as many columns as it is told to.
pub(crate) const MOST_COLUMNS: usize = 500;
/// The engine lays out an accented base with a script twice over, so each one inside another doubles the time.
pub(crate) const MOST_DOUBLINGS: usize = 12;
const MOST_GROWTH: usize = 16 << 20;

/// What macros have added to one lesson's formulas.
#[derive(Debug, Default)]
pub(crate) struct Growth {
    total: usize,
    overrun: Overrun,
}

/// Whether a lesson has gone past the limit. Its earlier formulas share this, so that the lesson is
/// refused without the minutes that typesetting them would take.
#[derive(Clone, Debug, Default)]
pub(crate) struct Overrun(Arc<AtomicBool>);

impl Growth {
    pub(crate) fn add(&mut self, growth: usize) {
        self.total += growth;
        if self.total > MOST_GROWTH {
            self.overrun.0.store(true, Ordering::Relaxed);
        }
    }

    pub(crate) fn overrun(&self) -> &Overrun {
        &self.overrun
    }
}

/// Each lesson starts from a clone of the course's macros, and its overrun is its own.
impl Clone for Growth {
    fn clone(&self) -> Self {
        let mut clone = Self::default();
        clone.add(self.total);
        clone
    }
}

impl Overrun {
    pub(crate) fn has_happened(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

pub(crate) fn too_much_typed() -> Problem {
    Problem::new(
        0..1,
        "this formula is over the limit of 64 KiB",
        "split it up, or look for a missing dollar sign",
    )
}

pub(crate) fn too_much_growth(span: Range<usize>) -> Problem {
    Problem::new(
        span,
        "this lesson is over the limit of 16 MiB once its macros are expanded",
        "look for a macro that uses itself",
    )
}

pub(crate) fn too_wide(token: &Token) -> Problem {
    Problem::new(
        token.span(),
        format!("this row is over the limit of {MOST_COLUMNS} columns"),
        r"split it up, or look for a missing `\\`",
    )
}

pub(crate) fn too_long(call: &Token) -> Problem {
    Problem::new(
        call.span(),
        "this formula is over the limit of 1 MiB once its macros are expanded",
        r"look for a macro that uses itself; `\let` can keep a command's old meaning",
    )
}

pub(crate) fn too_deep(token: &Token) -> Problem {
    Problem::new(
        token.span(),
        "this formula is over the limit of 200 levels of nesting",
        r"split it up; a switch such as `\bf` or `\color` counts as a level",
    )
}
