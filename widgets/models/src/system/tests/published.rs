//! The references are SciPy 1.17's LSODA or DOP853, at relative tolerances of 1e-12 or less.

use std::f64::consts::{E, TAU};

use super::*;

#[track_caller]
fn ends_with(run: &Run, values: &[(&str, f64)], share: f64) {
    assert_eq!(run.ending(), Ending::Complete);
    for (name, value) in values {
        close(run.last(name), *value, share);
    }
}

fn benchmark(name: &str) -> Run {
    let problems = include_str!("../../../benches/problems.txt").split("\n\n");
    run(problems.into_iter().find(|text| lines(text).contains(&("name", name))).unwrap())
}

#[test]
fn van_der_pol_turns_stiff_and_back() {
    let run = benchmark("Van der Pol");
    ends_with(&run, &[("x", 1.706167732), ("x'", -8.9280970119e-4)], 1e-7);
    assert!(run.steps() < 3000, "{}", run.steps());
}

#[test]
fn van_der_pol_keeps_its_period_at_a_million() {
    let run = run("time: t = 0..2e6\nstart: x = 2; x' = 0\nrate: x'' = 1e6 * (1 - x^2) * x' - x
                   when: x < 0 then stop");
    close(run.solution.end(), 1e6 * (1.5 - std::f64::consts::LN_2), 1e-7);
}

#[test]
fn oregonator() {
    let values = [("a", 1.0008148703), ("b", 1228.1785216), ("c", 132.05549435)];
    ends_with(&benchmark("Oregonator"), &values, 1e-7);
}

#[test]
fn hires() {
    let values = [("a", 7.3713125733e-4), ("c", 5.888729741e-5), ("f", 6.2389682529e-3)];
    ends_with(&benchmark("HIRES"), &values, 1e-7);
}

#[test]
fn robertson_over_sixteen_decades_of_time() {
    let run = benchmark("Robertson");
    ends_with(&run, &[("a", 2.0833401498e-8), ("b", 8.3333607709e-14)], 1e-5);
    close(run.at("a", 4e5), 0.00493827452122, 1e-7);
}

#[test]
fn pyrolysis_has_states_ten_decades_apart() {
    let run = run("time: t = 0..1e5\nstart: a = 1.76e-3; b = 0; c = 0; d = 0
                   let: p = 7.89e-10 * a; q = 1.1e7 * a * c; r = 1.13e9 * b * c; s = 1.13e3 * d
                   rate: a' = -p - q; b' = p - r; c' = p - r - q + s; d' = q - s");
    ends_with(
        &run,
        &[("a", 7.4813208228e-6), ("b", 2.3734781562e-12), ("d", 1.6111948717e-13)],
        1e-6,
    );
}

#[test]
fn lorenz() {
    ends_with(&benchmark("Lorenz"), &[("x", 8.1761017552), ("z", 19.891261625)], 1e-6);
}

#[test]
fn pleiades() {
    let values = [("x1", 0.37061391439), ("x7", -0.70030929222), ("y3", 5.2250818435)];
    ends_with(&benchmark("Pleiades"), &values, 1e-6);
}

#[test]
fn arenstorfs_orbit_closes() {
    let run = benchmark("Arenstorf");
    near(run.last("x"), 0.994, 1e-7);
    near(run.last("y"), 0.0, 1e-7);
}

#[test]
fn a_comet_returns_however_narrow_its_orbit() {
    for e in [0.9, 0.999, 0.99999] {
        let run = run(&format!(
            "time: t = 0..{}\nstart: x = 1 + {e}; y = 0; x' = 0; y' = sqrt((1 - {e}) / (1 + {e}))
             let: r = hypot(x, y)\nrate: x'' = -x / r^3; y'' = -y / r^3",
            10.0 * TAU
        ));
        // At the sun, the energy is the difference of two terms that are this many times as large.
        let loss = 2.0 / (1.0 - e);
        close(run.last("x"), 1.0 + e, 1e-9 * loss);
        near(run.last("y"), 0.0, 1e-8 * loss);
    }
}

#[test]
fn a_stiff_state_is_right_between_the_steps_too() {
    let run = run("time: t = 0..100\nstart: y = 0\nrate: y' = -1e9 * (y - sin(t)) + cos(t)");
    for time in (1..1000).map(|tenth| f64::from(tenth) / 10.0) {
        near(run.at("y", time), libm::sin(time), 1e-7);
    }
}

#[test]
fn a_stiff_circuit_follows_a_square_wave() {
    let run = run("given: R = 1 kΩ; C = 1 pF\ntime: t = 0..20 s\nstart: q = 0
                   let: V = if(mod(t, 1 s) < 0.5 s, 5 V, 0)\nrate: q' = (V - q / C) / R");
    close(run.at("q", 19.25), 5e-12, 1e-7);
    close(run.at("q", 1e-9), 5e-12 * (1.0 - 1.0 / E), 1e-7);
    near(run.at("q", 19.75), 0.0, 1e-24);
}

#[test]
fn a_decay_keeps_its_figures_far_below_its_start() {
    close(run("time: t = 0..30\nstart: N = 1\nrate: N' = -N").last("N"), libm::exp(-30.0), 1e-5);
}

#[test]
fn a_small_state_beside_a_huge_one_keeps_its_figures() {
    let run = run(
        "time: t = 0..100\nstart: N = 1e30; x = 0\nrate: N' = -N / 1000; x' = 1e-20 * cos(5 * t)",
    );
    close(run.last("x"), 2e-21 * libm::sin(500.0), 1e-6);
}

#[test]
fn nanoseconds_and_aeons_are_alike() {
    for (unit, size) in [("ns", "pm"), ("s", "m"), ("yr", "ly")] {
        for (start, scale) in [(0.0, 1.0), (0.0, 1e9), (2000.0, 1.0)] {
            let run = run(&format!(
                "given: T = {scale} {unit}; A = 1 {size}\ntime: t = {start}..{} {unit}\nstart: x = A; x' = 0
                 rate: x'' = -x / T^2\nresult: ratio = x / A",
                start + 20.0 * scale
            ));
            close(run.last("ratio"), libm::cos(20.0), 1e-8);
        }
    }
}

#[test]
fn a_small_swing_about_a_large_offset_dies_away_cheaply() {
    let run = run(
        "time: t = 0..200\nstart: x = 1000.001; x' = 0\nrate: x'' = 9.81 - 0.00981 * x - 50 * (x - 1000) - x'",
    );
    close(run.last("x"), 1000.0, 1e-12);
    assert!(run.steps() < 3000, "{}", run.steps());
}

#[test]
fn a_pulse_runs_down_a_chain_of_the_most_states() {
    let start: Vec<_> =
        (1..=32).map(|k| format!("x{k} = {}; x{k}' = 0", u8::from(k == 1))).collect();
    let rates: Vec<_> =
        (1..=32).map(|k| format!("x{k}'' = x{} - 2 * x{k} + x{}", k - 1, k + 1)).collect();
    let run = run(&format!(
        "given: x0 = 0; x33 = 0\ntime: t = 0..10\nstart: {}\nrate: {}",
        start.join(";"),
        rates.join(";")
    ));
    close(run.last("x5"), libm::jn(8, 20.0) - libm::jn(12, 20.0), 1e-8);
    assert!(run.steps() < 300, "{}", run.steps());
}

#[test]
fn heat_spreads_along_a_stiff_rod_of_the_most_states() {
    let start: Vec<_> = (1..=64).map(|k| format!("u{k} = 0")).collect();
    let rates: Vec<_> =
        (1..=64).map(|k| format!("u{k}' = 1e4 * (u{} - 2 * u{k} + u{})", k - 1, k + 1)).collect();
    let run = run(&format!(
        "given: u0 = 0; u65 = 65\ntime: t = 0..100\nstart: {}\nrate: {}",
        start.join(";"),
        rates.join(";")
    ));
    ends_with(&run, &[("u1", 1.0), ("u40", 40.0)], 1e-8);
}

#[test]
fn a_rectifier_is_stiff_for_part_of_each_cycle() {
    let run = run(
        "time: t = 0..1\nstart: v = 0\nrate: v' = 1e6 * max(5 * sin(100 * pi * t) - v, 0) - 10 * v",
    );
    close(run.last("v"), 5.0 * libm::exp(-0.15), 1e-3);
    assert!(run.steps() < 10_000, "{}", run.steps());
}
