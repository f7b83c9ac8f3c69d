//! Givens, tolerances and the trial over the ranges.

use std::collections::BTreeSet;

use carom_quantities::{Numeric, NumericSource, Pack, Part, Verdict};

use crate::{check, close, source};

fn given<'a>(given: &'a str, answer: &'a str) -> NumericSource<'a> {
    NumericSource { given: Some(given), ..source(answer) }
}

fn values(question: &Numeric) -> Vec<f64> {
    question.givens().map(|(_, value)| value).collect()
}

#[test]
fn each_draw_is_new_on_the_grid_and_tells_mistakes_from_the_answer() {
    let source = given("m = 1..3 kg step 0.1; u = 2 m/s; p = m * u", "p");
    let mut question =
        check(NumericSource { mistakes: &["m * u^2 / (4 m/s) * m / 1 kg"], ..source }).unwrap();
    let mut seen = BTreeSet::new();
    for seed in 0..300 {
        let before = values(&question);
        assert_ne!(before[0], 2.0, "at 2 kg the mistake is the answer");
        assert!(close(before[2], before[0] * 2.0) && close(question.answer(), before[2]));
        seen.insert(before[0].to_string());
        question.draw(seed);
        assert_ne!(values(&question), before);
    }
    assert_eq!(seen.len(), 20);
    assert!(seen.iter().all(|text| text.len() <= 3), "{seen:?}");
}

#[test]
fn the_author_can_choose_the_first_numbers() {
    let question = check(given("x = 50 cm..2 m at 75 cm step 25 cm; y = x in mm", "x")).unwrap();
    assert_eq!(values(&question), [0.75, 750.0]);
}

#[test]
fn the_unit_option_converts_or_names_a_result() {
    let table = [
        ("u = 10 m/s", "u", "km/h", 36.0),
        ("a = 3; b = 4", "a * b", "kJ", 12.0),
        ("e = 0.8", "1 - e^2", "%", 36.0),
        ("a = 1", "atan(a)", "°", 45.0),
        ("a = 20", "90 - a", "°", 70.0),
        ("T = 20 °C", "T + 5 K", "°C", 25.0),
    ];
    for (givens, answer, unit, value) in table {
        let question = check(NumericSource { unit: Some(unit), ..given(givens, answer) }).unwrap();
        assert!(close(question.answer(), value), "{answer}: {}", question.answer());
    }
}

#[test]
fn a_tolerance_is_relative_or_absolute() {
    for (tolerance, inside, outside) in
        [("5%", "2.1", "2.11"), ("±5 cm/s", "1.95", "1.94"), ("0", "2", "2.001")]
    {
        let question =
            check(NumericSource { tolerance: Some(tolerance), ..source("2 m/s") }).unwrap();
        assert_eq!(question.mark(&format!("{inside} m/s"), '.'), Verdict::Right);
        assert_ne!(question.mark(&format!("{outside} m/s"), '.'), Verdict::Right);
    }
}

#[test]
fn the_answer_follows_a_reference() {
    let mut question = check(source("2 * bounce.v1")).unwrap();
    question.references[0].value = 4.0;
    assert_eq!(question.answer(), 8.0);
}

#[test]
fn a_packed_question_is_the_same_question() {
    let source = given("μ = 1..5 g at 2; T = 20 °C", "μ * abs(bounce.v1)");
    let question = check(NumericSource { mistakes: &["1 N s"], ..source }).unwrap();
    let (text, unpacked) = (question.pack(), Numeric::unpack(&question.pack()).unwrap());
    assert_eq!((unpacked.pack(), unpacked.answer()), (text.clone(), question.answer()));
    assert!((0..text.len()).all(|end| Numeric::unpack(&text[..end]).is_none()));
}

#[test]
fn every_malformed_question_is_refused() {
    let mistaken = |mistakes| NumericSource { mistakes, ..given("m = 1..5 kg", "2 * m") };
    let tolerant = |tolerance| NumericSource { tolerance: Some(tolerance), ..source("2 m/s") };
    #[rustfmt::skip]
    let table = [
        (given("m = 1..5 kg step 0.5", "1 / (m - 3.5 kg)"), Part::Answer, "when m = 3.5 kg"),
        (given("a = 1..9 step 0.001; b = 2..7 step 0.001", "1 / (a - b)"), Part::Answer, "not a finite"),
        (given("a = -9..9 step 0.0001", "1 / a"), Part::Answer, "when a = 0"),
        (given("a = 0..1; b = 1 / a", "a"), Part::Given, "`b` is not a finite"),
        (NumericSource { unit: Some("J"), ..given("m = 1 kg", "m / m") }, Part::Answer, "mismatched"),
        (NumericSource { unit: Some("zorks"), ..source("1") }, Part::Unit, "unknown unit"),
        (mistaken(&["m", "m + m"]), Part::Mistake(1), "always equals"),
        (mistaken(&["2.01 * m"]), Part::Mistake(0), "always equals"),
        (mistaken(&["m", "m"]), Part::Mistake(1), "same as an earlier"),
        (mistaken(&["3"]), Part::Mistake(0), "mismatched"),
        (mistaken(&["m / 0"]), Part::Mistake(0), "not a finite"),
        (tolerant("-1%"), Part::Tolerance, "negative"),
        (tolerant("0.05"), Part::Tolerance, "needs a unit"),
        (tolerant("1 kg"), Part::Tolerance, "mismatched"),
        (tolerant("100%"), Part::Tolerance, "100%"),
        (given("m = 5..1 kg", "m"), Part::Given, "empty"),
        (given("m = 1...5 kg", "m"), Part::Given, "not a range"),
        (given("m = 1..5 kg step 0", "m"), Part::Given, "step"),
        (given("m = 1..5 kg at 9", "m"), Part::Given, "outside"),
        (given("m = 1 s..5 kg", "m"), Part::Given, "mismatched"),
        (given("m = 1; m = 2", "m"), Part::Given, "twice"),
        (given("a = 1..2 kg, b = 2 kg", "a"), Part::Given, "separated by"),
        (given("2m = 1", "1"), Part::Given, "cannot be a name"),
        (given("m 1..5; M = 2", "M"), Part::Given, "no `=`"),
    ];
    for (source, part, message) in table {
        let errors = check(source).expect_err(message);
        assert!(
            errors.len() == 1 && errors[0].part == part && errors[0].message.contains(message),
            "{source:?}: {errors:?}"
        );
    }
}
