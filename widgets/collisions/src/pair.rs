//! Two bodies before and after they meet, as any frame of reference sees them.

use carom_physics::Vector;
use carom_widgets_core::chart::{Chart, Series, Tally};
use carom_widgets_core::moment::Moment;
use carom_widgets_core::scene::{Scene, Weight};
use carom_widgets_core::wording::Wording;

/// The frames of reference, as `:frame:` and links name them.
pub(crate) const FRAMES: [&str; 4] = ["ground", "cm", "body1", "body2"];

/// What one of the two bodies and its quantities are called.
pub(crate) struct Names {
    pub tone: &'static str,
    pub numeral: &'static str,
    pub mass: &'static str,
    pub before: &'static str,
    pub before_symbol: &'static str,
    pub after: &'static str,
    pub after_symbol: &'static str,
}

pub(crate) const BODIES: [Names; 2] = [
    Names {
        tone: "tone-1",
        numeral: "1",
        mass: "m1",
        before: "u1",
        before_symbol: "u_1",
        after: "v1",
        after_symbol: "v_1",
    },
    Names {
        tone: "tone-2",
        numeral: "2",
        mass: "m2",
        before: "u2",
        before_symbol: "u_2",
        after: "v2",
        after_symbol: "v_2",
    },
];

pub(crate) const SERIES: [Series; 2] =
    [Series { tone: "tone-1", name: "body1" }, Series { tone: "tone-2", name: "body2" }];

#[derive(Clone, Copy)]
pub(crate) struct Pair {
    pub masses: [f64; 2],
    pub before: [Vector; 2],
    pub after: [Vector; 2],
    /// The velocity of the centre of mass.
    pub centre: Vector,
    pub lost: f64,
    /// The velocity, over the ground, of the frame that all these are measured in.
    pub drift: Vector,
    pub collides: bool,
}

pub(crate) fn kinetic_energy(mass: f64, velocity: Vector) -> f64 {
    0.5 * mass * velocity.length() * velocity.length()
}

impl Pair {
    /// A pair in the ground frame, seen from the one at this index of [`FRAMES`].
    pub(crate) fn seen_from(self, frame: usize) -> Self {
        let drift = [Vector::ZERO, self.centre, self.before[0], self.before[1]][frame];
        let seen = |velocity: Vector| velocity - drift;
        Self {
            before: self.before.map(seen),
            after: self.after.map(seen),
            centre: seen(self.centre),
            drift,
            ..self
        }
    }

    pub(crate) fn fastest(self) -> f64 {
        self.before
            .iter()
            .chain(&self.after)
            .fold(0.0, |most, velocity| most.max(velocity.length()))
    }

    pub(crate) fn heaviest(self) -> f64 {
        self.masses[0].max(self.masses[1])
    }

    /// Body 2's share of the mass.
    pub(crate) fn share(self) -> f64 {
        1.0 / (1.0 + self.masses[0] / self.masses[1])
    }

    pub(crate) fn centre_of(self, places: [Vector; 2]) -> Vector {
        places[0] + (places[1] - places[0]) * self.share()
    }

    pub(crate) fn energy(self, velocities: [Vector; 2]) -> Tally {
        let parts = [0, 1].map(|body| kinetic_energy(self.masses[body], velocities[body]));
        Tally { parts, total: parts[0] + parts[1] }
    }

    /// The momentum along `axis`. Its total comes from the centre of mass, so it is one number before and after.
    pub(crate) fn momentum_chart(self, title: &str, axis: Vector) -> Chart<'_> {
        let tally = |velocities: [Vector; 2]| Tally {
            parts: [0, 1].map(|body| self.masses[body] * velocities[body].dot(axis)),
            total: (self.masses[0] + self.masses[1]) * self.centre.dot(axis),
        };
        Chart {
            title,
            unit: "kg·m/s",
            series: &SERIES,
            before: tally(self.before),
            after: tally(self.after),
            lost: None,
        }
    }

    pub(crate) fn energy_chart(self, wording: &Wording) -> Chart<'_> {
        Chart {
            title: wording.get("ledger.energy"),
            unit: "J",
            series: &SERIES,
            before: self.energy(self.before),
            after: self.energy(self.after),
            lost: Some(self.lost),
        }
    }

    /// A sentence on how fast the gap between them closes.
    pub(crate) fn prospect(self, moment: Moment) -> String {
        let speed = moment.wording.measure((self.before[0] - self.before[1]).length(), "m/s");
        moment.wording.fill("outcome.closing", &[("speed", &speed)])
    }
}

/// The class and the weight of an arrow, which is faint once it `is_past`.
pub(crate) fn emphasis(tone: &str, is_past: bool) -> (String, Weight) {
    if is_past {
        ([tone, " faint"].concat(), Weight::Light)
    } else {
        (tone.to_owned(), Weight::Bold)
    }
}

/// Whether the picture must give the velocities after the impact, since the sentence does not.
pub(crate) fn needs_values(moment: Moment, frame: usize) -> bool {
    frame != 0 || !moment.shows("outcome")
}

/// Says in the picture that the bodies miss, and which moving frame it is drawn in.
pub(crate) fn notices(moment: Moment, pair: Pair, frame: usize, scene: &mut Scene) {
    if !pair.collides && !moment.is_concealed() {
        scene.notice(moment.say("miss"));
    }
    if frame != 0 {
        let name = moment.wording.within("frame", FRAMES[frame]);
        scene.notice(&moment.wording.fill("frame.notice", &[("frame", name)]));
    }
}
