//! A course's constants, and the variables of a widget's own.

use carom_quantities::{Constants, Namespace, NumericSource, Unit};

use crate::{close, drafted, source};

fn constants() -> Constants {
    let mut constants = Constants::default();
    for (name, value) in [("g", "9.81 m/s^2"), ("h", "6.626e-34 J s"), ("hbar", "h / (2 * pi)")] {
        constants.add(name, value).unwrap();
    }
    constants
}

fn answer(source: NumericSource) -> (f64, String) {
    let question = drafted(source, &constants(), None);
    (question.answer(), question.unit().label().to_owned())
}

#[test]
fn a_constant_holds_unless_a_given_has_its_name() {
    assert_eq!(answer(source("2 kg * g")), (19.62, "N".to_owned()));
    let on_the_moon = NumericSource { given: Some("g = 1.5 m/s^2"), ..source("2 kg * g") };
    assert_eq!(answer(on_the_moon).0, 3.0);
    assert!(close(answer(source("h / hbar")).0, std::f64::consts::TAU));
}

#[test]
fn a_unit_that_is_spelt_like_a_constant_stays_a_unit() {
    assert_eq!(answer(source("250 g")), (250.0, "g".to_owned()));
    assert!(close(answer(source("36 km/h * 2 s")).0, 20.0));
}

fn names(givens: &str) -> Namespace {
    let mut names = Namespace::new(&Constants::default());
    assert!(names.read_givens(givens).is_empty());
    names
}

#[test]
fn a_spaced_minus_subtracts_a_name_that_is_spelt_like_a_unit() {
    for text in ["1 m - L", "1 m -L", "1 m − h", "100 cm - s"] {
        let (formula, _) = names("L = 0.25 m; h = 0.25 m; s = 0.25 m").value(text).unwrap();
        assert_eq!(formula.evaluate(&[0.25; 3]), 0.75, "{text}");
    }
    assert!(names("x = 1").value("1 m - L").is_err());
    assert!(names("m = 1 kg; L = 1 m").value("2 m L").is_err());
}

#[test]
fn a_test_that_takes_a_step_for_a_temperature_gets_a_note() {
    for (band, notes) in [("1 °C", 2), ("1 Δ°C", 0), ("1 K", 0)] {
        let mut names = names(&format!("T = 15..25 °C; set = 20 °C; band = {band}"));
        names.test("T > set + band or set - band > T").unwrap();
        assert_eq!(names.notes().len(), notes, "{band}");
    }
}

#[test]
fn a_constant_has_one_finite_value() {
    for value in ["1..2 m", "1/0", "x", ""] {
        assert!(constants().add("c", value).is_err(), "{value}");
    }
}

#[test]
fn primed_variables_have_slots_of_their_own() {
    let mut names = Namespace::new(&constants());
    assert!(names.read_givens("m = 2 kg").is_empty());
    let metre = Unit::read("m", None).unwrap();
    assert_eq!(names.declare("y", metre.clone()), Ok(1));
    assert_eq!(names.declare("y’", Unit::read("m/s", None).unwrap()), Ok(2));
    assert!(names.declare("y'", metre.clone()).is_err());

    let (energy, unit) = names.value("m * y′^2 / 2 + m * g * y").unwrap();
    assert_eq!((energy.evaluate(&[2.0, 0.0, 3.0]), unit.label()), (9.0, "J"));
    assert_eq!(names.value_like("5 m", &metre, "y").unwrap().evaluate(&[]), 5.0);
    assert!(names.value_like("y'", &metre, "y").is_err());
}

#[test]
fn a_test_has_a_comparison() {
    let mut names = Namespace::new(&Constants::default());
    names.declare("x", Unit::default()).unwrap();
    let test = names.test("x > 1 and not 2 * x >= sum(k, 1, 3, k > x)").unwrap();
    assert_eq!([test.evaluate(&[2.5]), test.evaluate(&[1.2])], [0.0, 0.0]);
    assert_eq!(names.test("x > 1").unwrap().evaluate(&[2.5]), 1.0);
    assert!(names.test("x + 1").is_err());
}
