//! Single impacts, against the crate's closed forms and against a stepwise integration.

use carom_physics::sandbox::{Body, Grip, Impact, Part, State, Table};
use carom_physics::{Carts, Discs, Rod, Vector};
use fastrand::Rng;

use crate::random::{between, one_of};
use crate::tables::{assert_near, disc, finish, floor, peg, rod, table};

#[test]
fn discs_on_a_line_agree_with_carts() {
    let rng = &mut Rng::with_seed(1);
    for _ in 0..100 {
        let [m1, m2] = [(); 2].map(|()| libm::exp10(between(rng, -3.0, 3.0)));
        let (u1, u2, e) = (between(rng, 1.0, 5.0), between(rng, -5.0, 0.5), rng.f64());
        let bodies = [disc(m1, 0.1, (0.0, 0.0), (u1, 0.0)), disc(m2, 0.2, (0.5, 0.0), (u2, 0.0))];
        let run = finish(&table(e, 0.0, &bodies, &[]), 1.0);
        let outcome = Carts { m1, m2, u1, u2, e }.solve();
        assert_near(run.state(0, 1.0).velocity.x, outcome.v1, 1e-12);
        assert_near(run.state(1, 1.0).velocity.x, outcome.v2, 1e-12);
        assert_near(run.impacts()[0].normal_impulse / outcome.impulse, 1.0, 1e-12);
        assert_near(run.impacts()[0].energy_lost / outcome.ke_lost, 1.0, 1e-12);
    }
}

#[test]
fn discs_off_centre_agree_with_discs() {
    let rng = &mut Rng::with_seed(2);
    for _ in 0..100 {
        let [u1, u2] = [(); 2].map(|()| Vector::polar(between(rng, 0.0, 4.0), 360.0 * rng.f64()));
        let [m1, m2] = [(); 2].map(|()| between(rng, 0.1, 10.0));
        let (e, b) = (rng.f64(), between(rng, -0.99, 0.99));
        let outcome = Discs { m1, m2, u1, u2, e, b }.solve();
        let place = outcome.normal * 0.3 - u2;
        let bodies = [
            disc(m1, 0.1, (-u1.x, -u1.y), (u1.x, u1.y)),
            disc(m2, 0.2, (place.x, place.y), (u2.x, u2.y)),
        ];
        let run = finish(&table(e, 0.0, &bodies, &[]), 2.0);
        assert_near(run.impacts()[0].time, 1.0, 1e-12);
        assert_near((run.state(0, 2.0).velocity - outcome.v1).length(), 0.0, 1e-11);
        assert_near((run.state(1, 2.0).velocity - outcome.v2).length(), 0.0, 1e-11);
        assert_eq!(run.state(0, 2.0).spin, 0.0);
    }
}

#[test]
fn a_rod_on_a_peg_agrees_with_rod() {
    let rng = &mut Rng::with_seed(3);
    for _ in 0..100 {
        let (a, vy) = (between(rng, -0.45, 0.45), between(rng, -4.0, -2.0));
        let (omega, e) = (between(rng, -2.0, 2.0), rng.f64());
        // It comes level as it reaches the peg, after a tenth of a second.
        let falling = rod(0.02, (0.0, -0.1 * vy), (-0.1 * omega).to_degrees(), (0.0, vy), omega);
        let run = finish(&table(e, 0.0, &[falling, peg(0.04, (a, -0.05))], &[]), 0.2);
        let outcome = Rod { m: 1.0, length: 1.0, a, vy, omega, e }.solve();
        let impact = run.impacts()[0];
        assert_near(impact.time, 0.1, 1e-13);
        assert_near(impact.normal_impulse, outcome.impulse, 1e-11);
        assert_near(run.state(0, impact.time).velocity.y, outcome.after.vy, 1e-11);
        assert_near(run.state(0, impact.time).spin, outcome.after.omega, 1e-11);
    }
}

/// The states after an impact, found by many small impulses. Friction always opposes the slip, so a contact that
/// sticks does so by chattering, with no rule of its own.
fn integrate(table: &Table, impact: &Impact) -> Vec<State> {
    let mut bodies: Vec<Body> = table.bodies.clone();
    let arm = |body: &Body| {
        (impact.point - body.start.position - body.start.velocity * impact.time).left()
    };
    let mut sides = vec![(impact.body, 1.0, arm(&bodies[impact.body]))];
    if let Part::Body(other) = impact.other {
        sides.push((other, -1.0, arm(&bodies[other])));
    }
    let step = impact.normal_impulse / 10_000.0;
    let (mut taken, mut given) = (0.0, 0.0);
    loop {
        let velocity = sides.iter().fold(Vector::ZERO, |sum, &(body, sign, arm)| {
            sum + (bodies[body].start.velocity + arm * bodies[body].start.spin) * sign
        });
        let work = velocity.dot(impact.normal) * step;
        *(if work < 0.0 { &mut taken } else { &mut given }) += work.abs();
        if work > 0.0 && given >= table.restitution * table.restitution * taken {
            return bodies.iter().map(|body| body.start).collect();
        }
        let friction = -table.friction * velocity.dot(impact.normal.left()).signum();
        let push = (impact.normal + impact.normal.left() * friction) * step;
        for &(body, sign, arm) in &sides {
            let body = &mut bodies[body];
            body.start.velocity = body.start.velocity + push * (sign / body.mass);
            body.start.spin += sign * arm.dot(push) / body.inertia();
        }
    }
}

#[test]
fn rough_impacts_agree_with_a_stepwise_integration() {
    let rng = &mut Rng::with_seed(4);
    let mut grips = vec![];
    for round in 0..240 {
        let mut body = |height: f64, fall: f64| {
            let velocity = (between(rng, -0.8, 0.8), fall);
            let width = one_of(rng, [0.0, 0.1, 0.0, 1.0]);
            let body =
                rod(width, (0.0, height), 180.0 * rng.f64(), velocity, between(rng, -2.0, 2.0));
            Body { mass: between(rng, 0.5, 2.0), ..body }
        };
        let bodies = [body(0.55, -1.0), body(-0.55, 1.0)];
        let (e, friction) = (one_of(rng, [0.0, 0.4, 0.8, 1.0]), one_of(rng, [0.1, 0.3, 0.6, 2.0]));
        let table = match round % 2 {
            0 => table(e, friction, &bodies[..1], &[floor()]),
            _ => table(e, friction, &bodies, &[]),
        };
        let run = finish(&table, 0.6);
        let Some(impact) = run.impacts().first() else { continue };
        grips.push(impact.grip);
        for (body, expected) in integrate(&table, impact).into_iter().enumerate() {
            let found = run.state(body, impact.time);
            assert_near((found.velocity - expected.velocity).length(), 0.0, 3e-3);
            assert_near(found.spin, expected.spin, 2e-2);
        }
    }
    for grip in [Grip::Slipped, Grip::Stuck, Grip::Reversed] {
        assert!(grips.iter().filter(|&&found| found == grip).count() >= 10, "{grip:?}");
    }
}
