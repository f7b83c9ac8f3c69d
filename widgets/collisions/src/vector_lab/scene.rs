//! The arrow on its circle, with its projections on the axes.

use carom_physics::Vector;
use carom_widgets_core::message::Travel;
use carom_widgets_core::moment::Moment;
use carom_widgets_core::scene::{Path, RIGHT, Scene, UP};

/// The length of the longest arrow that the slider gives.
const REACH: f64 = 105.0;

pub(super) fn draw(moment: Moment<'_>, magnitude: f64, angle: f64) -> Scene<'_> {
    let mut scene = Scene::new(moment, 260.0);
    let scale = REACH / moment.range("magnitude").map_or(magnitude, |range| range.max);
    let text_of = |name| moment.text_of(name).unwrap_or_default();
    let tip = Vector::polar(magnitude * scale, angle);
    scene.circle("grid", Vector::ZERO, REACH);
    scene.arrow("axis", RIGHT * -150.0, RIGHT * 300.0);
    scene.arrow("axis", UP * -122.0, UP * 246.0);
    if !moment.is_concealed() {
        let side = |along: f64, axis: Vector| if along < 0.0 { axis } else { -axis };
        let parts = [
            ("tone-1", RIGHT * tip.x, side(tip.y, UP), "J_x", "x"),
            ("tone-2", UP * tip.y, side(tip.x, RIGHT), "J_y", "y"),
        ];
        for (tone, part, side, symbol, name) in parts {
            scene.line("tether", part, tip);
            scene.named_arrow(tone, Vector::ZERO, part, side, [symbol, &text_of(name)]);
        }
    }
    scene.path("trail", Path::default().arc(Vector::ZERO, 22.0, 0.0, angle));
    scene.arrow("bold", Vector::ZERO, tip);
    let outwards = Vector::polar(1.0, angle);
    scene.quantity("", tip + outwards * 4.0, outwards, "J", &text_of("magnitude"));
    let halfway = Vector::polar(1.0, angle / 2.0);
    scene.quantity("plain", halfway * 20.0, halfway, "θ", &text_of("angle"));
    let grip = [("angle", Travel::Around), ("magnitude", Travel::Outwards(scale))];
    scene.handle("tip", "tone-peg", tip, Vector::ZERO, &grip);
    scene.ghost("x", UP * -9.0, RIGHT * scale, 0.0);
    scene.ghost("y", RIGHT * -9.0, UP * scale, 0.0);
    scene.label("plain", RIGHT * 148.0, RIGHT, ["x", ""]);
    scene.label("plain", UP * 120.0, RIGHT, ["y", ""]);
    scene
}
