//! What a table may start as, and where a gas is put.

use carom_physics::sandbox::{Body, Fault, Gas, Part, Table};

use crate::tables::{disc, finish, floor, peg, rod, table, vector, wall};

const STILL: (f64, f64) = (0.0, 0.0);

fn boxed(bodies: &[Body]) -> Table {
    Table { enclosure: Some(vector((2.0, 2.0))), ..table(1.0, 0.0, bodies, &[]) }
}

fn gas(count: usize, radius: f64) -> Gas {
    Gas { count, mass: 0.01, radius, speed: 2.0 }
}

#[test]
fn an_overlap_names_its_pair() {
    let level = rod(0.0, STILL, 0.0, STILL, 0.0);
    let far = disc(1.0, 0.1, (0.8, 0.8), STILL);
    for other in [
        disc(1.0, 0.1, (0.3, 0.09), STILL),
        peg(0.1, STILL),
        rod(0.0, (0.2, 0.1), 70.0, STILL, 0.0),
        rod(0.0, (0.4, 0.0), 0.0, STILL, 0.0),
    ] {
        let table = boxed(&[far, level, other]);
        assert_eq!(table.check(), Err(Fault::Overlap(2, Part::Body(1))));
        assert_eq!((table.obstacle(0), table.obstacle(1)), (None, Some(Part::Body(2))));
    }
    let across = table(1.0, 0.0, &[rod(0.0, STILL, 30.0, STILL, 0.0)], &[floor()]);
    assert_eq!(across.check(), Err(Fault::Overlap(0, Part::Wall(0))));
    for x in [0.95, 7.0] {
        assert_eq!(
            boxed(&[disc(1.0, 0.1, (x, 0.0), STILL)]).check(),
            Err(Fault::Overlap(0, Part::Enclosure))
        );
    }
}

#[test]
fn touching_is_no_overlap() {
    let bodies = [
        disc(1.0, 0.1, (2.0, 0.1), STILL),
        disc(1.0, 0.1, (2.1, 0.273_205), STILL),
        rod(0.0, (0.0, 0.5), 90.0, STILL, 0.0),
        rod(0.0, (0.0, 1.5), 90.0, STILL, 0.0),
        rod(0.0, (0.5, 0.5), 0.0, STILL, 0.0),
        peg(0.1, (-1.0, 0.0)),
    ];
    assert_eq!(table(1.0, 0.0, &bodies, &[floor()]).check(), Ok(()));
}

#[test]
fn numbers_that_mean_nothing_are_refused() {
    for body in [
        disc(0.0, 0.1, STILL, STILL),
        disc(1.0, -0.1, STILL, STILL),
        disc(1.0, 0.1, (f64::NAN, 0.0), STILL),
        disc(1.0, 0.1, STILL, (1e300, 0.0)),
        rod(1.5, STILL, 0.0, STILL, 0.0),
    ] {
        assert_eq!(boxed(&[body]).check(), Err(Fault::Invalid(Part::Body(0))));
    }
    for (e, friction) in [(1.1, 0.0), (f64::NAN, 0.0), (0.5, -0.1)] {
        assert_eq!(table(e, friction, &[], &[]).check(), Err(Fault::Coefficients));
    }
    assert_eq!(boxed(&[peg(0.1, STILL); 501]).check(), Err(Fault::TooManyBodies));
}

#[test]
fn a_table_where_nothing_can_move_finishes() {
    for table in [Table::default(), boxed(&[]), boxed(&[peg(0.1, STILL)])] {
        assert_eq!(finish(&table, 1.0).ledger(1.0).centre_of_mass, None);
    }
}

#[test]
fn a_gas_is_clear_of_everything_and_does_not_drift() {
    for (count, radius) in [(400, 0.01), (100, 0.07), (3, 0.01), (51, 0.01)] {
        let mut table = boxed(&[peg(0.3, (0.5, 0.5)), rod(0.0, (-0.3, -0.3), 30.0, STILL, 0.0)]);
        table.walls.push(wall((-1.0, 0.5), (0.0, 0.6)));
        let mut again = table.clone();
        table.scatter(gas(count, radius)).unwrap();
        again.scatter(gas(count, radius)).unwrap();
        assert_eq!(table, again);
        assert_eq!(table.bodies.len(), count + 2);
        assert!(
            table.bodies[2..].iter().all(|body| (body.start.velocity.length() - 2.0).abs() < 1e-14)
        );
        assert_eq!(finish(&table, 0.01).ledger(0.0).momentum, vector(STILL));
    }
}

#[test]
fn a_gas_that_cannot_be_placed_is_refused() {
    for (gas, fault) in [
        (gas(130, 0.1), Fault::GasDoesNotFit),
        (gas(1, 1.1), Fault::GasDoesNotFit),
        (gas(usize::MAX, 0.001), Fault::TooManyBodies),
        (gas(5, 0.0), Fault::Invalid(Part::Body(0))),
    ] {
        let mut table = boxed(&[]);
        assert_eq!(table.scatter(gas), Err(fault));
        assert_eq!(table.bodies, []);
    }
    assert_eq!(Table::default().scatter(gas(5, 0.1)), Err(Fault::GasNeedsEnclosure));
}

#[test]
fn fixed_bodies_may_cross_and_their_corner_turns_a_disc_back() {
    let arm = |degrees| Body { fixed: true, ..rod(0.02, STILL, degrees, STILL, 0.0) };
    let bodies = [arm(0.0), arm(90.0), peg(0.03, STILL), disc(1.0, 0.1, (0.4, 0.3), (-1.0, -1.0))];
    let run = finish(&table(1.0, 0.0, &bodies, &[]), 1.0);
    assert!((run.state(3, 1.0).velocity - vector((1.0, 1.0))).length() < 1e-12);
}
