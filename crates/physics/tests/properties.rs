//! The laws that every solution must keep, on seeded random collisions.

use carom_physics::{Carts, Contact, Discs, Rod, Vector};
use fastrand::Rng;

fn trials(mut test: impl FnMut(&mut Rng)) {
    let mut random = Rng::with_seed(7);
    (0..5000).for_each(|_| test(&mut random));
}

fn mass(random: &mut Rng) -> f64 {
    libm::pow(10.0, random.f64() * 4.0 - 2.0)
}

fn signed(random: &mut Rng) -> f64 {
    random.f64() * 2.0 - 1.0
}

fn restitution(random: &mut Rng) -> f64 {
    (random.f64() * 1.4 - 0.2).clamp(0.0, 1.0)
}

fn carts(random: &mut Rng) -> Carts {
    Carts {
        m1: mass(random),
        m2: mass(random),
        u1: 10.0 * signed(random),
        u2: 10.0 * signed(random),
        e: restitution(random),
    }
}

#[track_caller]
fn agree(a: f64, b: f64) {
    assert!((a - b).abs() <= 1e-9 * (1.0 + a.abs()), "{a} is not {b}");
}

#[test]
fn carts_keep_momentum_gain_no_energy_and_separate() {
    trials(|random| {
        let it @ Carts { m1, m2, u1, u2, e } = carts(random);
        let after = it.solve();
        agree(m1 * after.v1 + m2 * after.v2, m1 * u1 + m2 * u2);
        agree(
            after.ke_lost,
            (m1 * (u1 * u1 - after.v1 * after.v1) + m2 * (u2 * u2 - after.v2 * after.v2)) / 2.0,
        );
        agree(after.v2 - after.v1, if u1 > u2 { e * (u1 - u2) } else { u2 - u1 });
        assert!(after.ke_lost >= 0.0 && after.v2 >= after.v1 && after.collides == (u1 > u2));
    });
}

#[test]
fn the_outcome_is_continuous_in_restitution() {
    trials(|random| {
        let it = carts(random);
        let nudged = Carts { e: (it.e - 1e-12).abs(), ..it };
        agree(it.solve().v1, nudged.solve().v1);
        agree(it.solve().v2, nudged.solve().v2);
    });
}

#[test]
fn discs_keep_both_momenta_and_lose_the_same_in_every_frame() {
    trials(|random| {
        let Carts { m1, m2, e, .. } = carts(random);
        let [u1, u2, drift] = [(); 3].map(|()| Vector::new(signed(random), signed(random)) * 10.0);
        let discs = Discs { m1, m2, u1, u2, e, b: signed(random) };
        let after = discs.solve();
        let (push1, push2) = ((after.v1 - u1) * m1, (after.v2 - u2) * m2);
        agree((push1 + push2).length(), 0.0);
        // About body 1's centre, body 2 lies along the normal.
        agree(push2.dot(after.normal.left()), 0.0);
        agree((after.v2 - after.v1).dot(after.normal), e * (u1 - u2).dot(after.normal));
        let energy = |a: Vector, b: Vector| (m1 * a.dot(a) + m2 * b.dot(b)) / 2.0;
        agree(after.ke_lost, energy(u1, u2) - energy(after.v1, after.v2));
        agree(after.ke_lost, Discs { u1: u1 - drift, u2: u2 - drift, ..discs }.solve().ke_lost);
        assert!(after.ke_lost >= 0.0);
    });
}

#[test]
fn discs_that_meet_head_on_are_carts() {
    trials(|random| {
        let it = carts(random);
        let it @ Carts { m1, m2, u1, u2, e } = Carts { u1: it.u1.abs(), u2: -it.u2.abs(), ..it };
        let after =
            Discs { m1, m2, u1: Vector::new(u1, 0.0), u2: Vector::polar(-u2, 180.0), e, b: 0.0 }
                .solve();
        agree(after.v1.x, it.solve().v1);
        agree(after.v2.x, it.solve().v2);
        assert_eq!((after.v1.y, after.v2.y), (0.0, 0.0));
    });
}

#[test]
fn a_rod_keeps_angular_momentum_about_the_peg_and_nowhere_beside_it() {
    trials(|random| {
        let length = 0.2 + 3.0 * random.f64();
        let (a, vy, omega) =
            (length / 2.0 * signed(random), 5.0 * signed(random), 10.0 * signed(random));
        let rod = Rod { m: mass(random), length, a, vy, omega, e: restitution(random) };
        let (outcome, aside) = (rod.solve(), signed(random));
        let change = |x| outcome.after.angular_momentum(x).total - rod.angular_momentum(x).total;
        agree(change(a), 0.0);
        agree(change(a + aside), -aside * outcome.impulse);
        agree(outcome.ke_lost, rod.kinetic_energy() - outcome.after.kinetic_energy());
        agree(outcome.u_after, outcome.after.vy + a * outcome.after.omega);
        assert!(outcome.ke_lost >= 0.0 && outcome.u_after >= 0.0 && outcome.impulse >= 0.0);
    });
}

#[test]
fn a_rod_struck_at_its_centre_is_a_ball_on_a_wall() {
    trials(|random| {
        let ball = Carts { m2: 1e18, u1: 5.0 * random.f64(), u2: 0.0, ..carts(random) };
        let outcome =
            Rod { m: ball.m1, length: 1.0, a: 0.0, vy: -ball.u1, omega: 0.0, e: ball.e }.solve();
        agree(outcome.after.vy, -ball.solve().v1);
        agree(outcome.impulse, ball.solve().impulse);
    });
}

#[test]
fn the_area_under_the_contact_force_is_the_impulse() {
    for e in [0.0, 0.3, 1.0] {
        let contact = Contact { impulse: 6.0, e, compression_time: 0.01 };
        let step = contact.duration() / 10_000.0;
        let area: f64 =
            (0..10_000).map(|at| contact.force((f64::from(at) + 0.5) * step) * step).sum();
        assert!((area - 6.0).abs() < 1e-5, "{area}");
    }
}
