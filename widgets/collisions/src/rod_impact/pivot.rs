//! Angular momentum before and after, about a point that the reader drags.

use carom_physics::Vector;

use super::motion::Motion;
use carom_widgets_core::ledger::{Entry, Ledger};
use carom_widgets_core::markup::{Node, el};
use carom_widgets_core::message::Travel;
use carom_widgets_core::moment::Moment;
use carom_widgets_core::scene::{RIGHT, Scene, UP};

/// The rod's length in the picture, which leaves room for the point on either side.
const LENGTH: f64 = 120.0;

pub(super) fn panel(moment: Moment, run: &Motion) -> Vec<Node> {
    let wording = moment.wording;
    let Motion { rod, outcome, pivot, .. } = *run;
    let aside = pivot.x * rod.length;

    let mut scene = Scene::new(moment, 104.0);
    let peg = RIGHT * (rod.a / rod.length * LENGTH);
    let point = peg + pivot * LENGTH;
    scene.line("trail dashed tone-impulse", peg - UP * 52.0, peg + UP * 52.0);
    scene.line("rod tone-1", RIGHT * (-LENGTH / 2.0), RIGHT * (LENGTH / 2.0));
    scene.keep_clear_of_line(RIGHT * (-LENGTH / 2.0), RIGHT * (LENGTH / 2.0));
    scene.centre_of_mass(Vector::ZERO);
    scene.circle("peg", peg - UP * 8.0, 4.5);
    scene.circle("peg", point, 2.5);
    let sets =
        [("pivot_x", Travel::Along(RIGHT * LENGTH)), ("pivot_y", Travel::Along(UP * LENGTH))];
    scene.handle("pivot", "tone-peg", point, peg, &sets);
    scene.label("", point + RIGHT * 3.0, RIGHT + UP, ["P", ""]);
    scene.label("tone-impulse", peg - UP * 42.0, -RIGHT, ["", wording.get("pivot.line")]);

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
    vec![
        scene.stage(wording.get("pivot.scene")),
        ledger.table(wording, &entries),
        el("p.widget-note").set("role", "status").text(&sentence),
    ]
}
