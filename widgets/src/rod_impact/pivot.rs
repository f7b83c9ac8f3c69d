//! Angular momentum before and after, about a point that the reader drags.

use carom_physics::Vector;

use super::spec::{self, PIVOT_X, PIVOT_Y};
use crate::markup::{Node, el};
use crate::scene::{RIGHT, Scene, UP};
use crate::state::{Axis, Grip};
use crate::view::{Entry, Ledger, View};

/// The rod's length in the picture, which leaves room for the point on either side.
const LENGTH: f64 = 120.0;

pub(super) fn panel(view: View, parent: &mut Node) {
    let (values, wording) = (&view.state.values, view.wording);
    let rod = spec::rod(values);
    let outcome = rod.solve();
    let aside = values[PIVOT_X] * rod.length;

    let mut scene = Scene::new(view, 104.0);
    let peg = RIGHT * (rod.a / rod.length * LENGTH);
    let point = peg + Vector::new(values[PIVOT_X], values[PIVOT_Y]) * LENGTH;
    scene.line("trail dashed tone-impulse", peg - UP * 52.0, peg + UP * 52.0);
    scene.line("rod tone-1", RIGHT * (-LENGTH / 2.0), RIGHT * (LENGTH / 2.0));
    scene.keep_clear_of_line(RIGHT * (-LENGTH / 2.0), RIGHT * (LENGTH / 2.0));
    scene.centre_of_mass(Vector::ZERO);
    scene.circle("peg", peg - UP * 8.0, 4.5);
    scene.circle("peg", point, 2.5);
    let (first, second) = (Axis::Along(PIVOT_X, RIGHT * LENGTH), Axis::Along(PIVOT_Y, UP * LENGTH));
    scene.handle("pivot", "tone-peg", point, Grip { origin: peg, first, second: Some(second) });
    scene.label("", point + RIGHT * 3.0, RIGHT + UP, ["P", ""]);
    scene.label("tone-impulse", peg - UP * 42.0, -RIGHT, ["", wording.get("pivot.line")]);
    parent.push(scene.stage(wording.get("pivot.scene")));

    let balances = aside == 0.0 || !outcome.collides;
    let before = rod.angular_momentum(rod.a + aside);
    let entries = [("before", before), ("after", outcome.after.angular_momentum(rod.a + aside))]
        .map(|(side, it)| {
            let total = if balances { before.total } else { it.total };
            Entry::new(wording.within("ledger", side), &[it.orbital, it.spin], total)
        });
    let columns = &[("tone-cm", "orbital"), ("tone-1", "spin")];
    let ledger = Ledger {
        title: wording.get("ledger.angular_momentum"),
        unit: "kg·m²/s",
        columns,
        also: &[],
    };
    parent.push(ledger.table(view, &entries));
    let key = if !outcome.collides {
        "working.no_impact"
    } else if balances {
        "pivot.balances"
    } else {
        "pivot.differs"
    };
    let (distance, change) =
        (wording.measure(aside.abs(), "m"), wording.measure(-aside * outcome.impulse, "kg·m²/s"));
    let sentence = wording.fill(key, &[("distance", &distance), ("change", &change)]);
    parent.push(el("p.widget-note").set("role", "status").text(&sentence));
}
