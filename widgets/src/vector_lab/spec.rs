//! The parameters, readings and equations of `vector-lab`.

use carom_physics::Vector;

use crate::spec::Shown::Headline;
use crate::spec::{Domain, Parameter, Reading, Spec};

pub(super) const MAGNITUDE: usize = 0;
pub(super) const ANGLE: usize = 1;

pub(super) static SPEC: Spec = Spec {
    name: "vector-lab",
    parameters: &[
        Parameter::new(["magnitude", "J", "N·s"], Domain::NotNegative, [0.0, 5.0, 0.1], 4.0),
        Parameter::new(["angle", "θ", "°"], Domain::Angle, [0.0, 360.0, 1.0], 35.0),
    ],
    readings: &[
        Reading::new(["x", "J_x", "N·s"], Headline),
        Reading::new(["y", "J_y", "N·s"], Headline),
    ],
    sums: &[],
    working: &[("x", "magnitude * cos angle"), ("y", "magnitude * sin angle")],
    parts: &["outcome", "results", "fixed", "share"],
    panels: &["working"],
};

pub(super) fn measure(values: &[f64]) -> Vec<f64> {
    let Vector { x, y } = Vector::polar(values[MAGNITUDE], values[ANGLE]);
    vec![x, y]
}
