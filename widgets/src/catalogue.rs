//! What a widget is, and the list of them.

use crate::spec::Spec;

pub(crate) const WIDGETS: [&dyn Widget; 4] = [
    &crate::collision_1d::Collision1d,
    &crate::collision_2d::Collision2d,
    &crate::rod_impact::RodImpact,
    &crate::vector_lab::VectorLab,
];

pub(crate) fn find(name: &str) -> Option<&'static dyn Widget> {
    WIDGETS.into_iter().find(|widget| widget.spec().name == name)
}

pub(crate) trait Widget: Sync {
    fn spec(&self) -> &Spec;
    fn measure(&self, values: &[f64]) -> Vec<f64>;
}
