//! Solves each problem from its author's formulas, and prints its name, tolerance, seconds and final states.

use std::hint::black_box;
use std::time::Instant;

const TOLERANCES: [&str; 2] = ["1e-6", "1e-10"];
/// The quickest of so many runs is one that had the processor to itself.
const RUNS: usize = 40;

fn main() {
    for problem in include_str!("problems.txt").split("\n\n") {
        for tolerance in TOLERANCES {
            let mut lines: Vec<_> = problem.lines().filter_map(|it| it.split_once(": ")).collect();
            lines.push(("tolerance", tolerance));
            let solve = carom_widgets_models::solver(&lines).expect("the problems are sound");
            let time_once = |_| {
                let start = Instant::now();
                black_box(solve());
                start.elapsed().as_secs_f64()
            };
            let seconds = (0..RUNS).map(time_once).fold(f64::INFINITY, f64::min);
            println!("{}\t{tolerance}\t{seconds}\t{:?}", lines[0].1, solve());
        }
    }
}
