//! Limits on drawing, so that no formula can hang a build or freeze a page.

use carom_physics::Vector;
use carom_quantities::Formula;

/// The most figures in one picture, counting each that a `for` repeats.
pub(super) const MOST_SHAPES: usize = 2000;
/// The most operations for one picture.
pub(super) const PICTURE_WORK: u64 = 40_000_000;
/// The most for one pass over a whole run, to fit its view or to trace its graphs and trails.
pub(super) const RUN_WORK: u64 = 4 * PICTURE_WORK;
/// What any formula costs, however short, for all that is done with its value.
const HANDLING_WORK: u64 = 10;

/// Why less is shown than the author asked for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Shortfall {
    Shapes,
    Work,
    /// A graph or a trail swings more often than its samples can follow.
    Samples,
}

impl Shortfall {
    /// Of the sentence that tells a reader.
    pub(super) fn key(self) -> &'static str {
        match self {
            Self::Shapes => "model.too_many_shapes",
            Self::Work => "model.too_much_work",
            Self::Samples => "model.too_fast",
        }
    }
}

pub(super) struct Budget {
    /// How many more figures there is room for.
    pub shapes: usize,
    pub spent: u64,
    most_work: u64,
}

impl Budget {
    pub(super) fn new(shapes: usize, most_work: u64) -> Self {
        Self { shapes, spent: 0, most_work }
    }

    pub(super) fn for_picture() -> Self {
        Self::new(MOST_SHAPES, PICTURE_WORK)
    }

    pub(super) fn check(&self) -> Result<(), Shortfall> {
        if self.spent > self.most_work { Err(Shortfall::Work) } else { Ok(()) }
    }

    /// Once the budget is spent, no formula has a value.
    pub(super) fn evaluate(&mut self, formula: &Formula, slots: &[f64]) -> f64 {
        if self.check().is_err() {
            return f64::NAN;
        }
        self.spent += HANDLING_WORK;
        formula.evaluate_counting(slots, &mut self.spent)
    }

    pub(super) fn point(&mut self, [x, y]: &[Formula; 2], slots: &[f64]) -> Vector {
        Vector::new(self.evaluate(x, slots), self.evaluate(y, slots))
    }
}
