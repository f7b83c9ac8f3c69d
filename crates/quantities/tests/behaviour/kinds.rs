//! Temperatures, turns and torques through formulas: the result, its unit and the build's notes.

use carom_quantities::{Constants, Draft, Namespace, NumericSource};

use crate::{check, close, source};

const GIVEN: &str = "f = 50 Hz; w = 10 rad/s; n = 120 rpm; P = 0.5 s; r = 2 m; d = 4 m; v = 8 m/s; m = 1 kg; \
    k = 100 N/m; T1 = 20 °C; T2 = 80 °C; dT = 9 °F; C = 2 J/K; Q = 40 J; F = 3 N; e = 0.5; R = 2 ohm; Cap = 1 F";

/// A result to four figures with its unit, and the messages of its notes.
fn result(answer: &str, unit: &str) -> (String, String) {
    let source = NumericSource { unit: Some(unit).filter(|it| !it.is_empty()), ..source(answer) };
    let mut draft = Draft::new(GIVEN, &|_| unreachable!(), &Constants::default()).unwrap();
    let answer = draft.answer(source).unwrap();
    let notes = draft.take_notes().into_iter().map(|note| note.message).collect();
    let value = answer.value_with(&draft.finish(&[(&answer, source)]).unwrap());
    (format!("{} {}", carom_quantities::to_figures(value, 4), answer.unit().label()), notes)
}

macro_rules! results {
    ($($name:ident: $answer:literal in $unit:literal => $shown:literal, $note:literal;)*) => {$(
        #[test]
        fn $name() {
            let (shown, notes) = result($answer, $unit);
            assert_eq!(shown.trim(), $shown);
            assert!(notes.contains($note) && notes.is_empty() == $note.is_empty(), "notes: {notes}");
        }
    )*};
}

results! {
    hertz_to_radians: "f" in "rad/s" => "314.2 rad/s", "";
    radians_to_hertz: "2 * w" in "Hz" => "3.183 Hz", "";
    rpm_to_hertz: "n" in "Hz" => "2 Hz", "";
    converted_by_hand: "2 * pi * f" in "rad/s" => "314.2 rad/s", "";
    converted_with_digits: "2 * 3.14 * f" in "rad/s" => "314 rad/s", "";
    converted_with_an_angle: "360° * f" in "rad/s" => "314.2 rad/s", "";
    converted_back_by_hand: "w / (2 * pi)" in "Hz" => "1.592 Hz", "";
    converted_back_with_no_unit: "w / (2 * pi)" in "" => "1.592 Hz", "";
    converted_back_to_rpm: "w / (2 * pi)" in "rpm" => "95.49 rpm", "";
    rpm_converted_by_hand: "2 * pi * n" in "rad/s" => "12.57 rad/s", "";
    a_rim_speed: "n * r" in "" => "25.13 m/s", "";
    a_rim_speed_with_pi: "2 * pi * r * n" in "" => "157.9 m/s", "π";
    a_wave_speed: "f * d" in "" => "200 m/s", "";
    a_period_of_hertz: "1 / f" in "" => "0.02 s", "";
    one_over_rpm: "1 / n" in "" => "0.07958 s", "time of a radian";
    rpm_to_the_minus_one: "n^-1" in "" => "0.07958 s", "time of a radian";
    a_rough_period_of_rpm: "6.3 / n" in "" => "0.5013 s", "time of a radian";
    a_period_of_rpm: "1 rev / n" in "" => "0.5 s", "";
    a_period_with_pi_first: "2 * pi * (1 / n)" in "" => "0.5 s", "";
    a_period_with_pi_last: "1 / n * 2 * pi" in "" => "0.5 s", "";
    the_time_to_roll: "d / (n * r)" in "" => "0.1592 s", "";
    a_period_to_the_minus_one: "P^-1" in "rpm" => "120 rpm", "";
    a_period_of_rpm_by_hand: "2 * pi / n" in "" => "0.5 s", "";
    one_over_a_period: "1 / P" in "Hz" => "2 Hz", "";
    one_over_a_period_in_rpm: "1 / P" in "rpm" => "120 rpm", "";
    a_spring: "sqrt(k / m)" in "rad/s" => "10 rad/s", "";
    a_spring_with_no_unit: "sqrt(k / m)" in "" => "10 s⁻¹", "turns or radians";
    a_wave: "v / d" in "Hz" => "2 Hz", "";
    a_wheel_in_rpm: "v / r" in "rpm" => "38.2 rpm", "count radians";
    bumps_under_a_wheel: "w * r / d" in "Hz" => "5 Hz", "count turns";
    a_damped_rate: "sqrt(w^2 - (6 / (1 s))^2)" in "" => "8 rad/s", "";
    a_beat: "f - n" in "Hz" => "48 Hz", "";
    turns_in_a_time: "f * P" in "rev" => "25 rev", "";
    a_phase: "2 * pi * f * P" in "rad" => "157.1 rad", "";

    a_rise_keeps_its_figure: "T2 - T1" in "°F" => "108 °F", "";
    half_a_rise: "(T2 - T1) / 2" in "°C" => "30 °C", "";
    the_size_of_a_fall: "abs(T1 - T2)" in "°C" => "60 °C", "";
    heat_for_a_rise: "C * (T2 - T1)" in "" => "120 J", "";
    a_mean: "(T1 + T2) / 2" in "" => "50 °C", "";
    warmed: "T1 + Q / C" in "" => "40 °C", "";
    cooled: "T2 - dT" in "" => "75 °C", "";
    a_point_in_a_product: "C * T1" in "" => "586.3 J", "absolute zero";
    two_points_added: "T1 + 30 °C" in "°C" => "323.2 °C", "adds up";
    no_point_went_in: "Q / C" in "°C" => "-253.2 °C", "no such point";
    a_rise_by_its_unit: "Q / C" in "Δ°C" => "20 Δ°C", "";

    a_rise_from_a_capacity_per_degree: "Q / (m * 2 J/(kg °C))" in "°C" => "20 °C", "";
    a_mixture_is_a_point: "m * 2 J/(kg °C) * 300 K / (m * 2 J/(kg °C))" in "°C" => "26.85 °C", "no such point";
    a_bare_log: "log(e)" in "" => "-0.6931", "natural";
    radians_called_hertz: "2 * pi * f" in "Hz" => "314.2 Hz", "angular";
    a_mass_per_area: "5 lb/in^2" in "" => "5 lb/in²", "taken as a mass";
    a_mass_times_a_length: "2 * 5 lb ft" in "kg m" => "1.383 kg·m", "taken as a mass";
    a_mass_beyond_doubt: "5 lbm ft" in "" => "5 lbm·ft", "";
    a_foot_pound: "5 ft-lb" in "" => "5 ft·lbf", "";

    a_torque: "F * r * sin(90°)" in "" => "6 N·m", "";
    work: "F * d" in "" => "12 J", "";
    work_of_a_torque: "F * r * 2 rad" in "" => "12 J", "";
    a_torque_from_power: "100 W / w" in "" => "10 N·m", "";
    a_torque_from_inertia: "m * r^2 * 3 rad/s^2" in "" => "12 N·m", "";
    a_name_wins_over_a_rare_unit: "10 J/e" in "" => "20 J", "";
}

#[test]
fn a_name_makes_a_difference_or_a_torque() {
    let given = "Q = 40 J; C = 2 J/K; dT2 = Q / C in °C; F = 3 N; d = 2 m; tau = F * d";
    let question = check(NumericSource { given: Some(given), ..source("Q") }).unwrap();
    let shown = question.givens().map(|(given, value)| format!("{value} {}", given.unit.label()));
    let shown: Vec<_> = shown.collect();
    assert_eq!([&shown[2], &shown[5]], ["20 °C", "6 N·m"]);
}

#[test]
fn a_part_that_is_named_as_a_difference_is_one() {
    let mut draft = Draft::new(GIVEN, &|_| unreachable!(), &Constants::default()).unwrap();
    let mut rise = draft.answer_called("dT1", source("30 °C")).unwrap();
    draft.name(&mut rise, "dT1").unwrap();
    let heat = draft.answer(source("C * dT1")).unwrap();
    assert!(draft.take_notes().is_empty());
    let numbers = draft.finish(&[]).unwrap();
    assert!(close(rise.value_with(&numbers), 30.0) && close(heat.value_with(&numbers), 60.0));
}

#[test]
fn a_variable_of_a_model_may_be_a_difference() {
    let mut names = Namespace::new(&Constants::default());
    for (name, text, unit) in
        [("dT", "30 °C", None), ("dT", "30", Some("°C")), ("rise", "50 °C - 20 °C", Some("°C"))]
    {
        let (formula, unit) = names.value_called(name, text, unit).unwrap();
        let kelvin = formula.evaluate(&[]);
        assert!(close(kelvin, 30.0) && close(unit.from_si(kelvin), 30.0), "{text}: {kelvin}");
    }
}

#[test]
fn a_mismatch_is_told_in_everyday_units() {
    let error = |answer| check(NumericSource { given: Some(GIVEN), ..source(answer) }).unwrap_err();
    let unbracketed = &error("exp(-P/R*Cap)")[0];
    assert!(unbracketed.message.ends_with("in s·F/Ω"), "{unbracketed:?}");
    assert!(unbracketed.hint.contains("brackets"));
    assert!(error("R / d + F")[0].message.contains("in Ω/m and the other is in N"));
}

#[test]
fn a_slip_in_a_given_is_named() {
    let errors = check(NumericSource { given: Some("m = 1-5 kg"), ..source("m") }).unwrap_err();
    assert!(errors[0].hint.contains("`1..5 kg`"), "{errors:?}");
    let mut draft =
        Draft::new("T = 25 C; q = 2 C", &|_| unreachable!(), &Constants::default()).unwrap();
    assert_eq!(draft.take_notes().len(), 1);
}
