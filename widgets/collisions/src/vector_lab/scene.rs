//! The arrow on its circle, with its projections on the axes.

use carom_physics::Vector;
use carom_widgets_core::message::Travel;
use carom_widgets_core::moment::Moment;
use carom_widgets_core::scene::{Camera, Handle, Path, RIGHT, Scene, UP, Weight, Words};

/// The length of the longest arrow that the slider gives.
const REACH: f64 = 122.0;
const HEIGHT: f64 = 290.0;
const ANGLE_RADIUS: f64 = 26.0;

/// `staged` is the magnitude that sets the scale.
pub(super) fn draw(moment: Moment<'_>, magnitude: f64, angle: f64, staged: f64) -> Scene<'_> {
    let mut scene = Scene::new(moment, Camera::diagram(HEIGHT));
    // A short arrow is magnified, but only half way, so that adding magnitude is still seen to add length.
    let most = moment.range("magnitude").map_or(staged, |range| range.max);
    let scale = REACH / (libm::sqrt(most) * libm::sqrt(staged.max(most / 25.0)));
    let tip = Vector::polar(magnitude * scale, angle);
    scene.circle("orbit", Vector::ZERO, magnitude * scale);
    for (axis, length, name) in [(RIGHT, 170.0, "x"), (UP, 138.0, "y")] {
        scene.arrow("plain", Weight::Hairline, axis * -length, axis * (2.0 * length));
        scene.label("plain", axis * (length - 3.0) + RIGHT * 3.0, RIGHT, Words::symbol(name));
    }
    let wedge = Path::default().arc(Vector::ZERO, ANGLE_RADIUS, 0.0, angle).line_to(Vector::ZERO);
    scene.path("wedge", wedge);

    let outwards = Vector::polar(1.0, angle);
    let value = scene.tell("magnitude");
    scene.label("", tip + outwards * 6.0, outwards, Words::quantity("J", value.as_deref()));
    scene.still("", &mut |scene| {
        if !moment.is_concealed() {
            projections(moment, scene, tip);
        }
    });
    scene.arrow("tone-peg", Weight::Bold, Vector::ZERO, tip);
    let halfway = Vector::polar(1.0, angle / 2.0);
    let value = scene.tell("angle");
    scene.label(
        "plain",
        halfway * (ANGLE_RADIUS - 3.0),
        halfway,
        Words::quantity("θ", value.as_deref()),
    );

    // Turning the arrow keeps its length, so the tip holds to the circle unless the angle is locked.
    let sets = if moment.can_set("angle") {
        ("angle", Travel::Around)
    } else {
        ("magnitude", Travel::Along(outwards * scale))
    };
    scene.handle(
        Handle { name: "tip", tone: "tone-peg", at: tip, origin: Vector::ZERO, is_tip: true },
        &[sets],
    );
    let aside: f64 = if moment.is_concealed() { 0.0 } else { 12.0 };
    scene.ghost("x", UP * aside.copysign(tip.y), RIGHT * scale, 0.0);
    scene.ghost("y", RIGHT * aside.copysign(tip.x), UP * scale, 0.0);
    scene
}

fn projections(moment: Moment, scene: &mut Scene, tip: Vector) {
    for (tone, axis, across, symbol, name) in
        [("tone-1", RIGHT, UP, "J_x", "x"), ("tone-2", UP, RIGHT, "J_y", "y")]
    {
        let part = axis * tip.dot(axis);
        let outside = if tip.dot(across) < 0.0 { across } else { -across };
        scene.line(&["stem ", tone].concat(), part, tip);
        scene.arrow(tone, Weight::Bold, Vector::ZERO, part);
        let value = moment.text_of(name).filter(|_| !moment.shows("outcome"));
        scene.label(
            tone,
            part * 0.55 + outside * 2.0,
            outside,
            Words::quantity(symbol, value.as_deref()),
        );
    }
}
