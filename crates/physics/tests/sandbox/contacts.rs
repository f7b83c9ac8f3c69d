//! Contacts that are easy to miss, and contacts that do not end by themselves.

use carom_physics::sandbox::{Body, Gas, MOST_IMPACTS, Run, Status, Table};

use crate::random::random_table;
use crate::tables::{assert_near, disc, finish, floor, peg, rod, table, vector, wall};

#[test]
fn nothing_tunnels_through_a_thin_wall() {
    for speed in [1.0, 1e4, 1e12] {
        for body in [
            disc(1.0, 1e-4, (0.0, 1.0), (0.0, -speed)),
            rod(0.0, (0.0, 1.0), 0.0, (0.0, -speed), 0.0),
        ] {
            let run = finish(&table(1.0, 0.0, &[body], &[floor()]), 2.0);
            assert_eq!(run.state(0, 2.0).velocity.y, speed);
        }
    }
}

#[test]
fn a_fast_spinning_rod_strikes_in_the_first_turn_that_can_reach() {
    let spinning = rod(0.0, (0.0, 1.0), 0.0, (0.0, -1.0), 1e6);
    let tip = wall((0.0, 0.0), (0.0, -1.0));
    for (others, walls) in
        [(vec![], vec![floor()]), (vec![], vec![tip]), (vec![peg(0.1, (0.0, -0.1))], vec![])]
    {
        let run = finish(&table(1.0, 0.0, &[vec![spinning], others].concat(), &walls), 0.501);
        assert_near(run.impacts()[0].time, 0.5 + 2e-6, 2e-6);
    }
}

#[test]
fn thin_rods_in_one_line_meet_tip_to_tip() {
    let bodies =
        [rod(0.0, (0.0, -1.0), 90.0, (0.0, 1.0), 0.0), rod(0.0, (0.0, 1.0), 90.0, (0.0, 0.0), 0.0)];
    let run = finish(&table(1.0, 0.0, &bodies, &[]), 2.0);
    assert_near(run.impacts()[0].time, 1.0, 1e-12);
    assert_eq!((run.state(1, 2.0).velocity, run.state(1, 2.0).spin), (vector((0.0, 1.0)), 0.0));
}

#[test]
fn a_graze_is_no_collision() {
    let bodies = [disc(1.0, 0.1, (-1.0, 0.1), (1.0, 0.0)), disc(1.0, 0.1, (0.0, 0.3), (0.0, 0.0))];
    let walls = [wall((-2.0, 0.0), (0.3, 0.0)), wall((0.3, 0.0), (2.0, 0.0))];
    assert_eq!(finish(&table(1.0, 0.5, &bodies, &walls), 2.0).impacts(), []);
}

#[test]
fn a_turning_rod_flings_a_light_disc_as_it_would_a_bead() {
    // A bead on a smooth rod that turns at 1 rad/s is at r·cosh(t), once it moves with the rod.
    let heavy = Body { mass: 1e9, ..rod(0.0, (0.0, 0.0), 0.0, (0.0, 0.0), 1.0) };
    let bead = disc(1.0, 0.01, (0.2, 0.01), (-0.01, 0.0));
    let run = finish(&table(0.0, 0.0, &[heavy, bead], &[]), 1.0);
    let along = run.state(1, 1.0).position.dot(vector((libm::cos(1.0), libm::sin(1.0))));
    assert_near(along, 0.2 * libm::cosh(1.0), 1e-3);
    assert!(run.impacts().len() < 5, "{}", run.impacts().len());
}

#[test]
fn a_spinning_rod_can_lean_on_a_wall_or_a_disc() {
    for (e, friction) in [(0.0, 0.0), (0.0, 0.5), (0.0, 3.0), (0.2, 0.5)] {
        let leaning = rod(0.0, (0.0, 0.5), 80.0, (0.0, -0.3), 5.0);
        for others in
            [vec![], vec![disc(1.0, 0.1, (0.25, 0.1), (0.0, 0.0))], vec![peg(0.1, (0.2, 0.3))]]
        {
            let run =
                finish(&table(e, friction, &[vec![leaning], others].concat(), &[floor()]), 5.0);
            assert!(run.ledger(5.0).energy_lost > 0.0);
        }
    }
}

#[test]
fn a_disc_driven_into_a_narrow_wedge_stops() {
    let walls = [wall((0.0, 0.11), (10.0, 0.0)), wall((0.0, -0.11), (10.0, 0.0))];
    for (e, friction) in [(0.0, 0.0), (0.5, 0.0), (0.0, 0.5)] {
        let run =
            finish(&table(e, friction, &[disc(1.0, 0.1, (0.0, 0.0), (1.0, 0.0))], &walls), 5.0);
        assert_near(run.state(0, 5.0).velocity.length(), 0.0, 1e-9);
    }
}

#[test]
fn a_heavy_disc_that_crushes_a_light_one_against_a_wall_stops() {
    let bodies = [disc(1.0, 0.1, (0.0, 0.3), (0.0, 0.0)), disc(1e8, 0.1, (0.0, 1.0), (0.0, -1.0))];
    let run = finish(&table(0.5, 0.0, &bodies, &[floor()]), 5.0);
    assert_near(run.state(1, 5.0).velocity.y, 0.0, 1e-6);
    assert_near(run.state(1, 5.0).position.y, 0.3, 1e-4);
}

fn disc_that_just_fits(e: f64) -> Table {
    let bodies = [disc(1.0, 0.1, (0.0, 0.0), (1.0, 1.0))];
    Table { enclosure: Some(vector((4.0, 0.2))), ..table(e, 0.0, &bodies, &[]) }
}

#[test]
fn an_inelastic_disc_that_just_fits_slides_along() {
    for e in [0.0, 0.5, 0.99] {
        let velocity = finish(&disc_that_just_fits(e), 1.0).state(0, 1.0).velocity;
        assert_near((velocity - vector((1.0, 0.0))).length(), 0.0, 1e-9);
    }
}

#[test]
fn an_elastic_disc_that_just_fits_stops_the_run_at_its_limit() {
    let mut run = Run::new(&disc_that_just_fits(1.0), 1.0).unwrap();
    assert_eq!(run.advance_to(1.0), Status::TooManyImpacts);
    assert_eq!((run.reached(), run.impacts().len()), (0.0, MOST_IMPACTS));
}

#[test]
fn a_crowded_inelastic_gas_finishes() {
    for (e, friction) in [(0.0, 0.0), (0.2, 0.0), (0.0, 0.5)] {
        let mut table =
            Table { enclosure: Some(vector((1.0, 1.0))), ..table(e, friction, &[], &[]) };
        table.scatter(Gas { count: 60, mass: 0.01, radius: 0.058, speed: 2.0 }).unwrap();
        let run = finish(&table, 10.0);
        assert!(run.ledger(10.0).kinetic_energy < 1e-2 * run.ledger(0.0).kinetic_energy);
    }
}

#[test]
fn bodies_that_lean_on_several_things_finish() {
    // In these, rods turn against other bodies and walls at once, or start in each other's skin.
    for seed in [19, 77, 104, 183, 588, 777, 1313, 1582, 1609] {
        finish(&random_table(seed, seed % 4 == 0, 1.0), 1.0);
    }
}
