use super::*;
use crate::system::Role;

fn unit(run: &Run, name: &str) -> String {
    run.system.variables.iter().find(|it| it.name == name).unwrap().unit.label().to_owned()
}

#[test]
fn definitions_may_come_in_any_order() {
    let run = run(
        "result: twice = 2 * energy; half = twice / 4\nlet: energy = x^2 + (x' / w)^2; w = sqrt(k)
                   rate: x'' = -w^2 * x\nstart: x' = w * x; x = 1\ngiven: k = 4\ntime: t = 0..5",
    );
    close(run.last("half"), 1.0, 1e-9);
    let listed: Vec<_> =
        run.system.variables.iter().map(|it| (it.name.as_str(), it.role)).collect();
    let [state, named, result] = [Role::State, Role::Let, Role::Result];
    assert_eq!(
        listed,
        [
            ("x'", state),
            ("x", state),
            ("energy", named),
            ("w", named),
            ("twice", result),
            ("half", result)
        ]
    );
}

#[test]
fn a_rate_can_be_read_and_can_be_of_any_order() {
    let run = run("time: t = 0..2\nstart: x = 0; x′ = 0; x″ = 0\nrate: x''' = 6\nlet: jerk = x'''");
    close(run.last("x"), 8.0, 1e-12);
    assert_eq!(run.last("jerk"), 6.0);
}

#[test]
fn a_bare_zero_takes_the_unit_that_its_equations_imply() {
    let run = run("given: m = 2 kg; k = 8 N/m; F = 4 N; w = 2 rad/s; P = 3 W\ntime: t = 0..1 s
                   start: x = 0; x' = 0; y = 0; y' = 3 cm/s; a = 0; E = 0; n = 0; z = 5 km; z' = 0
                   let: pull = F - k * x\nrate: x'' = pull / m; a' = w; E' = P");
    let units = ["x", "x'", "y", "y'", "a", "E", "n", "z'"].map(|name| unit(&run, name));
    assert_eq!(units, ["km", "cm/s", "km", "cm/s", "rad", "J", "", "cm/s"]);
    close(run.last("x"), 0.5 * (1.0 - libm::cos(2.0)), 1e-9);
}

#[test]
fn a_value_may_name_its_unit_and_its_label() {
    let run = run(
        "time: t = 0..2 min\nstart: x = 0 m; x' = 36 km/h\nresult: far = x in km \"How far; in all\"",
    );
    let far = run.system.variables.last().unwrap();
    assert_eq!((far.unit.label(), far.label.as_str()), ("km", "How far; in all"));
    close(run.last("far"), 1200.0, 1e-12);
}

#[test]
fn a_cup_cools_on_the_celsius_scale() {
    let text =
        "given: room = 20 °C; k = 0.1 /min\ntime: t = 0..10 min\nstart: T = 90 °C; N = 5; dT = 5 °C
                rate: T' = -k * (T - room); N' = -k * N\nlet: excess = T - room";
    let run = run(text);
    close(run.last("T"), 293.15 + 70.0 / std::f64::consts::E, 1e-9);
    close(run.last("excess"), 70.0 / std::f64::consts::E, 1e-9);
    assert_eq!(unit(&run, "T"), "°C");
    close(run.last("dT"), 5.0, 1e-12);
    assert_eq!(try_read(text).unwrap().notes, []);
}

#[test]
fn an_angle_turns_as_fast_in_any_unit() {
    for rate in [
        "start: a = 0°; a' = 1 Hz",
        "start: a = 0°; a' = 60 rpm",
        "start: a = 0°\nrate: a' = 360°/s",
    ] {
        close(run(&format!("time: t = 0..1 s\n{rate}")).last("a"), std::f64::consts::TAU, 1e-12);
    }
}

#[test]
fn an_animation_has_no_rates() {
    let run = run("given: N = 3\ntime: t = 1..2\nlet: y = sum(k, 1, N, k * t)\nresult: last = y");
    assert_eq!([run.at("y", 0.0), run.at("y", 1.5), run.at("last", 1.0)], [6.0, 9.0, 12.0]);
    assert_eq!(run.system.time.unwrap().start(), 1.0);
}

#[test]
fn a_diagram_has_no_time() {
    let run = run("given: a = 1..5 cm at 2\nlet: area = a^2\nresult: twice = 2 * area");
    close(run.last("twice"), 8e-4, 1e-15);
    assert_eq!(run.solution.samples(100), [run.system.at_start(&[2.0])]);
}

#[test]
fn a_sum_may_be_in_a_rate_and_in_a_test() {
    let run = run("given: N = 3\ntime: t = 0..9\nstart: x = 0\nlet: s = sum(k, 1, N, k * x)
                   rate: x' = sum(k, 1, N, k)\nwhen: s > 36 then x = -x; stop");
    close(run.solution.end(), 1.0, 1e-12);
}

#[test]
fn a_zero_is_shown_as_zero() {
    let run = run("time: t = 0..0.75\nstart: x = 1; x' = 0\nrate: x'' = -4 * pi^2 * x");
    assert_eq!([run.at("x", 0.25), run.at("x'", 0.5), run.last("x")], [0.0; 3]);
}

#[test]
fn samples_of_a_long_sum_are_few() {
    let run = run("time: t = 0..1\nlet: y = sum(k, 1, 10000, k * t)");
    assert!((16..400).contains(&run.solution.samples(2000).len()));
}
