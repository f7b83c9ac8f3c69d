//! An impulse and its two components.

mod spec;

use carom_physics::Vector;
use spec::{ANGLE, MAGNITUDE};

use crate::catalogue::{Misconception, Widget};
use crate::scene::{Path, RIGHT, Scene, UP};
use crate::spec::Spec;
use crate::state::{Axis, Grip};
use crate::view::View;

/// The length of the longest arrow that the slider gives.
const REACH: f64 = 105.0;

pub(crate) struct VectorLab;

impl Widget for VectorLab {
    fn spec(&self) -> &'static Spec {
        &spec::SPEC
    }

    fn measure(&self, values: &[f64]) -> Vec<f64> {
        spec::measure(values)
    }

    fn scene<'a>(&self, view: View<'a>) -> Scene<'a> {
        let (state, mut scene) = (view.state, Scene::new(view, 260.0));
        let (scale, angle) = (REACH / state.range(MAGNITUDE).max, state.values[ANGLE]);
        let tip = Vector::polar(state.values[MAGNITUDE] * scale, angle);
        scene.circle("grid", Vector::ZERO, REACH);
        scene.arrow("axis", RIGHT * -150.0, RIGHT * 300.0);
        scene.arrow("axis", UP * -122.0, UP * 246.0);
        if !state.concealed {
            let side = |along: f64, axis: Vector| if along < 0.0 { axis } else { -axis };
            let parts = [
                ("tone-1", RIGHT * tip.x, side(tip.y, UP), "J_x", "x"),
                ("tone-2", UP * tip.y, side(tip.x, RIGHT), "J_y", "y"),
            ];
            for (tone, part, side, symbol, name) in parts {
                scene.line("tether", part, tip);
                scene.named_arrow(tone, Vector::ZERO, part, side, [symbol, &view.text_of(name)]);
            }
        }
        scene.path("trail", Path::default().arc(Vector::ZERO, 22.0, 0.0, angle));
        scene.arrow("bold", Vector::ZERO, tip);
        let outwards = Vector::polar(1.0, angle);
        scene.quantity("", tip + outwards * 4.0, outwards, "J", &view.parameter_text(MAGNITUDE));
        let halfway = Vector::polar(1.0, angle / 2.0);
        scene.quantity("plain", halfway * 20.0, halfway, "θ", &view.parameter_text(ANGLE));
        let grip = Grip {
            origin: Vector::ZERO,
            first: Axis::Angle(ANGLE),
            second: Some(Axis::Radius(MAGNITUDE, scale)),
        };
        scene.handle("tip", "tone-peg", tip, grip);
        scene.ghost("x", UP * -9.0, RIGHT * scale, 0.0);
        scene.ghost("y", RIGHT * -9.0, UP * scale, 0.0);
        scene.label("plain", RIGHT * 148.0, RIGHT, ["x", ""]);
        scene.label("plain", UP * 120.0, RIGHT, ["y", ""]);
        scene
    }

    fn outcome(&self, view: View) -> String {
        view.wording
            .fill("vector-lab.part", &[("x", &view.text_of("x")), ("y", &view.text_of("y"))])
    }

    fn misconceptions(&self, values: &[f64]) -> Vec<(Misconception, Vec<f64>)> {
        vec![(Misconception::Components, spec::measure(values).into_iter().rev().collect())]
    }
}
