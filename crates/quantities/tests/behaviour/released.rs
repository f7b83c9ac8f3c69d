//! What was right before there were rarer units, roots and rounding, and must stay so.

use std::f64::consts::{E, PI};

use carom_quantities::{NumericSource, Quantity, Unit};

use crate::{check, close, question, source};

fn with_givens(answer: &str) -> NumericSource<'_> {
    NumericSource { given: Some("t = 1 s; tau = 2 s; x = 2"), ..source(answer) }
}

#[test]
fn e_after_a_unit_is_eulers_number() {
    for (answer, value) in [
        ("10 V * e^(-t/tau)", 10.0 / E.sqrt()),
        ("3 J/e^x", 3.0 / (E * E)),
        ("3 m*e^x", 3.0 * E * E),
        ("3 m·e**-x", 3.0 / (E * E)),
    ] {
        assert!(close(check(with_givens(answer)).unwrap().answer(), value), "{answer}");
    }
}

#[test]
fn a_constant_that_was_not_given_is_no_unit() {
    for answer in ["3 m * e^2", "3 m/e", "1/e", "2 e^2", "2e^x", "3 kg * G", "1/G", "3 kg * G * x"]
    {
        assert!(check(with_givens(answer)).is_err(), "{answer}");
    }
    for (answer, label) in [("2 e", "e"), ("2 e/s", "e/s"), ("5 mV/G", "mV/G"), ("3 G", "G")] {
        assert_eq!(question(answer).unit().label(), label);
    }
}

#[test]
fn a_prefixed_unit_that_also_has_a_word_still_joins_others() {
    for (text, label) in [("kΩm", "kΩ·m"), ("MΩcm", "MΩ·cm"), ("Nμm", "N·μm")] {
        assert_eq!(Unit::read(text, None).unwrap().label(), label);
    }
}

#[test]
fn a_formula_of_pi_divides_by_the_unit_too() {
    let question = question("pi * 2 / 4 s");
    assert!(close(question.answer(), PI / 2.0));
    assert_eq!(question.unit().label(), "s⁻¹");
}

#[test]
fn a_given_that_was_a_formula_still_is() {
    for value in ["2/pi", "pi * pi", "10^3 * pi", "3 m/lightyear", "2*Pi"] {
        let given = format!("lightyear = 2; Pi = 3; y = {value}");
        let question = check(NumericSource { given: Some(&given), ..source("y") }).unwrap();
        assert!(question.givens().any(|(given, _)| given.is_worked_out()), "{value}");
    }
}

#[test]
fn a_half_may_be_divided() {
    assert_eq!(question("½/2 s").answer(), 0.25);
}

#[test]
fn a_guess_takes_the_common_units_and_its_own() {
    for (text, label, value) in [
        ("v = -36 km/h", "m/s", Some(-10.0)),
        ("(1/4) m/s", "m/s", Some(0.25)),
        ("½", "J", Some(0.5)),
        ("3π/4 rad", "°", Some(135.0)),
        ("1/2*pi rad", "°", Some(90.0)),
        ("2 Da", "u", Some(2.0)),
        ("3 hp", "hp", Some(3.0)),
        ("4184 J", "Cal", Some(1.0)),
        ("3 ms", "m", None),
    ] {
        assert_eq!(Quantity::read_guess(text, '.', label), Ok(value), "{text}");
    }
}
