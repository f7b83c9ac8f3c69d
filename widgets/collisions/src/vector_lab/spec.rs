//! The parameters, readings and equations of `vector-lab`.

use carom_physics::Vector;
use carom_widgets_core::range::Range;
use carom_widgets_core::spec::{
    Domain, Equation, Parameter, READINGS, Reading, Role, Spec, WORKING,
};
use carom_widgets_core::values::Values;

use crate::impact::{self, variable};

pub(crate) const NAME: &str = "vector-lab";

pub(super) fn spec() -> Spec {
    Spec {
        name: NAME.to_owned(),
        parameters: vec![
            Parameter {
                variable: variable("magnitude", "J", "N·s"),
                domain: Domain::NotNegative,
                range: Range { min: 0.0, max: 5.0, step: 0.1 },
                default: 4.0,
            },
            impact::direction("angle", 35.0),
        ],
        readings: vec![
            Reading::signed(variable("x", "J_x", "N·s"), Role::Headline),
            Reading::signed(variable("y", "J_y", "N·s"), Role::Headline),
        ],
        sums: vec![],
        working: vec![
            Equation::new("x", "magnitude * cos angle"),
            Equation::new("y", "magnitude * sin angle"),
        ],
        frames: Vec::new(),
        parts: vec!["outcome", "results", "fixed", "share"],
        panels: vec![READINGS, WORKING],
        charts: Vec::new(),
        has_trails: false,
    }
}

pub(super) fn readings(impulse: Vector) -> Values {
    Values::of(&[("x", impulse.x), ("y", impulse.y)])
}
