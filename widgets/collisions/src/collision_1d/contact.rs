//! The impact magnified: the force on each cart against time.

use carom_physics::{Carts, Contact, Vector};

use carom_widgets_core::markup::{Node, el};
use carom_widgets_core::moment::Moment;
use carom_widgets_core::scene::{Camera, Path, RIGHT, Scene, UP, Weight, Words};

/// A rigid-body model has no time scale, so this one is chosen: it suits a laboratory cart.
const COMPRESSION_TIME: f64 = 0.01;
const START: f64 = -170.0;
/// The widths of the squeeze and the height of the peak, in the picture.
const SQUEEZE: f64 = 130.0;
const PEAK: f64 = 62.0;

pub(super) fn panel(moment: Moment, carts: Carts) -> Vec<Node> {
    let wording = moment.wording;
    if !carts.solve().collides {
        return vec![el("p").text(wording.get("working.no_impact"))];
    }
    let contact =
        Contact { impulse: carts.solve().impulse, e: carts.e, compression_time: COMPRESSION_TIME };
    // The curve's shape is the same for any impulse, and a unit one cannot overflow.
    let shape = Contact { impulse: 1.0, ..contact };
    let end = Vector::new(START + SQUEEZE * (1.0 + carts.e), 0.0);
    let mut scene = Scene::new(moment, Camera::diagram(184.0));
    for (sign, tone, name) in [(1.0, "tone-2", "on_second"), (-1.0, "tone-1", "on_first")] {
        let point = |step: u8| {
            let part = f64::from(step) / 16.0;
            let squeezes = part.min(1.0) + (part - 1.0).max(0.0) * carts.e;
            let force = shape.force(squeezes * COMPRESSION_TIME) / shape.peak_force();
            Vector::new(START + SQUEEZE * squeezes, sign * PEAK * force)
        };
        let points: Vec<_> = (0..=32).map(point).collect();
        scene.path(&["area ", tone].concat(), Path::through(&points).line_to(end));
        let area = wording.measure(sign * contact.impulse, "N·s");
        scene.label(
            "",
            Vector::new(START + SQUEEZE * 0.68, sign * 4.0),
            UP * sign,
            Words::quantity("J", Some(&area)),
        );
        let peak = wording.measure(sign * contact.peak_force(), "N");
        let words = wording.fill(&["contact.", name].concat(), &[("force", &peak)]);
        scene.label(
            tone,
            Vector::new(START + SQUEEZE, sign * (PEAK - 3.0)),
            UP * sign,
            Words::plain(&words),
        );
    }
    let origin = RIGHT * START;
    scene.arrow("plain", Weight::Hairline, origin, RIGHT * 355.0);
    scene.arrow("plain", Weight::Hairline, origin - UP * 72.0, UP * 150.0);
    scene.label("plain", origin + UP * 70.0, -RIGHT, Words::symbol("F"));
    scene.label("plain", RIGHT * 180.0, UP, Words::symbol("t"));
    let duration = wording.measure(contact.duration() * 1000.0, "ms");
    scene.line("ground", end, end - UP * 5.0);
    scene.label("plain", end, RIGHT - UP, Words::plain(&duration));
    vec![
        scene.stage(wording.get("contact.scene")),
        el("p.widget-note").text(wording.get("contact.model")),
    ]
}
