//! Two bodies before and after they meet, as any frame of reference sees them.

use carom_physics::{Vector, net};

use carom_widgets_core::control::{group, toggle};
use carom_widgets_core::ledger::{Entry, Ledger};
use carom_widgets_core::markup::{Node, el};
use carom_widgets_core::message::Command;
use carom_widgets_core::moment::Moment;
use carom_widgets_core::scene::Scene;

/// The frames of reference, as `:frame:` and links name them.
pub(crate) const FRAMES: [&str; 4] = ["ground", "cm", "body1", "body2"];
pub(crate) const TONES: [&str; 2] = ["tone-1", "tone-2"];
pub(crate) const NUMERALS: [&str; 2] = ["1", "2"];
pub(crate) const BODIES: [(&str, &str); 2] = [("tone-1", "body1"), ("tone-2", "body2")];

#[derive(Clone, Copy)]
pub(crate) struct Pair {
    pub masses: [f64; 2],
    pub before: [Vector; 2],
    pub after: [Vector; 2],
    pub centre: Vector,
    pub lost: f64,
    /// The velocity, over the ground, of the frame that all these are measured in.
    pub drift: Vector,
}

fn energy(mass: f64, velocity: Vector) -> f64 {
    0.5 * mass * velocity.length() * velocity.length()
}

impl Pair {
    /// A pair in the ground frame, seen from the one at this index of [`FRAMES`].
    pub(crate) fn seen_from(self, frame: usize) -> Self {
        let drift = [Vector::ZERO, self.centre, self.before[0], self.before[1]][frame];
        let seen = |it: Vector| Vector::new(net(it.x, -drift.x), net(it.y, -drift.y));
        let (before, after) = (self.before.map(seen), self.after.map(seen));
        Self { before, after, centre: seen(self.centre), drift, ..self }
    }

    /// The greatest speed, or 1 if nothing moves: a scale for a picture.
    pub(crate) fn fastest(self) -> f64 {
        let speeds = self.before.iter().chain(&self.after).map(|velocity| velocity.length());
        Some(speeds.fold(0.0, f64::max)).filter(|&speed| speed > 1e-300).unwrap_or(1.0)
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

    fn velocities(self, after: bool) -> [Vector; 2] {
        if after { self.after } else { self.before }
    }

    /// The momentum along `axis`. Its total comes from the centre of mass, so it is one number
    /// before and after.
    pub(crate) fn momentum(self, label: &str, after: bool, axis: Vector) -> Entry<'_> {
        let parts = [0, 1].map(|body| self.masses[body] * self.velocities(after)[body].dot(axis));
        Entry::new(label, &parts, (self.masses[0] + self.masses[1]) * self.centre.dot(axis))
    }

    fn kinetic_energies(self, after: bool) -> [f64; 2] {
        [0, 1].map(|body| energy(self.masses[body], self.velocities(after)[body]))
    }

    pub(crate) fn energy(self, label: &str, after: bool) -> Entry<'_> {
        let ([first, second], start) = (self.kinetic_energies(after), self.kinetic_energies(false));
        Entry::new(
            label,
            &[first, second, if after { self.lost } else { 0.0 }],
            start[0] + start[1],
        )
    }

    pub(crate) fn energy_ledger<'a>(moment: Moment<'a>, also: &'a [Entry<'a>]) -> Ledger<'a> {
        let columns = &[BODIES[0], BODIES[1], ("tone-lost", "lost")];
        Ledger { title: moment.wording.get("ledger.energy"), unit: "J", columns, also }
    }

    /// The switch between frames, and how each of them divides the kinetic energy.
    pub(crate) fn frames(self, moment: Moment, shown: usize) -> Vec<Node> {
        let wording = moment.wording;
        let kept = energy(self.masses[0] * self.share(), self.after[0] - self.after[1]);
        let (mut switch, mut entries) = (group(wording.get("panel.frames")), Vec::new());
        for (frame, name) in FRAMES.iter().enumerate() {
            let (label, current) = (wording.within("frame", name), frame == shown);
            switch.push(toggle(label, Command::Frame(frame), current));
            let seen = self.seen_from(frame);
            let carried = energy(self.masses[0] + self.masses[1], seen.centre);
            let total = seen.energy("", false).total;
            entries
                .push(Entry { current, ..Entry::new(label, &[carried, kept, self.lost], total) });
        }
        let columns = &[("tone-cm", "carried"), ("tone-kept", "kept"), ("tone-lost", "lost")];
        let ledger =
            Ledger { title: wording.get("ledger.by_frame"), unit: "J", columns, also: &[] };
        vec![
            switch,
            ledger.table(wording, &entries),
            el("p.widget-note").text(wording.get("frame.moral")),
        ]
    }
}

/// The classes of a body's arrows before and after the impact. The one that does not hold now is faint.
pub(crate) fn arrow_classes(moment: Moment, collides: bool, body: usize) -> [String; 2] {
    let (plain, faint) = (TONES[body].to_owned(), [TONES[body], " faint"].concat());
    if moment.clock().is_past_climax() && collides { [faint, plain] } else { [plain, faint] }
}

/// Says in the picture that the bodies miss, or else which moving frame it is drawn in.
pub(crate) fn notices(moment: Moment, collides: bool, frame: usize, scene: &mut Scene) {
    if !collides && !moment.is_concealed() {
        scene.notice("notice", 0.0, moment.say("miss"));
    }
    if frame != 0 {
        let name = moment.wording.within("frame", FRAMES[frame]);
        scene.notice("notice", -1.0, &moment.wording.fill("frame.notice", &[("frame", name)]));
    }
}
