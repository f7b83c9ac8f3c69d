//! Angular momentum before and after, about a point that the reader drags.

use carom_physics::{AngularMomentum, Vector};
use carom_widgets_core::chart::{self, Chart, Series, Tally};

use super::motion::Motion;
use carom_widgets_core::markup::{Node, el};
use carom_widgets_core::message::Travel;
use carom_widgets_core::moment::Moment;
use carom_widgets_core::scene::{Camera, Handle, RIGHT, Scene, UP, Words};

/// The rod's length in the picture, which leaves room for the point on either side.
const LENGTH: f64 = 120.0;

pub(super) fn panel(moment: Moment, run: &Motion) -> Vec<Node> {
    let wording = moment.wording;
    let Motion { rod, outcome, pivot, .. } = *run;
    let aside = pivot.x * rod.length;
    let balances = aside == 0.0 || !outcome.collides;
    let before = rod.angular_momentum(rod.a + aside);
    let tally = |it: AngularMomentum| Tally {
        parts: [it.orbital, it.spin],
        total: if balances { before.total } else { it.total },
    };
    let chart = Chart {
        title: wording.get("ledger.angular_momentum"),
        unit: "kg·m²/s",
        series: &[
            Series { tone: "tone-cm", name: "orbital" },
            Series { tone: "tone-1", name: "spin" },
        ],
        before: tally(before),
        after: tally(outcome.after.angular_momentum(rod.a + aside)),
        lost: None,
    };
    let key = match (outcome.collides, balances) {
        (false, _) => "working.no_impact",
        (true, true) => "pivot.balances",
        (true, false) => "pivot.differs",
    };
    let distance = wording.measure(aside.abs(), "m");
    let change = wording.measure(-aside * outcome.impulse, "kg·m²/s");
    let sentence = wording.fill(key, &[("distance", &distance), ("change", &change)]);
    let note = el("p.widget-note").set("role", "status").text(&sentence);
    vec![picture(moment, run), note, chart::row(&[chart], wording, true)]
}

fn picture(moment: Moment, run: &Motion) -> Node {
    let mut scene = Scene::new(moment, Camera::diagram(104.0));
    let peg = RIGHT * (run.rod.a / run.rod.length * LENGTH);
    let point = peg + run.pivot * LENGTH;
    scene.line("trail dashed tone-impulse", peg - UP * 52.0, peg + UP * 52.0);
    scene.still("tone-1", &mut |scene| scene.block(Vector::ZERO, Vector::new(LENGTH, 10.0)));
    scene.keep_clear_of_line(RIGHT * (-LENGTH / 2.0), RIGHT * (LENGTH / 2.0));
    scene.centre_of_mass(Vector::ZERO);
    scene.circle("solid tone-peg", peg - UP * 10.0, 5.0);
    let sets =
        [("pivot_x", Travel::Along(RIGHT * LENGTH)), ("pivot_y", Travel::Along(UP * LENGTH))];
    scene.handle(
        Handle { name: "pivot", tone: "tone-peg", at: point, origin: peg, is_tip: false },
        &sets,
    );
    scene.label("", point + RIGHT * 4.0, RIGHT + UP, Words::symbol("P"));
    scene.label(
        "tone-impulse",
        peg - UP * 40.0,
        -RIGHT,
        Words::plain(moment.wording.get("pivot.line")),
    );
    scene.stage(moment.wording.get("pivot.scene"))
}
