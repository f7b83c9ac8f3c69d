//! Runs elastic gases of one density, and prints as JSON how each began, its CPU time and its drift in energy.

use carom_physics::Vector;
use carom_physics::sandbox::{Gas, Run, State, Status, Table};
use cpu_time::ThreadTime;

const COUNTS: [usize; 3] = [50, 200, 500];
const DISCS_PER_SQUARE_METRE: f64 = 200.0;
const RADIUS: f64 = 0.01;
const SECONDS: f64 = 10.0;
const RUNS: usize = 7;

fn main() {
    let gases: Vec<String> = COUNTS.into_iter().map(measure).collect();
    println!("[{}]", gases.join(","));
}

fn measure(count: usize) -> String {
    let side = (count as f64 / DISCS_PER_SQUARE_METRE).sqrt();
    let mut table = Table { enclosure: Some(Vector::new(side, side)), ..Table::default() };
    table.scatter(Gas { count, mass: 0.01, radius: RADIUS, speed: 2.0 }).expect("the gas fits");
    let solve = || {
        let mut run = Run::new(&table, SECONDS).expect("the table is sound");
        assert_eq!(run.advance_to(SECONDS), Status::Finished);
        run
    };
    let time_once = |_| {
        let start = ThreadTime::now();
        std::hint::black_box(solve());
        start.elapsed().as_secs_f64()
    };
    let cpu = (0..RUNS).map(time_once).fold(f64::INFINITY, f64::min);

    let run = solve();
    let impacts = run.impacts().len();
    let drift = run.ledger(SECONDS).kinetic_energy / run.ledger(0.0).kinetic_energy - 1.0;
    let numbers =
        |State { position, velocity, .. }| [position.x, position.y, velocity.x, velocity.y];
    let discs: Vec<_> = table.bodies.iter().map(|body| numbers(body.start)).collect();
    let gas = format!(r#""side":{side},"radius":{RADIUS},"seconds":{SECONDS},"discs":{discs:?}"#);
    format!(r#"{{{gas},"cpu":{cpu},"impacts":{impacts},"drift":{drift:e}}}"#)
}
