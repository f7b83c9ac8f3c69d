//! Short ways to lay out a table.

use carom_physics::Vector;
use carom_physics::sandbox::{Body, Run, Shape, State, Status, Table, Wall};

pub(crate) type Xy = (f64, f64);

pub(crate) fn vector((x, y): Xy) -> Vector {
    Vector::new(x, y)
}

pub(crate) fn disc(mass: f64, radius: f64, at: Xy, velocity: Xy) -> Body {
    let start = State { position: vector(at), velocity: vector(velocity), angle: 0.0, spin: 0.0 };
    Body { shape: Shape::Disc { radius }, mass, fixed: false, start }
}

pub(crate) fn peg(radius: f64, at: Xy) -> Body {
    Body { fixed: true, ..disc(1.0, radius, at, (0.0, 0.0)) }
}

/// Of 1 kg and 1 m.
pub(crate) fn rod(width: f64, at: Xy, degrees: f64, velocity: Xy, spin: f64) -> Body {
    let angle = degrees.to_radians();
    let start = State { position: vector(at), velocity: vector(velocity), angle, spin };
    Body { shape: Shape::Rod { length: 1.0, width }, mass: 1.0, fixed: false, start }
}

pub(crate) fn wall(from: Xy, to: Xy) -> Wall {
    Wall { from: vector(from), to: vector(to) }
}

pub(crate) fn floor() -> Wall {
    wall((-5.0, 0.0), (5.0, 0.0))
}

pub(crate) fn table(restitution: f64, friction: f64, bodies: &[Body], walls: &[Wall]) -> Table {
    Table { bodies: bodies.to_vec(), walls: walls.to_vec(), enclosure: None, restitution, friction }
}

/// A run that went to its end and broke no law.
#[track_caller]
pub(crate) fn finish(table: &Table, duration: f64) -> Run {
    let mut run = Run::new(table, duration).unwrap();
    assert_eq!(run.advance_to(duration), Status::Finished, "at {}: {table:?}", run.reached());
    assert_eq!(crate::audit::audit(table, &run), Ok(()), "{table:?}");
    run
}

#[track_caller]
pub(crate) fn assert_near(found: f64, expected: f64, tolerance: f64) {
    assert!((found - expected).abs() <= tolerance, "{found} is not {expected} ± {tolerance}");
}
