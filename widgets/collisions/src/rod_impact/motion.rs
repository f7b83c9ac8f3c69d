//! One run of the rod.

use carom_physics::{Rod, RodOutcome, Vector};
use carom_widgets_core::model::Conditions;

use super::spec;

#[derive(Clone, Copy)]
pub(super) struct Motion {
    pub rod: Rod,
    pub outcome: RodOutcome,
    pub staged: Rod,
    /// The point that angular momentum is taken about, measured from the peg in rod lengths.
    pub pivot: Vector,
}

impl Motion {
    pub(super) fn new(Conditions { values, staged, .. }: Conditions) -> Self {
        let rod = spec::rod(values);
        let pivot = Vector::new(values.get("pivot_x"), values.get("pivot_y"));
        Self { rod, outcome: rod.solve(), staged: spec::rod(staged), pivot }
    }
}
