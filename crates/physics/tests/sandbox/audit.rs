//! Holds a run to the laws, with geometry and sums that share nothing with the engine's.

use carom_physics::Vector;
use carom_physics::sandbox::{Body, Run, Shape, State, Table};

const SAMPLES: usize = 40;
const MICROMETRE: f64 = 1e-6;

/// Everything within a radius of a segment.
#[derive(Clone, Copy)]
struct Outline {
    ends: [Vector; 2],
    radius: f64,
}

fn outline(body: &Body, state: State) -> Outline {
    let (half, radius) = match body.shape {
        Shape::Disc { radius } => (0.0, radius),
        Shape::Rod { length, width } => (0.5 * (length - width), 0.5 * width),
    };
    let arm = Vector::new(libm::cos(state.angle), libm::sin(state.angle)) * half;
    Outline { ends: [state.position - arm, state.position + arm], radius }
}

fn cross(a: Vector, b: Vector) -> f64 {
    a.x * b.y - a.y * b.x
}

fn distance(point: Vector, [from, to]: [Vector; 2]) -> f64 {
    let span = to - from;
    let along = if from == to { 0.0 } else { (point - from).dot(span) / span.dot(span) };
    (point - (from + span * along.clamp(0.0, 1.0))).length()
}

/// How far one must move to clear the other.
fn overlap(a: Outline, b: Outline) -> f64 {
    let nearest =
        |a: Outline, b: Outline| distance(a.ends[0], b.ends).min(distance(a.ends[1], b.ends));
    let divides = |a: Outline, b: Outline| {
        let [first, second] =
            b.ends.map(|end| cross((a.ends[1] - a.ends[0]).direction(), end - a.ends[0]));
        a.ends[0] != a.ends[1]
            && first * second < 0.0
            && (first - second).abs() > 1e-9 * (b.ends[1] - b.ends[0]).length()
    };
    let apart = nearest(a, b).min(nearest(b, a));
    a.radius + b.radius + if divides(a, b) && divides(b, a) { apart } else { -apart }
}

fn deepest_overlap(table: &Table, run: &Run, time: f64) -> f64 {
    let bodies = table.bodies.iter().enumerate();
    let outlines: Vec<_> =
        bodies.map(|(index, body)| outline(body, run.state(index, time))).collect();
    let mut deepest = 0.0_f64;
    for (index, &one) in outlines.iter().enumerate() {
        let reach = |outline: Outline| {
            let span = outline.ends[1] - outline.ends[0];
            span.x.abs() + span.y.abs() + outline.radius
        };
        for (&other, body) in outlines[..index].iter().zip(&table.bodies) {
            let may_overlap = body.fixed && table.bodies[index].fixed;
            if !may_overlap && (one.ends[0].x - other.ends[0].x).abs() <= reach(one) + reach(other)
            {
                deepest = deepest.max(overlap(one, other));
            }
        }
        if table.bodies[index].fixed {
            continue;
        }
        for wall in &table.walls {
            deepest =
                deepest.max(overlap(one, Outline { ends: [wall.from, wall.to], radius: 0.0 }));
        }
        if let Some(size) = table.enclosure {
            for end in one.ends {
                let outside = (end.x.abs() - 0.5 * size.x).max(end.y.abs() - 0.5 * size.y);
                deepest = deepest.max(outside + one.radius);
            }
        }
    }
    deepest
}

/// Momentum, angular momentum and energy are all accounted for, energy never rises, and nothing overlaps.
pub(crate) fn audit(table: &Table, run: &Run) -> Result<(), String> {
    let mut momentum = Vector::ZERO;
    let mut angular_momentum = 0.0;
    let mut energy = 0.0;
    let mut mass = 0.0;
    let mut extent = table.enclosure.map_or(0.0, Vector::length);
    let mut smallest = f64::MAX;
    for (index, body) in table.bodies.iter().enumerate() {
        let (Shape::Disc { radius: size } | Shape::Rod { length: size, .. }) = body.shape;
        let State { position, velocity, spin, .. } = body.start;
        smallest = smallest.min(size);
        extent =
            extent.max(size + position.length() + run.state(index, f64::MAX).position.length());
        if !body.fixed {
            momentum = momentum + velocity * body.mass;
            angular_momentum += body.mass * cross(position, velocity) + body.inertia() * spin;
            energy += 0.5 * (body.mass * velocity.dot(velocity) + body.inertia() * spin * spin);
            mass += body.mass;
        }
    }
    let momentum_scale = (2.0 * mass * energy).sqrt();
    let is_elastic = table.restitution == 1.0 && table.friction == 0.0;
    let is_open = table.walls.is_empty()
        && table.enclosure.is_none()
        && table.bodies.iter().all(|body| !body.fixed);
    let allowed_overlap = MICROMETRE.min(1e-3 * smallest).max(1e-12 * extent);

    let mut last_energy = energy;
    for sample in 0..=SAMPLES {
        let time = run.reached() * sample as f64 / SAMPLES as f64;
        let ledger = run.ledger(time);
        let taken = ledger.momentum_taken.length() + ledger.angular_momentum_taken.abs();
        let stray_momentum = (ledger.momentum + ledger.momentum_taken - momentum).length();
        let stray_angular =
            ledger.angular_momentum + ledger.angular_momentum_taken - angular_momentum;
        for (law, error, allowed) in [
            ("momentum", stray_momentum, 1e-9 * momentum_scale),
            ("angular momentum", stray_angular.abs(), 1e-9 * momentum_scale * extent),
            ("energy", (ledger.kinetic_energy + ledger.energy_lost - energy).abs(), 1e-9 * energy),
            ("energy gained", ledger.kinetic_energy - last_energy, 1e-11 * energy),
            ("energy lost", if is_elastic { ledger.energy_lost } else { 0.0 }, 0.0),
            ("taken by no wall", if is_open { taken } else { 0.0 }, 0.0),
            ("overlap", deepest_overlap(table, run, time), allowed_overlap),
        ] {
            if error.is_nan() || error > allowed {
                return Err(format!("{law}: {error:e} is over {allowed:e} at {time}"));
            }
        }
        last_energy = ledger.kinetic_energy;
    }
    Ok(())
}
