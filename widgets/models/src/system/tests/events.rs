use std::f64::consts::{PI, SQRT_2};

use super::*;

const DROP: &str = "start: y = 1; y' = 0; n = 0\nrate: y'' = -2\n";

#[test]
fn each_bounce_is_at_its_instant_and_on_the_permitted_side() {
    let run = run(&format!("time: t = 0..2.6\n{DROP}when: y < 0 then y' = -0.5 * y'; n = n + 1"));
    assert_eq!(run.solution.events().len(), 3);
    for (&found, wanted) in run.solution.events().iter().zip([1.0, 2.0, 2.5]) {
        near(found, wanted, 1e-13);
    }
    assert_eq!((run.last("n"), run.least("y")), (3.0, 0.0));
    let (instant, speed) = (run.solution.events()[0], run.system.slot("y'").unwrap());
    near(run.solution.before(instant)[speed], -2.0, 1e-12);
    near(run.solution.at(instant)[speed], 1.0, 1e-12);
}

#[test]
fn bounces_that_pile_up_end_in_rest() {
    for test in ["y < 0", "y <= 0", "0 > y", "y < 0 and y' < 0", "not y >= 0", "y == 0"] {
        for e in [0.0, 0.1, 0.7, 0.99] {
            for extra in ["", "; y = 0"] {
                let event = format!("when: {test} then y' = -{e} * y'; n = n + 1{extra}");
                let run = run(&format!("time: t = 0..300\n{DROP}{event}"));
                assert_eq!(run.ending(), Ending::Complete, "{event}");
                assert_eq!(run.last("y'"), 0.0, "{event}");
                near(run.last("y"), 0.0, 1e-14);
                assert!(run.least("y") > -1e-14, "{event}");
                close(*run.solution.events().last().unwrap(), (1.0 + e) / (1.0 - e), 1e-4);
            }
        }
    }
}

#[test]
fn a_ball_rests_on_a_floor_that_is_far_from_zero() {
    for floor in [0.05, 6.371e6] {
        let run = run(&format!(
            "time: t = 0..20\nstart: y = {floor} + 1; y' = 0\nrate: y'' = -2
             when: y < {floor} then y' = -0.7 * y'"
        ));
        assert_eq!((run.ending(), run.last("y'")), (Ending::Complete, 0.0));
        close(run.last("y"), floor, 1e-12);
    }
}

#[test]
fn a_ball_at_rest_lifts_off_when_the_force_turns() {
    for height in [0.0, 0.1] {
        let run = run(&format!(
            "time: t = 0..12\nstart: y = {height}; y' = 0\nrate: y'' = t - 10
             when: y < 0 then y' = -0.5 * y'"
        ));
        near(run.at("y", 9.9), 0.0, 1e-14);
        close(run.last("y"), 8.0 / 6.0, 1e-7);
    }
}

#[test]
fn a_ball_at_rest_can_be_kicked() {
    let run = run(&format!(
        "time: t = 0..11\n{DROP}when: y < 0 then y' = -0.5 * y'\nwhen: t > 10 then y' = 3"
    ));
    close(run.last("y"), 2.0, 1e-9);
}

#[test]
fn a_floor_holds_against_a_force_that_grows_from_nothing() {
    let run = run(
        "time: t = 0..3\nstart: y = 0; y' = 0\nrate: y'' = -t^2\nwhen: y < 0 then y' = -0.5 * y'",
    );
    near(run.last("y"), 0.0, 1e-10);
    assert_eq!(run.ending(), Ending::Complete);
}

#[test]
fn a_ball_at_rest_rolls_off_the_edge_of_its_table() {
    let run = run("time: t = 0..6\nstart: x = 0; x' = 1; y = 1; y' = 0\nrate: y'' = -2
                   when: y < 0 and x < 5 and y' < 0 then y' = -0.5 * y'");
    near(run.at("y", 4.9), 0.0, 1e-14);
    close(run.last("y"), -1.0, 1e-9);
}

#[test]
fn a_ball_comes_to_rest_on_each_stair() {
    let run = run("time: t = 0..29\nstart: x = 0; x' = 0.1; y = 0.5; y' = 0\nrate: y'' = -2
                   when: y < -floor(x) then y' = -0.3 * y'");
    near(run.at("y", 19.0), -1.0, 1e-9);
    near(run.last("y"), -2.0, 1e-9);
}

#[test]
fn a_bead_slides_over_a_dome_and_leaves_at_two_thirds_of_its_height() {
    let run = run("time: t = 0..10\nstart: x = 0; y = 1; x' = 0.01; y' = 0\nrate: y'' = -1
                   let: r = hypot(x, y); out = (x * x' + y * y') / r
                   when: r < 1 then x' = x' - out * x / r; y' = y' - out * y / r");
    let leaves = *run.solution.events().last().unwrap();
    near(run.at("y", leaves), (2.0 + 1e-4) / 3.0, 1e-6);
    near(run.least("r"), 1.0, 1e-7);
}

#[test]
fn a_ball_rides_a_shaking_table_until_it_falls_faster_than_gravity() {
    let text = |size: f64| {
        format!(
            "time: t = 0..20\nstart: y = 0; y' = {size}\nrate: y'' = -1\nlet: gap = y - {size} * sin(t)
             when: gap < 0 then y' = {size} * cos(t) - 0.3 * (y' - {size} * cos(t))"
        )
    };
    near(run(&text(0.5)).last("gap"), 0.0, 1e-7);
    let thrown = run(&text(1.2));
    near(thrown.solution.events()[1], libm::asin(1.0 / 1.2), 1e-6);
    assert!(thrown.at("gap", 2.5) > 0.01 && thrown.least("gap") > -1e-7);
    assert_eq!(thrown.ending(), Ending::Complete);
}

#[test]
fn carts_that_meet_with_no_restitution_stay_together() {
    let run = run("time: t = 0..1000\nstart: a = -1; a' = 0.7; b = 0.1; b' = -0.1; n = 0
                   let: v = (3 * a' + 7 * b') / 10
                   when: a > b then a' = v; b' = v; n = n + 1");
    assert_eq!(run.last("n"), 1.0);
    close(run.last("a"), run.last("b"), 1e-12);
}

#[test]
fn one_ball_comes_to_rest_on_another() {
    let run = run("time: t = 0..30\nstart: a = 1; a' = 0; b = 3; b' = 0\nrate: a'' = -2; b'' = -2
                   when: a < 0 then a' = -0.6 * a'
                   when: b - a < 1 then a' = a' + 0.8 * (b' - a'); b' = b' - 0.8 * (b' - a')");
    assert_eq!(run.ending(), Ending::Complete);
    near(run.last("a"), 0.0, 1e-7);
    near(run.last("b"), 1.0, 1e-7);
}

#[test]
fn a_level_that_is_put_back_stays_there_until_it_would_rise() {
    let run = run("time: t = 0..5\nstart: h = 1\nrate: h' = t - 3\nwhen: h < 0 then h = 0");
    assert_eq!((run.at("h", 2.0), run.least("h")), (0.0, 0.0));
    close(run.last("h"), 2.0, 1e-8);
}

#[test]
fn a_start_on_the_threshold_is_an_event_only_on_the_way_in() {
    for test in ["y < 0", "y <= 0"] {
        for (speed, end) in [(1.0, 1.0), (1e-9, 1e-9), (0.0, 0.0), (-1.0, 0.0)] {
            let text = format!(
                "time: t = 0..60\nstart: y = 0; y' = {speed}\nrate: y'' = -2\nwhen: {test} then stop"
            );
            let run = run(&text);
            near(run.solution.end(), end, 1e-11);
            assert_eq!((run.ending(), run.last("y")), (Ending::Stopped, 0.0), "{text}");
        }
    }
}

#[test]
fn a_test_that_is_true_at_the_start_must_first_turn_false() {
    let run = run("time: t = 0..10\nstart: x = 1; x' = 0\nrate: x'' = -x\nwhen: x > 0 then stop");
    close(run.solution.end(), 1.5 * PI, 1e-9);
}

#[test]
fn nothing_steps_over_a_thin_floor_or_a_brief_window() {
    for (test, when) in [
        ("abs(x - 617) < 1e-6", 617.0 - 1e-6),
        ("x > 617 and x < 617.000001", 617.0),
        ("(x - 617)^2 < 1e-8", 617.0 - 1e-4),
        ("hypot(x - 617, 0.003) < 0.005", 617.0 - 0.004),
        ("t > 617 and mod(t, 1) < 1e-5 and mod(t, 1) > 1e-6", 617.0 + 1e-6),
        ("sin(x / 300) > 1 - 1e-10", 300.0 * (PI / 2.0 - SQRT_2 * 1e-5)),
    ] {
        let run = run(&format!("time: t = 0..1000\nstart: x = 0; x' = 1\nwhen: {test} then stop"));
        close(run.solution.end(), when, 1e-7);
    }
}

#[test]
fn every_tick_of_a_quick_clock_is_counted() {
    for (test, count) in [
        ("sin(2 * pi * t) < 0", 1000.0),
        ("mod(t, 1) > 0.999", 1000.0),
        ("mod(t + 0.5, 1) < 0.001", 1000.0),
        ("mod(floor(t), 2) == 1", 500.0),
        ("t > n + 0.5", 1000.0),
        ("floor(t) > n", 1000.0),
    ] {
        let run = run(&format!("time: t = 0..1000.2\nstart: n = 0\nwhen: {test} then n = n + 1"));
        assert_eq!(run.last("n"), count, "{test}");
    }
}

#[test]
fn an_event_at_a_time_has_happened_at_that_time() {
    for test in ["t > 0.3", "t >= 0.3", "t == 0.3"] {
        let run = run(&format!("time: t = 0..1\nstart: n = 0\nwhen: {test} then n = n + 1"));
        assert_eq!([run.at("n", 0.299_999), run.at("n", 0.3), run.last("n")], [0.0, 1.0, 1.0]);
    }
    assert_eq!(run("time: t = 0..3\nstart: n = 0\nwhen: t >= 3 then n = 1").last("n"), 1.0);
}

#[test]
fn assignments_use_the_values_from_before() {
    let run = run("time: t = 0..2\nstart: a = 1; b = 2\nwhen: t > 1 then a = b; b = a; stop");
    assert_eq!((run.last("a"), run.last("b"), run.ending()), (2.0, 1.0, Ending::Stopped));
}

#[test]
fn events_at_one_instant_all_happen() {
    let run = run("time: t = 0..2\nstart: x = 0; x' = 0.3; y = 0; y' = 0.7; n = 0
                   when: x > 0.3 then x' = -x'; n = n + 1; stop
                   when: y > 0.7 then y' = -y'; n = n + 1");
    assert_eq!([run.last("x'"), run.last("y'"), run.last("n")], [-0.3, -0.7, 2.0]);
}

#[test]
fn one_event_sets_off_another() {
    let run = run(&format!(
        "time: t = 0..9\n{DROP}when: n >= 3 then stop\nwhen: y < 0 then y' = -y'; n = n + 1"
    ));
    close(run.solution.end(), 5.0, 1e-12);
}

#[test]
fn either_wall_of_a_box_turns_a_ball() {
    for test in ["x < 0 or x > 1", "abs(x - 0.5) > 0.5"] {
        let run = run(&format!(
            "time: t = 0..100\nstart: x = 0.25; x' = 1; n = 0\nwhen: {test} then x' = -x'; n = n + 1"
        ));
        assert_eq!(run.last("n"), 100.0);
        near(run.last("x"), 0.25, 1e-9);
    }
}

#[test]
fn an_event_that_only_slows_a_body_lets_it_through() {
    let run = run(&format!("time: t = 0..2\n{DROP}when: y < 0 then y' = y' / 2; n = n + 1"));
    assert_eq!(run.last("n"), 1.0);
    close(run.last("y"), -2.0, 1e-12);
}

#[test]
fn a_thermostat_keeps_its_period() {
    let run = run("time: t = 0..50\nstart: T = 1; on = 1\nrate: T' = 3 * on - T
                   when: T > 2 then on = 0\nwhen: T < 1 then on = 1");
    close(run.solution.events()[59], 60.0 * std::f64::consts::LN_2, 1e-9);
}

#[test]
fn a_tank_runs_dry_where_its_rate_stops_having_a_value() {
    let tank = "time: t = 0..3\nstart: h = 1\n";
    near(
        run(&format!("{tank}rate: h' = -sqrt(h)\nwhen: h <= 0 then stop")).solution.end(),
        2.0,
        1e-6,
    );
    for rate in ["-sqrt(max(h, 0))", "if(h > 0, -sqrt(h), 0)"] {
        near(run(&format!("{tank}rate: h' = {rate}")).last("h"), 0.0, 1e-12);
    }
}

#[test]
fn dry_friction_stops_an_oscillator_where_the_spring_cannot_move_it() {
    for friction in
        ["0.1 * sign(x')", "if(x' > 0, 0.1, -0.1)", "if(x' > 0, 0.1, if(x' < 0, -0.1, 0))"]
    {
        let run =
            run(&format!("time: t = 0..40\nstart: x = 1.05; x' = 0\nrate: x'' = -x - {friction}"));
        near(run.last("x"), -0.05, 1e-9);
        assert_eq!(run.last("x'"), 0.0);
        near(*run.solution.events().last().unwrap(), 5.0 * PI, 1e-8);
        assert!(run.steps() < 200);
    }
}

#[test]
fn a_block_sticks_until_the_pull_exceeds_the_friction() {
    let run = run("time: t = 0..3\nstart: x = 0; x' = 0\nrate: x'' = t - sign(x')");
    assert_eq!(run.at("x", 0.999), 0.0);
    close(run.last("x"), 8.0 / 6.0, 1e-8);
}

#[test]
fn a_block_rides_a_belt_until_its_spring_pulls_it_loose() {
    let run = run("time: t = 0..12\nstart: x = 0; x' = 0.1\nrate: x'' = -x - sign(x' - 0.1)");
    close(run.at("x", 9.0), 0.9, 1e-10);
    close(run.last("x"), 1.0 + 0.1 * libm::sin(2.0), 1e-8);
}

#[test]
fn two_blocks_stick_to_each_other_and_then_to_the_floor() {
    let run = run("time: t = 0..20\nstart: u = 3; v = 0\nlet: grip = sign(u - v)
                   rate: u' = -grip; v' = grip - 0.5 * sign(v)");
    close(run.at("u", 4.0), 0.5, 1e-9);
    close(run.at("v", 4.0), 0.5, 1e-9);
    near(run.last("u").abs() + run.last("v").abs(), 0.0, 1e-12);
}

#[test]
fn a_quick_square_wave_is_followed() {
    for wave in ["sign(sin(2 * pi * t))", "if(mod(t, 1) < 0.5, 1, -1)"] {
        let run = run(&format!("time: t = 0..500.25\nstart: x = 0\nrate: x' = {wave}"));
        near(run.last("x"), 0.25, 1e-8);
    }
    let run = run("time: t = 0..20.5\nstart: x = 0\nrate: x' = floor(t)");
    close(run.last("x"), 200.0, 1e-7);
}

#[test]
fn a_hertz_contact_gives_back_all_its_energy() {
    for force in ["if(x > 0, x^1.5, 0)", "max(x, 0)^1.5"] {
        let run =
            run(&format!("time: t = 0..30\nstart: x = -1; x' = 1\nrate: x'' = -1e6 * {force}"));
        close(run.last("x'"), -1.0, 1e-7);
    }
}

#[test]
fn a_thin_soft_wall_is_felt() {
    for force in ["if(abs(x - 617) < 0.01, 1000, 0)", "1e6 * max(0, 0.01 - abs(x - 617))"] {
        let run = run(&format!("time: t = 0..1000\nstart: x = 0; x' = 1\nrate: x'' = -{force}"));
        close(run.last("x'"), -1.0, 1e-6);
    }
}

#[test]
fn a_test_may_be_a_let() {
    let run = run(&format!("time: t = 0..2\n{DROP}let: landed = y < 0\nwhen: landed then stop"));
    close(run.solution.end(), 1.0, 1e-13);
}

#[test]
fn an_angle_wraps_from_one_threshold_to_the_other() {
    let run = run("time: t = 0..100\nstart: a = 0; a' = 7; n = 0
                   when: a > pi then a = a - 2 * pi; n = n + 1
                   when: a < -pi then a = a + 2 * pi; n = n - 1");
    assert_eq!(run.last("n"), 111.0);
}

#[test]
fn a_blow_passes_along_balls_that_touch() {
    for less in ["<", "<="] {
        let run = run(&format!(
            "time: t = 0..3\nstart: a = -1; a' = 1; b = 1; b' = 0; c = 2; c' = 0
             when: b - a {less} 1 then a' = b'; b' = a'\nwhen: c - b {less} 1 then b' = c'; c' = b'"
        ));
        assert_eq!(["a'", "b'", "c'"].map(|name| run.last(name)), [0.0, 0.0, 1.0]);
    }
}

#[test]
fn two_blocks_count_out_the_digits_of_pi() {
    let run =
        run("given: M = 10000\ntime: t = 0..1000\nstart: a = 1; a' = 0; b = 2; b' = -1; n = 0
                   let: v = (a' + M * b') / (1 + M)\nwhen: a < 0 then a' = -a'; n = n + 1
                   when: a > b then a' = 2 * v - a'; b' = 2 * v - b'; n = n + 1");
    assert_eq!(run.last("n"), 314.0);
}

#[test]
fn static_friction_may_exceed_kinetic() {
    let run = run("time: t = 0..50\nstart: x = 0; x' = 0\nlet: F = 0.2 * t - x
                   rate: x'' = if(x' == 0 and abs(F) < 1, 0, F - 0.6 * sign(x'))");
    assert_eq!((run.ending(), run.at("x", 4.999)), (Ending::Complete, 0.0));
    // It slips until the spring's pull is as far below the kinetic friction as it was above.
    close(run.at("x", 10.0), 0.2 * 2.0 * (PI - libm::atan(2.0)) + 0.8, 1e-8);
    assert_eq!(run.at("x'", 10.0), 0.0);
}

#[test]
fn a_ball_that_slides_in_a_bowl_stays_on_it() {
    let run = run("time: t = 0..20\nstart: x = 0.5; y = 0; x' = 0; y' = 0\nrate: y'' = -9.81
                   let: r = hypot(x, y); out = 1.5 * (x * x' + y * y') / r; E = (x'^2 + y'^2) / 2 + 9.81 * y
                   when: r > 1 then x' = x' - out * x / r; y' = y' - out * y / r");
    near(run.last("r"), 1.0, 1e-9);
    close(run.last("E"), run.at("E", 5.0), 1e-6);
}
