//! What holds on every table. `finish` audits the laws of conservation and the overlaps.

use carom_physics::sandbox::{Gas, Run, Shape, Status, Table};

use crate::audit::audit;
use crate::random::random_table;
use crate::tables::{finish, vector};

#[test]
fn momenta_are_kept_with_no_walls() {
    let impacts = (0..80).map(|seed| finish(&random_table(seed, true, 2.0), 1.0).impacts().len());
    assert!(impacts.sum::<usize>() > 1000);
}

#[test]
fn what_is_lost_to_walls_and_pegs_is_accounted_for() {
    for seed in 0..80 {
        let table = random_table(seed, false, 1.0);
        // A body that just fits between walls would rebound for ever if it lost nothing.
        finish(&Table { restitution: table.restitution.min(0.95), ..table }, 0.5);
    }
}

#[test]
fn energy_is_kept_when_elastic_and_smooth() {
    for seed in 100..140 {
        finish(&Table { restitution: 1.0, friction: 0.0, ..random_table(seed, false, 1.0) }, 1.0);
    }
}

#[test]
fn the_laws_hold_at_any_scale() {
    for (length, speed, mass) in
        [(1e-9, 1e3, 1e-26), (1e3, 1e-6, 1.0), (1.0, 1e9, 1.0), (1e9, 1e4, 1e24)]
    {
        for seed in 1..12 {
            let mut table = random_table(seed, false, 1.0);
            table.enclosure = table.enclosure.map(|size| size * length);
            for wall in &mut table.walls {
                (wall.from, wall.to) = (wall.from * length, wall.to * length);
            }
            for body in &mut table.bodies {
                body.mass *= mass;
                body.start.position = body.start.position * length;
                body.start.velocity = body.start.velocity * speed;
                body.start.spin *= speed / length;
                body.shape = match body.shape {
                    Shape::Disc { radius } => Shape::Disc { radius: radius * length },
                    Shape::Rod { length: own, width } => {
                        Shape::Rod { length: own * length, width: width * length }
                    }
                };
            }
            finish(&table, length / speed);
        }
    }
}

#[test]
fn slicing_changes_no_bit() {
    for seed in 0..20 {
        let table = random_table(seed, false, 1.0);
        let mut whole = Run::new(&table, 1.0).unwrap();
        whole.advance_to(1.0);
        let mut sliced = Run::new(&table, 1.0).unwrap();
        sliced.advance_to(0.3);
        assert_eq!(sliced.ledger(0.3), whole.ledger(0.3));
        assert_eq!(audit(&table, &sliced), Ok(()));
        while sliced.advance(seed as u32 * 37) == Status::Running {}
        assert_eq!(sliced.impacts(), whole.impacts());
        assert_eq!(sliced.ledger(1.0), whole.ledger(1.0));
        assert!((0..table.bodies.len()).all(|body| sliced.legs(body) == whole.legs(body)));
    }
}

#[test]
fn a_slice_is_a_small_part_of_a_long_run() {
    let mut table = Table { enclosure: Some(vector((1.0, 1.0))), ..Table::default() };
    table.scatter(Gas { count: 500, mass: 0.01, radius: 0.01, speed: 2.0 }).unwrap();
    let mut run = Run::new(&table, 1e6).unwrap();
    for slices in 1..=5 {
        assert_eq!(run.advance(20_000), Status::Running);
        assert!(run.impacts().len() < 500 * slices);
    }
    assert!(run.reached() > 0.0);
    assert_eq!(run.state(7, 1e6), run.state(7, run.reached()));
    assert_eq!(run.state(7, -1.0), table.bodies[7].start);
}
