//! Scenes whose outcome is known.

use std::f64::consts::FRAC_PI_4;

use carom_physics::sandbox::{Body, Gas, Grip, Part, Run, Table};

use crate::tables::{assert_near, disc, finish, floor, rod, table, vector, wall};

/// One disc that runs into a row of others, which touch.
fn row(count: usize) -> Vec<Body> {
    let resting = (1..count).map(|place| disc(1.0, 0.25, (0.5 * place as f64, 0.0), (0.0, 0.0)));
    [disc(1.0, 0.25, (-1.0, 0.0), (1.0, 0.0))].into_iter().chain(resting).collect()
}

fn speeds(run: &Run, count: usize) -> Vec<f64> {
    (0..count).map(|body| run.state(body, run.reached()).velocity.x).collect()
}

#[test]
fn a_cradle_sends_one_out_for_one_in() {
    let run = finish(&table(1.0, 0.0, &row(5), &[]), 2.0);
    assert_eq!(speeds(&run, 5), [0.0, 0.0, 0.0, 0.0, 1.0]);
    assert_eq!(run.impacts().iter().map(|impact| impact.time).collect::<Vec<_>>(), [1.0; 4]);
}

#[test]
fn touching_discs_with_no_restitution_leave_together() {
    for count in [2, 3, 4, 10, 60] {
        for speed in speeds(&finish(&table(0.0, 0.0, &row(count), &[]), 2.0), count) {
            assert_near(speed, 1.0 / count as f64, 1e-9);
        }
    }
}

#[test]
fn galperins_collisions_count_out_pi() {
    for (mass, count) in
        [(1.0, 3), (1e2, 31), (1e4, 314), (1e6, 3141), (1e8, 31415), (1e10, 314_159)]
    {
        let bodies =
            [disc(1.0, 0.1, (1.0, 0.0), (0.0, 0.0)), disc(mass, 0.1, (2.0, 0.0), (-1.0, 0.0))];
        let run = finish(&table(1.0, 0.0, &bodies, &[wall((0.0, -1.0), (0.0, 1.0))]), 1e3);
        assert_eq!(run.ledger(1e3).collisions, count);
    }
}

#[test]
fn a_rods_tip_strikes_another_rod_off_centre() {
    let bodies =
        [rod(0.0, (0.0, 0.0), 0.0, (0.0, 0.0), 0.0), rod(0.0, (0.4, 1.0), 90.0, (0.0, -1.0), 0.0)];
    let run = finish(&table(0.5, 0.0, &bodies, &[]), 0.53);
    assert_near(run.state(0, 0.53).velocity.y, -0.382_653_061_224, 1e-9);
    assert_near(run.state(0, 0.53).spin, -1.836_734_693_88, 1e-9);
    assert_near(run.state(1, 0.53).velocity.y, -0.617_346_938_776, 1e-9);
    assert_near(run.ledger(0.53).angular_momentum, -0.4, 1e-12);
}

#[test]
fn a_rough_wall_spins_a_disc_until_it_rolls() {
    for (friction, speed, spin, grip) in
        [(0.1, 0.8, -4.0, Grip::Slipped), (0.5, 2.0 / 3.0, -20.0 / 3.0, Grip::Stuck)]
    {
        let run = finish(
            &table(1.0, friction, &[disc(1.0, 0.1, (0.0, 0.5), (1.0, -1.0))], &[floor()]),
            1.0,
        );
        let state = run.state(0, 1.0);
        assert_near(state.velocity.x, speed, 1e-12);
        assert_near(state.velocity.y, 1.0, 1e-12);
        assert_near(state.spin, spin, 1e-12);
        let [impact] = run.impacts() else { panic!("{:?}", run.impacts()) };
        assert_eq!(
            (impact.other, impact.normal, impact.grip),
            (Part::Wall(0), vector((0.0, 1.0)), grip)
        );
        assert_near(impact.time, 0.4, 1e-15);
        assert_near(impact.point.x, 0.4, 1e-15);
        assert_near(impact.normal_impulse, 2.0, 1e-12);
        assert_near(impact.tangential_impulse, 1.0 - speed, 1e-12);
    }
}

#[test]
fn a_rough_rod_loses_energy_where_newtons_rule_would_gain_it() {
    let bodies = [rod(0.0, (0.0, 0.453_553), 45.0, (0.6, -1.0), 0.0)];
    let run = finish(&table(1.0, 0.5, &bodies, &[floor()]), 0.11);
    let state = run.state(0, 0.11);
    assert_near(state.velocity.x, 0.79115, 1e-3);
    assert_near(state.velocity.y, -0.18133, 1e-3);
    assert_near(state.spin, -2.66233, 1e-3);
    assert_near(run.ledger(0.11).energy_lost / 0.68, 0.081, 5e-4);
    assert_eq!(run.impacts()[0].grip, Grip::Reversed);
}

#[test]
fn a_rod_that_lands_flat_does_not_spin() {
    let short = wall((-0.1, 0.0), (0.4, 0.0));
    for (width, e, friction) in [(0.0, 1.0, 0.0), (0.0, 0.0, 0.0), (0.0, 0.5, 0.1), (0.1, 0.5, 0.1)]
    {
        for ground in [floor(), short] {
            let bodies = [rod(width, (0.0, 0.5), 0.0, (0.3, -1.0), 0.0)];
            let run = finish(&table(e, friction, &bodies, &[ground]), 1.0);
            let state = run.state(0, 1.0);
            assert_eq!(run.impacts().len(), 1);
            assert_near(state.spin, 0.0, 1e-13);
            assert_near(state.velocity.y, e, 1e-12);
            assert_near(state.velocity.x, 0.3 - friction * (1.0 + e), 1e-12);
        }
    }
}

#[test]
fn an_elastic_gas_keeps_its_energy_and_settles_to_the_rayleigh_law() {
    let mut table = Table { enclosure: Some(vector((1.0, 1.0))), ..Table::default() };
    table.scatter(Gas { count: 200, mass: 0.01, radius: 0.01, speed: 2.0 }).unwrap();
    let run = finish(&table, 10.0);
    assert_near(run.ledger(10.0).kinetic_energy, 4.0, 1e-11);

    let mut speeds = vec![];
    for moment in 4..=40 {
        speeds.extend(
            (0..200).map(|body| run.state(body, 0.25 * f64::from(moment)).velocity.length()),
        );
    }
    let count = speeds.len() as f64;
    let mean = speeds.iter().sum::<f64>() / count;
    assert_near(mean * mean / 4.0, FRAC_PI_4, 0.01);
    for limit in [0.5, 1.0, 2.0, 3.0, 4.0] {
        let slower = speeds.iter().filter(|&&speed| speed < limit).count() as f64;
        assert_near(slower / count, 1.0 - libm::exp(-limit * limit / 4.0), 0.02);
    }
}
