use carom_widgets_core::authoring::Place;

use super::*;

/// The text that `problem` points at.
pub(super) fn token<'a>(problem: &Problem, text: &'a str) -> &'a str {
    match problem.place {
        Place::Value(line) => {
            let value = lines(text)[line].1;
            problem.within.clone().map_or(value, |within| &value[within])
        }
        Place::Key(line) => lines(text)[line].0,
        _ => "",
    }
}

#[track_caller]
fn is_one(problems: &[Problem], text: &str, at: &str, words: &str) {
    let [problem] = problems else { panic!("{problems:#?}") };
    let said = format!("{}; {}", problem.message, problem.hint);
    assert!(
        token(problem, text) == at && said.contains(words),
        "`{}`: {said}",
        token(problem, text)
    );
}

macro_rules! errors {
    ($($name:ident: $text:expr => $at:expr, $words:expr;)*) => {$(
        #[test]
        fn $name() {
            let text = format!("given: g = 9.81 m/s^2\n{}", $text.replace("TIME", "time: t = 0..3 s"));
            is_one(&try_read(&text).err().expect("it has a mistake"), &text, $at, $words);
        }
    )*};
}

const FALL: &str = "TIME\nstart: y = 1 m; y' = 0\nrate: y'' = -g\n";

errors! {
    rate_of_the_wrong_order: "TIME\nstart: y = 1 m\nrate: y' = -g" => "-g", "write `y'' = …`";
    rate_with_no_unit: "TIME\nstart: y = 0; y' = 0\nrate: y'' = -9.81" => "-9.81", "give each number";
    state_with_no_unit: "TIME\nstart: y = 1; y' = 0\nrate: y'' = -g" => "-g", "`y'` is in";
    speed_of_the_wrong_dimension: "TIME\nstart: y = 1 m; y' = 2 m" => "2 m", "`y'` is in m/s";
    no_start_values: "TIME\nrate: y'' = -g" => "y''", "start value for `y` and `y'`";
    no_start_speed: "TIME\nstart: y = 1 m\nrate: y'' = -g" => "y''", "start value for `y'`";
    no_time: "start: y = 1 m" => "start", "needs `:time:`";
    time_with_no_range: "time: t = 3 s" => "t = 3 s", "its range";
    cycle: "let: a = b + 1; b = 2 * c; c = a; d = a" => "b", "`a` uses `b`, which uses `c`, which uses `a`";
    let_that_uses_itself: "let: n = n + 1" => "n", "is a state";
    let_named_as_a_given: "let: g = 2" => "g", "already the name of a given";
    let_named_as_a_state: format!("{FALL}let: y = 2 m") => "y", "already in :start:";
    two_equations: format!("{FALL}rate: y″ = g") => "y″", "already in :rate:";
    start_and_equation: "TIME\nstart: y = 1 m; y' = 0\nrate: y' = g * t" => "y'", "both a start value and an equation";
    rate_with_no_prime: "TIME\nstart: y = 1 m\nrate: y = 2 m/s" => "y", "write `y' = …`";
    rate_as_a_fraction: "TIME\nstart: y = 1 m\nrate: dy/dt = 2 m/s" => "dy/dt", "`y'`";
    rate_of_a_let: "TIME\nlet: y = g * t^2\nrate: y' = g * t" => "y'", "cannot have a rate";
    prime_on_a_let: "TIME\nlet: y = g * t^2; v = y'" => "y'", "only a state has a rate";
    misspelt_name: "TIME\nlet: twice = 2 * sped; speed = g * t" => "sped", "did you mean `speed`";
    commas_between_entries: "TIME\nstart: x = 0, y = 0" => "=", "put `;` between";
    result_in_a_let: "let: a = 2 * b\nresult: b = 1" => "b", "move it to :let:";
    result_in_an_event: format!("{FALL}result: b = y\nwhen: b < 0 then stop") => "b", "move it to :let:";
    equals_for_a_test: format!("{FALL}when: y = 0 then stop") => "=", "write `y < 0`";
    value_for_a_test: format!("{FALL}when: y then stop") => "y", "not a test";
    corner_for_a_test: format!("{FALL}when: abs(y) then stop") => "abs(y)", "not a test";
    no_then: format!("{FALL}when: y < 0") => "y < 0", "needs `then`";
    nothing_after_then: format!("{FALL}when: y < 0 then") => "then", "or `stop` after it";
    two_events_on_a_line: format!("{FALL}when: y < 0 then stop; y > 2 m then stop") => "y > 2 m then stop", "line of its own";
    event_changes_a_given: format!("{FALL}when: y < 0 then g = 0") => "g", "not a state";
    event_changes_nothing_known: format!("{FALL}when: y < 0 then n = 1") => "n", ":start: n = 0";
    event_changes_a_state_twice: format!("{FALL}when: y < 0 then y = 0; y = 1 m") => "y", "twice";
    event_of_the_wrong_dimension: format!("{FALL}when: y < 0 then y' = y") => "y", "`y'` is in m/s";
    loose_tolerance: "tolerance: 0.5" => "0.5", "from 1e-14 to 1e-2";
    blow_up: "time: t = 0..3\nstart: x = 1; y = 1\nrate: x' = x; y' = y^2" => "y^2", "grows without limit at t = 1;";
    overflow: "time: t = 0..3\nstart: y = 1\nrate: y' = 1000 * y" => "1000 * y", "blows up";
    fall_into_the_sun: "time: t = 0..3\nstart: r = 1; r' = 0\nrate: r'' = -1 / r^2" => "-1 / r^2", "at t = 1.111";
    root_of_a_negative: "time: t = 0..3\nstart: h = 1\nlet: v = sqrt(h)\nrate: h' = -v - 0.1" => "sqrt(h)", "guard the formula";
    division_by_zero_at_once: "time: t = 0..3\nstart: x = 0\nrate: x' = x / abs(x)" => "x / abs(x)", "no finite value at t = 0";
    start_with_no_value: "TIME\nstart: x = sqrt(-1)" => "sqrt(-1)", "no finite value";
    event_with_no_value: format!("{FALL}when: y < 0 then y' = y' / 0") => "y < 0", "leaves a state with no finite value";
    result_with_no_value: "let: a = 0\nresult: b = 1 / a" => "1 / a", "no finite value";
    events_without_end: "TIME\nstart: n = 0\nwhen: t > 1 s and n < 0.5 then n = 1\nwhen: n > 0.5 then n = 0"
        => "n > 0.5", "without end";
    too_many_events: "time: t = 0..1\nstart: n = 0\nwhen: t > n then n = n + 1e-6" => "t > n", "limit of 20000 events";
    too_many_steps: "time: t = 0..1e7\nstart: x = 1; x' = 0\nrate: x'' = -x" => "t = 0..1e7", "limit of 50000 steps";
    too_many_states: format!("TIME\nstart: {}", (0..65).map(|k| format!("x{k} = 0;")).collect::<String>())
        => "x64 = 0", "limit of 64";
}

#[test]
fn a_failure_at_the_end_of_a_range_is_a_note() {
    let text = "given: a = 0.1..2 at 0.2\ntime: t = 0..1\nstart: y = a\nrate: y' = y^2";
    let read = try_read(text).unwrap();
    is_one(
        &read.notes,
        text,
        "y^2",
        "with a = 2, `y'` blows up: it grows without limit at t = 0.5",
    );
    assert_eq!(read.system.solve(&[2.0]).ending().key(), Some("model.blows_up"));
}

#[test]
fn a_pile_up_that_is_no_rest_ends_the_run_with_a_note() {
    let text = "time: t = 0..3\nstart: x = 0.5; x' = 1\nwhen: x < 0 or x > 1 then x' = -2 * x'";
    let read = try_read(text).unwrap();
    is_one(&read.notes, text, "x < 0 or x > 1", "pile up at t = 1.5");
    assert_eq!(read.system.solve(&[]).ending().key(), Some("model.pile_up"));
}

#[test]
fn a_ball_that_starts_under_its_floor_gets_a_note() {
    let text = "time: t = 0..3\nstart: y = -1; y' = 0\nrate: y'' = -1\nwhen: y < 0 then y' = -y'";
    is_one(&try_read(text).unwrap().notes, text, "y < 0", "never happens");
}
